//! Reads each distinct line once per thread.
//!
//! With the names of values and blocks blanked, most lines of a dump have been seen before. An operation that filled its
//! line exactly, and has no region, is remembered as a template, which a later line only has to put its names into.

use std::ops::Range;

use memchr::{memchr, memchr2_iter};
use mlirdb_ir::chunk::{AliasPlace, AliasUse};
use mlirdb_ir::{Fingerprint, Interned, Reading, Signature};
use mlirdb_syntax::{TextRange, is_id_byte, name_length, range};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;
use xxhash_rust::xxh3::xxh3_128;

use crate::aliases::Alias;
use crate::builder::ValueUse;
use crate::operation::Pending;
use crate::reader::{Read, Reader};

#[derive(Default)]
pub(crate) struct Templates {
    by_line: FxHashMap<Fingerprint, Template>,
    /// The blanked text of the current line. It is kept only for its capacity.
    buffer: Vec<u8>,
}

struct Template {
    signature: Interned<Signature>,
    name_length: u16,
    /// The blank that gives each operand, and then each successor.
    order: SmallVec<[u8; 16]>,
    attributes: Box<[(SmolStr, Span)]>,
    aliases: Box<[(SmolStr, Span, Option<Alias>)]>,
}

/// An operation's text, from its name to the end of the line or to its location.
struct Line<'a> {
    range: Range<usize>,
    blanks: SmallVec<[Blank<'a>; 8]>,
    key: Fingerprint,
}

struct Blank<'a> {
    used: ValueUse<'a>,
    /// Where it ends, after any result number.
    end: usize,
}

/// A range whose ends are each a number of blanks, and of bytes after the last of those.
type Span = [(u8, u16); 2];

const MAX_TEMPLATES: usize = 7_000;
const MAX_LINE: usize = 1024;
const MAX_BLANKS: usize = 64;

