//! Changing IR, by edits of its text.
//!
//! A document never changes. A [`Rewrite`] keeps a copy of each operation, block and value that is
//! changed, and reads all others from the document. When it is finished, it checks the changes,
//! settles the names, and *renders* the copies as the edits that turn the old text into the new.

mod bytecode;
mod check;
mod clashes;
mod clone;
mod convert;
pub(crate) mod definitions;
mod edits;
mod error;
mod fresh;
mod functions;
mod ids;
mod insert;
mod names;
mod operands;
mod operations;
mod order;
mod render;
mod signature;
mod snippet;
mod state;
pub(crate) mod text;
mod values;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use mlirdb_ir::Fingerprint;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

pub(crate) use self::bytecode::WholeText;
pub use self::edits::Edits;
pub use self::error::{RewriteError, RewriteErrorKind};
pub use self::ids::{BlockId, OperationId, Place, ValueId};
pub use self::insert::NewOperation;
use self::state::{BlockState, OpState, ValueState};
use crate::Document;

type Result<T, E = RewriteError> = std::result::Result<T, E>;

/// Collects changes to a [`Document`], and turns them into [`Edits`] of its text.
///
/// ```
/// use mlirdb::{Document, NewOperation, Place};
///
/// let document = Document::parse(
///     "func.func @double(%x: i32) -> i32 {
///        %two = arith.constant 2 : i32
///        // The hot path.
///        %twice = arith.muli %x, %two : i32
///        return %twice : i32
///      }",
/// );
/// let multiply = document.operations().find(|op| op.name() == "arith.muli").unwrap();
/// let [x, two] = [0, 1].map(|index| multiply.operands().nth(index).unwrap().value().unwrap());
///
/// let mut rewrite = document.rewrite();
/// let add = NewOperation::new("arith.addi").operands([x, x]);
/// let add = rewrite.insert(Place::before(multiply), add)?;
/// rewrite.replace(multiply, rewrite.results(add)?)?;
/// rewrite.erase(two.defining_operation().unwrap())?;
///
/// assert_eq!(
///     document.apply(&rewrite.finish()?)?.source_text(),
///     "func.func @double(%x: i32) -> i32 {
///        // The hot path.
///        %twice = arith.addi %x, %x : i32
///        return %twice : i32
///      }",
/// );
/// # Ok::<(), mlirdb::RewriteError>(())
/// ```
///
/// Each change sees those before it. The document's own handles go on showing it as it was, and
/// stand for the same things here. Nothing is verified until the edits are applied.
#[derive(Clone)]
pub struct Rewrite {
    /// It is a part of the id of all that this makes.
    number: u64,
    /// The document as the caller has it, which may be bytecode.
    original: Document,
    /// Its [editable](Document::editable) text, and then each text that has been inserted.
    sources: Vec<Document>,
    /// What is new or changed. An operation is also here if only a name in its text has changed.
    operations: FxHashMap<OperationId, OpState>,
    blocks: FxHashMap<BlockId, BlockState>,
    values: FxHashMap<ValueId, ValueState>,
    order: order::Order,
    /// The operations that may use a value, beside its users in the document.
    later_users: FxHashMap<ValueId, Vec<OperationId>>,
    replacements: FxHashMap<ValueId, ValueId>,
    /// What has been decided, so that another decision about it is a conflict.
    claims: FxHashMap<Claim, Fingerprint>,
    /// The operations whose regions have a name that may clash.
    unsettled: FxHashSet<OperationId>,
    /// The values whose new names give way to others.
    suggested: FxHashSet<ValueId>,
    scopes: snippet::Scopes,
    /// By their start and end.
    text_edits: BTreeMap<(usize, usize), String>,
    /// The aliases whose definitions have changed.
    aliases: FxHashMap<SmolStr, mlirdb_ir::Attribute>,
}

/// Something that may be decided only once.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Claim {
    Place(OperationId),
    OperationName(OperationId),
    Attribute(OperationId, SmolStr),
    Operand(OperationId, usize),
    Successor(OperationId, usize),
    Type(ValueId),
    Uses(ValueId),
    Name(ValueId),
    Label(BlockId),
}

impl Document {
    /// Starts a [`Rewrite`] of it.
    pub fn rewrite(&self) -> Rewrite {
        Rewrite {
            number: ids::next_rewrite_number(),
            original: self.clone(),
            // If bytecode has no text to edit, `finish` says so.
            sources: vec![self.editable().unwrap_or(self).clone()],
            operations: FxHashMap::default(),
            blocks: FxHashMap::default(),
            values: FxHashMap::default(),
            order: order::Order::default(),
            later_users: FxHashMap::default(),
            replacements: FxHashMap::default(),
            claims: FxHashMap::default(),
            unsettled: FxHashSet::default(),
            suggested: FxHashSet::default(),
            scopes: snippet::Scopes::default(),
            text_edits: BTreeMap::new(),
            aliases: FxHashMap::default(),
        }
    }
}

impl Rewrite {
    /// Replaces a range of the document's text. This is for what is not IR: comments, the
    /// definitions of aliases, and resources. It must not overlap the text of another change.
    ///
    /// It is an error for bytecode, which has no text of its own.
    pub fn replace_text(&mut self, range: Range<usize>, text: impl Into<String>) -> Result<()> {
        if self.original.stored.is_some() {
            return Err(RewriteError::invalid("bytecode has no text to replace"));
        }
        self.edit_text(range, text)
    }

    fn edit_text(&mut self, range: Range<usize>, text: impl Into<String>) -> Result<()> {
        let own = self.document().range();
        let is_inside = own.start <= range.start && range.end <= own.end;
        if !is_inside || self.document().source_text().get(range.clone()).is_none() {
            return Err(RewriteError::invalid("the range is not a part of the document's text"));
        }
        let text = text.into();
        let key = (range.start, range.end);
        if self.text_edits.get(&key).is_some_and(|earlier| *earlier != text) {
            return Err(RewriteError::overlap(self.original.shown_range(range)));
        }
        self.text_edits.insert(key, text);
        Ok(())
    }

    /// The edits that make all the changes.
    ///
    /// It is an error if something that is erased is still used, if a use cannot see its
    /// definition, or if an operation that must be written anew has no table.
    pub fn finish(mut self) -> Result<Edits> {
        self.original.editable().map_err(RewriteError::refused)?;
        self.update_function_types()?;
        self.check()?;
        self.settle_names()?;
        Ok(Edits::new(self.document(), render::edits(&self)?))
    }

    fn document(&self) -> &Document {
        &self.sources[0]
    }

    /// Records a decision, unless it contradicts an earlier one. `what` is for the message.
    fn claim(
        &mut self,
        claim: Claim,
        decision: &impl std::hash::Hash,
        op: OperationId,
        what: &str,
    ) -> Result<()> {
        let decision = Fingerprint::of(decision);
        if *self.claims.entry(claim).or_insert(decision) == decision {
            return Ok(());
        }
        Err(self.error(RewriteErrorKind::Conflict, op, &format!("has {what} changed in two ways")))
    }
}

impl fmt::Debug for Rewrite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rewrite").field("document", self.document()).finish_non_exhaustive()
    }
}
