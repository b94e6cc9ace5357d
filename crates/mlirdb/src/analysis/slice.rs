//! The operations that one depends on, or that depend on it, and a module of just those.

use std::fmt::Write;
use std::ops::Range;

use itertools::Itertools;
use mlirdb_tables::Flag;
use rustc_hash::{FxHashMap, FxHashSet};

use super::references::{references, resolve};
use crate::{Operand, Operation, Value};

/// Operations that are connected by their values, each with all that is inside it.
///
/// Only values count: what passes through memory does not, and neither does what branches and loops hand to the
/// arguments of blocks. Terminators are never part of a slice.
#[derive(Debug, Clone)]
pub struct Slice<'a> {
    start: Operation<'a>,
    operations: Vec<Operation<'a>>,
}

impl<'a> Operation<'a> {
    /// This operation and those that compute its operands, and theirs.
    ///
    /// ```
    /// let document = mlirdb::Document::parse(
    ///     "%one = arith.constant 1 : i32
    ///      %other = arith.constant 5 : i32
    ///      %two = arith.addi %one, %one : i32",
    /// );
    /// let slice = document.operations().last().unwrap().backward_slice();
    /// assert_eq!(slice.operations().len(), 2);
    /// assert!(!mlirdb::Document::parse(slice.to_module()).has_errors());
    /// ```
    pub fn backward_slice(self) -> Slice<'a> {
        Slice::grow(self, |op| outer_operands(op).filter_map(Operand::defining_operation).collect())
    }

    /// This operation and those that use its results, and theirs. A nested user counts as the operation around it.
    pub fn forward_slice(self) -> Slice<'a> {
        let region = self.inner.parent_region();
        let holder =
            |user: Self| std::iter::once(user).chain(user.ancestors()).find(|op| op.inner.parent_region() == region);
        Slice::grow(self, |op| op.results().flat_map(Value::users).filter_map(holder).collect())
    }
}

impl<'a> Slice<'a> {
    /// The operations, each after those whose results it uses.
    pub fn operations(&self) -> &[Operation<'a>] {
        &self.operations
    }

