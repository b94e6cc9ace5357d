//! Reads an operation without a format: one whose dialect has no table, or one that has an error.
//!
//! It takes what the tokens alone make plain (values, successors and regions) and ends where the next operation seems
//! to start.

use mlirdb_ir::{Code, Diagnostic, Reading, Signature, Type};
use mlirdb_syntax::{TokenKind, starts_operation};
use mlirdb_tables::Kind;

use crate::BodyContext;
use crate::operation::{ANY_DIALECT, Attributes, Pending};
use crate::reader::{Read, Reader};
use crate::region::RegionArgument;

impl<'a> Reader<'a> {
    /// Reads what follows the name of an operation whose syntax no table gives.
    pub(crate) fn partial_form(&mut self, pending: &mut Pending<'a>) -> Read<Signature> {
        if let Some((dialect, _)) = pending.name.split_once('.') {
            let message = format!("no table gives the syntax of this operation of `{dialect}`, so it is not checked");
            self.chunk.report(Diagnostic::new(Code::MissingTable, pending.name_range, message));
        }
        self.skim(pending, Reading::Partial);
        Ok(unread_signature(pending, Reading::Partial))
    }

    /// Goes back to where the broken operation at `start` was last understood, and skims the rest of it.
    pub(crate) fn recover(&mut self, start: usize, pending: &mut Pending<'a>) -> Signature {
        // The error may come from reading a hole as something else, and would then be another with the whole text.
        let reach = self.cursor.reach();
        for hole in self.chunk.holes.iter_mut().filter(|hole| hole.is_closed && hole.context.is_none()) {
            hole.is_misread |= hole.offset <= reach;
        }
        let region_ends = pending.regions.iter().filter_map(|&region| self.chunk.source.regions.get(region));
        match region_ends.map(|range| range.end()).max() {
            Some(end) => self.cursor.seek(end.into()),
            None => {
                pending.operands.clear();
                pending.successors.clear();
                self.cursor.seek(pending.name_range.end().into());
            }
        }
        if self.cursor.position() == start && !self.at_byte(b'{') {
            self.bump();
        }
        self.skim(pending, Reading::Broken);
        unread_signature(pending, Reading::Broken)
    }

    /// Skips the alias definition, block header or resource section at `start`, which has an error.
    pub(crate) fn skip_statement(&mut self, start: usize) {
        self.cursor.seek(start);
        let mut braces = usize::from(self.bump().text == "{-#");
        while !self.at_next_operation() {
            match self.cursor.byte() {
                Some(b'{') => braces += 1,
                Some(b'}') if braces > 0 => braces -= 1,
                Some(b'}') | None => break,
                Some(_) => {}
            }
            self.bump();
        }
    }

    fn skim(&mut self, pending: &mut Pending<'a>, reading: Reading) {
        let default_dialect = pending.definition.as_ref().map(|definition| definition.default_dialect.clone());
        let context = BodyContext::of_region(
            default_dialect.filter(|dialect| !dialect.is_empty()).unwrap_or(ANY_DIALECT.into()),
            None,
        );
        let context = BodyContext { owner_is_broken: reading == Reading::Broken, ..context };
        let mut arguments: Vec<RegionArgument<'a>> = Vec::new();
        let (mut braces, mut is_first) = (0_usize, true);
        while std::mem::take(&mut is_first) && pending.name_range.is_empty() && self.at_byte(b'{')
            || !self.at_next_operation()
        {
            match self.cursor.byte() {
                Some(b'%') => match self.value_use() {
                    Ok(used)
                        if self.cursor.at("=") || self.cursor.text()[self.cursor.previous_end()..].starts_with(':') =>
                    {
                        arguments.push(RegionArgument { name: used.name, range: used.range, ty: None, location: None });
                    }
                    Ok(used) => pending.operands.push(used),
                    Err(_) => drop(self.bump()),
                },
                Some(b'^') => match self.successor() {
                    Ok(label) => pending.successors.push(label),
                    Err(_) => drop(self.bump()),
                },
                Some(b'{') if braces == 0 && self.at_region() => {
                    match self.region(&std::mem::take(&mut arguments), context.clone()) {
                        Ok(region) => pending.regions.push(region),
                        Err(failure) => {
                            self.report(failure);
                            self.skip_group();
                        }
                    }
                }
                Some(b'}') if braces == 0 => break,
                None => break,
                Some(byte) => {
                    braces = braces + usize::from(byte == b'{') - usize::from(byte == b'}');
                    self.bump();
                }
            }
        }
    }

    /// Skips `{ … }` with all that is inside.
    fn skip_group(&mut self) {
        let mut braces = 0_usize;
        while let Some(byte) = self.cursor.byte() {
            braces = braces + usize::from(byte == b'{') - usize::from(byte == b'}');
            self.bump();
            if braces == 0 {
                break;
            }
        }
    }

    /// Whether the `{` that comes next opens a region, not a dictionary.
    fn at_region(&mut self) -> bool {
        self.hole_at(self.cursor.position() + 1).is_some()
            || self.looking_ahead(|reader| {
                reader.bump();
                let on_new_line = reader.cursor.at_line_start();
                if on_new_line && starts_operation(reader.cursor.rest().as_bytes()) {
                    return true;
                }
                match reader.bump().kind {
                    TokenKind::Value | TokenKind::Block => true,
                    TokenKind::Keyword | TokenKind::String => match reader.cursor.byte() {
                        Some(b'=' | b',') => false,
                        Some(b'}') => on_new_line,
                        _ => true,
                    },
                    _ => false,
                }
            })
    }

    fn at_next_operation(&mut self) -> bool {
        if !self.cursor.at_line_start() {
            return false;
        }
        if starts_operation(self.cursor.rest().as_bytes()) || self.cursor.at("{-#") {
            return true;
        }
        let word = self.peek();
        let name = self.full_name(word.text);
        word.kind == TokenKind::Keyword && matches!(self.definition(Kind::Operation, &name, word.range), Ok(Some(_)))
    }
}

fn unread_signature(pending: &Pending<'_>, reading: Reading) -> Signature {
    let unknown = |count| std::iter::repeat_n(Type::unknown(), count).collect();
    let signature = Attributes::new(None).into_signature(
        &pending.name,
        unknown(pending.operands.len()),
        unknown(pending.named_results),
    );
    Signature { reading, ..signature }
}
