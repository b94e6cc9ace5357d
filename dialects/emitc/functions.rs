//! The types that the `emitc` dialect can write in C.

use mlirdb_ir::expr::Implementation::TypeTest;
use mlirdb_ir::expr::{Function, all};
use mlirdb_ir::verifier::InstanceCheck;
use mlirdb_ir::{Attribute, FloatKind, Instance, Type, TypeKind, functions};

pub(super) const FUNCTIONS: &[Function] = functions! {
    "emitc.supported"(Type) -> Truth = TypeTest(is_supported);
};

pub(super) const CHECKS: &[(&str, InstanceCheck)] = &[("emitc.opaque", check_opaque)];

fn check_opaque(ty: &Instance) -> Result<(), String> {
    match ty.get("value").and_then(Attribute::as_bytes) {
        Some([]) => Err("its text cannot be empty".into()),
        Some([.., b'*']) => Err("a pointer must be written as `!emitc.ptr`".into()),
        _ => Ok(()),
    }
}

fn is_supported(ty: &Type) -> Option<bool> {
    let is_member = |ty: &Type| {
        if ty.instance_of("emitc.array").is_some() { Some(false) } else { is_supported(ty) }
    };
    ty.remembered("emitc.supported", || match ty.kind() {
        TypeKind::Index => Some(true),
        TypeKind::Integer { width, .. } => Some(matches!(width, 1 | 8 | 16 | 32 | 64)),
        TypeKind::Float(kind) => {
            Some(matches!(kind, FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 | FloatKind::F64))
        }
        TypeKind::Tensor { element, .. } if ty.has_static_shape() => is_member(element),
        TypeKind::Tuple(members) => all(members.iter().map(is_member)),
        TypeKind::Dialect(instance) => match instance.name() {
            "emitc.ptr" => is_supported(instance.ty("pointee")?),
            "emitc.array" => is_member(instance.ty("elementType")?),
            name => Some(matches!(
                name,
                "emitc.opaque" | "emitc.size_t" | "emitc.ssize_t" | "emitc.ptrdiff_t"
            )),
        },
        TypeKind::Opaque { dialect, .. } if &**dialect == "emitc" => None,
        _ => Some(false),
    })
}
