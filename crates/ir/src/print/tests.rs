//! Tests of types and attributes. Whole modules are tested from their text, under `tests/`.

use std::sync::{Arc, LazyLock};

use mlirdb_tables::Table;

use super::DISPLAY_LIMIT;
use crate::definition::{Kind, Registry, Resolver};
use crate::{
    Attribute, DYNAMIC, DenseBuilder, DenseElements, FloatKind, Instance, Location, Type, TypeKind,
};

const TABLE: &str = r#"
format: 1
dialect: acme
enums:
  Mode: {cases: {near: 0, far: 1, far-off: 2}}
  Flags: {cases: {a: 1, b: 2}, separator: "|"}
directives:
  Pairs:
    parameters: [keys, values]
    syntax: '`{` list($keys `=` $values) `}`'
attributes:
  mode:
    parameters: {value: enum(Mode)}
    syntax: $value
  flags:
    parameters: {value: enum(Flags)}
    syntax: '`<` $value `>`'
  tile:
    parameters: {size: {as: int, default: 1}, flags: optional(enum(Flags)), inner: "optional(#acme.flags)"}
    syntax: (`<` struct(params)^ `>`)?
  pairs:
    parameters: {keys: list(keyword), values: dense(`i64`)}
    syntax: '`<` `of` custom<Pairs>($keys, $values) `>`'
  either:
    parameters: {mode: enum(Mode), value: attribute}
    syntax: '`<` choice(`near` set($mode, "near") | as($value, type)^ | `at` $value) `>`'
  all:
    parameters: {sizes: list(int)}
    syntax: '`<` (`none`) : ($sizes^)? `>`'
  typed:
    parameters: {value: int, type: type}
    traits: [TypedAttrInterface]
    syntax: '`<` params `>`'
types:
  buffer:
    parameters: {shape: shape, element: type, space: optional(int)}
    syntax: '`<` $shape $element (`,` $space^)? `>`'
"#;

#[derive(Debug)]
struct IntegerLiterals;

impl Resolver for IntegerLiterals {
    fn read_literal(&self, _: &Arc<Registry>, text: &str) -> Option<Attribute> {
        Some(Attribute::i64(text.parse().ok()?))
    }
}

fn acme(kind: Kind, mnemonic: &str, parameters: &[Option<Attribute>]) -> Attribute {
    static REGISTRY: LazyLock<Arc<Registry>> =
        LazyLock::new(|| Registry::new(Table::from_yaml("acme.yaml", TABLE), &IntegerLiterals));
    let definition = REGISTRY.definition(kind, &format!("acme.{mnemonic}"));
    Instance::new(definition.unwrap().unwrap(), parameters.iter().cloned()).into_attribute()
}

fn text(mnemonic: &str, parameters: &[Option<Attribute>]) -> String {
    acme(Kind::Attribute, mnemonic, parameters).to_string()
}

fn int(value: i64) -> Option<Attribute> {
    Some(Attribute::i64(value))
}

fn dense(elements: DenseElements) -> String {
    format!("{:#}", Attribute::from(elements))
}

#[test]
fn a_body_that_is_not_in_angle_brackets_puts_the_mnemonic_inside_them() {
    assert_eq!(text("mode", &[int(1)]), "#acme<mode far>");
    assert_eq!(text("flags", &[int(3)]), "#acme.flags<a|b>");
}

