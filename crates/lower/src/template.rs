//! Reads each distinct operation once.
//!
//! With names and regions [blanked](Blanked), most operations of a dump have been seen before. One
//! that filled its lines exactly is remembered as a template, which a later one only has to put its
//! names and regions into.
//!
//! What follows a region is known only once the region has been read. So an operation is looked up
//! line by line, and each line leads to a [`Step`]: the next region, or the finished template.

use std::sync::Arc;

use itertools::Itertools;
use mlirdb_ir::chunk::{AliasPlace, AliasUse};
use mlirdb_ir::{Fingerprinted, Reading, Signature, Type};
use mlirdb_syntax::{Recall, Recent, TextRange, range};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::BodyContext;
use crate::aliases::Meanings;
use crate::blanked::{Blanked, Line, Span};
use crate::builder::Builder;
use crate::operation::Pending;
use crate::reader::{Read, Reader};
use crate::region::{RegionArgument, WrittenRegion};
use crate::region_copy::RegionCopy;
use crate::tally::Tally;
use crate::variants::RegionTrials;

#[derive(Default)]
pub(crate) struct Templates {
    /// By the key of a line.
    steps: Recent<Step>,
    /// Some bits of the keys of recent lines that got no template, each at a place that other bits
    /// choose.
    seen_once: Vec<u16>,
    /// Kept only for its capacity.
    buffer: Vec<u8>,
}

/// What comes of a line.
struct Step {
    meanings: Meanings,
    outcome: Outcome,
}

enum Outcome {
    Region(Arc<RegionTemplate>),
    Operation(Template),
}

struct RegionTemplate {
    context: BodyContext,
    /// The blank of each argument, and its type if that is known by then.
    arguments: Box<[(u8, Option<Type>)]>,
}

struct Template {
    signature: Fingerprinted<Signature>,
    name_length: u16,
    /// The blank that gives each operand, and then each successor.
    order: SmallVec<[u8; 16]>,
    attributes: Box<[(SmolStr, Span)]>,
    aliases: Box<[Span]>,
    /// The types of the arguments that are named for the regions, once all are inferred.
    argument_types: Box<[Type]>,
    /// The regions that the text leaves out, each with its place among all regions.
    implied: Box<[(usize, RegionCopy)]>,
}

impl Templates {
    const ADMITTED_AT_ONCE: usize = 1_500;
    const SEEN_ONCE: usize = 1 << 15;

    /// Whether a line is worth a template, or a region a copy. Once there are many templates, it
    /// must have been seen before: most lines with constants never come again, and would push the
    /// others out of the processor's cache.
    pub fn admits(&mut self, key: u128) -> bool {
        if self.steps.count() < Self::ADMITTED_AT_ONCE {
            return true;
        }
        self.seen_once.resize(Self::SEEN_ONCE, 0);
        let tag = (key >> 64) as u16;
        std::mem::replace(&mut self.seen_once[key as usize % Self::SEEN_ONCE], tag) == tag
    }
}

