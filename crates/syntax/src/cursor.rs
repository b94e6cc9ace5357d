//! A position in a text, from which tokens and grammar rules are read on demand.
//!
//! Text cannot be cut into tokens ahead of time: `//` starts a comment in `tensor<…>` but not in
//! `#acme.url<…>`, and only an operation's format knows which comes next.

use std::ops::Range;

use mlirdb_grammar::Rule;
use mlirdb_lines::next_line_start;
use text_size::TextRange;

use crate::lexical::{
    BLANKS, Certainty, TokenKind, first_token, skip_trivia, starts_operation, starts_with_token,
};
use crate::{Node, SyntaxError, TreeMemo, parse, range};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub range: TextRange,
}

#[derive(Debug, Clone)]
pub struct Cursor<'a> {
    text: &'a str,
    /// The start of the next token.
    position: usize,
    /// The end of the last token.
    previous_end: usize,
    /// The end of the furthest token ever consumed.
    reach: usize,
    /// A stretch of text that [ends](Self::fence) where no type or attribute can go on.
    fenced: Range<usize>,
    /// Where the text was cut, before a line that starts an operation.
    cut: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut cursor =
            Self { text, position: 0, previous_end: 0, reach: 0, fenced: 0..0, cut: text.len() };
        cursor.seek(0);
        cursor
    }

    /// Says that the text is a chunk, after whose end at `offset` only one token of the next line
    /// is there.
    pub fn set_cut(&mut self, offset: usize) {
        self.cut = offset;
    }

    /// A cursor at the start of `range`, whose [text](Self::text) ends where that does.
    #[must_use]
    pub fn within(&self, range: Range<usize>) -> Self {
        let fenced = self.fenced.start..self.fenced.end.min(range.end);
        let mut cursor = Self { text: &self.text[..range.end], fenced, ..*self };
        cursor.seek(range.start);
        cursor
    }

    pub fn at_cut(&self) -> bool {
        self.position == self.cut
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    /// The text from the next token on.
    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn previous_end(&self) -> usize {
        self.previous_end
    }

    /// How far anything has been read, even by an attempt that was given up.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// The first byte of the next token.
    #[inline]
    pub fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }

    /// Whether the next token is the first on its line.
    pub fn at_line_start(&self) -> bool {
        self.previous_end == 0
            || self.text.as_bytes()[self.previous_end..self.position].contains(&b'\n')
    }

    /// Continues as if a token had ended at `offset`, forwards or backwards.
    #[inline]
    pub fn seek(&mut self, offset: usize) {
        self.previous_end = offset;
        self.position = skip_trivia(self.text.as_bytes(), offset);
        self.reach = self.reach.max(offset);
    }

    /// Consumes `length` bytes.
    #[inline]
    pub fn advance(&mut self, length: usize) {
        self.seek(self.position + length);
    }

    /// Whether the next token is this keyword or punctuation.
    #[inline(always)]
    pub fn at(&self, literal: &str) -> bool {
        starts_with_token(&self.text.as_bytes()[self.position..], literal)
    }

    /// Consumes the next token if it is this keyword or punctuation.
    #[inline(always)]
    pub fn eat(&mut self, literal: &str) -> bool {
        let found = self.at(literal);
        if found {
            self.advance(literal.len());
        }
        found
    }

    /// The next token.
    #[inline]
    pub fn peek(&self) -> Token<'a> {
        let rest = self.rest();
        let (kind, length) = first_token(rest);
        Token { kind, text: &rest[..length], range: range(self.position, self.position + length) }
    }

    /// Consumes the next token.
    pub fn bump(&mut self) -> Token<'a> {
        let token = self.peek();
        self.advance(token.text.len());
        token
    }

    /// Parses and consumes a rule of the grammar.
    pub fn parse(&mut self, rule: Rule) -> Result<Node<'a>, SyntaxError> {
        let outcome = parse(rule, &self.text[..self.fence()], self.position);
        match &outcome {
            Ok(node) => self.seek(node.range().end().into()),
            Err(error) => self.reach = self.reach.max(error.offset),
        }
        outcome
    }

    /// Like [`Self::parse`], for a phrase that probably has this length, and that what follows
    /// there cannot continue.
    pub fn parse_phrase(
        &mut self,
        rule: Rule,
        length: usize,
        memo: &mut TreeMemo,
    ) -> Result<Node<'a>, SyntaxError> {
        let start = self.position;
        let key = memo.key(rule, &self.rest()[..length]);
        if let Some(tree) = key.and_then(|key| memo.known.get(key)) {
            self.advance(length);
            return Ok(tree.clone().root(self.text, start));
        }
        let node = self.parse(rule)?;
        // The tree stands for the pattern only if the guess of the length was right.
        if let Some(key) = key
            && self.previous_end == start + length
        {
            memo.known.keep(key, node.tree().clone());
        }
        Ok(node)
    }

    /// The text from the first token at or after `offset` on.
    #[inline]
    pub fn rest_from(&self, offset: usize) -> &'a [u8] {
        &self.text.as_bytes()[skip_trivia(self.text.as_bytes(), offset)..]
    }

    /// The start of the next line that is certainly an operation. A bracket that is left open is
    /// then reported there, instead of swallowing the rest of the file.
    pub fn fence(&mut self) -> usize {
        if !self.fenced.contains(&self.position) {
            self.fenced = self.position..self.next_certain_operation();
        }
        self.fenced.end
    }

    fn next_certain_operation(&self) -> usize {
        let bytes = self.text.as_bytes();
        let mut at = self.position;
        while at < bytes.len() {
            at = next_line_start(bytes, at);
            at += BLANKS.span(&bytes[at..]);
            // Of the line at the cut there is only the first token. Had the whole line not looked
            // like an operation, there would be no cut.
            let is_result_at_cut = at == self.cut && bytes.get(at) == Some(&b'%');
            if is_result_at_cut || starts_operation(&bytes[at..], Certainty::Certain) {
                break;
            }
        }
        at
    }
}
