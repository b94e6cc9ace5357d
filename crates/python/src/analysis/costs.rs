//! FLOPs, bytes and peak memory.

use std::sync::Arc;

use mlirdb::{Cost, CostRow, Count, Grouping};
use pyo3::prelude::*;
use self_cell::self_cell;

use crate::document::Document;
use crate::ir::{Operation, Value};
use crate::plumbing::{Dict, Record, Tuple, choice, long, mapping, record, tuple};

type BorrowedCosts<'a> = mlirdb::Costs<'a>;

self_cell!(
    struct HeldCosts {
        owner: mlirdb::OwnedOperation,
        #[covariant]
        dependent: BorrowedCosts,
    }
);

/// What one run of a function costs, operation by operation, through its calls and loops.
#[pyclass(module = "mlirdb", frozen)]
pub struct Costs(Arc<HeldCosts>);

#[pymethods]
impl Operation {
    /// The costs of one run of this operation, or of this function's body.
    fn costs(&self, py: Python<'_>) -> PyResult<Costs> {
        let entry = self.owned();
        long(py, || Costs::of(entry))
    }

    /// The most bytes of tensors and memrefs that are live at once in one run of this function.
    fn peak_memory(&self, py: Python<'_>) -> PyResult<Record> {
        let entry = self.owned();
        long(py, move || peak_memory(entry.get()))
    }
}

#[pymethods]
impl Document {
    /// The costs of its `entry_function`, or else of its outermost operation.
    fn costs(&self, py: Python<'_>) -> PyResult<Costs> {
        self.long(py, |document| Costs::of(entry(document).into()))
    }

    /// The peak of memory in its `entry_function`, or else in its outermost operation.
    fn peak_memory(&self, py: Python<'_>) -> PyResult<Record> {
        self.long(py, |document| peak_memory(entry(document)))
    }

    /// Counts its operations, constants and tensors.
    fn statistics(&self, py: Python<'_>) -> PyResult<Record> {
        self.long(py, |document| {
            let counts = document.statistics();
            record!(Statistics {
                operations: Dict(mapping(counts.operations).0),
                constant_bytes: counts.constant_bytes,
                uncounted_constants: counts.uncounted_constants,
                largest_tensors: sized(&counts.largest_tensors),
                unsized_tensors: counts.unsized_tensors,
            })
        })
    }
}

#[pymethods]
impl Costs {
    /// The function or operation that they are the costs of.
    #[getter]
    fn entry(&self) -> Operation {
        self.0.borrow_owner().get().into()
    }

    /// The sum over all operations.
    #[getter]
    fn total(&self) -> Record {
        cost(self.0.borrow_dependent().total())
    }

    /// Why the FLOPs are not exact. It is empty if they are.
    #[getter]
    fn uncounted(&self) -> Tuple<Record> {
        uncounted(self.0.borrow_dependent().uncounted())
    }

    /// Each operation that the entry holds or calls, once.
    fn operations(&self, py: Python<'_>) -> PyResult<Tuple<Record>> {
        self.long(py, |costs| {
            tuple(costs.operations().map(|each| {
                record!(OperationCost {
                    operation: Operation::from(each.operation),
                    runs: count(each.runs),
                    each: cost(each.each),
                    total: cost(each.total()),
                })
            }))
        })
    }

    /// A row for each `line` of the user's source, each `scope`, each `function` or each name of
    /// an `operation`; the most FLOPs first. The rows add up to the total.
    fn by(&self, py: Python<'_>, grouping: &str) -> PyResult<Tuple<Record>> {
        let grouping = self::grouping(grouping)?;
        self.long(py, move |costs| tuple(costs.by(grouping).into_iter().map(row)))
    }

    /// The rows of a flame graph. A key is a whole stack, the outermost first and with `;` between.
    fn stacks(&self, py: Python<'_>, grouping: &str) -> PyResult<Tuple<Record>> {
        let grouping = self::grouping(grouping)?;
        self.long(py, move |costs| tuple(costs.stacks(grouping).into_iter().map(row)))
    }

    fn __repr__(&self) -> String {
        let Cost { flops, bytes, operations, .. } = self.0.borrow_dependent().total();
        let entry = self.0.borrow_owner().get();
        let entry = entry.symbol_name().map_or(entry.name().to_owned(), |name| format!("@{name}"));
        format!("<Costs of {entry}: {flops} FLOPs, {bytes} bytes and {operations} operations>")
    }
}

impl Costs {
    fn of(entry: mlirdb::OwnedOperation) -> Self {
        Self(Arc::new(HeldCosts::new(entry, |entry| entry.get().costs())))
    }

    /// Does [long] work on them.
    pub(super) fn long<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mlirdb::Costs<'_>) -> T + Send + 'static,
    ) -> PyResult<T> {
        let held = self.0.clone();
        long(py, move || work(held.borrow_dependent()))
    }
}

pub(super) fn grouping(name: &str) -> PyResult<Grouping> {
    // The command spells it so.
    if name == "op" {
        return Ok(Grouping::Operation);
    }
    choice(name, &[Grouping::Line, Grouping::Scope, Grouping::Function, Grouping::Operation])
}

fn entry(document: &mlirdb::Document) -> mlirdb::Operation<'_> {
    document.entry_function().unwrap_or(document.root())
}

fn peak_memory(entry: mlirdb::Operation<'_>) -> Record {
    let peak = entry.peak_memory();
    record!(PeakMemory {
        bytes: count(peak.bytes),
        operation: peak.operation.map(Operation::from),
        values: sized(&peak.values),
        uncounted: uncounted(&peak.uncounted),
    })
}

fn count(count: Count) -> Record {
    record!(Count { counted: count.counted(), exact: count.exact() })
}

fn cost(Cost { flops, bytes, operations, .. }: Cost) -> Record {
    record!(Cost { flops: count(flops), bytes: count(bytes), operations: count(operations) })
}

fn row(CostRow { key, cost, .. }: CostRow) -> Record {
    record!(CostRow {
        key: key,
        flops: count(cost.flops),
        bytes: count(cost.bytes),
        operations: count(cost.operations),
    })
}

fn uncounted(all: &[(mlirdb::Operation<'_>, mlirdb::Uncounted)]) -> Tuple<Record> {
    tuple(all.iter().map(|&(op, reason)| {
        record!(Uncounted { operation: Operation::from(op), reason: reason.name() })
    }))
}

fn sized(values: &[(mlirdb::Value<'_>, u128)]) -> Tuple<(Value, u128)> {
    tuple(values.iter().map(|&(value, bytes)| (value.into(), bytes)))
}
