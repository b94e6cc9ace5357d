//! The text of a file: decoding it, and finding lines and columns in it.

use std::fmt;

use encoding_rs::DecoderResult;
use mlirdb_ir::{Code, Diagnostic};
use mlirdb_lines::line_start;
use mlirdb_syntax::lexical::comment_start;
use mlirdb_syntax::{FileText, SharedText, range};

const REPLACEMENT_LENGTH: usize = char::REPLACEMENT_CHARACTER.len_utf8();

/// A place in a file, counted as `mlir-opt` counts it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::exhaustive_structs, reason = "a line and a column are all that it is")]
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

pub(crate) fn position(text: &FileText, offset: usize) -> Position {
    let offset = text.floor_char_boundary(offset);
    let (line, start) = text.line_of(offset);
    Position { line: text.lines_before + line + 1, column: offset - start + 1 }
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

/// The text that `bytes` encode, and the offset in it of each line's first U+FFFD that stands for
/// bytes which are no text.
pub(crate) fn decode(bytes: Vec<u8>) -> (SharedText, Vec<usize>) {
    // Valid UTF-8 is kept, not copied. The byte-order marks of UTF-16 are not valid in it.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (unmarked(text), Vec::new()),
        Err(error) => error.into_bytes(),
    };
    let (text, _, is_lossy) = encoding_rs::UTF_8.decode(&bytes);
    let replaced = if is_lossy { replacements(&bytes) } else { Vec::new() };
    (text.into_owned().into(), replaced)
}

/// The text may also have a U+FFFD of its own, so only the decoder can tell where it has put one.
fn replacements(mut bytes: &[u8]) -> Vec<usize> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    let mut piece = String::with_capacity(4096);
    let mut offsets = Vec::new();
    let mut offset = 0;
    let mut is_line_reported = false;
    loop {
        piece.clear();
        let (outcome, read) = decoder.decode_to_string_without_replacement(bytes, &mut piece, true);
        bytes = &bytes[read..];
        offset += piece.len();
        if piece.contains('\n') {
            is_line_reported = false;
        }
        match outcome {
            DecoderResult::InputEmpty => return offsets,
            DecoderResult::OutputFull => {}
            DecoderResult::Malformed(..) => {
                if !is_line_reported {
                    offsets.push(offset);
                    is_line_reported = true;
                }
                offset += REPLACEMENT_LENGTH;
            }
        }
    }
}

/// The text after the byte-order mark, if there is one.
pub(crate) fn unmarked(text: String) -> SharedText {
    let start = text.len() - text.strip_prefix('\u{feff}').unwrap_or(&text).len();
    let text = SharedText::from(text);
    text.slice(start..text.len())
}

/// An error for each of the offsets from [`decode`] that is not in a comment.
pub(crate) fn encoding_errors(text: &str, replaced: &[usize]) -> Vec<Diagnostic> {
    let message = "these bytes are not valid text; save the file as UTF-8, \
                   or escape them in a string, as in `\\E9`";
    let mut errors = Vec::new();
    for &offset in replaced {
        let before = &text[line_start(text.as_bytes(), offset)..offset];
        if comment_start(before).is_none() {
            let at = range(offset, offset + REPLACEMENT_LENGTH);
            errors.push(Diagnostic::new(Code::InvalidEncoding, at, message));
        }
    }
    errors
}

/// The error for a file whose lines end with carriage returns, if a comment would therefore hide
/// the rest of it.
pub(crate) fn line_end_error(text: &FileText) -> Option<Diagnostic> {
    let first_line = text.part(text.lines_around(0..0));
    let first_line = first_line.trim_ascii_end();
    let end = first_line.rfind('\r')?;
    let message =
        "the lines of this file end with a carriage return alone; save it with LF or CRLF";
    let hides_lines = comment_start(&first_line[..end]).is_some();
    hides_lines.then(|| Diagnostic::new(Code::InvalidEncoding, range(0, 0), message))
}
