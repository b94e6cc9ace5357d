//! The lazy iterator over operations.

use pyo3::prelude::*;
use self_cell::self_cell;

use super::Operation;

type Walk<'a> = Box<dyn Iterator<Item = mlirdb::Operation<'a>> + Send + Sync + 'a>;

self_cell!(
    struct Walking {
        owner: mlirdb::OwnedOperation,
        #[not_covariant]
        dependent: Walk,
    }
);

/// An iterator over operations.
#[pyclass(module = "mlirdb", name = "_Operations")]
pub struct Operations(Walking);

impl Operations {
    /// An operation and all inside it.
    pub fn walk(top: mlirdb::Operation<'_>) -> Self {
        Self(Walking::new(top.into(), |top| Box::new(top.get().walk())))
    }
}

#[pymethods]
impl Operations {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&mut self) -> Option<Operation> {
        self.0.with_dependent_mut(|_, walk| walk.next().map(Operation::from))
    }
}
