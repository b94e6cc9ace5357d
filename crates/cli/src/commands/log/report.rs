//! `mlirdb log report`: writes a log as one page of HTML.

use std::path::PathBuf;

use anyhow::Context;

use crate::logs::LogArguments;
use crate::{Status, emit};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    log: LogArguments,
    /// The file to write, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.log.input();
    if let Some(path) = &arguments.output {
        emit::spare(&input, path)?;
    }
    let (log, progress) = arguments.log.open_log()?;
    let page = log.report(&input.name()).with_context(|| input.cannot_read())?;
    drop(progress);
    emit::write_bytes(page.as_bytes(), arguments.output.as_deref())?;
    Ok(Status::Success)
}
