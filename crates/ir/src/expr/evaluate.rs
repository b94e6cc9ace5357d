//! The evaluator of expressions.

use std::borrow::Cow;
use std::cmp::Ordering;

use super::{ExprValue, Implementation, Variables, all, any, equal_types, spending, to_attribute};
use crate::definition::{BinaryOp, Definition, Enum, Expr, Kind, Reference, Var};
use crate::{Attribute, AttributeKind, DYNAMIC, Instance, TypeKind};

/// The value of an expression that has no subject.
pub fn evaluate(expr: &Expr, variables: &dyn Variables) -> ExprValue {
    Scope { subject: None, variables }.value(expr)
}

/// Whether an expression that has no subject is true; `None` if it depends on something unknown or
/// absent.
pub fn holds(expr: &Expr, variables: &dyn Variables) -> Option<bool> {
    Scope { subject: None, variables }.truth(expr)
}

/// The value of one of the `facts` of an attribute or type, if it has that fact.
pub fn fact(instance: &Instance, name: &str) -> Option<ExprValue> {
    fact_of(instance.definition(), name, instance)
}

/// The value of one of a definition's `facts`, if it has that fact.
pub fn fact_of(
    definition: &Definition,
    name: &str,
    variables: &dyn Variables,
) -> Option<ExprValue> {
    let expr = definition.fact(name)?;
    Some(spending(1, || evaluate(expr, variables)).into())
}

/// What `self` and `$name` stand for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub subject: Option<&'a ExprValue>,
    pub variables: &'a dyn Variables,
}

impl<'a> Scope<'a> {
    pub fn about(self, subject: &'a ExprValue) -> Self {
        Self { subject: Some(subject), ..self }
    }

