//! `strip`, `reduce`, `split`, and what `slice` and `print` have to do with them.

use std::fs;

use super::Folder;

const PROGRAM: &str = "\
func.func @\"../secret\"(%x: f32) -> f32 {
  %first = math.exp %x : f32 loc(\"net.py\":1:2)
  %second = math.tanh %first : f32
  %third = math.exp %second : f32
  return %third : f32
}
";

fn folder() -> Folder {
    Folder::new().with("a.mlir", PROGRAM)
}

#[test]
fn strip_without_a_flag_takes_out_everything() {
    let folder = folder();
    let all = folder.run("strip a.mlir");
    assert_eq!(
        (all.status, all.stdout.contains("secret"), all.stdout.contains("net.py")),
        (0, false, false)
    );
    assert_eq!(folder.run("strip a.mlir --locations -o b.mlir").status, 0);
    assert_eq!(
        fs::read_to_string(folder.path("b.mlir")).unwrap(),
        PROGRAM.replace(" loc(\"net.py\":1:2)", "")
    );
    assert_eq!(folder.run("strip a.mlir -o ./a.mlir").status, 2);
}

#[test]
fn split_writes_into_its_folder_and_counts() {
    let folder = folder();
    assert_eq!(folder.run("split a.mlir -o out").status, 0);
    assert_eq!(fs::read_to_string(folder.path("out/_secret.mlir")).unwrap(), PROGRAM);
    let operations = folder.run("split a.mlir -o ops --by op --format json");
    assert_eq!(operations.column("name"), ["math.exp", "math.tanh"]);
    assert_eq!(operations.column("count"), [2, 1]);
    assert_eq!(folder.run("check ops").status, 0);
}

#[test]
fn slice_cuts_out_an_operation_that_fails_verification() {
    let folder =
        Folder::new().with("a.mlir", PROGRAM.replace("math.exp %second", "math.absi %second"));
    let slice = folder.run("slice a.mlir --line 4 --depth 1");
    assert_eq!(slice.status, 1);
    assert!(
        slice.stdout.contains("math.absi") && slice.stdout.contains("math.tanh"),
        "{}",
        slice.stdout
    );
    assert!(!slice.stdout.contains("math.exp"), "{}", slice.stdout);
}

#[test]
fn print_keeps_names_if_asked() {
    assert!(
        folder().run("print a.mlir --keep-names").stdout.contains("%second = math.tanh %first")
    );
}

#[cfg(unix)]
#[test]
fn reduce_keeps_the_failure_that_the_original_has() {
    // Without the operation it fails too, but in another way.
    let script =
        r#"grep -q tanh "$1" && echo "$1:3:1: error: no tanh" || echo "error: other"; exit 1"#;
    let folder = folder().with("compile", script);
    let outcome = folder.run("reduce a.mlir -o small.mlir -- sh compile");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    let small = fs::read_to_string(folder.path("small.mlir")).unwrap();
    assert!(small.contains("math.tanh") && !small.contains("math.exp"), "{small}");
    assert_eq!(fs::read_to_string(folder.path("a.mlir")).unwrap(), PROGRAM);
}

#[cfg(unix)]
#[test]
fn reduce_knows_an_error_that_has_a_code() {
    let script = r#"grep -q tanh "$1" && echo "error[no-tanh]: no"; echo "Checked." >&2; exit 1"#;
    let folder = folder().with("compile", script);
    let outcome = folder.run("reduce a.mlir -o small.mlir -- sh compile");
    assert!(outcome.status == 0 && outcome.stderr.contains("[no-tanh]"), "{}", outcome.stderr);
    assert!(fs::read_to_string(folder.path("small.mlir")).unwrap().contains("math.tanh"));
}

