//! Loading tables of one's own.

use std::fs;

use mlirdb::{Dialects, Options, Source, Table};
use pretty_assertions::assert_eq;

use crate::codes;

const ACME: &str =
    "format: 1\ndialect: acme\nops:\n  start:\n    summary: Starts.\n    syntax: attr-dict\n";

fn load(files: &[(&str, &[u8])]) -> Result<Dialects, mlirdb::TableError> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    Dialects::with_tables(Table::from_folder(&folder)?)
}

fn summary(dialects: &Dialects) -> String {
    dialects.definition("acme.start").unwrap().summary().unwrap().to_owned()
}

#[test]
fn a_table_may_have_a_byte_order_mark_and_crlf() {
    let text = format!("\u{feff}{}", ACME.replace('\n', "\r\n"));
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(summary(&load(&[("acme.yaml", text.as_bytes())]).unwrap()), "Starts.");
    assert_eq!(summary(&load(&[("acme.yml", &utf16)]).unwrap()), "Starts.");
    assert_eq!(
        summary(&Dialects::with_tables([Table::parse("acme", &text).unwrap()]).unwrap()),
        "Starts."
    );
}

#[test]
fn a_file_with_a_longer_name_is_an_overlay() {
    let overlay = ACME.replace("Starts.", "Begins.");
    let files = [
        ("acme.overlay.yaml", overlay.as_bytes()),
        ("acme.yaml", ACME.as_bytes()),
        ("notes.txt", b"["),
    ];
    assert_eq!(summary(&load(&files).unwrap()), "Begins.");
}

#[test]
fn an_overlay_extends_a_builtin_dialect_for_its_own_set_alone() {
    let dialects = load(&[("func.yaml", ACME.replace("acme", "func").as_bytes())]).unwrap();
    assert_eq!(codes(&Source::parse("func.start", &Options::new().dialects(dialects))), []);
    assert_eq!(codes(&Source::parse("func.start", &Options::new())), [(1, "unknown-operation")]);
}

#[test]
fn a_fault_names_its_file_and_key() {
    let fault = load(&[("acme.yaml", ACME.replace("attr-dict", "$lhs").as_bytes())]).unwrap_err();
    assert!(fault.file().ends_with("acme.yaml") && fault.message().contains("$lhs"), "{fault}");
    assert_eq!(fault.key(), Some("ops.start"));

    let fault = load(&[("acme.yaml", ACME.replace("syntax", "sintax").as_bytes())]).unwrap_err();
    assert!(fault.to_string().contains("acme.yaml: ops.start: unknown field `sintax`"), "{fault}");
}

#[test]
fn a_newer_format_is_refused_before_its_keys_are_judged() {
    let fault = Table::parse("acme.yaml", "format: 2\ndialect: acme\nrewrites: {}").unwrap_err();
    assert_eq!(fault.key(), Some("format"));
    assert!(fault.message().contains("reads format 1, not 2"), "{fault}");
    assert!(Table::parse("acme.yaml", "dialect: acme").unwrap_err().message().contains("`format`"));
}

#[test]
fn a_missing_folder_is_an_error() {
    assert_eq!(Table::from_folder("no/such/folder").unwrap_err().file(), "no/such/folder");
}

#[test]
fn the_format_of_an_attribute_may_read_the_type_after_its_brackets() {
    let entry = "{parameters: {value: int, type: type}, syntax: '`<` $value `>` `:` $type'}";
    let yaml = format!("{ACME}attributes:\n  number: {entry}\n");
    let options = Options::new().dialects(load(&[("acme.yaml", yaml.as_bytes())]).unwrap());
    assert_eq!(codes(&Source::parse("acme.start {x = #acme.number<1> : i32}", &options)), []);
    let untyped = Source::parse("acme.start {x = #acme.number<1>}", &options);
    assert_eq!(codes(&untyped), [(1, "syntax")]);
}

#[test]
#[cfg(unix)]
fn a_project_that_links_to_nothing_is_an_error() {
    let top = tempfile::tempdir().unwrap();
    fs::create_dir(top.path().join(".mlirdb")).unwrap();
    for name in [Dialects::PROJECT_FOLDER, mlirdb::Settings::PROJECT_FILE] {
        std::os::unix::fs::symlink("gone", top.path().join(name)).unwrap();
    }
    assert!(Dialects::for_path(top.path()).is_err());
    assert!(mlirdb::Settings::for_path(top.path()).is_err());

    fs::remove_dir_all(top.path().join(".mlirdb")).unwrap();
    std::os::unix::fs::symlink("gone", top.path().join(".mlirdb")).unwrap();
    assert!(Dialects::for_path(top.path()).is_err());
}

