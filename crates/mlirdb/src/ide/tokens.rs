//! The tokens of a stretch of text, comments included. No token spans lines, so reading can start
//! at any line.

use std::ops::Range;

use mlirdb_syntax::lexical::first_token;
use mlirdb_syntax::{TokenKind, unquote};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Token<'a> {
    /// A comment has none.
    pub kind: Option<TokenKind>,
    pub text: &'a str,
    pub start: usize,
}

pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    previous: Option<Token<'a>>,
    /// How many `<` are open in the body of a dialect's attribute or type on this line.
    body_depth: usize,
}

impl Token<'_> {
    pub fn is(self, kind: TokenKind) -> bool {
        self.kind == Some(kind)
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn range(self) -> Range<usize> {
        self.start..self.end()
    }

    /// The name that `@name`, `@"name"` or `"name"` spells.
    pub fn symbol_name(self) -> Option<String> {
        let name = match self.kind? {
            TokenKind::Symbol => &self.text[1..],
            TokenKind::String => self.text,
            _ => return None,
        };
        Some(if name.starts_with('"') {
            String::from_utf8_lossy(&unquote(name)).into_owned()
        } else {
            name.to_owned()
        })
    }
}

impl<'a> Tokens<'a> {
    /// The tokens of `text[range]`, which must not start inside one.
    pub fn new(text: &'a str, range: Range<usize>) -> Self {
        let text = &text[..text.floor_char_boundary(range.end)];
        let at = text.floor_char_boundary(range.start);
        Self { text, at, previous: None, body_depth: 0 }
    }

    /// The kind and text of the token that `rest` starts with.
    #[inline]
    fn read(&mut self, rest: &'a str) -> (Option<TokenKind>, &'a str) {
        let touches = self.previous.filter(|previous| previous.end() == self.at);
        if rest.starts_with("//") {
            let line = rest.lines().next().unwrap_or(rest);
            // `#acme.url<http://example>` has no comment.
            return if self.body_depth > 0 && line.contains('>') {
                (Some(TokenKind::Punctuation), &rest[..2])
            } else {
                (None, line)
            };
        }
        // The `x` of `4x?xf32` is not part of a word.
        let is_size = |token: Token<'_>| {
            token.is(TokenKind::Integer) || matches!(token.text, "?" | "*" | "]")
        };
        if rest.starts_with('x') && touches.is_some_and(is_size) {
            return (Some(TokenKind::Punctuation), &rest[..1]);
        }
        let (kind, length) = first_token(rest);
        let text = &rest[..length];
        let opens_body =
            || touches.is_some_and(|name| name.is(TokenKind::Hash) || name.is(TokenKind::Bang));
        match text {
            "<" if self.body_depth > 0 || opens_body() => self.body_depth += 1,
            ">" => self.body_depth = self.body_depth.saturating_sub(1),
            _ => {}
        }
        (Some(kind), text)
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            match self.text.as_bytes().get(self.at)? {
                b' ' | b'\t' | b'\r' => {}
                b'\n' => self.body_depth = 0,
                _ => break,
            }
            self.at += 1;
        }
        let rest = &self.text[self.at..];
        let (kind, text) = self.read(rest);
        self.previous = Some(Token { kind, text, start: self.at });
        self.at += text.len();
        self.previous
    }
}

/// The tokens of a part of a file, which starts at `start`.
pub(super) fn tokens_of(part: &str, start: usize) -> impl Iterator<Item = Token<'_>> {
    Tokens::new(part, 0..part.len()).map(move |token| Token { start: start + token.start, ..token })
}

/// The tokens of a line up to the one that a cursor at `offset` means, which is the last. A cursor
/// between a word and punctuation means the word.
/// The line starts at `start` in the file.
pub(super) fn tokens_to(line: &str, start: usize, offset: usize) -> Vec<Token<'_>> {
    let is_reached = |token: &Token<'_>| {
        token.start < offset || token.start == offset && !token.is(TokenKind::Punctuation)
    };
    let tokens: Vec<_> = tokens_of(line, start).take_while(is_reached).collect();
    if tokens.last().is_some_and(|last| offset <= last.end()) { tokens } else { Vec::new() }
}

/// Whether all of `text` is one token of this kind.
pub(super) fn is_token(text: &str, kind: TokenKind) -> bool {
    first_token(text) == (kind, text.len())
}
