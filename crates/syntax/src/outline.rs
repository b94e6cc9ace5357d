//! Cuts a document into a tree of chunks.
//!
//! A *body* is the top level of the document, or the inside of a large region. It is a row of
//! chunks, each holding whole operations. In a chunk's text, each large region is a *hole*: its
//! braces stand empty, and its inside is another body. Cuts are chosen by a hash of the line, so
//! they stay where they are when other lines change.
//!
//! A region that lacks one of its braces is a hole whatever its size, and so are those around it.
//! That tells the reader where it starts and ends.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_128_with_seed;

use crate::braces::{Braces, opens_statements};
use crate::lexical::{TokenKind, first_token, starts_statement};
use crate::scan::{Mark, MarkKind};
use crate::{Cursor, Placement, SharedText};

/// The bodies of a document. The first is its top level, and a body comes before those inside it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outline {
    pub bodies: Vec<BodyOutline>,
    /// The braces that span lines pair by plain counting, and none is left over. Nothing has been
    /// repaired then.
    pub is_balanced: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BodyOutline {
    /// The offset of the `{`; for the top level, of the document.
    pub open: usize,
    /// It lacks a brace, or a region inside it does. Unlike other holes, this one changes how the
    /// text is read.
    pub holds_repair: bool,
    pub chunks: Vec<ChunkOutline>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChunkOutline {
    pub range: Range<usize>,
    /// The length of the token after the chunk. An operation may look at it to see that it has
    /// ended.
    lookahead: usize,
    pub holes: Vec<Hole>,
    /// The offsets of its [stray braces](ChunkText::strays) in the file.
    strays: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hole {
    /// The text between the braces.
    pub range: Range<usize>,
    /// An index into [`Outline::bodies`].
    pub body: usize,
    /// A `{` comes before it. If not, a space does, which the chunk's text has as a `{`.
    pub is_opened: bool,
    /// A `}` follows it.
    pub is_closed: bool,
    pub starts_with_label: bool,
}

/// The guesses that proved to be wrong.
#[derive(Debug, Default)]
pub struct Vetoes {
    /// The offsets of braces that are no holes.
    braces: FxHashSet<usize>,
    /// Stretches in which a body is not cut: from the body's `open` and the start, to the end.
    stretches: BTreeMap<(usize, usize), usize>,
}

/// The text of a chunk, with nothing in it that says where the chunk is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ChunkText {
    /// The chunk without the insides of its holes, and then the token that follows it.
    pub text: SharedText,
    /// Where that token starts.
    pub end: usize,
    pub holes: Vec<HoleText>,
    /// The sorted offsets of the braces that have no partner, and belong to no region.
    pub strays: Vec<usize>,
}

/// What a chunk knows of a [`Hole`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HoleText {
    /// The offset after the `{`, in the chunk's text.
    pub offset: usize,
    pub is_opened: bool,
    pub is_closed: bool,
    pub starts_with_label: bool,
}

/// A stretch of the top level in which aliases are defined.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AliasSection {
    pub text: SharedText,
    /// Where in `text` definitions seem to start.
    pub starts: Vec<u32>,
}

/// How large chunks should be, in bytes.
#[derive(Debug, Clone, Copy)]
pub enum ChunkSize {
    /// On average. Cuts stay where they are when other lines change.
    Stable(usize),
    /// Each, as nearly as lines allow.
    Even(usize),
}

/// Deeper bodies stay inside their chunk, which bounds the depth of the tree.
const MAX_BODY_DEPTH: usize = 16;

impl Outline {
    /// Cuts `text[document]`, which has these marks, into chunks.
    pub fn new(
        text: &str,
        marks: &[Mark],
        document: Range<usize>,
        size: ChunkSize,
        vetoes: &Vetoes,
    ) -> Self {
        let (ChunkSize::Stable(chunk_size) | ChunkSize::Even(chunk_size)) = size;
        let braces = Braces::new(text, document.clone(), marks);
        let mut cutter = Cutter {
            text: &text[..document.end],
            marks: &braces.marks,
            braces: &braces,
            strays: braces.strays(),
            chunk_size: chunk_size.max(1),
            is_even: matches!(size, ChunkSize::Even(_)),
            vetoes,
            bodies: Vec::new(),
        };
        let top_level = Body {
            open: document.start,
            inside: document,
            marks: 0..braces.marks.len(),
            is_closed: false,
            holds_repair: false,
            depth: 0,
        };
        cutter.cut(top_level);
        Self { bodies: cutter.bodies, is_balanced: braces.is_balanced }
    }
}

impl Vetoes {
    pub fn forbid_hole(&mut self, open: usize) {
        self.braces.insert(open);
    }

    pub fn forbid_cuts(&mut self, body: &BodyOutline, stretch: Range<usize>) {
        self.stretches.insert((body.open, stretch.start), stretch.end);
    }

    fn forbids_cut(&self, open: usize, offset: usize) -> bool {
        self.stretches
            .range((open, 0)..=(open, offset))
            .next_back()
            .is_some_and(|(_, &end)| offset < end)
    }
}

