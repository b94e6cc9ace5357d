//! Functions that test and take apart attributes.

use mlirdb_ir::expr::Implementation::{Binary, Unary};
use mlirdb_ir::expr::{ExprValue, Function, opaque_dialect};
use mlirdb_ir::{Attribute, AttributeKind as Is, DenseElements, functions};

/// A test of whether a value is an attribute whose kind fits the pattern.
macro_rules! kind_test {
    ($pattern:pat $(if $guard:expr)?) => {
        Unary(|value| {
            let kind = value.attribute().map(Attribute::kind);
            Some(matches!(kind, Some($pattern) $(if $guard)?).into())
        })
    };
}

pub(super) const FUNCTIONS: &[Function] = functions! {
    "unit_attr"(Attribute) -> Truth = kind_test!(Is::Unit);
    "bool_attr"(Attribute) -> Truth = kind_test!(Is::Integer { ty, .. } if ty.is_signless(1));
    "integer_attr"(Attribute) -> Truth = kind_test!(Is::Integer { .. });
    "float_attr"(Attribute) -> Truth = kind_test!(Is::Float { .. });
    "string_attr"(Attribute) -> Truth = kind_test!(Is::String { .. });
    "type_attr"(Type) -> Truth = Unary(|value| Some(matches!(value, ExprValue::Type(_)).into()));
    "array_attr"(Attribute) -> Truth = kind_test!(Is::Array(_));
    "dictionary_attr"(Attribute) -> Truth = kind_test!(Is::Dictionary(_));
    "symbol_attr"(Attribute) -> Truth = kind_test!(Is::SymbolRef(_));
    "flat_symbol_attr"(Attribute) -> Truth = kind_test!(Is::SymbolRef(path) if path.len() == 1);
    "affine_map_attr"(Attribute) -> Truth = kind_test!(Is::AffineMap(_));
    "integer_set_attr"(Attribute) -> Truth = kind_test!(Is::IntegerSet(_));
    "dense_array_attr"(Attribute) -> Truth = kind_test!(Is::DenseArray(_));
    "dense_attr"(Attribute) -> Truth = Unary(is_dense);
    "strided_attr"(Attribute) -> Truth = kind_test!(Is::Strided { .. });
    "distinct_attr"(Attribute) -> Truth = kind_test!(Is::Distinct { .. });
    "location_attr"(Attribute) -> Truth = kind_test!(Is::Location(_));
    "elements_attr"(Attribute) -> Truth = Unary(is_elements);
    "typed_attr"(Attribute) -> Truth = Unary(is_typed);

    "type"(Type) -> Type = Unary(type_of);
    "value"(Any) -> Any = Unary(held_value);

    "symbol_ref"(String) -> Attribute = Unary(symbol_ref);
    "dense_of"(Type, Integers) -> Attribute = Binary(dense_of);
};

/// Elements that the printer has left out may well have been dense.
fn is_dense(value: &ExprValue) -> Option<ExprValue> {
    if value.attribute().is_some_and(Attribute::is_elided) {
        return None;
    }
    Some(matches!(value.attribute().map(Attribute::kind), Some(Is::DenseElements(_))).into())
}

fn is_elements(value: &ExprValue) -> Option<ExprValue> {
    if opaque_dialect(value).is_some() {
        return None;
    }
    let is_elements = match value.attribute().map(Attribute::kind) {
        Some(Is::Dialect(instance)) => instance.definition().traits.contains("ElementsAttr"),
        Some(Is::DenseElements(_) | Is::DenseResource { .. } | Is::Sparse { .. }) => true,
        _ => false,
    };
    Some(is_elements.into())
}

fn is_typed(value: &ExprValue) -> Option<ExprValue> {
    Some((value.attribute().is_some() && value.ty().is_some()).into())
}

fn type_of(value: &ExprValue) -> Option<ExprValue> {
    match value.attribute().map(Attribute::kind) {
        Some(Is::DenseArray(array)) => Some(ExprValue::of_type(&array.element)),
        Some(Is::Opaque { ty: None, .. }) => None,
        _ => Some(value.ty()?.into_owned().into()),
    }
}

fn held_value(value: &ExprValue) -> Option<ExprValue> {
    let Some(attribute) = value.attribute() else { return Some(value.clone()) };
    match attribute.kind() {
        Is::Integer { .. } => match attribute.as_bool() {
            Some(truth) => Some(ExprValue::Bool(truth)),
            None => attribute.as_int().map(ExprValue::Int),
        },
        Is::String { bytes, .. } => Some(String::from_utf8_lossy(bytes).as_ref().into()),
        Is::SymbolRef(_) => value.str().map(ExprValue::from),
        Is::AffineMap(_) | Is::IntegerSet(_) | Is::Dictionary(_) => Some(value.clone()),
        Is::Dialect(instance) => match instance.parameters() {
            [Some(only)] => held_value(&ExprValue::of_attribute(only)),
            _ => None,
        },
        _ => Some(ExprValue::List(value.list()?.into_owned())),
    }
}

fn symbol_ref(name: &ExprValue) -> Option<ExprValue> {
    let path = vec![name.str()?.into()];
    Some(ExprValue::Attribute(Attribute::new(Is::SymbolRef(path))))
}

fn dense_of(ty: &ExprValue, integers: &ExprValue) -> Option<ExprValue> {
    let ty = ty.ty()?.into_owned();
    let integers = integers.ints()?;
    let holds_integers = ty.element().is_some_and(|it| it.is_integer() || it.is_index());
    if ty.num_elements() != i64::try_from(integers.len()).ok() || !holds_integers {
        return None;
    }
    let elements = DenseElements::from_ints(ty, &integers);
    Some(ExprValue::Attribute(elements.into()))
}
