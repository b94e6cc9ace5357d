//! One module for each function, or for each distinct operation.

use std::ops::Range;

use itertools::Itertools;
use mlirdb_ir::Fingerprint;
use rustc_hash::FxHashMap;

use super::cutout::Judge;
use super::excerpt::Excerpts;
use super::{Cutout, cut_out, is_symbol_table, refusal};
use crate::{Diagnostic, Document, Operation, Reading, Slice, Source};

/// A function or an operation of a [`Document`], as a module of its own.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Part {
    /// The name of the function without its `@`, or that of the operation.
    pub name: String,
    /// Where it first occurs.
    pub range: Range<usize>,
    /// How often it occurs.
    pub count: usize,
    /// The file, or why there is none. It has no error but those that the document has, and is
    /// bytecode if that is.
    pub source: Result<Source, Diagnostic>,
}

impl Document {
    /// A module for each function that has a body, with the symbols, aliases and resources that it
    /// needs, in the symbol tables that are around it.
    pub fn split_by_function(&self) -> Vec<Part> {
        let cutter = self.editable().map(|it| (Excerpts::new(it), Judge::new(it)));
        let mut parts = Vec::new();
        for function in self.operations().filter(|&op| is_function(op)) {
            let name = function.symbol_name().unwrap_or(function.name());
            let source = match &cutter {
                Ok((excerpts, judge)) => module_of(function, name, excerpts, judge),
                Err(refusal) => Err(refusal.clone()),
            };
            parts.push(Part { name: name.to_owned(), range: function.range(), count: 1, source });
        }
        parts
    }

    /// A module for each distinct operation, in which a function takes its operands and returns its
    /// results. Operations are the same if their names, types, attributes and regions are.
    ///
    /// Symbols and terminators are left out, and so is what the text leaves out.
    ///
    /// ```
    /// let document = mlirdb::Document::parse(
    ///     "func.func @sum(%a: f32, %b: f32, %c: f32) -> f32 {
    ///        %0 = arith.addf %a, %b : f32
    ///        %1 = arith.addf %0, %c : f32
    ///        return %1 : f32
    ///      }",
    /// );
    /// let [add] = &document.split_by_operation()[..] else { panic!() };
    /// assert_eq!((add.name.as_str(), add.count), ("arith.addf", 2));
    /// assert!(add.source.as_ref().unwrap().text().contains("(%a: f32, %b: f32) -> f32"));
    /// ```
    pub fn split_by_operation(&self) -> Vec<Part> {
        let mut places = FxHashMap::default();
        let mut distinct: Vec<(Operation<'_>, usize)> = Vec::new();
        for op in self.operations().filter(|&op| is_work(op)) {
            let place = *places.entry(identity(op)).or_insert(distinct.len());
            if place == distinct.len() {
                distinct.push((op, 0));
            }
            distinct[place].1 += 1;
        }

        let cutouts = distinct.iter().enumerate().map(|(index, &(op, _))| Cutout {
            slice: Slice::of(op, vec![op]),
            name: format!("{}_{index}", op.name().replace('.', "_")),
            may_widen: false,
        });
        let modules = cut_out(self, &cutouts.collect_vec());
        let parts = distinct.into_iter().zip(modules).map(|((op, count), module)| Part {
            name: op.name().to_owned(),
            range: op.range(),
            count,
            source: module.and_then(|text| self.in_own_format(text)),
        });
        parts.collect()
    }
}

fn module_of<'a>(
    function: Operation<'a>,
    name: &str,
    excerpts: &Excerpts<'a>,
    judge: &Judge<'_>,
) -> Result<Source, Diagnostic> {
    let text = judge.read(excerpts.of(&[function.editable()])).map_err(|reason| {
        refusal(function.name_range(), format!("`{name}` cannot be cut out: {reason}"))
    })?;
    function.document.in_own_format(text)
}

/// Without a table, any symbol with a body that is no symbol table counts.
fn is_function(op: Operation<'_>) -> bool {
    let is_like_one =
        || op.definition().is_none() && op.symbol_name().is_some() && !is_symbol_table(op);
    op.regions().any(|body| body.entry().is_some())
        && (op.has_trait("FunctionOpInterface") || is_like_one())
}

fn is_work(op: Operation<'_>) -> bool {
    let is_structure = op.symbol_name().is_some()
        || op.has_trait("FunctionOpInterface")
        || op.has_trait("Terminator")
        || op.successors().len() > 0
        || is_symbol_table(op);
    let is_written = !op.is_implicit()
        && op
            .block()
            .is_some_and(|it| it.region().range().is_some() || it.region().owner().is_implicit());
    // In a symbol table, what gives no value declares something.
    let is_declaration =
        op.results().len() + op.operands().len() == 0 && op.parent().is_some_and(is_symbol_table);
    is_written && !is_structure && !is_declaration
}

/// A hash of all that an operation is, apart from its names and locations and what it is given.
fn identity(op: Operation<'_>) -> Fingerprint {
    // Inside, values are numbered as they are met.
    let mut numbers = FxHashMap::default();
    let mut content = Vec::new();
    for inner in op.walk() {
        let blocks = inner.regions().flat_map(|region| region.blocks()).collect_vec();
        let operands = inner.operands().filter(|_| inner != op).filter_map(|it| it.value());
        let values =
            operands.chain(inner.results()).chain(blocks.iter().flat_map(|it| it.arguments()));
        let values = values.map(|value| {
            let next = numbers.len();
            (*numbers.entry(value).or_insert(next), value.ty())
        });
        let sizes = blocks.iter().map(|it| (it.region().index(), it.operations().count()));
        let successors = inner.successors().flatten().map(|block| block.index());
        // Without a table, the signature has only a part of what the text says.
        let tokens = inner.own_tokens().filter(|_| inner.reading() != Reading::Exact);
        let words =
            tokens.filter(|it| it.kind.is_some() && !it.text.starts_with('%')).map(|it| it.text);
        let words = words.take_while(|&word| word != "loc");
        content.push(Fingerprint::of(&(
            inner.inner.signature(),
            inner.operands().map(|operand| operand.ty()).collect_vec(),
            values.collect_vec(),
            sizes.collect_vec(),
            successors.collect_vec(),
            words.collect_vec(),
        )));
    }
    Fingerprint::of(&content)
}
