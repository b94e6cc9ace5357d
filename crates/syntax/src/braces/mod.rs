//! Pairs the braces that span lines.
//!
//! While one is missing or surplus, plain counting would pair every later brace wrongly and so
//! change the meaning of the whole rest of the file. Then `unpaired` finds the braces at fault by
//! their indentation, and `repair` says where their partners should have been. Braces that balance
//! are never repaired, so the indentation of valid text means nothing.

mod line;
mod repair;
mod unpaired;

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use self::repair::opens_statements;
use self::repair::{Repairs, may_hide_braces};
use crate::scan::{Mark, MarkKind};

pub(crate) struct Braces<'a> {
    /// Those of the document, with one more for each missing brace, and none for a stray one.
    pub marks: Cow<'a, [Mark]>,
    /// The document's own braces pair by counting, and none is left over.
    pub is_balanced: bool,
    /// For each mark that opens, the index of the one that closes it.
    ends: Vec<u32>,
    repairs: Repairs,
}

impl<'a> Braces<'a> {
    pub fn new(text: &str, document: Range<usize>, marks: &'a [Mark]) -> Self {
        let (ends, is_balanced) = count(marks);
        if is_balanced || may_hide_braces(&text[document.clone()]) {
            return Self { marks: marks.into(), is_balanced, ends, repairs: Repairs::default() };
        }
        let text = &text[..document.end];
        let repairs = Repairs::new(text, document.start, marks, &unpaired::find(text, marks));
        let marks = repairs.apply(marks);
        let (ends, _) = count(&marks);
        Self { marks: marks.into(), is_balanced, ends, repairs }
    }

    /// The index of the mark that closes the one at `open`, or else the number of marks.
    pub fn end(&self, open: usize) -> usize {
        self.ends[open] as usize
    }

    /// Whether the brace of this mark is in the text.
    pub fn is_written(&self, index: usize) -> bool {
        let is_missing = |mark| self.repairs.missing.binary_search_by_key(&order(mark), order);
        self.marks.get(index).is_some_and(|mark| is_missing(mark).is_err())
    }

    /// Whether a brace is missing from the pair that this mark opens, or from one inside it.
    pub fn holds_missing(&self, open: usize) -> bool {
        let Some(closer) = self.marks.get(self.end(open)) else { return false };
        let missing = &self.repairs.missing;
        let first = missing.partition_point(|mark| order(mark) < order(&self.marks[open]));
        missing.get(first).is_some_and(|mark| order(mark) <= order(closer))
    }

    /// The sorted offsets of the written braces that open or close nothing as the text stands.
    pub fn strays(&self) -> Vec<usize> {
        let mut strays = self.repairs.strays.clone();
        if self.repairs.missing.is_empty() {
            return strays;
        }
        // A `{` is supplied for one `}`, but counting may give it another. Counting decides, since
        // it also says where the holes end.
        for (index, mark) in self.marks.iter().enumerate() {
            let is_supplied = matches!(mark.kind, MarkKind::Open { .. }) && !self.is_written(index);
            if is_supplied && self.is_written(self.end(index)) {
                strays.push(self.marks[self.end(index)].offset as usize);
            }
        }
        strays.sort_unstable();
        strays
    }
}

/// Where a mark goes among others. A region may lack its `}` just where the next lacks its `{`.
fn order(mark: &Mark) -> (u32, bool) {
    (mark.offset, mark.kind != MarkKind::Close)
}

/// The index of the mark that closes each one that opens, and whether none is left over.
fn count(marks: &[Mark]) -> (Vec<u32>, bool) {
    let mut ends = vec![marks.len() as u32; marks.len()];
    let mut open = Vec::new();
    let mut has_surplus = false;
    for (index, mark) in marks.iter().enumerate() {
        match mark.kind {
            MarkKind::Open { .. } => open.push(index),
            MarkKind::Close => match open.pop() {
                Some(opener) => ends[opener] = index as u32,
                None => has_surplus = true,
            },
            MarkKind::Start(_) | MarkKind::Word | MarkKind::Alias => {}
        }
    }
    (ends, open.is_empty() && !has_surplus)
}
