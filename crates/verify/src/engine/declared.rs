//! Checks a signature against what its definition declares: counts, segments, constraints and equal
//! types.

use std::sync::Arc;

use mlirdb_ir::Fingerprint;
use mlirdb_ir::definition::{Arity, Constraint, Definition, Expr, Group, Var};
use mlirdb_ir::expr::Variables;
use mlirdb_typing::{Verdict, meets};

use super::memo::Messages;
use crate::rule::*;

pub(super) fn check(signature: &Signature, definition: &Definition, known: &mut Messages) -> Check {
    let operands = Side {
        noun: "operand",
        groups: &definition.operands,
        types: &signature.operand_types,
        var: Var::Operand,
        sizes: signature.has(Flag::AttrSizedOperandSegments).then_some("operandSegmentSizes"),
    };
    let results = Side {
        noun: "result",
        groups: &definition.results,
        types: &signature.result_types,
        var: Var::Result,
        sizes: signature.has(Flag::AttrSizedResultSegments).then_some("resultSegmentSizes"),
    };
    operands.check_count(signature)?;
    results.check_count(signature)?;
    check_attributes(signature, definition, known)?;
    operands.check_groups(signature, definition, known)?;
    results.check_groups(signature, definition, known)?;
    for vars in definition.same_types.iter() {
        check_same_types(signature, definition, vars)?;
    }
    Ok(())
}

/// The operands, or the results.
struct Side<'a> {
    noun: &'static str,
    groups: &'a [Group],
    types: &'a [Type],
    var: fn(usize) -> Var,
    /// The attribute that says how many values each group has.
    sizes: Option<&'static str>,
}

impl Side<'_> {
    fn check_count(&self, signature: &Signature) -> Check {
        let noun = self.noun;
        let total = self.types.len();
        if let Some(name) = self.sizes {
            let sizes = signature.attribute(name).and_then(Attribute::as_dense_array);
            let Some(sizes) = sizes.filter(|sizes| sizes.element.is_signless(32)) else {
                bail!(
                    code = Code::MissingAttribute,
                    "needs the attribute `{name}`, an `array<i32>`"
                );
            };
            expect_count(format_args!("sizes in `{name}`"), sizes.values.len(), self.groups.len())?;
            return check_sizes(name, &sizes.values, total);
        }
        let single = self.groups.iter().filter(|group| group.arity == Arity::Single).count();
        let varying = self.groups.len() - single;
        let nouns = format_args!("{noun}{}", if single == 1 { "" } else { "s" });
        if varying == 0 {
            return expect_count(nouns, total, single);
        }
        ensure!(
            total >= single,
            code = Code::CountMismatch,
            "expected at least {single} {nouns}, found {total}"
        );
        ensure!(
            (total - single).is_multiple_of(varying),
            code = Code::CountMismatch,
            "its {varying} variadic {noun}s must have equally many values"
        );
        Ok(())
    }

    fn check_groups(
        &self,
        signature: &Signature,
        definition: &Definition,
        known: &mut Messages,
    ) -> Check {
        for (index, Group { name, arity, constraint }) in self.groups.iter().enumerate() {
            let noun = self.noun;
            let types = signature.types_of((self.var)(index)).known()?;
            let count = types.len();
            match *arity {
                Arity::Single => {
                    expect_count(format_args!("value for the {noun} `{name}`"), count, 1)?
                }
                Arity::Optional => {
                    ensure!(
                        count <= 1,
                        code = Code::CountMismatch,
                        "the optional {noun} `{name}` has {count} values"
                    );
                }
                Arity::Nested(slot)
                    if let Some(sizes) = signature.slot(slot).and_then(Attribute::as_ints) =>
                {
                    check_sizes(&definition.slots[slot].name, &sizes, count)?;
                }
                Arity::Nested(_) | Arity::Variadic => {}
            }
            for ty in types.iter().dedup() {
                if let Some(reason) =
                    objection(known, constraint, ty.fingerprint(), || ExprValue::of_type(ty))
                {
                    bail!(code = Code::UnmetConstraint, "{noun} `{name}`: {reason}");
                }
            }
        }
        Ok(())
    }
}

/// Why the value with this fingerprint does not meet a constraint.
fn objection(
    known: &mut Messages,
    constraint: &Constraint,
    fingerprint: Fingerprint,
    value: impl FnOnce() -> ExprValue,
) -> Option<Arc<str>> {
    let judge = || {
        if let Verdict::No(reason) = meets(constraint, &value()) {
            Some(reason.into())
        } else {
            None
        }
    };
    // A named constraint lives as long as the tables do, and may be long; others are mostly one
    // comparison.
    let Expr::Named(named) = &constraint.expr else { return judge() };
    // A fingerprint is as good as random, so the two need not be hashed again.
    let key = u128::from(fingerprint) ^ Arc::as_ptr(named).addr() as u128;
    match known.get(key) {
        Some(objection) => objection.clone(),
        None => known.keep(key, judge()).clone(),
    }
}

fn check_sizes(name: &str, sizes: &[i64], total: usize) -> Check {
    ensure!(
        sizes.iter().all(|&size| size >= 0),
        code = Code::CountMismatch,
        "`{name}` has a negative size"
    );
    let sum: i128 = sizes.iter().copied().map(i128::from).sum();
    ensure!(
        sum == total as i128,
        code = Code::CountMismatch,
        "`{name}` adds up to {sum}, but there are {total} values"
    );
    Ok(())
}

fn check_attributes(signature: &Signature, definition: &Definition, known: &mut Messages) -> Check {
    for (slot, value) in definition.slots.iter().zip(&signature.slots) {
        let name = &slot.name;
        ensure!(
            value.is_some() || !slot.is_required(),
            code = Code::MissingAttribute,
            "needs the attribute `{name}`"
        );
        if let Some((constraint, value)) = slot.constraint.as_ref().zip(value.as_ref())
            && let Some(reason) =
                objection(known, constraint, value.fingerprint(), || ExprValue::of_attribute(value))
        {
            bail!(code = Code::UnmetConstraint, "attribute `{name}`: {reason}");
        }
    }
    Ok(())
}

fn check_same_types(signature: &Signature, definition: &Definition, vars: &[Var]) -> Check {
    let stated = vars.iter().map(|&var| signature.types_of(var));
    if stated.clone().all(|types| types.is_some()) && stated.flatten().flatten().all_equal() {
        return Ok(());
    }
    let types_of = |var| match var {
        Var::Slot(_) => signature.get(var).ty().map(|ty| vec![ty.into_owned()]),
        _ => signature.types_of(var).map(<[Type]>::to_vec),
    };
    let all =
        vars.iter().flat_map(|&var| types_of(var).into_iter().flatten().map(move |ty| (var, ty)));
    for ((a, first), (b, second)) in all.filter(|(_, ty)| !ty.is_unknown()).tuple_windows() {
        ensure!(
            agree(&first, &second),
            code = Code::TypeMismatch,
            "`{}` and `{}` must have one type, but have `{first}` and `{second}`",
            definition.var_name(a),
            definition.var_name(b)
        );
    }
    Ok(())
}
