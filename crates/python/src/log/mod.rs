//! Logs of passes.

mod dump;

use std::io::Cursor;
use std::panic::resume_unwind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use mlirdb::LogError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub use self::dump::Dump;
use crate::input::{Input, ReadOptions};
use crate::plumbing::fork::Pipe;
use crate::plumbing::{Record, errors, long, record};
use crate::source::Source;

/// The output of `--mlir-print-ir-after-all` and its relatives. Iterating gives its dumps in order.
///
/// Each question reads it again, as a stream, so a file may be larger than memory. All raise
/// `LogError` if it is no log.
#[pyclass(module = "mlirdb", frozen)]
pub struct Log {
    content: Content,
    options: ReadOptions,
}

#[derive(Clone)]
enum Content {
    Bytes(Arc<[u8]>),
    File(PathBuf),
}

/// An iterator over the dumps of a log.
#[pyclass(module = "mlirdb", name = "_Dumps", frozen)]
struct Dumps {
    /// It is away while a dump is being read, and stays away if that is interrupted.
    rest: Mutex<Option<Stream>>,
    reading: Reading,
}

type Stream = Box<dyn Iterator<Item = Result<mlirdb::Dump, LogError>> + Send>;

/// One pass over a log.
struct Reading {
    path: Option<PathBuf>,
    is_interrupted: Arc<AtomicBool>,
}

/// What names a dump.
enum Pass {
    Number(usize),
    Name(String),
}

#[pymethods]
impl Log {
    /// A log that is given as text, bytes, a `pathlib` path or an open file. The options are those
    /// of `Source.parse`.
    #[staticmethod]
    #[pyo3(signature = (input, **options))]
    fn parse(input: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let content = match Input::of(input)? {
            Input::Text(text) => Content::Bytes(text.into_bytes().into()),
            Input::Bytes(bytes) => Content::Bytes(bytes.into()),
            Input::File(path) => return Self::from_path(path, options),
        };
        Ok(Self { content, options: ReadOptions::of(options)? })
    }

    /// A log in a file, or in a folder as `--mlir-print-ir-tree-dir` writes it.
    #[staticmethod]
    #[pyo3(signature = (path, **options))]
    fn from_path(path: PathBuf, options: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        path.metadata().map_err(|error| errors::of_file(error, &path))?;
        // The working directory may be another by the time that it is read.
        let content = Content::File(std::path::absolute(path)?);
        Ok(Self { content, options: ReadOptions::of(options)? })
    }

    /// The first dump that has an error, and the pass that made it.
    fn first_invalid(&self, py: Python<'_>) -> PyResult<Option<Record>> {
        let invalid = self.ask(py, mlirdb::Log::first_invalid)?;
        Ok(invalid.map(|it| {
            record!(Invalid { dump: Dump::from(it.dump), cause: it.cause.map(Dump::from) })
        }))
    }

    /// The whole program after a dump, for which its number or the name of its pass may stand.
    fn program_after(&self, py: Python<'_>, dump: Pass) -> PyResult<Record> {
        let is_wanted = move |candidate: &mlirdb::Dump| match &dump {
            Pass::Number(number) => candidate.number() == *number,
            Pass::Name(name) => candidate.pass() == name || candidate.pass_name() == name,
        };
        let program = self.ask(py, |log| log.program_after(is_wanted))?;
        Ok(record!(Program {
            source: Source::from(program.source),
            number: program.number,
            target: program.target,
            is_complete: program.is_complete,
        }))
    }

    /// The dump with this number and the messages after it. No other dump is read.
    fn source_of(&self, py: Python<'_>, number: usize) -> PyResult<Source> {
        self.ask(py, move |log| log.source_of(number)).map(Source::from)
    }

    /// A page of HTML with the passes and what each changed. It loads nothing else.
    #[pyo3(signature = (title = "Passes"))]
    fn report(&self, py: Python<'_>, title: &str) -> PyResult<String> {
        let title = title.to_owned();
        self.ask(py, move |log| log.report(&title))
    }

    fn __iter__(&self, py: Python<'_>) -> PyResult<Dumps> {
        let (log, reading) = self.open(py)?;
        Ok(Dumps { rest: Mutex::new(Some(Box::new(log.map_in_order(|dump| dump)))), reading })
    }

    fn __repr__(&self) -> String {
        match &self.content {
            Content::Bytes(bytes) => format!("<Log of {} bytes>", bytes.len()),
            Content::File(path) => format!("<Log {}>", path.display()),
        }
    }
}

impl Log {
    fn ask<T: Send + 'static>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(mlirdb::Log) -> Result<T, LogError> + Send + 'static,
    ) -> PyResult<T> {
        let (log, reading) = self.open(py)?;
        reading.run(py, || question(log))?.map_err(|error| reading.exception(error))
    }

    fn open(&self, py: Python<'_>) -> PyResult<(mlirdb::Log, Reading)> {
        let path = if let Content::File(path) = &self.content { Some(path.clone()) } else { None };
        let reading = Reading { path, is_interrupted: Arc::default() };
        // Opening a pipe waits for its writer, which may be another thread of Python.
        let (content, options, path) =
            (self.content.clone(), self.options.clone(), reading.path.clone());
        let log = long(py, move || options.for_file(path.as_deref()).map(|it| content.open(&it)))?;
        let log = log?.map_err(|error| reading.exception(error))?;
        // A log has no limit to its size, so work that nobody waits for must not run to its end.
        let is_interrupted = reading.is_interrupted.clone();
        let log = log.on_progress(move |_, _| {
            if is_interrupted.load(Ordering::Relaxed) {
                resume_unwind(Box::new(()));
            }
        });
        Ok((log, reading))
    }
}

impl FromPyObject<'_, '_> for Pass {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(dump) = given.cast::<Dump>() {
            return Ok(Self::Number(dump.get().number()));
        }
        let either = given.extract().map(Self::Number).or_else(|_| given.extract().map(Self::Name));
        either.map_err(|_| errors::expected("a Dump, its number or the name of a pass", &given))
    }
}

impl Content {
    fn open(self, options: &mlirdb::Options) -> Result<mlirdb::Log, LogError> {
        match self {
            Self::Bytes(bytes) => Ok(mlirdb::Log::from_reader(Cursor::new(bytes), options)),
            Self::File(path) => match Pipe::open(&path)? {
                Some(pipe) => Ok(mlirdb::Log::from_reader(pipe, options)),
                None => mlirdb::Log::from_path(path, options),
            },
        }
    }
}

impl Reading {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> PyResult<T> {
        long(py, work).inspect_err(|_| self.is_interrupted.store(true, Ordering::Relaxed))
    }

    fn exception(&self, error: LogError) -> PyErr {
        errors::of_log(error, self.path.as_deref())
    }
}

#[pymethods]
impl Dumps {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Dump>> {
        let place = || self.rest.lock().unwrap_or_else(PoisonError::into_inner);
        let mut rest = place().take().ok_or_else(|| {
            errors::LogError::new_err(
                "this iterator was interrupted, or another thread is using it",
            )
        })?;
        let (next, rest) = self.reading.run(py, move || (rest.next(), rest))?;
        *place() = Some(rest);
        Ok(next.transpose().map_err(|error| self.reading.exception(error))?.map(Dump::from))
    }
}
