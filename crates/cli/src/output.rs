//! Writing to the standard streams.

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};

use annotate_snippets::{Group, Level, Renderer};
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};

/// The formats of a command that gives an answer.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// One JSON object a line
    Json,
}

/// Standard output, buffered. Flush it, so that a failed write is noticed.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(64 * 1024, stdout_by_line())
}

/// Standard output, for an answer whose lines should be seen as they come.
pub fn stdout_by_line() -> impl Write {
    Stdout(io::stdout().lock())
}

/// Writes a whole answer to standard output.
pub fn print(answer: &[u8]) -> io::Result<()> {
    let mut out = stdout();
    out.write_all(answer)?;
    out.flush()
}

/// Its errors say what could not be written.
struct Stdout(io::StdoutLock<'static>);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(cannot_write)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(cannot_write)
    }
}

fn cannot_write(cause: io::Error) -> io::Error {
    io::Error::new(cause.kind(), format!("cannot write to standard output: {cause}"))
}

/// Says on standard error why something could not be done.
pub fn complain(error: &anyhow::Error) {
    announce(Level::ERROR, &format!("{error:#}"));
}

/// Says on standard error that something deserves a look.
pub fn warn(message: &str) {
    announce(Level::WARNING, message);
}

fn announce(level: Level<'_>, message: &str) {
    let title = level.primary_title(printable(message));
    remark(&renderer(&io::stderr()).render(&[Group::with_title(title)]));
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// `no errors`, `1 error` or `2 errors`.
pub fn counted(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
}

/// A renderer that uses colour if `stream` and the environment allow it.
pub fn renderer(stream: &impl RawStream) -> Renderer {
    if AutoStream::choice(stream) == ColorChoice::Never {
        Renderer::plain()
    } else {
        Renderer::styled()
    }
}

/// `text` with escapes in place of the characters that a terminal would act on. Tabs stay.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_active = |c: char| {
        c.is_control() && c != '\t'
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_active) {
        return text.into();
    }
    text.chars()
        .map(|c| if is_active(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}
