//! `mlirdb tree`: writes the syntax tree of a file.

use std::io::Write;
use std::path::PathBuf;

use crate::input::{Input, ReadArguments};
use crate::{Status, output, report};

/// Print the syntax tree of a file as an S-expression
#[derive(clap::Args)]
pub struct Arguments {
    /// A file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: ReadArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = Input::new(&arguments.file);
    let source = input.load(&arguments.reading.options(&input)?)?;
    let mut out = output::stdout();
    writeln!(out, "{}", source.syntax_tree())?;
    out.flush()?;
    Ok(report::to_stderr(&input, source, source.diagnostics()))
}
