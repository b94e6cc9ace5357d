//! Regions and blocks.

use mlirdb_ir::chunk::{BlockId, Chunk, NameEvent, RegionId, ValueId, Values};
use mlirdb_ir::definition::{Flag, Kind};
use mlirdb_ir::{Attribute, Code, Diagnostic, Reading, Type};
use mlirdb_syntax::{TextRange, TokenKind, range};

use crate::BodyContext;
use crate::builder::ValueUse;
use crate::builtin::too_deep;
use crate::reader::{Failure, MAX_NESTING, Read, Reader};
use crate::tally::Tally;
use crate::unpaired::missing_open_brace;

/// An argument of an entry block that the operation names before the region.
#[derive(Debug, Clone)]
pub struct RegionArgument<'a> {
    pub name: &'a str,
    pub range: TextRange,
    /// It may be inferred after the region is read.
    pub ty: Option<Type>,
    pub location: Option<Attribute>,
}

/// A region that has been read, and how its operation asked for it.
pub(crate) struct WrittenRegion<'a> {
    pub id: RegionId,
    pub range: TextRange,
    pub arguments: Vec<RegionArgument<'a>>,
    pub context: BodyContext,
    /// What the chunk held before and after.
    pub before: Tally,
    pub after: Tally,
    /// It is closed, and no hole.
    pub is_inline: bool,
}

impl WrittenRegion<'_> {
    /// The entry block, if the operation has named its arguments.
    pub fn declared_entry(&self, ir: &Chunk) -> Option<BlockId> {
        if !self.context.entry_declared {
            return None;
        }
        ir.regions[self.id].blocks.first().copied()
    }
}

