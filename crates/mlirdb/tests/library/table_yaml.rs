//! Slips in the YAML of a table.

use mlirdb::{Dialects, Table};
use pretty_assertions::assert_eq;

const HEAD: &str = "format: 1\ndialect: acme\n";

fn refusal(rest: &str) -> String {
    Table::parse("acme.yaml", &format!("{HEAD}{rest}")).unwrap_err().to_string()
}

#[test]
fn a_repeated_key_loads_but_is_a_fault() {
    let yaml =
        format!("{HEAD}ops:\n  stop: {{}}\n  go: {{operands: {{a: any, a: any}}}}\n  stop: {{}}");
    let table = Table::parse("acme.yaml", &yaml).unwrap();
    assert!(Dialects::with_tables([table.clone()]).is_ok());
    let faults: Vec<_> = Dialects::faults(&[table]).iter().map(ToString::to_string).collect();
    let fault =
        |key| format!("acme.yaml: {key}: this key is written twice, and only the last counts");
    assert_eq!(faults, [fault("ops.go.operands.a"), fault("ops.stop")]);
}

#[test]
fn aliases_that_multiply_are_refused() {
    let wide = format!("a: &a [{}]\nb: [{}]", "x,".repeat(2000), "*a,".repeat(2000));
    let long = format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(2000));
    for rest in [wide, long] {
        assert!(refusal(&rest).contains("aliases repeat over"));
    }
}

#[test]
fn aliases_of_aliases_are_named_as_the_cause() {
    let level = |n: u32| format!("a{}: &a{0} [{}]\n", n + 1, format!("*a{n},").repeat(9));
    let rest = "a0: &a0 x\n".to_owned() + &(0..9).map(level).collect::<String>();
    assert!(refusal(&rest).contains("aliases repeat"), "{}", refusal(&rest));
}

#[test]
fn tabs_and_no_break_spaces_are_named() {
    for rest in ["ops:\n\tstop: {}", "ops:\n\u{a0}\u{a0}stop: {}", "ops:\n  stop:\u{a0}{}"] {
        assert!(refusal(rest).contains("line 4 has a tab or a no-break space"), "{rest:?}");
    }
}

#[test]
fn a_no_break_space_in_the_notation_is_named() {
    let yaml = format!("{HEAD}ops:\n  stop: {{operands: {{x: tensor\u{a0}| memref}}}}");
    let refusal = Dialects::with_tables([Table::parse("acme.yaml", &yaml).unwrap()]).unwrap_err();
    assert!(refusal.to_string().ends_with("starts with a no-break space"), "{refusal}");
}

#[test]
fn a_no_break_space_in_a_key_is_a_fault() {
    let table = Table::parse("acme.yaml", &format!("{HEAD}ops:\n  \u{a0}stop: {{}}")).unwrap();
    let faults: Vec<_> = Dialects::faults(&[table]).iter().map(ToString::to_string).collect();
    assert_eq!(faults, ["acme.yaml: ops.\u{a0}stop: a no-break space is part of this key"]);
}
