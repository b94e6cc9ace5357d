//! Comparing IR by its structure.

use mlirdb::Change;
use pyo3::prelude::*;

use crate::document::Document;
use crate::ir::Operation;
use crate::plumbing::{Record, long, record, tuple};

#[pymethods]
impl Operation {
    /// How `new` and all inside it differ from this operation and all inside it. Names, syntax
    /// and locations do not count.
    fn diff(&self, py: Python<'_>, new: &Self) -> PyResult<Record> {
        let (old, new) = (self.owned(), new.owned());
        long(py, move || diff(old.get().diff(new.get()), old.get().unified_diff(new.get())))
    }
}

#[pymethods]
impl Document {
    /// How `new` differs from this document, as `Operation.diff` has it.
    fn diff(&self, py: Python<'_>, new: &Self) -> PyResult<Record> {
        Operation::from(self.0.root()).diff(py, &new.0.root().into())
    }
}

pub fn diff<'a>(changes: impl IntoIterator<Item = Change<'a>>, unified: String) -> Record {
    record!(Diff { changes: tuple::<Record>(changes.into_iter().map(change)), text: unified })
}

pub fn change(change: Change<'_>) -> Record {
    let (kind, old, new) = match change {
        Change::Removed(old) => ("removed", Some(old), None),
        Change::Rewired(old, new) => ("rewired", Some(old), Some(new)),
        _ => ("added", None, Some(change.operation())),
    };
    record!(Change {
        kind: kind,
        operation: Operation::from(change.operation()),
        old: old.map(Operation::from),
        new: new.map(Operation::from),
    })
}
