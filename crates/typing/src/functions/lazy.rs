//! Functions that decide themselves which of their arguments are evaluated, and with what subject.

use mlirdb_ir::definition::{Expr, Spelling};
use mlirdb_ir::expr::Implementation::Lazy;
use mlirdb_ir::expr::{ExprValue, Function, Scope, all, any, instance_of, spending};
use mlirdb_ir::{EnumValue, functions};

pub(super) const FUNCTIONS: &[Function] = functions! {
    "any"([Any]) -> Truth = Lazy(|_, _| Some(ExprValue::Bool(true)));
    "present"(Any) -> Truth = Lazy(present);
    "if"(Condition, Any, Any) -> Any = Lazy(choose);
    "or_else"(Any, [Any..]) -> Any = Lazy(or_else);
    "all"(List, MemberCondition) -> Truth = Lazy(all_members);
    "some"(List, MemberCondition) -> Truth = Lazy(some_member);
    "map"(List, MemberValue) -> List = Lazy(map);
    "filter"(List, MemberCondition) -> List = Lazy(filter);
    "case"(Attribute) -> String = Lazy(case);
    "has_flag"(Attribute, String) -> Truth = Lazy(has_flag);
};

/// An empty variadic operand or result is not present either.
fn present(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    match scope.value(arguments.first().unwrap_or(&Expr::Subject)) {
        ExprValue::Unknown => None,
        ExprValue::List(members) => Some((!members.is_empty()).into()),
        value => Some((value != ExprValue::Absent).into()),
    }
}

fn choose(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    let [condition, then, otherwise] = arguments else { return None };
    Some(scope.value(if scope.truth(condition)? { then } else { otherwise }))
}

fn or_else(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    arguments.iter().map(|argument| scope.value(argument)).find(|value| *value != ExprValue::Absent)
}

fn all_members(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    with_members(scope, arguments, |members, test| {
        all(members.iter().map(|member| scope.about(member).truth(test))).into()
    })
}

fn some_member(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    with_members(scope, arguments, |members, test| {
        any(members.iter().map(|member| scope.about(member).truth(test))).into()
    })
}

fn map(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    with_members(scope, arguments, |members, expr| {
        ExprValue::List(members.iter().map(|member| scope.about(member).value(expr)).collect())
    })
}

fn filter(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    with_members(scope, arguments, |members, test| {
        let mut kept = Vec::new();
        for member in members {
            match scope.about(member).truth(test) {
                Some(true) => kept.push(member.clone()),
                Some(false) => {}
                None => return ExprValue::Unknown,
            }
        }
        ExprValue::List(kept)
    })
}

/// Runs a loop over the members of the first argument, if the budget allows it. `run` gets the
/// second argument unevaluated.
fn with_members(
    scope: Scope<'_>,
    arguments: &[Expr],
    run: impl FnOnce(&[ExprValue], &Expr) -> ExprValue,
) -> Option<ExprValue> {
    let (list, expr) = two_arguments(arguments)?;
    let list = scope.value(list);
    let members = list.members()?;
    spending(members.len(), || run(&members, expr))
}

fn case(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    let of = arguments.first().unwrap_or(&Expr::Subject);
    with_enum(scope, of, |value| match value.case() {
        Some(only) => Some(ExprValue::String(only.name.clone())),
        None => Some(value.cases.spell(value.bits)?.as_str().into()),
    })
}

fn has_flag(scope: Scope<'_>, arguments: &[Expr]) -> Option<ExprValue> {
    let (of, flag) = two_arguments(arguments)?;
    with_enum(scope, of, |value| Some(value.has_flag(scope.value(flag).str()?).into()))
}

/// An integer is a case of an enum only by the spelling of the slot that it comes from.
fn with_enum(
    scope: Scope<'_>,
    expr: &Expr,
    function: impl FnOnce(EnumValue<'_>) -> Option<ExprValue>,
) -> Option<ExprValue> {
    let owner;
    let spelling = match expr {
        Expr::Var(var) => scope.variables.spelling(*var),
        Expr::Parameter(of, name) => {
            owner = scope.value(of);
            parameter_spelling(&owner, name)
        }
        _ => None,
    };
    let value = scope.value(expr);
    if value == ExprValue::Absent {
        return Some(ExprValue::Absent);
    }
    function(EnumValue::of(value.attribute()?, spelling.unwrap_or(&Spelling::Attribute))?)
}

fn parameter_spelling<'a>(owner: &'a ExprValue, name: &str) -> Option<&'a Spelling> {
    let definition = instance_of(owner)?.definition();
    Some(&definition.slots[definition.slot(name)?].spelling)
}

/// The two arguments of a function, of which the first may be left to be the subject.
fn two_arguments(arguments: &[Expr]) -> Option<(&Expr, &Expr)> {
    static SUBJECT: Expr = Expr::Subject;
    match arguments {
        [second] => Some((&SUBJECT, second)),
        [first, second] => Some((first, second)),
        _ => None,
    }
}
