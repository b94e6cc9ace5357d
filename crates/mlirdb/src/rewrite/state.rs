//! Operations, blocks and values as they are after the changes so far. Each is copied from the
//! document when it is first changed.

use std::borrow::Cow;

use itertools::Itertools;
use mlirdb_ir::{Attribute, BlockRef, Fingerprinted, OpRef, Signature, Type};
use smol_str::SmolStr;

use super::ids::{Key, identity};
use super::{BlockId, OperationId, Rewrite, ValueId};
use crate::{Block, Operation, Value};

/// The text that something has, or is a clone of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Origin<R> {
    /// An index into [`Rewrite::sources`].
    pub source: usize,
    pub at: R,
}

#[derive(Clone)]
pub(super) struct OpState {
    pub origin: Option<Origin<OpRef>>,
    /// Its types may be out of date: those of the values count.
    pub signature: Fingerprinted<Signature>,
    /// `None` where the name is undefined.
    pub operands: Vec<Option<ValueId>>,
    pub successors: Vec<Option<BlockId>>,
    pub results: Vec<ValueId>,
    pub regions: Vec<Vec<BlockId>>,
    pub location: Option<Attribute>,
    /// More than names has changed in its own text, which is all but its regions.
    pub is_reprinted: bool,
    /// Its text is not where its origin has it.
    pub is_moved: bool,
    pub is_erased: bool,
}

#[derive(Clone)]
pub(super) struct BlockState {
    pub origin: Option<Origin<BlockRef>>,
    pub owner: OperationId,
    pub region: usize,
    pub label: Option<SmolStr>,
    pub arguments: Vec<ValueId>,
    /// More than their names has changed.
    pub has_new_arguments: bool,
    pub is_erased: bool,
}

#[derive(Clone)]
pub(super) struct ValueState {
    pub definer: Definer,
    pub ty: Type,
    pub name: Option<SmolStr>,
    /// The `1` of `%pair#1`.
    pub member: Option<usize>,
    /// That of an argument.
    pub location: Option<Attribute>,
    /// Its place among the arguments or results in the text.
    pub written_index: Option<usize>,
    pub is_erased: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Definer {
    Operation(OperationId),
    Block(BlockId),
}

impl OpState {
    pub fn new(signature: Fingerprinted<Signature>) -> Self {
        Self {
            origin: None,
            signature,
            operands: Vec::new(),
            successors: Vec::new(),
            results: Vec::new(),
            regions: Vec::new(),
            location: None,
            is_reprinted: true,
            is_moved: true,
            is_erased: false,
        }
    }

    pub fn of(op: Operation<'_>, source: usize) -> Self {
        Self {
            origin: Some(Origin { source, at: op.inner.id() }),
            signature: op.inner.signature().clone(),
            operands: op.operands().map(|operand| operand.value().map(Into::into)).collect(),
            successors: op.successors().map(|block| block.map(Into::into)).collect(),
            results: op.results().map_into().collect(),
            regions: op.regions().map(|region| region.blocks().map_into().collect()).collect(),
            location: op.inner.location().cloned(),
            is_reprinted: false,
            is_moved: false,
            is_erased: false,
        }
    }
}

impl BlockState {
    fn of(block: Block<'_>, source: usize) -> Self {
        Self {
            origin: Some(Origin { source, at: block.inner.id() }),
            owner: block.region().owner().into(),
            region: block.region().index(),
            label: block.label().filter(|label| label.starts_with('^')).map(Into::into),
            arguments: block.arguments().map_into().collect(),
            has_new_arguments: false,
            is_erased: false,
        }
    }
}

impl ValueState {
    pub fn new(definer: Definer, ty: Type) -> Self {
        Self {
            definer,
            ty,
            name: None,
            member: None,
            location: None,
            written_index: None,
            is_erased: false,
        }
    }

    fn of(value: Value<'_>) -> Self {
        let (definer, location) = match value.defining_operation() {
            Some(op) => (Definer::Operation(op.into()), None),
            None => (Definer::Block(value.block().into()), value.inner.location().cloned()),
        };
        Self {
            name: value.name().filter(|name| name.starts_with('%')).map(Into::into),
            member: value.result_number(),
            location,
            written_index: Some(value.index()),
            ..Self::new(definer, value.inner.ty().clone())
        }
    }
}

/// Reading.
impl Rewrite {
    pub(super) fn op(&self, id: OperationId) -> Cow<'_, OpState> {
        match (self.operations.get(&id), self.origin(id.0)) {
            (Some(state), _) => Cow::Borrowed(state),
            (None, Some(origin)) => Cow::Owned(OpState::of(self.written_op(origin), origin.source)),
            (None, None) => unreachable!("ids are checked when they are given"),
        }
    }

