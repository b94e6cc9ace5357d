//! The syntax tree of a file, which keeps every byte of its text.

use std::cmp::Reverse;
use std::fmt;
use std::ops::Range;

use mlirdb_ir::Reading;
use mlirdb_syntax::{Element, Kind, Span, SpanKind, Tree};
use rustc_hash::FxHashMap;

use crate::{Document, Source};

/// The syntax of a [`Source`], with its comments, its whitespace and whatever is broken in it.
///
/// Its `operation` and `region` nodes have the ranges of those in the IR. What could not be read is
/// in an `error` node, which ends before the next operation. It displays as an S-expression.
///
/// ```
/// use mlirdb::{Options, Source};
///
/// let text = "%zero = arith.constant 0 : i8 // the start\n";
/// let source = Source::parse(text, &Options::new());
/// let tree = source.syntax_tree();
/// assert_eq!(tree.root().tokens().map(|token| token.text()).collect::<String>(), text);
///
/// let ty = tree.token_at(27).unwrap();
/// assert_eq!((ty.kind(), ty.text()), ("integer_type", "i8"));
/// assert_eq!(ty.parent().unwrap().kind(), "custom_operation");
/// ```
#[derive(Debug, Clone)]
pub struct SyntaxTree<'a> {
    text: &'a str,
    tree: Tree,
}

/// A node or a token of a [`SyntaxTree`]. It displays as an S-expression.
#[derive(Clone, Copy)]
pub struct SyntaxNode<'a> {
    tree: &'a SyntaxTree<'a>,
    index: u32,
}

impl Source {
    /// Builds the syntax tree, which takes about as long as reading the file did.
    pub fn syntax_tree(&self) -> SyntaxTree<'_> {
        let spans: Vec<_> = self.documents().iter().flat_map(spans).collect();
        let had_mark = self.encoding.is_some_and(|encoding| !encoding.mark().is_empty());
        SyntaxTree { text: self.text(), tree: Tree::new(self.text(), &spans, had_mark) }
    }
}

impl SyntaxTree<'_> {
    /// The `file` node. It holds all documents; the lines between them are comments.
    pub fn root(&self) -> SyntaxNode<'_> {
        SyntaxNode { tree: self, index: 0 }
    }

    /// The token that holds the byte at `offset`.
    pub fn token_at(&self, offset: usize) -> Option<SyntaxNode<'_>> {
        let count = self
            .tree
            .elements
            .partition_point(|element| usize::from(element.range.start()) <= offset);
        // Nodes come before their tokens, so the last element that starts by there is a token.
        let token = self.root().at(count.checked_sub(1)? as u32);
        token.range().contains(&offset).then_some(token)
    }
}

impl<'a> SyntaxNode<'a> {
    /// What it is, such as `operation`, `tensor_type` or `comment`. These names are stable; more
    /// may be added.
    pub fn kind(self) -> &'static str {
        self.element().kind.name()
    }

    /// Whether it is a leaf.
    pub fn is_token(self) -> bool {
        !self.element().kind.is_node()
    }

    /// Whether S-expressions show it: it is not `whitespace`, `punctuation`, a `keyword` or the
    /// `byte_order_mark`.
    pub fn is_named(self) -> bool {
        !self.element().kind.is_anonymous()
    }

    /// Its bytes in [`Source::text`]. Those of the `byte_order_mark` are `0..0`.
    pub fn range(self) -> Range<usize> {
        self.element().range.into()
    }

    /// The text in its range, or U+FEFF for the `byte_order_mark`.
    pub fn text(self) -> &'a str {
        if self.element().kind == Kind::byte_order_mark {
            "\u{feff}"
        } else {
            &self.tree.text[self.range()]
        }
    }

    /// The node that holds it. Only the root has none.
    pub fn parent(self) -> Option<Self> {
        (self.index > 0).then(|| self.at(self.element().parent))
    }

    /// The nodes and tokens directly inside it.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let inside = move |index| (index < self.element().end).then(|| self.at(index));
        std::iter::successors(inside(self.index + 1), move |child| inside(child.element().end))
    }

    /// Itself and all inside it, each before those inside it.
    pub fn walk(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.index..self.element().end).map(move |index| self.at(index))
    }

    /// Its tokens, in order. Their texts join to its own.
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.walk().filter(|node| node.is_token())
    }

    fn at(self, index: u32) -> Self {
        Self { index, ..self }
    }

    fn element(self) -> &'a Element {
        &self.tree.tree.elements[self.index as usize]
    }
}

impl PartialEq for SyntaxNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for SyntaxNode<'_> {}

impl fmt::Debug for SyntaxNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{:?}", self.kind(), self.range())
    }
}

impl fmt::Display for SyntaxNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each write to a formatter is slow, and a large file has millions of lines.
        const BATCH: usize = 64 << 10;
        let mut lines = format!("({}", self.kind());
        let mut open_ends = vec![self.element().end];
        // A line break, and the spaces for the deepest line so far.
        let mut margin = String::from("\n");
        for node in self.walk().skip(1).filter(|node| node.is_named()) {
            while open_ends.pop_if(|end| *end <= node.index).is_some() {
                lines.push(')');
            }
            let width = 1 + 2 * open_ends.len();
            if margin.len() < width {
                margin.push_str("  ");
            }
            lines.push_str(&margin[..width]);
            lines.push('(');
            lines.push_str(node.kind());
            open_ends.push(node.element().end);
            if lines.len() >= BATCH {
                f.write_str(&lines)?;
                lines.clear();
            }
        }
        f.write_str(&(lines + &")".repeat(open_ends.len())))
    }
}

impl fmt::Display for SyntaxTree<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().fmt(f)
    }
}

/// Where the operations and regions that are written are.
pub(crate) fn spans(document: &Document) -> Vec<Span> {
    let written: Vec<_> = document.module().root().walk().filter(|op| !op.is_implicit()).collect();
    // The range of a region that is never closed may stop at its `{`, so ends are passed outwards.
    // Going backwards, each operation comes after those inside it.
    let mut stretched = FxHashMap::default();
    let mut spans = Vec::new();
    for &op in written.iter().rev() {
        let mut whole = op.range();
        // The regions of an inner operation are written in the text of this one.
        let inner = mlirdb_ir::print::inner_operation(op).filter(|inner| inner.is_implicit());
        for region in op.regions().chain(inner.into_iter().flat_map(|inner| inner.regions())) {
            let Some(mut range) = region.range() else { continue };
            if let Some(last) = region.operations().rfind(|inner| !inner.is_implicit()) {
                range = range.cover(stretched.remove(&last).unwrap_or_else(|| last.range()));
            }
            spans.push(Span { kind: SpanKind::Region, range: range.into() });
            whole = whole.cover(range);
        }
        if whole != op.range() {
            stretched.insert(op, whole);
        }
        let kind =
            if op.reading() == Reading::Broken { SpanKind::Broken } else { SpanKind::Operation };
        spans.push(Span { kind, range: whole.into() });
    }
    spans.reverse();
    spans.retain(|span| !span.range.is_empty());
    spans.sort_by_key(|span| (span.range.start, Reverse(span.range.end)));
    spans
}
