//! What stands for an operation, value or block in a rewrite, and the places between operations.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;

use crate::ir::{Block, Operation, Value};
use crate::plumbing::errors::expected;

/// The document of an id. The library tells documents apart by their addresses, and a new one may
/// get that of one which is gone. It counts for nothing when ids are compared.
#[derive(Clone)]
struct KeptAlive {
    _document: mlirdb::Document,
}

impl PartialEq for KeptAlive {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KeptAlive {}

impl Hash for KeptAlive {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Declares the class of an id, and what is taken in its place.
macro_rules! id {
    ($(#[$doc:meta])* $id:ident, $either:ident, $handle:ident) => {
        $(#[$doc])*
        #[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $id(pub mlirdb::$id, KeptAlive);

        #[pymethods]
        impl $id {
            #[new]
            fn new(handle: &$handle) -> Self {
                Self::of(handle.get().into(), handle.owned().document())
            }
        }

        impl $id {
            pub fn of(id: mlirdb::$id, document: &mlirdb::Document) -> Self {
                Self(id, KeptAlive { _document: document.clone() })
            }
        }

        /// An id, or a handle in its place.
        pub struct $either($id);

        impl FromPyObject<'_, '_> for $either {
            type Error = PyErr;

            fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
                let of_handle = |_| given.extract().map(|handle: $handle| $id::new(&handle));
                let wanted = concat!(stringify!($handle), " or ", stringify!($id));
                given.extract().or_else(of_handle).map(Self).map_err(|_| expected(wanted, &given))
            }
        }

        impl From<$either> for mlirdb::$id {
            fn from(given: $either) -> Self {
                given.0.0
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
pub struct Place(pub mlirdb::Place, KeptAlive);

#[pymethods]
impl Place {
    /// Just before an operation, or where it was until it was erased.
    #[staticmethod]
    fn before(op: AnyOperation) -> Self {
        let OperationId(op, document) = op.0;
        Self(mlirdb::Place::before(op), document)
    }

    /// Just after an operation, or where it was until it was erased.
    #[staticmethod]
    fn after(op: AnyOperation) -> Self {
        let OperationId(op, document) = op.0;
        Self(mlirdb::Place::after(op), document)
    }

    /// Before all operations of a block.
    #[staticmethod]
    fn start_of(block: AnyBlock) -> Self {
        let BlockId(block, document) = block.0;
        Self(mlirdb::Place::start_of(block), document)
    }

    /// After all operations of a block, its terminator included.
    #[staticmethod]
    fn end_of(block: AnyBlock) -> Self {
        let BlockId(block, document) = block.0;
        Self(mlirdb::Place::end_of(block), document)
    }
}
