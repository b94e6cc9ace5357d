//! Values, and their uses.

use pyo3::prelude::*;

use super::{Block, Location, Operation, Type, handle};
use crate::plumbing::{Span, Tuple, tuple};

handle! {
    /// An SSA value: the result of an operation, or the argument of a block.
    Value(OwnedValue, Value)
}

handle! {
    /// One use of a value by an operation.
    OpOperand(OwnedOperand, Operand)
}

#[derive(IntoPyObject)]
enum Owner {
    Operation(Operation),
    Block(Block),
}

#[pymethods]
impl Value {
    /// Its type, even where the text leaves it out. Its kind is `unknown` if nothing tells it.
    #[getter]
    fn r#type(&self) -> Type {
        self.get().ty().into()
    }

    /// What its uses call it, such as `%sum` or `%pair#1`. An implicit value has no name.
    #[getter]
    fn name(&self) -> Option<String> {
        let name = self.get().name()?;
        Some(self.get().result_number().map_or(name.into(), |number| format!("{name}#{number}")))
    }

    /// The slice of the file's text where its name is defined.
    #[getter]
    fn name_span(&self) -> Option<Span> {
        Some(Span::of(self.0.document(), self.get().name_range()?))
    }

    /// The operation of which it is a result, or the block of which it is an argument.
    #[getter]
    fn owner(&self) -> Owner {
        self.defining_operation().map_or_else(|| Owner::Block(self.block()), Owner::Operation)
    }

    /// The operation of which it is a result. A block argument has none.
    #[getter]
    fn defining_operation(&self) -> Option<Operation> {
        self.get().defining_operation().map(Operation::from)
    }

    /// The block of which it is an argument, or which holds its defining operation.
    #[getter]
    fn block(&self) -> Block {
        self.get().block().into()
    }

    /// Its place among the results or arguments.
    #[getter]
    fn index(&self) -> usize {
        self.get().index()
    }

    /// Its uses, in the order of the text.
    #[getter]
    fn uses(&self) -> Tuple<OpOperand> {
        tuple(self.get().uses())
    }

    /// The operations that use it, each once.
    #[getter]
    fn users(&self) -> Tuple<Operation> {
        tuple(self.get().users())
    }

    /// The `loc(…)` of the argument, or of the defining operation.
    #[getter]
    fn location(&self) -> Option<Location> {
        self.get().location().map(Location)
    }

    /// Whether every path to `user` passes its definition first.
    fn dominates(&self, user: &Operation) -> PyResult<bool> {
        Ok(self.get().dominates(user.get_in(self.0.document())?))
    }

    fn __repr__(&self) -> String {
        let name = self.name().unwrap_or_else(|| format!("{:?}", self.get()));
        format!("<Value {name}: {:?}>", self.get().ty())
    }
}

#[pymethods]
impl OpOperand {
    /// The operation of which it is an operand.
    #[getter]
    fn owner(&self) -> Operation {
        self.get().user().into()
    }

    /// Its place among the operands.
    #[getter]
    fn operand_number(&self) -> usize {
        self.get().index()
    }

    /// The value that is used, unless its name is undefined.
    #[getter]
    fn value(&self) -> Option<Value> {
        self.get().value().map(Value::from)
    }

    /// The type of the value, or else the type that its owner states.
    #[getter]
    fn r#type(&self) -> Type {
        self.get().ty().into()
    }

    /// The slice of the file's text where the value's name is written.
    #[getter]
    fn span(&self) -> Span {
        Span::of(self.0.document(), self.get().range())
    }

    fn __repr__(&self) -> String {
        format!("<OpOperand {:?}>", self.get())
    }
}
