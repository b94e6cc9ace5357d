//! `mlirdb log list`: lists the passes of a log, with what each changed.

use mlirdb::{Dump, Uncertainty};
use serde_json::json;

use crate::logs::LogArguments;
use crate::output::{Format, printable};
use crate::{Status, logs};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    log: LogArguments,
    /// Leave out the passes after which nothing differs
    #[arg(long)]
    changed: bool,
    /// Only the passes of this name, or the dump with this number
    #[arg(long, value_name = "PASS")]
    pass: Option<String>,
    /// Show each pass's changes as a unified diff
    #[arg(long, short, conflicts_with = "format")]
    unified: bool,
    /// Show the diagnostics and other text between the dumps
    #[arg(long, conflicts_with = "format")]
    messages: bool,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let mut has_pass = false;
    logs::write_each(&arguments.log.input(), arguments.log.open_log()?, |dump, _| {
        if arguments.pass.as_ref().is_some_and(|pass| !super::is_named(dump, pass)) {
            return String::new();
        }
        has_pass = true;
        arguments.render(dump)
    })?;
    if let Some(pass) = &arguments.pass {
        let log = arguments.log.input();
        anyhow::ensure!(
            has_pass,
            "{} has no pass `{pass}`; leave out --pass to list them",
            log.name()
        );
    }
    Ok(Status::Success)
}

impl Arguments {
    fn render(&self, dump: &Dump) -> String {
        let is_listed = !self.changed || dump.differences().next().is_some();
        let messages = [dump.messages_before(), dump.messages_after()];
        if self.format == Format::Json {
            let more = json!({
                "changes": logs::changes_to_json(dump),
                "messages_before": messages[0],
                "messages_after": messages[1],
            });
            return if is_listed { format!("{}\n", logs::row(dump, more)) } else { String::new() };
        }

        let mut text = String::new();
        // A pass with a dump on each side is listed once, unless its first dump is asked for.
        let is_told_after = dump.uncertainty() == Some(Uncertainty::ToldAfter);
        if is_listed && (!is_told_after || self.pass == Some(dump.number().to_string())) {
            text = format!("{}: {}\n", logs::label(dump), printable(&dump.summary()));
            if self.unified {
                text += &logs::printable_lines(&dump.unified_diff());
            }
        }
        if self.messages {
            let quoted = |text: &str| -> String {
                // A log that was taken on a terminal has colours.
                let text = anstream::adapter::strip_str(text).to_string();
                text.lines().map(|line| format!("      | {}\n", printable(line))).collect()
            };
            text = quoted(messages[0]) + &text + &quoted(messages[1]);
        }
        text
    }
}
