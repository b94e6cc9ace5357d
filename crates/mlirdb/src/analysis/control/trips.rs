//! How often an operation runs its regions, or its callee.

use itertools::Itertools;
use mlirdb_ir::definition::{Expr, Var};
use mlirdb_ir::expr::evaluate;
use mlirdb_ir::{Attribute, DYNAMIC, Signedness, Type};
use mlirdb_typing::held_element;
use mlirdb_verify::rule::constant;

use super::handover::forwarded;
use super::{has_fact, holds, number};
use crate::analysis::sizes::bits;
use crate::{Count, Operand, Operation};

/// How often one run of the operation runs the region with this index, on each device.
pub fn region_runs(op: Operation<'_>, index: usize) -> Count {
    if let Some(runs) = stated_runs(op) {
        return runs;
    }
    if holds(op, "is_while") {
        // The condition is tested once more than the body runs.
        let last_test = Count::from(u128::from(index == 0));
        return while_trips(op).map_or(Count::UNKNOWN, Count::from) + last_test;
    }
    bounded_trips(op).unwrap_or(Count::UNKNOWN)
}

/// The fact `runs`, if it has that.
pub fn stated_runs(op: Operation<'_>) -> Option<Count> {
    has_fact(op, "runs").then(|| number(op, "runs").map_or(Count::UNKNOWN, Count::from))
}

/// On how many devices its regions run side by side.
pub fn devices(op: Operation<'_>) -> Count {
    if !has_fact(op, "devices") {
        return Count::ONE;
    }
    number(op, "devices").map_or(Count::ONE + Count::UNKNOWN, Count::from)
}

fn bounded_trips(op: Operation<'_>) -> Option<Count> {
    let Expr::List(bounds) = op.inner.definition()?.fact("loop_bounds")? else { return None };
    if may_stop_early(op) {
        return None;
    }
    let (lowers, uppers, steps) = bounds.iter().map(|bound| numbers(op, bound)).collect_tuple()?;
    let (lowers, uppers, steps) = (lowers?, uppers?, steps?);
    if lowers.len() != steps.len() || uppers.len() != steps.len() {
        return None;
    }
    let count = if holds(op, "includes_upper_bound") { inclusive_trips } else { trips };
    let mut total = Count::ONE;
    for (lower, upper, step) in itertools::izip!(lowers, uppers, steps) {
        total = total * Count::from(count(lower, upper, step)?);
    }
    Some(total)
}

/// Whether the loop, or the end of its body, has a condition that is not known to stay true.
fn may_stop_early(op: Operation<'_>) -> bool {
    let ends = op.regions().filter_map(|region| region.entry()?.operations().next_back());
    ends.chain([op]).any(|part| has_fact(part, "goes_on") && !holds(part, "goes_on"))
}

/// The constants that a member of `loop_bounds` stands for.
fn numbers(op: Operation<'_>, bound: &Expr) -> Option<Vec<i64>> {
    if let Expr::Var(var @ Var::Operand(_)) = bound {
        return op.operands_named(op.inner.definition()?.var_name(*var)).map(scalar).collect();
    }
    let value = evaluate(bound, &**op.inner.signature());
    match value.attribute().and_then(Attribute::as_affine_map) {
        Some(map) if map.inputs() == 0 => map.evaluate(&[], &[]),
        Some(_) => None,
        None => value.ints().filter(|all| !all.contains(&DYNAMIC)),
    }
}

/// The trips of a `while` loop that adds a constant to a counter for as long as it is less than
/// another.
fn while_trips(op: Operation<'_>) -> Option<u128> {
    let (condition, body) = op.regions().map(|region| region.entry()).collect_tuple()?;
    let (condition, body) = (condition?, body?);
    let decision = condition.operations().next_back()?;
    let test = decision.operands().next()?.defining_operation()?;
    if !holds(test, "is_less_than") {
        return None;
    }
    let (counter, limit) = test.operands().collect_tuple()?;
    let counter = counter.value()?;
    let index = condition.arguments().position(|argument| argument == counter)?;

    // The body has the arguments of the condition, unless that says what it hands on.
    let index_in_body = if has_fact(decision, "forwarded") {
        forwarded(decision).iter().position(|operand| operand.value() == Some(counter))?
    } else {
        index
    };
    let counter = body.arguments().nth(index_in_body)?;
    let next = body.operations().next_back()?.operands().nth(index)?.defining_operation()?;
    if !holds(next, "is_addition") {
        return None;
    }
    let step = match next.operands().collect_tuple()? {
        (first, step) | (step, first) if first.value() == Some(counter) => step,
        _ => return None,
    };
    let (first, step) = (scalar(op.operands().nth(index)?)?, scalar(step)?);
    let trips = trips(first, scalar(limit)?, step)?;
    // A counter that wraps around passes the test again.
    let last = i128::from(first) + i128::try_from(trips).ok()? * i128::from(step);
    (last <= largest(counter.inner.ty())).then_some(trips)
}

/// The largest value of an integer type, or of a tensor's elements. No bound has more than 64 bits.
fn largest(ty: &Type) -> i128 {
    let width = bits(held_element(ty).unwrap_or(ty));
    let sign = u128::from(!is_unsigned(ty));
    (1 << (width.unwrap_or(64).clamp(1, 64) - sign)) - 1
}

fn is_unsigned(ty: &Type) -> bool {
    ty.element_or_self().signedness() == Some(Signedness::Unsigned)
}

/// A constant integer, which may have been widened, or a tensor that holds just one.
fn scalar(mut operand: Operand<'_>) -> Option<i64> {
    // The limit is for graph regions, where conversions may form a cycle.
    for _ in 0..8 {
        match operand.defining_operation() {
            Some(conversion) if holds(conversion, "is_widening") => {
                operand = conversion.operands().next()?
            }
            _ => break,
        }
    }
    let value = constant(operand.inner)?;
    let number = match value.as_dense_elements() {
        Some(elements) if elements.len() == 1 => elements.int(0)?,
        _ => value.as_int()?,
    };
    // The upper half of `ui64` does not fit, and reads as negative.
    let is_too_large = number < 0 && value.ty().is_some_and(is_unsigned);
    (!is_too_large).then_some(number)
}

fn trips(lower: i64, upper: i64, step: i64) -> Option<u128> {
    let distance = u128::try_from(i128::from(upper) - i128::from(lower)).unwrap_or(0);
    u128::try_from(step).ok().filter(|&step| step > 0).map(|step| distance.div_ceil(step))
}

/// The trips of a loop that also runs for its last bound, and counts down if its step is negative.
fn inclusive_trips(first: i64, last: i64, step: i64) -> Option<u128> {
    let step = i128::from(step);
    let count = (i128::from(last) - i128::from(first) + step).checked_div(step)?;
    Some(u128::try_from(count).unwrap_or(0))
}
