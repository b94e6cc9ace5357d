//! `mlirdb log split`: writes each dump to a file of its own.

use std::path::PathBuf;

use anyhow::Context;
use mlirdb::{Dump, Moment, Uncertainty};

use crate::logs::LogArguments;
use crate::{Status, emit, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    log: LogArguments,
    /// The folder to write to, which is made if it is not there
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// Leave out the dumps of passes that are known to have changed nothing
    #[arg(long)]
    changed: bool,
}

/// So many characters of a pass's name go into that of a file.
const LONGEST_NAME: usize = 80;

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.log.input();
    emit::require_folder(&arguments.output)?;
    emit::spare(&input, &arguments.output)?;
    let (log, progress) = arguments.log.open_log()?;
    let mut count = 0;
    for dump in log {
        let dump = dump.with_context(|| input.cannot_read())?;
        let is_idle = dump.changes().is_some_and(|changes| changes.is_empty())
            || dump.uncertainty() == Some(Uncertainty::ToldAfter);
        if arguments.changed && is_idle && !dump.has_failed() {
            continue;
        }
        // With its header, `check` knows that a function may lack the module around it.
        let ir = &dump.source().text()[dump.document().range()];
        let text = format!("// -----// IR Dump {} //----- //\n{ir}", dump.title());
        let path = arguments.output.join(file_name(&dump));
        emit::spare(&input, &path)?;
        emit::write_bytes(text.as_bytes(), Some(&path))?;
        count += 1;
    }
    drop(progress);
    let folder = arguments.output.display();
    output::remark(&format!("Wrote {} to {folder}.", output::counted(count, "file")));
    Ok(Status::Success)
}

/// `0012_after_cse.mlir`. Nothing in a header can lead out of the folder.
fn file_name(dump: &Dump) -> String {
    let moment = if dump.moment() == Moment::Before { "before" } else { "after" };
    let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '-' };
    let pass: String = dump.pass().chars().take(LONGEST_NAME).map(safe).collect();
    format!("{:04}_{moment}_{pass}.mlir", dump.number())
}
