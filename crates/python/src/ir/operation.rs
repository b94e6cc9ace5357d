//! Operations: their parts, what is around them, and their symbols.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::{
    AffineMap, Attribute, Block, Location, OpOperand, Operations, Region, Value, enum_value,
    handle, origin,
};
use crate::definition::Definition;
use crate::document::Document;
use crate::plumbing::{
    Mapping, Record, Span, Tuple, brief, call_python, long, record, tuple, variant_name,
};
use crate::source::Source;

handle! {
    /// An operation. It keeps its document alive, and is equal to another that stands for the same.
    /// `str` gives its text as it is written.
    Operation(OwnedOperation, Operation)
}

// What it is.
#[pymethods]
impl Operation {
    /// Its name with the dialect, such as `func.return`, even where the text says `return`.
    #[getter]
    fn name(&self) -> &str {
        self.get().name()
    }

    /// The part of its name before the first dot.
    #[getter]
    fn dialect(&self) -> &str {
        self.get().dialect()
    }

    /// How much of it was understood: `exact`; `partial` if it is in a custom form that no table
    /// describes; or `broken` if its text has an error.
    #[getter]
    fn reading(&self) -> String {
        variant_name(self.get().reading())
    }

    /// What its table says about it, if it has one and was read exactly.
    #[getter]
    fn definition(&self) -> Option<Definition> {
        self.get().definition().map(Definition)
    }

    /// Whether its table gives it this trait or interface, such as `Terminator`.
    fn has_trait(&self, name: &str) -> bool {
        self.get().has_trait(name)
    }

    /// Whether the text leaves it out, as it may a terminator or the outermost module.
    #[getter]
    fn is_implicit(&self) -> bool {
        self.get().is_implicit()
    }

    /// Its loops, if it is a structured operation such as `linalg.generic`.
    #[getter]
    fn loop_nest(&self) -> Option<Record> {
        let nest = self.get().loop_nest()?;
        Some(record!(LoopNest {
            indexing_maps: tuple::<AffineMap>(nest.indexing_maps()),
            iterator_types: tuple::<String>(nest.iterator_types().map(variant_name)),
            loop_ranges: Tuple(nest.loop_ranges()),
            is_contraction: nest.is_contraction(),
            is_convolution: nest.is_convolution(),
        }))
    }

    /// Reads the kernel that it holds, as a `stablehlo.custom_call` of Pallas does.
    fn kernel(&self, py: Python<'_>) -> Option<Source> {
        brief(py, || self.get().kernel().map(Source::from))
    }
}

// Its parts.
#[pymethods]
impl Operation {
    /// The values that it uses. `None` stands for a name that is undefined.
    #[getter]
    fn operands(&self) -> Tuple<Option<Value>> {
        values(self.get().operands())
    }

    /// Its uses of values.
    #[getter]
    fn op_operands(&self) -> Tuple<OpOperand> {
        tuple(self.get().operands())
    }

    /// The operands that its table calls `name`, such as `lhs`.
    fn operands_named(&self, name: &str) -> Tuple<Option<Value>> {
        values(self.get().operands_named(name))
    }

    /// The values that it defines.
    #[getter]
    fn results(&self) -> Tuple<Value> {
        tuple(self.get().results())
    }

    /// Its only result. Raises `ValueError` if it has none or several.
    #[getter]
    fn result(&self) -> PyResult<Value> {
        let mut results = self.get().results();
        let count = results.len();
        results.next().filter(|_| count == 1).map(Value::from).ok_or_else(|| {
            PyValueError::new_err(format!("`{}` has {count} results, not one", self.name()))
        })
    }

    /// The results that its table calls `name`.
    fn results_named(&self, name: &str) -> Tuple<Value> {
        tuple(self.get().results_named(name))
    }

    /// Its regions.
    #[getter]
    fn regions(&self) -> Tuple<Region> {
        tuple(self.get().regions())
    }

    /// The region that its table calls `name`.
    fn region_named(&self, name: &str) -> Option<Region> {
        self.get().region_named(name).map(Region::from)
    }

    /// The blocks that it may branch to. `None` stands for a label that is undefined.
    #[getter]
    fn successors(&self) -> Tuple<Option<Block>> {
        tuple(self.get().successors().map(|block| block.map(Block::from)))
    }

    /// Its properties and its discardable attributes, by name.
    #[getter]
    fn attributes(&self) -> Mapping<String, Attribute> {
        self.by_name(self.get().attributes())
    }

    /// Its inherent attributes: those that the generic form puts in `<{…}>`.
    #[getter]
    fn properties(&self) -> Mapping<String, Attribute> {
        self.by_name(self.get().properties())
    }

    /// The attributes that the generic form puts in `{…}`.
    #[getter]
    fn discardable_attributes(&self) -> Mapping<String, Attribute> {
        self.by_name(self.get().discardable_attributes())
    }

