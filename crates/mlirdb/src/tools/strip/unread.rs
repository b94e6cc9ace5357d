//! Finds the bare words that no table explains. One may be a keyword, which must stay, or a name or
//! a path, which should not. So they stay, and are reported.

use std::ops::Range;

use mlirdb_syntax::TokenKind;

use crate::gaps::{Item, KeptTexts, items_of};
use crate::ide::tokens::{Token, Tokens};
use crate::{Attribute, Document, Reading, explain};

/// The names of the operations and aliases that have such words, in the order of the text.
pub(super) fn with_bare_words(document: &Document) -> Vec<Range<usize>> {
    let module = document.module();
    let aliases = module.alias_names().filter_map(|name| {
        let (definition, name) = module.alias(name)?;
        Some((name, Attribute(definition.value.clone()?)))
    });
    let aliases: Vec<_> = aliases.collect();

    let mut words = KeptTexts::new(has_words);
    let mut found: Vec<Range<usize>> = Vec::new();
    for (name, value) in &aliases {
        if words.are_in(Item::Attribute(value)) {
            found.push((*name).into());
        }
    }
    for op in document.operations().filter(|op| !op.is_implicit()) {
        let has_own = op.reading() != Reading::Exact && op.tokens_after_name().any(is_word);
        if has_own || items_of(op).any(|item| words.are_in(item)) {
            found.push(op.name_range());
        }
    }
    found.sort_by_key(|range| range.start);
    found
}

fn has_words(body: &str) -> bool {
    // The first token is the name of the attribute or type.
    Tokens::new(body, 0..body.len()).skip(1).any(is_word)
}

/// The words of MLIR's own types and attributes tell nothing.
fn is_word(token: Token<'_>) -> bool {
    token.is(TokenKind::Keyword) && explain::builtin(token.text).is_none()
}
