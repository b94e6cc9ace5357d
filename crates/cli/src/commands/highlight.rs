//! `mlirdb highlight`: writes a file with its tokens coloured.

use std::io::{self, Write};

use clap::builder::styling::{AnsiColor, Style};
use itertools::Itertools;
use mlirdb::{Html, Source, TokenClass};

use crate::input::FileArguments;
use crate::{Status, output, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// How to mark the tokens
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// With escape sequences, also into a pipe
    #[default]
    Terminal,
    /// A <pre> element, after a style sheet for its classes
    Html,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let source = arguments.file.load_quietly()?;
    // Errors in the text do not hinder colouring it. But a file that was refused has no text.
    if source.text().is_empty() && source.has_errors() {
        return Ok(report::to_stderr(&arguments.file.input(), source, source.diagnostics()));
    }
    let mut out = output::stdout();
    match arguments.format {
        Format::Terminal => {
            pieces(source).try_for_each(|(text, class)| write_coloured(&mut out, text, class))?
        }
        Format::Html => {
            // HTML drops a line break that comes straight after `<pre>`.
            let html = source.html(0..source.text().len());
            writeln!(out, "{}\n<pre class=\"mlir\">\n{html}</pre>", Html::STYLE_SHEET)?;
        }
    }
    out.flush()?;
    Ok(Status::Success)
}

/// All the text: each token with its class, and what lies between them.
fn pieces(source: &Source) -> impl Iterator<Item = (&str, Option<TokenClass>)> {
    let text = source.text();
    let starts = source
        .highlights(0..text.len())
        .flat_map(|token| [(token.range.start, Some(token.class)), (token.range.end, None)]);
    let starts = [(0, None)].into_iter().chain(starts).chain([(text.len(), None)]);
    starts.tuple_windows().map(|((start, class), (end, _))| (&text[start..end], class))
}

fn write_coloured(out: &mut impl Write, text: &str, class: Option<TokenClass>) -> io::Result<()> {
    // This runs for every token, so it writes bytes and formats nothing.
    let style = class.map(style).unwrap_or_default();
    style.write_to(out)?;
    for (index, line) in text.split('\n').enumerate() {
        if index > 0 {
            out.write_all(b"\n")?;
        }
        out.write_all(output::printable(line.strip_suffix('\r').unwrap_or(line)).as_bytes())?;
    }
    style.write_reset_to(out)
}

fn style(class: TokenClass) -> Style {
    match class {
        TokenClass::Keyword => AnsiColor::Magenta.on_default(),
        TokenClass::BuiltinFunction => AnsiColor::Blue.on_default().bold(),
        TokenClass::Function => AnsiColor::Blue.on_default(),
        TokenClass::BuiltinType => AnsiColor::Cyan.on_default(),
        TokenClass::Type => AnsiColor::BrightCyan.on_default(),
        TokenClass::Number | TokenClass::BuiltinConstant => AnsiColor::Red.on_default(),
        TokenClass::String => AnsiColor::Green.on_default(),
        TokenClass::Attribute => AnsiColor::Yellow.on_default(),
        TokenClass::Parameter => Style::new().italic(),
        TokenClass::Tag => AnsiColor::BrightMagenta.on_default(),
        TokenClass::Comment => AnsiColor::BrightBlack.on_default(),
        _ => Style::new(),
    }
}
