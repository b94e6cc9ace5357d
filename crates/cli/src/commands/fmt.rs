//! `mlirdb fmt`: lays out files.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use mlirdb::{Formatted, MAX_FILE_SIZE, Options, Source};

use crate::input::{self, Input, TextArguments};
use crate::progress::Progress;
use crate::replace::replace;
use crate::{Status, output, report};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files, folders to search for MLIR files, or - to filter standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing, but list the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    reading: TextArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (inputs, unreadable) =
        input::find(&arguments.paths, |input| arguments.reading.options(input));
    let mut status = if unreadable == 0 { Status::Success } else { Status::CouldNotRun };

    let progress = Progress::new("formatting", inputs.len());
    for (input, options) in &inputs {
        let outcome = match input {
            Input::Stdin if !arguments.check => progress.suspend(|| filter(options)),
            _ => input
                .read(options)
                .and_then(|source| update(input, &source, arguments.check, &progress)),
        };
        status = status.max(match outcome {
            Ok(status) => status,
            Err(error) if error.downcast_ref::<io::Error>().is_some_and(is_closed_pipe) => {
                return Err(error);
            }
            Err(error) => {
                progress.suspend(|| output::complain(&error));
                Status::CouldNotRun
            }
        });
        progress.advance();
    }
    Ok(status)
}

/// Editors put the output in place of their text, so bytes that cannot be decoded are passed
/// through.
fn filter(options: &Options) -> anyhow::Result<Status> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MAX_FILE_SIZE as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| Input::Stdin.cannot_read())?;
    anyhow::ensure!(bytes.len() <= MAX_FILE_SIZE, "<stdin> is too large");
    let source = Source::from_bytes(bytes.clone(), options);
    let formatted = source.format();
    output::print(&formatted.to_bytes().unwrap_or(bytes))?;
    Ok(report_refusals(&Input::Stdin, &source, &formatted))
}

fn update(
    input: &Input,
    source: &Source,
    only_checks: bool,
    progress: &Progress,
) -> anyhow::Result<Status> {
    if source.is_bytecode() {
        return Ok(Status::Success);
    }
    let formatted = source.format();
    let status = progress.suspend(|| report_refusals(input, source, &formatted));
    if formatted.text() == source.text() {
        return Ok(status);
    }
    if only_checks {
        progress.suspend(|| {
            writeln!(output::stdout_by_line(), "{}", output::printable(&input.name()))
        })?;
        return Ok(Status::Failure);
    }
    if let (Input::File(path), Some(bytes)) = (input, formatted.to_bytes()) {
        replace(path, &bytes).with_context(|| format!("cannot write {}", input.name()))?;
    }
    Ok(status)
}

fn report_refusals(input: &Input, source: &Source, formatted: &Formatted) -> Status {
    if formatted.refusals().is_empty() {
        return Status::Success;
    }
    report::to_stderr(input, source, formatted.refusals());
    Status::Failure
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
