//! The operations that one depends on, or that depend on it.

use std::sync::Arc;

use mlirdb::Direction;
use pyo3::prelude::*;
use pyo3::types::PyIterator;
use self_cell::self_cell;

use crate::ir::{Operation, Value};
use crate::plumbing::errors::refusal;
use crate::plumbing::{Tuple, brief, long, tuple};
use crate::source::Source;

type BorrowedSlice<'a> = mlirdb::Slice<'a>;

self_cell!(
    struct HeldSlice {
        owner: mlirdb::OwnedOperation,
        #[covariant]
        dependent: BorrowedSlice,
    }
);

/// Operations that are connected by their values. Iterating gives them, each after those whose
/// results it uses.
#[pyclass(module = "mlirdb", frozen)]
pub struct Slice(Arc<HeldSlice>);

#[pymethods]
impl Operation {
    /// This operation and those that compute its operands, and theirs, up to `depth` uses away.
    /// `through_arguments` also follows what loops and branches hand to block arguments.
    #[pyo3(signature = (*, depth = None, through_arguments = false))]
    fn backward_slice(
        &self,
        py: Python<'_>,
        depth: Option<usize>,
        through_arguments: bool,
    ) -> Slice {
        brief(py, || Slice::new(self, Direction::Backward, depth, through_arguments))
    }

    /// This operation and those that use its results, and theirs. The options are those of
    /// `backward_slice`.
    #[pyo3(signature = (*, depth = None, through_arguments = false))]
    fn forward_slice(
        &self,
        py: Python<'_>,
        depth: Option<usize>,
        through_arguments: bool,
    ) -> Slice {
        brief(py, || Slice::new(self, Direction::Forward, depth, through_arguments))
    }
}

impl Slice {
    fn new(start: &Operation, way: Direction, depth: Option<usize>, is_through: bool) -> Self {
        Self(Arc::new(HeldSlice::new(start.owned(), |start| {
            let slice = match way {
                _ if is_through => start.get().slice_through_arguments(way),
                Direction::Backward => start.get().backward_slice(),
                Direction::Forward => start.get().forward_slice(),
            };
            match depth {
                Some(depth) => slice.within_depth(depth),
                None => slice,
            }
        })))
    }
}

#[pymethods]
impl Slice {
    /// Its operations.
    #[getter]
    fn operations(&self) -> Tuple<Operation> {
        tuple(self.0.borrow_dependent().operations().iter().copied())
    }

    /// The values that it uses but does not define.
    #[getter]
    fn inputs(&self) -> Tuple<Value> {
        tuple(self.0.borrow_dependent().inputs())
    }

    /// The results that nothing in it uses.
    #[getter]
    fn outputs(&self) -> Tuple<Value> {
        tuple(self.0.borrow_dependent().outputs())
    }

    /// A module in which a function `@slice` takes the inputs and returns the outputs. It is
    /// bytecode if the document is. Raises `DiagnosticError` if there is no such module.
    fn to_source(&self, py: Python<'_>) -> PyResult<Source> {
        let held = self.0.clone();
        long(py, move || {
            let source = held.borrow_dependent().to_source();
            source.map(Source::from).map_err(|it| refusal(held.borrow_owner().document(), &it))
        })?
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.operations().iterate(py)
    }

    fn __len__(&self) -> usize {
        self.0.borrow_dependent().operations().len()
    }

    fn __repr__(&self) -> String {
        format!("<Slice of {} operations>", self.__len__())
    }
}
