//! Which values are still to be used.

use std::collections::HashSet;

use pyo3::prelude::*;
use self_cell::self_cell;

use crate::ir::{Block, Operation, Value};
use crate::plumbing::long;

type BorrowedLiveness<'a> = mlirdb::Liveness<'a>;

self_cell!(
    struct HeldLiveness {
        owner: mlirdb::OwnedOperation,
        #[covariant]
        dependent: BorrowedLiveness,
    }
);

/// Where the values inside an operation are live: defined, and still to be used on some path.
#[pyclass(module = "mlirdb", frozen)]
pub struct Liveness(HeldLiveness);

#[pymethods]
impl Operation {
    /// The liveness of the values in its regions.
    fn liveness(&self, py: Python<'_>) -> PyResult<Liveness> {
        let op = self.owned();
        long(py, || Liveness(HeldLiveness::new(op, |op| op.get().liveness())))
    }
}

#[pymethods]
impl Liveness {
    /// The values that are live at the start of a block, without its arguments.
    fn live_in(&self, block: &Block) -> PyResult<HashSet<Value>> {
        let block = block.get_in(self.document())?;
        Ok(self.0.borrow_dependent().live_in(block).map(Value::from).collect())
    }

    /// The values that are live after the last operation of a block.
    fn live_out(&self, block: &Block) -> PyResult<HashSet<Value>> {
        let block = block.get_in(self.document())?;
        Ok(self.0.borrow_dependent().live_out(block).map(Value::from).collect())
    }

    /// Whether a value is live just after an operation.
    fn is_live_after(&self, value: &Value, op: &Operation) -> PyResult<bool> {
        let (value, op) = (value.get_in(self.document())?, op.get_in(self.document())?);
        Ok(self.0.borrow_dependent().is_live_after(value, op))
    }
}

impl Liveness {
    fn document(&self) -> &mlirdb::Document {
        self.0.borrow_owner().document()
    }
}
