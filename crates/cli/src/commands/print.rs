//! `mlirdb print`: writes the IR of a file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use mlirdb::{Diagnostic, Document, PrintOptions, Source};

use crate::input::{FileArguments, Input};
use crate::{Status, emit, output, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// Use the generic form, as --mlir-print-op-generic does
    #[arg(long)]
    generic: bool,
    /// Include locations, as --mlir-print-debuginfo does
    #[arg(long)]
    locations: bool,
    /// Write bytecode instead of text; it always has locations
    #[arg(long, conflicts_with = "generic")]
    emit_bytecode: bool,
    /// Print the Pallas kernels inside the file's custom calls, instead of the file
    #[arg(long)]
    kernels: bool,
    /// Keep the names of values and blocks, instead of numbering them
    #[arg(long)]
    keep_names: bool,
    /// The file to write instead of standard output; after an error it stays as it is
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.file.input();
    let destination = arguments.output.as_deref().filter(|path| !emit::is_stdout(path));
    if let Some(destination) = destination {
        emit::spare(&input, destination)?;
    }
    let (source, release) = arguments.file.load_to_translate()?;
    // Whoever names a release knows that the text may be of another.
    let is_shown = |it: &&Diagnostic| release.is_none() || it.code().name() != "other-release";
    let mut status = report::to_stderr(&input, source, source.diagnostics().filter(is_shown));

    let mut options =
        if arguments.generic { PrintOptions::generic() } else { PrintOptions::custom() };
    if arguments.locations || arguments.emit_bytecode {
        options = options.locations(input.name());
    }
    options = options.keep_names(arguments.keep_names);
    if let Some(release) = release {
        options = options.release(release);
    }

    let kernels = if arguments.kernels { kernels_of(&input, source)? } else { Vec::new() };
    for (name, kernel) in &kernels {
        status = status.max(report::to_stderr(name, kernel, kernel.diagnostics()));
    }
    let mut documents: Vec<(&Input, &Source, &Document)> = Vec::new();
    if arguments.kernels {
        documents.extend(kernels.iter().map(|(name, it)| (name, it, &it.documents()[0])));
    } else {
        documents.extend(source.documents().iter().map(|document| (&input, source, document)));
    }
    if arguments.emit_bytecode {
        let count = documents.len();
        ensure!(count == 1, "bytecode holds one document, but there are {count}");
        ensure!(!emit::is_terminal(destination), "bytecode is not text; send it to a file with -o");
    }

    // A file is written all at once, so its content is gathered first.
    let mut content = Vec::new();
    let mut stdout = output::stdout();
    let out: &mut dyn Write = if destination.is_some() { &mut content } else { &mut stdout };
    for (index, (input, source, document)) in documents.into_iter().enumerate() {
        if index > 0 {
            writeln!(out, "// -----")?;
        }
        let written = if arguments.emit_bytecode {
            document.to_bytecode(&options)
        } else {
            document.print(&options).map(String::into_bytes)
        };
        match written {
            Ok(bytes) => out.write_all(&bytes)?,
            Err(_) if document.has_errors() => {}
            Err(refusal) => {
                report::to_stderr(input, source, [&refusal]);
                status = Status::Failure;
            }
        }
    }
    out.flush()?;
    if destination.is_some() && status == Status::Success {
        emit::write_bytes(&content, destination)?;
    }
    Ok(status)
}

/// Each comes with a name for its diagnostics.
fn kernels_of(input: &Input, source: &Source) -> anyhow::Result<Vec<(Input, Source)>> {
    let mut kernels = Vec::new();
    for kernel in
        source.documents().iter().flat_map(Document::operations).filter_map(|op| op.kernel())
    {
        let name = format!("{} (kernel {})", input.name(), kernels.len() + 1);
        kernels.push((Input::File(name.into()), kernel));
    }
    ensure!(!kernels.is_empty(), "{} holds no kernel", input.name());
    Ok(kernels)
}
