//! Addresses and atomic accesses.

use mlirdb_verify::rule::*;

use super::address_space;
use crate::dlti::layout::DataLayout;
use crate::llvm::functions::is_loadable;
use crate::llvm::types::{LlvmType, is_compatible_float};

/// Among the constant indices, this stands for the next dynamic one.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;

pub(super) fn index_path(op: &Signature) -> Check {
    let indices = op.ints("rawConstantIndices")?;
    let dynamic = indices.iter().filter(|&&index| index == DYNAMIC_INDEX).count();
    expect_count("dynamic indices", op.count("dynamicIndices"), dynamic)?;
    // The first index steps over whole elements.
    let mut ty = op.ty("elem_type")?;
    for (position, &index) in indices.iter().enumerate().skip(1) {
        ty = match (LlvmType::of(ty), ty.kind()) {
            (Some(LlvmType::Array { element, .. }), _) | (_, TypeKind::Vector { element, .. }) => {
                element
            }
            // A struct inside its own definition does not repeat its members.
            (Some(LlvmType::Struct { members: None, is_opaque: false, .. }), _) => {
                return Err(Stop::Unknown);
            }
            (Some(LlvmType::Struct { members, .. }), _) => {
                ensure!(
                    index != DYNAMIC_INDEX,
                    "index {position} selects from a struct, so it must be a constant"
                );
                let Some(member) = members.unwrap_or_default().get(index) else {
                    bail!("index {position} is {index}, but `{ty}` has no such member")
                };
                member
            }
            _ => bail!("index {position} selects from `{ty}`, which has no members"),
        };
    }
    Ok(())
}

/// The ordering of a load or store, in this dialect or in `ptr`.
pub(super) fn atomic_access(op: Op<'_>) -> Check {
    if op.int("ordering")? == 0 {
        ensure!(op.attr("syncscope").is_err(), "only an atomic access can have a `syncscope`");
        return Ok(());
    }
    let ordering = op.case_name("ordering")?;
    let is_load = op.results().len() > 0;
    ensure!(
        ordering != "acq_rel" && ordering != if is_load { "release" } else { "acquire" },
        "it cannot have the ordering `{ordering}`"
    );
    let has_alignment =
        op.attr("alignment").is_ok_and(|it| it.as_array().is_none_or(|given| !given.is_empty()));
    ensure!(has_alignment, "an atomic access needs an alignment");
    if op.lenient().present("addr") {
        expect_atomic(op, accessed_type(op).known()?)
    } else {
        Ok(())
    }
}

pub(super) fn atomic_exchange(op: Op<'_>) -> Check {
    // `llvm.cmpxchg` has no `bin_op`, and always exchanges.
    let kind = op.lenient().case_name("bin_op").unwrap_or("xchg");
    if kind == "xchg" { expect_atomic(op, op.ty("val")?) } else { Ok(()) }
}

/// What an operation of the `ptr` dialect may access in one of LLVM's address spaces.
pub(super) fn pointee(op: Op<'_>) -> Check {
    let pointer = op.lenient().element("ptr").or(op.lenient().element("ptrs"))?;
    let space = pointer.as_instance().and_then(|it| it.get("memorySpace")).known()?;
    if space.instance_of("llvm.address_space").is_none() {
        return Ok(());
    }
    let ty = accessed_type(op).known()?;
    ensure!(
        is_loadable(ty),
        code = Code::UnmetConstraint,
        "an address space of LLVM cannot hold `{ty}`"
    );
    let is_atomic = op.lenient().int("ordering").is_ok_and(|ordering| ordering != 0);
    if is_atomic { expect_atomic(op, ty) } else { Ok(()) }
}

/// The result of a load, or the first operand of a store.
fn accessed_type<'m>(op: Op<'m>) -> Option<&'m Type> {
    op.result_types().first().or(op.operand_types().first())
}

fn expect_atomic(op: Op<'_>, ty: &Type) -> Check {
    let is_scalar = ty.is_integer() || is_compatible_float(ty) || address_space(ty).is_some();
    let bits = if is_scalar { DataLayout::at(op).of(ty).known()?.size_in_bits } else { 0 };
    ensure!(
        bits >= 8 && bits.is_power_of_two(),
        code = Code::UnmetConstraint,
        "an atomic access needs an integer, float or pointer of 8, 16, 32, … bits, not `{ty}`"
    );
    Ok(())
}