#[test]
fn a_struct_leaves_out_defaults_and_strips_nested_names() {
    let inner = Some(acme(Kind::Attribute, "flags", &[int(1)]));
    assert_eq!(text("tile", &[int(1)]), "#acme.tile");
    assert_eq!(text("tile", &[int(4), int(2)]), "#acme.tile<size = 4, flags = b>");
    assert_eq!(text("tile", &[None, int(3), inner]), r#"#acme.tile<flags = "a|b", inner = <a>>"#);
}

#[test]
fn a_case_that_is_no_keyword_is_quoted() {
    assert_eq!(text("mode", &[int(2)]), r#"#acme<mode "far-off">"#);
}

#[test]
fn the_anchor_of_a_group_may_be_in_its_second_branch() {
    assert_eq!(text("all", &[Some(Attribute::array(vec![]))]), "#acme.all<none>");
    assert_eq!(text("all", &[Some(Attribute::array(vec![Attribute::i64(4)]))]), "#acme.all<4>");
}

#[test]
fn the_slots_of_a_repetition_advance_together() {
    let keys = Attribute::array(vec![Attribute::string("x"), Attribute::string("y z")]);
    let values = Attribute::dense_array(Type::integer(64), [1, -2]);
    assert_eq!(
        text("pairs", &[Some(keys), Some(values)]),
        r#"#acme.pairs<of {x = 1, "y z" = -2}>"#
    );
}

#[test]
fn a_choice_takes_the_first_alternative_that_suits_the_values() {
    assert_eq!(text("either", &[int(0), int(5)]), "#acme.either<near>");
    assert_eq!(text("either", &[int(1), Some(Type::index().into())]), "#acme.either<index>");
    assert_eq!(text("either", &[int(1), int(5)]), "#acme.either<at 5 : i64>");
}

#[test]
fn types_follow_typed_attributes_and_shapes() {
    let shape = Attribute::dense_array(Type::integer(64), [4, DYNAMIC]);
    let index = Some(Type::index().into());
    assert_eq!(text("typed", &[int(7), index.clone()]), "#acme.typed<7> : index");
    assert_eq!(
        acme(Kind::Type, "buffer", &[Some(shape), index, int(3)]).to_string(),
        "!acme.buffer<4x?xindex, 3>"
    );
}

#[test]
fn an_array_leaves_out_the_types_that_bare_numbers_have() {
    let float = |value| Attribute::float(value, Type::float(FloatKind::F64));
    let items =
        vec![Attribute::i64(1), float(2.0), float(f64::INFINITY), Attribute::string("\"\\\n")];
    assert_eq!(
        Attribute::array(items).to_string(),
        r#"[1, 2.000000e+00, 0x7FF0000000000000 : f64, "\22\\\0A"]"#
    );
}

#[test]
fn dense_elements_are_nested_lists_until_there_are_many() {
    let bytes = |shape: &[i64], values: &[i64]| {
        dense(DenseElements::from_ints(Type::tensor(shape.to_vec(), Type::integer(8)), values))
    };
    assert_eq!(
        bytes(&[2, 1, 2], &[1, 2, 3, 255]),
        "dense<[[[1, 2]], [[3, -1]]]> : tensor<2x1x2xi8>"
    );
    assert_eq!(bytes(&[2, 0], &[]), "dense<> : tensor<2x0xi8>");
    assert_eq!(
        bytes(&[102], &[1, 171].repeat(51)),
        format!("dense<\"0x{}\"> : tensor<102xi8>", "01AB".repeat(51))
    );

    let complex = Type::new(TypeKind::Complex(Type::float(FloatKind::BF16)));
    let mut builder = DenseBuilder::new(&complex);
    [1.0, -0.5].into_iter().for_each(|part| builder.push_bits(FloatKind::BF16.from_f64(part)));
    let splat = builder.finish(Type::tensor(vec![900], complex));
    assert_eq!(dense(splat), "dense<(1.000000e+00,-5.000000e-01)> : tensor<900xcomplex<bf16>>");
}

#[test]
fn fused_locations_are_flattened() {
    let named =
        |name: &str| Location::named(name.as_bytes().into(), Some(Location::Unknown.into()));
    let inner = Location::fused(None, [named("a"), named("b")]);
    let outer = Location::fused(None, [named("b"), Location::Unknown.into(), inner]);
    assert_eq!(outer.to_string(), r#"loc(fused["b", "a"])"#);
    assert_eq!(Location::fused(None, [named("a"), named("a")]), named("a"));
}

#[test]
fn a_type_that_doubles_sixty_times_is_cut_short() {
    let huge =
        (0..60).fold(Type::index(), |half, _| Type::new(TypeKind::Tuple(vec![half.clone(), half])));
    let text = huge.to_string();
    assert!(
        text.starts_with("tuple<tuple<")
            && text.ends_with('…')
            && text.chars().count() <= DISPLAY_LIMIT + 1
    );
}
