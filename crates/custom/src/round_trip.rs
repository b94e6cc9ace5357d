//! Reads a form back, with stand-ins for values, blocks and written regions, to see that it
//! means its operation.

use std::sync::Arc;

use itertools::Itertools;
use mlirdb_ir::chunk::{Chunk, RegionId};
use mlirdb_ir::print::{CustomForm, Piece, Printer, inner_operation};
use mlirdb_ir::{Attribute, Block, Op, Signature, Use, Value};
use mlirdb_lower::{Alias, Aliases, Lowered, Memo, lower_operation};
use mlirdb_syntax::{SharedText, TextRange};
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use crate::regions;

/// A form that reads back as its operation.
pub(crate) struct CheckedForm {
    pub form: CustomForm,
    /// What was read, if the form leaves out any region.
    ir: Option<Arc<Chunk>>,
    /// The regions that the reader built, each after its place among the operation's.
    implied: Vec<(usize, RegionId)>,
}

/// What comes after an operation. A form that ends in something optional could take it for its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Follower {
    End,
    Label,
    Results,
    Custom,
    Generic,
    Location,
}

/// Reads forms back, within a budget: with a few aliases, a short file can stand for any amount
/// of text.
pub(crate) struct RoundTrip<'a> {
    memo: &'a mut Memo,
    /// How many bytes may still be read.
    budget: usize,
}

const FIRST_BUDGET: usize = 32 << 20;
const BUDGET_PER_FORM: usize = 4 << 10;

impl<'a> RoundTrip<'a> {
    /// It gets the share of the forms that are `checked` already.
    pub fn new(memo: &'a mut Memo, checked: usize) -> Self {
        Self { memo, budget: checked.saturating_mul(BUDGET_PER_FORM).saturating_add(FIRST_BUDGET) }
    }

    /// One that has nothing to spend but each form's own share.
    pub fn short(memo: &'a mut Memo) -> Self {
        Self { memo, budget: 0 }
    }

    pub fn check(
        &mut self,
        op: Op<'_>,
        form: CustomForm,
        follower: Follower,
    ) -> Option<CheckedForm> {
        let names = repeated_operands(op).unwrap_or_else(|| stand_ins('%', op.operands().len()));
        let budget = std::mem::take(&mut self.budget).saturating_add(BUDGET_PER_FORM);
        let (mut text, aliases) = Printer::abbreviating(budget, |it| write(it, op, &form, &names))?;
        self.budget = budget - text.len();
        let (location, next) = follower.text();
        text.push_str(location);
        let end = text.len();
        text.push_str(next);

        let Lowered { ir, source, .. } =
            lower_operation(self.memo, &Abbreviations(aliases), &SharedText::from(&*text));
        let (id, read) = ir.operations.iter().next()?;
        let names_at = |all: &[TextRange], own: &std::ops::Range<u32>| {
            own.clone()
                .map(|index| stand_in_at(&text, all[index as usize].start().into()))
                .collect_vec()
        };
        let is_same = usize::from(source.operations[id].range.end()) == end
            && (read.signature == *op.signature() || only_adds_derived(&read.signature, op))
            && names_at(&source.operands, &read.operands) == names
            && names_at(&source.successors, &read.successors)
                == stand_ins('^', op.successors().len())
            && read.regions.len() == op.regions().len();
        if !is_same {
            return None;
        }

        let mut implied = Vec::new();
        for (index, (&id, region)) in read.regions.iter().zip(op.regions()).enumerate() {
            // What is wrapped differs among like operations, so `suits` looks at it.
            if form.iter().any(|piece| wrapped_region(piece) == Some(index)) {
                continue;
            }
            if let Some(inner) = inner_operation(op).filter(|_| index + 1 == read.regions.len()) {
                if !regions::holds_alike(&ir, id, inner) {
                    return None;
                }
            } else if source.regions.get(id).is_none() {
                implied.push((index, id));
            } else if !regions::starts_alike(&ir, id, region) {
                return None;
            }
        }
        let ir = if implied.is_empty() { None } else { Some(ir) };
        Some(CheckedForm { form, ir, implied })
    }
}

impl CheckedForm {
    /// Whether it can say this operation, which is like the one that it was checked for. Like
    /// operations may still differ inside their regions, and in which operands are the same value.
    pub fn suits(&self, op: Op<'_>, has_locations: bool) -> bool {
        for &(index, built) in &self.implied {
            let Some((ir, region)) = self.ir.as_ref().zip(op.regions().nth(index)) else {
                return false;
            };
            if !regions::is_same(ir, built, region) {
                return false;
            }
        }
        self.form.iter().all(|piece| match *piece {
            // These have no place for the location of an argument, or of the terminator.
            Piece::ShadowedOperands { .. } | Piece::WrappedOperation { .. } if has_locations => {
                false
            }
            Piece::Inner(_) => !has_locations,
            // Two arguments cannot have one name.
            Piece::ShadowedOperands { .. } => op.operands().map(Use::value).all_unique(),
            Piece::WrappedOperation { region } => {
                op.regions().nth(region).is_some_and(regions::wraps_one_operation)
            }
            _ => true,
        })
    }
}

