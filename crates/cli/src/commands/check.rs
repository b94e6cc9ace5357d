//! `mlirdb check`: reports the errors and warnings of files.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use itertools::Itertools;
use mlirdb::{Code, Diagnostic, Options, Settings, Severity, Source};
use rayon::prelude::*;

use crate::input::{Input, ReadArguments};
use crate::output::counted;
use crate::progress::Progress;
use crate::report::{Format, Reporter, is_error_if_strict, sarif};
use crate::{Status, output, watch};

#[derive(clap::Args, Clone)]
pub struct Arguments {
    /// Files, folders to search for MLIR files, or - for standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to write diagnostics
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Report only where the diagnostics differ from the `expected-error` and `expected-warning`
    /// comments
    #[arg(long)]
    verify_diagnostics: bool,
    /// Treat files as lit tests: be silent about what their `expected-…` comments announce
    #[arg(long, conflicts_with = "verify_diagnostics")]
    lit: bool,
    /// Do not report diagnostics with these codes; may be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = code_named)]
    ignore: Vec<Code>,
    /// Make it an error if no table describes a custom form, or if it is of another version
    #[arg(long)]
    strict: bool,
    /// Check again whenever a file, a table or the settings change
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    reading: ReadArguments,
}

/// How many files are checked side by side before their reports are written, in order.
const BATCH_SIZE: usize = 64;

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    if arguments.watch {
        // Arguments keep the tables that they have loaded, so each round gets a fresh copy.
        return watch::repeat(&arguments.paths, arguments.reading.table_folders(), || {
            check(&arguments.clone())
        });
    }
    check(arguments)
}

fn code_named(name: &str) -> Result<Code, String> {
    Code::named(name)
        .ok_or_else(|| format!("the codes are {}", Code::all().map(Code::name).join(", ")))
}

fn check(arguments: &Arguments) -> anyhow::Result<Status> {
    let checker = Checker {
        reporter: Reporter::new(arguments.format, &io::stdout()).strict(arguments.strict),
        arguments,
    };
    let (inputs, unreadable) = arguments.reading.find(&arguments.paths);
    let (tasks, faulty_settings) = arguments.tasks(inputs);
    let mut totals = Totals { unreadable: unreadable + faulty_settings, ..Totals::default() };

    let mut log = None;
    if arguments.format == Format::Sarif {
        log = Some(sarif::Log::start(&mut output::stdout_by_line())?);
    }
    let progress = match &tasks[..] {
        [task] if checker.is_streamed(task) => Progress::of_bytes("checking"),
        _ => Progress::new("checking", tasks.len()),
    };
    for batch in tasks.chunks(BATCH_SIZE) {
        let reports = checker.check_batch(batch, &progress);
        progress.suspend(|| totals.write(reports, log.as_mut()))?;
    }
    drop(progress);
    if let Some(log) = log {
        log.finish(totals.unreadable == 0, &mut output::stdout_by_line())?;
    }
    if arguments.format == Format::Text {
        output::remark(&totals.summary());
    }
    Ok(totals.status())
}

/// One file to check.
struct Task {
    input: Input,
    options: Options,
    ignored: Arc<[Code]>,
}

impl Arguments {
    /// The tasks for `inputs`, and how many faulty settings files were reported in place of others.
    fn tasks(&self, inputs: Vec<(Input, Options)>) -> (Vec<Task>, usize) {
        // Each settings file is read, and complained about, once.
        let mut by_file = HashMap::new();
        let mut tasks = Vec::new();
        for (input, options) in inputs {
            let ignored =
                by_file.entry(Settings::project_file(input.place())).or_insert_with_key(|file| {
                    self.ignored_codes(file.as_deref()).inspect_err(output::complain).ok()
                });
            if let Some(ignored) = ignored {
                tasks.push(Task { input, options, ignored: Arc::clone(ignored) });
            }
        }
        (tasks, by_file.values().filter(|ignored| ignored.is_none()).count())
    }

    fn ignored_codes(&self, settings_file: Option<&Path>) -> anyhow::Result<Arc<[Code]>> {
        let mut ignored = self.ignore.clone();
        if let Some(file) = settings_file {
            let settings = Settings::from_path(file)?;
            for warning in settings.warnings() {
                output::warn(&warning.to_string());
            }
            // A flag outweighs the settings, so `--strict` gets the warnings that it is about.
            let is_asked_for = |code: &&Code| self.strict && is_error_if_strict(**code);
            ignored.extend(settings.ignored_codes().iter().filter(|code| !is_asked_for(code)));
        }
        Ok(ignored.into())
    }
}

struct Checker<'a> {
    reporter: Reporter,
    arguments: &'a Arguments,
}

/// What is to be said about one file.
struct Report {
    rendered: String,
    errors: usize,
    warnings: usize,
}

