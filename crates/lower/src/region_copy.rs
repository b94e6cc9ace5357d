//! Copies of simple regions, which are added to a chunk instead of being read or built again.
//!
//! A network has thousands of element-wise operations, and a dozen distinct bodies. A written
//! region is copied by its text; one that the text leaves out is copied with its
//! [template](crate::template).

use itertools::Itertools;
use memchr::memchr;
use mlirdb_ir::chunk::{BlockId, NameEvent, OpId, OpSource, Operand, RegionId, Regions, ValueId};
use mlirdb_ir::{Attribute, Fingerprint, Fingerprinted, Reading, Signature, Type};
use mlirdb_syntax::{Recall, TextRange, TextSize};
use smol_str::SmolStr;

use crate::BodyContext;
use crate::builder::{Builder, OpParts};
use crate::reader::Reader;
use crate::tally::Tally;

/// A region of at most one block, whose operations have no regions or successors and use no value
/// from outside it.
pub(crate) struct RegionCopy(Option<BlockCopy>);

/// Its ranges count from a place in the text, and its values from its first.
struct BlockCopy {
    label: Option<(SmolStr, TextRange)>,
    arguments: Box<[(Type, Option<Attribute>)]>,
    operations: Box<[OpCopy]>,
    /// Where each value is named.
    values: Box<[Option<TextRange>]>,
    /// Each name, and the first value that it stands for.
    names: Box<[(SmolStr, u32)]>,
}

struct OpCopy {
    signature: Fingerprinted<Signature>,
    operands: Box<[(u32, TextRange)]>,
    attributes: Box<[(SmolStr, TextRange)]>,
    location: Option<Attribute>,
    implicit: bool,
    source: OpSource,
}

/// A longer region is unlikely to come again.
const MAX_LENGTH: usize = 1024;

impl Reader<'_> {
    /// Fills the empty region whose `{` is at `start`, and moves on to its `}`: from a copy if its
    /// text has been read before, or else with `read`. `before` is the tally without the region.
    pub(crate) fn copy_or_read_region(
        &mut self,
        id: RegionId,
        start: usize,
        before: Tally,
        context: &BodyContext,
        read: impl FnOnce(&mut Self),
    ) {
        let Some(close) = self.probable_close(start, context) else { return read(self) };
        let key = Fingerprint::of(&(context, &self.cursor.text().as_bytes()[start..close])).into();
        let base = TextSize::new(start as u32);
        if let Some(copy) = self.memo.regions.get(key)
            && !copy.would_redefine_a_name(&self.chunk)
        {
            copy.fill(id, &mut self.chunk, base);
            self.cursor.seek(close);
            return;
        }

        let first_value = self.chunk.next_value();
        read(self);

        // Most regions that cannot be copied fail one of these two, which cost less than trying.
        let is_own = |it: &Operand| matches!(it, Operand::Local(value) if *value >= first_value);
        let operands = &self.chunk.ir.operands[before.operands as usize..];
        if self.cursor.position() != close || !operands.iter().all(is_own) {
            return;
        }
        if !self.memo.templates.admits(key) {
            return;
        }
        let Some(copy) = RegionCopy::of(id, &self.chunk, base) else { return };
        // Whatever else the reader recorded, such as an error or the use of an alias, would be
        // lost.
        if self.chunk.tally() - before == copy.tally() {
            self.memo.regions.keep(key, copy);
        }
    }

    /// The first `}` after `start`, if the text up to there is short, and is all that reading it as
    /// a region depends on besides `context`.
    fn probable_close(&self, start: usize, context: &BodyContext) -> Option<usize> {
        // The names of declared arguments stand outside the braces. Hidden names leave no records,
        // and after the end of the input errors leave none.
        let depends_on_more =
            context.entry_declared || self.chunk.hides_names() || self.chunk.hit_end;
        // The first `}` may be a stray one.
        if depends_on_more || !self.strays.is_empty() || self.memo.recall == Recall::Off {
            return None;
        }
        let rest = &self.cursor.text().as_bytes()[start..];
        Some(start + memchr(b'}', &rest[..rest.len().min(MAX_LENGTH)])?)
    }
}

impl RegionCopy {
    /// A copy of a recent region, if it is simple enough and lies after `start`.
    pub fn of(id: RegionId, chunk: &Builder<'_>, start: TextSize) -> Option<Self> {
        match chunk.ir.regions[id].blocks[..] {
            [] => Some(Self(None)),
            [only] => Some(Self(Some(BlockCopy::of(only, chunk, start)?))),
            _ => None,
        }
    }

    /// Whether all of it is implicit, and has this range.
    pub fn is_implied_by(&self, range: TextRange) -> bool {
        let Some(block) = &self.0 else { return true };
        block.operations.iter().all(|op| op.implicit && op.source.range == range)
    }

    /// What a new region adds to a chunk if it is filled from this copy.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally { regions: 1, ..Tally::default() };
        let Some(block) = &self.0 else { return tally };
        tally.blocks = 1;
        tally.values = block.values.len() as u32;
        tally.names = block.names.len() as u32;
        for op in &block.operations {
            tally.operations += 1;
            tally.operands += op.operands.len() as u32;
            tally.attribute_ranges += op.attributes.len() as u32;
            tally.symbols += u32::from(op.signature.defines_symbol());
        }
        tally
    }

    /// Makes an empty region like it, with ranges that count from `start`.
    pub fn fill(&self, region: RegionId, chunk: &mut Builder<'_>, start: TextSize) {
        debug_assert!(chunk.ir.regions[region].blocks.is_empty());
        let Some(block) = &self.0 else { return };
        let before = chunk.tally();
        block.add_to(region, chunk, start);
        debug_assert_eq!(Tally { regions: 1, ..chunk.tally() - before }, self.tally());
    }

    /// Only the reader can report that.
    fn would_redefine_a_name(&self, chunk: &Builder<'_>) -> bool {
        let Some(block) = &self.0 else { return false };
        block.names.iter().any(|(name, _)| chunk.is_visible(name))
    }
}