#[test]
fn the_nearest_project_is_loaded_once_and_again_when_it_changes() {
    let top = tempfile::tempdir().unwrap();
    let write = |project: &str, summary: &str| {
        let folder = top.path().join(project).join(Dialects::PROJECT_FOLDER);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("acme.yaml"), ACME.replace("Starts.", summary)).unwrap();
    };
    let find = |file: &str| Dialects::for_path(top.path().join(file)).unwrap();
    write("outer", "Outer.");
    write("outer/inner", "Inner.");

    assert_eq!(find("a.mlir"), Dialects::builtin());
    assert_eq!(summary(&find("outer/inner/unsaved/a.mlir")), "Inner.");
    assert_eq!(summary(&find("outer/inner/../a.mlir")), "Outer.");
    assert_eq!(find("outer/a.mlir"), find("outer"));

    write("outer", "Rewritten.");
    assert_eq!(summary(&find("outer/a.mlir")), "Rewritten.");
}

/// The faults of an operation with these keys. Loading must pass over each of them.
fn silent_faults(constraints: &str, keys: &str) -> Vec<String> {
    let yaml = format!(
        "format: 1
dialect: acme
constraints: {{{constraints}}}
ops:
  op:
    operands: {{x: any, rest: variadic(any)}}
    results: {{result: any}}
    attributes: {{axis: any}}
    regions: {{body: any, cases: variadic(any)}}
    {keys}"
    );
    let table = Table::parse("acme.yaml", &yaml).unwrap();
    Dialects::with_tables([table.clone()]).unwrap();
    let faults = Dialects::faults(&[table]);
    faults.iter().map(|fault| fault.to_string().replace("acme.yaml: ", "")).collect()
}

const CONSTRAINTS: &str = "Number: float | integer, Small: integer_attr & self < 4 | index";

#[test]
fn a_rule_that_cannot_fit_its_functions_is_a_fault() {
    let cases = [
        ("rank($x, 1) == 2", "`rank` takes 1 argument, not 2"),
        ("rank == 2", "`rank` takes 1 argument, not 0, and there is no subject here"),
        ("$x is slice(1)", "`slice` takes 2 or 3 arguments, not 1"),
        ("$x is if(true, false)", "`if` takes 3 arguments, not 2"),
        ("rank($rest) == 2", "`rank` takes a type, not a list of types"),
        ("$rest is float", "`float` takes a type, not a list of types"),
        ("$rest is Number", "in `Number`, `float` takes a type, not a list of types"),
        ("Number", "in `Number`, `float` takes 1 argument, not 0, and there is no subject here"),
        ("all(shape($x), float)", "`float` takes a type, not an integer"),
        ("sum($rest) == 1", "`sum` takes a list of integers, not a list of types"),
        ("$x is string_attr", "`string_attr` takes an attribute, not a type"),
        ("blocks($x) == 1", "`blocks` takes a region's `$name`"),
        ("parent($axis)", "`parent` takes a name in quotes"),
        ("blocks($cases) > 0", "`>` takes an integer, not a list of integers"),
        ("$rest[0] == 3", "a type is compared with an integer"),
        ("$rest.size == 3", "a list of types has no `.size`"),
        ("$x == !llvm.void(1)", "`!llvm.void` has no parameter number 1"),
        ("$x == !llvm.array(`i1`)", "`!llvm.array` needs its `numElements`"),
        ("rank($x)", "expected a truth value, found an integer"),
        ("self == $x", "`self` needs a subject, and there is none here"),
    ];
    for (rule, message) in cases {
        let faults = silent_faults(CONSTRAINTS, &format!("rules: ['{rule}']"));
        assert_eq!(faults, [format!("ops.op: rules: {rule}: {message}")]);
    }
}

#[test]
fn an_unused_constraint_that_names_nothing_is_a_fault() {
    let faults = silent_faults("Unused: '!acme.missing'", "");
    assert_eq!(faults, ["constraints.Unused: there is no type `!acme.missing`"]);
}

#[test]
fn what_may_fit_is_no_fault() {
    let rules = [
        "$x is (with_element(`i1`) == $result)",
        "all($rest, rank == $axis)",
        "all($x, Number) & $x is Small",
        "rank($axis) < sum($axis) + size($x)",
        "rank(if($axis, $x, 3)) == parent(\"rank\")",
        "yielded($body) == concat($x, $rest, [])",
        "all(yielded($cases), self == $results)",
        "$axis.size[0] is float",
    ];
    for rule in rules {
        assert_eq!(silent_faults(CONSTRAINTS, &format!("rules: ['{rule}']")), [""; 0]);
    }
}

#[test]
fn every_key_with_an_expression_is_held_against_the_signatures() {
    let keys = "locals: {unit: {is: 'dynamic(1, 2)'}}
    types: {result: rank($x)}
    infer: {axis: range($x)}
    facts: {cost: product($x)}
    syntax: set($axis, rnak($x)) set($axis, rank(3)) attr-dict";
    let expected = [
        "constraints.Wide: `width` takes a type, not an integer",
        "ops.op: there is no function or constraint `rnak`",
        "ops.op: locals: unit: `dynamic` takes 1 argument, not 2",
        "ops.op: types: result: expected a type, found an integer",
        "ops.op: infer: axis: `range` takes an integer, not a type",
        "ops.op: facts: cost: `product` takes a list of integers, not a type",
        "ops.op: syntax: set($axis, …): `rank` takes a type, not an integer",
    ];
    assert_eq!(silent_faults("Wide: width(rank) > 8", keys), expected);
}
