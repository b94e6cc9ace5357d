//! Shortens a statement to what its tree depends on.
//!
//! The statements of a dump differ mostly in names, digits, strings and regions. A *skeleton* has
//! the shortest stand-in for each: `%sum = add %12, 300 : i32` becomes `%a = add %a, 1 : i1`. It has
//! the statement's own tree, and a dump has few distinct ones.

use std::ops::Range;

use super::statement::outermost;
use crate::lexical::{
    ByteSet, DIGITS, ID_BYTES, NAME_BYTES, name_length, starts_bare_id, string_literal_length,
};
use crate::{Span, SpanKind};

/// A longer skeleton is unlikely to come again.
const MAX_LENGTH: usize = 2048;

/// It stands for the `{` of a region, and is in no text.
const REGION: u8 = 0xff;

/// What may start something that has a stand-in.
const NOTABLE: ByteSet<4, 1> = ByteSet::new(*b"%^@\"", [b'0'..=b'9']);

#[derive(Default)]
pub(super) struct Skeleton {
    pub bytes: Vec<u8>,
    /// For each byte, and then for the end, the offset in the file.
    pub offsets: Vec<u32>,
}

impl Skeleton {
    /// Becomes that of `file[range]`, unless there is none. `spans` are those from there on.
    pub fn fill(&mut self, file: &str, range: Range<usize>, spans: &[Span]) -> Option<()> {
        self.bytes.clear();
        self.offsets.clear();
        let mut start = range.start;
        for region in outermost(spans, range.clone()) {
            self.add(&file[..region.start], start)?;
            self.push([REGION, b'}'], region.start);
            start = region.end;
        }
        // Spans that overlap are left to the builder.
        if spans.first().is_some_and(|first| first.range.start < range.start) {
            return None;
        }
        self.add(&file[..range.end], start)?;
        self.offsets.push(range.end as u32);
        Some(())
    }

    /// Its text, and the empty regions in that.
    pub fn text(&self) -> (String, Vec<Span>) {
        let mut bytes = self.bytes.clone();
        let mut regions = Vec::new();
        for at in memchr::memchr_iter(REGION, &self.bytes) {
            bytes[at] = b'{';
            regions.push(Span { kind: SpanKind::Region, range: at..at + 2 });
        }
        (String::from_utf8(bytes).expect("only whole characters are left out"), regions)
    }

    /// Adds `text` from `at` on.
    fn add(&mut self, text: &str, mut at: usize) -> Option<()> {
        let bytes = text.as_bytes();
        loop {
            let end = NOTABLE.find(&bytes[at..]).map_or(bytes.len(), |plain| at + plain);
            if self.bytes.len() + (end - at) > MAX_LENGTH {
                return None;
            }
            self.keep(bytes, at..end);
            if end == bytes.len() {
                return Some(());
            }
            at = end + self.add_notable(text, end)?;
        }
    }

    /// Adds what starts at `at`, and returns its length in `text`.
    #[inline]
    fn add_notable(&mut self, text: &str, at: usize) -> Option<usize> {
        let bytes = text.as_bytes();
        match bytes[at..] {
            [b'"', ..] => {
                self.push(*b"\"\"", at);
                string_literal_length(&bytes[at..])
            }
            [sigil @ (b'%' | b'^'), next, ..] if NAME_BYTES.contains(next) => {
                let length = name_length(&text[at..]);
                let stand_in = match bytes[at + length - 1..] {
                    // In the body of a dialect's type, this may be half of an arrow.
                    [b'-', b'>', ..] => return None,
                    // `%0x` is two tokens, and so is `%1x`.
                    [_, after, ..] if NAME_BYTES.contains(after) => b'1',
                    _ => b'a',
                };
                self.push([sigil, stand_in], at);
                Some(length)
            }
            [b'@', ref name @ ..] if starts_bare_id(name) => {
                self.push(*b"@a", at);
                Some(1 + ID_BYTES.span(name))
            }
            [b'0'..=b'9', ..] => {
                let length = DIGITS.span(&bytes[at..]);
                // As in `0x1F` and `f8E4M3`.
                let is_in_keyword = bytes[at..].starts_with(b"0x")
                    || matches!(self.bytes.last(), Some(b'f' | b'A'..=b'Z'));
                if is_in_keyword {
                    self.keep(bytes, at..at + length);
                } else {
                    self.push([b'1'], at);
                }
                Some(length)
            }
            _ => {
                self.keep(bytes, at..at + 1);
                Some(1)
            }
        }
    }

    #[inline]
    fn keep(&mut self, text: &[u8], range: Range<usize>) {
        self.offsets.extend(range.start as u32..range.end as u32);
        self.bytes.extend_from_slice(&text[range]);
    }

    /// Adds a stand-in for what starts at `at`. No token ends inside it.
    #[inline]
    fn push<const N: usize>(&mut self, stand_in: [u8; N], at: usize) {
        self.bytes.extend(stand_in);
        self.offsets.extend([at as u32; N]);
    }
}