impl<'a> Reader<'a> {
    /// `%name`, as the name of an argument.
    pub fn argument_name(&mut self) -> Read<RegionArgument<'a>> {
        let token = self.token(TokenKind::Value, "the name of an argument")?;
        Ok(RegionArgument { name: token.text, range: token.range, ty: None, location: None })
    }

    /// Reads `{ … }`. Errors inside are reported and recovered from.
    pub(crate) fn region(
        &mut self,
        arguments: &[RegionArgument<'a>],
        mut context: BodyContext,
    ) -> Read<RegionId> {
        let start = self.cursor.position();
        // A template may have read this region before it turned out not to fit the operation.
        let known = self.regions.binary_search_by_key(&start, |region| region.range.start().into());
        if let Ok(index) = known {
            self.cursor.seek(self.regions[index].range.end().into());
            return Ok(self.regions[index].id);
        }

        if self.at_stray() {
            return Err(self.stray_error(start));
        }

        context.entry_declared = !arguments.is_empty();
        self.one_region_deeper(|reader| {
            reader.expect("{")?;
            let before = reader.chunk.tally();
            let id = reader.chunk.new_region();
            reader.chunk.ir.regions[id].has_assumed_arguments = context.has_assumed_arguments;
            let hole = reader.hole_at(start + 1);
            if reader.is_missing_brace(start) && context.owner != Reading::Broken {
                reader.report(missing_open_brace(start));
            }
            match hole {
                Some(hole) => reader.declare_hole(id, hole, arguments, context.clone()),
                None if reader.is_probing => reader.inline_region(id, arguments, &context),
                None => reader.copy_or_read_region(id, start, before, &context, |reader| {
                    reader.inline_region(id, arguments, &context);
                }),
            }

            let is_inline = hole.is_none() && reader.at_byte(b'}');
            reader.chunk.ir.regions[id].lacks_brace = reader.is_missing_brace(start);
            if hole.is_some_and(|hole| !reader.chunk.holes[hole].is_closed) {
                reader.chunk.ir.regions[id].lacks_brace = true;
                // The chunks of the hole report the missing `}`.
                reader.chunk.hit_end |= reader.cursor.byte().is_none();
            } else {
                reader.closing_brace(id);
            }

            let range = reader.since(start);
            reader.chunk.source.regions.insert(id, range);
            reader.regions.push(WrittenRegion {
                id,
                range,
                arguments: arguments.to_vec(),
                context,
                before,
                after: reader.chunk.tally(),
                is_inline,
            });
            Ok(id)
        })
    }

    /// Reads the region that starts here, unless too many are open.
    fn one_region_deeper(
        &mut self,
        read: impl FnOnce(&mut Self) -> Read<RegionId>,
    ) -> Read<RegionId> {
        if self.region_depth == MAX_NESTING {
            return Err(too_deep(self.peek().range));
        }
        self.region_depth += 1;
        let outcome = mlirdb_ir::with_stack(|| read(self));
        self.region_depth -= 1;
        outcome
    }

    /// Reads what stands between the braces of a region that is no hole.
    fn inline_region(
        &mut self,
        id: RegionId,
        arguments: &[RegionArgument<'a>],
        context: &BodyContext,
    ) {
        self.chunk.open_region(id, context.default_dialect.clone());
        if context.entry_declared {
            let entry = self.chunk.new_block(id, None);
            self.chunk.ir.blocks[entry].arguments.reserve_exact(arguments.len());
            for argument in arguments {
                self.define_argument(entry, argument);
            }
        }
        self.region_contents(context, usize::MAX);
        self.chunk.close_region();
        if context.needs_block {
            self.chunk.last_block(id);
        }
    }

    /// Reads a region that has names of its own, and in which those of `operands` stand for its
    /// arguments.
    pub fn shadowing_region(
        &mut self,
        operands: &[ValueUse<'a>],
        types: &[Type],
        mut context: BodyContext,
    ) -> Read<RegionId> {
        context.entry_declared = !operands.is_empty();
        self.expect_both_braces()?;
        self.one_region_deeper(|reader| {
            let start = reader.cursor.position();
            reader.expect("{")?;
            let id = reader.chunk.new_region();
            let outer = reader.chunk.hide_names();
            reader.chunk.open_region(id, context.default_dialect.clone());
            if context.entry_declared {
                let entry = reader.chunk.new_block(id, None);
                for (index, &operand) in operands.iter().enumerate() {
                    let ty = types.get(index).cloned().unwrap_or_else(Type::unknown);
                    let argument = reader.chunk.add_argument(entry, ty, None);
                    reader.chunk.shadow(operand, argument);
                }
            }
            reader.region_contents(&context, usize::MAX);
            reader.chunk.close_region();
            reader.chunk.restore_names(outer);
            reader.closing_brace(id);
            let whole = reader.since(start);
            reader.chunk.source.regions.insert(id, whole);
            Ok(id)
        })
    }

    /// The index of the hole that starts at `offset`, if one may be read here.
    pub(crate) fn hole_at(&self, offset: usize) -> Option<usize> {
        // Linking can give the chunks of a hole only the names of the root region.
        if !self.chunk.in_root() {
            return None;
        }
        self.chunk.holes.binary_search_by_key(&offset, |hole| hole.offset).ok()
    }

    /// Reads the blocks of the open region, up to its `}` or to `end`.
    pub(crate) fn region_contents(&mut self, context: &BodyContext, end: usize) {
        if self.is_probing {
            return self.skip_region_contents();
        }
        let region = self.chunk.current_region();
        // The operations inside keep their own regions in this list.
        let siblings = std::mem::take(&mut self.regions);
        let mut at_declared_entry = context.entry_declared && context.owner == Reading::Exact;
        while self.cursor.position() < end
            && let Some(byte) = self.cursor.byte()
        {
            let start = self.cursor.position();
            let outcome = match byte {
                b'}' if !context.top_level && !self.at_stray() => break,
                b'^' if !context.top_level => self.block_header(region, at_declared_entry),
                b'#' | b'!' if context.top_level => self.alias_definition(),
                b'{' if context.top_level && self.cursor.at("{-#") => self.resource_section(),
                _ => {
                    // An operation recovers from its own errors.
                    self.operation(region);
                    Ok(())
                }
            };
            if let Err(failure) = outcome {
                self.report(failure);
                self.skip_statement(start);
            }
            at_declared_entry = false;
        }
        if let Some(terminator) = &context.terminator {
            self.ensure_terminator(region, terminator, context);
        }
        self.regions = siblings;
    }

    /// Consumes the `}` of a region, or reports that there is none.
    fn closing_brace(&mut self, region: RegionId) {
        if !self.cursor.eat("}") {
            self.chunk.ir.regions[region].lacks_brace = true;
            self.report_unclosed_region();
        }
    }

    pub(crate) fn report_unclosed_region(&mut self) {
        let end = self.cursor.previous_end();
        // An operation that breaks off there has said that the text is unfinished.
        let last = self.chunk.source.diagnostics.last();
        if last.is_none_or(|error| error.range != range(end, end)) {
            let message = "expected `}` to close the region";
            self.report(Diagnostic::new(Code::Syntax, range(end, end), message).into());
        }
        self.chunk.hit_end = true;
    }

    /// Once the input has ended inside a region, every operation around it fails for that one
    /// reason, so nothing more is reported.
    pub(crate) fn report(&mut self, Failure(diagnostic): Failure) {
        if !self.chunk.hit_end
            && let Some(diagnostic) = diagnostic
        {
            self.chunk.report(*diagnostic);
        }
    }

    /// `{-# … #-}`.
    fn resource_section(&mut self) -> Read<()> {
        let resources = self.parse_resources()?;
        self.chunk.source.resources.extend(resources);
        Ok(())
    }

    /// Makes a region stand for a hole, whose chunks get its arguments through linking.
    fn declare_hole(
        &mut self,
        id: RegionId,
        hole: usize,
        arguments: &[RegionArgument<'a>],
        context: BodyContext,
    ) {
        self.chunk.ir.regions[id].hole = Some(hole as u32);
        self.chunk.ir.add_name(NameEvent::Enter, "");
        if context.entry_declared {
            let entry = self.chunk.new_block(id, None);
            for argument in arguments {
                let values = self.add_argument(entry, argument);
                self.chunk.name_values(argument.range, values);
                self.chunk.ir.add_name(NameEvent::Export(values), argument.name);
            }
        }
        self.chunk.ir.add_name(NameEvent::Body(id), "");
        self.chunk.holes[hole].context = Some(BodyContext { depth: self.region_depth, ..context });
    }

    fn add_argument(&mut self, block: BlockId, argument: &RegionArgument<'a>) -> Values {
        let ty = argument.ty.clone().unwrap_or_else(Type::unknown);
        Values { first: self.chunk.add_argument(block, ty, argument.location.clone()), count: 1 }
    }

    /// Adds an argument, and brings its name into scope.
    fn define_argument(&mut self, block: BlockId, argument: &RegionArgument<'a>) {
        let values = self.add_argument(block, argument);
        self.chunk.define(argument.name, argument.range, values);
    }

    /// `^label(%a: i32):`.
    fn block_header(&mut self, region: RegionId, at_declared_entry: bool) -> Read<()> {
        let label = self.token(TokenKind::Block, "a block's label")?;
        let block = self.chunk.new_block(region, Some((label.text, label.range)));
        if at_declared_entry {
            let message =
                "the entry block cannot have a label here: the operation has named its arguments";
            self.chunk.report(Diagnostic::new(Code::Syntax, label.range, message));
        }
        // Nothing else puts a value right after a label.
        let has_lost_parenthesis = self.cursor.text()[label.range.end().into()..].starts_with('%');
        if (self.cursor.at("(") || has_lost_parenthesis)
            && let Err(failure) = self.delimited("(", ")", |reader| reader.block_argument(block))
        {
            self.define_remaining_arguments(block, label.range);
            return Err(failure);
        }
        self.expect(":")
    }

    /// `%a: i32 loc(…)`. The name is defined even if the rest has an error.
    fn block_argument(&mut self, block: BlockId) -> Read<()> {
        let before = self.cursor.previous_end();
        let starts_operation = self.at_next_operation();
        let mut argument = self.argument_name()?;
        let outcome = self.type_and_location(&mut argument);
        // The header has lost its end. This line is read next, and defines the name as a result.
        if outcome.is_err() && starts_operation {
            self.cursor.seek(before);
            return Err(self.expected("`)`"));
        }
        self.define_argument(block, &argument);
        outcome
    }

    fn type_and_location(&mut self, argument: &mut RegionArgument<'a>) -> Read<()> {
        self.expect(":")?;
        argument.ty = Some(self.ty()?);
        argument.location = self.trailing_location()?;
        Ok(())
    }

    /// After an error in a block's header, defines the names in the rest of its line, so that their
    /// uses are no errors.
    fn define_remaining_arguments(&mut self, block: BlockId, label: TextRange) {
        let last = self.chunk.ir.blocks[block].arguments.last();
        let last_defined = last.map_or(label, |argument| self.chunk.source.values[argument.value]);
        let mut names = Vec::new();
        while !self.cursor.at_line_start()
            && !matches!(self.cursor.byte(), None | Some(b'{' | b'}'))
        {
            if self.at_unclosed_string() {
                // A name that is really in a string seldom has a type after it.
                names = self.values_despite_quote(last_defined.end().into());
                let text = self.cursor.text();
                names.retain(|it| text[it.range.end().into()..].starts_with(':'));
            }
            let token = self.bump();
            if token.kind == TokenKind::Value {
                names.push(ValueUse { name: token.text, number: 0, range: token.range });
            }
        }
        for ValueUse { name, range, .. } in names {
            self.define_argument(block, &RegionArgument { name, range, ty: None, location: None });
        }
    }

    /// Adds the terminator with this name, unless the region's last block has one.
    fn ensure_terminator(&mut self, region: RegionId, name: &str, context: &BodyContext) {
        let block = self.chunk.last_block(region);
        if let Some(&last) = self.chunk.ir.blocks[block].operations.last() {
            let signature = self.chunk.ir.operations[last].signature.clone();
            if self.ends_block(&signature) {
                return;
            }
        }
        let at = self.cursor.position();
        // A region that has been cut holds more than one operation, or more than one block.
        let is_alone = !context.continues_region && self.chunk.ir.regions[region].blocks.len() == 1;
        let operands = if is_alone { self.forwarded_results(block, name) } else { Vec::new() };
        let mut end = self.implicit_block(block, range(at, at));
        end.operation(name, &operands, Vec::new(), Vec::new());
    }

    /// Whether no implicit terminator is to follow this operation.
    fn ends_block(&mut self, last: &mlirdb_ir::Signature) -> bool {
        match last.reading {
            Reading::Exact => last.has(Flag::Terminator),
            // It may have been meant as the terminator.
            Reading::Broken => true,
            // A table that lacks its syntax may still know what it is.
            Reading::Partial => {
                let definition = self.definition(Kind::Operation, &last.name, TextRange::default());
                matches!(definition, Ok(Some(it)) if it.traits.has(Flag::Terminator))
            }
        }
    }

    /// The results of a block's only operation, if this is a terminator that passes them on when it
    /// is implicit.
    fn forwarded_results(&mut self, block: BlockId, terminator: &str) -> Vec<ValueId> {
        let [only] = self.chunk.ir.blocks[block].operations[..] else { return Vec::new() };
        match self.definition(Kind::Operation, terminator, TextRange::default()) {
            Ok(Some(definition)) if definition.traits.contains("ImplicitlyForwardsResults") => {
                self.chunk.ir.results(only).collect()
            }
            _ => Vec::new(),
        }
    }
}
