//! Changing bytecode.
//!
//! The text that a bytecode document shows lacks its locations, and may lack its weights. So a
//! change is made to its *whole text*, which has both, and the result is written as bytecode again.

use std::ops::Range;

use mlirdb_ir::{BlockRef, OpRef, ValueRef, print};
use rustc_hash::FxHashMap;

use crate::bytecode::Stored;
use crate::tools::refusal;
use crate::{Block, Diagnostic, Document, Operation, PrintOptions, Source, Value};

/// The whole text of a bytecode document, with the counterpart there of each of its handles.
#[derive(Clone)]
pub(crate) struct WholeText {
    document: Document,
    operations: FxHashMap<OpRef, OpRef>,
    /// The other way round.
    originals: FxHashMap<OpRef, OpRef>,
    blocks: FxHashMap<BlockRef, BlockRef>,
    values: FxHashMap<ValueRef, ValueRef>,
}

impl WholeText {
    fn new(original: &Document, limit: usize) -> Result<Self, Diagnostic> {
        let has_table = |dialect: &str| original.dialects().registry().has_dialect(dialect);
        if let Some(refusal) = original.unexplained(has_table) {
            return Err(refusal);
        }
        // A format relies on what the verifier holds.
        let form =
            if original.has_errors() { PrintOptions::generic() } else { PrintOptions::custom() };
        let printing = print::Options { limit, ..print::Options::default() };
        let document = original.with_text(original.print_valid(&form.locations("-"), printing)?);
        if original.operations().count() != document.operations().count() {
            let message = "its text does not read back as the same operations".to_owned();
            return Err(refusal(original.root().name_range(), message));
        }

        let mut whole = Self {
            document: document.clone(),
            operations: FxHashMap::default(),
            originals: FxHashMap::default(),
            blocks: FxHashMap::default(),
            values: FxHashMap::default(),
        };
        let ids = |(own, other): (Value<'_>, Value<'_>)| (own.inner.id(), other.inner.id());
        for (own, other) in original.operations().zip(document.operations()) {
            whole.operations.insert(own.inner.id(), other.inner.id());
            whole.originals.insert(other.inner.id(), own.inner.id());
            whole.values.extend(own.results().zip(other.results()).map(ids));
            for (own, other) in own.regions().zip(other.regions()) {
                for (own, other) in own.blocks().zip(other.blocks()) {
                    whole.blocks.insert(own.inner.id(), other.inner.id());
                    whole.values.extend(own.arguments().zip(other.arguments()).map(ids));
                }
            }
        }
        Ok(whole)
    }
}

impl Document {
    /// The document in which changes are made: this one, or the whole text of its bytecode.
    pub(crate) fn editable(&self) -> Result<&Self, Diagnostic> {
        Ok(self.whole_text()?.map_or(self, |whole| &whole.document))
    }

    /// A text that was made from the [editable](Self::editable) one, as a file of this one's kind.
    pub(crate) fn in_own_format(&self, changed: Source) -> Result<Source, Diagnostic> {
        match &self.stored {
            Some(stored) => self.stored_again(stored, &changed.documents()[0]),
            None => Ok(changed),
        }
    }

    /// The same for a document of bytecode.
    pub(crate) fn stored_again(
        &self,
        stored: &Stored,
        changed: &Self,
    ) -> Result<Source, Diagnostic> {
        if let Some(refusal) = self.unexplained(|_| true) {
            return Err(refusal);
        }
        let refuse = |reason: &Diagnostic| {
            let message = format!("the result cannot be bytecode: {}", reason.message());
            refusal(self.root().name_range(), message)
        };
        let written = self.write_back(changed, &PrintOptions::generic());
        let file = Source::from_bytes(written.map_err(|it| refuse(&it))?, &stored.options);

        // Bytecode can hold an operation that fails verification, but not every fault of a text.
        let read_back = &file.documents()[0];
        match changed.first_error().or(read_back.first_error()) {
            Some(error) if !read_back.has_errors_like(changed) => Err(refuse(error)),
            _ => Ok(file),
        }
    }

    /// The range to report for one in the [editable](Self::editable) text.
    pub(super) fn shown_range(&self, range: Range<usize>) -> Range<usize> {
        let Ok(Some(whole)) = self.whole_text() else { return range };
        let op = whole.document.module().op_at((range.start as u32).into());
        match op.and_then(|op| whole.originals.get(&op.id())) {
            Some(&original) => Operation::new(self, self.module().op(original)).name_range(),
            None => self.root().name_range(),
        }
    }

    /// `None` unless it is bytecode.
    fn whole_text(&self) -> Result<Option<&WholeText>, Diagnostic> {
        let Some(stored) = &self.stored else { return Ok(None) };
        let whole = stored.whole_text.get_or_init(|| WholeText::new(self, stored.text_limit()));
        whole.as_ref().map(Some).map_err(Diagnostic::clone)
    }
}

macro_rules! editable {
    ($handle:ident, $counterparts:ident, $look_up:ident) => {
        impl<'a> $handle<'a> {
            /// Its counterpart in the [editable](Document::editable) document.
            pub(crate) fn editable(self) -> $handle<'a> {
                let Ok(Some(whole)) = self.document.whole_text() else { return self };
                let Some(&id) = whole.$counterparts.get(&self.inner.id()) else { return self };
                $handle::new(&whole.document, whole.document.module().$look_up(id))
            }
        }
    };
}

editable!(Operation, operations, op);
editable!(Block, blocks, block);
editable!(Value, values, value);
