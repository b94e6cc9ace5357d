//! Custom forms, laid out and ready to be written. What they should be is decided elsewhere.

use std::sync::Arc;

use crate::definition::Spelling;
use itertools::Itertools;
use la_arena::ArenaMap;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::Printer;
use crate::chunk::OpId;
use crate::{Attribute, ChunkId, Op, OpRef, Type};

/// How the operations of a module are written. By default, all are in the generic form.
#[derive(Default)]
pub struct Forms {
    custom: ArenaMap<ChunkId, ArenaMap<OpId, CustomForm>>,
    /// The terminators that are left out.
    pub implicit: FxHashSet<OpRef>,
}

/// What follows the name in a custom form. Operations that differ only in their values share one.
pub type CustomForm = Arc<[Piece]>;

/// Each `usize` is a place among the operands, successors or regions of the operation, or the
/// arguments of a region.
#[derive(Debug, Clone)]
pub enum Piece {
    Fixed(Fixed),
    /// A new line, indented as the operation is.
    Newline,
    Operand(usize),
    Successor(usize),
    Argument {
        region: usize,
        index: usize,
    },
    /// ` loc(…)`, if locations are printed.
    ArgumentLocation {
        region: usize,
        index: usize,
    },
    Region {
        index: usize,
        labels_entry: bool,
    },
    /// No text. From here on, the arguments of a region go by the names of the operands from this
    /// one on.
    ShadowedOperands {
        region: usize,
        first_operand: usize,
    },
    /// The first operation of a region, in the generic form and without its results. It stands for
    /// the whole region, whose terminator hands on that result as the result of the region's owner.
    WrappedOperation {
        region: usize,
    },
    /// No text. From here on, the places are those of the [inner operation](inner_operation),
    /// or again those of the operation itself.
    Inner(bool),
}

/// A piece that is the same wherever the operation stands.
#[derive(Debug, Clone)]
pub enum Fixed {
    Text(SmolStr),
    Type(Type),
    FunctionType(Box<[Type]>, Box<[Type]>),
    Spelled(Attribute, Spelling),
    WithoutType(Attribute),
    /// What stands inside `loc(…)`.
    Location(Attribute),
    Dictionary(Vec<(SmolStr, Attribute)>),
}

impl Forms {
    /// `None` for an operation that is written in the generic form.
    pub fn of(&self, op: Op<'_>) -> Option<&CustomForm> {
        self.custom.get(op.id().chunk)?.get(op.id().id)
    }

    pub fn set(&mut self, op: Op<'_>, form: CustomForm) {
        self.custom.entry(op.id().chunk).or_default().insert(op.id().id, form);
    }

    /// Makes an operation generic again, and returns the form that it had.
    pub fn take(&mut self, op: Op<'_>) -> Option<CustomForm> {
        self.custom.get_mut(op.id().chunk)?.remove(op.id().id)
    }
}

/// The operation whose operands and regions are written in the custom form of `op`: with the trait
/// `WritesInnerOperation`, the only one in its last region.
pub fn inner_operation(op: Op<'_>) -> Option<Op<'_>> {
    let region = op.regions().last().filter(|_| op.has_trait("WritesInnerOperation"))?;
    let block = region.blocks().exactly_one().ok()?;
    if block.arguments().len() > 0 {
        return None;
    }
    block.operations().exactly_one().ok()
}

impl Printer<'_> {
    pub fn fixed(&mut self, piece: &Fixed) {
        match piece {
            Fixed::Text(text) => self.push(text),
            Fixed::Type(ty) => self.ty(ty),
            Fixed::FunctionType(inputs, results) => self.function_type(inputs, results),
            Fixed::Spelled(value, spelling) => self.spelled(value, spelling),
            Fixed::WithoutType(value) => self.without_type(value),
            Fixed::Location(location) => {
                let resolved = self.resolve(location);
                self.location(&resolved);
            }
            Fixed::Dictionary(entries) => {
                self.dictionary(entries.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}
