//! A file of one or several documents.

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::diagnostic::Diagnostic;
use crate::document::{Document, KeptText};
use crate::input::{Input, ReadOptions};
use crate::plumbing::errors::refusal;
use crate::plumbing::{Tuple, call_python, long, tuple};

/// A file of MLIR text or bytecode, read and verified: one or several independent documents.
///
/// `str` gives its text, and `bytes` what to write to a file.
#[pyclass(module = "mlirdb", frozen, weakref)]
pub struct Source(pub mlirdb::Source, KeptText);

#[pymethods]
impl Source {
    /// Reads text, bytes, a `pathlib` path, an open file, a JAX `Lowered` or `Exported`, or a
    /// module or operation of any MLIR bindings. A `str` is always text, and never a path.
    ///
    /// The options are:
    ///
    /// - `dialects`: the tables. Those of a path's project, or else the built-in ones.
    /// - `release`: a release of MLIR to hold the text to.
    /// - `split=True`: whether `// -----` lines and pass headers start a new document.
    /// - `parallel=True`: whether a large file is read on several threads.
    /// - `keep_vhlo=False`: whether VHLO in bytecode stays, instead of becoming StableHLO.
    #[staticmethod]
    #[pyo3(signature = (input, **options))]
    fn parse(input: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Input::of(input)?.read(input.py(), ReadOptions::of(options)?).map(Self::from)
    }

    /// Reads a file, with the tables and settings of its project. The options are those of `parse`.
    #[staticmethod]
    #[pyo3(signature = (path, **options))]
    fn from_path(
        py: Python<'_>,
        path: PathBuf,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Input::File(path).read(py, ReadOptions::of(options)?).map(Self::from)
    }

    /// The documents, in order. There is at least one.
    #[getter]
    fn documents(&self) -> Tuple<Document> {
        tuple(self.0.documents())
    }

    /// Its only document. Raises `ValueError` if it has several.
    #[getter]
    fn document(&self) -> PyResult<Document> {
        match self.0.documents() {
            [only] => Ok(only.into()),
            all => Err(PyValueError::new_err(format!("the file has {} documents", all.len()))),
        }
    }

    /// The text that all spans are slices of. That of bytecode is what printing it gives, without
    /// large weights.
    #[getter]
    fn text(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.1.of(py, &self.0.documents()[0])
    }

    /// Whether the file is MLIR bytecode.
    #[getter]
    fn is_bytecode(&self) -> bool {
        self.0.is_bytecode()
    }

    /// The errors and warnings of all documents, in the order of the text.
    #[getter]
    fn diagnostics(&self) -> Tuple<Diagnostic> {
        let documents = self.0.documents().iter();
        tuple(documents.flat_map(|it| Diagnostic::all_of(it, it.diagnostics()).0))
    }

    /// Whether any diagnostic is an error.
    #[getter]
    fn has_errors(&self) -> bool {
        self.0.has_errors()
    }

    /// The diagnostics of a lit test: those that no `expected-…` comment announces.
    fn lit_diagnostics(&self, py: Python<'_>) -> PyResult<Tuple<Diagnostic>> {
        self.long(py, |source| Diagnostic::all_in(source, &source.lit_diagnostics()))
    }

    /// An error for each difference between the diagnostics and the `expected-…` comments.
    fn verify_diagnostics(&self, py: Python<'_>) -> PyResult<Tuple<Diagnostic>> {
        self.long(py, |source| Diagnostic::all_in(source, &source.verify_diagnostics()))
    }

    /// The line and column of an index into the text, as `Document.position` has them.
    fn position(&self, index: usize) -> (usize, usize) {
        self.first().position(index)
    }

    /// The text laid out anew; only whitespace changes. Raises `DiagnosticError` if a document
    /// cannot be read to its end.
    fn format(&self, py: Python<'_>) -> PyResult<String> {
        self.long(py, |source| {
            let formatted = source.format();
            match formatted.refusals().first() {
                Some(error) => Err(refusal(&source.documents()[0], error)),
                None => Ok(formatted.text().to_owned()),
            }
        })?
    }

    fn __str__(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.text(py)
    }

    fn __bytes__<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.0.as_bytes())
    }

    fn __repr__(&self) -> String {
        let (documents, diagnostics) = (self.0.documents().len(), self.0.diagnostics().count());
        format!("<Source with {documents} documents and {diagnostics} diagnostics>")
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_notebook", "source", (this,))
    }
}

impl Source {
    /// Does [long] work on it.
    pub fn long<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mlirdb::Source) -> T + Send + 'static,
    ) -> PyResult<T> {
        let source = self.0.clone();
        long(py, move || work(&source))
    }

    /// Every document knows the text of the whole file.
    fn first(&self) -> Document {
        Document::from(&self.0.documents()[0])
    }
}

impl From<mlirdb::Source> for Source {
    fn from(source: mlirdb::Source) -> Self {
        Self(source, KeptText::new())
    }
}
