//! `mlirdb print`: writes the IR of a file.

use std::io::Write;
use std::path::PathBuf;

use mlirdb::PrintOptions;

use crate::input::{Input, ReadArguments};
use crate::{Status, output, report};

/// Print the IR of a file, in custom syntax or in the generic form
#[derive(clap::Args)]
pub struct Arguments {
    /// A file, or - for standard input
    file: PathBuf,
    /// Use the generic form, as --mlir-print-op-generic does
    #[arg(long)]
    generic: bool,
    /// Include locations, as --mlir-print-debuginfo does
    #[arg(long)]
    locations: bool,
    #[command(flatten)]
    reading: ReadArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = Input::new(&arguments.file);
    let source = input.load(&arguments.reading.options(&input)?)?;
    let mut status = report::to_stderr(&input, source, source.diagnostics());

    let mut options = if arguments.generic { PrintOptions::generic() } else { PrintOptions::custom() };
    if arguments.locations {
        options = options.locations(input.name());
    }
    let mut out = output::stdout();
    for (index, document) in source.documents().iter().enumerate() {
        if index > 0 {
            writeln!(out, "// -----")?;
        }
        match document.print(&options) {
            Ok(text) => out.write_all(text.as_bytes())?,
            Err(_) if document.has_errors() => {}
            Err(refusal) => {
                report::to_stderr(&input, source, [&refusal]);
                status = Status::Failure;
            }
        }
    }
    out.flush()?;
    Ok(status)
}
