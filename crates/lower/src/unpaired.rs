//! Braces and quotes that lack their partner.
//!
//! The outline knows which braces those are. The reader passes over them as the scanner has done,
//! so that both give every other brace the same partner.

use mlirdb_ir::{Code, Diagnostic};
use mlirdb_syntax::lexical::{first_token, is_unclosed_string};
use mlirdb_syntax::{TokenKind, range};

use crate::builder::ValueUse;
use crate::operation::Pending;
use crate::reader::{Failure, Read, Reader};

pub(crate) fn missing_open_brace(offset: usize) -> Failure {
    Diagnostic::new(Code::Syntax, range(offset, offset), "expected `{` to open the region").into()
}

impl<'a> Reader<'a> {
    /// Whether the next token is a brace that opens or closes nothing.
    pub(crate) fn at_stray(&self) -> bool {
        self.strays.binary_search(&self.cursor.position()).is_ok()
    }

    /// Fails if the operation that has just been read has paired a stray brace with one of its own,
    /// as a format does with the last of `{%size}}`. The real partner would close a region next.
    pub(crate) fn expect_no_stray(&self, pending: &Pending<'a>) -> Read<()> {
        if self.strays.is_empty() {
            return Ok(());
        }
        match self.first_stray_from(self.last_understood(pending)) {
            Some(stray) if stray < self.cursor.previous_end() => Err(self.stray_error(stray)),
            _ => Ok(()),
        }
    }

    /// The stray brace that explains an operation's error at `offset`: one that its format has come
    /// to, or one just ahead.
    pub(crate) fn stray_to_blame(&self, pending: &Pending<'a>, offset: usize) -> Option<usize> {
        let first = self.first_stray_from(self.last_understood(pending))?;
        if first <= offset {
            return Some(first);
        }
        // An error that starts a later line may be at the next operation, and so in another chunk.
        let since_name = self.cursor.text().get(pending.name_range.start().into()..offset);
        let starts_line = |before: &str| before.trim_end_matches([' ', '\t', '\r']).ends_with('\n');
        if since_name.is_some_and(starts_line) { None } else { self.stray_ahead(offset) }
    }

    fn first_stray_from(&self, offset: usize) -> Option<usize> {
        self.strays.get(self.strays.partition_point(|&stray| stray < offset)).copied()
    }

    /// The error for the stray brace at `offset`.
    pub(crate) fn stray_error(&self, offset: usize) -> Failure {
        let message = match self.cursor.text().as_bytes().get(offset) {
            Some(b'{') => "this `{` is not closed",
            _ => "this `}` has no `{`",
        };
        Diagnostic::new(Code::Syntax, range(offset, offset + 1), message).into()
    }

    /// The first stray brace in the line from `start` on, unless another brace comes before it.
    pub(crate) fn stray_ahead(&self, start: usize) -> Option<usize> {
        let stray = self.first_stray_from(start)?;
        // What lies beyond a brace may be in another chunk.
        let is_near = !self.cursor.text()[start..stray].contains(['\n', '{', '}']);
        is_near.then_some(stray)
    }

    /// Fails at a region that lacks a brace, for a caller that cannot read holes. Recovery can.
    pub(crate) fn expect_both_braces(&self) -> Read<()> {
        let start = self.cursor.position();
        match self.hole_at(start + 1).map(|index| &self.chunk.holes[index]) {
            Some(hole) if !hole.is_opened => Err(missing_open_brace(start)),
            Some(hole) if !hole.is_closed => Err(self.stray_error(start)),
            _ if self.at_stray() => Err(self.stray_error(start)),
            _ => Ok(()),
        }
    }

    /// Whether the `{` at `offset` is only in the chunk's text, and not in the file.
    pub(crate) fn is_missing_brace(&self, offset: usize) -> bool {
        self.hole_at(offset + 1).is_some_and(|hole| !self.chunk.holes[hole].is_opened)
    }

    /// Whether the next token is a string, or a symbol's, that runs to the end of its line.
    pub(crate) fn at_unclosed_string(&self) -> bool {
        let rest = self.cursor.rest().as_bytes();
        let string = rest.strip_prefix(b"@").unwrap_or(rest);
        string.starts_with(b"\"") && is_unclosed_string(string)
    }

    /// At such a string, the values that its line names from `start` on. Any quote may be the one
    /// that is lost, so what seems to be inside a string counts too.
    pub(crate) fn values_despite_quote(&self, start: usize) -> Vec<ValueUse<'a>> {
        let text = &self.cursor.text()[..self.cursor.peek().range.end().into()];
        let start = text[start..].rfind('\n').map_or(start, |line_break| start + line_break);
        let mut values = Vec::new();
        for (distance, _) in text[start..].match_indices('%') {
            let at = start + distance;
            if let (TokenKind::Value, length) = first_token(&text[at..]) {
                let name = &text[at..at + length];
                values.push(ValueUse { name, number: 0, range: range(at, at + length) });
            }
        }
        values
    }

    /// Consumes such a string, but not a `{` at its end, which most likely opens a region.
    pub(crate) fn skip_unclosed_string(&mut self) {
        let string = self.peek().text;
        let before_brace = string.trim_ascii_end().strip_suffix('{');
        self.cursor.advance(before_brace.unwrap_or(string).len());
    }
}