#[cfg(unix)]
#[test]
fn reduce_goes_by_a_pattern_and_stops_what_hangs() {
    let folder = folder().with("compile", r#"grep -q tanh "$1" && cat "$1" || sleep 600"#);
    let outcome =
        folder.run("reduce a.mlir -o small.mlir --match tanh --timeout 0.5 -- sh compile");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    assert!(outcome.stderr.contains("to 3 operations"), "{}", outcome.stderr);
}

#[cfg(unix)]
#[test]
fn reduce_says_if_there_is_nothing_to_reduce() {
    let folder = folder();
    let passing = folder.run("reduce a.mlir -o small.mlir -- true");
    assert!(passing.status == 1 && passing.stderr.contains("does not fail"), "{}", passing.stderr);
    assert!(!folder.path("small.mlir").exists());
    assert_eq!(folder.run("reduce a.mlir -o small.mlir -- ./missing").status, 2);
    assert_eq!(folder.run("reduce a.mlir -o a.mlir -- false").status, 2);
}

#[test]
fn bytecode_in_gives_bytecode_out() {
    let document = mlirdb::Document::parse(PROGRAM);
    let bytes = document.to_bytecode(&mlirdb::PrintOptions::generic()).unwrap();
    let folder = Folder::new().with("a.mlirbc", bytes);
    let mut runs = vec![
        ("strip a.mlirbc --names -o b.mlirbc", "b.mlirbc"),
        ("split a.mlirbc -o out", "out/_secret.mlirbc"),
        ("split a.mlirbc -o out --by op", "out/math.exp.mlirbc"),
        ("slice a.mlirbc --line 4 -o c.mlirbc", "c.mlirbc"),
    ];
    if cfg!(unix) {
        runs.push(("reduce a.mlirbc -o d.mlirbc --match matched -- sh compile", "d.mlirbc"));
    }
    let folder = folder.with("compile", r#"grep -q net.py "$1" && echo matched"#);
    for (arguments, result) in runs {
        assert_eq!(folder.run(arguments).status, 0, "{arguments}");
        assert!(fs::read(folder.path(result)).unwrap().starts_with(b"ML\xefR"), "{arguments}");
        let printed = folder.run(&format!("print --locations {result}")).stdout;
        assert!(printed.contains("math.exp") && printed.contains("net.py"), "{printed}");
    }
    assert!(folder.run("slice a.mlirbc --line 4").stdout.contains("net.py"));
    assert!(folder.run("strip a.mlirbc -o e.mlir").stderr.contains("gets bytecode"));
}

#[cfg(unix)]
#[test]
fn reduce_tells_failures_apart_by_their_first_line_if_none_says_error() {
    let script = r#"grep -q tanh "$1" && echo "cannot lower" >&2 || echo "no entry" >&2; exit 1"#;
    let folder = folder().with("compile", script);
    let outcome = folder.run("reduce a.mlir -o small.mlir -- sh compile");
    assert!(outcome.status == 0 && outcome.stderr.contains("cannot lower"), "{}", outcome.stderr);
    assert!(fs::read_to_string(folder.path("small.mlir")).unwrap().contains("math.tanh"));
}

#[cfg(unix)]
#[test]
fn reduce_says_if_its_result_does_not_show_the_failure() {
    let folder = folder().with("flaky", "test -e once || { touch once; exit 1; }");
    for (command, reason) in [("false", "depend on the input"), ("sh flaky", "fail every time")] {
        let outcome = folder.run(&format!("reduce a.mlir -o small.mlir -- {command}"));
        assert!(outcome.status == 1 && outcome.stderr.contains(reason), "{}", outcome.stderr);
    }
}

#[test]
fn slice_says_if_it_is_empty() {
    let folder = Folder::new().with("a.mlir", "func.func @f(%x: i8) -> i8 {\n return %x : i8\n}");
    for (flag, advises_it) in [("", true), ("--through-arguments", false)] {
        let warning = folder.run(&format!("slice a.mlir --line 2 {flag}")).stderr;
        assert!(warning.contains("the slice is empty"), "{warning}");
        assert_eq!(warning.contains("--through-arguments"), advises_it);
    }
}

#[test]
fn strip_warns_of_the_words_that_it_cannot_judge() {
    let outcome = crate::piped("strip -", "\nmodule attributes {a.b = #acme.file</home/me>} {}");
    assert_eq!(outcome.status, 0);
    assert!(outcome.stderr.contains("1 place, the first in line 2"), "{}", outcome.stderr);
    assert_eq!(folder().run("strip a.mlir").stderr, "");
}
