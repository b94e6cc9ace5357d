//! Shrinking a file, and making it fit to share.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use mlirdb::{Part, ReduceOptions, Reduction, StripOptions};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::diagnostic::Diagnostic;
use crate::document::Document;
use crate::plumbing::callback::{catching, or_unwind};
use crate::plumbing::errors::refusal;
use crate::plumbing::fork::Busy;
use crate::plumbing::{Record, Several, Span, Tuple, record, tuple};
use crate::source::Source;

#[pymethods]
impl Source {
    /// The file without what is given as true or, if nothing is, without all that is not given as
    /// false. It is otherwise as it is written, and bytecode stays bytecode.
    ///
    /// `weights` makes splats of dense data and resources, `locations` drops each `loc(…)`, and
    /// `names` replaces names and strings and drops comments. The names, strings and attributes in
    /// `keep` stay. Raises `DiagnosticError` if the result would have a new error.
    #[pyo3(signature = (*, weights = None, locations = None, names = None, keep = Several::default()))]
    fn strip(
        &self,
        py: Python<'_>,
        weights: Option<bool>,
        locations: Option<bool>,
        names: Option<bool>,
        keep: Several<String>,
    ) -> PyResult<Record> {
        let by_default = ![weights, locations, names].contains(&Some(true));
        let options = StripOptions::new()
            .weights(weights.unwrap_or(by_default))
            .locations(locations.unwrap_or(by_default))
            .names(names.unwrap_or(by_default));
        let options = keep.0.into_iter().fold(options, StripOptions::keep);
        self.long(py, move |source| {
            let stripped = source.strip(&options);
            let stripped = stripped.map_err(|error| refusal(&source.documents()[0], &error))?;
            let characters = stripped.source.characters();
            let spans = |all: Vec<_>| all.into_iter().map(|range| Span::new(&characters, range));
            Ok(record!(Stripped {
                unstripped: tuple::<Span>(spans(stripped.unstripped)),
                unread: tuple::<Span>(spans(stripped.unread)),
                source: Self::from(stripped.source),
            }))
        })?
    }

    /// A small part of the file for which `is_interesting(source)` still holds.
    ///
    /// No candidate has an error that the file does not have. With `jobs`, so many tests run at
    /// once, on threads. `progress` gets the best `Reduction` after each round, and ends the work
    /// by returning true. An exception of either ends it too, and is passed on. Raises `ValueError`
    /// if the file itself is not interesting.
    #[pyo3(signature = (is_interesting, *, jobs = 1, progress = None))]
    fn reduce(
        &self,
        py: Python<'_>,
        is_interesting: Py<PyAny>,
        jobs: usize,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Record> {
        let jobs = NonZeroUsize::new(jobs).ok_or_else(|| PyValueError::new_err("`jobs` is 0"))?;
        let options = ReduceOptions::new().jobs(jobs);
        let outcome = py
            .detach(|| catching(|| reduce(&self.0, &options, &is_interesting, progress.as_ref())));
        match outcome?.map_err(|error| refusal(&self.0.documents()[0], &error))? {
            Some(best) => Ok(reduction(&best)),
            None => Err(PyValueError::new_err("the file itself is not interesting")),
        }
    }
}

#[pymethods]
impl Document {
    /// A module for each function that has a body, with all that it needs.
    fn split_by_function(&self, py: Python<'_>) -> PyResult<Tuple<Record>> {
        self.long(py, |document| parts(document, document.split_by_function()))
    }

    /// A module for each distinct operation, in which a function takes its operands and returns
    /// its results.
    fn split_by_operation(&self, py: Python<'_>) -> PyResult<Tuple<Record>> {
        self.long(py, |document| parts(document, document.split_by_operation()))
    }
}

/// The test runs on the calling thread, where Ctrl-C reaches it. It may fork, so this is [`Busy`]
/// only from the end of one round until the tests of the next.
fn reduce(
    source: &mlirdb::Source,
    options: &ReduceOptions,
    is_interesting: &Py<PyAny>,
    progress: Option<&Py<PyAny>>,
) -> Result<Option<Reduction>, mlirdb::Diagnostic> {
    let busy = Mutex::new(Some(Busy::start()));
    let set_busy = |state| *busy.lock().unwrap_or_else(PoisonError::into_inner) = state;
    let test = |candidate: &mlirdb::Source| {
        set_busy(None);
        let candidate = Source::from(candidate.clone());
        or_unwind(Python::attach(|py| is_interesting.call1(py, (candidate,))?.is_truthy(py)))
    };
    let report = |best: &Reduction| {
        set_busy(None);
        let is_enough = or_unwind(Python::attach(|py| {
            py.check_signals()?;
            let Some(progress) = progress else { return Ok(false) };
            progress.call1(py, (reduction(best),))?.is_truthy(py)
        }));
        set_busy(Some(Busy::start()));
        if is_enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    source.reduce(options, test, report)
}

fn reduction(best: &Reduction) -> Record {
    record!(Reduction {
        source: Source::from(best.source.clone()),
        operations: best.operations,
        runs: best.runs,
    })
}

fn parts(document: &mlirdb::Document, parts: Vec<Part>) -> Tuple<Record> {
    tuple(parts.into_iter().map(|part| {
        record!(Part {
            name: part.name,
            span: Span::of(document, part.range),
            count: part.count,
            error: part.source.as_ref().err().map(|error| Diagnostic::new(document, error)),
            source: part.source.ok().map(Source::from),
        })
    }))
}