impl ChunkOutline {
    /// A hash that is equal for two chunks exactly if their [`ChunkText`]s are.
    pub fn fingerprint(&self, text: &str) -> u128 {
        let mut hash = self.lookahead as u128;
        for hole in &self.holes {
            hash = hash.wrapping_mul(0x1_0001) ^ u128::from(hole.is_closed);
            hash ^= u128::from(hole.starts_with_label) << 1 | u128::from(hole.is_opened) << 2;
        }
        for stray in self.own_strays() {
            hash = xxh3_128_with_seed(&stray.to_le_bytes(), (hash ^ hash >> 64) as u64);
        }
        // Each piece is hashed apart, so where the holes are counts too.
        for piece in self.pieces() {
            let seed = (hash ^ hash >> 64) as u64;
            hash = xxh3_128_with_seed(text[piece].as_bytes(), seed);
        }
        hash
    }

    pub fn text(&self, file: &SharedText) -> ChunkText {
        let text = match self.holes[..] {
            [] => file.slice(self.range.start..self.range.end + self.lookahead),
            _ => self.joined_pieces(file).into(),
        };
        let placement = self.placement();
        let mut holes = Vec::new();
        for (offset, &Hole { is_opened, is_closed, starts_with_label, .. }) in
            placement.hole_offsets().zip(&self.holes)
        {
            holes.push(HoleText { offset, is_opened, is_closed, starts_with_label });
        }
        ChunkText { end: text.len() - self.lookahead, text, holes, strays: self.own_strays() }
    }

    pub fn placement(&self) -> Placement {
        Placement::new(self.range.clone(), self.holes.iter().map(|hole| hole.range.clone()))
    }

    fn joined_pieces(&self, file: &str) -> String {
        let mut text = String::new();
        for (index, piece) in self.pieces().enumerate() {
            text.push_str(&file[piece]);
            if self.holes.get(index).is_some_and(|hole| !hole.is_opened) {
                text.pop();
                text.push('{');
            }
        }
        text
    }

    /// The offsets of the stray braces in the chunk's text.
    fn own_strays(&self) -> Vec<usize> {
        let mut holes = self.holes.iter().peekable();
        let mut left_out = self.range.start;
        let mut strays = Vec::new();
        for &stray in &self.strays {
            while let Some(hole) = holes.next_if(|hole| hole.range.end <= stray) {
                left_out += hole.range.len();
            }
            strays.push(stray - left_out);
        }
        strays
    }

    /// The stretches of the file between the holes.
    fn pieces(&self) -> impl Iterator<Item = Range<usize>> {
        let starts =
            std::iter::once(self.range.start).chain(self.holes.iter().map(|hole| hole.range.end));
        let ends =
            self.holes.iter().map(|hole| hole.range.start).chain([self.range.end + self.lookahead]);
        starts.zip(ends).map(|(start, end)| start..end)
    }
}

impl ChunkText {
    /// A copy that does not keep the rest of the file alive.
    pub fn detached(self) -> Self {
        Self { text: SharedText::from(&*self.text), ..self }
    }
}

/// The parts of a document that its alias definitions can be read from.
pub fn alias_sections(text: &SharedText, marks: &[Mark], document_end: usize) -> Vec<AliasSection> {
    let mut sections = Vec::new();
    let mut starts: Vec<u32> = Vec::new();
    let mut close = |starts: &mut Vec<u32>, end: usize| {
        if let Some(&first) = starts.first() {
            let starts = starts.drain(..).map(|start| start - first).collect();
            sections.push(AliasSection { text: text.slice(first as usize..end), starts });
        }
    };
    for (index, mark) in marks.iter().enumerate() {
        if mark.kind == MarkKind::Alias {
            starts.push(mark.offset);
        } else if !starts.is_empty() && opens_body(text, marks, index) {
            close(&mut starts, mark.offset as usize);
        }
    }
    close(&mut starts, document_end);
    sections
}

/// Whether this mark is a `{` that ends its line, and the next token starts an operation.
fn opens_body(text: &str, marks: &[Mark], index: usize) -> bool {
    match marks[index..] {
        [
            Mark { kind: MarkKind::Open { last: true }, offset },
            Mark { kind: MarkKind::Start(_), offset: next },
            ..,
        ] => Cursor::new(&text[offset as usize + 1..next as usize]).rest().is_empty(),
        _ => false,
    }
}

/// Whether `inside` starts with the first letters of an operation, which a whole one follows. The
/// region stays a hole while someone types there, or all of it would be read at each key.
fn starts_with_unfinished_line(inside: &str) -> bool {
    let mut cursor = Cursor::new(inside);
    let first = cursor.bump();
    if first.kind == TokenKind::Value {
        cursor.eat("=");
    } else if first.kind != TokenKind::Keyword && first.text != "%" {
        return false;
    }
    cursor.at_line_start() && starts_statement(cursor.rest().as_bytes())
}