/// Stand-ins for the operands that show which are the same value, or results of the same operation.
/// That matters only to the subscripts of an affine map, and under the trait `RepeatsOperandNames`.
/// Any other operation gives `None`.
pub(crate) fn repeated_operands(op: Op<'_>) -> Option<Vec<SmolStr>> {
    let signature = op.signature();
    let discardable = signature.attributes.entries().iter().map(|(_, value)| value);
    let mut attributes = signature.slots.iter().flatten().chain(discardable);
    let has_map = attributes.any(|attribute| attribute.as_affine_map().is_some());
    if !has_map && !op.has_trait("RepeatsOperandNames") {
        return None;
    }

    // A name is numbered by the first operand that has it.
    let mut groups = FxHashMap::default();
    let mut singles = FxHashMap::default();
    let mut names = Vec::new();
    for (index, value) in op.operands().map(Use::value).enumerate() {
        let group = value.and_then(Value::defining_op).filter(|it| it.results().len() > 1);
        names.push(match group.zip(value) {
            Some((group, member)) => {
                format_smolstr!("%{}#{}", groups.entry(group).or_insert(index), member.index())
            }
            None => format_smolstr!("%{}", singles.entry(value).or_insert(index)),
        });
    }
    Some(names)
}

/// The stand-in that starts at `offset`, with any result number, which the range of an operand
/// leaves out.
fn stand_in_at(text: &str, offset: usize) -> &str {
    let length =
        text[offset + 1..].bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'#')).count();
    &text[offset..=offset + length]
}

pub(crate) fn wrapped_region(piece: &Piece) -> Option<usize> {
    match *piece {
        Piece::WrappedOperation { region } => Some(region),
        _ => None,
    }
}

fn stand_ins(sigil: char, count: usize) -> Vec<SmolStr> {
    (0..count).map(|index| format_smolstr!("{sigil}{index}")).collect()
}

impl Follower {
    /// What follows the last operation of a block.
    pub fn after(block: Block<'_>) -> Self {
        if block.index() + 1 == block.region().blocks().len() { Self::End } else { Self::Label }
    }

    /// What an operation is to the one before it.
    pub fn of(op: Op<'_>, is_custom: bool) -> Self {
        match is_custom {
            _ if !op.result_types().is_empty() => Self::Results,
            true => Self::Custom,
            false => Self::Generic,
        }
    }

    /// The last text of the operation, and the text after it.
    fn text(self) -> (&'static str, &'static str) {
        match self {
            Self::End => ("", "\n}"),
            Self::Label => ("", "\n^next:"),
            Self::Results => ("", "\n%next = next.op"),
            Self::Custom => ("", "\nnext.op"),
            Self::Generic => ("", "\n\"next.op\"()"),
            Self::Location => (" loc(unknown)", "\n}"),
        }
    }
}

/// The aliases of [`Printer::abbreviating`].
struct Abbreviations(Vec<Attribute>);

impl Aliases for Abbreviations {
    fn get(&self, name: &str) -> Option<Alias> {
        self.0.get(name.get(2..)?.parse::<usize>().ok()?).cloned().map(Alias::Value)
    }
}

fn write(printer: &mut Printer<'_>, op: Op<'_>, form: &[Piece], operand_names: &[SmolStr]) {
    if op.results().len() > 0 {
        printer.write(format_args!("%results:{} = ", op.results().len()));
    }
    printer.push(op.name());
    let mut regions = op.regions().collect_vec();
    let mut is_inner = false;
    for piece in form {
        match *piece {
            Piece::Inner(enters) => {
                is_inner = enters;
                let subject = inner_operation(op).filter(|_| enters).unwrap_or(op);
                regions = subject.regions().collect();
            }
            Piece::Operand(index) if is_inner => printer.write(format_args!("%inner{index}")),
            Piece::Fixed(ref piece) => printer.fixed(piece),
            Piece::Newline => printer.push("\n"),
            Piece::Operand(index) => printer.push(&operand_names[index]),
            Piece::Successor(index) => printer.write(format_args!("^{index}")),
            Piece::Argument { region, index } => {
                printer.write(format_args!("%arg{region}_{index}"))
            }
            Piece::ArgumentLocation { .. } | Piece::ShadowedOperands { .. } => {}
            Piece::WrappedOperation { .. } => {
                printer.push("\"inner.op\"() : ");
                printer.function_type(&[], op.result_types());
            }
            Piece::Region { index, labels_entry } => {
                printer.push(if labels_entry { "{\n^entry:\n" } else { "{\n" });
                if regions[index].entry().is_some_and(|entry| entry.last().is_some()) {
                    printer.push("\"inner.op\"() : () -> ()\n");
                }
                printer.push("}");
            }
        }
    }
}

/// Whether the reader's operation differs only in having attributes that it derives from the
/// others.
fn only_adds_derived(read: &Signature, op: Op<'_>) -> bool {
    let original = op.signature();
    let hooks = op.module().hooks();
    let stated =
        read.attributes.entries().iter().filter(|(name, _)| !hooks.is_derived_attribute(name));
    stated.eq(original.attributes.entries())
        && read.reading == original.reading
        && read.slots == original.slots
        && read.operand_types == original.operand_types
        && read.result_types == original.result_types
}
