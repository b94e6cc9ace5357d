//! `mlirdb lsp`: the language server.

use std::io::{self, BufReader, IsTerminal};

use mlirdb_lsp::Exit;

use crate::Status;

/// Run the language server on standard input and output
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Some clients add this. There is no other transport.
    #[arg(long, hide = true)]
    stdio: bool,
}

/// Whether the process was started as VS Code's MLIR extension starts a server: with a pipe, and without a command.
pub fn is_implied() -> bool {
    std::env::args_os().skip(1).all(|argument| argument == "--stdio") && !io::stdin().is_terminal()
}

pub fn run(_: &Arguments) -> anyhow::Result<Status> {
    let exit = mlirdb_lsp::serve(BufReader::new(io::stdin()), io::stdout())?;
    Ok(if exit == Exit::Orderly { Status::Success } else { Status::Failure })
}