impl<'a> Reader<'a> {
    /// Reads an operation from its name up to its location: from a template if it has one, or else
    /// with `read`.
    pub(crate) fn templated(
        &mut self,
        pending: &mut Pending<'a>,
        read: impl FnOnce(&mut Self, &mut Pending<'a>) -> Read<Fingerprinted<Signature>>,
    ) -> Read<Fingerprinted<Signature>> {
        debug_assert!(self.regions.is_empty(), "these would be taken for the operation's own");
        if self.memo.recall == Recall::Off || self.is_probing {
            return read(self, pending);
        }

        let resume = self.cursor.previous_end();
        let mut text = Blanked::new(self.cursor.position());
        let mut line = self.add_first_line(&mut text, pending.named_results);
        while let Some(Line { key, end }) = line
            && let Some(step) = self.memo.templates.steps.get(key)
            && step.meanings.hold(self.aliases, self.memo.texts)
        {
            match &step.outcome {
                Outcome::Operation(template) => {
                    let source = self.cursor.text();
                    template.instantiate(&text, source, &self.regions, &mut self.chunk, pending);
                    self.cursor.seek(end);
                    return Ok(template.signature.clone());
                }
                // Another definition than the template's may read the region in another way.
                Outcome::Region(_) if self.region_trials == RegionTrials::Made => break,
                Outcome::Region(region) => {
                    // Reading the region may push its template out of the memo.
                    let region = region.clone();
                    let arguments = region.arguments(&text, self.cursor.text());
                    // The line ends with the region's `{`.
                    self.cursor.seek(end - 1);
                    line = match self.region(&arguments, region.context.clone()) {
                        Ok(_) => self.add_next_line(&mut text),
                        Err(_) => None,
                    };
                }
            }
        }

        // There is no template, so the operation starts again. So far it has added only regions,
        // which `read` finds in `self.regions` instead of reading them twice.
        let before = self.regions.first().map_or_else(|| self.chunk.tally(), |first| first.before);
        self.cursor.seek(resume);
        let signature = read(self, pending)?;
        // A template stands for the operation with any names in its blanks.
        let format = signature.definition.as_ref().and_then(|it| it.syntax.as_ref());
        if signature.reading == Reading::Exact
            && !pending.is_named_by_result
            && !format.is_some_and(|format| format.keeps_argument_names)
            && (self.regions.is_empty() || self.region_trials == RegionTrials::Skipped)
            && let Some(line) = line
            && self.memo.templates.admits(line.key)
        {
            self.keep_template(&mut text, before, pending, &signature);
        }
        Ok(signature)
    }

    /// Adds the operation's first line, whose key also has what else the reading depends on.
    fn add_first_line(&mut self, text: &mut Blanked, named_results: usize) -> Option<Line> {
        let buffer = &mut self.memo.templates.buffer;
        buffer.clear();
        buffer.extend_from_slice(&(named_results as u32).to_le_bytes());
        buffer.extend_from_slice(self.chunk.default_dialect().as_bytes());
        buffer.push(b'\n');
        text.add_line(&self.cursor, text.start, buffer)
    }

    /// Adds the line that follows the region which the last line opens.
    fn add_next_line(&mut self, text: &mut Blanked) -> Option<Line> {
        let region = self.regions.get(text.lines.len() - 1)?;
        let buffer = &mut self.memo.templates.buffer;
        buffer.clear();
        text.add_line(&self.cursor, region.range.end().into(), buffer)
    }

    /// Keeps the operation just read as a template, unless reading it did more than a template can.
    fn keep_template(
        &mut self,
        text: &mut Blanked,
        before: Tally,
        pending: &Pending<'a>,
        signature: &Fingerprinted<Signature>,
    ) {
        let Some(implied) = self.implied_regions(pending) else { return };
        let Some(uses) = self.replayable_alias_uses(before, &implied) else { return };
        if !self.fills_its_lines(text) {
            return;
        }
        let Some((order, regions)) = self.roles_of_blanks(text, pending) else { return };

        let ir = &self.chunk.ir;
        let entries = self.regions.iter().filter_map(|region| region.declared_entry(ir));
        let arguments = entries.flat_map(|entry| &ir.blocks[entry].arguments);
        let attributes = pending.attribute_ranges.iter();
        let template = Template {
            signature: signature.clone(),
            name_length: u32::from(pending.name_range.len()) as u16,
            order,
            attributes: attributes.map(|(name, at)| (name.clone(), text.span(*at))).collect(),
            aliases: uses.iter().map(|used| text.span(used.range)).collect(),
            argument_types: arguments.map(|argument| argument.ty.clone()).collect(),
            implied: implied.into(),
        };

        debug_assert_eq!(text.lines.len(), regions.len() + 1);
        let regions = regions.into_iter().map(|region| Outcome::Region(Arc::new(region)));
        for (line, outcome) in text.lines.iter().zip(regions.chain([Outcome::Operation(template)]))
        {
            // Asking about an alias makes the chunk depend on it, so a step asks only about those
            // that it has come to.
            let so_far = uses.iter().filter(|used| usize::from(used.range.end()) <= line.end);
            let meanings = self.meanings(so_far);
            self.memo.templates.steps.keep(line.key, Step { meanings, outcome });
        }
    }

    /// Copies of the regions that the text leaves out, each with its place among all regions.
    /// `None` if one cannot be copied, or the others are not the written ones in their order.
    fn implied_regions(&self, pending: &Pending<'a>) -> Option<Vec<(usize, RegionCopy)>> {
        let mut written = self.regions.iter().peekable();
        let mut implied = Vec::new();
        for (place, &id) in pending.regions.iter().enumerate() {
            if written.next_if(|region| region.id == id).is_some() {
                continue;
            }
            // It has braces in the text, but is out of order or was read in a way of its own.
            if self.chunk.source.regions.contains_idx(id) {
                return None;
            }
            // A copy's ranges count from the name, so they must not lie after a blank.
            let copy = RegionCopy::of(id, &self.chunk, pending.name_range.start())?;
            if !copy.is_implied_by(TextRange::up_to(pending.name_range.len())) {
                return None;
            }
            implied.push((place, copy));
        }
        if written.next().is_some() {
            return None;
        }
        Some(implied)
    }

    /// The aliases that the operation has used outside its regions, provided that a template can
    /// replay all that has been recorded since `before`.
    fn replayable_alias_uses(
        &self,
        before: Tally,
        implied: &[(usize, RegionCopy)],
    ) -> Option<Vec<AliasUse>> {
        let all = &self.chunk.source.alias_uses;
        let mut own = Vec::new();
        let mut next = before.alias_uses as usize;
        for region in &self.regions {
            own.extend_from_slice(&all[next..region.before.alias_uses as usize]);
            next = region.after.alias_uses as usize;
        }
        own.extend_from_slice(&all[next..]);
        if own.iter().any(|used| used.place != AliasPlace::Value) {
            return None;
        }

        // A template repeats these uses, reads the written regions anew and copies the implied
        // ones. Anything else that the reader recorded, such as a warning, would be lost.
        let mut replayed = Tally { alias_uses: own.len() as u32, ..Tally::default() };
        for region in &self.regions {
            replayed = replayed + (region.after - region.before);
        }
        for (_, copy) in implied {
            replayed = replayed + copy.tally();
        }
        if self.chunk.tally() - before != replayed {
            return None;
        }
        Some(own)
    }

    /// Completes `text`, and says whether its lines are exactly the operation just read: each ends
    /// with the `{` of a region, and the last where the operation does.
    fn fills_its_lines(&mut self, text: &mut Blanked) -> bool {
        if !self.regions.iter().all(|region| region.is_inline) {
            return false;
        }
        while text.lines.len() <= self.regions.len() {
            if self.add_next_line(text).is_none() {
                return false;
            }
        }
        let after_braces = self.regions.iter().map(|region| usize::from(region.range.start()) + 1);
        let ends = after_braces.chain([self.cursor.previous_end()]);
        text.lines.iter().map(|line| line.end).eq(ends)
    }

    /// The blanks of the operands and successors, and those of each region's arguments. `None`
    /// unless each blank is exactly one of these: another `%` may be part of a string.
    fn roles_of_blanks(
        &self,
        text: &Blanked,
        pending: &Pending<'a>,
    ) -> Option<(SmallVec<[u8; 16]>, Vec<RegionTemplate>)> {
        let mut order = SmallVec::new();
        for used in &pending.operands {
            order.push(text.blank_at(used.range)?);
        }
        for &(_, label) in &pending.successors {
            order.push(text.blank_at(label)?);
        }
        let mut regions = Vec::new();
        for region in &self.regions {
            regions.push(RegionTemplate::of(region, text)?);
        }

        let mut taken: SmallVec<[u8; 16]> = order.clone();
        for region in &regions {
            taken.extend(region.arguments.iter().map(|&(blank, _)| blank));
        }
        taken.sort_unstable();
        let is_taken_twice = taken.iter().tuple_windows().any(|(a, b)| a == b);
        if is_taken_twice || taken.len() != text.names() {
            return None;
        }
        Some((order, regions))
    }
}

impl RegionTemplate {
    fn of(region: &WrittenRegion<'_>, text: &Blanked) -> Option<Self> {
        let mut arguments = Vec::with_capacity(region.arguments.len());
        for argument in &region.arguments {
            // Arguments with locations seldom repeat.
            if argument.location.is_some() {
                return None;
            }
            arguments.push((text.blank_at(argument.range)?, argument.ty.clone()));
        }
        Some(Self { context: region.context.clone(), arguments: arguments.into() })
    }