    pub fn subject(self) -> &'a ExprValue {
        self.subject.unwrap_or(&ExprValue::Unknown)
    }

    /// Whether the expression holds; `None` if that cannot be told.
    ///
    /// Constraints are mostly long chains of tests, so those are followed without making a value of
    /// each link.
    pub fn truth(self, expr: &Expr) -> Option<bool> {
        match expr {
            Expr::Binary(BinaryOp::Or, left, right) => {
                any([left, right].into_iter().map(|side| self.truth(side)))
            }
            Expr::Binary(BinaryOp::And, left, right) => {
                all([left, right].into_iter().map(|side| self.truth(side)))
            }
            Expr::Binary(BinaryOp::Is, left, right) => self.about(&self.lent(left)).truth(right),
            Expr::Binary(BinaryOp::Equal, left, right) => self.equal(left, right),
            Expr::Binary(BinaryOp::NotEqual, left, right) => self.equal(left, right).map(|is| !is),
            Expr::Not(operand) => self.truth(operand).map(|truth| !truth),
            Expr::Named(named) => self.truth(&named.expr),
            Expr::Call(function, arguments)
                if let (Some(ExprValue::Type(ty)), []) = (self.subject, &arguments[..])
                    && let Some(function) = function.hook
                    && let Implementation::TypeTest(test) = function.implementation =>
            {
                if ty.is_unknown() { None } else { test(ty) }
            }
            // Every thread shares a table's literals, so a copy would wait for their count.
            Expr::Literal(literal)
                if let Some(ExprValue::Type(ty)) = self.subject
                    && let Some(wanted) = literal.value().and_then(Attribute::as_type) =>
            {
                if ty.is_unknown() { None } else { equal_types(wanted, ty) }
            }
            _ => self.truth_of_value(expr),
        }
    }

    /// Any value but a truth value means "the subject equals it". This is kept out of
    /// [`Self::truth`], so that its recursion has small frames.
    #[inline(never)]
    fn truth_of_value(self, expr: &Expr) -> Option<bool> {
        match (self.value(expr), self.subject) {
            (ExprValue::Bool(truth), _) => Some(truth),
            (value, Some(subject)) => subject.equals(&value),
            (value, None) => value.attribute()?.as_bool(),
        }
    }

    #[inline(never)]
    fn equal(self, left: &Expr, right: &Expr) -> Option<bool> {
        match (&*self.lent(left), &*self.lent(right)) {
            (ExprValue::Int(left), ExprValue::Int(right)) => Some(left == right),
            (left, right) => left.equals(right),
        }
    }

    /// The value, without a copy if it is the subject.
    #[inline]
    fn lent(self, expr: &Expr) -> Cow<'a, ExprValue> {
        match expr {
            Expr::Subject => Cow::Borrowed(self.subject()),
            Expr::Int(number) => Cow::Owned(ExprValue::Int(*number)),
            _ => Cow::Owned(self.value(expr)),
        }
    }

    pub fn value(self, expr: &Expr) -> ExprValue {
        match expr {
            Expr::Subject => self.subject().clone(),
            Expr::Unknown => ExprValue::Unknown,
            Expr::Bool(truth) => ExprValue::Bool(*truth),
            Expr::Int(number) => ExprValue::Int(*number),
            Expr::String(text) => ExprValue::String(text.clone()),
            Expr::List(items) => {
                ExprValue::List(items.iter().map(|item| self.value(item)).collect())
            }
            Expr::Literal(literal) => literal.value().map(ExprValue::of_attribute).into(),
            Expr::Var(var) => self.variables.get(*var),
            Expr::Named(named) => self.value(&named.expr),
            Expr::IsA(reference) => is_a(self.subject(), reference).into(),
            Expr::Make(reference, arguments) => self.make(reference, arguments).into(),
            Expr::Enum(cases) => holds_case(self.subject(), cases).into(),
            Expr::Call(function, arguments) => match function.hook {
                Some(function) => function.call(self, arguments),
                None => ExprValue::Unknown,
            },
            Expr::Parameter(of, name) => parameter(&self.lent(of), name).into(),
            Expr::Index(list, index) => member(&self.lent(list), &self.lent(index)).into(),
            Expr::Not(_) => self.truth(expr).into(),
            Expr::Binary(op, left, right) => self.binary(expr, *op, left, right),
        }
    }

    fn binary(self, whole: &Expr, op: BinaryOp, left: &Expr, right: &Expr) -> ExprValue {
        let ordered = |test: fn(Ordering) -> bool| match self.integers(left, right) {
            Some((a, b)) => ExprValue::Bool(test(a.cmp(&b))),
            None => ExprValue::Unknown,
        };
        let computed = |compute: fn(i64, i64) -> Option<i64>| match self.integers(left, right) {
            // Nothing is known about the sum or product of a dynamic size.
            Some((DYNAMIC, _) | (_, DYNAMIC)) | None => ExprValue::Unknown,
            Some((a, b)) => compute(a, b).into(),
        };
        match op {
            BinaryOp::Or | BinaryOp::And | BinaryOp::Is | BinaryOp::Equal | BinaryOp::NotEqual => {
                self.truth(whole).into()
            }
            BinaryOp::In => is_member(&self.lent(left), &self.value(right)).into(),
            BinaryOp::Less => ordered(Ordering::is_lt),
            BinaryOp::LessOrEqual => ordered(Ordering::is_le),
            BinaryOp::Greater => ordered(Ordering::is_gt),
            BinaryOp::GreaterOrEqual => ordered(Ordering::is_ge),
            BinaryOp::Add => computed(i64::checked_add),
            BinaryOp::Subtract => computed(i64::checked_sub),
            BinaryOp::Multiply => computed(i64::checked_mul),
            BinaryOp::Divide => computed(i64::checked_div),
            BinaryOp::Remainder => computed(i64::checked_rem),
        }
    }

    fn integers(self, left: &Expr, right: &Expr) -> Option<(i64, i64)> {
        self.lent(left).int().zip(self.lent(right).int())
    }

    /// The attribute or type with these parameters, if each is known or may be left out.
    fn make(self, reference: &Reference, arguments: &[Expr]) -> Option<ExprValue> {
        let definition = reference.definition()?;
        let mut parameters = Vec::with_capacity(arguments.len());
        for (argument, slot) in arguments.iter().zip(definition.kept_slots()) {
            parameters.push(match self.value(argument) {
                ExprValue::Absent if !slot.is_required() => None,
                value => Some(to_attribute(value, &slot.spelling)?),
            });
        }
        let made = Instance::new(definition.clone(), parameters).into_attribute();
        Some(ExprValue::of_attribute(&made))
    }
}