impl<'a> Reader<'a> {
    /// Reads an operation from its name to its location: from a template if its line has one, or else with `read`.
    pub(crate) fn templated(
        &mut self,
        pending: &mut Pending<'a>,
        read: impl FnOnce(&mut Self, &mut Pending<'a>) -> Read<Interned<Signature>>,
    ) -> Read<Interned<Signature>> {
        let Some(line) = self.line(pending.named_results) else { return read(self, pending) };
        if let Some(signature) = self.instantiate(&line, pending) {
            return Ok(signature);
        }
        let source = &self.chunk.source;
        let (alias_uses, others) = (source.alias_uses.len(), source.identities.len() + source.diagnostics.len());
        let signature = read(self, pending)?;
        let source = &self.chunk.source;
        let is_plain = pending.regions.is_empty() && others == source.identities.len() + source.diagnostics.len();
        if is_plain
            && signature.reading == Reading::Exact
            && self.cursor.previous_end() == line.range.end
            && let Some(template) = self.template(&line, pending, &signature, &source.alias_uses[alias_uses..])
        {
            let templates = &mut self.memo.templates.by_line;
            if templates.len() == MAX_TEMPLATES {
                templates.clear();
            }
            templates.insert(line.key, template);
        }
        Ok(signature)
    }

    /// The line at the cursor, unless it cannot have a template.
    fn line(&mut self, named_results: usize) -> Option<Line<'a>> {
        let (start, rest) = (self.cursor.position(), self.cursor.rest());
        let text = rest[..memchr(b'\n', &rest.as_bytes()[..rest.len().min(MAX_LINE)])?].trim_ascii_end();
        let text = match text.as_bytes().last()? {
            b'{' => return None,
            b')' => {
                text.rsplit_once(' ').filter(|(_, last)| last.starts_with("loc(")).map_or(text, |(before, _)| before)
            }
            _ => text,
        };

        let (key, mut blanks) = (&mut self.memo.templates.buffer, SmallVec::<[Blank<'a>; 8]>::new());
        key.clear();
        let mut copied = 0;
        for at in memchr2_iter(b'%', b'^', text.as_bytes()) {
            let blank = blank_at(text, at, start).filter(|_| blanks.len() < MAX_BLANKS)?;
            // An affine map gives one dimension to a value that it uses twice.
            let is_same =
                |earlier: &Blank<'_>| (earlier.used.name, earlier.used.number) == (blank.used.name, blank.used.number);
            key.extend_from_slice(&text.as_bytes()[copied..=at]);
            key.push(blanks.iter().position(is_same).unwrap_or(MAX_BLANKS) as u8);
            copied = blank.end - start;
            blanks.push(blank);
        }
        key.extend_from_slice(&text.as_bytes()[copied..]);

        // Where an operation ends may depend on what follows it.
        let mut after = self.cursor.clone();
        after.advance(text.len());
        let word = &after.rest().as_bytes()[..after.rest().bytes().take_while(|&byte| is_id_byte(byte)).count()];
        key.push(b'\n');
        match after.byte()? {
            next @ (b'%' | b'^' | b'}' | b'"') => key.push(next),
            _ if word.is_empty() => return None,
            _ if word.contains(&b'.') => key.push(b'.'),
            _ => key.extend_from_slice(word),
        }
        key.push(b'\n');
        key.extend_from_slice(self.chunk.default_dialect().as_bytes());
        key.extend_from_slice(&(named_results as u32).to_le_bytes());
        Some(Line { range: start..start + text.len(), blanks, key: xxh3_128(key).into() })
    }

    fn instantiate(&mut self, line: &Line<'a>, pending: &mut Pending<'a>) -> Option<Interned<Signature>> {
        let template = self.memo.templates.by_line.get(&line.key)?;
        if template.aliases.iter().any(|(name, _, meaning)| self.aliases.get(name) != *meaning) {
            return None;
        }
        for used in template.order.iter().map(|&blank| line.blanks[usize::from(blank)].used) {
            if used.name.starts_with('%') {
                pending.operands.push(used)
            } else {
                pending.successors.push((used.name, used.range))
            }
        }
        pending.name_range = range(line.range.start, line.range.start + usize::from(template.name_length));
        for (name, span) in &template.attributes {
            pending.attribute_ranges.push((name.clone(), line.locate(*span)));
        }
        for (name, span, _) in &template.aliases {
            self.chunk.source.alias_uses.push(AliasUse {
                name: name.clone(),
                range: line.locate(*span),
                place: AliasPlace::Value,
            });
        }
        self.cursor.seek(line.range.end);
        Some(template.signature.clone())
    }

    /// `None` unless each blank is exactly one operand or successor: another `%` may be part of a string.
    fn template(
        &self,
        line: &Line<'a>,
        pending: &Pending<'a>,
        signature: &Interned<Signature>,
        aliases: &[AliasUse],
    ) -> Option<Template> {
        let names =
            pending.operands.iter().map(|used| used.range).chain(pending.successors.iter().map(|label| label.1));
        let order = names.map(|name| line.blanks.iter().position(|blank| blank.used.range == name).map(|at| at as u8));
        let order: SmallVec<[u8; 16]> = order.collect::<Option<_>>()?;
        if order.len() != line.blanks.len() || (0..order.len() as u8).any(|blank| !order.contains(&blank)) {
            return None;
        }
        let alias = |used: &AliasUse| {
            (used.place == AliasPlace::Value)
                .then(|| (used.name.clone(), line.span(used.range), self.aliases.get(&used.name)))
        };
        Some(Template {
            signature: signature.clone(),
            name_length: u32::from(pending.name_range.len()) as u16,
            order,
            attributes: pending
                .attribute_ranges
                .iter()
                .map(|(name, range)| (name.clone(), line.span(*range)))
                .collect(),
            aliases: aliases.iter().map(alias).collect::<Option<_>>()?,
        })
    }
}

impl Line<'_> {
    fn span(&self, range: TextRange) -> Span {
        [range.start(), range.end()].map(usize::from).map(|offset| {
            let blanks = self.blanks.partition_point(|blank| blank.end <= offset);
            (blanks as u8, (offset - self.after(blanks)) as u16)
        })
    }

    fn locate(&self, span: Span) -> TextRange {
        let [start, end] = span.map(|(blanks, bytes)| self.after(blanks.into()) + usize::from(bytes));
        range(start, end)
    }

    /// The offset after this many blanks.
    fn after(&self, blanks: usize) -> usize {
        blanks.checked_sub(1).map_or(self.range.start, |last| self.blanks[last].end)
    }
}

/// The name at `text[at..]`, with any result number. `start` is where `text` is in the chunk.
fn blank_at(text: &str, at: usize, start: usize) -> Option<Blank<'_>> {
    let name = Some(&text[at..at + name_length(&text[at..])]).filter(|name| name.len() > 1)?;
    let (mut end, mut number) = (at + name.len(), 0);
    match text.as_bytes()[end..] {
        [b'#', ..] if name.starts_with('%') => {
            let suffix = &text[end..end + name_length(&text[end..])];
            (end, number) = (end + suffix.len(), suffix[1..].parse().ok()?);
        }
        [b' ', b'#', b'0'..=b'9', ..] | [b' ', b' ' | b'\t', ..] | [b'\t', ..] => return None,
        _ => {}
    }
    Some(Blank { used: ValueUse { name, number, range: range(start + at, start + at + name.len()) }, end: start + end })
}
