//! Allocations, declarations and literals.

use mlirdb_verify::rule::*;

use crate::flang::types::{self, Record};

/// The operands give every extent and length that the allocated type leaves open.
pub(super) fn allocation(op: &Signature) -> Check {
    let allocated = op.ty("in_type")?;
    expect_sized(allocated, op.count("shape"))?;

    let element = types::without_array(allocated);
    let given = op.count("typeparams");
    let needed = match Record::of(element) {
        Some(_) if given == 0 => 0,
        Some(record) => record.length_count().known()?,
        None => usize::from(types::character_length(element) == Some(DYNAMIC)),
    };
    expect_count("length parameters", given, needed)
}

fn expect_sized(allocated: &Type, given_extents: usize) -> Check {
    match unsized_array(allocated, given_extents) {
        Some(array) => {
            types::extents(&array).known()?;
            bail!("its operands do not give the size of `{array}`")
        }
        None => Ok(()),
    }
}

/// The type itself or its last component, however deep, that is an array of an open size.
fn unsized_array(ty: &Type, given_extents: usize) -> Option<Type> {
    if ty.instance_of("fir.array").is_some() {
        let is_sized = types::extents(ty)
            .is_some_and(|extents| !extents.is_empty() && dynamic_count(&extents) <= given_extents);
        return (!is_sized).then(|| ty.clone());
    }
    let record = Record::of(ty)?;
    ty.remembered("fir.unsized_array", || {
        record.components().filter_map(|(_, component)| unsized_array(component, 0)).last()
    })
}

/// The lengths and the shape of a variable are given, unless a descriptor holds them.
pub(super) fn declare(op: &Signature) -> Check {
    let variable = op.result_types.first().known()?;
    let memory = op.ty("memref")?;
    let has_descriptor = types::is_box(types::pointee(memory));
    ignore_unknown(expect_lengths(op.count("typeparams"), variable, has_descriptor))?;

    let Some(extents) = types::extents(variable) else { return Ok(()) };
    let Ok(shape) = op.ty("shape") else {
        ensure!(has_descriptor, "an array without a descriptor needs a shape");
        return Ok(());
    };
    ensure!(!types::is_box_address(memory), "the address of a descriptor takes no shape");
    ensure!(
        has_descriptor || !types::is_shift(shape),
        "an array without a descriptor needs extents, not only lower bounds"
    );
    ensure!(
        !extents.is_empty() && types::shape_rank(shape) == Some(extents.len()),
        "`{shape}` does not have the rank of `{variable}`"
    );
    Ok(())
}

fn expect_lengths(given: usize, variable: &Type, has_descriptor: bool) -> Check {
    let element = types::element(variable);
    let all = match Record::of(&element) {
        Some(record) => record.length_count().known()?,
        None => usize::from(types::is_character(&element)),
    };
    if has_descriptor && given < all {
        return Ok(());
    }
    expect_count("length parameters", given, all)
}

/// A variable may lie at an offset in a block of bytes, such as a `COMMON` block.
pub(super) fn storage(op: &Signature) -> Check {
    let offset = op.int("storage_offset")?;
    let Ok(storage) = op.ty("storage") else {
        ensure!(offset == 0, "an offset needs a storage");
        return Ok(());
    };
    let block = types::pointee(storage);
    let is_of_bytes = types::without_array(block).is_signless(8);
    let size = match types::extents(block).as_deref() {
        Some(&[size]) if is_of_bytes && size != DYNAMIC => size,
        _ => bail!("its storage must be a known number of bytes in one dimension, not `{block}`"),
    };
    ensure!(offset <= size, "the offset {offset} is past the {size} bytes of its storage");
    Ok(())
}

pub(super) fn string_literal(op: &Signature) -> Check {
    let op = op.lenient();
    ensure!(op.int("size")? >= 0, "its size cannot be negative");
    let codes = op.attr("xlist")?;
    let are_integers = match codes.kind() {
        AttributeKind::Array(codes) => {
            codes.iter().all(|code| code.ty().is_some_and(types::is_integer))
        }
        kind => matches!(kind, AttributeKind::DenseElements(_)) || codes.is_elided(),
    };
    ensure!(are_integers, "the codes of its characters must be integers");
    Ok(())
}