impl BlockCopy {
    fn of(id: BlockId, chunk: &Builder<'_>, start: TextSize) -> Option<Self> {
        let Builder { ir, source, .. } = chunk;
        let block = &ir.blocks[id];

        // In this order a copy makes them again.
        let mut values: Vec<ValueId> = block.arguments.iter().map(|it| it.value).collect();
        for &op in &block.operations {
            values.extend(ir.results(op));
        }
        debug_assert!(values.is_sorted());

        let mut operations = Vec::with_capacity(block.operations.len());
        for &op in &block.operations {
            operations.push(OpCopy::of(op, &values, chunk, start)?);
        }

        // The region is recent, so its names are the chunk's last.
        let mut names = Vec::new();
        for &event in ir.names.iter().rev() {
            let NameEvent::Nested(value) = event else { break };
            let Some(place) = place_among(&values, value) else { break };
            names.push((source.name_of(value).into(), place));
        }
        names.reverse();
        // A name that hides an assumed argument leaves no record, but elsewhere it would need one.
        let written = values.iter().filter_map(|&value| source.values.get(value)).dedup();
        if written.count() != names.len() {
            return None;
        }

        let label_range = source.blocks.get(id).map(|&range| range - start);
        let name_range = |&value: &ValueId| source.values.get(value).map(|&range| range - start);
        Some(Self {
            label: block.label.clone().zip(label_range),
            arguments: block
                .arguments
                .iter()
                .map(|argument| (argument.ty.clone(), argument.location.clone()))
                .collect(),
            operations: operations.into(),
            values: values.iter().map(name_range).collect(),
            names: names.into(),
        })
    }

    fn add_to(&self, region: RegionId, chunk: &mut Builder<'_>, start: TextSize) {
        let label = self.label.as_ref().map(|(name, range)| (name.as_str(), *range + start));
        let block = chunk.new_block(region, label);
        let first_value = chunk.next_value();

        chunk.ir.blocks[block].arguments.reserve_exact(self.arguments.len());
        for (ty, location) in &self.arguments {
            chunk.add_argument(block, ty.clone(), location.clone());
        }
        for op in &self.operations {
            op.add_to(block, first_value, chunk, start);
        }
        for (place, range) in (0..).zip(&self.values) {
            if let Some(range) = range {
                chunk.source.values.insert(value_at(first_value, place), *range + start);
            }
        }
        for (name, place) in &self.names {
            chunk.ir.add_name(NameEvent::Nested(value_at(first_value, *place)), name);
        }
    }
}

impl OpCopy {
    /// `values` are those of its block, sorted.
    fn of(id: OpId, values: &[ValueId], chunk: &Builder<'_>, start: TextSize) -> Option<Self> {
        let Builder { ir, source, .. } = chunk;
        let op = &ir.operations[id];
        // What is read without a format depends on the names around it.
        if op.signature.reading != Reading::Exact {
            return None;
        }
        if !op.regions.is_empty() || !op.successors.is_empty() {
            return None;
        }

        let mut operands = Vec::with_capacity(op.operands.len());
        for index in op.operands.clone() {
            let Operand::Local(value) = ir.operands[index as usize] else { return None };
            let range = source.operands[index as usize].checked_sub(start)?;
            operands.push((place_among(values, value)?, range));
        }

        // The operation is recent, so its attributes are near the end of the list.
        let mut attributes = Vec::new();
        for (owner, name, range) in chunk.attribute_ranges.iter().rev() {
            if *owner < id {
                break;
            }
            if *owner == id {
                attributes.push((name.clone(), *range - start));
            }
        }
        attributes.reverse();

        let OpSource { range, name } = source.operations[id];
        Some(Self {
            signature: op.signature.clone(),
            operands: operands.into(),
            attributes: attributes.into(),
            location: op.location.clone(),
            implicit: op.implicit,
            source: OpSource { range: range.checked_sub(start)?, name: name.checked_sub(start)? },
        })
    }

    fn add_to(
        &self,
        block: BlockId,
        first_value: ValueId,
        chunk: &mut Builder<'_>,
        start: TextSize,
    ) {
        let op = chunk.start_operation(block);
        chunk.ir.operations[op].implicit = self.implicit;
        let first_operand = chunk.ir.operands.len() as u32;
        for &(place, range) in &self.operands {
            chunk.ir.operands.push(Operand::Local(value_at(first_value, place)));
            chunk.source.operands.push(range + start);
        }
        for (name, range) in &self.attributes {
            chunk.attribute_ranges.push((op, name.clone(), *range + start));
        }
        // The empty range lies where the reader puts it, so that the chunk has the same hash.
        let successors = if self.implicit { 0 } else { chunk.ir.successors.len() as u32 };
        let parts = OpParts {
            signature: self.signature.clone(),
            operands: first_operand..chunk.ir.operands.len() as u32,
            successors: successors..successors,
            regions: Regions::new(),
            location: self.location.clone(),
        };
        let source = OpSource { range: self.source.range + start, name: self.source.name + start };
        chunk.finish_operation(op, parts, source);
    }
}

fn place_among(sorted: &[ValueId], value: ValueId) -> Option<u32> {
    Some(sorted.binary_search(&value).ok()? as u32)
}

fn value_at(first: ValueId, place: u32) -> ValueId {
    ValueId::from_raw((first.into_raw().into_u32() + place).into())
}
