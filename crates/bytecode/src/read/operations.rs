//! Reads an operation into the chunk.

use mlirdb_ir::chunk::{BlockId, OpId, Operand, Operation, Successor, ValueData, ValueId};
use mlirdb_ir::{Fingerprinted, Signature};
use mlirdb_lower::MAX_NESTING;

use super::cursor::Cursor;
use super::locations::Located;
use super::regions::{Builder, OpenRegion, number_of, pass_use_list_orders};
use super::signatures::{Head, Key};
use crate::codes::{has, section, version};
use crate::error::Cause;
use crate::{Error, Read};

/// It stands between the types of a dialect that is upgraded and those of the others.
const CAST: &str = "builtin.unrealized_conversion_cast";

/// An operation whose key lacks the types of its operands.
pub struct Waiting {
    id: OpId,
    key: Key,
    offset: usize,
}

impl<'a> Builder<'_, 'a> {
    pub fn operation(
        &mut self,
        cursor: &mut Cursor<'a>,
        region: &mut OpenRegion,
        block: BlockId,
    ) -> Read<()> {
        let start = cursor.offset();
        let name = cursor.index(self.reader.container.names.len(), "operation name")? as u32;
        let parts = self.parts(cursor)?;
        let location = self.reader.location(cursor)?;
        let parent = region.owner.filter(|_| self.reader.upgrades);
        self.key.head = Head { name, parent, ..Head::default() };
        self.read_attributes_and_results(cursor, parts)?;
        let results = self.key.types.len();

        let first_operand = self.chunk.operands.len() as u32;
        if parts & has::OPERANDS != 0 {
            let visible = &self.visible[region.scope..];
            for _ in 0..cursor.count()? {
                let value = visible[cursor.index(visible.len(), "value")?];
                self.chunk.operands.push(Operand::Local(value));
                self.key.types.extend(self.value_types[number_of(value)]);
            }
        }
        let operands = first_operand..self.chunk.operands.len() as u32;
        let first_successor = self.chunk.successors.len() as u32;
        if parts & has::SUCCESSORS != 0 {
            let blocks = &self.chunk.regions[region.id].blocks;
            for _ in 0..cursor.count()? {
                let target = blocks[cursor.index(blocks.len(), "block")?];
                self.chunk.successors.push(Successor::Local(target));
            }
        }
        let successors = first_successor..self.chunk.successors.len() as u32;
        if parts & has::USE_LIST_ORDERS != 0 {
            pass_use_list_orders(cursor, results)?;
        }
        let (regions, is_isolated) =
            if parts & has::REGIONS != 0 { cursor.flagged_count()? } else { (0, false) };
        self.key.head.regions = regions as u32;
        self.key.head.successors = successors.len() as u32;

        let id = OpId::from_raw((self.chunk.operations.len() as u32).into());
        let first_result = self.define_results(id, region, start)?;
        let signature = if self.key.types.len() == results + operands.len() {
            self.reader.signature(&self.key, start)?
        } else {
            self.key.types.truncate(results);
            self.waiting.push(Waiting { id, key: self.key.clone(), offset: start });
            self.placeholder.clone()
        };
        if self.reader.upgrades && self.is_needless_cast(&signature) {
            self.leave_out_cast(first_result);
            return Ok(());
        }

        if signature.defines_symbol() {
            self.chunk.symbols.push(id);
        }
        let location = match location {
            Located::Attribute(location) => Some(location),
            Located::Place(place) => {
                self.chunk.operation_places.push((id, place));
                None
            }
        };
        self.chunk.operations.alloc(Operation {
            signature,
            operands,
            successors,
            first_result,
            regions: Default::default(),
            block,
            location,
            implicit: false,
        });
        self.chunk.blocks[block].operations.push(id);
        self.reader.blame(id);

        if regions > 0 {
            let scope = if is_isolated { self.visible.len() } else { region.scope };
            self.regions(cursor, (id, name), regions, scope, is_isolated)?;
        }
        Ok(())
    }

    /// The byte that says which parts the operation has.
    fn parts(&self, cursor: &mut Cursor<'_>) -> Read<u8> {
        let unknown = match self.reader.container.version {
            ..version::USE_LIST_ORDERS => !(has::USE_LIST_ORDERS - 1),
            version::USE_LIST_ORDERS..version::PROPERTIES => !(has::PROPERTIES - 1),
            _ => !(2 * has::PROPERTIES - 1),
        };
        let parts = cursor.byte()?;
        if parts & unknown != 0 {
            let message = "this version of bytecode has no such part of an operation";
            return Err(Error::malformed(cursor.offset() - 1, message));
        }
        Ok(parts)
    }

    /// Puts their indices into the key.
    fn read_attributes_and_results(&mut self, cursor: &mut Cursor<'_>, parts: u8) -> Read<()> {
        let container = self.reader.container;
        let Key { head, types } = &mut self.key;
        if parts & has::ATTRIBUTES != 0 {
            head.attributes = Some(cursor.index(container.attributes.len(), "attribute")? as u32);
        }
        if parts & has::PROPERTIES != 0 {
            let index = cursor.index(container.properties.len(), "list of properties")?;
            head.properties = Some(index as u32);
        }
        types.clear();
        if parts & has::RESULTS != 0 {
            for _ in 0..cursor.count()? {
                types.push(cursor.index(container.types.len(), "type")? as u32);
            }
        }
        head.results = types.len() as u32;
        Ok(())
    }

    fn define_results(
        &mut self,
        op: OpId,
        region: &mut OpenRegion,
        offset: usize,
    ) -> Read<ValueId> {
        let types = &self.key.types[..self.key.head.results as usize];
        let first = region.define(types.len(), offset)?;
        for (index, &ty) in types.iter().enumerate() {
            let number = number_of(first) + index;
            let value = ValueId::from_raw((number as u32).into());
            self.chunk.values[value] = ValueData::Result(op, index as u32);
            self.value_types[number] = Some(ty);
        }
        Ok(first)
    }

    fn regions(
        &mut self,
        cursor: &mut Cursor<'a>,
        owner: (OpId, u32),
        count: usize,
        scope: usize,
        is_isolated: bool,
    ) -> Read<()> {
        // Isolated regions are in a section of their own, so that they can be loaded lazily.
        let mut section = None;
        if is_isolated && self.reader.container.version >= version::LAZY_LOADING {
            section = Some(cursor.inner_section(section::OPERATIONS)?);
        }
        let content = section.as_mut().unwrap_or(cursor);
        if self.reader.region_depth == MAX_NESTING {
            let message = format!("this nests more than {MAX_NESTING} levels deep");
            return Err(Error::new(Cause::Limit, content.offset(), message));
        }
        self.reader.region_depth += 1;
        for _ in 0..count {
            mlirdb_ir::with_stack(|| self.region(content, owner, scope))?;
        }
        self.reader.region_depth -= 1;
        section.map_or(Ok(()), |section| section.finish("this section of regions"))
    }

    /// After an upgrade, it casts a type to itself.
    fn is_needless_cast(&self, signature: &Fingerprinted<Signature>) -> bool {
        signature.name == CAST
            && signature.operand_types.len() == 1
            && signature.operand_types == signature.result_types
            && self.key.head.regions + self.key.head.successors == 0
    }

    /// Has the users of the cast that was read last use its operand instead.
    fn leave_out_cast(&mut self, result: ValueId) {
        if let Some(Operand::Local(operand)) = self.chunk.operands.pop() {
            let original = self.replaced.get(&operand).copied().unwrap_or(operand);
            self.replaced.insert(result, original);
        }
    }

    /// Gives each waiting operation its signature, now that all values have their types.
    pub fn finish_waiting(&mut self) -> Read<()> {
        for Waiting { id, mut key, offset } in std::mem::take(&mut self.waiting) {
            for index in self.chunk.operations[id].operands.clone() {
                if let Operand::Local(value) = self.chunk.operands[index as usize] {
                    key.types.extend(self.value_types[number_of(value)]);
                }
            }
            let signature = self.reader.signature(&key, offset)?;
            if signature.defines_symbol() {
                self.chunk.symbols.push(id);
            }
            self.chunk.operations[id].signature = signature;
            self.reader.blame(id);
        }
        Ok(())
    }
}
