//! A whole document: its chunks, linked, and cheap handles that move through them as if they were
//! one tree.

mod aliases;
mod block;
mod dominance;
mod identities;
mod inner_symbols;
mod link;
mod lookup;
mod mentions;
mod names;
mod op;
mod repeated;
mod replace;
mod sketch;
mod surroundings;
mod symbols;
mod twin;
mod undefined;
mod value;
mod watch;

use std::sync::{Arc, OnceLock};

use la_arena::{Arena, Idx};
use mlirdb_syntax::{Placement, TextRange, TextSize};
use smallvec::SmallVec;

pub use self::block::{Block, Region};
pub use self::dominance::Dominators;
pub use self::link::{ChunkTree, ROOT_OPERATION};
pub use self::names::{WrongGuess, name_errors};
pub use self::op::Op;
pub use self::replace::Replaced;
pub use self::sketch::Sketch;
pub use self::surroundings::Surroundings;
pub use self::twin::{LazyTwin, Twin};
pub use self::value::{Use, Value};
pub use self::watch::Reach;
use crate::chunk::{BlockData, Chunk, Operation, RegionData, Resource, SourceMap, ValueData};
use crate::definition::{Registry, Resolver};
use crate::{Diagnostic, Fingerprint};

pub type ChunkId = Idx<Arc<PlacedChunk>>;

/// A place in one chunk's arena.
#[derive(Debug)]
pub struct Ref<T> {
    pub chunk: ChunkId,
    pub id: Idx<T>,
}

pub type OpRef = Ref<Operation>;
pub type ValueRef = Ref<ValueData>;
pub type BlockRef = Ref<BlockData>;
pub type RegionRef = Ref<RegionData>;

#[derive(Debug)]
pub struct Module {
    /// Where the document starts in its file.
    origin: TextSize,
    linked: Arc<Linked>,
    /// Only the copy through which a chunk is [watched](Self::watched) has one.
    watch: Option<Box<watch::Watch>>,
    /// Only one that was not read from text has one.
    twin: Option<LazyTwin>,
}

/// All of a module that does not depend on where its document is. What is behind an `Arc` is shared
/// with the module that has [one chunk replaced](Module::replace).
#[derive(Debug)]
struct Linked {
    /// In the order in which they start in the text.
    chunks: Arena<Arc<PlacedChunk>>,
    /// One for each chunk.
    placements: Vec<Placement>,
    bodies: Arc<Arena<Body>>,
    root: OpRef,
    registry: Arc<Registry>,
    /// The imports that have no value and must have one, in the order of the text.
    undefined: Vec<(ChunkId, u32)>,
    /// What else linking found, with ranges in the document.
    diagnostics: Vec<Diagnostic>,
    aliases: Arc<OnceLock<aliases::AliasIndex>>,
    location_aliases: Arc<OnceLock<Fingerprint>>,
    symbols: Arc<OnceLock<symbols::SymbolIndex>>,
    mentions: OnceLock<mentions::Mentions>,
    inner_symbols: OnceLock<inner_symbols::InnerSymbolIndex>,
    uses: OnceLock<value::UseIndex>,
}

/// A chunk, and how it connects to the others.
#[derive(Debug, Clone)]
pub struct PlacedChunk {
    ir: Arc<Chunk>,
    source: Arc<SourceMap>,
    /// Its source map has diagnostics. This saves a look into each after each edit.
    has_diagnostics: bool,
    /// The body that it is part of. The chunk of the implicit module has none.
    body: Option<Idx<Body>>,
    /// The place in that body of the first block of the root region.
    first_block: u32,
    holes: SmallVec<[Idx<Body>; 1]>,
    imports: Box<[Option<ValueRef>]>,
    label_imports: Box<[Option<BlockRef>]>,
}

/// A region whose operations lie in other chunks than its owner.
#[derive(Debug)]
struct Body {
    region: RegionRef,
    chunks: Vec<ChunkId>,
    /// The pieces of each block. The first piece stands for the block, and has its label and
    /// arguments.
    blocks: Vec<SmallVec<[BlockRef; 2]>>,
    /// Its arguments or its chunks give names to later chunks.
    has_exports: bool,
    dominators: OnceLock<Arc<Dominators>>,
    /// Hashes of it, and of all around it, as the chunks inside see them.
    surroundings: OnceLock<surroundings::AroundBody>,
}

