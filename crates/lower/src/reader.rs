//! The state of reading one text, and the small steps that every format is made of.

use std::borrow::Cow;

use mlirdb_ir::chunk::{AliasPlace, AliasUse};
use mlirdb_ir::{Attribute, Code, Diagnostic, Location};
use mlirdb_syntax::lexical::Phrase;
use mlirdb_syntax::{
    Cursor, Node, Recall, Rule, SharedText, TextRange, Token, TokenKind, range, unquote,
};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::aliases::Aliases;
use crate::builder::Builder;
use crate::builtin;
use crate::memo::Memo;
use crate::region::WrittenRegion;
use crate::variants::RegionTrials;
use crate::{Dialects, SyntaxHooks};

pub struct Reader<'a> {
    pub cursor: Cursor<'a>,
    source: &'a SharedText,
    pub(crate) memo: &'a mut Memo,
    pub aliases: &'a dyn Aliases,
    /// The chunk so far. Reading a lone type or attribute adds only alias uses to it.
    pub chunk: Builder<'a>,
    /// Where the entries of the dictionary that was read last are.
    pub entries: Vec<(SmolStr, TextRange)>,
    /// The names of the recursive types that are being defined. What is inside them depends on
    /// that.
    pub enclosing_types: Vec<Attribute>,
    /// The regions that the current operation has so far.
    pub(crate) regions: Vec<WrittenRegion<'a>>,
    /// See [`mlirdb_syntax::ChunkText::strays`].
    pub(crate) strays: &'a [usize],
    /// The text ends where a region's `}` should have been.
    pub(crate) ends_unclosed: bool,
    /// How many results the operations have that were not read exactly.
    pub unknown_results: usize,
    /// The operation, attribute or type in hand has needed syntax that no table gives.
    pub is_guessing: bool,
    pub(crate) region_trials: RegionTrials,
    /// An operation is only being tried, so its regions are passed over.
    pub(crate) is_probing: bool,
    /// How far such trials have read, which the cursor does not remember.
    pub(crate) reach_of_trials: usize,
    /// For each `{` that a trial has passed, from just after it to the end of what the braces hold.
    pub(crate) ends_of_contents: FxHashMap<usize, usize>,
    /// How many bytes of the outermost attribute or type in hand may still be read once more.
    pub(crate) spare_rereading: Option<usize>,
    /// How many regions are open, with those around the chunk.
    pub(crate) region_depth: u32,
    /// How many levels of the type or attribute in hand are open. The grammar has read each level
    /// that this leaves out, and those are counted in its text.
    pub(crate) depth: u32,
}

/// Why reading stopped. Without a diagnostic, the cause is reported elsewhere.
#[derive(Debug)]
pub struct Failure(pub Option<Box<Diagnostic>>);

pub type Read<T> = Result<T, Failure>;

