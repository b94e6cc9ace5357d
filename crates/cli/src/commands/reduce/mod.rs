//! `mlirdb reduce`: cuts a file down for as long as a command still fails on it.

mod runner;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use indicatif::ProgressBar;
use mlirdb::{Document, ReduceOptions, Reduction, Source};
use regex_lite::Regex;

use self::runner::{Outcome, Runner};
use crate::input::FileArguments;
use crate::output::counted;
use crate::{Status, emit, output, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// The file that always holds the best result so far
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Keep a candidate while the command's output matches, instead of while it fails the same way
    #[arg(long = "match", value_name = "REGEX")]
    pattern: Option<Regex>,
    /// Stop a run of the command after so many seconds
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
    /// Run at most so many candidates at once, instead of one for each core
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// The command, to which the path of a candidate is appended
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.file.input();
    ensure!(
        !emit::is_stream(&arguments.output),
        "the result is written many times, so it needs a file"
    );
    emit::spare(&input, &arguments.output)?;
    // Its errors may be the very thing to reduce, so they are not reported.
    let source = arguments.file.load_quietly()?;
    emit::mind_extension(source, &arguments.output);
    let runner = Runner::new(&arguments.command, &input, arguments.timeout)?;

    // The first run is on the original, and shows how the others must fail.
    let original = OnceLock::new();
    let trouble = OnceLock::new();
    let is_interesting = |candidate: &Source| match runner.run(candidate) {
        Ok(outcome) => arguments.accepts(&outcome, original.get_or_init(|| outcome.clone())),
        Err(error) => {
            let _ = trouble.set(error);
            false
        }
    };
    let mut display = Display::new();
    let progress = |best: &Reduction| {
        if let Some(original) =
            original.get().filter(|_| display.first.is_none() && arguments.pattern.is_none())
        {
            display
                .say(&format!("Keeping this failure: {}", output::printable(&original.summary())));
        }
        if display.update(best)
            && let Err(error) = emit::write(&best.source, Some(&arguments.output))
        {
            let _ = trouble.set(error);
        }
        if trouble.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let jobs = arguments.jobs.map_or_else(std::thread::available_parallelism, Ok)?;
    let options = ReduceOptions::new().jobs(jobs);
    let reduction = match source.reduce(&options, is_interesting, progress) {
        Ok(reduction) => reduction,
        Err(refusal) => return Ok(report::to_stderr(&input, source, [&refusal])),
    };

    if let Some(best) = &reduction {
        display.finish(best);
    }
    if let Some(error) = trouble.into_inner() {
        return Err(error);
    }
    let original = original.get().context("the command has not run")?;
    let Some(doubt) = arguments.doubt(reduction.as_ref(), original, &runner)? else {
        return Ok(Status::Success);
    };
    output::complain(&anyhow!(doubt));
    Ok(Status::Failure)
}

impl Arguments {
    fn accepts(&self, outcome: &Outcome, original: &Outcome) -> bool {
        match &self.pattern {
            Some(pattern) => pattern.is_match(&outcome.output),
            None => outcome.fails_like(original),
        }
    }

    /// Why there is no result that shows the failure, if there is none.
    fn doubt(
        &self,
        reduction: Option<&Reduction>,
        original: &Outcome,
        runner: &Runner<'_>,
    ) -> anyhow::Result<Option<String>> {
        let summary = original.summary();
        let Some(best) = reduction else {
            let fault = if self.pattern.is_some() {
                "its output does not match"
            } else {
                "it does not fail"
            };
            let doubt = format!("there is nothing to reduce: on the original, {fault} ({summary})");
            return Ok(Some(doubt));
        };
        if best.source.documents().iter().all(is_empty) {
            let doubt = format!("the failure does not depend on the input ({summary})");
            return Ok(Some(doubt));
        }
        let again = runner.run(&best.source)?;
        if !self.accepts(&again, original) {
            let summary = again.summary();
            return Ok(Some(format!("the result does not fail every time (now: {summary})")));
        }
        Ok(None)
    }
}

fn is_empty(document: &Document) -> bool {
    let has_attributes = document.root().attributes().next().is_some();
    document.operations().count() == 1 && !has_attributes && !document.has_errors()
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let duration = Duration::try_from_secs_f64(text.parse()?)?;
    ensure!(!duration.is_zero(), "it must be more than 0");
    Ok(duration)
}

/// A line that changes on a terminal, and elsewhere a line for each better result.
struct Display {
    spinner: Option<ProgressBar>,
    /// The operations and bytes of the original, and of the best so far.
    first: Option<(usize, usize)>,
    last: Option<(usize, usize)>,
}

impl Display {
    fn new() -> Self {
        let spinner = io::stderr().is_terminal().then(ProgressBar::new_spinner);
        spinner.iter().for_each(|it| it.enable_steady_tick(Duration::from_millis(100)));
        Self { spinner, first: None, last: None }
    }

    fn say(&self, line: &str) {
        match &self.spinner {
            Some(spinner) => spinner.println(line),
            None => output::remark(line),
        }
    }

    /// Says whether it is better than the last.
    fn update(&mut self, best: &Reduction) -> bool {
        let size = (best.operations, best.source.as_bytes().len());
        self.first.get_or_insert(size);
        let is_better = self.last.replace(size) != Some(size);
        let line = format!("{} after {}", described(size), counted(best.runs, "run"));
        match &self.spinner {
            Some(spinner) => spinner.set_message(line),
            None if is_better => output::remark(&line),
            None => {}
        }
        is_better
    }

    fn finish(&self, best: &Reduction) {
        self.spinner.iter().for_each(ProgressBar::finish_and_clear);
        if let Some((first, last)) = self.first.zip(self.last) {
            let runs = counted(best.runs, "run");
            let (before, after) = (described(first), described(last));
            if first == last {
                output::remark(&format!("Could not reduce {before} in {runs}."));
            } else {
                output::remark(&format!("Reduced {before} to {after} in {runs}."));
            }
        }
    }
}

fn described((operations, bytes): (usize, usize)) -> String {
    format!("{} ({})", counted(operations, "operation"), counted(bytes, "byte"))
}
