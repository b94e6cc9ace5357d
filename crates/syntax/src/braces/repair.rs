//! Decides what each brace without a partner means: a region has lost its other brace, or else it
//! is a stray one.

use memchr::{memchr, memmem};
use mlirdb_lines::line_end;

use super::line::Line;
use super::order;
use super::unpaired::{OpenBrace, Unpaired};
use crate::Cursor;
use crate::lexical::{
    Certainty, TokenKind, comment_start, end_of_last_token, starts_operation, starts_statement,
};
use crate::scan::{Mark, MarkKind};

/// The search for a missing brace may read much of the text, so only this many are made.
const MAX_SEARCHES: usize = 64;

#[derive(Default)]
pub(super) struct Repairs {
    /// The marks of the braces that should have been written, sorted.
    pub missing: Vec<Mark>,
    /// The offsets of the braces that belong to no region, sorted.
    pub strays: Vec<usize>,
}

impl Repairs {
    /// The document is the part of `text` from `start` on.
    pub fn new(text: &str, start: usize, marks: &[Mark], unpaired: &[Unpaired]) -> Self {
        let mut repairs = Self::default();
        for (count, &unpaired) in unpaired.iter().enumerate() {
            let may_search = count < MAX_SEARCHES;
            match unpaired {
                Unpaired::Open { brace, before } => {
                    let offset = marks[brace.index].offset as usize;
                    if may_search && let Some(end) = end_of_region(text, marks, brace, before) {
                        repairs.missing.push(Mark { offset: end as u32, kind: MarkKind::Close });
                    } else {
                        repairs.strays.push(offset);
                    }
                }
                Unpaired::Close { index, line } => {
                    let offset = marks[index].offset as usize;
                    if may_search && offset == line.first() {
                        repairs.add_for_closer(text, start, line);
                    } else {
                        repairs.strays.push(offset);
                    }
                }
            }
        }
        repairs.missing.sort_unstable_by_key(order);
        repairs.strays.sort_unstable();
        repairs
    }

    /// The marks that the text would have without its mistakes.
    pub fn apply(&self, marks: &[Mark]) -> Vec<Mark> {
        let mut repaired = Vec::with_capacity(marks.len() + self.missing.len());
        let mut missing = self.missing.iter().peekable();
        for mark in marks {
            while let Some(earlier) = missing.next_if(|it| it.offset <= mark.offset) {
                repaired.push(*earlier);
            }
            let is_brace = matches!(mark.kind, MarkKind::Open { .. } | MarkKind::Close);
            if !is_brace || self.strays.binary_search(&(mark.offset as usize)).is_err() {
                repaired.push(*mark);
            }
        }
        repaired.extend(missing);
        repaired
    }

    /// For a `}` that starts its line. It closes a region if operations are indented above it.
    fn add_for_closer(&mut self, text: &str, start: usize, closer: Line) {
        let Some((header, first)) = indented_above(text, start, closer) else {
            return self.strays.push(closer.first());
        };
        // The operations go on after a `}`, so it is that one which has come too early.
        if header.indent == closer.indent && header.content(text) == "}" {
            return self.strays.push(header.first());
        }
        // The brace will take the place of a space, so that no token moves.
        let offset = end_of_last_token(&text[..first.first()]);
        let brace = Mark { offset: offset as u32, kind: MarkKind::Open { last: true } };
        let is_there = text[..offset].ends_with('{') || self.missing.contains(&brace);
        if is_there || !text.as_bytes()[offset].is_ascii_whitespace() {
            return self.strays.push(closer.first());
        }
        self.missing.push(brace);
    }
}

/// The last line before `closer` that is indented no further, and the first statement after that.
fn indented_above(text: &str, start: usize, closer: Line) -> Option<(Line, Line)> {
    let mut first = None;
    let mut line = closer;
    loop {
        line = line.previous(text).filter(|line| line.start >= start)?;
        if !line.has_code(text) {
            continue;
        }
        if line.indent <= closer.indent && !line.is_label(text) {
            return Some((line, first?));
        }
        // A mere word, such as `return`, more likely goes on with the header unless it comes last.
        let content = line.content(text);
        // The last may take several lines, as a list does.
        let leads_to_first = |first: Line| {
            content.ends_with(',') && line.next(text).is_some_and(|next| next.start == first.start)
        };
        let comes_last = first.is_none_or(leads_to_first);
        if starts_statement(content.as_bytes()) || comes_last && opens_statements(content) {
            first = Some(line);
        }
    }
}

/// Where the region that `brace` opens should have been closed, which is before the mark with the
/// index `before`. `None` if it opens no region.
fn end_of_region(text: &str, marks: &[Mark], brace: OpenBrace, before: usize) -> Option<usize> {
    let Mark { offset, kind } = marks[brace.index];
    let inside = offset as usize + 1;
    let limit = marks.get(before).map(|mark| Line::around(text, mark.offset as usize));
    if limit.is_some_and(|limit| limit.start == brace.line.start) {
        return None;
    }

    // The operation may go on in a line that has no mark, such as `-> tensor<f32>`.
    let mut after = Line::around(text, marks[before - 1].offset as usize).next(text);
    while let Some(line) = after {
        let is_at_limit = limit.is_some_and(|limit| line.start >= limit.start);
        if is_at_limit || line.has_code(text) && brace.is_over_at(text, line) {
            break;
        }
        after = line.next(text);
    }
    // The line break after the region belongs to what follows.
    let end = after.map_or(text.len(), |line| text[..line.start].trim_ascii_end().len());

    let contents = Cursor::new(text.get(inside..end)?).rest();
    let is_region = match kind {
        MarkKind::Open { last: true } => opens_statements(contents),
        _ => starts_operation(contents.as_bytes(), Certainty::Certain),
    };
    is_region.then_some(end)
}

/// Whether what follows a `{` at the end of a line is more like a region, however unfinished, than
/// like a dictionary.
pub(crate) fn opens_statements(inside: &str) -> bool {
    let mut cursor = Cursor::new(inside);
    match cursor.bump().kind {
        TokenKind::End | TokenKind::Value | TokenKind::Block => true,
        TokenKind::Keyword | TokenKind::String | TokenKind::Invalid => {
            !matches!(cursor.byte(), Some(b'=' | b','))
        }
        _ => false,
    }
}

/// Whether a brace follows a `//` that may be no comment, as in `!acme.url<http://a>) {`. The marks
/// then lack that brace, and the text may well be valid.
pub(super) fn may_hide_braces(text: &str) -> bool {
    // How many more angle brackets open than close.
    let depth = |part: &str| {
        let count = |pattern: &str| part.matches(pattern).count() as isize;
        count("<") + count("->") - count(">")
    };
    let slashes = memmem::Finder::new("//");
    let mut at = 0;
    while let Some(distance) = slashes.find(&text.as_bytes()[at..]) {
        let line = Line::around(text, at + distance);
        at = line_end(text.as_bytes(), at + distance);
        let content = line.content(text);
        let Some(start @ 1..) = comment_start(content) else { continue };
        let (code, comment) = content.split_at(start);
        let has_brace = b"{}".iter().any(|&brace| memchr(brace, comment.as_bytes()).is_some());
        if has_brace && (depth(code) > 0 || depth(comment) < 0) {
            return true;
        }
    }
    false
}
