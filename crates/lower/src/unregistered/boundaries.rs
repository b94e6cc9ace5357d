//! Where an operation ends, when no format says.
//!
//! No answer may depend on the cuts. Of the line after a cut there is only the first token, so a
//! test either decides by that token, or consumes it, which has the chunk cut anew.

use mlirdb_ir::Reading;
use mlirdb_ir::definition::{Flag, Kind};
use mlirdb_syntax::TokenKind;
use mlirdb_syntax::lexical::{is_scalar_type, starts_statement, unprefixed_name};
use smol_str::format_smolstr;

use super::TokenWalk;
use crate::operation::ANY_DIALECT;
use crate::reader::Reader;

impl TokenWalk<'_, '_> {
    /// Whether the next token is no part of the operation.
    pub(super) fn at_end(&mut self) -> bool {
        let is_outermost = self.is_outermost();
        let reader = &mut *self.reader;
        let Some(byte) = reader.cursor.byte() else { return true };
        if byte == b'}' {
            return self.braces == 0 && !reader.at_stray();
        }
        // Brackets and operators tell nothing in text that has an error. But a `{` that is no stray
        // has its `}`, which must not be left to close a region.
        if self.reading == Reading::Broken {
            return self.braces == 0 && reader.at_next_operation();
        }
        if is_outermost && reader.cursor.at("loc") {
            return reader.looking_ahead(Reader::is_trailing_location);
        }
        if !reader.cursor.at_line_start() {
            // The name is no type, whatever comes before it, which may be in another chunk.
            let follows_name =
                reader.cursor.previous_end() == usize::from(self.pending.name_range.end());
            let may_end = is_outermost && !follows_name && !reader.follows_operator();
            return may_end
                && (reader.at_results() || reader.at_terminator())
                && reader.follows_type_or_bracket();
        }
        match byte {
            // Results and labels are plain enough to end it even inside brackets.
            b'%' if reader.follows_operator() => reader.at_results(),
            b'%' | b'^' => reader.at_next_operation(),
            // A list may be empty, so a line may well end in `,`, `:` or `->`. Not so in these.
            _ if !is_outermost || reader.text_before().ends_with(['=', '<']) => false,
            _ => reader.at_next_operation(),
        }
    }
}

impl<'a> Reader<'a> {
    /// Whether the next token starts a line that seems to be a new statement.
    pub(crate) fn at_next_operation(&mut self) -> bool {
        if !self.cursor.at_line_start() {
            return false;
        }
        let line = self.text_before_next_hole();
        if let Some(word) = unprefixed_name(line) {
            return self.is_default_operation(word);
        }
        // The line at a cut was a likely statement, or there would be no cut.
        self.cursor.at_cut()
            || starts_statement(line.as_bytes())
            || self.at_results()
            || self.at_generic_form()
    }

