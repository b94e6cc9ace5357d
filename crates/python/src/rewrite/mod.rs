//! Changing IR, with the text kept as it is written.

mod edits;
mod ids;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mlirdb::NewOperation;
use pyo3::prelude::*;
use pyo3::types::PySlice;

pub use self::edits::Edits;
use self::ids::{AnyBlock, AnyOperation, AnyValue};
pub use self::ids::{BlockId, OperationId, Place, ValueId};
use crate::document::Document;
use crate::ir::{Location, Type, TypeOrText, attribute_of, converting, named_attributes};
use crate::plumbing::callback::catching;
use crate::plumbing::errors::{RewriteError, of_rewrite};
use crate::plumbing::{Span, Tuple, long, offsets, tuple};

/// Collects changes to a document, which `finish` turns into small `Edits` of its text.
///
/// Each change sees those before it, while the document's own handles go on showing it as it was.
/// A method that takes a handle also takes the id of what the rewrite has made. One that cannot
/// make its change raises `RewriteError`. Nothing is verified until the edits are applied.
#[pyclass(module = "mlirdb", frozen)]
pub struct Rewrite {
    /// It is away while it is in use. So it is never seen again if that ends halfway.
    inner: Mutex<Option<mlirdb::Rewrite>>,
    document: mlirdb::Document,
}

#[pymethods]
impl Document {
    /// Starts a `Rewrite` of it.
    fn rewrite(&self, py: Python<'_>) -> PyResult<Rewrite> {
        self.long(py, |document| Rewrite {
            inner: Mutex::new(Some(document.rewrite())),
            document: document.clone(),
        })
    }
}

// The whole document.
#[pymethods]
impl Rewrite {
    /// The edits that make all the changes. The rewrite is over then.
    ///
    /// Raises `RewriteError` if something that is erased is still used, if a use cannot see its
    /// definition, or if an operation that must be written anew has no table.
    fn finish(&self, py: Python<'_>) -> PyResult<Edits> {
        let (rewrite, characters) = (self.take()?, self.document.characters());
        match long(py, || rewrite.finish())? {
            Ok(edits) => Ok(Edits { inner: Arc::new(edits), characters }),
            Err(error) => Err(of_rewrite(&error, &characters)),
        }
    }

    /// Converts every type in the document, as `Type.convert` does. Numbers, dense data and
    /// resources are converted with their types. Call it before other changes.
    fn convert_types(&self, convert: &Bound<'_, PyAny>) -> PyResult<()> {
        let convert = converting(convert, self.document.dialects());
        catching(|| self.change(|rewrite| rewrite.convert_types(convert)))?
    }

    /// Replaces a span of the text. This is for what is not IR: comments, aliases and resources.
    fn replace_text(&self, span: &Bound<'_, PySlice>, text: String) -> PyResult<()> {
        let range = offsets(&self.document.characters(), Some(span))?;
        self.change(|rewrite| rewrite.replace_text(range, text))
    }
}

// Making operations.
#[pymethods]
impl Rewrite {
    /// Makes an operation. The types of its `results` are inferred unless they are given, and it
    /// has the `regions` that its table requires unless their number is. The values of `attributes`
    /// are what `Attribute.get` takes.
    #[pyo3(signature = (
        place, name, *, operands = Vec::new(), attributes = None, results = None,
        successors = Vec::new(), regions = None, loc = None
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn insert(
        &self,
        place: Place,
        name: String,
        operands: Vec<AnyValue>,
        attributes: Option<&Bound<'_, PyAny>>,
        results: Option<Vec<TypeOrText>>,
        successors: Vec<AnyBlock>,
        regions: Option<u16>,
        loc: Option<Location>,
    ) -> PyResult<OperationId> {
        let mut new = NewOperation::new(name).operands(operands).successors(successors);
        for (name, value) in named_attributes(attributes)? {
            new = new.attribute(&name, value);
        }
        if let Some(types) = results {
            new = new.result_types(TypeOrText::resolve_all(types, self.document.dialects())?);
        }
        if let Some(count) = regions {
            new = new.regions(count.into());
        }
        if let Some(location) = loc {
            new = new.location(location.0);
        }
        self.change(|rewrite| rewrite.insert(place.0, new))
            .map(|id| OperationId::of(id, &self.document))
    }

