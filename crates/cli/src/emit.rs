//! Writes what a command has made to where `-o` says.

use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use mlirdb::Source;

use crate::input::Input;
use crate::{output, replace};

/// Writes IR as [`write_bytes`] does, but never bytecode to a terminal.
pub fn write(source: &Source, destination: Option<&Path>) -> anyhow::Result<()> {
    let is_garbage = source.is_bytecode() && is_terminal(destination);
    ensure!(!is_garbage, "the result is bytecode, as the input is; send it to a file with -o");
    write_bytes(source.as_bytes(), destination)
}

/// Writes to a file, all at once, or else to standard output.
pub fn write_bytes(bytes: &[u8], destination: Option<&Path>) -> anyhow::Result<()> {
    let Some(path) = destination.filter(|path| !is_stdout(path)) else {
        return Ok(output::print(bytes)?);
    };
    let written = if is_stream(path) {
        OpenOptions::new().append(true).open(path).and_then(|mut stream| stream.write_all(bytes))
    } else {
        replace::write(path, bytes)
    };
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// Whether what is written there is added to all that came before, instead of replacing it.
pub fn is_stream(destination: &Path) -> bool {
    // These lead to whatever the shell has opened, which may be a file that it appends to.
    const DESCRIPTORS: [&str; 3] = ["/dev/stderr", "/dev/fd", "/proc/self/fd"];
    let is_descriptor = DESCRIPTORS.iter().any(|name| destination.starts_with(name));
    let is_device_or_pipe = destination.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir());
    is_stdout(destination) || is_descriptor || is_device_or_pipe
}

/// Whether what is written there is shown on a terminal.
pub fn is_terminal(destination: Option<&Path>) -> bool {
    destination.is_none_or(is_stdout) && io::stdout().is_terminal()
}

pub fn is_stdout(destination: &Path) -> bool {
    destination == "-" || destination == "/dev/stdout"
}

/// The usual ending of a file that holds it.
pub fn extension(source: &Source) -> &'static str {
    if source.is_bytecode() { "mlirbc" } else { "mlir" }
}

/// Warns if the name of a destination promises text, but the result will be bytecode.
pub fn mind_extension(source: &Source, destination: &Path) {
    if source.is_bytecode() && destination.extension().is_some_and(|it| it == "mlir") {
        let name = destination.display();
        output::warn(&format!("{name} gets bytecode, as the input is; `mlirdb print` shows it"));
    }
}

/// Refuses a destination that is the input itself, under any name, or is a dump in its folder.
pub fn spare(input: &Input, destination: &Path) -> anyhow::Result<()> {
    if let Input::File(input) = input
        && let (Ok(input), Ok(other)) = (input.canonicalize(), destination.canonicalize())
    {
        let is_dump = other.starts_with(&input) && other.extension() == Some("mlir".as_ref());
        ensure!(input != other && !is_dump, "{} is the input; name another", destination.display());
    }
    Ok(())
}

/// Refuses a destination that cannot hold files, before any work is done.
pub fn require_folder(destination: &Path) -> anyhow::Result<()> {
    let is_folder = destination.is_dir() || !destination.exists() && !is_stdout(destination);
    ensure!(is_folder, "-o needs a folder, and {} is none", destination.display());
    Ok(())
}
