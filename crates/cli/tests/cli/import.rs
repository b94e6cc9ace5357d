//! What text is accepted once a dialect that leaves much to C++ is imported, with no overlay.

use std::fs;

use pretty_assertions::assert_eq;

use crate::Folder;

const DUMP: &str = include_str!("../../../import/tests/apex/apex.json");
const TABLE: &str = ".mlirdb/dialects/apex.yaml";
const OVERLAY: &str = ".mlirdb/dialects/apex.overlay.yaml";

fn imported() -> Folder {
    let folder = Folder::new().with("apex.json", DUMP);
    let outcome = folder.run("dialect import apex.json");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    folder
}

fn assert_diagnostics(folder: Folder, text: &str) {
    let outcome = folder.with("a.mlir", text).run("check --verify-diagnostics a.mlir");
    assert_eq!((outcome.stdout.as_str(), outcome.status), ("", 0));
}

/// Each custom form has that generic form, and both are printed as text that reads the same.
fn assert_generic_forms(cases: &[(&str, &str)]) {
    let mut folder = imported();
    for (custom, generic) in cases {
        folder = folder.with("a.mlir", custom);
        let printed = folder.run("print --generic a.mlir");
        assert!(printed.stdout.contains(generic), "{custom}: {}{}", printed.stdout, printed.stderr);

        folder = folder.with("b.mlir", &printed.stdout);
        let again = folder.run("print b.mlir").stdout;
        assert!(!again.contains("\"apex."), "{custom}: {again}");
        folder = folder.with("c.mlir", again);
        assert_eq!(folder.run("print --generic c.mlir").stdout, printed.stdout);
    }
}

#[test]
fn what_depends_on_a_gap_is_unknown() {
    assert_diagnostics(imported(), include_str!("data/gaps.mlir"));
}

#[test]
fn what_tablegen_says_is_checked() {
    assert_diagnostics(imported(), include_str!("data/apex.mlir"));
}

#[test]
fn attributes_and_properties_are_read_as_mlir_reads_them() {
    assert_generic_forms(&[
        ("apex.memory \"Local\"", "<{p = 66 : i32}>"),
        ("apex.memory \"Visible|Cached\"", "<{p = 6 : i32}>"),
        ("apex.twice some<1>", "<{p = [[1 : i32]]}>"),
        ("apex.twice some<none>", "<{p = [[]]}>"),
        ("apex.mark unit", "<{p}>"),
        ("apex.flag unit", "<{p}>"),
        ("apex.flag unit_absent", "<{p = false}>"),
        ("apex.maybe none", "<{p = []}>"),
        ("apex.maybe 5", "<{p = [5]}>"),
        ("apex.some some<5>", "<{p = [5]}>"),
        ("apex.rows [[1, 2], [3]]", "<{p = [[1 : i32, 2 : i32], [3 : i32]]}>"),
        ("apex.sizes [1, 2]", "<{p = array<i32: 1, 2>}>"),
        ("apex.tune", "\"apex.tune\"() : () -> ()"),
        ("apex.step <1 of 2>", "<{step = #apex.step<1 of 2>}>"),
        ("#s = #b.c<1>\napex.step <#s, \"#s\">", "#apex.step<#b.c<1>, \"#s\">"),
        ("!t = i8\nfunc.func private @f(!apex.ptr<!t>)", "!apex.ptr<i8>"),
        ("func.func private @f(!apex.pair<, 6>)", "!apex.pair<, 6>"),
    ]);
}

#[test]
fn common_syntax_is_recognised() {
    assert_generic_forms(&[
        ("apex.global private @g", "sym_visibility = \"private\""),
        ("%a = apex.wire\n%b = apex.wire\n%c = apex.wire", "<{name = \"c\"}>"),
        ("%0 = apex.wire", "<{name = \"\"}>"),
        ("%a = apex.wire name \"b\"", "<{name = \"b\"}>"),
        ("%a = apex.reg", "<{name = \"a\"}>"),
        ("%a = apex.reg {name = \"b\"}", "<{name = \"b\"}>"),
        ("%a = apex.reg\n%b = apex.neg %a : i1 -> i2", "\"apex.neg\"(%0) : (i1) -> i2"),
    ]);
}

#[test]
fn one_overlay_line_mends_all_who_share_a_parser_or_a_constraint() {
    let overlay = "format: 1
dialect: apex
constraints: {Odd: integer & width % 2 == 1}
directives:
  Unary: {parameters: [x, from, to], syntax: '$x attr-dict `:` $from `to` $to'}
";
    let text = "%a = apex.wire
%b = apex.sin %a : i1 to i2
%c = apex.cos %b : i2 to i3
apex.odd %c : i3
apex.odd %b : i2 // expected-error {{unmet-constraint}}
";
    assert_diagnostics(imported().with(OVERLAY, overlay), text);
}

#[test]
fn aliases_inside_unparsed_text_do_not_grow_without_bound() {
    let mut text = "!t0 = i8\n".to_owned();
    for level in 1..80 {
        text += &format!("!t{level} = !apex.ptr<!t{0}, !t{0}>\n", level - 1);
    }
    assert_diagnostics(imported(), &(text + "func.func private @f(!t79)"));
}

#[test]
fn included_dialect_is_left_alone() {
    let folder = Folder::new().with("apex.json", DUMP);
    let outcome = folder.run("dialect import apex.json");
    assert!(outcome.stderr.contains("left alone: `base`"), "{}", outcome.stderr);
    assert!(!folder.path(".mlirdb/dialects/base.yaml").exists());
}