struct Cutter<'a> {
    text: &'a str,
    marks: &'a [Mark],
    braces: &'a Braces<'a>,
    /// See [`Braces::strays`].
    strays: Vec<usize>,
    chunk_size: usize,
    is_even: bool,
    vetoes: &'a Vetoes,
    bodies: Vec<BodyOutline>,
}

/// A body that is still to be cut.
struct Body {
    /// See [`BodyOutline::open`].
    open: usize,
    inside: Range<usize>,
    /// The indices of the marks inside it.
    marks: Range<usize>,
    is_closed: bool,
    holds_repair: bool,
    /// How many bodies are around it.
    depth: usize,
}

impl Cutter<'_> {
    /// Cuts a body and those inside it, and returns its index.
    fn cut(&mut self, body: Body) -> usize {
        let Body { open, holds_repair, .. } = body;
        let id = self.bodies.len();
        self.bodies.push(BodyOutline { open, holds_repair, chunks: Vec::new() });
        // Where the present chunk starts, and its holes so far.
        let mut start = body.inside.start;
        let mut holes = Vec::new();
        let mut previous_line = None;
        let mut index = body.marks.start;
        while index < body.marks.end {
            let offset = self.marks[index].offset as usize;
            match self.marks[index].kind {
                MarkKind::Start(hash) => {
                    // Never before the first line: every chunk holds an operation. Nor after a
                    // label, which stays with the first operation of its block.
                    if let Some(previous) = previous_line
                        && self.text.as_bytes()[previous] != b'^'
                        && self.should_cut(hash, offset - previous, offset - start)
                        && !self.vetoes.forbids_cut(open, offset)
                    {
                        let lookahead = first_token(&self.text[offset..]).1;
                        let holes = std::mem::take(&mut holes);
                        let chunk = self.chunk(start..offset, lookahead, holes);
                        self.bodies[id].chunks.push(chunk);
                        start = offset;
                    }
                    previous_line = Some(offset);
                    index += 1;
                }
                MarkKind::Open { .. } => {
                    holes.extend(self.hole(index, body.depth));
                    // Nothing between braces is a place to cut this body. A `}` is passed over as
                    // any other mark is.
                    index = self.braces.end(index);
                }
                MarkKind::Word | MarkKind::Close | MarkKind::Alias => index += 1,
            }
        }
        // The token after the last chunk is the `}`.
        let lookahead = usize::from(body.is_closed);
        let last = self.chunk(start..body.inside.end, lookahead, holes);
        self.bodies[id].chunks.push(last);
        id
    }

    fn chunk(&self, range: Range<usize>, lookahead: usize, holes: Vec<Hole>) -> ChunkOutline {
        let index = |offset| self.strays.partition_point(|&stray| stray < offset);
        let mut strays = self.strays[index(range.start)..index(range.end)].to_vec();
        // A `}` that had no `{` is no stray once it closes a hole.
        strays.retain(|&stray| {
            let next = holes.get(holes.partition_point(|hole| hole.range.end < stray));
            next.is_none_or(|hole| stray < hole.range.start)
        });
        ChunkOutline { range, lookahead, holes, strays }
    }

    /// The hole that the `{` of this mark opens, if it should be one.
    fn hole(&mut self, index: usize, depth: usize) -> Option<Hole> {
        let open = self.marks[index].offset as usize;
        let end = self.braces.end(index);
        debug_assert!(end > index);
        let inside = open + 1..self.marks.get(end)?.offset as usize;
        let (is_opened, is_closed) = (self.braces.is_written(index), self.braces.is_written(end));
        let holds_repair = self.braces.holds_missing(index);
        let is_wanted = if holds_repair {
            opens_statements(self.text.get(inside.clone())?)
        } else {
            let ends_line = self.marks[index].kind == MarkKind::Open { last: true };
            inside.len() >= 2 * self.chunk_size
                && (opens_body(self.text, self.marks, index)
                    || ends_line && starts_with_unfinished_line(&self.text[inside.clone()]))
        };
        if !is_wanted || depth >= MAX_BODY_DEPTH || self.vetoes.braces.contains(&open) {
            return None;
        }
        let body = self.cut(Body {
            open,
            inside: inside.clone(),
            marks: index + 1..end,
            is_closed,
            holds_repair,
            depth: depth + 1,
        });
        let starts_with_label = Cursor::new(&self.text[inside.clone()]).byte() == Some(b'^');
        Some(Hole { range: inside, body, is_opened, is_closed, starts_with_label })
    }

    /// For stable cuts, a line is one with a chance in proportion to the `step` since the last
    /// candidate.
    fn should_cut(&self, hash: u16, step: usize, length: usize) -> bool {
        if self.is_even {
            return length >= self.chunk_size;
        }
        let is_chosen = (usize::from(hash) * self.chunk_size) >> u16::BITS < step;
        is_chosen && length >= self.chunk_size / 4 || length >= 8 * self.chunk_size
    }
}
