//! Prepares one statement for the grammar, so that parsing it takes time in proportion to its own
//! text.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr_iter;

use crate::Span;
use crate::lexical::{may_nest_deeper_than, starts_declaration};

/// The grammar may read a text once for each bracket that is open around it, so deeper statements
/// stay plain tokens.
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
    pub fn new(file: &'a str, range: Range<usize>, spans: &[Span]) -> Self {
        let mut text = Cow::Borrowed("");
        let mut region_ends = Vec::new();
        let mut copied = range.start;
        for region in outermost(spans, range.clone()) {
            text += &file[copied..region.start];
            text += EMPTY_REGION;
            copied = region.end;
            region_ends.push((text.len(), copied));
        }
        text += &file[copied..range.end];
        Self { text, start: range.start, region_ends }
    }

    /// The offset in the file of one in `text`.
    pub fn locate(&self, offset: usize) -> usize {
        let before =
            &self.region_ends[..self.region_ends.partition_point(|&(end, _)| end <= offset)];
        let (own, in_file) = before.last().copied().unwrap_or((0, self.start));
        in_file + offset - own
    }

    pub fn is_region(&self, range: &Range<usize>) -> bool {
        range.len() == EMPTY_REGION.len()
            && self.region_ends.binary_search_by_key(&range.end, |&(end, _)| end).is_ok()
    }

    pub fn nests_too_deep(&self) -> bool {
        may_nest_deeper_than(self.text.as_bytes(), MAX_OPEN_BRACKETS)
    }
}

/// The ranges of the first `spans` that are in `range`, without those inside them.
pub(super) fn outermost(
    mut spans: &[Span],
    mut range: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let (span, rest) = spans.split_first()?;
        if !range.contains(&span.range.start) {
            return None;
        }
        range.start = span.range.end.min(range.end);
        spans = &rest[rest.partition_point(|inner| inner.range.start < range.start)..];
        Some(span.range.start..range.start)
    })
}

/// The length of `text` before the next line that starts an alias definition, a block or a resource
/// section. Comment lines at the end are left out, so that their brackets do not count.
pub(super) fn length_before_next(text: &str) -> usize {
    let precedes_declaration = |&newline: &usize| {
        starts_declaration(text[newline + 1..].trim_start_matches([' ', '\t']).as_bytes())
    };
    let end = memchr_iter(b'\n', text.as_bytes()).find(precedes_declaration);
    let mut own = &text[..end.unwrap_or(text.len())];
    while let Some((before, last_line)) = own.trim_ascii_end().rsplit_once('\n')
        && last_line.trim_ascii_start().starts_with("//")
    {
        own = before;
    }
    own.len()
}
