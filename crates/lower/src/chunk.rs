//! Lowers one chunk.
//!
//! The result depends only on the chunk's text, its [`BodyContext`], the aliases that it uses and
//! the tables. That is what lets chunks be read in any order, and kept across edits.

use std::sync::Arc;

use mlirdb_ir::chunk::{Chunk, NameEvent, SourceMap};
use mlirdb_ir::{ROOT_OPERATION, Reading};
use mlirdb_syntax::{ChunkText, HoleText, Recall, SharedText, TextRange};
use smol_str::SmolStr;

use crate::aliases::{AliasTable, Aliases};
use crate::builder::Hole;
use crate::memo::Memo;
use crate::reader::Reader;
use crate::variants::RegionTrials;

/// What a chunk must know about the region that it is part of.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct BodyContext {
    pub(crate) default_dialect: SmolStr,
    /// Aliases and resources may stand here, and blocks may not.
    pub(crate) top_level: bool,
    /// The owner has named the arguments of the entry block, which therefore cannot have a label.
    pub(crate) entry_declared: bool,
    /// See [`Chunk::is_assumed_argument`].
    pub(crate) has_assumed_arguments: bool,
    /// It has a block even if it is empty.
    pub(crate) needs_block: bool,
    /// How well the operation that owns the region was understood.
    pub(crate) owner: Reading,
    /// Of the names that the chunk [guesses](NameEvent::Guess) to be undefined, those that earlier
    /// chunks define.
    pub outer_names: Vec<SmolStr>,
    /// The terminator to add if the text leaves it out.
    pub(crate) terminator: Option<SmolStr>,
    /// An earlier chunk has begun the region. Only a chunk that has a `terminator` is told so.
    pub(crate) continues_region: bool,
    /// For a hole, how many regions are open inside it.
    pub(crate) depth: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lowered {
    pub ir: Arc<Chunk>,
    pub source: Arc<SourceMap>,
    /// The context of each hole.
    pub holes: Vec<BodyContext>,
}

/// The outline guessed wrong about a chunk, which must be cut anew.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadChunkBoundary {
    /// An operation goes on after the end of the chunk.
    End,
    /// The hole with this index is not a region.
    Hole(usize),
    /// The region that the chunk is part of ends inside it.
    Body,
}

impl BodyContext {
    pub fn of_region(default_dialect: SmolStr, terminator: Option<SmolStr>) -> Self {
        Self {
            default_dialect,
            top_level: false,
            entry_declared: false,
            has_assumed_arguments: false,
            needs_block: false,
            owner: Reading::Exact,
            outer_names: Vec::new(),
            terminator,
            continues_region: false,
            depth: 0,
        }
    }

    /// The context of one of a body's chunks: only the first sees the body's start, and only the
    /// last its end. The others are told no more than they need, so that a mistake in the owner's
    /// header does not have them read again.
    pub fn of_chunk(&self, is_first: bool, is_last: bool) -> Self {
        Self {
            entry_declared: self.entry_declared && is_first,
            has_assumed_arguments: false,
            needs_block: false,
            owner: if is_first || is_last { self.owner } else { Reading::Exact },
            terminator: self.terminator.clone().filter(|_| is_last),
            continues_region: self.terminator.is_some() && is_last && !is_first,
            ..self.clone()
        }
    }
}