#[test]
fn table_never_shrinks_silently() {
    let folder = imported().with("more.json", DUMP.replace("\"apex.td:", "\"more.td:"));
    let fewer = DUMP.replace("\"opName\": \"tune\"", "\"opName\": \"tuned\"");
    let folder = folder.with("apex.json", fewer);
    let outcome = folder.run("dialect import apex.json");
    assert!(outcome.stderr.contains("no longer has `apex.tune`"), "{}", outcome.stderr);

    let table = fs::read_to_string(folder.path(TABLE)).unwrap();
    let refusal = folder.run("dialect import more.json");
    assert!(refusal.status == 2 && refusal.stderr.contains("from apex.td"), "{}", refusal.stderr);
    assert_eq!(fs::read_to_string(folder.path(TABLE)).unwrap(), table);
    assert_eq!(folder.run("dialect import --force more.json").status, 0);
}

#[test]
fn a_type_that_cpp_may_read_without_its_prefix_is_one_gap() {
    let imported = || {
        let dump = include_str!("../../../import/tests/bits/bits.json");
        let folder = Folder::new().with("bits.json", dump);
        let gaps = folder.run("dialect import bits.json").stdout;
        assert!(gaps.contains("bits.short: directive: `WordType`"), "{gaps}");
        folder
    };
    let text = "func.func @f(%a: !bits.i8, %b: !bits.l8) {
  bits.short %a : i8 // expected-warning {{missing-table}}
  bits.long %b : !bits.l8
  return
}";
    assert_diagnostics(imported(), text);

    let overlay = "format: 1
dialect: bits
directives: {WordType: {parameters: [word], syntax: 'as($word, unprefixed(!bits))'}}";
    let text = "func.func @f(%b: !bits.l8) {\n  bits.short %b : l8\n  return\n}";
    assert_diagnostics(imported().with(".mlirdb/dialects/bits.overlay.yaml", overlay), text);
}

fn print(flags: &str, text: &str) -> String {
    let outcome = imported().with("a.mlir", text).run(&format!("print {flags}a.mlir"));
    outcome.stdout + &outcome.stderr
}

#[test]
fn what_is_printed_is_what_the_real_parser_reads() {
    for (text, printed) in [
        ("\"apex.memory\"() <{p = 6 : i32}> : () -> ()", "apex.memory \"Visible|Cached\""),
        ("apex.func private @f(i32) -> f32", "\"apex.func\"() <{function_type = (i32) -> f32"),
        ("\"apex.unit\"() <{sym_name = \"u\"}> : () -> ()", "{sym_name = \"u\"}"),
        ("apex.step <a & !b>", "<a & !b>"),
    ] {
        let output = print("", text);
        assert!(output.contains(printed), "{text}: {output}");
    }
}

#[test]
fn what_would_be_printed_wrong_is_refused() {
    for text in [
        "apex.tied_func @f(%a: i32) {\n}",
        "apex.scope {\n  apex.count 1\n}",
        "#set = affine_set<(d0) : (d0 >= 0)>\napex.step <#set>",
        "#one = distinct[7]<>\napex.step <#one>",
        "apex.step <#later>\n#later = loc(\"a\":1:1)",
    ] {
        let output = print("--generic ", text);
        assert!(output.contains("cannot-print"), "{text}: {output}");
    }
}

#[test]
fn the_warning_says_what_the_table_lacks() {
    for (text, lack) in [
        ("apex.fork", "lacks the syntax of `fork`"),
        ("apex.call", "`OwnFunction` is not defined"),
        ("apex.net", "`OwnImplicitSSAName` is not defined"),
        ("apex.step @x", "an attribute or type that `step` uses"),
        ("apex.func @f() since 3", "only a guess"),
        ("apex.teleport", "does not list `teleport`"),
        ("apex.fork\napex.cuont 1", "`apex.count`"),
    ] {
        let outcome = imported().with("a.mlir", text).run("check a.mlir");
        assert!(outcome.status == 0 && outcome.stdout.contains(lack), "{text}: {}", outcome.stdout);
    }
}

#[test]
fn an_entry_with_a_gap_is_not_said_to_be_verified() {
    let folder = imported();
    for name in ["apex.fork", "apex.sin", "!apex.ptr"] {
        let text = folder.run(&format!("explain {name}")).stdout;
        assert!(text.contains("its syntax has a gap"), "{text}");
    }
}

#[test]
fn the_import_says_what_is_closed_and_lists_no_gap_for_an_enum_in_an_array() {
    let outcome = Folder::new().with("apex.json", DUMP).run("dialect import --whole apex.json");
    assert!(outcome.stderr.contains("closed for ops, attributes, types"), "{}", outcome.stderr);
    assert!(!outcome.stdout.contains("apex.sides"), "{}", outcome.stdout);
}

#[test]
fn a_table_is_not_stale_because_its_definitions_have_moved() {
    let folder = imported().with("apex.json", DUMP.replace("apex.td:", "apex.td:1"));
    assert_eq!(folder.run("dialect import --check").status, 0);
}

#[cfg(unix)]
#[test]
fn an_imported_table_is_replaced_even_if_it_is_read_only() {
    use std::os::unix::fs::PermissionsExt;

    let folder = imported();
    fs::set_permissions(folder.path(TABLE), fs::Permissions::from_mode(0o444)).unwrap();
    let outcome = folder.run("dialect import apex.json");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
}
