//! Dialect tables, and the settings of a project.

use std::path::{Path, PathBuf};

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;

use crate::definition::Definition;
use crate::input::release;
use crate::plumbing::errors::{self, UnknownNameError};
use crate::plumbing::{Several, Tuple, long, tuple};

/// A set of dialect tables: the built-in ones, followed by `tables`.
///
/// `dialects["arith.addi"]` is a `Definition`; attributes and types have their `#` or `!`. Raises
/// `TableError` for the first fault of a table.
#[pyclass(module = "mlirdb", frozen, eq, mapping, from_py_object)]
#[derive(Clone, Default, PartialEq)]
pub struct Dialects(pub mlirdb::Dialects);

/// One YAML file that describes a dialect, or changes the description of one.
#[pyclass(module = "mlirdb", frozen, from_py_object)]
#[derive(Clone)]
pub struct Table(mlirdb::Table);

/// What a project says in its `.mlirdb/settings.yaml`.
#[pyclass(module = "mlirdb", frozen)]
pub struct Settings(mlirdb::Settings);

#[pymethods]
impl Dialects {
    #[new]
    #[pyo3(signature = (tables = Several::default()))]
    fn new(py: Python<'_>, tables: Several<Table>) -> PyResult<Self> {
        let tables = tables.0;
        if tables.is_empty() {
            return Ok(Self::default());
        }
        let dialects =
            long(py, || mlirdb::Dialects::with_tables(tables.into_iter().map(|it| it.0)));
        dialects?.map(Self).map_err(|error| errors::of_table(&error))
    }

    /// The tables of the project that a file or folder belongs to, under its settings. A project
    /// keeps them in `.mlirdb`, which is looked for upward.
    #[staticmethod]
    fn for_path(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        long(py, move || project_dialects(&path))?.map(Self)
    }

    /// Every fault that these tables have, also those that pass when they are loaded.
    #[staticmethod]
    fn faults(py: Python<'_>, tables: Several<Table>) -> PyResult<Tuple<PyErr>> {
        let tables: Vec<_> = tables.0.into_iter().map(|table| table.0).collect();
        long(py, move || tuple(mlirdb::Dialects::faults(&tables).iter().map(errors::of_table)))
    }

    /// The same tables as this release of MLIR has them. What only another has is then an error.
    fn held_to(&self, release: u32) -> PyResult<Self> {
        Ok(Self(self.0.held_to(self::release(release)?)))
    }

    /// The same tables, held to the release and the versions that the settings name.
    fn under(&self, settings: &Settings) -> Self {
        Self(self.0.under(&settings.0))
    }

    /// The names of the dialects that have a table, sorted.
    #[getter]
    fn names(&self) -> Tuple<String> {
        tuple(self.0.names())
    }

    /// A dialect's operations, then its attributes, then its types.
    fn definitions(&self, py: Python<'_>, dialect: String) -> PyResult<Tuple<Definition>> {
        let dialects = self.0.clone();
        long(py, move || tuple(dialects.definitions(&dialect).map(Definition)))
    }

    /// What `mlirdb explain` says about an operation, attribute, type or diagnostic code. Raises
    /// `UnknownNameError`.
    fn explain(&self, name: &str) -> PyResult<String> {
        match self.0.explain(name) {
            Ok(explanation) => Ok(explanation.to_string()),
            Err(unknown) => {
                Err(UnknownNameError::new_err((unknown.to_string(), Tuple(unknown.suggestions))))
            }
        }
    }

    fn __getitem__(&self, name: &str) -> PyResult<Definition> {
        self.0.definition(name).map(Definition).ok_or_else(|| PyKeyError::new_err(name.to_owned()))
    }

    fn __contains__(&self, name: &str) -> bool {
        self.0.definition(name).is_some()
    }

    fn __repr__(&self) -> String {
        format!("<Dialects with {} tables>", self.0.names().count())
    }
}

#[pymethods]
impl Table {
    /// Reads a table. `file` is the name that errors give it. Raises `TableError`.
    #[staticmethod]
    #[pyo3(signature = (yaml, file = "<table>"))]
    fn parse(yaml: &str, file: &str) -> PyResult<Self> {
        mlirdb::Table::parse(file, yaml).map(Self).map_err(|error| errors::of_table(&error))
    }

    /// Reads a table from a file. Raises `TableError`.
    #[staticmethod]
    fn from_path(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        let table = long(py, || mlirdb::Table::from_path(path))?;
        table.map(Self).map_err(|error| errors::of_table(&error))
    }

    /// Reads the YAML files directly in a folder, each overlay after its table.
    #[staticmethod]
    fn from_folder(py: Python<'_>, path: PathBuf) -> PyResult<Tuple<Self>> {
        let tables = long(py, || mlirdb::Table::from_folder(path))?;
        Ok(tuple(tables.map_err(|error| errors::of_table(&error))?.into_iter().map(Self)))
    }

    /// The name that errors give it.
    #[getter]
    fn file(&self) -> &str {
        self.0.file()
    }

    /// The name of the dialect that it describes.
    #[getter]
    fn dialect(&self) -> &str {
        self.0.dialect()
    }

    fn __repr__(&self) -> String {
        format!("<Table of {} in {}>", self.dialect(), self.file())
    }
}

#[pymethods]
impl Settings {
    /// Those of the project that a file or folder belongs to, or else the default ones. Raises
    /// `SettingsError`.
    #[staticmethod]
    fn for_path(path: PathBuf) -> PyResult<Self> {
        mlirdb::Settings::for_path(path).map(Self).map_err(|error| errors::of_settings(&error))
    }

    /// Reads settings. `file` is the name that errors give them. Raises `SettingsError`.
    #[staticmethod]
    #[pyo3(signature = (yaml, file = "<settings>"))]
    fn parse(yaml: &str, file: &str) -> PyResult<Self> {
        mlirdb::Settings::parse(file, yaml).map(Self).map_err(|error| errors::of_settings(&error))
    }

    /// The codes of the diagnostics that the project does not want to see. A document has them all
    /// the same.
    #[getter]
    fn ignored_codes(&self) -> Tuple<&'static str> {
        tuple(self.0.ignored_codes().iter().map(|code| code.name()))
    }

    /// The release of MLIR that the project's files are held to.
    #[getter]
    fn release(&self) -> Option<u32> {
        self.0.release().map(mlirdb::Release::number)
    }

    /// What was passed over in the file.
    #[getter]
    fn warnings(&self) -> Tuple<String> {
        tuple(self.0.warnings().iter().map(ToString::to_string))
    }
}

/// What the command would read this file with.
pub fn project_dialects(path: &Path) -> PyResult<mlirdb::Dialects> {
    let dialects = mlirdb::Dialects::for_path(path).map_err(|error| errors::of_table(&error))?;
    Ok(dialects.under(&Settings::for_path(path.to_owned())?.0))
}
