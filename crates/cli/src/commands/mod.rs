//! The commands, one module each. A module has its `Arguments`, whose comment is its help, and a function `run`.

mod check;
mod dialect;
mod explain;
mod print;
mod requires;

use crate::Status;

/// Reads, types and verifies MLIR as mlir-opt does, without LLVM.
#[derive(clap::Parser)]
#[command(
    name = "mlirdb",
    version,
    after_help = "Exit status: 0 if there is no error, 1 if the input has errors, 2 if the command could not run."
)]
pub enum Command {
    Check(check::Arguments),
    Print(print::Arguments),
    Explain(explain::Arguments),
    Requires(requires::Arguments),
    Dialect(dialect::Arguments),
}

impl Command {
    pub fn run(&self) -> anyhow::Result<Status> {
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Print(arguments) => print::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Requires(arguments) => requires::run(arguments),
            Self::Dialect(arguments) => dialect::run(arguments),
        }
    }
}
