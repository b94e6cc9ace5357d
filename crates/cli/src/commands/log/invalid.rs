//! `mlirdb log invalid`: names the first pass after which the IR is invalid.

use std::io::Write;

use anyhow::Context;
use mlirdb::{Invalid, Moment, Uncertainty};
use serde_json::json;

use crate::logs::LogArguments;
use crate::output::{self, Format};
use crate::{Status, logs};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    log: LogArguments,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.log.input();
    let (log, progress) = arguments.log.open_log()?;
    let invalid = log.first_invalid().with_context(|| input.cannot_read())?;
    drop(progress);
    let Some(Invalid { dump, cause, .. }) = invalid else {
        output::remark(
            "The IR of every dump is valid. If a pass failed, `log list --messages` says why.",
        );
        return Ok(Status::Success);
    };

    let mut out = output::stdout();
    let named = cause.as_ref().unwrap_or(&dump);
    match (arguments.format, &cause) {
        (Format::Json, _) => {
            let more = json!({"cause": cause.is_some(), "invalid_dump": dump.number()});
            writeln!(out, "{}", logs::row(named, more))?;
        }
        (Format::Text, Some(cause)) => {
            let doubt = cause.uncertainty().map(|it| format!(" ({it})")).unwrap_or_default();
            writeln!(out, "{}: the IR is invalid after this pass{doubt}", logs::label(named))?;
        }
        (Format::Text, None) => {
            let text = match dump.uncertainty() {
                Some(Uncertainty::CutOff) => "the dump is cut off, and those before it are valid",
                None if dump.moment() == Moment::After => {
                    "the IR is invalid, but an earlier pass made it so"
                }
                _ => "the IR is already invalid here, and no earlier dump shows why",
            };
            writeln!(out, "{}: {text}", logs::label(named))?;
        }
    }
    out.flush()?;
    logs::file_of(&dump, &input).report_errors(dump.source());
    Ok(Status::Failure)
}
