//! `mlirdb strip`: prints a file without what should not be shared.

use std::path::PathBuf;

use mlirdb::StripOptions;

use crate::input::FileArguments;
use crate::{Status, emit, output, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// Turn dense data and resources into splats; with none of the three flags, all apply
    #[arg(long)]
    weights: bool,
    /// Take out each loc(...)
    #[arg(long)]
    locations: bool,
    /// Take out comments, and replace names and strings
    #[arg(long)]
    names: bool,
    /// Keep this name or string, and the strings in attributes of this name; may be repeated
    #[arg(long, value_name = "NAME", value_parser = super::symbol_name)]
    keep: Vec<String>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.file.input();
    let (source, status) = arguments.file.load()?;
    if let Some(path) = &arguments.output {
        emit::spare(&input, path)?;
        emit::mind_extension(source, path);
    }
    let &Arguments { weights, locations, names, .. } = arguments;
    let mut options = if weights || locations || names {
        StripOptions::new().weights(weights).locations(locations).names(names)
    } else {
        StripOptions::all()
    };
    for name in &arguments.keep {
        options = options.keep(name);
    }

    let stripped = match source.strip(&options) {
        Ok(stripped) => stripped,
        Err(refusal) => {
            if !source.diagnostics().any(|reported| *reported == refusal) {
                report::to_stderr(&input, source, [&refusal]);
            }
            return Ok(Status::Failure);
        }
    };
    for range in &stripped.unstripped {
        let line = stripped.source.position(range.start).line;
        output::warn(&format!(
            "the operation in line {line} of the result keeps its strings or integers, since it \
             would not be valid without them"
        ));
    }
    if let Some(first) = stripped.unread.first() {
        let places = output::counted(stripped.unread.len(), "place");
        let line = stripped.source.position(first.start).line;
        output::warn(&format!(
            "bare words that no table explains stay in {places}, the first in line {line} of the \
             result; they may be names or paths, so read them before you share it"
        ));
    }
    emit::write(&stripped.source, arguments.output.as_deref())?;
    Ok(status)
}
