//! How many bytes tensors take, and which values only point into the memory of others.

use mlirdb_ir::definition::EffectKind;
use mlirdb_ir::expr::{ExprValue, fact};
use mlirdb_ir::{Type, TypeKind, with_stack};
use mlirdb_typing::{element_count, held_element};
use rustc_hash::FxHashMap;

use super::control::holds;
use crate::{Count, Operation, Value};

/// The size of each type so far. Most repeat, and aliases can share one very many times in a tuple.
#[derive(Default)]
pub(super) struct Sizes<'a>(FxHashMap<&'a Type, Count>);

impl<'a> Sizes<'a> {
    /// The memory that a value has of its own. Only tensors and memrefs have any.
    pub fn of(&mut self, value: Value<'a>) -> Count {
        let ty = value.inner.ty();
        let size = self.of_type(ty);
        if size != Count::ZERO {
            return if viewed(value).is_some() { Count::ZERO } else { size };
        }
        // What is allocated behind a plain pointer or handle has a size that no type tells.
        let is_handle = ty.as_instance().is_some() && !is_reference(ty);
        if is_handle && value.defining_operation().is_some_and(allocates) {
            return Count::UNKNOWN;
        }
        size
    }

    fn of_type(&mut self, ty: &'a Type) -> Count {
        if let Some(&size) = self.0.get(ty) {
            return size;
        }
        let size = match ty.kind() {
            TypeKind::Tuple(members) => {
                with_stack(|| members.iter().map(|member| self.of_type(member)).sum())
            }
            TypeKind::Unknown | TypeKind::Opaque { .. } => Count::UNKNOWN,
            _ if is_sparse(ty) => Count::UNKNOWN,
            _ if counts_as_tensor(ty) => bytes(ty).map_or(Count::UNKNOWN, Count::from),
            _ => Count::ZERO,
        };
        self.0.insert(ty, size);
        size
    }
}

/// The value into whose memory a result points. That is so if the table says it, or if both are
/// references and the operation has no way to make new memory.
pub(super) fn viewed(result: Value<'_>) -> Option<Value<'_>> {
    let op = result.defining_operation()?;
    if holds(op, "is_view") {
        return op.operands().next()?.value();
    }
    if !is_reference(result.inner.ty()) || allocates(op) || op.is_call() || op.regions().len() > 0 {
        return None;
    }
    op.operands().filter_map(|operand| operand.value()).find(|it| is_reference(it.inner.ty()))
}

fn allocates(op: Operation<'_>) -> bool {
    let mut effects = op.inner.definition().into_iter().flat_map(|it| &it.effects);
    effects.any(|effect| effect.kind == EffectKind::Allocate) && !holds(op, "is_view")
}

fn is_reference(ty: &Type) -> bool {
    ty.is_memref() || ty.as_instance().is_some_and(|it| it.definition().fact("sized_as").is_some())
}

pub(super) fn counts_as_tensor(ty: &Type) -> bool {
    match ty.as_instance() {
        Some(instance) => fact(instance, "is_tensor") == Some(ExprValue::Bool(true)),
        None => ty.is_tensor() || ty.is_memref(),
    }
}

/// Whether it stores only some of its elements, so that its shape tells neither size nor work.
pub(super) fn is_sparse(ty: &Type) -> bool {
    let encoding = ty.encoding().and_then(|encoding| encoding.as_instance());
    encoding.is_some_and(|it| fact(it, "is_sparse") == Some(ExprValue::Bool(true)))
}

/// The size of its elements when laid out densely.
pub(super) fn bytes(ty: &Type) -> Option<u128> {
    if let Some(data) = ty.as_instance().and_then(|instance| fact(instance, "sized_as")) {
        return Some(bits(&*data.ty()?)?.div_ceil(8));
    }
    Some(bits(ty)?.div_ceil(8))
}

pub(super) fn bits(ty: &Type) -> Option<u128> {
    match ty.kind() {
        TypeKind::Index => Some(64),
        TypeKind::Complex(part) => Some(2 * bits(part)?),
        _ if let Some(element) = held_element(ty) => {
            u128::from(element_count(ty)?).checked_mul(bits(element)?)
        }
        TypeKind::Dialect(instance) => fact(instance, "width")?.int()?.try_into().ok(),
        _ => ty.width().map(u128::from),
    }
}
