//! What stands for an operation, value or block in a rewrite, be it the document's or a new one.

use std::hash::{Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};

use mlirdb_ir::{BlockRef, OpRef, ValueRef};

use super::{Result, Rewrite, RewriteError, RewriteErrorKind};
use crate::{Block, Document, Operation, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Key<R> {
    /// `document` is its [`identity`].
    Old { document: usize, at: R },
    /// `rewrite` is the [number](next_rewrite_number) of the one that made it.
    New { rewrite: u64, number: usize },
}

/// What tells documents and rewrites apart is left out, so that maps have the same order in every run.
impl<R: Hash> Hash for Key<R> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Old { at, .. } => at.hash(state),
            Self::New { number, .. } => number.hash(state),
        }
    }
}

/// Tells a document and its clones from all others that are alive.
pub(super) fn identity(document: &Document) -> usize {
    std::ptr::from_ref(document.module()).addr()
}

/// Tells a rewrite and its clones from all others, so that none takes another's ids for its own.
pub(super) fn next_rewrite_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($reference:ty) from $handle:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name(pub(super) Key<$reference>);

        impl From<$handle<'_>> for $name {
            fn from(handle: $handle<'_>) -> Self {
                let handle = handle.editable();
                Self(Key::Old { document: identity(handle.document), at: handle.inner.id() })
            }
        }
    };
}

id! {
    /// An [`Operation`] of the document, or one that a [`Rewrite`] has made.
    OperationId(OpRef) from Operation
}

id! {
    /// A [`Value`] of the document, or one that a [`Rewrite`] has made.
    ValueId(ValueRef) from Value
}

id! {
    /// A [`Block`] of the document, or one that a [`Rewrite`] has made.
    BlockId(BlockRef) from Block
}

/// Where in a block an operation goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place(pub(super) Anchor);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Anchor {
    Before(OperationId),
    After(OperationId),
    Start(BlockId),
    End(BlockId),
}

impl Place {
    /// Just before an operation, or where it was until it was erased.
    pub fn before(op: impl Into<OperationId>) -> Self {
        Self(Anchor::Before(op.into()))
    }

    /// Just after an operation, or where it was until it was erased.
    pub fn after(op: impl Into<OperationId>) -> Self {
        Self(Anchor::After(op.into()))
    }

    /// Before all operations of a block.
    pub fn start_of(block: impl Into<BlockId>) -> Self {
        Self(Anchor::Start(block.into()))
    }

    /// After all operations of a block, its terminator included.
    pub fn end_of(block: impl Into<BlockId>) -> Self {
        Self(Anchor::End(block.into()))
    }
}

/// Checking the ids that callers give.
impl Rewrite {
    pub(super) fn known_op(&self, op: impl Into<OperationId>) -> Result<OperationId> {
        let id = op.into();
        known(id, self.operations.contains_key(&id) || self.origin(id.0).is_some())
    }

    /// One that may still be changed.
    pub(super) fn live_op(&self, op: impl Into<OperationId>) -> Result<OperationId> {
        let id = self.known_op(op)?;
        if !self.is_live(id) {
            return Err(self.error(RewriteErrorKind::Conflict, id, "is changed, but is erased"));
        }
        Ok(id)
    }

    pub(super) fn live_block(&self, block: impl Into<BlockId>) -> Result<BlockId> {
        let id = block.into();
        known(id, self.blocks.contains_key(&id) || self.origin(id.0).is_some())?;
        let owner = self.live_op(self.region_of(id).0)?;
        if self.blocks.get(&id).is_some_and(|state| state.is_erased) {
            return Err(self.error(RewriteErrorKind::Conflict, owner, "has that block no more"));
        }
        Ok(id)
    }

    pub(super) fn known_value(&self, value: impl Into<ValueId>) -> Result<ValueId> {
        let id = value.into();
        known(id, self.values.contains_key(&id) || self.origin(id.0).is_some())
    }

    /// A value that is to be used. If it has been replaced and erased, its replacement is meant.
    pub(super) fn usable(&self, value: impl Into<ValueId>) -> Result<ValueId> {
        let mut id = self.known_value(value)?;
        // Replacements may form a circle.
        for _ in 0..self.replacements.len() {
            match self.replacements.get(&id) {
                Some(&next) if !self.is_live_value(id) => id = next,
                _ => break,
            }
        }
        Ok(id)
    }
}

fn known<T>(id: T, is_known: bool) -> Result<T> {
    if is_known {
        Ok(id)
    } else {
        Err(RewriteError::invalid("this belongs to another document or rewrite"))
    }
}
