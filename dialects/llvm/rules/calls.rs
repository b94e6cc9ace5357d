//! Calls: their callees, variadic signatures and operand bundles.

use std::fmt::Display;

use mlirdb_ir::Location;
use mlirdb_verify::rule::*;

use super::{FUNCTION, address_space, has_body, results_of};
use crate::llvm::types::LlvmType;

pub(super) fn call(op: Op<'_>) -> Check {
    let Ok(name) = op.attr("callee") else {
        let pointer = op.types("callee_operands").first();
        ensure!(
            pointer.and_then(address_space).is_some(),
            "without a callee, its first operand must be a pointer"
        );
        return Ok(());
    };
    let callee = resolve(op, name, &[FUNCTION, "llvm.mlir.ifunc"])?;
    let parts = callee.lenient();
    let ty = parts.ty("function_type").or_else(|_| parts.ty("i_func_type"))?;
    let Some(LlvmType::Function { is_variadic, .. }) = LlvmType::of(ty) else {
        bail!("`{name}` has the type `{ty}`, which is not that of a function")
    };
    ensure!(
        !is_variadic || op.present("var_callee_type"),
        "a call of the variadic `{name}` needs `vararg({ty})`"
    );
    expect_signature(op.signature(), format_args!("`{name}`"), ty)?;
    keeps_debug_location(op, callee)
}

pub(super) fn variadic_callee_type(op: &Signature) -> Check {
    let Ok(ty) = op.ty("var_callee_type") else { return Ok(()) };
    let is_variadic =
        matches!(LlvmType::of(ty).known()?, LlvmType::Function { is_variadic: true, .. });
    ensure!(is_variadic, "the type in `vararg(…)` must be variadic, which `{ty}` is not");
    expect_signature(op, "the type in `vararg(…)`", ty)
}

pub(super) fn intrinsic_name(op: &Signature) -> Check {
    ensure!(
        op.attr("intrin")?.as_bytes().known()?.starts_with(b"llvm."),
        "the name of an intrinsic must start with `llvm.`"
    );
    Ok(())
}

pub(super) fn bundles(op: &Signature) -> Check {
    let tags = op.array("op_bundle_tags").unwrap_or_default();
    ensure!(
        tags.iter().all(|tag| tag.as_bytes().is_some()),
        "the tag of an operand bundle must be a string"
    );
    expect_count("tags of operand bundles", tags.len(), op.ints("op_bundle_sizes")?.len())
}

fn expect_signature(op: &Signature, callee: impl Display, function: &Type) -> Check {
    let LlvmType::Function { parameters, is_variadic, .. } = LlvmType::of(function).known()? else {
        return Err(Stop::Unknown);
    };
    let arguments = op.types("callee_operands").iter().skip(usize::from(!op.present("callee")));
    let fixed = arguments.take(if is_variadic { parameters.count() } else { usize::MAX });
    expect_types(format_args!("the arguments of {callee}"), fixed, parameters.iter())?;
    expect_types(
        format_args!("the results of {callee}"),
        op.result_types.iter(),
        results_of(function).known()?,
    )
}

/// Inlining one function with debug information into another needs the location of the call.
fn keeps_debug_location(op: Op<'_>, callee: Op<'_>) -> Check {
    let location =
        |op: Op<'_>| Some(op.module().resolve_location(op.location()?, &mut Default::default()));
    let has_subprogram = |function| {
        location(function).is_some_and(|it| match it.as_location() {
            Some(Location::Fused { metadata: Some(scope), .. }) => {
                scope.instance_of("llvm.di_subprogram").is_some()
            }
            _ => false,
        })
    };
    if *location(op).known()?.as_location().known()? != Location::Unknown {
        return Ok(());
    }
    if !has_body(callee) || !has_subprogram(callee) {
        return Ok(());
    }
    let Some(caller) = enclosing(op, "FunctionOpInterface")? else { return Ok(()) };
    ensure!(
        !has_subprogram(caller),
        "a call between functions with debug information needs a known location"
    );
    Ok(())
}
