//! Puts one chunk in the place of another, and links again only what that concerns.
//!
//! The new chunk may define and use other values than the old one. All else that other chunks can
//! see of it, its *frame*, must be the same: then the bodies, the symbols and the aliases of the
//! module stay as they are.

use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use la_arena::Idx;
use mlirdb_syntax::{Change, TextRange};
use rustc_hash::FxHashSet;

use super::mentions::Mentions;
use super::names::{Resolution, Selection, resolve_names};
use super::{Body, ChunkId, Linked, Module, PlacedChunk};
use crate::chunk::{Chunk, NameEvent, Operation, SourceMap, ValueData};
use crate::{Collector, Fingerprint};

/// A module with one chunk replaced.
pub struct Replaced {
    pub module: Module,
    /// The chunks whose [surroundings](Module::surroundings) may have changed, the new one too.
    pub affected: Vec<ChunkId>,
}

impl Module {
    /// The chunk without holes that holds all of a range of the document, and the chunk's range.
    pub fn chunk_around(&self, range: TextRange) -> Option<(ChunkId, TextRange)> {
        let id = self.last_chunk_from(self.origin + range.start());
        let whole = self.placement(id).whole();
        (self.linked.chunks[id].holes.is_empty() && whole.contains_range(range))
            .then_some((id, whole))
    }

    /// The module after `change` to its document has turned a chunk without holes into another.
    /// `None` if it must be linked as a whole instead.
    pub fn replace(
        &self,
        id: ChunkId,
        ir: Arc<Chunk>,
        source: Arc<SourceMap>,
        change: Change,
    ) -> Option<Replaced> {
        let old = &self.linked.chunks[id];
        let may_export = self.linked.bodies[old.body?].has_exports;
        // An error that linking has found may be about this chunk, wherever it is shown.
        if !self.linked.diagnostics.is_empty()
            || frame(&old.ir, &old.source) != frame(&ir, &source)
            || ir.has_exports && !may_export
        {
            return None;
        }

        let selection = self.selection_for(id, &ir, &source);
        let new = PlacedChunk {
            first_block: old.first_block,
            label_imports: old.label_imports.clone(),
            ..PlacedChunk::new(ir, source, old.body)
        };
        let mut module = self.with_chunk(id, new, change);
        let names = resolve_names(&module, selection);
        if !names.errors.is_empty() || !names.wrong_guesses.is_empty() {
            return None;
        }
        module.forget_undefined(id, &names);
        module.bind_imports(&names);

        let mut affected: Vec<_> = names.imports.iter().map(|it| it.0).chain([id]).collect();
        affected.sort_unstable();
        affected.dedup();
        Some(Replaced { module, affected })
    }

    /// A copy that has the chunk, but has not resolved its names.
    fn with_chunk(&self, id: ChunkId, new: PlacedChunk, change: Change) -> Self {
        let old = &*self.linked;
        let mut chunks = old.chunks.clone();
        chunks[id] = Arc::new(new);
        let mut placements = old.placements.clone();
        // The implicit module has no text.
        for placement in &mut placements[1..] {
            placement.follow(change);
        }
        let mut mentions = old.mentions.clone();
        if let Some(mentions) = mentions.get_mut()
            && !mentions.replaced.contains(&id)
        {
            mentions.replaced.push(id);
        }
        let linked = Linked {
            chunks,
            placements,
            bodies: old.bodies.clone(),
            root: old.root,
            registry: old.registry.clone(),
            undefined: old.undefined.clone(),
            diagnostics: Vec::new(),
            aliases: old.aliases.clone(),
            location_aliases: old.location_aliases.clone(),
            symbols: old.symbols.clone(),
            mentions,
            inner_symbols: OnceLock::new(),
            uses: OnceLock::new(),
        };
        Self { origin: self.origin, linked: Arc::new(linked), watch: None, twin: None }
    }

