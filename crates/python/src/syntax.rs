//! Syntax trees.

use std::ops::Range;
use std::sync::Arc;

use mlirdb::Characters;
use pyo3::prelude::*;

use crate::plumbing::{Span, Tuple, tuple};
use crate::source::Source;

/// A node of a syntax tree, or a token if it has no children.
#[pyclass(module = "mlirdb", frozen)]
pub struct SyntaxNode {
    tree: Arc<Tree>,
    index: usize,
}

/// A model has millions of nodes, so an object is made only of one that is asked for.
struct Tree {
    /// Each is followed by all that are inside it.
    nodes: Vec<Node>,
    characters: Characters,
}

struct Node {
    kind: &'static str,
    range: Range<usize>,
    /// How many nodes it and those inside it are.
    size: usize,
}

#[pymethods]
impl Source {
    /// The root of its syntax tree, which has its comments, its whitespace and what is broken.
    fn syntax_tree(&self, py: Python<'_>) -> PyResult<SyntaxNode> {
        self.long(py, |source| {
            let mut nodes = Vec::new();
            // Going backward, a node comes after its children, whose sizes are then on top.
            let mut sizes = Vec::new();
            for node in source.syntax_tree().root().walk().rev() {
                let inside: usize = sizes.drain(sizes.len() - node.children().count()..).sum();
                sizes.push(1 + inside);
                nodes.push(Node { kind: node.kind(), range: node.range(), size: 1 + inside });
            }
            nodes.reverse();
            SyntaxNode { tree: Arc::new(Tree { nodes, characters: source.characters() }), index: 0 }
        })
    }
}

#[pymethods]
impl SyntaxNode {
    /// What it is, such as `operation`, `tensor_type` or `comment`.
    #[getter]
    fn kind(&self) -> &'static str {
        self.node().kind
    }

    /// Its slice of the file's text.
    #[getter]
    fn span(&self) -> Span {
        Span::new(&self.tree.characters, self.node().range.clone())
    }

    /// The nodes and tokens directly inside it.
    #[getter]
    fn children(&self) -> Tuple<Self> {
        let end = self.index + self.node().size;
        let within = |index| (index < end).then_some(index);
        let next = |&index: &usize| within(index + self.tree.nodes[index].size);
        let indices = std::iter::successors(within(self.index + 1), next);
        tuple(indices.map(|index| Self { tree: self.tree.clone(), index }))
    }

    fn __repr__(&self) -> String {
        format!("<SyntaxNode {}>", self.kind())
    }
}

impl SyntaxNode {
    fn node(&self) -> &Node {
        &self.tree.nodes[self.index]
    }
}
