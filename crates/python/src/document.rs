//! One module.

use std::hash::{Hash, Hasher};
use std::path::PathBuf;

use mlirdb::PrintOptions;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyDict, PySlice, PyString};

use crate::diagnostic::Diagnostic;
use crate::dialects::Dialects;
use crate::input::{self, Input, ReadOptions};
use crate::ir::{Block, Operation, Operations, Value};
use crate::plumbing::errors::refusal;
use crate::plumbing::{Record, Span, Tuple, call_python, long, offsets, record, tuple};

/// One module of MLIR, read and verified. It is immutable, and `str` gives its text.
///
/// Broken text raises nothing: it gives partial IR and `diagnostics`.
#[pyclass(module = "mlirdb", frozen, eq, hash, weakref)]
pub struct Document(pub mlirdb::Document, KeptText);

/// Python's own copy of a file's text. It is kept, so that slicing it in a loop stays cheap.
pub struct KeptText(PyOnceLock<Py<PyString>>);

#[pymethods]
impl Document {
    /// Reads all of `input` as one document. It takes what `Source.parse` takes.
    #[staticmethod]
    #[pyo3(signature = (input, **options))]
    fn parse(input: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        Self::read(input.py(), Input::of(input)?, options)
    }

    /// Reads a file as one document, with the tables and settings of its project.
    #[staticmethod]
    #[pyo3(signature = (path, **options))]
    fn from_path(
        py: Python<'_>,
        path: PathBuf,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        Self::read(py, Input::File(path), options)
    }

    /// The outermost operation: the one module of the text, or an implicit one around it.
    #[getter]
    fn operation(&self) -> Operation {
        self.0.root().into()
    }

    /// The block of the outermost operation, unless that has none.
    #[getter]
    fn body(&self) -> Option<Block> {
        self.0.root().regions().next()?.entry().map(Block::from)
    }

    /// Iterates over every operation, implicit ones included, each before those inside it.
    fn operations(&self) -> Operations {
        Operations::walk(self.0.root())
    }

    /// Every result and every block argument.
    fn values(&self, py: Python<'_>) -> PyResult<Tuple<Value>> {
        self.long(py, |document| tuple(document.values()))
    }