pub fn lower_chunk(
    memo: &mut Memo,
    aliases: &dyn Aliases,
    chunk: &ChunkText,
    context: &BodyContext,
) -> Result<Lowered, BadChunkBoundary> {
    debug_assert!(context.outer_names.is_sorted(), "names are found by binary search");
    let trials =
        if memo.recall == Recall::Off { RegionTrials::Made } else { RegionTrials::Skipped };
    let mut reader = read_chunk(memo, aliases, chunk, context, trials);
    if reader.region_trials == RegionTrials::Missed {
        reader = read_chunk(memo, aliases, chunk, context, RegionTrials::Made);
    }

    if reader.cursor.reach().max(reader.reach_of_trials) > chunk.end {
        return Err(BadChunkBoundary::End);
    }
    if reader.cursor.position() < chunk.end {
        return Err(BadChunkBoundary::Body);
    }
    if reader.ends_unclosed && context.owner != Reading::Broken {
        reader.report_unclosed_region();
    }

    let mut holes = Vec::with_capacity(chunk.holes.len());
    for (index, hole) in reader.chunk.holes.drain(..).enumerate() {
        match hole.context {
            Some(context) if !hole.is_misread => holes.push(context),
            _ => return Err(BadChunkBoundary::Hole(index)),
        }
    }
    Ok(finish(reader, holes))
}

fn read_chunk<'a>(
    memo: &'a mut Memo,
    aliases: &'a dyn Aliases,
    chunk: &'a ChunkText,
    context: &'a BodyContext,
    trials: RegionTrials,
) -> Reader<'a> {
    let mut reader = Reader::new(&chunk.text, memo, aliases);
    reader.region_trials = trials;
    reader.region_depth = context.depth;
    reader.cursor.set_cut(chunk.end);
    reader.chunk.outer_names = &context.outer_names;
    reader.strays = &chunk.strays;
    // A chunk's text ends with the token that follows it. Without one, there is no `}` either.
    reader.ends_unclosed = !context.top_level && chunk.end == chunk.text.len();
    for &HoleText { offset, is_opened, is_closed, starts_with_label } in &chunk.holes {
        reader.chunk.holes.push(Hole {
            offset,
            is_opened,
            is_closed,
            starts_with_label,
            is_misread: false,
            context: None,
        });
    }
    // At the top level, many lines define aliases instead of operations.
    if !context.top_level {
        let sample = &chunk.text.as_bytes()[..chunk.text.len().min(1 << 16)];
        reader.chunk.reserve(memchr::memchr_iter(b'\n', sample).count());
    }

    let root = reader.chunk.new_region();
    reader.chunk.open_region(root, context.default_dialect.clone());
    reader.region_contents(context, chunk.end);
    reader
}

/// Reads only the first operation of a text, which need not define the values and blocks that it
/// uses.
pub fn lower_operation(memo: &mut Memo, aliases: &dyn Aliases, text: &SharedText) -> Lowered {
    let mut reader = Reader::new(text, memo, aliases);
    reader.cursor.set_cut(text.len());
    let root = reader.chunk.new_region();
    reader.chunk.open_region(root, SmolStr::default());
    reader.operation(root);
    finish(reader, Vec::new())
}

/// The chunk of the implicit module, whose one hole is the top level of a document.
pub fn lower_wrapper(memo: &mut Memo) -> Lowered {
    let text = SharedText::default();
    let aliases = AliasTable::default();
    let mut reader = Reader::new(&text, memo, &aliases);
    let root = reader.chunk.new_region();

    let body = reader.chunk.new_region();
    reader.chunk.ir.regions[body].hole = Some(0);
    reader.chunk.new_block(body, None);
    reader.chunk.ir.add_name(NameEvent::Enter, "");
    reader.chunk.ir.add_name(NameEvent::Body(body), "");

    let block = reader.chunk.last_block(root);
    let mut module = reader.implicit_block(block, TextRange::default());
    module.operation_with_regions(ROOT_OPERATION, &[], Vec::new(), Vec::new(), [body][..].into());

    let default_dialect = ROOT_OPERATION.split('.').next().unwrap_or_default().into();
    let context = BodyContext { top_level: true, ..BodyContext::of_region(default_dialect, None) };
    finish(reader, vec![context])
}

fn finish(reader: Reader<'_>, holes: Vec<BodyContext>) -> Lowered {
    let (ir, source) = reader.chunk.finish();
    Lowered { ir: Arc::new(ir), source: Arc::new(source), holes }
}
