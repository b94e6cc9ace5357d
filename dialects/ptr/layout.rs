//! The size and alignment of `!ptr.ptr`.

use mlirdb_ir::{Attribute, Type};

use crate::dlti::layout::{LayoutHook, Measure, TypeLayout};

pub(super) const LAYOUTS: &[(&str, LayoutHook)] =
    &[("ptr.ptr", LayoutHook { measure, check_entry: Some(check_entry) })];

/// A pointer into a memory space without an entry is like one into the default space.
fn measure(measure: &Measure<'_>, ty: &Type) -> Option<TypeLayout> {
    let layout = measure.layout;
    let entry = |space| layout.entry(|key| memory_space(key) == Some(space));
    let default_entry = || entry(layout.named_entry("dlti.default_memory_space")?);
    let Some(entry) = entry(memory_space(ty)?).or_else(default_entry) else {
        return TypeLayout::natural(64);
    };
    let number = |name| entry.instance_of("ptr.spec")?.int(name)?.try_into().ok();
    TypeLayout::aligned(number("size")?, &[number("abi")?, number("preferred")?])
}

fn check_entry(_: &Type, value: &Attribute) -> Result<(), String> {
    match value.instance_of("ptr.spec") {
        Some(_) => Ok(()),
        None => Err("must be a `#ptr.spec`".to_owned()),
    }
}

fn memory_space(ty: &Type) -> Option<&Attribute> {
    ty.instance_of("ptr.ptr")?.get("memorySpace")
}
