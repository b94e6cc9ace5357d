//! `mlirdb slice`: prints what an operation depends on, or what depends on it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use crate::input::FileArguments;
use crate::output::{self, Format};
use crate::{Status, emit, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// The line of the operation; of several there, the first counts
    #[arg(long, value_name = "N")]
    line: usize,
    /// Take the operations that depend on it instead
    #[arg(long)]
    forward: bool,
    /// Also follow values through the arguments of loops and blocks
    #[arg(long)]
    through_arguments: bool,
    /// Take only the operations that are at most so many uses away
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// A module, or a row for each operation
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write the module to this file, as bytecode if the input is, instead of printing its text
    #[arg(short, long, value_name = "FILE", conflicts_with = "format")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    // An operation that fails verification is the one that is most worth cutting out.
    let (source, status) = arguments.file.load_around(arguments.line)?;
    let operations = source.documents().iter().flat_map(|document| document.operations());
    let mut candidates = operations
        .filter(|op| !op.is_implicit() && op.parent().is_some() && op.symbol_name().is_none());
    let lines =
        |op: &mlirdb::Operation<'_>| source.position(op.range().start).line..=op.position().line;
    let start = candidates.find(|op| lines(op).contains(&arguments.line));
    if start.is_none() && status != Status::Success {
        return Ok(status);
    }
    let start = start.with_context(|| {
        format!("no operation other than a symbol starts on line {}", arguments.line)
    })?;

    let mut slice = match (arguments.forward, arguments.through_arguments) {
        (false, false) => start.backward_slice(),
        (true, false) => start.forward_slice(),
        (false, true) => start.slice_through_arguments(mlirdb::Direction::Backward),
        (true, true) => start.slice_through_arguments(mlirdb::Direction::Forward),
    };
    if let Some(depth) = arguments.depth {
        slice = slice.within_depth(depth);
    }
    if slice.operations().is_empty() {
        let mut warning = "the slice is empty, since terminators are left out".to_owned();
        if !arguments.through_arguments {
            warning += "; --through-arguments follows the arguments of blocks";
        }
        output::warn(&warning);
    }
    let input = arguments.file.input();
    let mut out = output::stdout();
    let mut refusal = None;
    match (&arguments.output, arguments.format) {
        (Some(path), _) => {
            emit::spare(&input, path)?;
            emit::mind_extension(source, path);
            match slice.to_source() {
                Ok(module) => emit::write(&module, Some(path))?,
                Err(reason) => refusal = Some(reason),
            }
        }
        (None, Format::Text) => match slice.to_module() {
            Ok(text) => out.write_all(text.as_bytes())?,
            Err(reason) => refusal = Some(reason),
        },
        (None, Format::Json) => {
            for op in slice.operations() {
                writeln!(out, "{}", super::place(*op))?;
            }
        }
    }
    out.flush()?;
    if let Some(refusal) = refusal {
        report::to_stderr(&input, source, [&refusal]);
        return Ok(Status::Failure);
    }
    Ok(status)
}
