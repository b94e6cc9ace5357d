//! Prepares one statement for the grammar, so that parsing it takes time in proportion to its own text.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr_iter;

use crate::{Span, starts_operation, string_end};

/// The grammar may read a text once for each bracket that is open around it, so deeper statements stay plain tokens.
const MAX_OPEN_BRACKETS: usize = 256;

const EMPTY_REGION: &str = "{}";

/// The text of a statement, with `{}` for each of its regions.
pub(super) struct Statement<'a> {
    pub text: Cow<'a, str>,
    start: usize,
    /// Where each region ends, in `text` and in the file.
    region_ends: Vec<(usize, usize)>,
}

impl<'a> Statement<'a> {
    /// `spans` are those from the start of `range` on.
    pub fn new(file: &'a str, range: Range<usize>, mut spans: &[Span]) -> Self {
        let (mut text, mut region_ends, mut copied) = (Cow::Borrowed(""), Vec::new(), range.start);
        while let [region, rest @ ..] = spans
            && (copied..range.end).contains(&region.range.start)
        {
            text += &file[copied..region.range.start];
            text += EMPTY_REGION;
            copied = region.range.end.min(range.end);
            region_ends.push((text.len(), copied));
            spans = &rest[rest.partition_point(|inner| inner.range.start < copied)..];
        }
        text += &file[copied..range.end];
        Self { text, start: range.start, region_ends }
    }

    /// The offset in the file of one in `text`.
    pub fn locate(&self, offset: usize) -> usize {
        let before = &self.region_ends[..self.region_ends.partition_point(|&(end, _)| end <= offset)];
        let (own, in_file) = before.last().copied().unwrap_or((0, self.start));
        in_file + offset - own
    }

    pub fn is_region(&self, range: &Range<usize>) -> bool {
        range.len() == EMPTY_REGION.len() && self.region_ends.binary_search_by_key(&range.end, |&(end, _)| end).is_ok()
    }

    /// Errs towards yes: what follows `//` may be a comment or not, so there brackets open but do not close.
    pub fn nests_too_deep(&self) -> bool {
        let bytes = self.text.as_bytes();
        let (mut at, mut open, mut after_slashes) = (0, [0_usize; 4], false);
        while let Some(&byte) = bytes.get(at) {
            match bytes[at..] {
                [b'"', ..] => at = string_end(bytes, at) - 1,
                [b'-', b'>', ..] => at += 1,
                [b'/', b'/', ..] => after_slashes = true,
                [b'\n', ..] => after_slashes = false,
                _ => {}
            }
            let among = |brackets: &[u8; 4]| brackets.iter().position(|&bracket| bracket == byte);
            if let Some(kind) = among(b"<([{") {
                open[kind] += 1;
                if open.iter().sum::<usize>() > MAX_OPEN_BRACKETS {
                    return true;
                }
            } else if let Some(kind) = among(b">)]}").filter(|_| !after_slashes) {
                open[kind] = open[kind].saturating_sub(1);
            }
            at += 1;
        }
        false
    }
}

/// The length of `text` before the next line that starts an alias definition, a block or a resource section.
pub(super) fn length_before_next(text: &str) -> usize {
    let starts_statement = |&newline: &usize| {
        let line = text[newline + 1..].trim_start_matches([' ', '\t']);
        line.starts_with("{-#") || line.starts_with(['#', '!', '^']) && starts_operation(line.as_bytes())
    };
    memchr_iter(b'\n', text.as_bytes()).find(starts_statement).unwrap_or(text.len())
}
