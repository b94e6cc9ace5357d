//! Opens pass logs, which are read as streams, and writes what is said about their dumps.

use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;

use anyhow::Context;
use mlirdb::{Change, Dump, Log, Operation, Options, Position, Source, Uncertainty};
use serde_json::{Value, json};

use crate::Status;
use crate::input::{FileArguments, Input, ReleaseArguments};
use crate::output::printable;
use crate::progress::Progress;

/// A file is taken for a log if it has a header within so many bytes.
const START_LENGTH: u64 = 256 * 1024;
/// A log of more bytes is checked as a stream. The dumps of a shorter one are checked side by side.
const LONG_LOG: u64 = 16_000_000;

// The log that a command answers a question about.
#[derive(clap::Args)]
pub struct LogArguments {
    /// A log of passes, a folder of --mlir-print-ir-tree-dir, or - for standard input
    log: PathBuf,
    #[command(flatten)]
    release: ReleaseArguments,
}

impl Input {
    /// The bar follows the reading, until it is dropped. A dump that is left out gets a warning.
    pub fn open_log(&self, options: &Options) -> anyhow::Result<(Log, Progress)> {
        let progress = Progress::of_bytes("reading");
        let (input, warn) = (self.clone(), progress.warner());
        let log = self.open_log_quietly(options)?.on_progress(progress.byte_counter());
        let log = log.on_hidden_header(move |file, line| {
            let file = file.map_or_else(|| input.clone(), Input::new);
            let place = format!("{}:{line}", file.name());
            warn(&format!("{place}: a header does not start its line, so its dump is left out"));
        });
        Ok((log, progress))
    }

    pub fn open_log_quietly(&self, options: &Options) -> anyhow::Result<Log> {
        match self {
            Self::Stdin => Ok(Log::from_reader(io::stdin(), options)),
            Self::File(path) => Log::from_path(path, options).with_context(|| self.cannot_read()),
        }
    }

    /// Whether it is a log that may be too long to be read at once.
    pub fn is_long_log(&self) -> bool {
        let is_long = match self {
            Self::Stdin => true,
            Self::File(path) => path.metadata().is_ok_and(|file| file.len() > LONG_LOG),
        };
        is_long && self.is_log()
    }

    /// Whether it starts as a log does. Nothing of it is used up.
    pub fn is_log(&self) -> bool {
        match self {
            Self::Stdin => io::stdin().lock().fill_buf().is_ok_and(Log::is_start),
            Self::File(path) => {
                let mut start = Vec::new();
                let mut read = || File::open(path)?.take(START_LENGTH).read_to_end(&mut start);
                path.is_file() && read().is_ok() && Log::is_start(&start)
            }
        }
    }
}

impl LogArguments {
    pub fn input(&self) -> Input {
        Input::new(&self.log)
    }

    pub fn open_log(&self) -> anyhow::Result<(Log, Progress)> {
        self.input().open_log(&self.release.options(&self.input())?)
    }
}

impl FileArguments {
    /// Like [`Self::load`], but reads only the dump with this number, if one is given.
    pub fn load_dump(&self, number: Option<usize>) -> anyhow::Result<(&'static Source, Status)> {
        let Some(number) = number else { return self.load() };
        let (log, _progress) = self.input().open_log(&self.options()?)?;
        self.keep(log.source_of(number), &format!("dump {number}"))
    }

    /// Like [`Self::load`], but of a log it reads only the dump that holds this line.
    pub fn load_around(&self, line: usize) -> anyhow::Result<(&'static Source, Status)> {
        if !self.splits() || !self.input().is_log() {
            return self.load();
        }
        let (log, _progress) = self.input().open_log(&self.options()?)?;
        self.keep(log.source_around(line), &format!("the dump around line {line}"))
    }

    fn keep(
        &self,
        source: Result<Source, mlirdb::LogError>,
        which: &str,
    ) -> anyhow::Result<(&'static Source, Status)> {
        let input = self.input();
        let source = source.with_context(|| format!("cannot read {which} of {}", input.name()))?;
        let source = Box::leak(Box::new(source));
        Ok((source, input.report_errors(source)))
    }
}

/// The file that the lines of a dump count in.
pub fn file_of(dump: &Dump, log: &Input) -> Input {
    dump.file().map_or_else(|| log.clone(), Input::new)
}

/// `12  cse on @main`: what every row about a dump starts with.
pub fn label(dump: &Dump) -> String {
    let failed = if dump.has_failed() { " (failed)" } else { "" };
    let label = format!("{:>4}  {}{}{failed}", dump.number(), dump.pass(), on_target(dump));
    printable(&label).into_owned()
}

pub fn on_target(dump: &Dump) -> String {
    if dump.target().is_empty() { String::new() } else { format!(" on {}", dump.target()) }
}

/// The fields that every JSON row about a dump has, and then `more`.
pub fn row(dump: &Dump, more: Value) -> Value {
    let mut row = json!({
        "pass": dump.title(),
        "line": dump.line(),
        "symbol": dump.symbol(),
        "dump": dump.number(),
        "file": dump.file().map(|path| path.to_string_lossy()),
        "argument": dump.pass(),
        "target": dump.target(),
        "failed": dump.has_failed(),
        "uncertainty": dump.uncertainty().map(Uncertainty::name),
    });
    if let (Value::Object(row), Value::Object(more)) = (&mut row, more) {
        row.extend(more);
    }
    row
}

/// The changes of a dump's pass, or `null`.
pub fn changes_to_json(dump: &Dump) -> Value {
    dump.changes().map(|all| all.iter().map(change_to_json).collect::<Value>()).into()
}

pub fn change_to_json(change: &Change<'_>) -> Value {
    let kind = match change {
        Change::Removed(_) => "removed",
        Change::Added(_) => "added",
        _ => "rewired",
    };
    operation_to_json(kind, change.operation())
}

pub fn operation_to_json(change: &str, op: Operation<'_>) -> Value {
    let symbol = op.enclosing_symbol().and_then(Operation::symbol_name);
    let Position { line, column } = op.position();
    json!({"change": change, "name": op.name(), "line": line, "column": column, "symbol": symbol})
}

/// A sign, the line of an operation, and the start of its text.
pub fn operation_to_text(sign: char, op: Operation<'_>) -> String {
    let excerpt = if op.is_implicit() {
        format!("{} (implicit)", op.name())
    } else {
        let text = op.document().source_text()[op.range()].chars();
        text.take(160).take_while(|c| !matches!(c, '\r' | '\n')).collect()
    };
    format!("{sign} {:>6}  {}", op.position().line, printable(&excerpt))
}

/// Several lines, each made safe for a terminal, and each with its line break.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

/// Writes what `render` makes of each dump, in order and as soon as it is known.
pub fn write_each(
    input: &Input,
    (log, progress): (Log, Progress),
    mut render: impl FnMut(&Dump, &Progress) -> String,
) -> anyhow::Result<()> {
    let mut out = crate::output::stdout();
    for text in log.map_in_order(|dump| render(&dump, &progress)) {
        let text = text.with_context(|| input.cannot_read())?;
        progress.write(&mut out, &text)?;
    }
    Ok(out.flush()?)
}
