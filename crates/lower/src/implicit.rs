//! Operations that the text leaves out: implicit terminators, and the bodies of named operations.

use mlirdb_ir::chunk::{BlockId, OpId, Operand, RegionId, ValueData, ValueId, Values};
use mlirdb_ir::{Attribute, Fingerprint, Interned, Signature, Type};
use mlirdb_syntax::TextRange;
use mlirdb_tables::{Flag, Kind};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::builder::Builder;
use crate::operation::Attributes;
use crate::reader::Reader;

/// Appends implicit operations to a block.
pub(crate) struct ImplicitBlock<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    block: BlockId,
    /// The text that implies them.
    range: TextRange,
}

/// A copy of a region that the text leaves out, which can be added to any chunk.
pub(crate) struct ImpliedRegion {
    /// Those of its one block, if it has one.
    arguments: Option<Box<[Type]>>,
    operations: Box<[(Interned<Signature>, Places)]>,
}

/// Operands, each by its place among the arguments of a block and the results in it.
type Places = SmallVec<[usize; 2]>;

impl<'a> Reader<'a> {
    pub(crate) fn implicit_block(&mut self, block: BlockId, range: TextRange) -> ImplicitBlock<'_, 'a> {
        ImplicitBlock { reader: self, block, range }
    }
}

impl ImplicitBlock<'_, '_> {
    pub fn argument(&mut self, ty: Type) -> ValueId {
        self.reader.chunk.add_argument(self.block, ty, None)
    }

    pub fn type_of(&self, value: ValueId) -> &Type {
        let ir = &self.reader.chunk.ir;
        match ir.values[value] {
            ValueData::Result(op, index) => &ir.operations[op].signature.result_types[index as usize],
            ValueData::Argument(block, index) => &ir.blocks[block].arguments[index as usize].ty,
        }
    }

    /// Appends an operation, with the defaults of the attributes that are not given, and returns its results.
    pub fn operation(
        &mut self,
        name: &str,
        operands: &[ValueId],
        results: Vec<Type>,
        attributes: Vec<(SmolStr, Attribute)>,
    ) -> Values {
        self.operation_with_regions(name, operands, results, attributes, Box::default())
    }

    pub fn operation_with_regions(
        &mut self,
        name: &str,
        operands: &[ValueId],
        results: Vec<Type>,
        attributes: Vec<(SmolStr, Attribute)>,
        mut regions: Box<[RegionId]>,
    ) -> Values {
        let operand_types: SmallVec<[Type; 4]> =
            operands.iter().map(|&operand| self.type_of(operand).clone()).collect();
        let recipe = Fingerprint::of(&(name, &operand_types, &results, &attributes)).into();
        let signature = self.reader.memo.signatures.get(recipe).cloned().unwrap_or_else(|| {
            let mut sorted = Attributes::new(self.reader.definition(Kind::Operation, name, self.range).ok().flatten());
            attributes.iter().for_each(|(name, value)| sorted.add(name, value));
            let signature = sorted.into_signature(name, operand_types.into_boxed_slice(), results.into());
            self.reader.memo.signatures.keep(recipe, Interned::new(signature)).clone()
        });

        let chunk = &mut self.reader.chunk;
        if let Some(definition) = signature.definition.as_ref().filter(|_| regions.is_empty()) {
            let required = definition.regions.iter().filter(|region| !region.variadic);
            regions = required.map(|_| chunk.new_region()).collect();
            for &region in regions.iter().filter(|_| definition.traits.has(Flag::SingleBlock)) {
                chunk.last_block(region);
            }
        }
        chunk.add_implicit(self.block, signature, operands.iter().copied(), regions, self.range)
    }
}

impl ImpliedRegion {
    /// A copy of a region, if the text at `range` implies all of it and it is simple enough.
    pub fn of(id: RegionId, chunk: &Builder<'_>, range: TextRange) -> Option<Self> {
        let Builder { ir, source, .. } = chunk;
        let block = match ir.regions[id].blocks[..] {
            _ if source.regions.contains_idx(id) => return None,
            [] => return Some(Self { arguments: None, operations: Box::default() }),
            [only] => &ir.blocks[only],
            _ => return None,
        };
        let mut values: Vec<ValueId> = block.arguments.iter().map(|argument| argument.value).collect();
        let copy = |&id: &OpId| {
            let op = &ir.operations[id];
            (op.implicit && op.regions.is_empty() && source.operations[id].range == range).then_some(())?;
            let place = |index| values.iter().position(|&value| ir.operands[index as usize] == Operand::Local(value));
            let operands = op.operands.clone().map(place).collect::<Option<_>>()?;
            values.extend(ir.results(id));
            Some((op.signature.clone(), operands))
        };
        let operations = block.operations.iter().map(copy).collect::<Option<_>>()?;
        let arguments = Some(block.arguments.iter().map(|argument| argument.ty.clone()).collect());
        Some(Self { arguments, operations })
    }

    /// How much it adds to the [extent](Builder::extent) of a chunk.
    pub fn size(&self) -> usize {
        let operations = self.operations.iter().map(|(signature, _)| 1 + signature.result_types.len());
        1 + self.arguments.as_ref().map_or(0, |arguments| 1 + arguments.len()) + operations.sum::<usize>()
    }

    /// Adds another such region, which the text at `range` implies.
    pub fn add_to(&self, chunk: &mut Builder<'_>, range: TextRange) -> RegionId {
        let region = chunk.new_region();
        if let Some(arguments) = &self.arguments {
            let (block, first) = (chunk.new_block(region, None), chunk.ir.values.len());
            for ty in arguments {
                chunk.add_argument(block, ty.clone(), None);
            }
            for (signature, operands) in &self.operations {
                let operands = operands.iter().map(|place| ValueId::from_raw(((first + place) as u32).into()));
                chunk.add_implicit(block, signature.clone(), operands, Box::default(), range);
            }
        }
        region
    }
}
