//! Operations, attributes and types as their tables define them, with all names resolved.
//!
//! Definitions hold attributes, such as defaults, and a dialect's attribute holds its definition.
//! That is why both are in one crate.

mod compile;
mod edition;
mod expr;
mod format;
mod hooks;
mod registry;
mod spelling;

use std::sync::Arc;

use itertools::Itertools;
use mlirdb_tables::schema::{Follows, Releases, Requirements};
pub use mlirdb_tables::{BinaryOp, Case, Enum, Flag, Kind, Section, Trait, Traits};
use smol_str::SmolStr;

pub use self::edition::{Edition, Standing};
pub use self::expr::{Constraint, Expr, Literal, Reference};
pub use self::format::{DictionaryStyle, Element, Format, Spacing};
pub use self::hooks::{BuildHook, DirectiveHook, Native, NoHooks, Resolver};
pub use self::registry::Registry;
pub use self::spelling::Spelling;
use crate::verifier::Checks;

/// Every thread counts references to it, so it keeps clear of the cache line that has the count.
#[derive(Debug)]
#[repr(align(64))]
pub struct Definition {
    pub kind: Kind,
    /// With the dialect, such as `acme.add`.
    pub name: SmolStr,
    pub dialect: SmolStr,
    pub summary: Option<String>,
    pub description: Option<String>,
    /// Where it is defined, as `path:line`.
    pub source: Option<String>,
    pub operands: Vec<Group>,
    pub results: Vec<Group>,
    /// Attributes or parameters, then locals, then the fields of records.
    pub slots: Vec<Slot>,
    pub known_slots: KnownSlots,
    /// Each operand and result is one value, and no attribute says how many there are.
    pub has_single_values: bool,
    pub regions: Vec<RegionSpec>,
    pub successors: Vec<SuccessorSpec>,
    pub traits: Traits,
    pub default_dialect: SmolStr,
    pub syntax: Option<Format>,
    pub alias: Option<SmolStr>,
    pub same_types: Vec<Vec<Var>>,
    pub types: Vec<(Var, Expr)>,
    /// Each expression of `types` as the table has it.
    pub type_texts: Vec<String>,
    pub infer: Vec<(Var, Expr)>,
    pub build: Option<Native<BuildHook>>,
    pub rules: Vec<Predicate>,
    /// The names under `verify`. The functions are among the `checks`.
    pub verify: Vec<SmolStr>,
    pub unchecked: bool,
    pub effects: Vec<Effect>,
    pub facts: Vec<(SmolStr, Expr)>,
    pub requires: Requirements,
    pub releases: Releases,
    pub standing: Standing,
    /// Its full names in other releases.
    pub other_names: Vec<SmolStr>,
    /// The version that its table describes, if text may be of another one.
    pub followed: Option<Follows>,
    /// No user's table can have had a part in it.
    pub is_built_in: bool,
    pub checks: Checks,
}

/// The slots that the engines ask every operation for, so that they are found by name only once.
#[derive(Debug, Clone, Copy)]
pub struct KnownSlots {
    pub symbol_name: Option<usize>,
    pub operand_sizes: Option<usize>,
    pub result_sizes: Option<usize>,
}

/// What `$name` refers to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Var {
    Operand(usize),
    Result(usize),
    Slot(usize),
    Region(usize),
    Successor(usize),
    Operands,
    Results,
    Regions,
    Successors,
}

/// A named operand or result, which may stand for any number of values.
#[derive(Debug)]
pub struct Group {
    pub name: SmolStr,
    pub arity: Arity,
    pub constraint: Arc<Constraint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    /// Variadic, and divided again by the sizes in this slot.
    Nested(usize),
}

#[derive(Debug)]
pub struct Slot {
    pub name: SmolStr,
    pub constraint: Option<Arc<Constraint>>,
    pub spelling: Spelling,
    pub optional: bool,
    pub default: Option<Literal>,
    /// Read by the syntax, but not kept.
    pub local: bool,
    /// An empty list in it counts as present.
    pub keeps_empty: bool,
    /// Its names in other releases.
    pub other_names: Vec<SmolStr>,
    /// For a field, the slot that holds the records. A field is a local named `slot.field`, which
    /// stands for that entry of the record that is being read or written.
    pub field_of: Option<usize>,
}

#[derive(Debug)]
pub struct RegionSpec {
    pub name: SmolStr,
    pub variadic: bool,
    pub blocks: BlockCount,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockCount {
    Any,
    Exactly(usize),
    AtLeast(usize),
    AtMost(usize),
}

#[derive(Debug)]
pub struct SuccessorSpec {
    pub name: SmolStr,
    pub variadic: bool,
}

#[derive(Debug)]
pub struct Predicate {
    pub text: String,
    pub expr: Expr,
    pub message: Option<String>,
}

#[derive(Debug, Clone, Copy)]
pub struct Effect {
    pub kind: EffectKind,
    pub on: Option<Var>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EffectKind {
    Read,
    Write,
    Allocate,
    Free,
}

impl Definition {
    /// What `$name` refers to.
    pub fn var(&self, name: &str) -> Option<Var> {
        let group = |groups: &[Group]| groups.iter().position(|group| group.name == name);
        let whole = || match name {
            "operands" => Some(Var::Operands),
            "results" => Some(Var::Results),
            _ => None,
        };
        group(&self.operands)
            .map(Var::Operand)
            .or_else(|| group(&self.results).map(Var::Result))
            .or_else(|| self.slot(name).map(Var::Slot))
            .or_else(|| self.regions.iter().position(|region| region.name == name).map(Var::Region))
            .or_else(|| {
                self.successors
                    .iter()
                    .position(|successor| successor.name == name)
                    .map(Var::Successor)
            })
            .or_else(whole)
    }