    /// The text from the next token on. It ends at a hole, after which the chunk's line goes on
    /// with what is on another line of the file.
    fn text_before_next_hole(&self) -> &'a str {
        let (holes, start) = (&self.chunk.holes, self.cursor.position());
        let next = holes.get(holes.partition_point(|hole| hole.offset <= start));
        let rest = self.cursor.rest();
        next.and_then(|hole| rest.get(..hole.offset - start)).unwrap_or(rest)
    }

    /// Whether `%a, %b:2 =` and the name of an operation come next, however they are spaced.
    pub(crate) fn at_results(&mut self) -> bool {
        if !self.at_byte(b'%') {
            return false;
        }
        // Anywhere else the first names may be operands, and `%i = max(…)` a bound.
        let is_fresh_line = self.cursor.at_line_start() && !self.follows_operator();
        self.looking_ahead(|reader| {
            loop {
                if reader.bump().kind != TokenKind::Value {
                    return false;
                }
                if reader.cursor.eat(":") && reader.bump().kind != TokenKind::Integer {
                    return false;
                }
                if !reader.cursor.eat(",") {
                    break;
                }
                if reader.cursor.at_line_start() && !is_fresh_line {
                    return false;
                }
            }
            if !reader.cursor.eat("=") {
                return false;
            }
            let name = reader.peek();
            if name.kind != TokenKind::Keyword {
                return reader.at_generic_form();
            }
            is_fresh_line || name.text.contains('.') || reader.is_default_operation(name.text)
        })
    }

    /// Whether `"name" (%a` or `"name" ()` comes next, however it is spaced.
    pub(crate) fn at_generic_form(&mut self) -> bool {
        self.at_byte(b'"')
            && self.looking_ahead(|reader| {
                reader.bump();
                reader.cursor.eat("(") && matches!(reader.cursor.byte(), Some(b'%' | b')'))
            })
    }

    /// Whether the full name of a known terminator comes next. The name of any other operation may
    /// be an argument of this one, as in `applies acme.add`.
    fn at_terminator(&mut self) -> bool {
        let name = self.peek();
        if name.kind != TokenKind::Keyword || !name.text.contains('.') {
            return false;
        }
        let definition = self.definition(Kind::Operation, name.text, name.range);
        matches!(definition, Ok(Some(known)) if known.traits.has(Flag::Terminator))
    }

    /// Whether the word at the cursor is an operation of a dialect that needs no prefix here.
    fn is_default_operation(&mut self, word: &str) -> bool {
        // `call = …` is a key, and `task<…>` a type.
        let after = &self.cursor.rest()[word.len()..];
        if after.starts_with('<') || after.trim_start_matches(' ').starts_with('=') {
            return false;
        }
        let at = self.peek().range;
        let default = self.chunk.default_dialect().clone();
        let dialects = if default == ANY_DIALECT {
            &self.syntax().usual_default_dialects[..]
        } else {
            &[default.as_str()]
        };
        dialects.iter().any(|dialect| {
            let name = format_smolstr!("{dialect}.{word}");
            matches!(self.definition(Kind::Operation, &name, at), Ok(Some(_)))
        })
    }

    /// Consumes `loc(…)`, and says whether it is that of the operation. A format may also use the
    /// word for its own ends, or give an argument a location.
    fn is_trailing_location(&mut self) -> bool {
        self.bump();
        if self.at_byte(b'=') || self.at_byte(b':') {
            return false;
        }
        // Whoever reads the location reports what is wrong with it.
        if !self.cursor.eat("(") {
            return true;
        }
        if self.at_byte(b'[') || self.at_byte(b'%') {
            return false;
        }
        let mut parentheses = 1_usize;
        while !self.cursor.at_line_start() {
            let Some(byte) = self.cursor.byte() else { break };
            match byte {
                _ if parentheses == 0 => return !b",=:{-".contains(&byte),
                b'(' => parentheses += 1,
                b')' => parentheses -= 1,
                _ => {}
            }
            self.bump();
        }
        true
    }

    /// Whether the last token leads on to more.
    pub(super) fn follows_operator(&self) -> bool {
        let before = self.text_before();
        before.ends_with([',', '=', ':', '<', '(', '[']) || before.ends_with("->")
    }

    /// Whether the last token is one that operations end with. After any other,
    /// `%i = acme.range(…)` is more likely a part of the header.
    fn follows_type_or_bracket(&self) -> bool {
        let before = self.text_before();
        let before_word =
            before.trim_end_matches(|c: char| c.is_alphanumeric() || "_$.".contains(c));
        let word = &before[before_word.len()..];
        if word.is_empty() {
            return before.ends_with([')', ']', '}', '>']);
        }
        // A type may lack its prefix, so its place tells it too.
        let lead = before_word.trim_end();
        is_scalar_type(word) || lead.ends_with(['!', ':']) || lead.ends_with("->")
    }

    /// Whether there is no space between the last token and the next.
    pub(super) fn touches_last_token(&self) -> bool {
        self.cursor.previous_end() == self.cursor.position()
    }

    /// The text up to the end of the last token.
    pub(super) fn text_before(&self) -> &'a str {
        &self.cursor.text()[..self.cursor.previous_end()]
    }
}
