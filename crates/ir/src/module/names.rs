//! Resolves the names of values that cross chunks.
//!
//! Each chunk lists what it defines and uses as events, which are replayed here in the order of the
//! text. [`Scopes`] has the rule.

use rustc_hash::FxHashSet;

use super::repeated::Repeated;
use super::{Body, ChunkId, Module, Ref, Region, ValueRef};
use crate::chunk::{Import, InChunk, NameEvent, NameKey, RegionId, ValueId, Values};
use crate::{Diagnostic, Scopes};

/// The errors about names, which are found both inside a chunk and between chunks.
pub mod name_errors {
    use mlirdb_syntax::TextRange;

    use crate::{Code, Diagnostic};

    /// In a larger region, the search for a near miss is not worth its time.
    const MAX_CANDIDATES: usize = 200;

    pub fn redefinition(name: &str, range: TextRange, earlier: TextRange) -> Diagnostic {
        Diagnostic::new(Code::Redefinition, range, format!("`{name}` is already defined"))
            .with_note(earlier, "defined here")
    }

    pub fn undefined_block<S: AsRef<str>>(
        label: &str,
        range: TextRange,
        labels: impl ExactSizeIterator<Item = S>,
    ) -> Diagnostic {
        let message = format!("this region has no block `{label}`");
        let error = Diagnostic::new(Code::UndefinedBlock, range, message);
        if labels.len() > MAX_CANDIDATES { error } else { error.suggesting(label, labels) }
    }

    pub fn undefined_value(name: &str, range: TextRange) -> Diagnostic {
        Diagnostic::new(Code::UndefinedValue, range, format!("there is no value `{name}` in scope"))
    }

    pub fn no_such_result(name: &str, number: u32, count: u32, range: TextRange) -> Diagnostic {
        let message = format!("`{name}` has no result #{number}: it stands for {count}");
        Diagnostic::new(Code::UndefinedValue, range, message)
    }
}

/// Where a chunk starts, and a name that it took to be undefined although it is in scope.
pub type WrongGuess = (usize, smol_str::SmolStr);

type Definition = (ChunkId, Values);

/// Which events are replayed.
pub(super) enum Selection {
    /// All that can matter. Most names occur in one chunk alone, and are not worth a look.
    All(Repeated),
    /// Those that it takes to resolve one chunk anew, and the uses of what that defines.
    Around {
        replaced: ChunkId,
        /// Sorted, and with the chunks around each.
        chunks: Vec<ChunkId>,
        /// The hashes of the names whose definitions are replayed.
        needed: FxHashSet<u32>,
        /// Of those, the ones that are resolved anew in the chunks of `scope`.
        changed: FxHashSet<u32>,
        scope: std::ops::RangeInclusive<ChunkId>,
    },
}

/// What comes of a replay.
#[derive(Default)]
pub(super) struct Resolution {
    /// Each import that has been replayed, and its value. One that has an error is left out.
    pub imports: Vec<(ChunkId, u32, Option<ValueRef>)>,
    pub errors: Vec<Diagnostic>,
    pub wrong_guesses: Vec<WrongGuess>,
}

/// The names of values, as far as the chunks have been replayed.
struct ValueNames<'m, 's> {
    selection: &'s Selection,
    /// Each open body is a scope.
    scopes: Scopes<'m, Definition>,
    /// The imports that wait for a later definition.
    pending: Vec<(ChunkId, u32)>,
    /// How long `pending` was when each open body started.
    pending_before: Vec<usize>,
    outcome: Resolution,
}

pub(super) fn resolve_names(module: &Module, selection: Selection) -> Resolution {
    let mut names = ValueNames {
        selection: &selection,
        scopes: Scopes::default(),
        pending: Vec::new(),
        pending_before: Vec::new(),
        outcome: Resolution::default(),
    };
    names.resolve_chunk(module, ChunkId::from_raw(0.into()));
    debug_assert!(names.pending_before.is_empty(), "every body has ended");
    let undefined = names.pending.into_iter().map(|(chunk, index)| (chunk, index, None));
    names.outcome.imports.extend(undefined);
    names.outcome
}

impl Selection {
    pub fn all(module: &Module) -> Self {
        Self::All(Repeated::among(module))
    }

    fn has_event(&self, chunk: ChunkId, key: NameKey) -> bool {
        match self {
            Self::All(repeated) => key.always_matters() || repeated.contains(key),
            Self::Around { replaced, needed, changed, scope, .. } => {
                chunk == *replaced
                    || key.is_of_a_hole()
                    || key.is_export() && needed.contains(&key.name_hash())
                    || scope.contains(&chunk) && changed.contains(&key.name_hash())
            }
        }
    }

    fn chunks_of(&self, body: &Body) -> Vec<ChunkId> {
        match self {
            Self::All(_) => body.chunks.clone(),
            Self::Around { chunks, .. } => {
                let is_inside = |chunk: &ChunkId| body.chunks.binary_search(chunk).is_ok();
                chunks.iter().copied().filter(is_inside).collect()
            }
        }
    }
}

