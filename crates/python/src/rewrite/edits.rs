//! What a rewrite gives, and applying it.

use std::sync::Arc;

use mlirdb::Characters;
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::document::Document;
use crate::plumbing::errors::of_rewrite;
use crate::plumbing::{Span, tuple};
use crate::source::Source;

/// Small edits of the text of a file. Iterating gives each span with its replacement, in order.
///
/// Those of bytecode are of another text than `Source.text`, and are only good for `apply`.
#[pyclass(module = "mlirdb", frozen)]
pub struct Edits {
    pub inner: Arc<mlirdb::Edits>,
    /// Those of the text that is edited.
    pub characters: Characters,
}

#[pymethods]
impl Edits {
    /// These edits, and those of a later document of the same file.
    fn __add__(&self, later: &Self) -> PyResult<Self> {
        let mut all = (*self.inner).clone();
        all.append((*later.inner).clone()).map_err(|it| of_rewrite(&it, &self.characters))?;
        Ok(Self { inner: Arc::new(all), characters: self.characters.clone() })
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        let edits =
            self.inner.iter().map(|(range, text)| (Span::new(&self.characters, range), text));
        tuple::<(Span, &str)>(edits).iterate(py)
    }

    fn __len__(&self) -> usize {
        self.inner.iter().len()
    }

    fn __repr__(&self) -> String {
        format!("<Edits of {} spans>", self.__len__())
    }
}

#[pymethods]
impl Document {
    /// This document after edits of it, read and verified as a file of its own. Raises
    /// `RewriteError` if they were made for another text.
    fn apply(&self, py: Python<'_>, edits: &Edits) -> PyResult<Self> {
        let edits = edits.inner.clone();
        self.long(py, move |old| {
            let new = old.apply(&edits).map_err(|error| of_rewrite(&error, &old.characters()))?;
            Ok(Self::from(&new))
        })?
    }
}

#[pymethods]
impl Source {
    /// The file after these edits, read and verified. Bytecode gives bytecode. Raises
    /// `RewriteError` if they were made for another text.
    fn apply(&self, py: Python<'_>, edits: &Edits) -> PyResult<Self> {
        let edits = edits.inner.clone();
        self.long(py, move |old| {
            old.apply(&edits).map(Self::from).map_err(|it| of_rewrite(&it, &old.characters()))
        })?
    }
}