#[derive(Default)]
struct Totals {
    files: usize,
    unreadable: usize,
    errors: usize,
    warnings: usize,
}

impl Checker<'_> {
    fn check_batch(&self, batch: &[Task], progress: &Progress) -> Vec<anyhow::Result<Report>> {
        if let [task] = batch
            && !self.arguments.watch
            && !self.is_streamed(task)
        {
            // A batch of one is the last, and the process ends sooner if the IR is not freed.
            let source = task.input.read(&task.options).map(ManuallyDrop::new);
            return vec![source.map(|source| self.report(task, &source))];
        }
        let check = |task: &Task| {
            if self.is_streamed(task) {
                return self.report_on_log(task, progress);
            }
            Ok(self.report(task, &task.input.read(&task.options)?))
        };
        batch.par_iter().with_max_len(1).map(check).inspect(|_| progress.advance()).collect()
    }

    /// A long log is read dump by dump, so that it need not fit into memory.
    fn is_streamed(&self, task: &Task) -> bool {
        let Arguments { verify_diagnostics, lit, reading, .. } = self.arguments;
        !verify_diagnostics && !lit && reading.splits() && task.input.is_long_log()
    }

    fn report_on_log(&self, task: &Task, progress: &Progress) -> anyhow::Result<Report> {
        let log = task.input.open_log_quietly(&task.options)?.on_progress(progress.byte_counter());
        let mut all = Report { rendered: String::new(), errors: 0, warnings: 0 };
        for source in log.sources() {
            let report = self.report(task, &source.with_context(|| task.input.cannot_read())?);
            all.rendered += &report.rendered;
            all.errors += report.errors;
            all.warnings += report.warnings;
        }
        Ok(all)
    }

    fn report(&self, task: &Task, source: &Source) -> Report {
        let is_wanted = |diagnostic: &Diagnostic| !task.ignored.contains(&diagnostic.code());
        let diagnostics = if self.arguments.verify_diagnostics {
            differences(source, &task.ignored)
        } else if self.arguments.lit {
            source.lit_diagnostics().into_iter().filter(is_wanted).collect()
        } else {
            source.diagnostics().filter(|each| is_wanted(each)).cloned().collect()
        };
        let errors = diagnostics
            .iter()
            .filter(|diagnostic| self.reporter.severity(diagnostic) == Severity::Error)
            .count();
        let warnings = diagnostics.len() - errors;
        Report {
            rendered: self.reporter.render(&task.input.name(), source, &diagnostics),
            errors,
            warnings,
        }
    }
}

/// Where the diagnostics differ from the comments. One with an ignored code needs no comment.
fn differences(source: &Source, ignored: &[Code]) -> Vec<Diagnostic> {
    // The difference for a diagnostic without a comment has its range, and quotes it.
    let mut excused = HashSet::new();
    for diagnostic in source.diagnostics().filter(|each| ignored.contains(&each.code())) {
        excused.insert((diagnostic.range(), format!("unexpected {diagnostic}")));
    }
    let mut differences = source.verify_diagnostics();
    differences.retain(|each| !excused.contains(&(each.range(), each.message().to_owned())));
    // Here `syntax` is about a comment's pattern, and ignoring it would leave the comment untested.
    differences.retain(|each| each.code().name() == "syntax" || !ignored.contains(&each.code()));
    differences
}

impl Totals {
    /// Writes to standard output, as a part of `log` if there is one.
    fn write(
        &mut self,
        reports: Vec<anyhow::Result<Report>>,
        mut log: Option<&mut sarif::Log>,
    ) -> io::Result<()> {
        for report in reports {
            match report {
                Ok(Report { rendered, errors, warnings }) => {
                    self.files += 1;
                    self.errors += errors;
                    self.warnings += warnings;
                    match &mut log {
                        Some(log) => log.add(&rendered, &mut output::stdout_by_line())?,
                        None => output::stdout_by_line().write_all(rendered.as_bytes())?,
                    }
                }
                Err(problem) => {
                    self.unreadable += 1;
                    output::complain(&problem);
                }
            }
        }
        Ok(())
    }

    fn summary(&self) -> String {
        let mut summary =
            format!("Checked {}: {}", counted(self.files, "file"), counted(self.errors, "error"));
        if self.warnings > 0 {
            summary += &format!(", {}", counted(self.warnings, "warning"));
        }
        if self.unreadable > 0 {
            summary += &format!("; {} could not be read", counted(self.unreadable, "path"));
        }
        summary + "."
    }

    fn status(&self) -> Status {
        match (self.unreadable, self.errors) {
            (0, 0) => Status::Success,
            (0, _) => Status::Failure,
            _ => Status::CouldNotRun,
        }
    }
}
