//! `mlirdb log show`: prints the whole program after a pass.

use anyhow::Context;

use crate::input::Input;
use crate::logs::LogArguments;
use crate::{Status, output};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    log: LogArguments,
    /// The number of a dump, or the name of a pass, whose first run is then taken
    #[arg(long, value_name = "PASS")]
    after: String,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (log, progress) = arguments.log.open_log()?;
    let program = log.program_after(|dump| super::is_named(dump, &arguments.after));
    drop(progress);
    let program = program.with_context(|| {
        format!("cannot show {} after `{}`", arguments.log.input().name(), arguments.after)
    })?;

    output::print(program.source.text().as_bytes())?;
    let status = Input::File("<output>".into()).report_errors(&program.source);
    if !program.target.is_empty() && arguments.after.parse() != Ok(program.number) {
        let (pass, number, target) = (&arguments.after, program.number, &program.target);
        output::warn(&format!(
            "this is dump {number}, when `{pass}` has run only on {target}; \
             `log list --pass {pass}` gives the numbers of any later runs"
        ));
    }
    if !program.is_complete {
        output::warn(&format!(
            "the log does not show all of the program after dump {}; \
             `--mlir-print-ir-after-all --mlir-print-ir-module-scope` would",
            program.number
        ));
    }
    Ok(status)
}