/// The parameters of a dialect's attribute or type.
pub fn instance_of(value: &ExprValue) -> Option<&Instance> {
    match value {
        ExprValue::Type(ty) => ty.as_instance(),
        _ => value.attribute()?.as_instance(),
    }
}

/// The dialect of an attribute or type that no table describes.
pub fn opaque_dialect(value: &ExprValue) -> Option<&str> {
    match value {
        ExprValue::Type(ty) if let TypeKind::Opaque { dialect, .. } = ty.kind() => Some(dialect),
        ExprValue::Attribute(attribute)
            if let AttributeKind::Opaque { dialect, .. } = attribute.kind() =>
        {
            Some(dialect)
        }
        _ => None,
    }
}

fn is_a(subject: &ExprValue, reference: &Reference) -> Option<bool> {
    // Like a function of a type, it takes an attribute's type.
    if reference.kind == Kind::Type && subject.attribute().is_some() {
        let Some(ty) = subject.ty() else { return Some(false) };
        return is_a(&ExprValue::of_type(&ty), reference);
    }
    // A member of a known dialect is opaque too while no table gives its syntax.
    let might_be = |dialect| reference.name.split('.').next() == Some(dialect);
    if subject.is_missing() || opaque_dialect(subject).is_some_and(might_be) {
        return None;
    }
    let Some(instance) = instance_of(subject) else { return Some(false) };
    Some(instance.name() == reference.name && instance.definition().kind == reference.kind)
}

/// Whether the subject is an integer that holds a case of the enum, and has its width if it has
/// any.
fn holds_case(subject: &ExprValue, cases: &Enum) -> Option<bool> {
    if subject.is_missing() {
        return None;
    }
    let Some(bits) = subject.int() else { return Some(false) };
    let is_case = cases.cases_of(bits.cast_unsigned()).is_some();
    Some(is_case && subject.ty().is_none_or(|ty| ty.is_signless(cases.width)))
}

fn is_member(value: &ExprValue, list: &ExprValue) -> Option<bool> {
    if value.is_missing() || list.is_missing() {
        return None;
    }
    any(list.members()?.iter().map(|member| member.equals(value)))
}

/// A parameter or fact of a dialect's attribute or type, an entry of a dictionary, or a part of an
/// affine map.
fn parameter(of: &ExprValue, name: &str) -> Option<ExprValue> {
    if let Some(instance) = instance_of(of) {
        return match instance.definition().slot(name) {
            Some(index) => Some(Variables::get(instance, Var::Slot(index))),
            None => fact(instance, name),
        };
    }
    if *of == ExprValue::Absent {
        return Some(ExprValue::Absent);
    }
    match (of.attribute()?.kind(), name) {
        (AttributeKind::Dictionary(entries), _) => Some(ExprValue::of_optional(entries.get(name))),
        (AttributeKind::AffineMap(map), "dims") => Some(map.dims.into()),
        (AttributeKind::AffineMap(map), "symbols") => Some(map.symbols.into()),
        (AttributeKind::AffineMap(map), "results") => Some(map.results.len().into()),
        (AttributeKind::IntegerSet(set), "dims") => Some(set.dims.into()),
        (AttributeKind::IntegerSet(set), "symbols") => Some(set.symbols.into()),
        _ => None,
    }
}

/// A negative index counts from the end.
fn member(list: &ExprValue, index: &ExprValue) -> Option<ExprValue> {
    let members = list.members()?;
    let index = index.int()?;
    let distance = usize::try_from(index.unsigned_abs()).ok()?;
    let place = if index < 0 { members.len().checked_sub(distance)? } else { distance };
    members.get(place).cloned()
}
