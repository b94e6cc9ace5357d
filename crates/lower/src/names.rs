//! Resolves the names of values and blocks that a chunk itself defines.
//!
//! A chunk knows nothing of its neighbours. A name that it cannot resolve becomes an import, and
//! each definition and import leaves a [`NameEvent`], from which linking finishes the work. The
//! root region is shared with other chunks, so it is never closed.

use std::ops::Range;

use mlirdb_ir::chunk::{
    BlockId, Import, InChunk, NameEvent, Operand, RegionId, Successor, ValueId, Values,
};
use mlirdb_ir::{HiddenScopes, Reading, Scopes, name_errors};
use mlirdb_syntax::TextRange;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::builder::{Builder, ValueUse};

#[derive(Default)]
pub(crate) struct Names<'a> {
    /// The regions being read, from the root inwards.
    open: Vec<OpenRegion>,
    values: Scopes<'a, Values>,
    /// Inside a region that hides the names around it, what the names of its operation's operands
    /// stand for.
    shadows: Option<Shadows<'a>>,
    /// The imports that a later definition in an open region may still resolve.
    pending: Vec<u32>,
    /// The labels that open regions refer to, each with its index among the successors.
    branches: Vec<(&'a str, u32)>,
}

/// The names around a region that does not see them.
pub(crate) struct HiddenNames<'a> {
    values: HiddenScopes,
    shadows: Option<Shadows<'a>>,
    /// Where the uses inside that region start among the pending ones.
    first_pending: usize,
}

/// By a name and a result number.
type Shadows<'a> = FxHashMap<(&'a str, u32), ValueId>;

struct OpenRegion {
    id: RegionId,
    default_dialect: SmolStr,
    /// Where the region's own entries start in the lists of [`Names`].
    first_pending: usize,
    first_branch: usize,
}

impl<'a> Builder<'a> {
    pub fn current_region(&self) -> RegionId {
        self.names.innermost().id
    }

    /// The dialect whose prefix may be left out here.
    pub fn default_dialect(&self) -> &SmolStr {
        &self.names.innermost().default_dialect
    }

    pub fn in_root(&self) -> bool {
        self.names.open.len() == 1
    }

    /// Whether a value of this name is defined here. A "no" is a guess until linking has looked at
    /// earlier chunks.
    pub fn is_in_scope(&mut self, name: &str) -> bool {
        // Where names are hidden, those of earlier chunks are too.
        if let Some(shadows) = &self.names.shadows {
            return self.is_visible(name) || shadows.contains_key(&(name, 0));
        }
        let is_defined = self.is_visible(name)
            || self.outer_names.binary_search_by(|outer| outer.as_str().cmp(name)).is_ok();
        if !is_defined {
            self.ir.add_name(NameEvent::Guess(self.ir.guesses.len() as u32), name);
            self.ir.guesses.push(name.into());
        }
        is_defined
    }

    /// Whether this chunk defines a value of this name that can be used here.
    pub fn is_visible(&self, name: &str) -> bool {
        self.names.values.get(name).is_some()
    }

    /// Whether an open region [hides the names](Self::hide_names) around it.
    pub fn hides_names(&self) -> bool {
        self.names.shadows.is_some()
    }

    pub fn open_region(&mut self, id: RegionId, default_dialect: SmolStr) {
        let first_pending = self.names.pending.len();
        let first_branch = self.names.branches.len();
        self.names.open.push(OpenRegion { id, default_dialect, first_pending, first_branch });
        self.names.values.enter();
    }

    /// Closes a region other than the root, resolving the uses that came before their definitions.
    pub fn close_region(&mut self) {
        debug_assert!(!self.in_root(), "the root region goes on in other chunks");
        let region = self.names.open.pop().expect("a region is open");
        self.names.resolve_forward_uses(&region, &mut self.ir.imports);
        self.names.values.leave();
        self.resolve_labels(&region);
    }

    pub fn add_operands(
        &mut self,
        uses: impl IntoIterator<Item = ValueUse<'a>>,
        reading: Reading,
    ) -> Range<u32> {
        let start = self.ir.operands.len() as u32;
        for used in uses {
            let operand = self.resolve(used, reading == Reading::Broken);
            self.ir.operands.push(operand);
            self.source.operands.push(used.range);
        }
        start..self.ir.operands.len() as u32
    }

    /// A block may come after a branch to it, so these stay unresolved until the region closes.
    pub fn add_successors(
        &mut self,
        labels: impl IntoIterator<Item = (&'a str, TextRange)>,
    ) -> Range<u32> {
        let start = self.ir.successors.len() as u32;
        for (label, range) in labels {
            self.names.branches.push((label, self.ir.successors.len() as u32));
            self.ir.successors.push(Successor::Unresolved);
            self.source.successors.push(range);
        }
        start..self.ir.successors.len() as u32
    }

    /// Gives values a name in the current region.
    pub fn define(&mut self, name: &'a str, range: TextRange, values: Values) {
        debug_assert_eq!(name, &self.source.text[range], "linking finds the name in the text");
        self.name_values(range, values);
        let hidden = self.names.values.define(name, values);
        if self.in_root() {
            // Linking sees all of the root region, and finds its redefinitions.
            self.ir.add_name(NameEvent::Export(values), name);
            return;
        }

        if let Some(earlier) = hidden {
            if self.ir.is_assumed_argument(earlier.first)
                || self.ir.is_assumed_argument(values.first)
            {
                return;
            }
            self.report(name_errors::redefinition(name, range, self.source.values[earlier.first]));
        } else if let Some(shadows) = &self.names.shadows {
            if let Some(&argument) = shadows.get(&(name, 0)) {
                self.report(name_errors::redefinition(name, range, self.source.values[argument]));
            }
        } else {
            // An earlier chunk may define the name too.
            self.ir.add_name(NameEvent::Nested(values.first), name);
        }
    }

    /// Records where values are named, without bringing the name into scope.
    pub fn name_values(&mut self, range: TextRange, values: Values) {
        for value in (0..values.count).filter_map(|number| values.get(number)) {
            self.source.values.insert(value, range);
        }
    }

    /// Starts a scope that may define the names around it again, and returns those for
    /// [`Self::restore_names`].
    pub(crate) fn hide_names(&mut self) -> HiddenNames<'a> {
        HiddenNames {
            values: self.names.values.hide(),
            shadows: self.names.shadows.replace(Shadows::default()),
            first_pending: self.names.pending.len(),
        }
    }