    /// The symbols directly inside the outermost operation, by name.
    #[getter]
    fn symbols<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.operation().symbols(py)
    }

    /// `@main`, or else the first function with a body that nothing calls, or else the first one.
    #[getter]
    fn entry_function(&self, py: Python<'_>) -> PyResult<Option<Operation>> {
        self.long(py, |document| document.entry_function().map(Operation::from))
    }

    /// The call graph: each direct call with its callee.
    fn calls(&self, py: Python<'_>) -> PyResult<Tuple<(Operation, Operation)>> {
        self.long(py, |it| tuple(it.calls().map(|(call, callee)| (call.into(), callee.into()))))
    }

    /// Its errors and warnings, in the order of the text.
    #[getter]
    fn diagnostics(&self) -> Tuple<Diagnostic> {
        Diagnostic::all_of(&self.0, self.0.diagnostics())
    }

    /// Whether any diagnostic is an error.
    #[getter]
    fn has_errors(&self) -> bool {
        self.0.has_errors()
    }

    /// What the tables lack that affects its operations, in the order of first use.
    fn gaps(&self, py: Python<'_>) -> PyResult<Tuple<Record>> {
        self.long(py, |document| {
            tuple(document.gaps().into_iter().map(|used| {
                record!(Gap {
                    kind: used.gap.kind().name(),
                    name: used.gap.name(),
                    message: used.gap.to_string(),
                    affects_reading: used.gap.kind().affects_reading(),
                    operations: used.operations,
                    first_span: Span::of(document, used.first_name_range),
                })
            }))
        })
    }

    /// The tables that it was read with.
    #[getter]
    fn dialects(&self) -> Dialects {
        Dialects(self.0.dialects().clone())
    }

    /// The release of MLIR that it is held to, or that its text points to.
    #[getter]
    fn release(&self, py: Python<'_>) -> PyResult<u32> {
        self.long(py, |document| document.release().number())
    }

    /// The text of the whole file, which all spans are slices of.
    #[getter]
    fn source_text(&self, py: Python<'_>) -> PyResult<Py<PyString>> {
        self.1.of(py, &self.0)
    }

    /// The slice of the file's text that is this document.
    #[getter]
    fn span(&self) -> Span {
        Span::of(&self.0, self.0.range())
    }

    /// In a log of passes, what its header says, such as `After CSE (cse)`.
    #[getter]
    fn dump_title(&self) -> Option<&str> {
        self.0.dump_title()
    }

    /// The line and column of an index into the file's text. Both count from 1, and the column
    /// counts bytes, as `mlir-opt` does.
    pub fn position(&self, index: usize) -> (usize, usize) {
        let position = self.0.position(self.0.characters().offset_of(index));
        (position.line, position.column)
    }

    /// Prints it anew, in custom syntax or in the generic form that `mlir-opt` prints.
    ///
    /// With `locations`, what has no `loc(…)` gets its place in `file_name`. `release` translates
    /// it for that release of MLIR. Raises `DiagnosticError` if it has an error, or an operation
    /// cannot be printed.
    #[pyo3(signature = (
        *, generic = false, locations = false, file_name = "-", keep_names = false, release = None
    ))]
    fn get_asm(
        &self,
        py: Python<'_>,
        generic: bool,
        locations: bool,
        file_name: &str,
        keep_names: bool,
        release: Option<u32>,
    ) -> PyResult<String> {
        let form = if generic { PrintOptions::generic() } else { PrintOptions::custom() };
        let options =
            printing(form.keep_names(keep_names), locations.then_some(file_name), release)?;
        self.long(py, move |it| it.print(&options).map_err(|error| refusal(it, &error)))?
    }

    /// Writes it as MLIR bytecode, for `release` if that is given. What has no `loc(…)` gets its
    /// place in `file_name`, or else an unknown location. Raises `DiagnosticError`.
    #[pyo3(signature = (*, file_name = None, release = None))]
    fn to_bytecode<'py>(
        &self,
        py: Python<'py>,
        file_name: Option<&str>,
        release: Option<u32>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let options = printing(PrintOptions::generic(), file_name, release)?;
        let write = move |it: &mlirdb::Document| {
            it.to_bytecode(&options).map_err(|error| refusal(it, &error))
        };
        Ok(PyBytes::new(py, &self.long(py, write)??))
    }

    /// A span of the file's text as highlighted HTML, without the `<pre>` around it.
    fn _html(&self, span: &Bound<'_, PySlice>) -> PyResult<String> {
        let range = offsets(&self.0.characters(), Some(span))?;
        self.long(span.py(), |document| document.html(range).to_string())
    }

    #[classattr]
    const _STYLE_SHEET: &'static str = mlirdb::Html::STYLE_SHEET;

    fn __str__(&self, py: Python<'_>) -> PyResult<&str> {
        self.long(py, make_text)?;
        Ok(&self.0.source_text()[self.0.range()])
    }

    fn __repr__(&self) -> String {
        let (operations, diagnostics) = (self.0.operations().count(), self.0.diagnostics().len());
        format!("<Document with {operations} operations and {diagnostics} diagnostics>")
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_notebook", "document", (this,))
    }
}

impl Document {
    /// Does [long] work on it.
    pub fn long<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&mlirdb::Document) -> T + Send + 'static,
    ) -> PyResult<T> {
        let document = self.0.clone();
        long(py, move || work(&document))
    }

    fn read(py: Python<'_>, input: Input, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let source = input.read(py, ReadOptions::of(options)?.unsplit())?;
        Ok(Self::from(&source.documents()[0]))
    }
}

impl From<&mlirdb::Document> for Document {
    fn from(document: &mlirdb::Document) -> Self {
        Self(document.clone(), KeptText::new())
    }
}

impl PartialEq for Document {
    fn eq(&self, other: &Self) -> bool {
        self.0.root() == other.0.root()
    }
}

impl Hash for Document {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.root().hash(state);
    }
}

impl KeptText {
    pub fn new() -> Self {
        Self(PyOnceLock::new())
    }

    /// That of the file which holds `document`.
    pub fn of(&self, py: Python<'_>, document: &mlirdb::Document) -> PyResult<Py<PyString>> {
        if self.0.get(py).is_none() {
            Document::from(document).long(py, make_text)?;
        }
        let copy = || PyString::new(py, document.source_text()).unbind();
        Ok(self.0.get_or_init(py, copy).clone_ref(py))
    }
}

/// Bytecode gets its text when that is first asked for, which takes long.
fn make_text(document: &mlirdb::Document) {
    document.source_text();
}

fn printing(
    mut options: PrintOptions,
    file_name: Option<&str>,
    release: Option<u32>,
) -> PyResult<PrintOptions> {
    if let Some(name) = file_name {
        options = options.locations(name);
    }
    if let Some(number) = release {
        options = options.release(input::release(number)?);
    }
    Ok(options)
}
