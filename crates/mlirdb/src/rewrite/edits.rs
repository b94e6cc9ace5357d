//! The outcome of a rewrite, and applying it.

use std::ops::Range;

use mlirdb_ir::Fingerprint;
use mlirdb_syntax::FileText;

use super::{Result, RewriteError, RewriteErrorKind};
use crate::{Document, FileId, Host, MAX_FILE_SIZE, Options, Source};

/// Small edits of the text of a file, in order and without overlaps.
///
/// Those of bytecode are edits of a text with its locations and weights, not of
/// [`Source::text`]. So they are of use only to [`Source::apply`] and [`Document::apply`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edits {
    edits: Vec<Edit>,
    /// The length of the text that they were made for, and a hash of what each replaces there.
    length: usize,
    replaced: Vec<Fingerprint>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edits {
    pub(super) fn new(document: &Document, edits: Vec<Edit>) -> Self {
        let replaced = edits.iter().map(|edit| hash(&document.text, edit)).collect();
        Self { edits, length: document.text.len(), replaced }
    }

    /// Each range of the old text, with its replacement.
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Range<usize>, &str)> + ExactSizeIterator {
        self.edits.iter().map(|edit| (edit.range.clone(), edit.text.as_str()))
    }

    /// Whether they leave the text as it is.
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty()
    }

    /// Adds the edits of a later document of the same file.
    pub fn append(&mut self, mut later: Self) -> Result<()> {
        if later.length != self.length {
            return Err(stale());
        }
        if let Some((last, next)) = self.edits.last().zip(later.edits.first())
            && next.range.start < last.range.end
        {
            return Err(RewriteError::overlap(next.range.clone()));
        }
        self.edits.append(&mut later.edits);
        self.replaced.append(&mut later.replaced);
        Ok(())
    }

    fn check(&self, text: &FileText) -> Result<()> {
        let is_boundary = |offset| text.floor_char_boundary(offset) == offset;
        let fits = |(edit, replaced): (&Edit, &Fingerprint)| {
            is_boundary(edit.range.start)
                && is_boundary(edit.range.end)
                && hash(text, edit) == *replaced
        };
        if text.len() != self.length || !self.edits.iter().zip(&self.replaced).all(fits) {
            return Err(stale());
        }
        Ok(())
    }
}

impl Source {
    /// The file after these edits, read and verified. This one stays as it is.
    ///
    /// Bytecode gives bytecode, with its locations and weights. [`Self::as_bytes`] has the result.
    pub fn apply(&self, edits: &Edits) -> Result<Self> {
        if self.is_bytecode() {
            return self.documents()[0].applied(edits);
        }
        edits.check(&self.text)?;
        Ok(self.with_text(applied(self.text(), 0..self.text.len(), &edits.edits)))
    }

    /// Another text, read as this one was.
    pub(crate) fn with_text(&self, text: String) -> Self {
        let first = &self.documents()[0];
        let is_split = self.documents().len() > 1 || first.dump_title().is_some();
        let mut source = Self::parse(text, &first.options().split(is_split));
        source.encoding = self.encoding;
        source
    }
}

impl Document {
    /// This document after edits of it, read and verified as a file of its own.
    pub fn apply(&self, edits: &Edits) -> Result<Self> {
        Ok(self.applied(edits)?.documents()[0].clone())
    }

    fn applied(&self, edits: &Edits) -> Result<Source> {
        let editable = self.editable().map_err(RewriteError::refused)?;
        edits.check(&editable.text)?;
        let own = editable.range();
        if edits.iter().any(|(range, _)| range.start < own.start || range.end > own.end) {
            return Err(stale());
        }
        let changed = self.read(applied(editable.source_text(), own, &edits.edits));
        self.in_own_format(changed).map_err(RewriteError::refused)
    }

    /// Another text, read as one document with the same tables.
    pub(crate) fn read(&self, text: String) -> Source {
        Source::parse(text, &self.options())
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        self.read(text).documents()[0].clone()
    }

    /// Those for another text that is one document with the same tables.
    pub(crate) fn options(&self) -> Options {
        Options::new().dialects(self.dialects().clone()).split(false)
    }
}

impl Host {
    /// Makes all these edits of a file, or none. Only what they affect is read again.
    pub fn apply(&mut self, file: FileId, edits: &Edits) -> Result<()> {
        let invalid = |error: crate::HostError| RewriteError::invalid(error.to_string());
        edits.check(self.file_text(file).map_err(invalid)?)?;
        if edits.length + edits.iter().map(|(_, text)| text.len()).sum::<usize>() > MAX_FILE_SIZE {
            return Err(invalid(crate::HostError::TooLarge));
        }
        // From the last to the first, so that the ranges stay right.
        for (range, text) in edits.iter().rev() {
            self.edit(file, range, text).map_err(invalid)?;
        }
        Ok(())
    }
}

/// A range of a text, after edits that are inside it and in order.
pub(super) fn applied(text: &str, range: Range<usize>, edits: &[Edit]) -> String {
    let mut result = String::new();
    let mut copied = range.start;
    for edit in edits {
        result.extend([&text[copied..edit.range.start], &edit.text]);
        copied = edit.range.end;
    }
    result + &text[copied..range.end]
}

fn hash(text: &FileText, edit: &Edit) -> Fingerprint {
    Fingerprint::of(&*text.part(edit.range.clone()))
}

fn stale() -> RewriteError {
    RewriteError::new(RewriteErrorKind::Stale, "the edits were made for another text")
}