    pub fn var_name(&self, var: Var) -> &str {
        match var {
            Var::Operand(index) => &self.operands[index].name,
            Var::Result(index) => &self.results[index].name,
            Var::Slot(index) => &self.slots[index].name,
            Var::Region(index) => &self.regions[index].name,
            Var::Successor(index) => &self.successors[index].name,
            Var::Operands => "operands",
            Var::Results => "results",
            Var::Regions => "regions",
            Var::Successors => "successors",
        }
    }

    pub fn group(&self, var: Var) -> Option<&Group> {
        match var {
            Var::Operand(index) => self.operands.get(index),
            Var::Result(index) => self.results.get(index),
            _ => None,
        }
    }

    pub fn operand_vars(&self) -> impl Iterator<Item = Var> + Clone + use<> {
        (0..self.operands.len()).map(Var::Operand)
    }

    pub fn result_vars(&self) -> impl Iterator<Item = Var> + Clone + use<> {
        (0..self.results.len()).map(Var::Result)
    }

    /// Each operand, then each result.
    pub fn value_vars(&self) -> impl Iterator<Item = Var> + Clone + use<> {
        self.operand_vars().chain(self.result_vars())
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.name == name)
    }

    /// The slots that an operation, attribute or type keeps: all but the locals.
    pub fn kept_slots(&self) -> &[Slot] {
        &self.slots[..self.slots.partition_point(|slot| !slot.local)]
    }

    /// Whether a slot says how operands or results are divided.
    pub fn holds_segment_sizes(&self, slot: usize) -> bool {
        matches!(self.slots[slot].name.as_str(), "operandSegmentSizes" | "resultSegmentSizes")
            || self.operands.iter().any(|operand| operand.arity == Arity::Nested(slot))
    }

    /// The fields of the records in a slot, each with its own index.
    pub fn fields(&self, records: usize) -> impl Iterator<Item = (usize, &Slot)> {
        self.slots.iter().enumerate().filter(move |(_, slot)| slot.field_of == Some(records))
    }

    pub fn fact(&self, name: &str) -> Option<&Expr> {
        self.facts.iter().find(|(fact, _)| fact == name).map(|(_, expr)| expr)
    }

    /// Its constraints, equations, rules, facts and assignments.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let groups = self.operands.iter().chain(&self.results).map(|group| &group.constraint);
        let constraints =
            groups.chain(self.slots.iter().filter_map(|slot| slot.constraint.as_ref()));
        (constraints.map(|constraint| &constraint.expr))
            .chain(self.types.iter().chain(&self.infer).map(|(_, expr)| expr))
            .chain(self.rules.iter().map(|rule| &rule.expr))
            .chain(self.facts.iter().map(|(_, expr)| expr))
            .chain(self.assignments().into_iter().map(|(_, expr)| expr))
    }

    /// The slot and the expression of each `set(…)` in its format.
    pub fn assignments(&self) -> Vec<(usize, &Expr)> {
        let mut assignments = Vec::new();
        if let Some(format) = &self.syntax {
            format.walk(|element| {
                if let Element::Set { slot, value } = element {
                    assignments.push((*slot, value));
                }
            });
        }
        assignments
    }

    /// Whether the tables say all of how it is written.
    pub fn is_readable(&self) -> bool {
        let has_build = self.build.as_ref().is_none_or(|build| build.hook.is_some());
        self.syntax.as_ref().is_none_or(|format| format.is_complete && has_build)
    }

    /// The directives and the `build` that it names, but that do not exist.
    pub fn missing_syntax_hooks(&self) -> Vec<SmolStr> {
        let mut missing = Vec::new();
        if let Some(Native { name, hook: None }) = &self.build {
            missing.push(name.clone());
        }
        if let Some(format) = &self.syntax {
            format.walk(|element| {
                if let Element::Native(Native { name, hook: None }, _) = element {
                    missing.push(name.clone());
                }
            });
        }
        missing
    }

    /// The functions that its expressions and its `verify` name, but that do not exist.
    pub fn missing_functions(&self) -> Vec<SmolStr> {
        let in_expressions = self.expressions().flat_map(Expr::undefined_functions);
        in_expressions.chain(self.checks.missing.iter().cloned()).unique().collect()
    }

    /// The name without the dialect.
    pub fn mnemonic(&self) -> &str {
        &self.name[self.dialect.len() + 1..]
    }
}

impl KnownSlots {
    pub(crate) const SYMBOL_NAME: &str = "sym_name";
    pub(crate) const OPERAND_SIZES: &str = "operandSegmentSizes";
    pub(crate) const RESULT_SIZES: &str = "resultSegmentSizes";

    fn among(slots: &[Slot]) -> Self {
        let find = |name: &str| slots.iter().position(|slot| slot.name == name);
        Self {
            symbol_name: find(Self::SYMBOL_NAME),
            operand_sizes: find(Self::OPERAND_SIZES),
            result_sizes: find(Self::RESULT_SIZES),
        }
    }
}

impl Slot {
    pub fn is_required(&self) -> bool {
        !self.optional && self.default.is_none() && !matches!(self.spelling, Spelling::Unit)
    }

    /// Whether a repetition without members gives it an empty list, instead of leaving it absent.
    pub fn holds_empty_repetition(&self) -> bool {
        self.field_of.is_none() && (!self.optional || self.keeps_empty)
    }

    /// What it is called in MLIR text: for a field, without the name of its list.
    pub fn key(&self) -> &str {
        match self.name.rsplit_once('.') {
            Some((_, field)) if self.field_of.is_some() => field,
            _ => &self.name,
        }
    }
}