/// How deep regions may nest, and how deep each type, attribute or location. They are counted
/// apart, so that what is remembered of a spelling holds in every region.
pub const MAX_NESTING: u32 = 2_000;

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Some(Box::new(diagnostic)))
    }
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        source: &'a SharedText,
        memo: &'a mut Memo,
        aliases: &'a dyn Aliases,
    ) -> Self {
        // Aliases may mean something else in each text.
        memo.texts += 1;
        let chunk = Builder::new(source.clone(), memo.placeholder.clone());
        Self {
            cursor: Cursor::new(source),
            source,
            memo,
            aliases,
            chunk,
            entries: Vec::new(),
            enclosing_types: Vec::new(),
            regions: Vec::new(),
            strays: &[],
            ends_unclosed: false,
            unknown_results: 0,
            is_guessing: false,
            region_trials: RegionTrials::Made,
            is_probing: false,
            reach_of_trials: 0,
            ends_of_contents: FxHashMap::default(),
            spare_rereading: None,
            region_depth: 0,
            depth: 0,
        }
    }

    pub fn dialects(&self) -> &Dialects {
        &self.memo.registry
    }

    pub(crate) fn syntax(&self) -> &'static SyntaxHooks {
        self.dialects().syntax()
    }

    pub fn peek(&mut self) -> Token<'a> {
        self.cursor.peek()
    }

    pub fn bump(&mut self) -> Token<'a> {
        self.cursor.bump()
    }

    /// The `{-#` of the resources is no brace, although it may follow where a region could.
    pub fn at_byte(&self, byte: u8) -> bool {
        self.cursor.byte() == Some(byte) && (byte != b'{' || self.cursor.at("{"))
    }

    /// Consumes this keyword or punctuation.
    #[inline(always)]
    pub fn expect(&mut self, literal: &str) -> Read<()> {
        if self.cursor.eat(literal) { Ok(()) } else { Err(self.expected_literal(literal)) }
    }

    #[cold]
    fn expected_literal(&mut self, literal: &str) -> Failure {
        self.expected_one_of(&format!("`{literal}`"), [literal])
    }

    /// Consumes a token of this kind, which the error calls `what`.
    #[inline]
    pub fn token(&mut self, kind: TokenKind, what: &str) -> Read<Token<'a>> {
        let token = self.peek();
        if token.kind != kind {
            return Err(self.expected(what));
        }
        self.cursor.advance(token.text.len());
        Ok(token)
    }

    /// The error for a next token that is not `what`.
    #[cold]
    pub fn expected(&mut self, what: &str) -> Failure {
        self.expected_one_of(what, [""; 0])
    }

    /// Likewise, suggesting the keyword that the token may be a slip for.
    pub fn expected_one_of<S: AsRef<str>>(
        &mut self,
        what: &str,
        keywords: impl IntoIterator<Item = S>,
    ) -> Failure {
        let token = self.peek();
        if token.kind == TokenKind::Invalid && token.text.contains('"') {
            let message = "this string is not closed, or has an unknown escape";
            return Diagnostic::new(Code::Syntax, token.range, message).into();
        }
        let found = match token.kind {
            TokenKind::End if self.cursor.text().len() < self.source.len() => {
                "the end of the type or attribute".to_owned()
            }
            TokenKind::End if self.ends_unclosed => "the end of the region".to_owned(),
            TokenKind::End => "the end of the input".to_owned(),
            _ => format!("`{}`", &token.text[..token.text.floor_char_boundary(40)]),
        };
        let message = format!("expected {what}, found {found}");
        let mut error = Diagnostic::new(Code::Syntax, token.range, message);

        let end = self.cursor.previous_end();
        let line_has_ended = self.cursor.at_line_start() || token.kind == TokenKind::End;
        if line_has_ended && end > 0 && token.kind != TokenKind::Invalid {
            // What is missing belongs to the line before.
            error.range = range(end, end);
        } else if token.kind == TokenKind::Keyword {
            error = error.suggesting(token.text, keywords);
        }
        error.into()
    }

    /// Moves a failure to the next token. MLIR puts a missing word or number there, even if that is
    /// on a later line.
    pub fn at_next_token(&mut self, mut failure: Failure) -> Failure {
        let token = self.peek();
        if token.kind != TokenKind::End
            && let Some(error) = &mut failure.0
        {
            error.range = token.range;
        }
        failure
    }

    /// Parses and consumes a rule of the grammar.
    pub fn parse(&mut self, rule: Rule) -> Read<Node<'a>> {
        let outcome = if self.memo.recall == Recall::On
            && let Some(phrase) = Phrase::of_rule(rule)
            && let Some(spelling) = phrase.at(&self.cursor)
        {
            self.cursor.parse_phrase(rule, spelling.len(), &mut self.memo.trees)
        } else {
            self.cursor.parse(rule)
        };
        outcome.map_err(|error| self.syntax_failure(rule, &error))
    }

    /// From `start` to the end of the last token.
    pub fn since(&self, start: usize) -> TextRange {
        range(start, self.cursor.previous_end().max(start))
    }

    pub fn text(&self, range: TextRange) -> &'a str {
        &self.cursor.text()[range]
    }

    /// A part of the text that may outlive the reader, without a copy.
    pub fn shared(&self, range: TextRange) -> SharedText {
        self.source.slice(range.into())
    }

    /// Whether `test` holds, without consuming what it reads.
    pub fn looking_ahead(&mut self, test: impl FnOnce(&mut Self) -> bool) -> bool {
        self.read_at(self.cursor.previous_end(), test)
    }

    /// Reads from `offset` on, and comes back.
    pub fn read_at<T>(&mut self, offset: usize, read: impl FnOnce(&mut Self) -> T) -> T {
        let resume = self.cursor.previous_end();
        self.cursor.seek(offset);
        let outcome = read(self);
        self.cursor.seek(resume);
        outcome
    }

    /// Reads a type or an attribute, or a part of one, that may hold more of its kind.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        // What stands in the innermost brackets, as in `!acme.list<word>`, is no further level.
        if self.depth > MAX_NESTING {
            return Err(builtin::too_deep(self.peek().range));
        }
        self.depth += 1;
        let outcome = mlirdb_ir::with_stack(|| read(self));
        self.depth -= 1;
        outcome
    }

    /// Reads `open item, item close`, with any number of items.
    #[inline]
    pub fn delimited<T>(
        &mut self,
        open: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.expect(open)?;
        let mut items = Vec::new();
        while !self.cursor.eat(close) {
            if !items.is_empty() && !self.cursor.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn string(&mut self) -> Read<Cow<'a, [u8]>> {
        Ok(unquote(self.token(TokenKind::String, "a string")?.text).into())
    }

    /// A bare word, or a string.
    pub fn keyword_or_string(&mut self) -> Read<Cow<'a, [u8]>> {
        if self.at_byte(b'"') {
            self.string()
        } else {
            Ok(self.token(TokenKind::Keyword, "a keyword")?.text.as_bytes().into())
        }
    }

    /// The name of `@name`.
    pub fn symbol_name(&mut self) -> Read<SmolStr> {
        let token = self.token(TokenKind::Symbol, "a symbol such as `@name`")?;
        let Some(name) = builtin::symbol_name(token.text) else {
            let message = "the name of a symbol must be UTF-8";
            return Err(Diagnostic::new(Code::Syntax, token.range, message).into());
        };
        Ok(name)
    }

    /// A location alias, which stays a name until the module is linked.
    pub fn location_alias(&mut self, name: &str, range: TextRange, place: AliasPlace) -> Attribute {
        debug_assert_eq!(name, self.text(range));
        self.chunk.source.alias_uses.push(AliasUse { range, place });
        let make = || Location::Alias(name.into()).into();
        // An operation mostly has an alias of its own, but many locations name the same few.
        if place == AliasPlace::TrailingLocation {
            return make();
        }
        self.shared_attribute(&("location alias", name), make)
    }

    /// Records where an entry of the dictionary that is being read is.
    pub fn note_entry(&mut self, name: impl Into<SmolStr>, range: TextRange) {
        self.entries.push((name.into(), range));
    }

    /// The `loc(…)` after an operation or argument, if there is one.
    pub fn trailing_location(&mut self) -> Read<Option<Attribute>> {
        if !self.cursor.eat("loc") {
            return Ok(None);
        }
        self.expect("(")?;
        let location = match self.eat_alias_name() {
            Some(alias) => {
                self.location_alias(alias.text, alias.range, AliasPlace::TrailingLocation)
            }
            None => self.location()?,
        };
        self.expect(")")?;
        Ok(Some(location))
    }

    /// Consumes `#name`, unless a `.` in it makes it the attribute of a dialect.
    fn eat_alias_name(&mut self) -> Option<Token<'a>> {
        if !self.at_byte(b'#') {
            return None;
        }
        let token = self.peek();
        if token.kind != TokenKind::Hash || token.text.contains('.') {
            return None;
        }
        self.cursor.advance(token.text.len());
        Some(token)
    }
}
