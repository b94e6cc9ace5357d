//! Parse trees from the grammar, without pest's types.

use mlirdb_grammar::{Grammar, Rule};
use pest::Parser;
use pest::error::{ErrorVariant, InputLocation};
use pest::iterators::Pair;
use text_size::TextRange;

use crate::range;

/// pest gives up when the stack runs low. It then gets one with room for every nesting that we accept.
const LARGE_STACK: usize = 64 << 20;

/// A node of a parse tree.
#[derive(Debug, Clone)]
pub struct Node<'a> {
    pair: Pair<'a, Rule>,
    /// Where parsing started in the text.
    base: usize,
}

/// The furthest point that the grammar could reach, and what it would have accepted there.
#[derive(Debug, Clone)]
pub struct SyntaxError {
    pub offset: usize,
    pub expected: Vec<Rule>,
}

/// Parses `rule` from `text[start..]`, as far as it reaches. Ranges count from the beginning of `text`.
///
/// A failure costs time in proportion to the rest of `text`, so ask only for what must be there.
pub fn parse(rule: Rule, text: &str, start: usize) -> Result<Node<'_>, SyntaxError> {
    match attempt(rule, text, start) {
        Err(error) if error.is_too_deep() => stacker::grow(LARGE_STACK, || attempt(rule, text, start)),
        outcome => outcome,
    }
}

fn attempt(rule: Rule, text: &str, start: usize) -> Result<Node<'_>, SyntaxError> {
    match Grammar::parse(rule, &text[start..]) {
        Ok(mut pairs) => pairs
            .next()
            .map(|pair| Node { pair, base: start })
            .ok_or(SyntaxError { offset: start, expected: vec![rule] }),
        Err(error) => {
            let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
            Err(match error.variant {
                ErrorVariant::ParsingError { positives, .. } if positives.is_empty() => {
                    SyntaxError { offset: start + at, expected: vec![rule] }
                }
                ErrorVariant::ParsingError { positives, .. } => SyntaxError { offset: start + at, expected: positives },
                ErrorVariant::CustomError { .. } => SyntaxError { offset: start, expected: Vec::new() },
            })
        }
    }
}

impl SyntaxError {
    /// Whether the parser ran out of stack, instead of meeting something unexpected.
    pub fn is_too_deep(&self) -> bool {
        self.expected.is_empty()
    }
}

impl<'a> Node<'a> {
    pub fn rule(&self) -> Rule {
        self.pair.as_rule()
    }

    pub fn text(&self) -> &'a str {
        self.pair.as_str()
    }

    pub fn range(&self) -> TextRange {
        let span = self.pair.as_span();
        range(self.base + span.start(), self.base + span.end())
    }

    pub fn children(&self) -> impl DoubleEndedIterator<Item = Node<'a>> + use<'a> {
        let base = self.base;
        self.pair.clone().into_inner().map(move |pair| Node { pair, base })
    }
}
