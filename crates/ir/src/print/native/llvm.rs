//! Directives of the `llvm` dialect.

use super::{Arguments, Directive, Printer};
use crate::{Attribute, Type};

pub(super) const DIRECTIVES: &[(&str, Directive)] = &[("PrettyLLVMType", pretty_type)];

fn pretty_type(printer: &mut Printer<'_>, arguments: &Arguments<'_>) {
    printer.list(arguments.get(0).and_then(Attribute::as_type), nested_type);
}

/// Inside one of the dialect's types, its other types drop the `!llvm.`.
fn nested_type(printer: &mut Printer<'_>, ty: &Type) {
    if ty.as_instance().is_some_and(|instance| instance.definition().dialect == "llvm") {
        printer.unprefixed_type(ty);
    } else {
        printer.ty(ty);
    }
}
