//! Turns the value of an expression into what a slot holds.

use super::{ExprValue, spending};
use crate::definition::{Literal, Spelling};
use crate::{Attribute, DenseElements, FloatKind, Instance, Type, TypeKind};

/// The attribute that a slot with this spelling would hold. `None` if the value is unknown or
/// absent, or does not fit.
pub fn to_attribute(value: ExprValue, spelling: &Spelling) -> Option<Attribute> {
    if value.is_missing() {
        return None;
    }
    match (spelling, &value) {
        (Spelling::Wrapped(_, wrapper), ExprValue::Attribute(whole))
            if whole.instance_of(&wrapper.name).is_some() =>
        {
            Some(whole.clone())
        }
        (Spelling::Wrapped(inner, wrapper), _) => {
            let definition = wrapper.definition()?;
            let parameter = to_attribute(value, inner)?;
            Some(Instance::new(definition.clone(), [Some(parameter)]).into_attribute())
        }
        (
            Spelling::Stripped(wrapper),
            ExprValue::Bool(_) | ExprValue::Int(_) | ExprValue::String(_) | ExprValue::List(_),
        ) => {
            let definition = wrapper.definition()?;
            let spelling = &definition.kept_slots().first()?.spelling;
            // A table may give an attribute itself as its parameter, which would never end.
            let parameter = spending(1, || to_attribute(value, spelling)).flatten()?;
            Some(Instance::new(definition.clone(), [Some(parameter)]).into_attribute())
        }
        (Spelling::Unit, ExprValue::Bool(present)) => present.then(Attribute::unit),
        (Spelling::Enum { cases, .. }, _) => {
            let bits = match value.int() {
                Some(number) => number.cast_unsigned(),
                None => cases.value_of(value.str()?)?,
            };
            Some(Attribute::integer(bits, Type::integer(cases.width)))
        }
        (Spelling::Int(Some(ty)), _) => Some(Attribute::integer(value.int()?, type_of(ty)?)),
        (Spelling::Int(None) | Spelling::Dim, _) => Some(Attribute::i64(value.int()?)),
        (
            Spelling::Typed(ty) | Spelling::Float(Some(ty)),
            ExprValue::Int(_) | ExprValue::Bool(_),
        ) => number(value.int()?, type_of(ty)?),
        (Spelling::Float(None), ExprValue::Int(whole)) => {
            number(*whole, Type::float(FloatKind::F64))
        }
        (Spelling::Bool, _) => Some(Attribute::bool(value.int()? != 0)),
        (Spelling::String | Spelling::Keyword | Spelling::Symbol, _)
            if let Some(text) = value.str() =>
        {
            Some(Attribute::string(text))
        }
        (Spelling::List { item, .. } | Spelling::Maybe { item, .. }, _) => array(&value, item),
        (Spelling::Dense(ty), _) if let Some(ints) = value.ints() => {
            Some(Attribute::dense_array(type_of(ty)?, ints))
        }
        (Spelling::Shape | Spelling::Dimensions, _) => {
            Some(Attribute::dense_array(Type::integer(64), value.ints()?))
        }
        (Spelling::Elements(ty), ExprValue::List(_) | ExprValue::Int(_)) => {
            let ints = value.ints()?;
            let ty = Type::tensor(vec![i64::try_from(ints.len()).ok()?], type_of(ty)?);
            Some(Attribute::from(DenseElements::from_ints(ty, &ints)))
        }
        // Any other spelling holds the value as what it is.
        (_, ExprValue::Bool(truth)) => Some(Attribute::bool(*truth)),
        (_, ExprValue::Int(whole)) => Some(Attribute::i64(*whole)),
        (_, ExprValue::String(text)) => Some(Attribute::string(text.as_str())),
        (_, ExprValue::Type(ty)) => Some(ty.clone().into()),
        (_, ExprValue::List(_)) => array(&value, &Spelling::Attribute),
        _ => value.attribute().cloned(),
    }
}

fn array(value: &ExprValue, item: &Spelling) -> Option<Attribute> {
    let mut items = Vec::new();
    for member in value.members()?.iter() {
        items.push(to_attribute(member.clone(), item)?);
    }
    Some(Attribute::array(items))
}

/// The integer or float of this type that has a whole value.
fn number(whole: i64, ty: Type) -> Option<Attribute> {
    let bits = match ty.kind() {
        TypeKind::Float(FloatKind::F32) => (whole as f32).to_bits().into(),
        TypeKind::Float(FloatKind::F64) => (whole as f64).to_bits().into(),
        _ if ty.is_integer() || ty.is_index() => return Some(Attribute::integer(whole, ty)),
        _ => return None,
    };
    Some(Attribute::from_float_bits(bits, ty))
}

fn type_of(literal: &Literal) -> Option<Type> {
    literal.value()?.as_type().cloned()
}