    /// The arguments, with the names that fill their blanks.
    fn arguments<'a>(&self, text: &Blanked, source: &'a str) -> Vec<RegionArgument<'a>> {
        let argument = |(blank, ty): &(u8, Option<Type>)| {
            let used = text.name(*blank, source);
            RegionArgument { name: used.name, range: used.range, ty: ty.clone(), location: None }
        };
        self.arguments.iter().map(argument).collect()
    }
}

impl Template {
    /// Leaves `chunk` and `pending` as reading the operation would. Its written `regions` have been
    /// read.
    fn instantiate<'a>(
        &self,
        text: &Blanked,
        source: &'a str,
        regions: &[WrittenRegion<'a>],
        chunk: &mut Builder<'a>,
        pending: &mut Pending<'a>,
    ) {
        for &blank in &self.order {
            let used = text.name(blank, source);
            if used.name.starts_with('%') {
                pending.operands.push(used);
            } else {
                pending.successors.push((used.name, used.range));
            }
        }
        pending.name_range = range(text.start, text.start + usize::from(self.name_length));
        for (name, span) in &self.attributes {
            pending.attribute_ranges.push((name.clone(), text.locate(*span)));
        }
        for &span in &self.aliases {
            let used = AliasUse { range: text.locate(span), place: AliasPlace::Value };
            chunk.source.alias_uses.push(used);
        }

        // A format may infer the types of a region's arguments only after it has read the region.
        let mut types = self.argument_types.iter();
        for region in regions {
            pending.regions.push(region.id);
            let Some(entry) = region.declared_entry(&chunk.ir) else { continue };
            for (argument, ty) in chunk.ir.blocks[entry].arguments.iter_mut().zip(&mut types) {
                argument.ty.clone_from(ty);
            }
        }
        debug_assert!(types.next().is_none(), "the regions have the arguments of the template");

        for (place, copy) in &self.implied {
            let region = chunk.new_region();
            copy.fill(region, chunk, pending.name_range.start());
            pending.regions.insert(*place, region);
        }
    }
}
