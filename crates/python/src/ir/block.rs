//! Regions and blocks.

use pyo3::prelude::*;
use pyo3::types::PyIterator;

use super::{Operation, Value, handle};
use crate::plumbing::{Span, Tuple, tuple};

handle! {
    /// A region of an operation. Iterating gives its blocks.
    Region(OwnedRegion, Region)
}

handle! {
    /// A block of a region. Iterating gives its operations.
    Block(OwnedBlock, Block)
}

#[pymethods]
impl Region {
    /// Its blocks, the entry block first.
    #[getter]
    fn blocks(&self) -> Tuple<Block> {
        tuple(self.get().blocks())
    }

    /// The operations of all its blocks, without those nested in them.
    #[getter]
    fn operations(&self) -> Tuple<Operation> {
        tuple(self.get().operations())
    }

    /// The operation that holds it.
    #[getter]
    fn owner(&self) -> Operation {
        self.get().owner().into()
    }

    /// Its place among the regions of its owner.
    #[getter]
    fn index(&self) -> usize {
        self.get().index()
    }

    /// The slice of the file's text from `{` to `}`, if it is written.
    #[getter]
    fn span(&self) -> Option<Span> {
        Some(Span::of(self.0.document(), self.get().range()?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.blocks().iterate(py)
    }

    fn __len__(&self) -> usize {
        self.get().blocks().len()
    }

    fn __repr__(&self) -> String {
        format!("<Region {:?}>", self.get())
    }
}

#[pymethods]
impl Block {
    /// Its label with the `^`, if it has one.
    #[getter]
    fn label(&self) -> Option<&str> {
        self.get().label()
    }

    /// The slice of the file's text where its label is defined.
    #[getter]
    fn label_span(&self) -> Option<Span> {
        Some(Span::of(self.0.document(), self.get().label_range()?))
    }

    /// The values that it defines.
    #[getter]
    fn arguments(&self) -> Tuple<Value> {
        tuple(self.get().arguments())
    }

    /// Its operations, without those nested in them.
    #[getter]
    fn operations(&self) -> Tuple<Operation> {
        tuple(self.get().operations())
    }

    /// The blocks that its last operation may branch to.
    #[getter]
    fn successors(&self) -> Tuple<Self> {
        tuple(self.get().successors())
    }

    /// The blocks that branch to it.
    #[getter]
    fn predecessors(&self) -> Tuple<Self> {
        tuple(self.get().predecessors())
    }

    /// The region that holds it.
    #[getter]
    fn region(&self) -> Region {
        self.get().region().into()
    }

    /// The operation that holds its region.
    #[getter]
    fn owner(&self) -> Operation {
        self.get().region().owner().into()
    }

    /// Its place in its region; 0 for the entry block.
    #[getter]
    fn index(&self) -> usize {
        self.get().index()
    }

    /// Whether every path to `other` passes this block.
    fn dominates(&self, other: &Self) -> PyResult<bool> {
        Ok(self.get().dominates(other.get_in(self.0.document())?))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.operations().iterate(py)
    }

    fn __len__(&self) -> usize {
        self.get().operations().count()
    }

    fn __repr__(&self) -> String {
        format!("<Block {:?}>", self.get())
    }
}
