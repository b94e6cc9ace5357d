//! What can be read, and the options of reading.

use std::io;
use std::path::{Path, PathBuf};

use pyo3::exceptions::{PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};

use crate::dialects::{Dialects, project_dialects};
use crate::plumbing::fork::Pipe;
use crate::plumbing::{call_python, errors, long};

#[derive(Clone)]
pub enum Input {
    Text(String),
    Bytes(Vec<u8>),
    File(PathBuf),
}

/// The keyword arguments of all that reads MLIR.
#[derive(Clone)]
pub struct ReadOptions {
    options: mlirdb::Options,
    dialects: Option<mlirdb::Dialects>,
    release: Option<mlirdb::Release>,
}

impl Input {
    pub fn of(given: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut content = given.clone();
        if !content.is_instance_of::<PyString>() && !content.is_instance_of::<PyBytes>() {
            content = call_python(given.py(), "_inputs", "content_of", (given,))?;
        }
        Ok(if content.is_instance_of::<PyString>() {
            let text: String = content.extract()?;
            // `model.mlir` reads as an operation of an unknown dialect, which is no error.
            if !text.contains(char::is_whitespace) && Path::new(&text).is_file() {
                let warning = c"a str is read as MLIR text: use `from_path` to read a file";
                PyErr::warn(given.py(), &given.py().get_type::<PyUserWarning>(), warning, 1)?;
            }
            Self::Text(text)
        } else if let Ok(bytes) = content.cast::<PyBytes>() {
            Self::Bytes(bytes.as_bytes().to_vec())
        } else {
            Self::File(content.extract()?)
        })
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn read(self, py: Python<'_>, options: ReadOptions) -> PyResult<mlirdb::Source> {
        long(py, move || {
            let options = options.for_file(self.path())?;
            match self {
                Self::Text(text) => Ok(mlirdb::Source::parse(text, &options)),
                Self::Bytes(bytes) => Ok(mlirdb::Source::from_bytes(bytes, &options)),
                Self::File(path) => {
                    read_file(&path, &options).map_err(|error| errors::of_file(error, &path))
                }
            }
        })?
    }
}

impl ReadOptions {
    pub fn of(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let (mut options, mut dialects, mut held_to) = (mlirdb::Options::new(), None, None);
        for (name, value) in keywords.into_iter().flatten() {
            match name.extract()? {
                "dialects" => dialects = value.extract::<Option<Dialects>>()?.map(|it| it.0),
                "release" => held_to = value.extract::<Option<u32>>()?.map(release).transpose()?,
                "split" => options = options.split(value.extract()?),
                "parallel" => options = options.parallel(value.extract()?),
                "keep_vhlo" => options = options.keep_vhlo(value.extract()?),
                other => {
                    let message = format!("got an unexpected keyword argument '{other}'");
                    return Err(PyTypeError::new_err(message));
                }
            }
        }
        Ok(Self { options, dialects, release: held_to })
    }

    pub fn unsplit(self) -> Self {
        Self { options: self.options.split(false), ..self }
    }

    /// Unless others are given, a file is read with the tables and settings of its project.
    pub fn for_file(&self, path: Option<&Path>) -> PyResult<mlirdb::Options> {
        Ok(self.options.clone().dialects(self.dialects_for(path)?))
    }

    pub fn dialects_for(&self, path: Option<&Path>) -> PyResult<mlirdb::Dialects> {
        let dialects = match (&self.dialects, path) {
            (Some(dialects), _) => dialects.clone(),
            (None, Some(path)) => project_dialects(path)?,
            (None, None) => mlirdb::Dialects::builtin(),
        };
        Ok(self.release.map_or_else(|| dialects.clone(), |release| dialects.held_to(release)))
    }
}

fn read_file(path: &Path, options: &mlirdb::Options) -> io::Result<mlirdb::Source> {
    match Pipe::open(path)? {
        Some(pipe) => mlirdb::Source::from_reader(pipe, options),
        None => mlirdb::Source::from_path(path, options),
    }
}

pub fn release(number: u32) -> PyResult<mlirdb::Release> {
    let release = number.to_string().parse::<mlirdb::Release>();
    release.map_err(|error| PyValueError::new_err(error.to_string()))
}