    /// The values that it uses but does not define.
    pub fn inputs(&self) -> Vec<Value<'a>> {
        let members: FxHashSet<_> = self.operations.iter().copied().collect();
        let used = self.operations.iter().flat_map(|&op| outer_operands(op)).filter_map(Operand::value);
        used.filter(|value| value.defining_operation().is_none_or(|producer| !members.contains(&producer)))
            .unique()
            .collect()
    }

    /// The results that nothing in it uses.
    pub fn outputs(&self) -> Vec<Value<'a>> {
        let used: FxHashSet<_> =
            self.operations.iter().flat_map(|&op| outer_operands(op)).filter_map(Operand::value).collect();
        self.operations.iter().flat_map(|op| op.results()).filter(|result| !used.contains(result)).collect()
    }

    /// A module in which a function `@slice` takes the inputs, runs the operations as they are written, and returns the
    /// outputs. It also has the symbols, aliases and resources that they need.
    ///
    /// An operation that may stand only inside a certain other one, and a type that is unknown, make it invalid.
    pub fn to_module(&self) -> String {
        let symbols = self.symbols();
        let is_taken = |name: &String| symbols.iter().any(|symbol| symbol.symbol_name() == Some(name));
        let name =
            (0..).map(|count| format!("slice{}", "_".repeat(count))).find(|name| !is_taken(name)).unwrap_or_default();
        let (inputs, outputs) = (self.inputs(), self.outputs());
        let names = self.names(&inputs);
        let types = |values: &[Value<'_>]| values.iter().map(|value| value.ty()).join(", ");

        let (root, text) = (self.start.document.root(), self.start.document.source_text());
        let attributes = root
            .discardable_attributes()
            .map(|(name, value)| format!("{} = {value}", mlirdb_ir::Attribute::string(name)))
            .join(", ");
        let mut body = if attributes.is_empty() {
            "module {\n".to_owned()
        } else {
            format!("module attributes {{{attributes}}} {{\n")
        };
        body.extend(symbols.iter().flat_map(|symbol| ["  ", &text[symbol.range()], "\n"]));
        let arguments = inputs.iter().map(|value| format!("{}: {}", names[value], value.ty())).join(", ");
        let _ = writeln!(body, "  func.func @{name}({arguments}) -> ({}) {{", types(&outputs));
        body.extend(self.operations.iter().map(|&op| format!("    {}\n", renamed(op, &names))));
        let returned = outputs.iter().map(|value| &names[value]).join(", ");
        let colon = if outputs.is_empty() { String::new() } else { format!(" {returned} : {}", types(&outputs)) };
        let _ = writeln!(body, "    return{colon}\n  }}\n}}");
        let written = symbols.iter().chain(&self.operations).map(|op| op.range()).collect();
        self.aliases(written) + &body + &self.resources(&body)
    }

    fn grow(start: Operation<'a>, neighbours: impl Fn(Operation<'a>) -> Vec<Operation<'a>>) -> Self {
        let (mut members, mut pending) = (FxHashSet::from_iter([start]), vec![start]);
        while let Some(op) = pending.pop() {
            pending.extend(neighbours(op).into_iter().filter(|&next| members.insert(next)));
        }
        members.retain(|op| !op.inner.has(Flag::Terminator) && !op.is_implicit() && op.successors().len() == 0);

        // Blocks may stand in any order, so the order of the text alone could put a use before its definition.
        let mut pending =
            members.iter().map(|&op| (op, false)).sorted_by_key(|(op, _)| op.range().start).rev().collect_vec();
        let mut operations = Vec::new();
        while let Some((op, is_ready)) = pending.pop() {
            if is_ready {
                operations.push(op);
            } else if members.remove(&op) {
                pending.push((op, true));
                pending.extend(
                    outer_operands(op).filter_map(Operand::defining_operation).map(|producer| (producer, false)),
                );
            }
        }
        Self { start, operations }
    }

    /// New names, since those from different regions could clash in one.
    fn names(&self, inputs: &[Value<'a>]) -> FxHashMap<Value<'a>, String> {
        let text = self.start.document.source_text();
        let prefix = (0..)
            .map(|count| format!("%s{}", "s".repeat(count)))
            .find(|prefix| !text.contains(&format!("{prefix}.")))
            .unwrap_or_default();
        let results = self.operations.iter().flat_map(|op| op.results());
        inputs
            .iter()
            .copied()
            .chain(results)
            .enumerate()
            .map(|(index, value)| (value, format!("{prefix}.{index}")))
            .collect()
    }

    /// The symbols that the operations refer to, and those that these do, in the order of the text.
    fn symbols(&self) -> Vec<Operation<'a>> {
        let (mut needed, mut pending) = (FxHashSet::default(), self.operations.clone());
        while let Some(holder) = pending.pop() {
            let outermost = |user: Operation<'a>| {
                references(user.inner).into_iter().filter_map(move |path| resolve(user.inner, &path[..1]))
            };
            let outside = holder
                .walk()
                .flat_map(outermost)
                .filter(|symbol| !symbol.ancestors().any(|outer| outer == holder.inner));
            pending.extend(
                outside.map(|symbol| Operation::new(holder.document, symbol)).filter(|&symbol| needed.insert(symbol)),
            );
        }
        needed.into_iter().sorted_by_key(|symbol| symbol.range().start).collect()
    }

    /// The definitions of the aliases that these ranges use, and of those that the definitions do.
    fn aliases(&self, mut pending: Vec<Range<usize>>) -> String {
        let (module, text) = (self.start.document.module(), self.start.document.source_text());
        let uses = module.alias_uses().map(|(name, range)| (usize::from(range.start()), name)).sorted().collect_vec();
        let mut definitions = FxHashSet::default();
        while let Some(range) = pending.pop() {
            let [first, last] =
                [range.start, range.end].map(|offset| uses.partition_point(|&(start, _)| start < offset));
            let used = uses[first..last].iter().filter_map(|(_, name)| module.alias(name));
            let ranges = used.map(|(definition, name)| {
                usize::from(name.start())..usize::from(name.start() + definition.range.len())
            });
            pending.extend(ranges.filter(|range| definitions.insert(range.clone())));
        }
        definitions.into_iter().sorted_by_key(|range| range.start).flat_map(|range| [&text[range], "\n"]).collect()
    }

    fn resources(&self, body: &str) -> String {
        let all = self.start.document.module().resources();
        let needed = all.filter(|resource| !resource.external && body.contains(resource.key.as_str()));
        let by_dialect =
            needed.into_group_map_by(|resource| &resource.owner).into_iter().sorted_by_key(|(dialect, _)| *dialect);
        let groups = by_dialect.map(|(dialect, entries)| {
            let entry = |it: &&mlirdb_ir::chunk::Resource| {
                format!("      {}: {}", mlirdb_ir::Attribute::string(it.key.as_str()), &*it.value)
            };
            format!("    {dialect}: {{\n{}\n    }}", entries.iter().map(entry).join(",\n"))
        });
        let groups = groups.collect_vec();
        if groups.is_empty() {
            String::new()
        } else {
            format!("{{-#\n  dialect_resources: {{\n{}\n  }}\n#-}}\n", groups.join(",\n"))
        }
    }
}

