//! The commands, one module each. A module has its `Arguments`, whose comment is its help, and a function `run`.

mod check;
mod completions;
mod dialect;
mod diff;
mod explain;
mod fmt;
mod graph;
mod highlight;
mod lsp;
mod ops;
mod print;
mod requires;
mod slice;
mod stats;
mod tree;

use std::convert::Infallible;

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
    Ops(ops::Arguments),
    Stats(stats::Arguments),
    Slice(slice::Arguments),
    Graph(graph::Arguments),
    Diff(diff::Arguments),
    Requires(requires::Arguments),
    Dialect(dialect::Arguments),
    Highlight(highlight::Arguments),
    Lsp(lsp::Arguments),
    Fmt(fmt::Arguments),
    Tree(tree::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    /// The command that the process was started with.
    pub fn given() -> Self {
        if lsp::is_implied() { Self::Lsp(lsp::Arguments::default()) } else { clap::Parser::parse() }
    }

    pub fn run(&self) -> anyhow::Result<Status> {
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Print(arguments) => print::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Ops(arguments) => ops::run(arguments),
            Self::Stats(arguments) => stats::run(arguments),
            Self::Slice(arguments) => slice::run(arguments),
            Self::Graph(arguments) => graph::run(arguments),
            Self::Diff(arguments) => diff::run(arguments),
            Self::Requires(arguments) => requires::run(arguments),
            Self::Dialect(arguments) => dialect::run(arguments),
            Self::Highlight(arguments) => highlight::run(arguments),
            Self::Lsp(arguments) => lsp::run(arguments),
            Self::Fmt(arguments) => fmt::run(arguments),
            Self::Tree(arguments) => tree::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}

/// Reads the value of a flag that names a symbol, with or without its `@`.
fn symbol_name(given: &str) -> Result<String, Infallible> {
    Ok(given.strip_prefix('@').unwrap_or(given).to_owned())
}