impl<'m> ValueNames<'m, '_> {
    /// Resolves the names of a chunk, and of the chunks in its holes.
    fn resolve_chunk(&mut self, module: &'m Module, id: ChunkId) {
        let chunk = &module.linked.chunks[id];
        // A closed chunk neither takes nor gives a name, so it can only clash with one.
        if self.scopes.is_empty() && chunk.ir.is_closed {
            return;
        }
        for (&event, &key) in chunk.ir.names.iter().zip(&chunk.ir.name_keys) {
            if !self.selection.has_event(id, key) {
                continue;
            }
            match event {
                NameEvent::Export(values) => {
                    let name = chunk.source.name_of(values.first);
                    let hidden = self.scopes.define(name, (id, values));
                    self.check_unique(module, name, id, values.first, hidden);
                }
                NameEvent::Nested(value) => {
                    let name = chunk.source.name_of(value);
                    self.check_unique(module, name, id, value, self.scopes.get(name));
                }
                NameEvent::Use(index) => self.resolve_import(module, id, index),
                NameEvent::Guess(index) => {
                    let name = &chunk.ir.guesses[index as usize];
                    if self.scopes.get(name).is_some_and(|(definer, _)| definer != id) {
                        let start = module.placement(id).whole().start();
                        self.outcome.wrong_guesses.push((start.into(), name.clone()));
                    }
                }
                NameEvent::Enter => {
                    self.scopes.enter();
                    self.pending_before.push(self.pending.len());
                }
                NameEvent::Body(region) => self.resolve_body(module, id, region),
            }
        }
    }

    fn resolve_import(&mut self, module: &Module, chunk: ChunkId, index: u32) {
        let import = import(module, chunk, index);
        let earlier = self.scopes.get(&import.name);
        let definition = match import.in_chunk {
            Some(InChunk::Certain(values)) => Some((chunk, values)),
            Some(InChunk::Later(values)) => earlier.or(Some((chunk, values))),
            None => earlier,
        };
        match definition {
            Some(definition) => self.bind(module, chunk, index, definition),
            None => self.pending.push((chunk, index)),
        }
    }

    /// Resolves the chunks in the hole that `region` is, and leaves its scope.
    fn resolve_body(&mut self, module: &'m Module, owner: ChunkId, region: RegionId) {
        let owner = &module.linked.chunks[owner];
        let hole = owner.ir.regions[region].hole.expect("the region of a body is a hole");
        for inside in self.selection.chunks_of(&module.linked.bodies[owner.holes[hole as usize]]) {
            self.resolve_chunk(module, inside);
        }
        // A use may precede its definition, so it has waited until now.
        let pending_before = self.pending_before.pop().expect("a body ends after it starts");
        for (chunk, index) in self.pending.split_off(pending_before) {
            match self.scopes.first_in_innermost(&import(module, chunk, index).name) {
                Some(definition) => self.bind(module, chunk, index, definition),
                None => self.pending.push((chunk, index)),
            }
        }
        self.scopes.leave();
    }

    fn bind(&mut self, module: &Module, user: ChunkId, index: u32, (chunk, values): Definition) {
        let Import { name, number, .. } = import(module, user, index);
        match values.get(*number) {
            Some(id) => self.outcome.imports.push((user, index, Some(Ref { chunk, id }))),
            None => {
                let range = use_range(module, user, index);
                self.outcome.errors.push(name_errors::no_such_result(
                    name,
                    *number,
                    values.count,
                    range,
                ));
            }
        }
    }

    fn check_unique(
        &mut self,
        module: &Module,
        name: &str,
        chunk: ChunkId,
        id: ValueId,
        earlier: Option<Definition>,
    ) {
        let Some((earlier_chunk, earlier)) = earlier else { return };
        let is_assumed =
            |chunk: ChunkId, id| module.linked.chunks[chunk].ir.is_assumed_argument(id);
        if is_assumed(earlier_chunk, earlier.first) || is_assumed(chunk, id) {
            return;
        }
        let range = |chunk, id| module.value(Ref { chunk, id }).name_range().unwrap_or_default();
        self.outcome.errors.push(name_errors::redefinition(
            name,
            range(chunk, id),
            range(earlier_chunk, earlier.first),
        ));
    }
}

impl Region<'_> {
    /// This region, and then each region around it.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |region| region.owner().parent_region())
    }
}

pub(super) fn import(module: &Module, chunk: ChunkId, index: u32) -> &Import {
    &module.linked.chunks[chunk].ir.imports[index as usize]
}

pub(super) fn use_range(module: &Module, chunk: ChunkId, index: u32) -> mlirdb_syntax::TextRange {
    let operand = import(module, chunk, index).operand as usize;
    module.locate(chunk, module.linked.chunks[chunk].source.operands[operand])
}
