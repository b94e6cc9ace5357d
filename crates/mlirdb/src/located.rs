//! Writes out the locations that parts of operations take from their place in the text.
//!
//! An attribute holds such a location, but the IR holds no offsets. So a document that has such
//! parts is printed from a copy of its text with a `loc(…)` after each.

use itertools::Itertools;
use mlirdb_ir::Attribute;

use crate::{Document, Position};

pub(crate) struct Located {
    /// What the copy is read as.
    pub document: Document,
    /// Where each stretch of the original starts, in the copy and in the original.
    stretches: Vec<(usize, usize)>,
}

impl Located {
    /// `None` if no part lacks its location.
    pub fn new(original: &Document, file: Option<&str>) -> Option<Self> {
        let parts = original.module().unlocated_parts().sorted_by_key(|part| part.end());
        if parts.len() == 0 {
            return None;
        }
        let source = original.source_text();
        let mut copied = original.range().start;
        // Without a file, the document is a text of its own, and has the name that MLIR gives to
        // one from nowhere.
        let lines_left_out = if file.is_some() { 0 } else { original.position(copied).line - 1 };
        let name = Attribute::string(file.unwrap_or("-"));

        let mut text = String::new();
        let mut stretches = vec![(0, copied)];
        for part in parts {
            let Position { line, column } = original.position(part.start().into());
            text += &source[copied..part.end().into()];
            text += &format!(" loc({name:#}:{}:{column})", line - lines_left_out);
            copied = part.end().into();
            stretches.push((text.len(), copied));
        }
        text += &source[copied..original.range().end];

        Some(Self { document: original.with_text(text), stretches })
    }

    /// Where the original has the text that is at this offset in the copy.
    pub fn original_offset(&self, offset: usize) -> usize {
        // The first stretch starts at 0, so there is one.
        let started = self.stretches.partition_point(|&(in_copy, _)| in_copy <= offset);
        let (in_copy, in_original) = self.stretches[started - 1];
        in_original + (offset - in_copy)
    }
}
