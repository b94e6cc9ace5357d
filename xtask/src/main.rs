//! Tasks for working on mlirdb, one module each.

mod corpus;
mod dialects;

use std::path::Path;

use clap::Parser;

/// Tasks for working on mlirdb.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Corpus(corpus::Arguments),
    Dialects(dialects::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Corpus(arguments) => corpus::run(&arguments),
        Task::Dialects(arguments) => dialects::run(&arguments),
    }
}

/// The top folder of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}
