//! The errors about values that no chunk defines, and what was probably meant.

use itertools::Itertools;
use mlirdb_syntax::TextRange;

use super::aliases::MAX_SUGGESTIONS;
use super::names::{import, use_range};
use super::{ChunkId, Module, Op, Ref, Region, Value, name_errors};
use crate::Diagnostic;
use crate::chunk::{NameEvent, Operand};
use crate::definition::Flag;

/// Among more names, the search for a near miss would take longer than an edit may.
const MAX_NAMES: usize = 2_000;

impl Module {
    /// Adds imports that have no value to the list of those.
    pub(super) fn note_undefined(&mut self, imports: impl Iterator<Item = (ChunkId, u32)>) {
        let mut all = std::mem::take(&mut self.linked_mut().undefined);
        // What a broken operation seems to use may be no use at all.
        all.extend(imports.filter(|&(chunk, index)| !import(self, chunk, index).uncertain));
        all.sort_by_key(|&(chunk, index)| use_range(self, chunk, index).start());
        self.linked_mut().undefined = all;
    }

    pub(super) fn undefined_values(&self) -> Vec<Diagnostic> {
        let mut errors = Vec::new();
        for &(chunk, index) in &self.linked.undefined {
            let name = &import(self, chunk, index).name;
            let mut error = name_errors::undefined_value(name, use_range(self, chunk, index));
            if errors.len() < MAX_SUGGESTIONS
                && let Some(names) = self.user_of(chunk, index).and_then(names_in_scope)
            {
                error = error.suggesting(name, names);
            }
            errors.push(error);
        }
        errors
    }

    /// The operation that has an import as its operand.
    fn user_of(&self, chunk: ChunkId, index: u32) -> Option<Op<'_>> {
        let ir = &self.linked.chunks[chunk].ir;
        let uses_it = |op: &Op<'_>| {
            op.data.operands.clone().any(|at| ir.operands[at as usize] == Operand::Import(index))
        };
        self.operations_in(chunk).find(uses_it)
    }
}

/// The names that `op` could use, unless the regions around it define too many.
fn names_in_scope(op: Op<'_>) -> Option<Vec<&str>> {
    let module = op.module;
    let chunks = &module.linked.chunks;
    let regions: Vec<Region<'_>> = op.parent_region()?.outwards().collect();
    let bodies = regions.iter().filter_map(|region| region.body()).filter(|body| body.has_exports);
    let exporters = bodies.flat_map(|body| &body.chunks).copied();
    let is_around = |chunk, id| regions.contains(&module.value(Ref { chunk, id }).block().region());

    let mut names = Vec::new();
    for chunk in exporters.chain(regions.iter().map(|region| region.at.chunk)).unique() {
        let placed = &chunks[chunk];
        let holds_region = regions.iter().any(|region| region.at.chunk == chunk);
        if !placed.ir.has_exports && !holds_region {
            continue;
        }
        names.extend(placed.ir.names.iter().filter_map(|event| match event {
            // Only the arguments of a hole are exported from another region than the chunk's body.
            NameEvent::Export(values)
                if placed.holes.is_empty() || is_around(chunk, values.first) =>
            {
                Some((placed.source.name_of(values.first), Ref { chunk, id: values.first }))
            }
            NameEvent::Nested(id) if holds_region && is_around(chunk, *id) => {
                Some((placed.source.name_of(*id), Ref { chunk, id: *id }))
            }
            _ => None,
        }));
        if names.len() > MAX_NAMES {
            return None;
        }
    }

    // Of several definitions of a name, only the first is known however the text is cut.
    names.sort_by_cached_key(|&(_, value)| module.value(value).name_range().map(TextRange::start));
    let mut usable = Vec::new();
    for (name, value) in names.into_iter().unique_by(|&(name, _)| name) {
        if !comes_too_late(module.value(value), op) {
            usable.push(name);
        }
    }
    Some(usable)
}

/// Whether a value is a result of `user` or of an operation around it, or is defined further down
/// in a region where order matters.
fn comes_too_late(value: Value<'_>, user: Op<'_>) -> bool {
    let at = user.range();
    if value.defining_op().is_some_and(|producer| producer.range().contains_range(at)) {
        return true;
    }
    let is_further_down = value.name_range().is_some_and(|name| name.start() > at.start());
    is_further_down && !value.block().region().owner().might_have(Flag::GraphRegion)
}
