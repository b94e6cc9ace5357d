//! The handle of an operation.

use std::ops::Range;
use std::sync::Arc;

use mlirdb_syntax::TextRange;

use super::watch::Step;
use super::{Block, OpRef, Ref, Region, Use, Value, handle};
use crate::chunk::{Chunk, OpSource, Operation, SourceMap, Successor, location_among};
use crate::definition::{Case, Definition, Flag, Var};
use crate::{Attribute, EnumValue, Fingerprinted, Reading, Signature, Type};

handle! {
    /// An operation of a [`Module`](super::Module).
    Op, OpRef, data: Operation
}

impl<'m> Op<'m> {
    pub fn signature(self) -> &'m Fingerprinted<Signature> {
        self.module.take(|| Step::Header(self));
        &self.data.signature
    }

    pub fn name(self) -> &'m str {
        &self.data.signature.name
    }

    pub fn definition(self) -> Option<&'m Arc<Definition>> {
        self.data.signature.definition.as_ref()
    }

    pub fn reading(self) -> Reading {
        self.data.signature.reading
    }

    pub fn is_implicit(self) -> bool {
        self.data.implicit || self.written().data.implicit
    }

    /// Whether one of its regions lacks a brace, so that the operation may be unfinished.
    pub fn lacks_brace(self) -> bool {
        self.data.regions.iter().any(|&id| {
            self.module.take(|| Step::Within(self.at.chunk));
            self.chunk().ir.regions[id].lacks_brace
        })
    }

    pub fn has(self, flag: Flag) -> bool {
        self.data.signature.has(flag)
    }

    /// Whether it has the trait, or has no definition that would say.
    pub fn might_have(self, flag: Flag) -> bool {
        self.definition().is_none_or(|definition| definition.traits.has(flag))
    }

    pub fn has_trait(self, name: &str) -> bool {
        self.definition().is_some_and(|definition| definition.traits.contains(name))
    }

    /// An inherent attribute, or its default, or else a discardable attribute.
    pub fn attribute(self, name: &str) -> Option<&'m Attribute> {
        self.signature().attribute(name)
    }

    /// The enum or the bit flags that an inherent attribute holds.
    pub fn enum_value(self, name: &str) -> Option<EnumValue<'m>> {
        let definition = self.definition()?;
        let index = definition.slot(name)?;
        EnumValue::of(self.signature().slot(index)?, &definition.slots[index].spelling)
    }

    pub fn case(self, name: &str) -> Option<&'m Case> {
        self.enum_value(name)?.case()
    }

    pub fn operand_types(self) -> &'m [Type] {
        &self.signature().operand_types
    }

    pub fn result_types(self) -> &'m [Type] {
        &self.signature().result_types
    }

    pub fn operands(self) -> impl ExactSizeIterator<Item = Use<'m>> + DoubleEndedIterator + Clone {
        self.module.take(|| Step::Header(self));
        self.operands_in(0..self.data.operands.len())
    }

    pub fn results(self) -> impl ExactSizeIterator<Item = Value<'m>> + DoubleEndedIterator + Clone {
        self.module.take(|| Step::Header(self));
        self.chunk()
            .ir
            .results(self.at.id)
            .map(move |id| Value { module: self.module, at: self.local(id) })
    }

    /// The operands that the table calls `name`.
    pub fn operands_named(
        self,
        name: &str,
    ) -> impl ExactSizeIterator<Item = Use<'m>> + DoubleEndedIterator + Clone + use<'m> {
        let var = self.var(name).filter(|var| matches!(var, Var::Operand(_) | Var::Operands));
        self.operands_in(var.and_then(|var| self.signature().segment(var)).unwrap_or_default())
    }

    /// The results that the table calls `name`.
    pub fn results_named(
        self,
        name: &str,
    ) -> impl ExactSizeIterator<Item = Value<'m>> + Clone + use<'m> {
        let var = self.var(name).filter(|var| matches!(var, Var::Result(_) | Var::Results));
        let range = var.and_then(|var| self.signature().segment(var)).unwrap_or_default();
        self.results().skip(range.start).take(range.len())
    }

    pub fn regions(
        self,
    ) -> impl ExactSizeIterator<Item = Region<'m>> + DoubleEndedIterator + Clone {
        self.data.regions.iter().map(move |&id| Region { module: self.module, at: self.local(id) })
    }

    /// The region that the table calls `name`; of a variadic one, the first.
    pub fn region_named(self, name: &str) -> Option<Region<'m>> {
        let Var::Region(index) = self.var(name)? else { return None };
        self.regions().nth(index)
    }

    /// Each successor, or `None` where its label is undefined.
    pub fn successors(
        self,
    ) -> impl ExactSizeIterator<Item = Option<Block<'m>>> + DoubleEndedIterator + Clone {
        let chunk = self.chunk();
        self.data.successors.clone().map(move |index| {
            let at = match chunk.ir.successors[index as usize] {
                Successor::Local(id) => self.local(id),
                Successor::Import(import) => chunk.label_imports[import as usize]?,
                Successor::Unresolved => return None,
            };
            Some(Block { module: self.module, at })
        })
    }

    /// The block that holds it. Only the root has none.
    pub fn block(self) -> Option<Block<'m>> {
        (self.at != self.module.linked.root)
            .then(|| Block::containing(self.module, self.local(self.data.block)))
    }

    pub fn parent_region(self) -> Option<Region<'m>> {
        (self.at != self.module.linked.root)
            .then(|| Block::region_of(self.module, self.local(self.data.block)))
    }

    pub fn parent(self) -> Option<Op<'m>> {
        self.parent_region().map(Region::owner)
    }

    /// The parent, its parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Op<'m>> {
        std::iter::successors(self.parent(), |op| op.parent())
    }

    /// Whether it comes before `other`, which must be in the same block.
    pub fn is_before(self, other: Op<'m>) -> bool {
        self.module.take(|| Step::Order(self.at, other.at));
        (self.at.chunk, self.at.id) < (other.at.chunk, other.at.id)
    }

    /// Whether it ends its block.
    pub fn is_last(self) -> bool {
        let piece = &self.chunk().ir.blocks[self.data.block];
        let is_whole = piece.region != Chunk::ROOT;
        piece.operations.last() == Some(&self.at.id)
            && (is_whole || self.block().and_then(Block::last) == Some(self))
    }

    /// This operation and all inside it, each before those inside it.
    pub fn walk(self) -> impl Iterator<Item = Op<'m>> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let op = pending.pop()?;
            pending.extend(op.regions().flat_map(Region::blocks).flat_map(Block::operations).rev());
            Some(op)
        })
    }

    /// Its `loc(…)` as written. [`Module::resolve_location`](super::Module::resolve_location)
    /// expands the aliases in it.
    pub fn location(self) -> Option<&'m Attribute> {
        self.module.take(|| Step::Header(self));
        let place = || location_among(&self.chunk().ir.operation_places, self.at.id);
        self.data.location.as_ref().or_else(place)
    }

    /// All its text in the file, from its results to its location.
    pub fn range(self) -> TextRange {
        let op = self.written();
        op.locate(op.source().range)
    }

    pub fn name_range(self) -> TextRange {
        let op = self.written();
        op.locate(op.source().name)
    }

    /// Where each attribute that the text gives is written.
    pub fn attribute_ranges(self) -> impl Iterator<Item = (&'m str, TextRange)> {
        let written = self.written();
        let SourceMap { attributes: all, attribute_names: names, .. } = &*written.chunk().source;
        let own = all[all.partition_point(|(op, ..)| *op < written.at.id)..]
            .iter()
            .take_while(move |(op, ..)| *op == written.at.id);
        own.map(move |&(_, name, range)| (names[name as usize].as_str(), written.locate(range)))
    }

    pub fn successor_ranges(self) -> impl Iterator<Item = TextRange> {
        let op = self.written();
        let ranges = &op.chunk().source.successors;
        let indices = op.data.successors.clone();
        indices.map(move |index| op.locate(ranges.get(index as usize).copied().unwrap_or_default()))
    }

    /// The operation that was read from its text: itself, unless its module has a twin.
    fn written(self) -> Self {
        self.module.twin().and_then(|twin| twin.op(self)).unwrap_or(self)
    }

    fn source(self) -> OpSource {
        self.chunk().source.operations.get(self.at.id).copied().unwrap_or_default()
    }

    fn var(self, name: &str) -> Option<Var> {
        self.definition()?.var(name)
    }

    fn operands_in(
        self,
        range: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Use<'m>> + DoubleEndedIterator + Clone {
        range.map(move |index| Use { op: self, index: index as u32 })
    }

    fn local<T>(self, id: la_arena::Idx<T>) -> Ref<T> {
        Ref { chunk: self.at.chunk, id }
    }
}
