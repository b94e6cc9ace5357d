//! The size and alignment of the types of the `llvm` dialect.

use mlirdb_ir::{Attribute, Type};

use super::types::{LlvmType, address_space};
use crate::dlti::layout::{LayoutHook, Measure, TypeLayout, check_numbers, numbers};

pub(super) const LAYOUTS: &[(&str, LayoutHook)] = &[
    ("llvm.array", LayoutHook { measure: array, check_entry: None }),
    ("llvm.ppc_fp128", LayoutHook { measure: double_double, check_entry: None }),
    ("llvm.ptr", LayoutHook { measure: pointer, check_entry: Some(check_pointer_entry) }),
    ("llvm.struct", LayoutHook { measure: structure, check_entry: Some(check_struct_entry) }),
];

fn array(measure: &Measure<'_>, ty: &Type) -> Option<TypeLayout> {
    let LlvmType::Array { element, length } = LlvmType::of(ty)? else { return None };
    let element = measure.of(element)?;
    let stride = element.size().checked_next_multiple_of(element.abi_alignment)?;
    Some(TypeLayout { size_in_bits: stride.checked_mul(length)?.checked_mul(8)?, ..element })
}

fn double_double(measure: &Measure<'_>, ty: &Type) -> Option<TypeLayout> {
    measure.layout.float(ty, 128)
}

/// A pointer into an address space without an entry is like one into space 0.
fn pointer(measure: &Measure<'_>, ty: &Type) -> Option<TypeLayout> {
    let entry = |space| measure.layout.entry(|key| address_space(key) == Some(space));
    let Some(entry) = entry(address_space(ty)?).or_else(|| entry(0)) else {
        return TypeLayout::natural(64);
    };
    let numbers = numbers(entry)?;
    TypeLayout::aligned(*numbers.first()?, numbers.get(1..3)?)
}

/// The size, the two alignments, and perhaps the width of an index.
fn check_pointer_entry(_: &Type, value: &Attribute) -> Result<(), String> {
    check_numbers(value, 3..=4, 1)
}

fn structure(measure: &Measure<'_>, ty: &Type) -> Option<TypeLayout> {
    let LlvmType::Struct { members, is_packed, .. } = LlvmType::of(ty)? else { return None };
    let padded =
        |size: u64, alignment| size.checked_next_multiple_of(if is_packed { 1 } else { alignment });
    let mut size = 0;
    let mut alignment = 1;
    let mut is_scalable = false;
    for member in members?.iter() {
        let member = measure.of(member)?;
        size = padded(size, member.abi_alignment)?.checked_add(member.size())?;
        alignment = alignment.max(member.abi_alignment);
        is_scalable |= member.is_scalable;
    }

    // The entry for structs can raise their alignment, but not their size.
    let entry = measure.layout.entry(|key| key.instance_of("llvm.struct").is_some());
    let least = TypeLayout::aligned(0, &entry.map_or(Some(vec![0]), numbers)?)?;
    Some(TypeLayout {
        size_in_bits: padded(size, alignment)?.checked_mul(8)?,
        is_scalable,
        abi_alignment: if is_packed { 1 } else { alignment.max(least.abi_alignment) },
        preferred_alignment: alignment.max(least.preferred_alignment),
    })
}

fn check_struct_entry(key: &Type, value: &Attribute) -> Result<(), String> {
    match LlvmType::of(key) {
        Some(LlvmType::Struct { members: Some(members), .. }) if members.count() > 0 => {
            Err("must be for `!llvm.struct<()>`, which stands for all".to_owned())
        }
        _ => check_numbers(value, 1..=2, 0),
    }
}
