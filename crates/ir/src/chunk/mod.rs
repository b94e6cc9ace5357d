//! The IR of one chunk of a document.
//!
//! A [`Chunk`] holds no offsets and nothing about its neighbours: names that it cannot resolve are
//! left for [linking](crate::Module::link), and positions are in its [`SourceMap`]. So it stays
//! equal when comments change, and valid when other chunks do.

mod derived;
mod places;
mod source_map;

use std::hash::BuildHasher;
use std::ops::Range;

use la_arena::{Arena, Idx, IdxRange};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;
use thin_vec::ThinVec;

pub use self::derived::Derived;
pub(crate) use self::places::location_among;
pub use self::places::{FilePlace, Places};
pub use self::source_map::*;
use crate::{Attribute, Fingerprint, Fingerprinted, Signature, Type};

pub type OpId = Idx<Operation>;
pub type ValueId = Idx<ValueData>;
pub type BlockId = Idx<BlockData>;
pub type RegionId = Idx<RegionData>;
/// Most operations have none, and so keep only a pointer's room for them.
pub type Regions = ThinVec<RegionId>;
/// The first symbol of each name directly inside each region.
pub type SymbolPlaces = FxHashMap<(RegionId, SmolStr), OpId>;

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Chunk {
    /// An operation comes before those inside it, and after those before it in its block.
    pub operations: Arena<Operation>,
    pub values: Arena<ValueData>,
    pub blocks: Arena<BlockData>,
    /// The first is [`Chunk::ROOT`].
    pub regions: Arena<RegionData>,
    pub operands: Vec<Operand>,
    pub successors: Vec<Successor>,
    /// What linking must know about the names of values, in the order of the text.
    pub names: Vec<NameEvent>,
    /// One for each of `names`.
    pub name_keys: Vec<NameKey>,
    /// See [`NameEvent::Guess`].
    pub guesses: Vec<SmolStr>,
    /// Its `names` matter only if earlier chunks define some.
    pub is_closed: bool,
    /// One of its `names` is an [export](NameEvent::Export).
    pub has_exports: bool,
    pub imports: Vec<Import>,
    /// The labels that operations directly in the root region refer to, and each one's index in
    /// `successors`.
    pub label_imports: Vec<(SmolStr, u32)>,
    /// The operations that define a symbol.
    pub symbols: Vec<OpId>,
    /// For the operations and the arguments whose own `location` is `None`.
    pub operation_places: Places<Operation>,
    pub argument_places: Places<ValueData>,
    pub symbol_places: Derived<SymbolPlaces>,
    /// Its hash, and the symbols that it mentions.
    pub digest: Derived<(Fingerprint, Vec<SmolStr>)>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Operation {
    pub signature: Fingerprinted<Signature>,
    /// A range of [`Chunk::operands`].
    pub operands: Range<u32>,
    /// A range of [`Chunk::successors`].
    pub successors: Range<u32>,
    /// The results follow each other from here.
    pub first_result: ValueId,
    pub regions: Regions,
    pub block: BlockId,
    pub location: Option<Attribute>,
    /// The text leaves it out.
    pub implicit: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ValueData {
    Result(OpId, u32),
    Argument(BlockId, u32),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct BlockData {
    pub region: RegionId,
    /// Its place among the blocks that this chunk has for the region.
    pub index: u32,
    pub label: Option<SmolStr>,
    pub arguments: Vec<Argument>,
    pub operations: SmallVec<[OpId; 4]>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Argument {
    pub value: ValueId,
    pub ty: Type,
    pub location: Option<Attribute>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct RegionData {
    /// The operation and the region's place in it. Only the root region has none.
    pub owner: Option<(OpId, u32)>,
    pub blocks: SmallVec<[BlockId; 4]>,
    /// Which of the chunk's holes it is, if other chunks hold its operations. Then it has at most
    /// an empty entry block.
    pub hole: Option<u32>,
    /// See [`Chunk::is_assumed_argument`].
    pub has_assumed_arguments: bool,
    /// Its `{` or its `}` is not written, so what it holds is a guess.
    pub lacks_brace: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Local(ValueId),
    /// An index into [`Chunk::imports`].
    Import(u32),
    Unresolved,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Successor {
    Local(BlockId),
    /// An index into [`Chunk::label_imports`].
    Import(u32),
    Unresolved,
}

/// A use of a value that is not defined before it in the chunk.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Import {
    pub name: SmolStr,
    /// The `2` of `%name#2`.
    pub number: u32,
    /// The use's index in [`Chunk::operands`].
    pub operand: u32,
    pub in_chunk: Option<InChunk>,
    /// The use is in an operation that was not read exactly, so it may be no use at all.
    pub uncertain: bool,
}

/// A definition that the chunk has found for an import after all.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum InChunk {
    /// It follows the use in a nested region, and counts unless an earlier chunk has one in scope.
    Later(Values),
    /// The use is in a region that hides the names around it, and no other chunk can be nearer.
    Certain(Values),
}

/// The values that one name stands for: `%name:3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Values {
    pub first: ValueId,
    pub count: u32,
}

/// Nearly every operation has one, so the name of a definition is left [in the
/// text](SourceMap::name_of).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum NameEvent {
    /// A definition that later chunks see.
    Export(Values),
    /// A definition inside a region that ends in this chunk. It must not hide one from an earlier
    /// chunk.
    Nested(ValueId),
    /// An index into [`Chunk::imports`].
    Use(u32),
    /// An operation without a format was read on the assumption that no earlier chunk defines a
    /// name. This is its index in [`Chunk::guesses`].
    Guess(u32),
    /// A hole starts. The exports until [`NameEvent::Body`] are its arguments.
    Enter,
    /// The chunks of this hole, and its end.
    Body(RegionId),
}

/// Enough of a [`NameEvent`] to tell that linking may pass over it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct NameKey(u32);

impl Chunk {
    /// The region that stands for the chunk's share of its body. If its first block has no label,
    /// it continues the last block before the chunk.
    pub const ROOT: RegionId = Idx::from_raw(la_arena::RawIdx::from_u32(0));

    /// Gives up the room that is left over from reading it.
    pub fn trim(&mut self) {
        let Self {
            operations, values, blocks, regions, operands, names, name_keys, imports, ..
        } = self;
        trim_arena(operations);
        trim_arena(values);
        trim_arena(blocks);
        trim_arena(regions);
        trim(operands);
        trim(names);
        trim(name_keys);
        trim(imports);
    }

    /// Records an event about this name. One about a hole has none.
    #[inline]
    pub fn add_name(&mut self, event: NameEvent, name: &str) {
        self.names.push(event);
        self.name_keys.push(event.key(name));
    }

    /// Whether the value may not exist, so that its name clashes with no other. An operation
    /// without a format is assumed to give each region the arguments that it names for its first,
    /// and may name them after its operands.
    pub fn is_assumed_argument(&self, value: ValueId) -> bool {
        let ValueData::Argument(block, _) = self.values[value] else { return false };
        let block = &self.blocks[block];
        block.label.is_none() && self.regions[block.region].has_assumed_arguments
    }

    #[inline]
    pub fn type_of(&self, value: ValueId) -> &Type {
        match self.values[value] {
            ValueData::Result(op, index) => {
                &self.operations[op].signature.result_types[index as usize]
            }
            ValueData::Argument(block, index) => &self.blocks[block].arguments[index as usize].ty,
        }
    }

    pub fn results(&self, op: OpId) -> IdxRange<ValueData> {
        let Operation { first_result, signature, .. } = &self.operations[op];
        IdxRange::new(*first_result..offset(*first_result, signature.result_types.len() as u32))
    }
}

impl NameEvent {
    #[inline]
    fn key(self, name: &str) -> NameKey {
        let hash = (FxBuildHasher.hash_one(name) as u32) << 2;
        NameKey(match self {
            Self::Export(_) => hash | NameKey::EXPORT,
            Self::Nested(_) | Self::Guess(_) => hash,
            Self::Use(_) => hash | NameKey::ALWAYS,
            Self::Enter | Self::Body(_) => NameKey::HOLE,
        })
    }
}

impl NameKey {
    const ALWAYS: u32 = 1;
    const EXPORT: u32 = 2;
    /// No event with a name has both.
    const HOLE: u32 = Self::ALWAYS | Self::EXPORT;

    /// Whether the event matters even when no other has that name.
    pub fn always_matters(self) -> bool {
        self.0 & Self::ALWAYS != 0
    }

    pub fn is_export(self) -> bool {
        self.0 & Self::HOLE == Self::EXPORT
    }

    /// Whether the event starts or ends a hole.
    pub fn is_of_a_hole(self) -> bool {
        self.0 == Self::HOLE
    }

    pub fn name_hash(self) -> u32 {
        self.0 >> 2
    }
}

impl Values {
    pub fn get(self, number: u32) -> Option<ValueId> {
        (number < self.count).then(|| offset(self.first, number))
    }
}

pub(crate) fn offset<T>(index: Idx<T>, by: u32) -> Idx<T> {
    Idx::from_raw((index.into_raw().into_u32() + by).into())
}

/// An allocator may shrink in place and keep the rest, so this moves the items. The next chunk then
/// gets the old room.
fn trim<T>(items: &mut Vec<T>) {
    let mut all = std::mem::replace(items, Vec::with_capacity(items.len()));
    items.append(&mut all);
}

fn trim_arena<T>(items: &mut Arena<T>) {
    let all = std::mem::replace(items, Arena::with_capacity(items.len()));
    items.alloc_many(all.into_iter().map(|(_, item)| item));
}