    pub(crate) fn restore_names(&mut self, hidden: HiddenNames<'a>) {
        self.names.values.restore(hidden.values);
        self.names.shadows = hidden.shadows;

        // A name that the region has used but not defined means what it means here. The verifier
        // can then say that the use reaches out of the region.
        for index in self.names.pending.split_off(hidden.first_pending) {
            let import = &mut self.ir.imports[index as usize];
            match self.names.values.get(&import.name) {
                Some(values) => import.in_chunk = Some(InChunk::Certain(values)),
                None => self.names.pending.push(index),
            }
        }
    }

    /// After [`Self::hide_names`], makes what is written as `operand` stand for `argument`.
    pub fn shadow(&mut self, operand: ValueUse<'a>, argument: ValueId) {
        debug_assert!(self.hides_names());
        let ValueUse { name, number, range } = operand;
        self.source.values.insert(argument, range);
        let shadows = self.names.shadows.get_or_insert_default();
        if let Some(earlier) = shadows.insert((name, number), argument) {
            self.report(name_errors::redefinition(name, range, self.source.values[earlier]));
        }
    }

    /// Leaves the branches of the root region to linking: their blocks may be in other chunks.
    pub(crate) fn import_open_labels(&mut self) {
        debug_assert!(self.names.open.len() <= 1, "every nested region has been closed");
        for (label, successor) in self.names.branches.drain(..) {
            let import = self.ir.label_imports.len() as u32;
            self.ir.label_imports.push((label.into(), successor));
            self.ir.successors[successor as usize] = Successor::Import(import);
        }
    }

    /// What the chunk's next operand is, if it is written as `used`.
    fn resolve(&mut self, used: ValueUse<'a>, uncertain: bool) -> Operand {
        let ValueUse { name, number, range } = used;
        if let Some(shadows) = &self.names.shadows
            && let Some(&argument) = shadows.get(&(name, number))
        {
            return Operand::Local(argument);
        }
        if let Some(values) = self.names.values.get(name) {
            let Some(value) = values.get(number) else {
                self.report(name_errors::no_such_result(name, number, values.count, range));
                return Operand::Unresolved;
            };
            return Operand::Local(value);
        }

        let index = self.ir.imports.len() as u32;
        self.ir.imports.push(Import {
            name: name.into(),
            number,
            operand: self.ir.operands.len() as u32,
            in_chunk: None,
            uncertain,
        });
        self.ir.add_name(NameEvent::Use(index), name);
        if !self.in_root() {
            self.names.pending.push(index);
        }
        Operand::Import(index)
    }

    fn resolve_labels(&mut self, region: &OpenRegion) {
        let Self { ir, source, names, .. } = self;
        let blocks = &ir.regions[region.id].blocks;
        // Most regions are one block without branches, and need no table of labels.
        if blocks.len() < 2 && region.first_branch == names.branches.len() {
            return;
        }

        let mut labels: FxHashMap<&str, BlockId> = FxHashMap::default();
        for &block in blocks {
            let Some(label) = &ir.blocks[block].label else { continue };
            let first = *labels.entry(label).or_insert(block);
            if first != block {
                let error =
                    name_errors::redefinition(label, source.blocks[block], source.blocks[first]);
                source.diagnostics.push(error);
            }
        }
        for (label, index) in names.branches.drain(region.first_branch..) {
            match labels.get(label) {
                Some(&block) => ir.successors[index as usize] = Successor::Local(block),
                None => {
                    let at = source.successors[index as usize];
                    source.diagnostics.push(name_errors::undefined_block(label, at, labels.keys()));
                }
            }
        }
    }
}

impl Names<'_> {
    pub fn reserve(&mut self, names: usize) {
        self.values.reserve(names);
    }

    fn innermost(&self) -> &OpenRegion {
        self.open.last().expect("operations are read inside a region")
    }

    /// Points each pending use in a region that closes at the region's definition of its name. The
    /// others stay pending for the regions around it.
    fn resolve_forward_uses(&mut self, region: &OpenRegion, imports: &mut [Import]) {
        // Most pending uses are of earlier chunks, so they are looked at only if this region could
        // define them.
        if !self.values.innermost_has_names() {
            return;
        }
        for index in self.pending.split_off(region.first_pending) {
            let import = &mut imports[index as usize];
            match self.values.first_in_innermost(&import.name) {
                // The names of earlier chunks are hidden here too.
                Some(values) if self.shadows.is_some() => {
                    import.in_chunk = Some(InChunk::Certain(values));
                }
                Some(values) => import.in_chunk = Some(InChunk::Later(values)),
                None => self.pending.push(index),
            }
        }
    }
}
