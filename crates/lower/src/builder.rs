//! Builds a chunk's arenas and source map. The module `names` resolves the names in it.

use std::ops::Range;

use la_arena::{Arena, ArenaMap};
use mlirdb_ir::chunk::{
    Argument, BlockData, BlockId, Chunk, NameEvent, OpId, OpSource, Operand, Operation, RegionData,
    RegionId, Regions, SourceMap, ValueData, ValueId, Values,
};
use mlirdb_ir::{Attribute, Diagnostic, Fingerprinted, Signature, Type};
use mlirdb_syntax::{SharedText, TextRange};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::BodyContext;
use crate::names::Names;

pub struct Builder<'a> {
    pub ir: Chunk,
    pub source: SourceMap,
    pub(crate) names: Names<'a>,
    /// The attributes that are written, in the order in which their operations have ended.
    pub(crate) attribute_ranges: Vec<(OpId, SmolStr, TextRange)>,
    /// What an operation has as its signature until it is finished.
    pub(crate) placeholder: Fingerprinted<Signature>,
    /// The clones of it that finished operations have given back. Counting a reference up and down
    /// for each operation would take longer.
    pub(crate) spare_placeholders: Vec<Fingerprinted<Signature>>,
    /// In the order of the text.
    pub(crate) holes: Vec<Hole>,
    /// See [`BodyContext::outer_names`].
    pub outer_names: &'a [SmolStr],
    /// A region was still open at the end of the input, which needs saying only once.
    pub hit_end: bool,
}

/// A pair of braces whose inside the outline has given to other chunks.
#[derive(Clone)]
pub(crate) struct Hole {
    /// Just after the `{`.
    pub offset: usize,
    pub is_opened: bool,
    pub is_closed: bool,
    pub starts_with_label: bool,
    /// Something other than a region has read its braces.
    pub is_misread: bool,
    /// What its chunks must know, once it has been read as a region.
    pub context: Option<BodyContext>,
}

/// `%name` or `%name#2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ValueUse<'a> {
    pub name: &'a str,
    pub number: u32,
    pub range: TextRange,
}

/// An operation's parts, once all are known.
pub(crate) struct OpParts {
    pub signature: Fingerprinted<Signature>,
    pub operands: Range<u32>,
    pub successors: Range<u32>,
    pub regions: Regions,
    pub location: Option<Attribute>,
}

