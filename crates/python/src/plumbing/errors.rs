//! The library's errors as the exceptions of `mlirdb._errors`.

use std::io;
use std::path::Path;

use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};
use pyo3::import_exception;
use pyo3::panic::PanicException;
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::{Span, variant_name};

import_exception!(mlirdb._errors, CancelledError);
import_exception!(mlirdb._errors, DiagnosticError);
import_exception!(mlirdb._errors, Error);
import_exception!(mlirdb._errors, HostError);
import_exception!(mlirdb._errors, LogError);
import_exception!(mlirdb._errors, ParseError);
import_exception!(mlirdb._errors, RenameError);
import_exception!(mlirdb._errors, RewriteError);
import_exception!(mlirdb._errors, SettingsError);
import_exception!(mlirdb._errors, TableError);
import_exception!(mlirdb._errors, UnknownNameError);

/// The exception that PyO3 makes of a panic; each module has its own. It is no `Exception` at
/// first, so that it would end a notebook's kernel or a worker of a pool.
pub fn internal_error(py: Python<'_>) -> PyResult<Bound<'_, PyType>> {
    let class = py.get_type::<PanicException>();
    class.setattr("__bases__", (py.get_type::<Error>(),))?;
    class.setattr("__module__", "mlirdb")?;
    class.setattr("__name__", "InternalError")?;
    class.setattr("__qualname__", "InternalError")?;
    class.setattr("__doc__", "A fault in mlirdb itself. The interpreter is unharmed.")?;
    Ok(class)
}

/// Panics, so that tests can see what becomes of that.
#[pyfunction]
pub fn _panic(py: Python<'_>, on_another_thread: bool) -> PyResult<()> {
    let fail = || -> PyResult<()> { panic!("this was asked for") };
    if on_another_thread { super::long(py, fail)? } else { fail() }
}

/// Why `document`, or its file, cannot be printed or changed.
pub fn refusal(document: &mlirdb::Document, diagnostic: &mlirdb::Diagnostic) -> PyErr {
    let position = document.position(diagnostic.range().start);
    let message = format!("{position}: {diagnostic}");
    DiagnosticError::new_err((message, diagnostic.code().name(), position.line, position.column))
}

pub fn of_table(error: &mlirdb::TableError) -> PyErr {
    let (file, key) = (error.file().to_owned(), error.key().map(str::to_owned));
    TableError::new_err((error.to_string(), file, key, error.is_gap()))
}

pub fn of_settings(error: &mlirdb::SettingsError) -> PyErr {
    SettingsError::new_err((error.to_string(), error.file().to_owned()))
}

pub fn of_rewrite(error: &mlirdb::RewriteError, characters: &mlirdb::Characters) -> PyErr {
    let span = error.range().map(|range| Span::new(characters, range));
    RewriteError::new_err((error.to_string(), variant_name(error.kind()), span))
}

pub fn of_host(error: mlirdb::HostError) -> PyErr {
    match error {
        mlirdb::HostError::Cancelled => CancelledError::new_err(error.to_string()),
        _ => HostError::new_err(error.to_string()),
    }
}

pub fn of_log(error: mlirdb::LogError, path: Option<&Path>) -> PyErr {
    match (error, path) {
        (mlirdb::LogError::Io(error), Some(path)) => of_file(error, path),
        (error, Some(path)) => LogError::new_err(format!("{}: {error}", path.display())),
        (error, None) => LogError::new_err(format!("the log: {error}")),
    }
}

/// As `open` would raise it: `OSError` picks its subclass by the number, and names the file.
pub fn of_file(error: io::Error, path: &Path) -> PyErr {
    match error.raw_os_error().filter(|_| cfg!(unix)) {
        Some(number) => {
            let reason = error.to_string().replace(&format!(" (os error {number})"), "");
            PyOSError::new_err((number, reason, path.as_os_str().to_owned()))
        }
        None => io::Error::new(error.kind(), format!("{}: {error}", path.display())).into(),
    }
}

/// For an argument that may be of several classes, and is of none.
pub fn expected(wanted: &str, given: &Bound<'_, PyAny>) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {wanted}, not '{name}'")),
        Err(error) => error,
    }
}

/// Handles mean something only in the document that they come from.
pub fn other_document() -> PyErr {
    PyValueError::new_err("this belongs to another document")
}
