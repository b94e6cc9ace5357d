//! The commands, one module each. A module has its `Arguments` and a function `run`.
//!
//! Only the command that is given has its flags built. A doc comment on a struct of arguments would
//! then replace its summary. The order of the commands is that of the [help](help::by_job).

mod check;
mod completions;
mod cost;
mod dialect;
mod diff;
mod explain;
mod fmt;
mod graph;
mod help;
mod highlight;
mod log;
mod lsp;
mod ops;
mod print;
mod reduce;
mod requires;
mod slice;
mod split;
mod stats;
mod strip;
mod tree;

use std::convert::Infallible;
use std::ffi::OsString;
use std::fmt::Display;

use clap::{CommandFactory, FromArgMatches};
use mlirdb::{Operation, Position};
use serde_json::json;

use crate::Status;

/// Reads, types and verifies MLIR as mlir-opt does, without LLVM.
#[derive(clap::Parser)]
#[command(
    name = "mlirdb",
    version,
    defer = true,
    after_help = "Exit status: 0 if there is no error, 1 if the input has errors, 2 if the command \
                  could not run."
)]
pub enum Command {
    /// Parse, type and verify files, and report every error
    Check(check::Arguments),
    /// Print the IR of a file, in custom syntax or in the generic form
    Print(print::Arguments),
    /// Show the syntax, signature and constraints of a name
    Explain(explain::Arguments),
    /// List the operations, implicit ones included, one to a row
    Ops(ops::Arguments),
    /// Show the version, capabilities and extensions that each SPIR-V module needs
    Requires(requires::Arguments),
    /// Find the pass that did something, in a log of --mlir-print-ir-after-all
    Log(log::Arguments),
    /// Compare two files by their structure, or list what each pass of a log changed
    Diff(diff::Arguments),
    /// Cut a file down for as long as a command still fails on it
    Reduce(reduce::Arguments),
    /// Print a file without its weights, locations and names, so that it can be shared
    Strip(strip::Arguments),
    /// Write one module for each function, or for each distinct operation
    Split(split::Arguments),
    /// Print the operations that one depends on, as a module of their own
    Slice(slice::Arguments),
    /// Show where FLOPs and bytes go, by source line, scope, function or operation
    Cost(cost::Arguments),
    /// Count operations, constant bytes, the largest tensors, peak memory and FLOPs
    Stats(stats::Arguments),
    /// Draw the calls, control flow or data flow
    Graph(graph::Arguments),
    /// Import, list or check dialect tables, or rank their gaps
    Dialect(dialect::Arguments),
    /// Run the language server on standard input and output
    Lsp(lsp::Arguments),
    /// Lay out files in place, keeping their comments, names and aliases
    Fmt(fmt::Arguments),
    /// Print a file with its tokens coloured, for a terminal or as HTML
    Highlight(highlight::Arguments),
    /// Print the syntax tree of a file as an S-expression
    Tree(tree::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

impl Command {
    /// The command that the process was started with.
    pub fn given(arguments: Vec<OsString>) -> Self {
        if lsp::is_implied(&arguments) {
            return Self::Lsp(lsp::Arguments::default());
        }
        let matches = help::by_job(Self::command()).get_matches_from(arguments);
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn run(&self) -> anyhow::Result<Status> {
        match self {
            Self::Check(arguments) => check::run(arguments),
            Self::Print(arguments) => print::run(arguments),
            Self::Explain(arguments) => explain::run(arguments),
            Self::Ops(arguments) => ops::run(arguments),
            Self::Stats(arguments) => stats::run(arguments),
            Self::Cost(arguments) => cost::run(arguments),
            Self::Slice(arguments) => slice::run(arguments),
            Self::Strip(arguments) => strip::run(arguments),
            Self::Reduce(arguments) => reduce::run(arguments),
            Self::Split(arguments) => split::run(arguments),
            Self::Graph(arguments) => graph::run(arguments),
            Self::Diff(arguments) => diff::run(arguments),
            Self::Log(arguments) => log::run(arguments),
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

/// How JSON names an operation.
fn place(op: Operation<'_>) -> serde_json::Value {
    let Position { line, column } = op.position();
    json!({"name": op.name(), "line": line, "column": column})
}

/// The text of a type, attribute or location, cut at 64 KB: a few aliases can stand for a gigabyte.
fn abridged(value: impl Display) -> String {
    const LIMIT: usize = u16::MAX as usize;
    let text = format!("{value:.LIMIT$}");
    if text.len() < LIMIT || text.ends_with('…') { text } else { text + "…" }
}
