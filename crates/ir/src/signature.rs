//! What an operation is, apart from where it stands: its name, attributes and types.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use smol_str::SmolStr;

use crate::definition::{Arity, Definition, Flag, Group, KnownSlots, Var};
use crate::verifier::SignatureReport;
use crate::{Attribute, Dictionary, Type, default_of};

/// Operations that differ only in their values, successors and regions have equal signatures.
#[derive(Debug)]
pub struct Signature {
    pub name: SmolStr,
    /// Only an operation that is read [exactly](Reading::Exact) has one.
    pub definition: Option<Arc<Definition>>,
    pub reading: Reading,
    /// The inherent attributes: one for each of the definition's kept slots.
    pub slots: Box<[Option<Attribute>]>,
    /// What `<…>` holds in the generic form of an operation without a definition.
    pub opaque_properties: Option<Attribute>,
    /// The discardable attributes.
    pub attributes: Dictionary,
    /// The types as the operation states them, which the verifier compares with those of the
    /// values.
    pub operand_types: Box<[Type]>,
    pub result_types: Box<[Type]>,
    pub memo: SignatureMemo,
}

/// What is asked about every operation, worked out once for all that share a signature.
#[derive(Debug, Default)]
pub struct SignatureMemo {
    /// The verifier fills it in.
    pub report: OnceLock<Arc<SignatureReport>>,
}

/// How much of an operation was understood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reading {
    /// All of it: it is in the generic form, or in a custom form that a table describes.
    Exact,
    /// It is in a custom form that no table describes. What the text does not make certain is
    /// unknown.
    Partial,
    /// It has an error, which is reported. Nothing else should be said about it, or because of it.
    Broken,
}

impl Signature {
    pub fn has(&self, flag: Flag) -> bool {
        self.definition.as_ref().is_some_and(|definition| definition.traits.has(flag))
    }

    /// An inherent attribute, or its default, or else a discardable attribute.
    pub fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attribute_in(
            self.definition.as_ref().and_then(|definition| definition.slot(name)),
            name,
        )
    }

    /// Likewise, given the slot with that name, if the definition has one.
    #[inline]
    fn attribute_in(&self, slot: Option<usize>, name: &str) -> Option<&Attribute> {
        match slot {
            Some(index) => self.slot(index),
            None => self
                .attributes
                .get(name)
                .or_else(|| self.opaque_properties.as_ref()?.as_dictionary()?.get(name)),
        }
    }

    /// The value of one of the definition's slots, or its default.
    pub fn slot(&self, index: usize) -> Option<&Attribute> {
        self.slots
            .get(index)?
            .as_ref()
            .or_else(|| default_of(&self.definition.as_ref()?.slots[index]))
    }

    /// The inherent attributes that are there, in the order of the table.
    pub fn properties(&self) -> impl Iterator<Item = (&SmolStr, &Attribute)> {
        let slots = self.definition.iter().flat_map(|definition| &definition.slots);
        slots.zip(&self.slots).filter_map(|(slot, value)| Some((&slot.name, value.as_ref()?)))
    }

    /// The name of the symbol that the operation defines.
    #[inline]
    pub fn symbol_name(&self) -> Option<&str> {
        let slot = self.definition.as_ref().and_then(|it| it.known_slots.symbol_name);
        self.attribute_in(slot, KnownSlots::SYMBOL_NAME)?.as_str()
    }

    #[inline]
    pub fn defines_symbol(&self) -> bool {
        self.symbol_name().is_some()
    }

    /// Which operands or results `var` stands for. `None` if their number does not fit the
    /// definition.
    #[inline]
    pub fn segment(&self, var: Var) -> Option<Range<usize>> {
        let definition = self.definition.as_ref()?;
        let (index, groups, total) = match var {
            Var::Operand(index) => (index, &definition.operands, self.operand_types.len()),
            Var::Result(index) => (index, &definition.results, self.result_types.len()),
            Var::Operands => return Some(0..self.operand_types.len()),
            Var::Results => return Some(0..self.result_types.len()),
            _ => return None,
        };
        // Every rule asks this, and mostly the answer takes no sums.
        if definition.has_single_values {
            return (groups.len() == total).then_some(index..index + 1);
        }
        segment_of(groups, index, total, self.segment_sizes(definition, var))
    }

    /// The attribute with the sizes of the groups that `var` is one of, if there should be one.
    fn segment_sizes(&self, definition: &Definition, var: Var) -> Option<Option<&Attribute>> {
        let KnownSlots { operand_sizes, result_sizes, .. } = definition.known_slots;
        let (flag, slot, name) = match var {
            Var::Operand(_) => {
                (Flag::AttrSizedOperandSegments, operand_sizes, KnownSlots::OPERAND_SIZES)
            }
            _ => (Flag::AttrSizedResultSegments, result_sizes, KnownSlots::RESULT_SIZES),
        };
        definition.traits.has(flag).then(|| self.attribute_in(slot, name))
    }

    /// The types of the operands or results that `var` stands for.
    #[inline]
    pub fn types_of(&self, var: Var) -> Option<&[Type]> {
        let all = if matches!(var, Var::Operand(_) | Var::Operands) {
            &self.operand_types
        } else {
            &self.result_types
        };
        all.get(self.segment(var)?)
    }
}

/// The share of one group in `total` values. `sizes` is the attribute with the segment sizes, for
/// an operation that should have one.
pub fn segment_of(
    groups: &[Group],
    index: usize,
    total: usize,
    sizes: Option<Option<&Attribute>>,
) -> Option<Range<usize>> {
    if let Some(sizes) = sizes {
        let sizes =
            Some(&sizes?.as_dense_array()?.values).filter(|sizes| sizes.len() == groups.len())?;
        let mut share = 0..0;
        let mut end = 0_usize;
        for (place, &size) in sizes.iter().enumerate() {
            let start = end;
            end = start.checked_add(size.try_into().ok()?)?;
            if place == index {
                share = start..end;
            }
        }
        return (end == total).then_some(share);
    }
    let varies = |group: &Group| group.arity != Arity::Single;
    let varying = groups.iter().filter(|group| varies(group)).count();
    let left = total.checked_sub(groups.len() - varying)?;
    // The groups that vary share what the others leave, in equal parts.
    let size = match varying {
        0 => return (left == 0).then_some(index..index + 1),
        1 => left,
        _ if left.is_multiple_of(varying) => left / varying,
        _ => return None,
    };
    let size_of = |group: &Group| if varies(group) { size } else { 1 };
    let start = groups[..index].iter().map(size_of).sum();
    Some(start..start + size_of(&groups[index]))
}

impl Hash for Signature {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self {
            name,
            reading,
            slots,
            opaque_properties,
            attributes,
            operand_types,
            result_types,
            ..
        } = self;
        (name, reading, slots, opaque_properties, attributes, operand_types, result_types)
            .hash(state);
        if let Some(span) = self.definition.as_ref().and_then(|it| it.standing.foreign()) {
            span.hash(state);
        }
    }
}
