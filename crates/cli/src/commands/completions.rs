//! `mlirdb completions`: writes a script that teaches a shell the commands and flags.

use clap::CommandFactory;
use clap_complete::Shell;

use super::Command;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell that is to load it
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    // The generator panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Command::command(), "mlirdb", &mut script);
    output::print(&script)?;
    Ok(Status::Success)
}