impl Module {
    /// The outermost operation: the document's one module, or the implicit one around its
    /// operations.
    pub fn root(&self) -> Op<'_> {
        self.op(self.linked.root)
    }

    /// The Rust functions of the dialects that it was read with.
    pub fn hooks(&self) -> &'static dyn Resolver {
        self.linked.registry.hooks()
    }

    /// The tables that it was read with.
    pub fn registry(&self) -> &Registry {
        &self.linked.registry
    }

    pub fn op(&self, at: OpRef) -> Op<'_> {
        Op { module: self, at, data: &self.linked.chunks[at.chunk].ir.operations[at.id] }
    }

    pub fn value(&self, at: ValueRef) -> Value<'_> {
        Value { module: self, at }
    }

    pub fn block(&self, at: BlockRef) -> Block<'_> {
        Block { module: self, at }
    }

    pub fn chunks(&self) -> impl ExactSizeIterator<Item = ChunkId> {
        self.linked.chunks.iter().map(|(id, _)| id)
    }

    /// How many operations one chunk has, nested ones too. Their ids count from 0.
    pub fn operation_count(&self, chunk: ChunkId) -> usize {
        let placed = &self.linked.chunks[chunk];
        let is_hidden_wrapper = placed.body.is_none() && self.linked.root.chunk != chunk;
        if is_hidden_wrapper { 0 } else { placed.ir.operations.len() }
    }

    /// The operations of one chunk, nested ones too.
    pub fn operations_in(&self, chunk: ChunkId) -> impl Iterator<Item = Op<'_>> {
        let operations =
            self.linked.chunks[chunk].ir.operations.iter().take(self.operation_count(chunk));
        operations.map(move |(id, data)| Op { module: self, at: Ref { chunk, id }, data })
    }

    /// What reading and linking found, except [`Self::alias_errors`], with ranges in the file, in
    /// no particular order.
    pub fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        let faulty = self.linked.chunks.iter().filter(|(_, chunk)| chunk.has_diagnostics);
        let of_chunks = faulty.flat_map(move |(id, chunk)| {
            let diagnostics = chunk.source.diagnostics.iter();
            diagnostics.map(move |diagnostic| diagnostic.located(|range| self.locate(id, range)))
        });
        let of_linking = self.linked.diagnostics.iter();
        let of_linking = of_linking.map(|error| error.located(|range| range + self.origin));
        of_chunks.chain(of_linking).chain(self.undefined_values())
    }

    /// The parts of operations that have no `loc(…)`, although an attribute is to hold their
    /// location. It is then the place where the part starts. They come in no particular order.
    pub fn unlocated_parts(&self) -> impl Iterator<Item = TextRange> {
        self.linked.chunks.iter().flat_map(move |(id, chunk)| {
            let SourceMap { attributes, attribute_names: names, .. } = &*chunk.source;
            let parts = attributes.iter().filter(|&&(_, name, _)| names[name as usize].is_empty());
            parts.map(move |(_, _, range)| self.locate(id, *range))
        })
    }

    pub fn resources(&self) -> impl Iterator<Item = &Resource> {
        self.take(|| watch::Step::Anywhere);
        self.linked.chunks.values().flat_map(|chunk| &chunk.source.resources)
    }

    /// The same module, for a document that starts at `origin` in its file.
    #[must_use]
    pub fn moved_to(&self, origin: TextSize) -> Self {
        Self { origin, linked: self.linked.clone(), watch: None, twin: None }
    }

    /// Turns a range in a chunk's text into one in the file.
    fn locate(&self, chunk: ChunkId, range: TextRange) -> TextRange {
        self.placement(chunk).locate(range) + self.origin
    }

    fn placement(&self, chunk: ChunkId) -> &Placement {
        &self.linked.placements[chunk.into_raw().into_u32() as usize]
    }

    /// The bodies that a chunk is in, the innermost first.
    fn bodies_around(&self, chunk: ChunkId) -> impl Iterator<Item = &Body> {
        let Linked { chunks, bodies, .. } = &*self.linked;
        let body_of = |chunk: ChunkId| chunks[chunk].body.map(|body| &bodies[body]);
        std::iter::successors(body_of(chunk), move |body| body_of(body.region.chunk))
    }

    /// The operations that a chunk is in, the innermost first.
    fn ancestors_of(&self, chunk: ChunkId) -> SmallVec<[Op<'_>; 4]> {
        let regions =
            self.bodies_around(chunk).map(|body| Region { module: self, at: body.region });
        regions.map(Region::owner).collect()
    }

    /// For linking, while nobody else has the module.
    fn linked_mut(&mut self) -> &mut Linked {
        Arc::get_mut(&mut self.linked).expect("a module is not shared before it is linked")
    }
}

impl<T> Clone for Ref<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Ref<T> {}

impl<T> PartialEq for Ref<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.chunk, self.id) == (other.chunk, other.id)
    }
}

impl<T> Eq for Ref<T> {}

impl<T> std::hash::Hash for Ref<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (self.chunk, self.id).hash(state);
    }
}

/// Declares a copyable handle that is equal to another if it stands for the same thing.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident, $reference:ty $(, $field:ident: $shortcut:ty)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'m> {
            pub(super) module: &'m super::Module,
            pub(super) at: $reference,
            $(pub(super) $field: &'m $shortcut,)?
        }

        impl<'m> $name<'m> {
            /// What identifies it within its module.
            pub fn id(self) -> $reference {
                self.at
            }

            pub fn module(self) -> &'m super::Module {
                self.module
            }

            pub(super) fn chunk(self) -> &'m super::PlacedChunk {
                &self.module.linked.chunks[self.at.chunk]
            }

            pub(super) fn locate(self, range: mlirdb_syntax::TextRange) -> mlirdb_syntax::TextRange {
                self.module.locate(self.at.chunk, range)
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.at == other.at
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.at.hash(state);
            }
        }

        impl std::fmt::Debug for $name<'_> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let super::Ref { chunk, id } = self.at;
                write!(f, "{}({}.{})", stringify!($name), chunk.into_raw(), id.into_raw())
            }
        }
    };
}

use handle;
