//! One dump of a log.

use std::path::Path;
use std::sync::Arc;

use mlirdb::Pattern;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::analysis::{change, diff};
use crate::diagnostic::Diagnostic;
use crate::document::Document;
use crate::ir::Operation;
use crate::plumbing::{Record, Tuple, call_python, long, record, tuple, variant_name};
use crate::source::Source;

/// One dump of a log, with what its pass did to the operation that it shows.
#[pyclass(module = "mlirdb", frozen)]
pub struct Dump(Arc<mlirdb::Dump>);

#[pymethods]
impl Dump {
    /// Its place among the dumps of the log, from 1.
    #[getter]
    pub fn number(&self) -> usize {
        self.0.number()
    }

    /// The line of its header.
    #[getter]
    fn line(&self) -> usize {
        self.0.line()
    }

    /// The file that holds it, if the log is a folder.
    #[getter]
    fn file(&self) -> Option<&Path> {
        self.0.file()
    }

    /// What its header says, such as `After CSE (cse)`.
    #[getter]
    fn title(&self) -> &str {
        self.0.title()
    }

    /// Whether it was taken `before` or `after` the pass.
    #[getter]
    fn moment(&self) -> String {
        variant_name(self.0.moment())
    }

    /// What a pipeline calls the pass, such as `cse`; or else its `pass_name`.
    #[getter]
    fn pass_argument(&self) -> &str {
        self.0.pass()
    }

    /// The name of the pass's class, such as `CSEPass`.
    #[getter]
    fn pass_name(&self) -> &str {
        self.0.pass_name()
    }

    /// The options of the pass, without the braces. MLIR 22 and older write none.
    #[getter]
    fn pass_options(&self) -> &str {
        self.0.pass_options()
    }

    /// Whether the header says that the pass failed.
    #[getter]
    fn has_failed(&self) -> bool {
        self.0.has_failed()
    }

    /// The IR. Its lines are those in the log.
    #[getter]
    fn document(&self) -> Document {
        self.0.document().into()
    }

    /// Its header, its IR and its messages.
    #[getter]
    fn source(&self) -> Source {
        self.0.source().clone().into()
    }

    /// The operation that it shows.
    #[getter]
    fn operation(&self) -> Operation {
        self.0.operation().into()
    }

    /// The name of the symbol that the pass ran on, unless it ran on the whole program.
    #[getter]
    fn symbol(&self) -> Option<&str> {
        self.0.symbol()
    }

    /// The way from the whole program to what the pass ran on, such as `@kernels > @add`.
    #[getter]
    fn target(&self) -> &str {
        self.0.target()
    }

    /// What the log has before its header. Only the first dump of a file has any.
    #[getter]
    fn messages_before(&self) -> &str {
        self.0.messages_before()
    }

    /// What the log has between its IR and the next header.
    #[getter]
    fn messages_after(&self) -> &str {
        self.0.messages_after()
    }

    /// The errors of its IR.
    #[getter]
    fn errors(&self) -> Tuple<Diagnostic> {
        Diagnostic::all_of(self.0.document(), self.0.errors())
    }

    /// What the pass changed; `None` if the log does not tell, for the reason in `uncertainty`.
    #[getter]
    fn changes(&self, py: Python<'_>) -> PyResult<Option<Tuple<Record>>> {
        self.long(py, |dump| Some(tuple(dump.changes()?.into_iter().map(change))))
    }

    /// Why the log does not tell what the pass changed, such as `first-dump`.
    #[getter]
    fn uncertainty(&self) -> Option<&'static str> {
        self.0.uncertainty().map(mlirdb::Uncertainty::name)
    }

    /// What the pass did, in one line: `-2 arith.addi, +1 arith.muli`, or `no change`.
    #[getter]
    fn summary(&self, py: Python<'_>) -> PyResult<String> {
        self.long(py, mlirdb::Dump::summary)
    }

    /// What differs across the pass, even where it is uncertain that the pass is the cause.
    fn diff(&self, py: Python<'_>) -> PyResult<Record> {
        self.long(py, |dump| diff(dump.differences(), dump.unified_diff()))
    }

    /// What the pass did to some operations. Exactly one argument says which: their `name`, their
    /// `dialect`, a part of the text of a `type` that they have, or the `place` that they came
    /// from, as a file and a line.
    #[pyo3(signature = (*, name = None, dialect = None, r#type = None, place = None))]
    fn find(
        &self,
        py: Python<'_>,
        name: Option<String>,
        dialect: Option<String>,
        r#type: Option<String>,
        place: Option<(String, u32)>,
    ) -> PyResult<Record> {
        let pattern = match (name, dialect, r#type, place) {
            (Some(name), None, None, None) => Pattern::Operation(name),
            (None, Some(dialect), None, None) => Pattern::Dialect(dialect),
            (None, None, Some(text), None) => Pattern::Type(text),
            (None, None, None, Some((file, line))) => Pattern::Place { file, line, column: None },
            _ => return Err(PyTypeError::new_err("`find` takes exactly one argument")),
        };
        self.long(py, move |dump| {
            let found = dump.find(&pattern);
            record!(Found {
                removed: tuple::<Operation>(found.removed),
                added: tuple::<Operation>(found.added),
                present: tuple::<Operation>(found.present),
            })
        })
    }

    fn __repr__(&self) -> String {
        format!("<Dump {}: {}>", self.0.number(), self.0.title())
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_notebook", "dump", (this,))
    }
}

impl Dump {
    fn long<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mlirdb::Dump) -> T + Send + 'static,
    ) -> PyResult<T> {
        let dump = self.0.clone();
        long(py, move || work(&dump))
    }
}

impl From<mlirdb::Dump> for Dump {
    fn from(dump: mlirdb::Dump) -> Self {
        Self(Arc::new(dump))
    }
}
