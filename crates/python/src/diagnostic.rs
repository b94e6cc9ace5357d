//! Errors and warnings about a text.

use pyo3::prelude::*;

use crate::document::Document;
use crate::plumbing::{Record, Span, Tuple, call_python, record, tuple};

/// An error or a warning. `str` gives its place, its code and its message.
#[pyclass(module = "mlirdb", frozen, eq)]
pub struct Diagnostic {
    inner: mlirdb::Diagnostic,
    document: mlirdb::Document,
}

#[pymethods]
impl Diagnostic {
    /// `error` or `warning`.
    #[getter]
    fn severity(&self) -> &'static str {
        self.inner.severity().name()
    }

    /// Its kind, such as `undefined-value`. Codes stay from release to release; messages may not.
    #[getter]
    fn code(&self) -> &'static str {
        self.inner.code().name()
    }

    /// What is wrong.
    #[getter]
    fn message(&self) -> &str {
        self.inner.message()
    }

    /// The slice of the file's text that is at fault.
    #[getter]
    fn span(&self) -> Span {
        Span::of(&self.document, self.inner.range())
    }

    /// Its line, from 1.
    #[getter]
    fn line(&self) -> usize {
        self.position().line
    }

    /// Its column, from 1. It counts bytes, as `mlir-opt` does.
    #[getter]
    fn column(&self) -> usize {
        self.position().column
    }

    /// Other places that explain it.
    #[getter]
    fn notes(&self) -> Tuple<Record> {
        tuple(self.inner.notes().map(|note| {
            let position = self.document.position(note.range.start);
            record!(Note {
                message: note.message.to_owned(),
                span: Span::of(&self.document, note.range),
                line: position.line,
                column: position.column,
            })
        }))
    }

    /// What was probably meant in place of its span.
    #[getter]
    fn suggestion(&self) -> Option<&str> {
        self.inner.suggestion()
    }

    /// The document that it is about.
    #[getter]
    fn document(&self) -> Document {
        Document::from(&self.document)
    }

    fn __str__(&self) -> String {
        format!("{}: {}", self.position(), self.inner)
    }

    fn __repr__(&self) -> String {
        format!("<Diagnostic {:.300}>", self.__str__())
    }

    fn __hash__(&self) -> usize {
        self.inner.range().start
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_notebook", "diagnostic", (this,))
    }
}

impl Diagnostic {
    pub fn new(document: &mlirdb::Document, inner: &mlirdb::Diagnostic) -> Self {
        Self { inner: inner.clone(), document: document.clone() }
    }

    pub fn all_of<'a>(
        document: &mlirdb::Document,
        all: impl IntoIterator<Item = &'a mlirdb::Diagnostic>,
    ) -> Tuple<Self> {
        tuple(all.into_iter().map(|inner| Self::new(document, inner)))
    }

    /// Each goes with the last document that starts before it.
    pub fn all_in(source: &mlirdb::Source, all: &[mlirdb::Diagnostic]) -> Tuple<Self> {
        let documents = source.documents();
        tuple(all.iter().map(|inner| {
            let started = documents.partition_point(|it| it.range().start <= inner.range().start);
            Self::new(&documents[started.saturating_sub(1)], inner)
        }))
    }

    pub fn inner(&self) -> &mlirdb::Diagnostic {
        &self.inner
    }

    fn position(&self) -> mlirdb::Position {
        self.document.position(self.inner.range().start)
    }
}

impl PartialEq for Diagnostic {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner && self.document.root() == other.document.root()
    }
}
