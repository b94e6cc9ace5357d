//! What reading has recorded in a chunk, kind by kind.
//!
//! A template or a region copy replays only some kinds of record. It is kept only if the tally of
//! what reading added is exactly the tally of what it would replay.

use std::ops::{Add, Sub};

use mlirdb_ir::chunk::{Chunk, SourceMap};

use crate::builder::Builder;

/// How many records there are of each kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub operations: u32,
    pub values: u32,
    pub blocks: u32,
    pub regions: u32,
    pub operands: u32,
    pub successors: u32,
    pub names: u32,
    pub imports: u32,
    pub symbols: u32,
    pub attribute_ranges: u32,
    pub alias_definitions: u32,
    pub alias_uses: u32,
    pub identities: u32,
    pub resources: u32,
    pub diagnostics: u32,
}

impl Builder<'_> {
    /// The patterns here name every field, so a new one does not compile until it is counted or
    /// has a reason not to be. Once it is counted, whatever does not replay it is refused.
    pub(crate) fn tally(&self) -> Tally {
        let Builder {
            ir,
            source,
            attribute_ranges,
            // Each name that is defined or left open also leaves a record that is counted.
            names: _,
            // Nothing is kept that has a hole, or a region that the input ends in.
            holes: _,
            hit_end: _,
            // Reading does not change it.
            outer_names: _,
            // No finished operation has one.
            placeholder: _,
            spare_placeholders: _,
        } = self;
        let Chunk {
            operations,
            values,
            blocks,
            regions,
            operands,
            successors,
            names,
            imports,
            symbols,
            // Each of these belongs to one of `names`.
            name_keys: _,
            guesses: _,
            // These are worked out after the last operation has been read.
            is_closed: _,
            has_exports: _,
            label_imports: _,
            symbol_places: _,
            digest: _,
            operation_places: _,
            argument_places: _,
        } = ir;
        let SourceMap {
            alias_definitions,
            alias_uses,
            identities,
            resources,
            diagnostics,
            // Reading does not change it.
            text: _,
            // These hold the range of a record of the same name, and are replayed with it.
            operations: _,
            values: _,
            blocks: _,
            regions: _,
            operands: _,
            successors: _,
            // These are worked out after the last operation has been read.
            attributes: _,
            attribute_names: _,
            alias_order: _,
            location_aliases: _,
        } = source;
        Tally {
            operations: operations.len() as u32,
            values: values.len() as u32,
            blocks: blocks.len() as u32,
            regions: regions.len() as u32,
            operands: operands.len() as u32,
            successors: successors.len() as u32,
            names: names.len() as u32,
            imports: imports.len() as u32,
            symbols: symbols.len() as u32,
            attribute_ranges: attribute_ranges.len() as u32,
            alias_definitions: alias_definitions.len() as u32,
            alias_uses: alias_uses.len() as u32,
            identities: identities.len() as u32,
            resources: resources.len() as u32,
            diagnostics: diagnostics.len() as u32,
        }
    }

    /// Takes back what reading types and attributes has recorded since `before`.
    pub(crate) fn forget_since(&mut self, before: Tally) {
        self.source.alias_uses.truncate(before.alias_uses as usize);
        self.source.identities.truncate(before.identities as usize);
        self.source.diagnostics.truncate(before.diagnostics as usize);
        debug_assert_eq!(self.tally(), before, "nothing else has been recorded");
    }
}

impl Tally {
    fn combine(self, other: Self, count: impl Fn(u32, u32) -> u32) -> Self {
        Self {
            operations: count(self.operations, other.operations),
            values: count(self.values, other.values),
            blocks: count(self.blocks, other.blocks),
            regions: count(self.regions, other.regions),
            operands: count(self.operands, other.operands),
            successors: count(self.successors, other.successors),
            names: count(self.names, other.names),
            imports: count(self.imports, other.imports),
            symbols: count(self.symbols, other.symbols),
            attribute_ranges: count(self.attribute_ranges, other.attribute_ranges),
            alias_definitions: count(self.alias_definitions, other.alias_definitions),
            alias_uses: count(self.alias_uses, other.alias_uses),
            identities: count(self.identities, other.identities),
            resources: count(self.resources, other.resources),
            diagnostics: count(self.diagnostics, other.diagnostics),
        }
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u32::add)
    }
}

/// What was recorded since an earlier tally.
impl Sub for Tally {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        self.combine(earlier, u32::sub)
    }
}
