//! Operations that the text leaves out: implicit terminators, and the bodies of named operations.

use mlirdb_ir::chunk::{BlockId, Regions, ValueId, Values};
use mlirdb_ir::definition::{Flag, Kind};
use mlirdb_ir::{Attribute, Fingerprint, Fingerprinted, Signature, Type};
use mlirdb_syntax::TextRange;
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::operation::Attributes;
use crate::reader::Reader;

/// Appends implicit operations to a block.
pub struct ImplicitBlock<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    block: BlockId,
    /// The text that implies them.
    range: TextRange,
}

impl<'a> Reader<'a> {
    pub fn implicit_block(&mut self, block: BlockId, range: TextRange) -> ImplicitBlock<'_, 'a> {
        ImplicitBlock { reader: self, block, range }
    }
}

impl ImplicitBlock<'_, '_> {
    pub fn argument(&mut self, ty: Type) -> ValueId {
        self.reader.chunk.add_argument(self.block, ty, None)
    }

    pub fn type_of(&self, value: ValueId) -> &Type {
        self.reader.chunk.ir.type_of(value)
    }

    /// Appends an operation, with the defaults of the attributes that are not given, and returns
    /// its results.
    pub fn operation(
        &mut self,
        name: &str,
        operands: &[ValueId],
        results: Vec<Type>,
        attributes: Vec<(SmolStr, Attribute)>,
    ) -> Values {
        self.operation_with_regions(name, operands, results, attributes, Regions::new())
    }

    /// Likewise. If no regions are given, it gets those that its definition requires, empty.
    pub fn operation_with_regions(
        &mut self,
        name: &str,
        operands: &[ValueId],
        results: Vec<Type>,
        attributes: Vec<(SmolStr, Attribute)>,
        mut regions: Regions,
    ) -> Values {
        let signature = self.signature(name, operands, results, &attributes);
        let chunk = &mut self.reader.chunk;
        if regions.is_empty()
            && let Some(definition) = &signature.definition
        {
            for _ in definition.regions.iter().filter(|region| !region.variadic) {
                let region = chunk.new_region();
                if definition.traits.has(Flag::SingleBlock) {
                    chunk.new_block(region, None);
                }
                regions.push(region);
            }
        }
        chunk.add_implicit(self.block, signature, operands.iter().copied(), regions, self.range)
    }

    /// Equal implicit operations share one signature, which is then verified once.
    fn signature(
        &mut self,
        name: &str,
        operands: &[ValueId],
        results: Vec<Type>,
        attributes: &[(SmolStr, Attribute)],
    ) -> Fingerprinted<Signature> {
        let operand_types: SmallVec<[Type; 4]> =
            operands.iter().map(|&operand| self.type_of(operand).clone()).collect();
        let recipe = Fingerprint::of(&(name, &operand_types, &results, attributes)).into();
        if let Some(known) = self.reader.memo.signatures.get(recipe) {
            return known.clone();
        }

        // The text does not name this operation, so a fault in its table is not reported here.
        let definition = self.reader.definition(Kind::Operation, name, self.range).ok().flatten();
        let mut sorted = Attributes::new(definition);
        for (name, value) in attributes {
            sorted.add(name, value);
        }
        let signature =
            sorted.into_signature(name, operand_types.into_boxed_slice(), results.into());
        self.reader.memo.signatures.keep(recipe, Fingerprinted::new(signature)).clone()
    }
}