    pub(super) fn block(&self, id: BlockId) -> Cow<'_, BlockState> {
        match (self.blocks.get(&id), self.origin(id.0)) {
            (Some(state), _) => Cow::Borrowed(state),
            (None, Some(origin)) => {
                Cow::Owned(BlockState::of(self.written_block(origin), origin.source))
            }
            (None, None) => unreachable!("ids are checked when they are given"),
        }
    }

    pub(super) fn value(&self, id: ValueId) -> Cow<'_, ValueState> {
        match (self.values.get(&id), self.old_value(id)) {
            (Some(state), _) => Cow::Borrowed(state),
            (None, Some(value)) => Cow::Owned(ValueState::of(value)),
            (None, None) => unreachable!("ids are checked when they are given"),
        }
    }

    pub(super) fn written_op(&self, origin: Origin<OpRef>) -> Operation<'_> {
        let document = &self.sources[origin.source];
        Operation::new(document, document.module().op(origin.at))
    }

    pub(super) fn written_block(&self, origin: Origin<BlockRef>) -> Block<'_> {
        let document = &self.sources[origin.source];
        Block::new(document, document.module().block(origin.at))
    }

    pub(super) fn old_op(&self, id: OperationId) -> Option<Operation<'_>> {
        Some(self.written_op(self.origin(id.0)?))
    }

    pub(super) fn old_block(&self, id: BlockId) -> Option<Block<'_>> {
        Some(self.written_block(self.origin(id.0)?))
    }

    pub(super) fn old_value(&self, id: ValueId) -> Option<Value<'_>> {
        let origin = self.origin(id.0)?;
        let document = &self.sources[origin.source];
        Some(Value::new(document, document.module().value(origin.at)))
    }

    /// Only while a text is being inserted are there ids of another source than the document: then
    /// of the last.
    pub(super) fn origin<R>(&self, key: Key<R>) -> Option<Origin<R>> {
        let Key::Old { document, at } = key else { return None };
        let mut candidates = [0, self.sources.len() - 1].into_iter();
        let source = candidates.find(|&source| identity(&self.sources[source]) == document)?;
        Some(Origin { source, at })
    }

    /// The operation that has a value as its result, or as an argument in one of its regions.
    pub(super) fn holder(&self, value: ValueId) -> OperationId {
        match self.value(value).definer {
            Definer::Operation(op) => op,
            Definer::Block(block) => self.region_of(block).0,
        }
    }

    /// The operations that use a value and are not erased, each once.
    pub(super) fn users(&self, value: ValueId) -> Vec<OperationId> {
        let old = self.old_value(value).into_iter().flat_map(Value::users).map_into();
        let later = self.later_users.get(&value).into_iter().flatten().copied();
        let mut users = old.chain(later).unique().collect_vec();
        users.retain(|&user| {
            let is_used = |state: &OpState| state.operands.contains(&Some(value));
            self.operations.get(&user).is_none_or(is_used) && self.is_live(user)
        });
        users
    }
}

/// Changing.
impl Rewrite {
    pub(super) fn op_mut(&mut self, id: OperationId) -> &mut OpState {
        if !self.operations.contains_key(&id) {
            self.operations.insert(id, self.op(id).into_owned());
        }
        self.operations.get_mut(&id).expect("it is there by now")
    }

    pub(super) fn block_mut(&mut self, id: BlockId) -> &mut BlockState {
        if !self.blocks.contains_key(&id) {
            self.blocks.insert(id, self.block(id).into_owned());
        }
        self.blocks.get_mut(&id).expect("it is there by now")
    }

    pub(super) fn value_mut(&mut self, id: ValueId) -> &mut ValueState {
        if !self.values.contains_key(&id) {
            self.values.insert(id, self.value(id).into_owned());
        }
        self.values.get_mut(&id).expect("it is there by now")
    }

    pub(super) fn new_op(&mut self, state: OpState) -> OperationId {
        let id = OperationId(Key::New { rewrite: self.number, number: self.operations.len() });
        self.operations.insert(id, state);
        id
    }

    pub(super) fn new_block(&mut self, state: BlockState) -> BlockId {
        let id = BlockId(Key::New { rewrite: self.number, number: self.blocks.len() });
        self.blocks.insert(id, state);
        id
    }

    pub(super) fn new_value(&mut self, state: ValueState) -> ValueId {
        let id = ValueId(Key::New { rewrite: self.number, number: self.values.len() });
        self.values.insert(id, state);
        id
    }
}
