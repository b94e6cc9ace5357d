//! The rules of the `func` dialect.

use crate::rule::*;

pub(super) const RULES: &[(&str, Rule)] = &[("func.constant", Contextual(function_constant))];

fn function_constant(op: Op<'_>) -> Check {
    let reference = op.attr("value")?;
    // Unlike a call, it looks in the nearest module, past any other symbol table.
    let module = enclosing(op, "builtin.module")??;
    let function = expect_symbol(look_up_in(module, reference.as_symbol_ref()?), reference, &["func.func"])?;
    expect_type("its result", op.ty("result")?, function.ty("function_type")?)
}
