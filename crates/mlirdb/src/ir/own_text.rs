//! The text of an operation without its regions.

use std::ops::Range;

use itertools::Itertools;

use crate::ide::tokens::{Token, Tokens};
use crate::{Operation, Region};

impl<'a> Operation<'a> {
    /// The stretches of its text before, between and after its regions. An implicit one has none.
    pub(crate) fn own_ranges(self) -> Vec<Range<usize>> {
        if self.is_implicit() {
            return Vec::new();
        }
        let mut ranges = Vec::new();
        let mut start = self.range().start;
        for braces in self.regions().filter_map(Region::range).sorted_by_key(|it| it.start) {
            ranges.push(start..braces.start);
            start = braces.end;
        }
        ranges.push(start..self.range().end);
        ranges
    }

    /// The tokens of those stretches.
    pub(crate) fn own_tokens(self) -> impl Iterator<Item = Token<'a>> {
        let text = self.document.source_text();
        self.own_ranges().into_iter().flat_map(move |range| Tokens::new(text, range))
    }

    /// Those without its name and the names of its results.
    pub(crate) fn tokens_after_name(self) -> impl Iterator<Item = Token<'a>> {
        let start = self.name_range().end;
        self.own_tokens().skip_while(move |token| token.start < start)
    }
}
