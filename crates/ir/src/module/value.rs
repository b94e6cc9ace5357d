//! The handles of values and of their uses.

use std::ops::Range;

use mlirdb_syntax::TextRange;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::watch::Step;
use super::{Block, Module, Op, OpRef, Ref, ValueRef, handle};
use crate::chunk::{Chunk, OpId, Operand, ValueData, ValueId, location_among};
use crate::definition::Flag;
use crate::{Attribute, Type};

handle! {
    /// The result of an operation, or the argument of a block.
    Value, ValueRef
}

/// An operand: one use of a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Use<'m> {
    pub(super) op: Op<'m>,
    pub(super) index: u32,
}

pub(super) type UseIndex = FxHashMap<ValueRef, SmallVec<[(OpRef, u32); 1]>>;

impl<'m> Value<'m> {
    #[inline]
    pub fn ty(self) -> &'m Type {
        self.chunk().ir.type_of(self.at.id)
    }

    /// The operation of which it is a result.
    pub fn defining_op(self) -> Option<Op<'m>> {
        let ValueData::Result(id, _) = self.data() else { return None };
        Some(self.module.op(Ref { chunk: self.at.chunk, id }))
    }

    /// The block of which it is an argument, or which holds its defining operation.
    pub fn block(self) -> Block<'m> {
        let id = match self.data() {
            ValueData::Result(op, _) => self.chunk().ir.operations[op].block,
            ValueData::Argument(block, _) => block,
        };
        Block::containing(self.module, Ref { chunk: self.at.chunk, id })
    }

    /// Its place among the results or arguments.
    pub fn index(self) -> usize {
        let (ValueData::Result(_, index) | ValueData::Argument(_, index)) = self.data();
        index as usize
    }

    /// Its uses, in the order of the text. The first call indexes the whole module.
    pub fn uses(self) -> impl Iterator<Item = Use<'m>> {
        self.module.take(|| Step::Anywhere);
        let module = self.module;
        let uses = module.linked.uses.get_or_init(|| index_uses(module)).get(&self.at);
        uses.into_iter().flatten().map(move |&(op, index)| Use { op: module.op(op), index })
    }

    /// The `loc(…)` of the argument, or of the defining operation.
    pub fn location(self) -> Option<&'m Attribute> {
        self.module.take(|| Step::Within(self.at.chunk));
        let ir = &self.chunk().ir;
        match self.data() {
            ValueData::Result(..) => self.defining_op()?.location(),
            ValueData::Argument(block, index) => {
                let own = ir.blocks[block].arguments[index as usize].location.as_ref();
                own.or_else(|| location_among(&ir.argument_places, self.at.id))
            }
        }
    }

    /// The name that defines it, if it has one. The results of `%pair:2` share theirs.
    pub fn name_range(self) -> Option<TextRange> {
        if let Some(twin) = self.module.twin() {
            return twin.value(self)?.name_range();
        }
        Some(self.locate(*self.chunk().source.values.get(self.at.id)?))
    }

    fn data(self) -> ValueData {
        self.chunk().ir.values[self.at.id]
    }
}

impl<'m> Use<'m> {
    /// The value; `None` if its name is undefined.
    #[inline(always)]
    pub fn value(self) -> Option<Value<'m>> {
        let module = self.op.module;
        let chunk = self.op.at.chunk;
        module.take(|| Step::Within(chunk));
        let placed = &module.linked.chunks[chunk];
        let at = match placed.ir.operands[self.position()] {
            Operand::Local(id) => Ref { chunk, id },
            Operand::Import(import) => placed.imports[import as usize]?,
            Operand::Unresolved => return None,
        };
        Some(module.value(at))
    }

    pub fn defining_op(self) -> Option<Op<'m>> {
        self.value()?.defining_op()
    }

    /// Whether a look at this chunk alone shows that the value may be used here. If not, it may be
    /// all the same.
    #[inline]
    pub fn is_plainly_dominated(self) -> bool {
        let ir = &self.op.chunk().ir;
        let Operand::Local(value) = ir.operands[self.position()] else { return false };
        plainly_dominates(ir, value, self.op.at.id)
    }

    /// The type that the user states.
    pub fn ty(self) -> &'m Type {
        &self.op.operand_types()[self.index()]
    }

    pub fn user(self) -> Op<'m> {
        self.op
    }

    /// Its place among the operands.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The name, without a result number.
    pub fn range(self) -> TextRange {
        if let Some(twin) = self.op.module.twin() {
            return twin.operand(self).map(Use::range).unwrap_or_default();
        }
        let chunk = &self.op.module.linked.chunks[self.op.at.chunk];
        self.op.locate(chunk.source.operands.get(self.position()).copied().unwrap_or_default())
    }

    fn position(self) -> usize {
        (self.op.data.operands.start + self.index) as usize
    }
}

impl Op<'_> {
    /// Whether each operand has just the type that is stated for it, and is [plainly
    /// dominated](Use::is_plainly_dominated). That holds for most operations, and is quick to see.
    pub fn has_plain_operands(self) -> bool {
        self.module.take(|| Step::Within(self.at.chunk));
        let ir = &*self.chunk().ir;
        let Range { start, end } = self.data.operands;
        let operands = ir.operands[start as usize..end as usize].iter();
        operands.zip(&self.data.signature.operand_types).all(|(&operand, stated)| {
            let Operand::Local(value) = operand else { return false };
            ir.type_of(value) == stated && plainly_dominates(ir, value, self.at.id)
        })
    }
}

/// Whether the value is defined before `user` in its block, or in the entry block of its region; or
/// likewise for an operation a few levels around it, with none in between that is isolated.
#[inline]
fn plainly_dominates(ir: &Chunk, value: ValueId, mut user: OpId) -> bool {
    // Without a limit, each use in a deep nest would climb all of it.
    const MAX_LEVELS: usize = 8;
    let (home, producer) = match ir.values[value] {
        ValueData::Result(op, _) => (ir.operations[op].block, Some(op)),
        ValueData::Argument(block, _) => (block, None),
    };
    for _ in 0..MAX_LEVELS {
        let block = ir.operations[user].block;
        if block == home {
            return producer.is_none_or(|producer| producer < user);
        }
        let region = ir.blocks[block].region;
        if region == ir.blocks[home].region {
            // The entry block of the root region may be in another chunk.
            return region != Chunk::ROOT && ir.blocks[home].index == 0;
        }
        let Some((owner, _)) = ir.regions[region].owner else { return false };
        if ir.operations[owner].signature.has(Flag::IsolatedFromAbove) {
            return false;
        }
        user = owner;
    }
    false
}

fn index_uses(module: &Module) -> UseIndex {
    let mut index = UseIndex::default();
    for operand in module.root().walk().flat_map(Op::operands) {
        if let Some(value) = operand.value() {
            index.entry(value.at).or_default().push((operand.op.at, operand.index));
        }
    }
    index
}
