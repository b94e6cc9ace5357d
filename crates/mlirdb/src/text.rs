//! The text of a file: decoding it, and finding lines and columns in it.

use std::borrow::Cow;
use std::fmt;
use std::sync::OnceLock;

use line_index::LineIndex;
use mlirdb_ir::{Code, Diagnostic};
use mlirdb_syntax::{SharedText, TextSize, range};

/// A place in a file, counted as `mlir-opt` counts it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The byte within the line, from 1.
    pub column: usize,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// A file's text, whose lines are indexed when a position is first asked for.
#[derive(Debug)]
pub(crate) struct Text {
    pub content: SharedText,
    lines: OnceLock<LineIndex>,
}

impl Text {
    pub fn new(content: SharedText) -> Self {
        Self { content, lines: OnceLock::new() }
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = TextSize::new(self.content.floor_char_boundary(offset) as u32);
        let place = self.lines.get_or_init(|| LineIndex::new(&self.content)).line_col(offset);
        Position { line: place.line as usize + 1, column: place.col as usize + 1 }
    }
}

/// How a text is stored. All but the first start with a byte-order mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    pub fn of(bytes: &[u8]) -> Self {
        match encoding_rs::Encoding::for_bom(bytes) {
            None => Self::Utf8,
            Some((found, _)) if found == encoding_rs::UTF_16LE => Self::Utf16Le,
            Some((found, _)) if found == encoding_rs::UTF_16BE => Self::Utf16Be,
            Some(_) => Self::MarkedUtf8,
        }
    }

    pub fn mark(self) -> &'static str {
        if self == Self::Utf8 { "" } else { "\u{feff}" }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let units = self.mark().encode_utf16().chain(text.encode_utf16());
        match self {
            Self::Utf8 | Self::MarkedUtf8 => [self.mark(), text].concat().into_bytes(),
            Self::Utf16Le => units.flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units.flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// The text that `bytes` encode, and whether some of them had to be replaced with U+FFFD.
pub(crate) fn decode(bytes: Vec<u8>) -> (SharedText, bool) {
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    match text {
        Cow::Owned(text) => (text.into(), is_lossy),
        // The buffer already holds the text, so it is kept instead of copied.
        Cow::Borrowed(_) => (unmarked(String::from_utf8(bytes).expect("the decoder borrows only valid UTF-8")), false),
    }
}

/// The text after the byte-order mark, if there is one.
pub(crate) fn unmarked(text: String) -> SharedText {
    let start = text.len() - text.strip_prefix('\u{feff}').unwrap_or(&text).len();
    let text = SharedText::from(text);
    text.slice(start..text.len())
}

/// An error for each line in which decoding replaced something that is not in a comment.
pub(crate) fn encoding_errors(text: &str) -> Vec<Diagnostic> {
    const REPLACEMENT: char = char::REPLACEMENT_CHARACTER;
    let mut line_start = 0;
    let check = |line: &str| {
        let start = line_start;
        line_start += line.len();
        let column = line.find(REPLACEMENT).filter(|&column| !starts_comment(&line[..column]))?;
        let place = range(start + column, start + column + REPLACEMENT.len_utf8());
        let message =
            "these bytes are not valid text; save the file as UTF-8, or escape them in a string, as in `\\E9`";
        Some(Diagnostic::new(Code::InvalidEncoding, place, message))
    };
    text.split_inclusive('\n').filter_map(check).collect()
}

/// Whether a comment starts in this beginning of a line. Strings end with their line, so earlier ones do not matter.
fn starts_comment(line: &str) -> bool {
    let (mut bytes, mut in_string) = (line.bytes().peekable(), false);
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'/' if !in_string && bytes.peek() == Some(&b'/') => return true,
            _ => {}
        }
    }
    false
}
