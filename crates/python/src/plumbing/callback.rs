//! Carries an exception of a Python callback through the library, whose callbacks cannot fail.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use pyo3::prelude::*;

/// The value, or else unwinds to the nearest [`catching`]. Unlike a panic, that prints nothing.
pub fn or_unwind<T>(outcome: PyResult<T>) -> T {
    outcome.unwrap_or_else(|exception| resume_unwind(Box::new(exception)))
}

/// Runs `work`, which must leave nothing half changed behind if it unwinds.
pub fn catching<T>(work: impl FnOnce() -> T) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast::<PyErr>() {
        Ok(exception) => *exception,
        Err(panic) => resume_unwind(panic),
    })
}