impl Builder<'_> {
    pub(crate) fn new(text: SharedText, placeholder: Fingerprinted<Signature>) -> Self {
        Self {
            ir: Chunk::default(),
            source: SourceMap { text, ..SourceMap::default() },
            names: Names::default(),
            attribute_ranges: Vec::new(),
            placeholder,
            spare_placeholders: Vec::new(),
            holes: Vec::new(),
            outer_names: &[],
            hit_end: false,
        }
    }

    /// Makes room for a chunk of this many lines, most of which hold one operation with one result.
    pub fn reserve(&mut self, lines: usize) {
        debug_assert!(self.ir.operations.is_empty() && self.ir.values.is_empty());
        self.ir.operations = Arena::with_capacity(lines);
        self.ir.values = Arena::with_capacity(lines);
        self.ir.operands.reserve(2 * lines);
        self.ir.names.reserve(lines + lines / 2);
        self.ir.name_keys.reserve(lines + lines / 2);
        self.source.operations = ArenaMap::with_capacity(lines);
        self.source.values = ArenaMap::with_capacity(lines);
        self.source.operands.reserve(2 * lines);
        self.attribute_ranges.reserve(lines);
        self.names.reserve(lines);
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.source.diagnostics.push(diagnostic);
    }

    /// A region with no blocks, which gets its owner when that is finished.
    pub fn new_region(&mut self) -> RegionId {
        self.ir.regions.alloc(RegionData::default())
    }

    pub fn new_block(&mut self, region: RegionId, label: Option<(&str, TextRange)>) -> BlockId {
        let block = self.ir.blocks.alloc(BlockData {
            region,
            index: self.ir.regions[region].blocks.len() as u32,
            label: label.map(|(name, _)| name.into()),
            arguments: Vec::new(),
            operations: SmallVec::new(),
        });
        self.ir.regions[region].blocks.push(block);
        if let Some((_, range)) = label {
            self.source.blocks.insert(block, range);
        }
        block
    }

    /// The last block of a region, which is made if there is none.
    pub fn last_block(&mut self, region: RegionId) -> BlockId {
        match self.ir.regions[region].blocks.last() {
            Some(&block) => block,
            None => self.new_block(region, None),
        }
    }

    /// The id that the next value will get. Ids grow in the order in which values are made.
    pub fn next_value(&self) -> ValueId {
        ValueId::from_raw((self.ir.values.len() as u32).into())
    }

    pub fn add_argument(
        &mut self,
        block: BlockId,
        ty: Type,
        location: Option<Attribute>,
    ) -> ValueId {
        let arguments = &mut self.ir.blocks[block].arguments;
        let value = self.ir.values.alloc(ValueData::Argument(block, arguments.len() as u32));
        arguments.push(Argument { value, ty, location });
        value
    }

    /// Takes the next place in `block`, so that an operation comes before those inside it.
    pub fn start_operation(&mut self, block: BlockId) -> OpId {
        let placeholder = self.spare_placeholders.pop().unwrap_or_else(|| self.placeholder.clone());
        let op = self.ir.operations.alloc(Operation {
            signature: placeholder,
            operands: 0..0,
            successors: 0..0,
            first_result: ValueId::from_raw(0.into()),
            regions: Regions::new(),
            block,
            location: None,
            implicit: false,
        });
        self.ir.blocks[block].operations.push(op);
        op
    }

    /// Completes an operation, and returns its first result.
    pub(crate) fn finish_operation(
        &mut self,
        op: OpId,
        parts: OpParts,
        source: OpSource,
    ) -> ValueId {
        debug_assert!(!self.source.operations.contains_idx(op), "an operation is finished once");
        let OpParts { signature, operands, successors, regions, location } = parts;
        let first_result = self.next_value();
        for index in 0..signature.result_types.len() as u32 {
            self.ir.values.alloc(ValueData::Result(op, index));
        }
        for (index, &region) in regions.iter().enumerate() {
            self.ir.regions[region].owner = Some((op, index as u32));
        }
        if signature.defines_symbol() {
            self.ir.symbols.push(op);
        }
        let data = &mut self.ir.operations[op];
        let finished =
            Operation { signature, operands, successors, first_result, regions, location, ..*data };
        self.spare_placeholders.push(std::mem::replace(data, finished).signature);
        self.source.operations.insert(op, source);
        first_result
    }

    /// Appends an operation that the text at `range` implies, and returns its results.
    pub fn add_implicit(
        &mut self,
        block: BlockId,
        signature: Fingerprinted<Signature>,
        operands: impl Iterator<Item = ValueId>,
        regions: Regions,
        range: TextRange,
    ) -> Values {
        let first_operand = self.ir.operands.len() as u32;
        for value in operands {
            self.ir.operands.push(Operand::Local(value));
            self.source.operands.push(range);
        }
        let operands = first_operand..self.ir.operands.len() as u32;

        let op = self.start_operation(block);
        self.ir.operations[op].implicit = true;
        let count = signature.result_types.len() as u32;
        let parts = OpParts { signature, operands, successors: 0..0, regions, location: None };
        let first = self.finish_operation(op, parts, OpSource { range, name: range });
        Values { first, count }
    }

    /// Ends the chunk, and works out what lets linking pass over it quickly.
    pub fn finish(mut self) -> (Chunk, SourceMap) {
        self.import_open_labels();
        let Self { mut ir, mut source, attribute_ranges, .. } = self;
        debug_assert_eq!(ir.operands.len(), source.operands.len());
        debug_assert_eq!(ir.names.len(), ir.name_keys.len());
        debug_assert_eq!(ir.successors.len(), source.successors.len());

        let stays_inside =
            |event: &NameEvent| matches!(event, NameEvent::Nested(..) | NameEvent::Guess(_));
        ir.is_closed = ir.names.iter().all(stays_inside);
        ir.has_exports = ir.names.iter().any(|event| matches!(event, NameEvent::Export(..)));

        let mut indices = FxHashMap::default();
        source.attributes.reserve_exact(attribute_ranges.len());
        for (op, name, range) in &attribute_ranges {
            let index = *indices.entry(name).or_insert_with(|| {
                source.attribute_names.push(name.clone());
                source.attribute_names.len() as u32 - 1
            });
            source.attributes.push((*op, index, *range));
        }

        // These are in the order in which operations ended, so inner ones come first.
        ir.symbols.sort_unstable();
        source.attributes.sort_by_key(|(op, ..)| *op);

        ir.trim();
        source.trim();
        (ir, source)
    }
}
