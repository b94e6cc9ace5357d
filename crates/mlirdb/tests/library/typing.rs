//! Definitions, constraints and inference.

use mlirdb::{Arity, Coverage, Definition, Dialects, Table, Verdict};
use pretty_assertions::assert_eq;

const ACME: &str = "
format: 1
dialect: acme
enums:
  Mode: {cases: {fast: 0, exact: 1}}
constraints:
  Lane: float | `i8`
  Lanes: vector & element is Lane
ops:
  reduce:
    operands: {input: Lanes, extras: variadic(any)}
    results: {total: any, count: '`index`', copy: any}
    attributes: {mode: optional(enum(Mode))}
    types: {total: element($input)}
    same_types: [[input, copy]]
    traits: [Pure]
  vague: {operands: {input: integer & unknown}, results: {output: any}}
  ruled: {operands: {input: any}, rules: [$input is float], unchecked: true}
  bare: {unchecked: true}
";

fn acme(name: &str) -> Definition {
    let dialects = Dialects::with_tables([Table::parse("acme.yaml", ACME).unwrap()]).unwrap();
    dialects.definition(&format!("acme.{name}")).unwrap()
}

fn check(definition: &Definition, ty: &str) -> Verdict {
    definition
        .operands()
        .next()
        .unwrap()
        .constraint
        .check_type(&Dialects::builtin().parse_type(ty).unwrap())
}

fn inferred(
    definition: &Definition,
    operands: &[&str],
    attributes: &[(&str, &str)],
) -> Option<Vec<String>> {
    let dialects = Dialects::builtin();
    let operands: Vec<_> = operands.iter().map(|text| dialects.parse_type(text).unwrap()).collect();
    let values: Vec<_> =
        attributes.iter().map(|(_, text)| dialects.parse_attribute(text).unwrap()).collect();
    let types = definition
        .infer_result_types(&operands, attributes.iter().map(|(name, _)| *name).zip(&values))?;
    Some(types.iter().map(ToString::to_string).collect())
}

#[test]
fn a_definition_has_named_parts() {
    let reduce = acme("reduce");
    let operands: Vec<_> = reduce.operands().map(|spec| (spec.name, spec.arity)).collect();
    assert_eq!(operands, [("input", Arity::Single), ("extras", Arity::Variadic)]);
    let mode = reduce.attributes().next().unwrap();
    assert_eq!(
        (mode.required, mode.spelling.as_str(), mode.cases),
        (false, "enum(Mode)", vec!["fast", "exact"])
    );
    assert_eq!(
        reduce.named_constraints(),
        [("Lanes", "vector & element is Lane"), ("Lane", "float | `i8`")]
    );
    assert_eq!(reduce.rules(), ["one type for $input, $copy", "$total == element($input)"]);
}

#[test]
fn a_constraint_answers_yes_no_or_unknown() {
    assert_eq!(check(&acme("reduce"), "vector<4xi8>"), Verdict::Yes);
    assert!(
        matches!(check(&acme("reduce"), "i16"), Verdict::No(reason) if reason.contains("`i16` is not Lanes"))
    );
    assert_eq!(check(&acme("vague"), "i8"), Verdict::Unknown);
    assert!(matches!(check(&acme("vague"), "f32"), Verdict::No(_)));
}

#[test]
fn result_types_are_inferred_only_where_they_follow() {
    assert_eq!(
        inferred(&acme("reduce"), &["vector<4xf16>", "i1"], &[]).unwrap(),
        ["f16", "index", "vector<4xf16>"]
    );
    assert_eq!(inferred(&acme("reduce"), &[], &[]), None);
    assert_eq!(inferred(&acme("vague"), &["i8"], &[]), None);

    let builtin = |name| Dialects::builtin().definition(name).unwrap();
    assert_eq!(inferred(&builtin("arith.addi"), &["i8", "i8"], &[]).unwrap(), ["i8"]);
    assert_eq!(
        inferred(&builtin("arith.constant"), &[], &[("value", "1.0 : bf16")]).unwrap(),
        ["bf16"]
    );
}

#[test]
fn having_no_effects_differs_from_not_knowing_them() {
    assert_eq!((acme("reduce").effects(), acme("bare").effects()), (Some(Vec::new()), None));
}

#[test]
fn coverage_says_what_is_left_unverified() {
    let levels = ["reduce", "vague", "ruled", "bare"].map(|name| acme(name).coverage());
    assert_eq!(
        levels,
        [Coverage::Full, Coverage::Partial, Coverage::Partial, Coverage::Structural]
    );
}

#[test]
fn an_elementwise_result_has_the_type_of_the_operands_whatever_their_names() {
    let dialects = Dialects::builtin();
    for name in ["stablehlo.add", "stablehlo.tanh", "chlo.erf", "chlo.next_after", "chlo.zeta"] {
        let definition = dialects.definition(name).unwrap();
        let operands = vec!["tensor<4xf32>"; definition.operands().count()];
        assert_eq!(inferred(&definition, &operands, &[]).unwrap(), ["tensor<4xf32>"], "{name}");
    }
}