    /// Inserts the operations that `text` holds, as they are written. It may use the values,
    /// blocks and aliases that can be seen at the place.
    fn insert_text(&self, place: Place, text: &str) -> PyResult<Tuple<OperationId>> {
        let ids = self.change(|rewrite| rewrite.insert_text(place.0, text))?;
        Ok(tuple(ids.into_iter().map(|id| OperationId::of(id, &self.document))))
    }

    /// Inserts a copy of each of these operations. In place of the first value of each pair of
    /// `substitutions`, the copies use the second.
    #[pyo3(signature = (place, originals, substitutions = Vec::new()))]
    fn insert_clones(
        &self,
        place: Place,
        originals: Vec<AnyOperation>,
        substitutions: Vec<(AnyValue, AnyValue)>,
    ) -> PyResult<Tuple<OperationId>> {
        let pairs = substitutions.into_iter().map(|(old, new)| (old.into(), new.into()));
        let pairs = Vec::from_iter(pairs);
        let ids = self.change(|rewrite| rewrite.insert_clones(place.0, originals, &pairs))?;
        Ok(tuple(ids.into_iter().map(|id| OperationId::of(id, &self.document))))
    }
}

// Changing operations.
#[pymethods]
impl Rewrite {
    /// Erases an operation with all that is inside it. By the end, nothing else may use it.
    fn erase(&self, op: AnyOperation) -> PyResult<()> {
        self.change(|rewrite| rewrite.erase(op))
    }

    /// Erases an operation, and has these values used in place of its results.
    fn replace(&self, op: AnyOperation, values: Vec<AnyValue>) -> PyResult<()> {
        self.change(|rewrite| rewrite.replace(op, values))
    }

    /// Moves an operation with all that is inside it.
    fn move_to(&self, op: AnyOperation, place: Place) -> PyResult<()> {
        self.change(|rewrite| rewrite.move_to(op, place.0))
    }

    /// Makes it another kind of operation, with the same operands, attributes, results and regions.
    fn set_operation_name(&self, op: AnyOperation, name: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.set_operation_name(op, name))
    }

    /// Sets a property or a discardable attribute to what `Attribute.get` makes of `value`.
    fn set_attribute(
        &self,
        op: AnyOperation,
        name: &str,
        value: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let value = attribute_of(value)?;
        self.change(|rewrite| rewrite.set_attribute(op, name, value))
    }

    /// Removes an attribute, if it is there. A property that has a default gets that.
    fn remove_attribute(&self, op: AnyOperation, name: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.remove_attribute(op, name))
    }

    /// Gives the symbol that an operation defines another name, there and in all references.
    fn rename_symbol(&self, op: AnyOperation, name: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.rename_symbol(op, name))
    }

    /// Has one operand use another value.
    fn set_operand(&self, op: AnyOperation, index: usize, value: AnyValue) -> PyResult<()> {
        self.change(|rewrite| rewrite.set_operand(op, index, value))
    }

    /// Sets all operands, of which there may be more or fewer than before.
    fn set_operands(&self, op: AnyOperation, values: Vec<AnyValue>) -> PyResult<()> {
        self.change(|rewrite| rewrite.set_operands(op, values))
    }

    /// Sets the operands that its table calls `name`.
    fn set_operands_named(
        &self,
        op: AnyOperation,
        name: &str,
        values: Vec<AnyValue>,
    ) -> PyResult<()> {
        self.change(|rewrite| rewrite.set_operands_named(op, name, values))
    }

    /// Has a branch go to another block.
    fn set_successor(&self, op: AnyOperation, index: usize, block: AnyBlock) -> PyResult<()> {
        self.change(|rewrite| rewrite.set_successor(op, index, block))
    }

    /// Sets the types that a function returns. Its terminators and its calls stay as they are.
    fn set_function_results(&self, function: AnyOperation, types: Vec<TypeOrText>) -> PyResult<()> {
        let types = TypeOrText::resolve_all(types, self.document.dialects())?;
        self.change(|rewrite| rewrite.set_function_results(function, types))
    }
}

