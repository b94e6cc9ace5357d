//! Highlighted text as HTML.

use std::fmt::{self, Write};
use std::ops::Range;

use crate::{Document, Highlight, Source};

/// A piece of text with its tokens marked. It shows as HTML that belongs inside a
/// `<pre class="mlir">`: each token is a `<span>` whose class is the
/// [name of its class](crate::TokenClass::name), with `-` for `.`.
///
/// ```
/// let document = mlirdb::Document::parse("%one = arith.constant 1 : i32");
/// assert_eq!(document.html(25..29).to_string(), r#" <span class="type-builtin">i32</span>"#);
/// ```
#[derive(Debug, Clone)]
pub struct Html {
    source: Source,
    range: Range<usize>,
}

impl Html {
    /// A `<style>` element that colours the tokens.
    pub const STYLE_SHEET: &str = "<style>
.mlir .keyword { color: #a626a4 }
.mlir .function { color: #2f62d0 }
.mlir .function-builtin { color: #2f62d0; font-weight: bold }
.mlir .type, .mlir .type-builtin { color: #0b7d8a }
.mlir .number, .mlir .constant-builtin { color: #b5500b }
.mlir .string { color: #2e7d32 }
.mlir .attribute { color: #8a6a00 }
.mlir .variable-parameter { font-style: italic }
.mlir .tag { color: #c62828 }
.mlir .comment, .mlir .operator { color: #6a737d }
.mlir .punctuation-bracket, .mlir .punctuation-delimiter { color: #6a737d }
</style>";
}

impl Source {
    /// Its text in `range`, highlighted. An end inside a character moves to the start of that.
    pub fn html(&self, range: Range<usize>) -> Html {
        let end = self.text.floor_char_boundary(range.end);
        let start = self.text.floor_char_boundary(range.start).min(end);
        Html { source: self.clone(), range: start..end }
    }
}

impl Document {
    /// The same as [`Source::html`], for a range in this document.
    pub fn html(&self, range: Range<usize>) -> Html {
        let (text, documents) = (self.text.clone(), [self.clone()].into());
        Source { text, documents, encoding: None, is_bytecode: self.stored.is_some() }.html(range)
    }
}

impl fmt::Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.source.text();
        let mut written = self.range.start;
        for Highlight { range, class } in self.source.highlights(self.range.clone()) {
            // The first and the last token may reach outside the piece.
            let token = range.start.max(written)..range.end.min(self.range.end);
            write_escaped(f, &text[written..token.start])?;
            f.write_str("<span class=\"")?;
            for (index, word) in class.name().split('.').enumerate() {
                if index > 0 {
                    f.write_char('-')?;
                }
                f.write_str(word)?;
            }
            f.write_str("\">")?;
            write_escaped(f, &text[token.clone()])?;
            f.write_str("</span>")?;
            written = token.end;
        }
        write_escaped(f, &text[written..self.range.end])
    }
}

fn write_escaped(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    let mut written = 0;
    for at in memchr::memchr3_iter(b'&', b'<', b'>', text.as_bytes()) {
        f.write_str(&text[written..at])?;
        f.write_str(match text.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            _ => "&gt;",
        })?;
        written = at + 1;
    }
    f.write_str(&text[written..])
}
