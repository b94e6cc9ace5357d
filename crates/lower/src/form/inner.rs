//! An *inner* operation: one that the text does not name, but whose operands and regions are
//! written in the custom form of the operation around it.

use mlirdb_ir::chunk::{OpSource, Regions};
use mlirdb_ir::definition::Kind;
use mlirdb_ir::{Fingerprinted, Reading, Signature, Type};

use super::Form;
use crate::BodyContext;
use crate::builder::{OpParts, ValueUse};
use crate::operation::Attributes;
use crate::reader::{Read, Reader};
use crate::region::RegionArgument;

/// What has been read for an inner operation.
#[derive(Default)]
pub struct InnerOperation<'a> {
    pub operands: Vec<(ValueUse<'a>, Type)>,
    regions: Regions,
}

impl<'a> InnerOperation<'a> {
    /// Reads its next region.
    pub fn region(
        &mut self,
        reader: &mut Reader<'a>,
        arguments: &[RegionArgument<'a>],
    ) -> Read<()> {
        let context = BodyContext::of_region(Default::default(), None);
        self.regions.push(reader.region(arguments, context)?);
        Ok(())
    }
}

impl<'a> Form<'_, 'a> {
    /// Makes an operation called `name` the only one in a region, with the parts that `read` gives
    /// it. It is located at the next token.
    pub fn inner_operation(
        &mut self,
        region: usize,
        name: &str,
        read: impl FnOnce(&mut Self, &mut InnerOperation<'a>) -> Read<()>,
    ) -> Read<()> {
        let range = self.reader.peek().range;
        let definition = self.reader.definition(Kind::Operation, name, range)?;
        let holder = self.reader.chunk.new_region();
        let block = self.reader.chunk.new_block(holder, None);
        self.draft.regions.push((region, holder));

        // It must take its place before the operations inside it do.
        let op = self.reader.chunk.start_operation(block);
        self.reader.chunk.ir.operations[op].implicit = true;
        let mut inner = InnerOperation::default();
        let outcome = read(self, &mut inner);

        // After an error it is finished all the same, since it owns the regions read so far.
        let reading = if outcome.is_ok() { Reading::Exact } else { Reading::Broken };
        let definition = if outcome.is_ok() { definition } else { None };
        let (values, types): (Vec<_>, Vec<_>) = inner.operands.into_iter().unzip();
        let signature = Attributes::new(definition).into_signature(name, types.into(), [].into());
        let parts = OpParts {
            signature: Fingerprinted::new(Signature { reading, ..signature }),
            operands: self.reader.chunk.add_operands(values, reading),
            successors: self.reader.chunk.add_successors([]),
            regions: inner.regions,
            location: None,
        };
        self.reader.chunk.finish_operation(op, parts, OpSource { range, name: range });
        outcome
    }
}
