//! The lossless syntax tree.
//!
//! [`Span`]s say where operations and regions are, and the grammar says what each statement is made
//! of. The tree is one flat list, so that neither walking nor dropping it recurses.

mod build;
mod kind;
mod skeleton;
mod statement;
mod template;

use text_size::TextRange;

pub use self::kind::Kind;
use crate::{Recall, Span};

#[derive(Debug, Clone)]
pub struct Tree {
    /// Each comes before those inside it. The first is the root, and the tokens cover the text
    /// without gaps.
    pub elements: Vec<Element>,
}

/// A node or a token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Element {
    pub kind: Kind,
    pub range: TextRange,
    /// The root is its own parent.
    pub parent: u32,
    /// The index of the first element after it that is not inside it.
    pub end: u32,
}

impl Tree {
    /// If the text had a byte-order mark, the first token is an empty one that stands for it.
    pub fn new(text: &str, spans: &[Span], had_mark: bool) -> Self {
        Self { elements: build::elements(text, spans, had_mark, Recall::On) }
    }
}
