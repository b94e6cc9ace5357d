//! `mlirdb diff`: compares two files by their structure, or lists what each pass of a log changed.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::{EitherOrBoth, Itertools};
use mlirdb::{Change, Document, Dump, LogError, Source};
use serde_json::json;

use crate::input::{Input, ReadArguments};
use crate::output::{self, Format, printable};
use crate::{Status, logs};

#[derive(clap::Args)]
pub struct Arguments {
    /// The old file; alone, a log of passes or a folder of dumps
    old: PathBuf,
    /// The new file
    new: Option<PathBuf>,
    /// Show the changes as a unified diff of the IR, with stable value names
    #[arg(long, short, conflicts_with = "format")]
    unified: bool,
    /// How to write the changes
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    reading: ReadArguments,
}

const IN_SPITE: &str = "comparing in spite of these errors";

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let Some(new) = &arguments.new else { return list_passes(arguments) };
    let load = |path: &PathBuf| {
        let input = Input::new(path);
        let (source, status) = input.load_reporting(&arguments.reading.options(&input)?)?;
        // What could not be read at all would seem equal to any other such file.
        anyhow::ensure!(
            status == Status::Success || !source.text().is_empty(),
            "cannot compare {}",
            path.display()
        );
        if status != Status::Success {
            output::remark(IN_SPITE);
        }
        anyhow::Ok(source)
    };
    let sources = [load(&arguments.old)?, load(new)?];
    let changes = compare(sources);
    let mut out = output::stdout();
    if !arguments.unified {
        write_changes(&mut out, &changes, arguments.format)?;
    } else if !changes.is_empty() {
        let names = format!("--- {}\n+++ {}\n", arguments.old.display(), new.display());
        write!(out, "{}", logs::printable_lines(&(names + &unified(sources))))?;
    }
    out.flush()?;
    Ok(if changes.is_empty() { Status::Success } else { Status::Failure })
}

fn list_passes(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = Input::new(&arguments.old);
    let log = input.open_log(&arguments.reading.options(&input)?)?;
    let mut has_reported = false;
    let outcome = logs::write_each(&input, log, |dump, progress| {
        // The next dumps mostly have the same errors, which `check` would list.
        if dump.document().has_errors() && !std::mem::replace(&mut has_reported, true) {
            progress.suspend(|| {
                logs::file_of(dump, &input).report_errors(dump.source());
                output::remark(IN_SPITE);
            });
        }
        render_pass(dump, arguments)
    });
    match outcome {
        Err(error) if matches!(error.downcast_ref(), Some(LogError::NoDumps)) => anyhow::bail!(
            "{} is not a log of passes; name a second file to compare it with",
            input.name()
        ),
        outcome => outcome.map(|()| Status::Success),
    }
}

fn render_pass(dump: &Dump, arguments: &Arguments) -> String {
    if arguments.format == Format::Json {
        return format!("{}\n", logs::row(dump, json!({"changes": logs::changes_to_json(dump)})));
    }
    let place = dump.file().map_or_else(|| dump.line().to_string(), |it| it.display().to_string());
    let row = format!("{place}: {}{}: {}", dump.title(), logs::on_target(dump), dump.summary());
    let hunks = if arguments.unified { dump.unified_diff() } else { String::new() };
    format!("{}\n{}", printable(&row), logs::printable_lines(&hunks))
}

fn compare<'a>([old, new]: [&'a Source; 2]) -> Vec<Change<'a>> {
    let changes = old.documents().iter().zip_longest(new.documents()).flat_map(|pair| match pair {
        EitherOrBoth::Both(old, new) => old.root().diff(new.root()),
        EitherOrBoth::Left(old) => old.operations().map(Change::Removed).collect(),
        EitherOrBoth::Right(new) => new.operations().map(Change::Added).collect(),
    });
    changes.collect()
}

fn unified([old, new]: [&Source; 2]) -> String {
    let empty = Document::parse("");
    let pairs = old.documents().iter().zip_longest(new.documents()).map(|it| it.or(&empty, &empty));
    pairs.map(|(old, new)| old.root().unified_diff(new.root())).collect()
}

fn write_changes(out: &mut impl Write, changes: &[Change<'_>], format: Format) -> io::Result<()> {
    for change in changes {
        let sign = match change {
            Change::Removed(_) => '-',
            Change::Added(_) => '+',
            _ => '~',
        };
        match format {
            Format::Text => writeln!(out, "{}", logs::operation_to_text(sign, change.operation()))?,
            Format::Json => writeln!(out, "{}", logs::change_to_json(change))?,
        }
    }
    Ok(())
}