    /// What must be replayed to resolve `new` in the place of the chunk `id`.
    fn selection_for(&self, id: ChunkId, new: &Chunk, source: &SourceMap) -> Selection {
        let old = &self.linked.chunks[id];
        let (old_exports, new_exports) = (exports(&old.ir, &old.source), exports(new, source));
        let changed: FxHashSet<u32> =
            old_exports.symmetric_difference(&new_exports).map(|&(hash, _)| hash).collect();
        let mut needed = changed.clone();
        needed.extend(new.name_keys.iter().map(|key| key.name_hash()));

        let scope = self.scope_of(id);
        let mut chunks = vec![id];
        if self.bodies_around(id).any(|body| body.has_exports) {
            let mentions = self.linked.mentions.get_or_init(|| Mentions::of(self));
            let is_in_sight = |chunk: &ChunkId| {
                self.bodies_around(id).any(|body| body.chunks.binary_search(chunk).is_ok())
            };
            for &hash in &needed {
                chunks.extend(mentions.chunks(hash, true).filter(is_in_sight));
            }
            for &hash in &changed {
                let all = mentions.chunks(hash, true).chain(mentions.chunks(hash, false));
                chunks.extend(all.filter(|chunk| scope.contains(chunk)));
            }
            let replaced = mentions.replaced.iter().copied();
            chunks.extend(replaced.filter(|chunk| is_in_sight(chunk) || scope.contains(chunk)));
        }

        chunks.sort_unstable();
        chunks.dedup();
        let with_outer = |chunk| std::iter::successors(Some(chunk), |&it| self.outer_chunk(it));
        let mut chunks: Vec<_> = chunks.into_iter().flat_map(with_outer).collect();
        chunks.sort_unstable();
        chunks.dedup();
        Selection::Around { replaced: id, chunks, needed, changed, scope }
    }

    /// The chunks that can see what this one exports: those of its body, and all inside them.
    fn scope_of(&self, id: ChunkId) -> RangeInclusive<ChunkId> {
        let Linked { chunks, bodies, .. } = &*self.linked;
        let Some(body) = chunks[id].body else { return id..=id };
        let last_of = |body: Idx<Body>| bodies[body].chunks.last().copied().unwrap_or(id);
        let mut last = last_of(body);
        while let Some(&hole) = chunks[last].holes.last() {
            last = last_of(hole);
        }
        bodies[body].chunks[0]..=last
    }

    /// Takes the imports off the list of undefined ones that are gone or have been resolved anew.
    fn forget_undefined(&mut self, replaced: ChunkId, names: &Resolution) {
        let anew: FxHashSet<_> = names.imports.iter().map(|it| (it.0, it.1)).collect();
        self.linked_mut().undefined.retain(|it| it.0 != replaced && !anew.contains(it));
    }
}

/// For each name that a chunk exports, its hash, and one of all that its users can see of it.
fn exports(chunk: &Chunk, source: &SourceMap) -> FxHashSet<(u32, Fingerprint)> {
    let mut all = FxHashSet::default();
    for (event, key) in chunk.names.iter().zip(&chunk.name_keys) {
        let NameEvent::Export(values) = event else { continue };
        let mut hash = Collector::default();
        (source.name_of(values.first), values).hash(&mut hash);
        match chunk.values[values.first] {
            ValueData::Result(op, index) => {
                (chunk.operations[op].block, index).hash(&mut hash);
                hash_header(chunk, &chunk.operations[op], &mut hash);
            }
            argument @ ValueData::Argument(..) => argument.hash(&mut hash),
        }
        all.insert((key.name_hash(), hash.fingerprint()));
    }
    all
}

/// A hash of all that other chunks can see of one without using a value of it.
fn frame(chunk: &Chunk, source: &SourceMap) -> Fingerprint {
    let mut hash = Collector::default();
    for &id in &chunk.regions[Chunk::ROOT].blocks {
        let block = &chunk.blocks[id];
        // Whether a document needs an implicit module depends on whether it has one operation.
        (id, &block.label, block.arguments.len(), block.operations.len().min(2)).hash(&mut hash);
        block.arguments.iter().for_each(|argument| argument.ty.hash(&mut hash));
        for op in &block.operations {
            let is_last = block.operations.last() == Some(op);
            let op = &chunk.operations[*op];
            if is_last || op.signature.defines_symbol() || !op.successors.is_empty() {
                hash_header(chunk, op, &mut hash);
                let successors = op.successors.start as usize..op.successors.end as usize;
                (is_last, &chunk.successors[successors]).hash(&mut hash);
            }
        }
    }
    let labels: Vec<_> = chunk.label_imports.iter().map(|(label, _)| label).collect();
    // A place that repeats another says nothing new.
    let identities = source.identities.iter().map(|it| (&it.name, &it.content));
    let identities: Vec<_> = identities.unique().collect();
    (labels, identities, source.alias_definitions.len()).hash(&mut hash);
    hash.fingerprint()
}

/// What can be seen of an operation without going into it or to its operands.
fn hash_header(chunk: &Chunk, op: &Operation, hash: &mut Collector) {
    (&op.signature, &op.location, op.implicit, op.regions.len()).hash(hash);
    for &region in &op.regions {
        let arguments = chunk.regions[region].blocks.first().map(|&it| &chunk.blocks[it].arguments);
        arguments.map(Vec::len).hash(hash);
        arguments.into_iter().flatten().for_each(|argument| argument.ty.hash(hash));
    }
}