/// The operands of an operation and of those inside it whose values are defined outside it.
fn outer_operands(op: Operation<'_>) -> impl Iterator<Item = Operand<'_>> {
    let is_inside = move |value: Value<'_>| {
        let owner = value.inner.block().region().owner();
        std::iter::once(owner).chain(owner.ancestors()).any(|outer| outer == op.inner)
    };
    op.walk()
        .flat_map(Operation::operands)
        .filter(move |operand| operand.user() == op || !operand.value().is_some_and(is_inside))
}

/// An operation's text, with new names for its results and for the values that it takes from outside.
fn renamed<'a>(op: Operation<'a>, names: &FxHashMap<Value<'a>, String>) -> String {
    let text = op.document.source_text();
    let mut out = op.results().map(|result| &names[&result]).join(", ");
    if !out.is_empty() {
        out += " = ";
    }
    if let Some(dialect) = op.name().strip_suffix(&text[op.name_range()]) {
        out += dialect;
    }
    // An affine map names a value each time it uses it, but has it as an operand once. So names are found in the text.
    let written = |operand: Operand<'_>| (&text[operand.range()], operand.value().map_or(0, number_in_group));
    let replacements: FxHashMap<_, _> =
        outer_operands(op).filter_map(|it| Some((written(it), names.get(&it.value()?)?))).collect();
    let (mut copied, mut memo) = (op.name_range().start, mlirdb_syntax::TokenMemo::default());
    let mut cursor = mlirdb_syntax::Cursor::new(&text[..op.range().end]);
    cursor.seek(copied);
    while cursor.byte().is_some() {
        let token = cursor.bump(&mut memo);
        if token.kind == mlirdb_syntax::TokenKind::Value {
            let number = cursor.peek(&mut memo).text.strip_prefix('#').and_then(|digits| digits.parse().ok());
            if let Some(name) = replacements.get(&(token.text, number.unwrap_or(0))) {
                number.inspect(|_| _ = cursor.bump(&mut memo));
                out.extend([&text[copied..token.range.start().into()], name.as_str()]);
                copied = cursor.previous_end();
            }
        }
    }
    out + &text[copied..op.range().end]
}

/// The `2` of `%name#2`.
fn number_in_group(value: Value<'_>) -> usize {
    let earlier = value.defining_operation().into_iter().flat_map(|op| op.results().take(value.index()));
    earlier.filter(|other| other.name_range() == value.name_range()).count()
}
