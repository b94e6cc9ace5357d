//! `mlirdb lsp`: the language server.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IsTerminal};

use mlirdb_lsp::Exit;

use crate::Status;

#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Some clients add this. There is no other transport.
    #[arg(long, hide = true)]
    stdio: bool,
}

/// Whether the process was started as VS Code's MLIR extension starts a server: without a command,
/// and with a header of the protocol on standard input.
pub fn is_implied(arguments: &[OsString]) -> bool {
    let starts_with_header =
        || io::stdin().lock().fill_buf().is_ok_and(|input| matches!(input, [b'C' | b'c', ..]));
    arguments.iter().skip(1).all(|argument| argument == "--stdio")
        && !io::stdin().is_terminal()
        && starts_with_header()
}

pub fn run(_: &Arguments) -> anyhow::Result<Status> {
    let exit = mlirdb_lsp::serve(BufReader::new(io::stdin()), io::stdout())?;
    Ok(if exit == Exit::Orderly { Status::Success } else { Status::Failure })
}
