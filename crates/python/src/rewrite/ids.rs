//! What stands for an operation, value or block in a rewrite, and the places between operations.

use pyo3::prelude::*;

use crate::ir::{Block, Operation, Value};

/// Declares the class of an id, and what is taken in its place.
macro_rules! id {
    ($(#[$doc:meta])* $id:ident, $either:ident, $handle:ident) => {
        $(#[$doc])*
        #[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $id(pub mlirdb::$id);

        #[pymethods]
        impl $id {
            #[new]
            fn new(handle: &$handle) -> Self {
                Self(handle.get().into())
            }
        }

        impl From<mlirdb::$id> for $id {
            fn from(id: mlirdb::$id) -> Self {
                Self(id)
            }
        }

        #[derive(FromPyObject)]
        pub enum $either {
            $handle($handle),
            $id($id),
        }

        impl From<$either> for mlirdb::$id {
            fn from(given: $either) -> Self {
                match given {
                    $either::$handle(handle) => handle.get().into(),
                    $either::$id(id) => id.0,
                }
            }
        }
    };
}

id! {
    /// An operation of the document, or one that a `Rewrite` has made. `OperationId(op)` is that
    /// of an `Operation`, to compare with.
    OperationId, AnyOperation, Operation
}

id! {
    /// A value of the document, or one that a `Rewrite` has made. `ValueId(value)` is that of a
    /// `Value`, to compare with.
    ValueId, AnyValue, Value
}

id! {
    /// A block of the document, or one that a `Rewrite` has made. `BlockId(block)` is that of a
    /// `Block`, to compare with.
    BlockId, AnyBlock, Block
}

/// Where in a block an operation goes.
#[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place(pub mlirdb::Place);

#[pymethods]
impl Place {
    /// Just before an operation, or where it was until it was erased.
    #[staticmethod]
    fn before(op: AnyOperation) -> Self {
        Self(mlirdb::Place::before(op))
    }

    /// Just after an operation, or where it was until it was erased.
    #[staticmethod]
    fn after(op: AnyOperation) -> Self {
        Self(mlirdb::Place::after(op))
    }

    /// Before all operations of a block.
    #[staticmethod]
    fn start_of(block: AnyBlock) -> Self {
        Self(mlirdb::Place::start_of(block))
    }

    /// After all operations of a block, its terminator included.
    #[staticmethod]
    fn end_of(block: AnyBlock) -> Self {
        Self(mlirdb::Place::end_of(block))
    }
}
