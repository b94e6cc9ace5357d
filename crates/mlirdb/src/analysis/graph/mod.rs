//! Graphs of calls, control flow and data flow, and the formats in which other programs draw them.

mod build;
mod labels;
mod layers;
mod model_explorer;
mod pictures;
mod surroundings;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::ir::short_text;
use crate::{Block, Operation, Region, Value};

/// A graph of some operations, to be written for a program that draws it.
///
/// ```
/// use mlirdb::{Document, Graph, GraphKind};
///
/// let document = Document::parse(
///     "%ones = arith.constant dense<1.0> : tensor<4x8xf32>
///      %twos = arith.addf %ones, %ones : tensor<4x8xf32>",
/// );
/// let graph = Graph::new(GraphKind::DataFlow, [document.root()]);
/// assert!(graph.to_dot().contains(r#"n0 -> n1 [label=" 4x8xf32"]"#));
/// ```
#[derive(Debug, Clone)]
pub struct Graph<'a> {
    kind: GraphKind,
    roots: Vec<Operation<'a>>,
    nodes: Vec<Node<'a>>,
    indices: FxHashMap<Node<'a>, usize>,
    edges: Vec<Edge<'a>>,
}

/// What a [`Graph`] shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GraphKind {
    /// Functions, and which calls which.
    Calls,
    /// Blocks, their branches, and the regions that their operations hold.
    ControlFlow,
    /// Operations and block arguments, and the values between them.
    DataFlow,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Node<'a> {
    Operation(Operation<'a>),
    Block(Block<'a>),
    Argument(Value<'a>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Edge<'a> {
    from: usize,
    to: usize,
    label: &'a str,
    /// The value that passes along it.
    value: Option<Value<'a>>,
}

impl<'a> Graph<'a> {
    /// The graph of all that is inside `roots`, which may be modules or functions.
    pub fn new(kind: GraphKind, roots: impl IntoIterator<Item = Operation<'a>>) -> Self {
        let mut graph = Self::empty(kind, roots.into_iter().collect());
        graph.build();
        graph
    }

    /// One JSON object a line: for each node, then for each edge.
    pub fn to_json(&self) -> String {
        let nodes = self.nodes.iter().enumerate();
        let nodes =
            nodes.map(|(id, it)| json!({"node": id, "label": it.label(), "line": it.line()}));
        let edges = self.edges.iter().map(|&Edge { from, to, label, value }| {
            let ty = value.map(Value::ty).filter(|ty| !ty.is_unknown());
            let ty = ty.map(|ty| short_text(ty).unwrap_or_else(|start| start + "…"));
            json!({"from": from, "to": to, "label": label, "type": ty})
        });
        nodes.chain(edges).map(|row| row.to_string() + "\n").join("")
    }

    fn empty(kind: GraphKind, roots: Vec<Operation<'a>>) -> Self {
        Self { kind, roots, nodes: Vec::new(), indices: FxHashMap::default(), edges: Vec::new() }
    }

    /// The number of a node, which is added if it is new.
    fn index(&mut self, node: Node<'a>) -> usize {
        *self.indices.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    /// The number of an operation's node, if it has one.
    fn find(&self, op: Operation<'a>) -> Option<usize> {
        self.indices.get(&Node::Operation(op)).copied()
    }
}

impl<'a> Node<'a> {
    /// The region in which it stands, unless that only holds symbols.
    fn region(self) -> Option<Region<'a>> {
        let block = match self {
            Self::Operation(op) => op.block()?,
            Self::Block(block) => block,
            Self::Argument(value) => value.block(),
        };
        Some(block.region()).filter(|region| !region.owner().has_trait("SymbolTable"))
    }
}