// Values and blocks.
#[pymethods]
impl Rewrite {
    /// The results that an operation has now.
    fn results(&self, op: AnyOperation) -> PyResult<Tuple<ValueId>> {
        let ids = self.change(|rewrite| rewrite.results(op))?;
        Ok(tuple(ids.into_iter().map(|id| ValueId::of(id, &self.document))))
    }

    /// The operands that an operation has now, without those whose name is undefined.
    fn operands(&self, op: AnyOperation) -> PyResult<Tuple<ValueId>> {
        let ids = self.change(|rewrite| rewrite.operands(op))?;
        Ok(tuple(ids.into_iter().map(|id| ValueId::of(id, &self.document))))
    }

    /// The type that a value has now.
    fn type_of(&self, value: AnyValue) -> PyResult<Type> {
        self.change(|rewrite| rewrite.type_of(value)).map(Type)
    }

    /// Has all that use `old` so far use `new`, except an inserted operation that defines `new`.
    fn replace_uses(&self, old: AnyValue, new: AnyValue) -> PyResult<()> {
        self.change(|rewrite| rewrite.replace_uses(old, new))
    }

    /// Changes the type of a value, where it is defined and where it is used.
    fn set_type(&self, value: AnyValue, r#type: TypeOrText) -> PyResult<()> {
        let ty = r#type.resolve(self.document.dialects())?;
        self.change(|rewrite| rewrite.set_type(value, ty))
    }

    /// Gives an operation one more result.
    fn add_result(&self, op: AnyOperation, r#type: TypeOrText) -> PyResult<ValueId> {
        let ty = r#type.resolve(self.document.dialects())?;
        self.change(|rewrite| rewrite.add_result(op, ty)).map(|id| ValueId::of(id, &self.document))
    }

    /// Gives a block one more argument. The type of a function follows, but its calls do not.
    fn add_argument(&self, block: AnyBlock, r#type: TypeOrText) -> PyResult<ValueId> {
        let ty = r#type.resolve(self.document.dialects())?;
        self.change(|rewrite| rewrite.add_argument(block, ty))
            .map(|id| ValueId::of(id, &self.document))
    }

    /// Takes a result from its operation, or an argument from its block.
    fn erase_value(&self, value: AnyValue) -> PyResult<()> {
        self.change(|rewrite| rewrite.erase_value(value))
    }

    /// Gives a value another name, with or without its `%`.
    fn rename_value(&self, value: AnyValue, name: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.rename_value(value, name))
    }

    /// Gives a value a name, or one like it if that would clash.
    fn suggest_name(&self, value: AnyValue, name: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.suggest_name(value, name))
    }

    /// Adds an empty block to the end of one of an operation's regions.
    #[pyo3(signature = (op, region = 0))]
    fn add_block(&self, op: AnyOperation, region: usize) -> PyResult<BlockId> {
        self.change(|rewrite| rewrite.add_block(op, region))
            .map(|id| BlockId::of(id, &self.document))
    }

    /// Erases a block with all that is inside it.
    fn erase_block(&self, block: AnyBlock) -> PyResult<()> {
        self.change(|rewrite| rewrite.erase_block(block))
    }

    /// Gives a block another label, with or without its `^`.
    fn rename_block(&self, block: AnyBlock, label: &str) -> PyResult<()> {
        self.change(|rewrite| rewrite.rename_block(block, label))
    }
}

impl Rewrite {
    fn change<T>(
        &self,
        make: impl FnOnce(&mut mlirdb::Rewrite) -> Result<T, mlirdb::RewriteError>,
    ) -> PyResult<T> {
        let mut rewrite = self.take()?;
        let outcome = make(&mut rewrite);
        *self.place() = Some(rewrite);
        outcome.map_err(|error| of_rewrite(&error, &self.document.characters()))
    }

    fn take(&self) -> PyResult<mlirdb::Rewrite> {
        self.place().take().ok_or_else(|| {
            let message = "this rewrite is finished, was interrupted, or is in use";
            RewriteError::new_err((message, "invalid", None::<Span>))
        })
    }

    fn place(&self) -> MutexGuard<'_, Option<mlirdb::Rewrite>> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