    /// The attribute with this name, or else the default that its table gives it.
    fn attribute(&self, name: &str) -> Option<Attribute> {
        Some(Attribute::of(self.get().attribute(name)?, Some(self.0.document())))
    }

    /// The enum case or the flags in the property with this name, even if it is stored as a number.
    fn enum_value(&self, name: &str) -> Option<Record> {
        self.get().enum_value(name).map(enum_value)
    }
}

// What is around and inside it.
#[pymethods]
impl Operation {
    /// The document that holds it.
    #[getter]
    fn document(&self) -> Document {
        self.0.document().into()
    }

    /// The block that holds it. Only the outermost operation has none.
    #[getter]
    fn block(&self) -> Option<Block> {
        self.get().block().map(Block::from)
    }

    /// The operation that holds it. Only the outermost one has none.
    #[getter]
    fn parent(&self) -> Option<Self> {
        self.get().parent().map(Self::from)
    }

    /// Its parent, that one's parent, and so on.
    #[getter]
    fn ancestors(&self) -> Tuple<Self> {
        tuple(self.get().ancestors())
    }

    /// Iterates over this operation and all inside it, each before those inside it.
    fn walk(&self) -> Operations {
        Operations::walk(self.get())
    }

    /// Whether every path to `other` passes this one first. It dominates those inside it, but not
    /// itself.
    fn dominates(&self, other: &Self) -> PyResult<bool> {
        Ok(self.get().dominates(other.get_in(self.0.document())?))
    }
}

// Symbols.
#[pymethods]
impl Operation {
    /// The name of the symbol that it defines, without the `@`.
    #[getter]
    fn symbol_name(&self) -> Option<&str> {
        self.get().symbol_name()
    }

    /// The symbols directly inside it, by name.
    #[getter]
    pub fn symbols<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        call_python(py, "_symbols", "Symbols", (self.clone(),))
    }

    /// The symbol of this name directly inside it.
    fn lookup_symbol(&self, name: &str) -> Option<Self> {
        self.get().lookup_symbol(name).map(Self::from)
    }

    /// The nearest operation around it that defines a symbol, such as its function.
    #[getter]
    fn enclosing_symbol(&self) -> Option<Self> {
        self.get().enclosing_symbol().map(Self::from)
    }

    /// The symbols that its attributes or the types of its results refer to.
    #[getter]
    fn referenced_symbols(&self) -> Tuple<Self> {
        tuple(self.get().referenced_symbols())
    }

    /// The operations that refer to the symbol which it defines. This reads the whole document.
    fn symbol_users(&self, py: Python<'_>) -> PyResult<Tuple<Self>> {
        let op = self.owned();
        long(py, move || tuple(op.get().symbol_users()))
    }

    /// What it calls, if it is a direct call.
    #[getter]
    fn callee(&self) -> Option<Self> {
        self.get().callee().map(Self::from)
    }
}

// Where it is written, and where it came from.
#[pymethods]
impl Operation {
    /// The slice of the file's text from its results to its location.
    #[getter]
    fn span(&self) -> Span {
        Span::of(self.0.document(), self.get().range())
    }

    /// The slice of the file's text that is its name.
    #[getter]
    fn name_span(&self) -> Span {
        Span::of(self.0.document(), self.get().name_range())
    }

    /// Where the attribute with this name is written, if it is.
    fn attribute_span(&self, name: &str) -> Option<Span> {
        Some(Span::of(self.0.document(), self.get().attribute_range(name)?))
    }

    /// The line of its name in the MLIR, from 1.
    #[getter]
    fn line(&self) -> usize {
        self.get().position().line
    }

    /// The column of its name, from 1. It counts bytes, as `mlir-opt` does.
    #[getter]
    fn column(&self) -> usize {
        self.get().position().column
    }

    /// Its `loc(…)` with aliases expanded, if it has one.
    #[getter]
    fn location(&self) -> Option<Location> {
        self.get().location().map(Location)
    }

    /// The source frames and scopes in its location, if that has any.
    #[getter]
    fn origin(&self) -> Option<Record> {
        self.get().origin().as_ref().map(origin)
    }

    fn __str__(&self) -> &str {
        self.get().text()
    }

    fn __repr__(&self) -> String {
        format!("<Operation {:?}>", self.get())
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_notebook", "operation", (this,))
    }
}

impl Operation {
    fn by_name<'a>(
        &self,
        entries: impl Iterator<Item = (&'a str, &'a mlirdb::Attribute)>,
    ) -> Mapping<String, Attribute> {
        Attribute::all_of(entries, Some(self.0.document()))
    }
}

fn values<'a>(operands: impl Iterator<Item = mlirdb::Operand<'a>>) -> Tuple<Option<Value>> {
    tuple(operands.map(|operand| operand.value().map(Value::from)))
}
