//! Files that change.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice};

use crate::dialects::Dialects;
use crate::input::ReadOptions;
use crate::plumbing::errors::{of_host, of_rewrite};
use crate::plumbing::{long, offsets};
use crate::rewrite::Edits;
use crate::source::Source;

/// Keeps files that change, and reads again only what each change affects. The options are those
/// of `Source.parse`. Its methods raise `HostError`.
// A change is short and keeps the GIL, so threads can share a host without a lock of their own.
#[pyclass(module = "mlirdb")]
pub struct Host(mlirdb::Host);

/// A `Host` as it was at one moment, for another thread to ask.
#[pyclass(module = "mlirdb", frozen)]
pub struct Snapshot(mlirdb::Snapshot);

/// A file of a `Host`.
#[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct FileId(mlirdb::FileId);

#[pymethods]
impl Host {
    #[new]
    #[pyo3(signature = (**options))]
    fn new(options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Ok(Self(mlirdb::Host::new(&ReadOptions::of(options)?.for_file(None)?)))
    }

    /// Adds a file with this text.
    fn add_file(&mut self, text: String) -> PyResult<FileId> {
        self.0.add_file(text).map(FileId).map_err(of_host)
    }

    /// Replaces all the text of a file.
    fn set_text(&mut self, file: FileId, text: String) -> PyResult<()> {
        self.0.set_text(file.0, text).map_err(of_host)
    }

    /// Replaces a slice of a file's text.
    fn edit(&mut self, file: FileId, span: &Bound<'_, PySlice>, replacement: &str) -> PyResult<()> {
        let range = offsets(&self.0.characters(file.0).map_err(of_host)?, Some(span))?;
        self.0.edit(file.0, range, replacement).map_err(of_host)
    }

    /// Makes all these edits of a file, or none. Raises `RewriteError` if they were made for
    /// another text.
    fn apply(&mut self, file: FileId, edits: &Edits) -> PyResult<()> {
        self.0.apply(file.0, &edits.inner).map_err(|error| of_rewrite(&error, &edits.characters))
    }

    /// Removes a file.
    fn remove_file(&mut self, file: FileId) -> PyResult<()> {
        self.0.remove_file(file.0).map_err(of_host)
    }

    /// Replaces the tables that all files are read with.
    fn set_dialects(&mut self, dialects: Dialects) {
        self.0.set_dialects(dialects.0);
    }

    /// The text of a file, after all changes so far.
    fn text(&self, file: FileId) -> PyResult<&str> {
        self.0.text(file.0).map_err(of_host)
    }

    /// The files as they are now.
    fn snapshot(&self) -> Snapshot {
        Snapshot(self.0.snapshot())
    }

    /// A file as it is now, read and verified: `snapshot().source(file)`.
    fn source(this: &Bound<'_, Self>, file: FileId) -> PyResult<Source> {
        // The host is not borrowed meanwhile, so that another thread can change it.
        let snapshot = this.try_borrow()?.snapshot();
        snapshot.source(this.py(), file)
    }
}

#[pymethods]
impl Snapshot {
    /// A file, read and verified. The answer stays usable after the host has changed. Raises
    /// `CancelledError` if the host changes before there is one.
    fn source(&self, py: Python<'_>, file: FileId) -> PyResult<Source> {
        let snapshot = self.0.clone();
        long(py, move || snapshot.source(file.0))?.map(Source::from).map_err(of_host)
    }
}
