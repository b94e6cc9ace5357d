//! Which pass a log's changes are given to.

use std::hash::{BuildHasher, RandomState};
use std::io::Cursor;

use itertools::Itertools;
use mlirdb::{Change, Document, Log, LogError, Options, Pattern, Source};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A log of these titles and operations. As in a real one, the first module is the outermost, and
/// has two blank lines after it; `^` before a later one says that it is that again.
fn log(dumps: &[(&str, &str)]) -> String {
    let dump = |(index, (title, op)): (usize, &(&str, &str))| {
        let is_outermost = op.starts_with('^') || index == 0 && op.starts_with("module");
        let end = if is_outermost { "\n\n\n" } else { "\n\n" };
        format!("// -----// IR Dump {title} //----- //\n{}{end}", op.trim_start_matches('^'))
    };
    dumps.iter().enumerate().map(dump).collect()
}

fn open(text: impl Into<Vec<u8>>) -> Log {
    Log::from_reader(Cursor::new(text.into()), &Options::new())
}

/// A function with a constant for each of these numbers.
fn function(name: &str, constants: &[u32]) -> String {
    let constant = |(index, value)| format!("  %{index} = arith.constant {value} : i32\n");
    let body: String = constants.iter().enumerate().map(constant).collect();
    format!("func.func @{name}() {{\n{body}  return\n}}")
}

fn module(name: &str, inside: &[&str]) -> String {
    let lines = inside.iter().flat_map(|op| op.lines());
    format!("module {name}{{\n{}}}", lines.map(|line| format!("  {line}\n")).join(""))
}

fn summaries(dumps: &[(&str, &str)]) -> Vec<String> {
    open(log(dumps)).map_in_order(|dump| dump.summary()).try_collect().unwrap()
}

const REMOVED: &str = "-1 arith.constant";

/// A module is put together from the dumps of its functions, and maps hold operations of them all.
#[test]
fn the_operations_of_equal_dumps_hash_apart() {
    let same = function("f", &[1]);
    let dumps: Vec<_> = open(log(&[("After CSE (cse)", same.as_str()); 3])).try_collect().unwrap();
    let hasher = RandomState::new();
    assert!(dumps.iter().map(|dump| hasher.hash_one(dump.operation())).all_unique());
}

#[test]
fn messages_are_kept_and_are_no_errors() {
    let f = function("f", &[]);
    let error = "in.mlir:1:1: error: failed\nfunc.func @f() {\n^";
    let text = format!(
        "run.py:5: Warning: \u{e9}\n{}{error}\n{}module {{\n}}\n",
        log(&[("After A (a)", &f)]),
        log(&[("After B Failed (b)", &f)]),
    );
    assert_eq!(Source::parse(text.as_str(), &Options::new()).diagnostics().count(), 0);
    let mut latin1 = text.replace('\u{e9}', "?").into_bytes();
    latin1[19] = 0xe9;
    assert!(!Source::from_bytes(latin1, &Options::new()).has_errors());

    let dumps: Vec<_> = open(text).try_collect().unwrap();
    assert_eq!(dumps[0].messages_before(), "run.py:5: Warning: \u{e9}");
    assert_eq!((dumps[0].messages_after(), dumps[1].messages_after()), (error, "module {\n}"));
    assert_eq!((dumps[1].line(), dumps[1].pass(), dumps[1].has_failed()), (10, "b", true));
}

#[test]
fn a_message_may_start_with_any_byte() {
    let text = log(&[("After A", "module {}")]).into_bytes();
    assert!(!Source::from_bytes([&text[..], b"\xff\n"].concat(), &Options::new()).has_errors());
    let bytecode = [b"ML\xefR\n", &text[..], &text[..]].concat();
    assert!(matches!(open(bytecode).next(), Some(Err(LogError::NoDumps))));
}

#[test]
fn utf16_and_crlf_give_the_same_changes() {
    let text = log(&[("After A", &function("f", &[1, 2])), ("After B", &function("f", &[2]))]);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let diffs = |bytes: Vec<u8>| open(bytes).map(|dump| dump.unwrap().unified_diff()).join("");
    let expected = diffs(text.into());
    assert!(expected.contains("-  %old.0 = arith.constant 1 : i32\n"), "{expected}");
    assert_eq!([diffs(marked.into()), diffs(utf16)], [expected.clone(), expected]);
}

#[test]
fn a_log_and_its_dumps_can_go_to_another_thread() {
    let log = open(log(&[("After A", "module {}")]));
    let dumps = std::thread::spawn(|| log.map(Result::unwrap).collect_vec()).join().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| assert_eq!(dumps[0].pass(), "A"));
    });
}

#[test]
fn a_function_is_not_faulted_for_what_its_module_would_declare() {
    let launch = "func.func @f(%n: index) {
  gpu.launch_func @kernels::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}";
    assert!(Document::parse(launch).has_errors());
    let dump = Source::parse(log(&[("After A", launch)]), &Options::new());
    assert_eq!(dump.diagnostics().next(), None);
}

#[test]
fn a_dump_that_is_cut_off_has_removed_nothing() {
    let whole = module("", &[&function("f", &[1]), &function("g", &[2])]);
    let start = whole.lines().take(5).join("\n");
    assert_eq!(summaries(&[("After A", &whole), ("After B", &start)])[1], "the dump is cut off");
}

#[test]
fn wherever_a_dump_is_cut_its_pass_is_not_blamed() {
    let whole = "#map = affine_map<() -> ()>
func.func @f() attributes {a.map = #map} {
  %0 = arith.constant dense_resource<w> : tensor<1xi8> loc(#loc1)
  return loc(#loc)
} loc(#loc)
#loc = loc(unknown)
#loc1 = loc(\"a.py\":1:1)

{-#
  dialect_resources: {builtin: {w: \"0x0100000001\"}}
#-}";
    let start = log(&[("After A", whole)]) + "// -----// IR Dump After B //----- //\n";
    for length in 0..=whole.len() {
        let text = format!("{start}{}", &whole[..length]);
        let summary = open(text.as_str()).last().unwrap().unwrap().summary();
        // Where it is cut after a function's name or type, it is a valid declaration.
        if !whole[..length].lines().last().is_some_and(|line| line.starts_with("func.func @f()")) {
            assert!(["the dump is cut off", "no change"].contains(&&*summary), "{summary}: {text}");
            let invalid = open(text.as_str()).first_invalid().unwrap();
            assert!(invalid.is_none_or(|it| it.cause.is_none()), "{text}");
        }
    }
}

#[test]
fn a_text_without_a_header_is_no_log() {
    assert!(matches!(open("module {}").next(), Some(Err(LogError::NoDumps))));
}

#[test]
fn in_a_log_of_dumps_before_passes_a_change_belongs_to_the_pass_that_made_it() {
    let [f, g] =
        ["f", "g"].map(|name| [&[1, 2, 3][..], &[1, 2], &[1]].map(|it| function(name, it)));
    let dumps = [
        ("Before OnModule", &*module("", &[&f[0], &g[1]])),
        ("Before A", &f[1]),
        ("Before B", &f[1]),
        ("Before A", &g[1]),
        ("Before B", &g[2]),
        ("Before Last", &format!("^{}", module("", &[&f[2], &g[2]]))),
    ];
    let last = "no later dump shows the result";
    assert_eq!(summaries(&dumps), [REMOVED, "no change", REMOVED, REMOVED, "no change", last]);
}

#[test]
fn with_dumps_on_both_sides_the_later_one_has_the_changes() {
    let [long, short] = [function("f", &[1]), function("f", &[])];
    let dumps =
        [("Before A", &*long), ("After A", &short), ("Before B", &short), ("After C", &long)];
    let either = "this or another pass";
    let expected =
        ["see the dump after the pass", REMOVED, either, &format!("{either}: +1 arith.constant")];
    assert_eq!(summaries(&dumps), expected);
}

#[test]
fn twins_in_unnamed_modules_are_told_apart_by_the_order_of_the_passes() {
    let [long, short] = [function("k", &[1, 2]), function("k", &[1])];
    let [before, after] = [&long, &short].map(|it| module("", &[it]));
    let dumps = [
        ("After First", &*module("", &[&before, &before])),
        ("After A", &short),
        ("After B", &short),
        ("After C", &after),
        ("After A", &short),
        ("After B", &short),
        ("After C", &after),
        ("After Last", &format!("^{}", module("", &[&after, &after]))),
    ];
    let same = "no change";
    assert_eq!(summaries(&dumps), ["first dump", REMOVED, same, same, REMOVED, same, same, same]);
    let targets = open(log(&dumps)).map(|dump| dump.unwrap().target().to_owned()).collect_vec();
    assert_eq!(targets[3..5], ["builtin.module", "builtin.module #2 > @k"]);
}

#[test]
fn a_dump_that_fits_two_different_operations_says_so() {
    let parts = [[1, 2], [1, 3]].map(|it| module("", &[&function("k", &it)]));
    let dumps =
        [("After First", &*module("", &[&parts[0], &parts[1]])), ("After A", &function("k", &[1]))];
    assert_eq!(summaries(&dumps)[1], format!("may show another operation of this name: {REMOVED}"));
}

#[test]
fn a_nested_dump_lacks_aliases_and_resources_but_has_not_changed() {
    let f = |layout: &str| {
        format!(
            "func.func @f(%a: !acme.tile<{layout}>) {{\n  \
             %0 = arith.constant dense_resource<w> : tensor<1xi8>\n  return\n}}"
        )
    };
    let whole = |blob: &str| {
        let resources = format!("dialect_resources: {{builtin: {{w: \"0x01000000{blob}\"}}}}");
        format!("^#rows = [1, 2]\n{}\n\n{{-#\n  {resources}\n#-}}", module("", &[&f("#rows")]))
    };
    let dumps = [
        ("After A", &*whole("01")),
        ("After B", &f("[1, 2]")),
        ("After C", &whole("01")),
        ("After D", &whole("02")),
    ];
    assert_eq!(summaries(&dumps)[1..], ["no change", "no change", "+1 -1 arith.constant"]);
}

#[test]
fn what_the_inliner_does_is_not_blamed_on_the_passes_that_it_runs() {
    let caller = "func.func @f() {\n  call @f() : () -> ()\n  return\n}";
    let plain = function("f", &[]);
    let ending_with = |title| {
        summaries(&[
            ("After First", &module("", &[caller])),
            ("After Canonicalizer (canonicalize)", &plain),
            (title, &format!("^{}", module("", &[&plain]))),
        ])
    };
    assert_eq!(ending_with("After Inliner (inline)")[1], "this or another pass: -1 func.call");
    assert_eq!(ending_with("After CSE (cse)")[1], "-1 func.call");
}

#[test]
fn the_next_program_is_not_a_change_of_the_last() {
    let program = |name| format!("^{}", module("", &[&function(name, &[1])]));
    let dumps =
        [("After A", &*program("f")), ("After B", &program("f")), ("After A", &program("g"))];
    assert_eq!(summaries(&dumps), ["first dump", "no change", "first dump"]);
}

#[test]
fn the_files_of_a_folder_come_in_the_order_of_their_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("builtin_module_no-symbol-name");
    std::fs::create_dir_all(root.join("func_func_f")).unwrap();
    let [long, short] = [function("f", &[1]), function("f", &[])];
    for (name, op) in [
        ("9_first.mlir", module("", &[&long])),
        ("func_func_f/9_0_inner.mlir", short.clone()),
        ("10_last.mlir", module("", &[&short])),
    ] {
        std::fs::write(root.join(name), log(&[("After A", &op)])).unwrap();
    }
    let dumps = Log::from_path(folder.path(), &Options::new()).unwrap().map(Result::unwrap);
    let found = dumps.map(|it| (it.file().unwrap().ends_with("9_0_inner.mlir"), it.summary()));
    let expected = [(false, "first dump"), (true, REMOVED), (false, "no change")];
    assert_eq!(found.collect_vec(), expected.map(|(is_inner, it)| (is_inner, it.to_owned())));
}

#[test]
fn what_namesakes_overwrite_in_a_folder_is_not_blamed_on_the_next_pass() {
    let folder = tempfile::tempdir().unwrap();
    let name = "builtin_module_no-symbol-name";
    let root = folder.path().join(name);
    std::fs::create_dir_all(root.join(name).join("func_func_f")).unwrap();
    let [long, short] = [function("f", &[1]), function("f", &[])];
    let twice = |function: &str| module("", &[module("", &[function]).as_str(); 2]);
    for (name, op) in [
        ("0_first.mlir".to_owned(), twice(&long)),
        (format!("{name}/func_func_f/0_0_0_inner.mlir"), short.clone()),
        ("1_last.mlir".to_owned(), twice(&short)),
    ] {
        std::fs::write(root.join(name), log(&[("After A", &op)])).unwrap();
    }
    let last = Log::from_path(folder.path(), &Options::new()).unwrap().last().unwrap().unwrap();
    assert_eq!(last.uncertainty(), Some(mlirdb::Uncertainty::AmbiguousOperation));
}

#[test]
fn the_program_after_a_pass_has_the_later_dumps_put_in() {
    let [f, g] = ["f", "g"].map(|name| [function(name, &[1]), function(name, &[])]);
    let whole = |f: &str, g: &str| module("", &[f, &module("@inner ", &[g])]);
    let after = |dumps: &[(&str, &str)], number| {
        let program = open(log(dumps)).program_after(|dump| dump.number() == number).unwrap();
        assert!(program.is_complete && !program.source.has_errors());
        program.source.text().trim_end().to_owned()
    };
    let dumps = [("After A", &*whole(&f[0], &g[0])), ("After B", &g[1]), ("After B", &f[1])];
    assert_eq!(after(&dumps, 2), whole(&f[0], &g[1]));

    let last = format!("^{}", whole(&f[1], &g[1]));
    let dumps = [("Before A", &*whole(&f[0], &g[0])), ("Before B", &f[0]), ("Before C", &last)];
    assert_eq!(after(&dumps, 1), whole(&f[0], &g[1]));
    assert!(matches!(
        open(log(&dumps)).program_after(|it| it.pass() == "C"),
        Err(LogError::NoLaterDump)
    ));

    let part = open(log(&[("After A", &f[0])])).program_after(|_| true).unwrap();
    assert!(!part.is_complete);
}

#[test]
fn the_pass_that_broke_the_ir_is_named() {
    let valid = function("f", &[1]);
    let invalid = valid.replace("return", "return %0 : i32");
    let cause = |moment: &str, ops: [&str; 3]| {
        let titles = ["A", "B", "C"].map(|pass| format!("{moment} {pass}"));
        let dumps = titles.iter().map(String::as_str).zip(ops).collect_vec();
        let found = open(log(&dumps)).first_invalid().unwrap();
        found.map(|it| (it.dump.number(), it.cause.map(|cause| cause.pass().to_owned())))
    };
    assert_eq!(cause("After", [&valid, &invalid, &invalid]), Some((2, Some("B".into()))));
    assert_eq!(cause("Before", [&valid, &valid, &invalid]), Some((3, Some("B".into()))));
    assert_eq!(cause("After", [&invalid, &valid, &valid]), Some((1, None)));
    assert_eq!(cause("After", [&valid, &valid, &valid]), None);
}

#[test]
fn a_pass_that_changed_nothing_has_not_broken_the_ir() {
    let f =
        |callee: &str| format!("func.func @f() {{\n  call @{callee}() : () -> ()\n  return\n}}");
    let text = log(&[
        ("After A", &module("", &[&f("f")])),
        ("After B", &f("missing")),
        ("After C", &format!("^{}", module("", &[&f("missing")]))),
    ]);
    let invalid = open(text).first_invalid().unwrap().unwrap();
    assert_eq!((invalid.dump.number(), invalid.cause.is_none()), (3, true));
}

#[test]
fn operations_are_found_by_type_and_by_place() {
    let f = |body: &str| format!("func.func @f() {{\n  {body}\n  return\n}}");
    let text = log(&[
        ("After A", &f("%0 = arith.constant 1 : i32 loc(\"src/a.py\":3:5)")),
        ("After B", &f("%0 = index.constant 1 loc(fused[\"b.py\":1:1, \"src/a.py\":3:5])")),
    ]);
    let counts = |pattern: Pattern| {
        let count = |dump: mlirdb::Dump| {
            let found = dump.find(&pattern);
            [found.present.len(), found.removed.len(), found.added.len()]
        };
        open(text.as_str()).map(Result::unwrap).map(count).collect_vec()
    };
    let place = |file: &str, line| Pattern::Place { file: file.into(), line, column: None };
    assert_eq!(counts(Pattern::Type("index".into())), [[0, 0, 0], [0, 0, 1]]);
    assert_eq!(counts(place("a.py", 3)), [[1, 0, 0], [0, 1, 1]]);
    assert_eq!(counts(place(".py", 3)), [[0, 0, 0], [0, 0, 0]]);
}

#[test]
fn an_operation_is_already_there_only_once() {
    let [f, g] = [function("f", &[1, 2]), function("g", &[3])];
    let text = log(&[("After A", &f), ("After B", &format!("^{}", module("", &[&f, &g])))]);
    let constants = Pattern::Operation("arith.constant".into());
    let counts = open(text).map(|dump| dump.unwrap().find(&constants).present.len());
    assert_eq!(counts.collect_vec(), [2, 1]);
}

#[test]
fn one_dump_has_the_lines_of_the_log() {
    let text = log(&[("After A", "module {}"), ("After B", "a.b %x"), ("After C", "module {}")]);
    for source in [open(text.as_str()).source_of(2), open(text.as_str()).source_around(6)] {
        let source = source.unwrap();
        let error = source.diagnostics().last().unwrap();
        assert_eq!(source.position(error.range().start).line, 6);
    }
}

const LINES: usize = 600;

fn long_function(edits: &[(usize, usize)]) -> String {
    let line = |index: usize| format!("%v{index} = arith.addi %a, %v{} : i32", index / 2);
    let mut lines = (1..=LINES).map(line).collect_vec();
    for &(at, kind) in edits {
        match kind {
            0 => lines[at] = lines[at].replace("addi", "muli"),
            1 => lines[at] = lines[at].replace("%a,", "%v0,"),
            2 => lines[at] += "\n  cf.assert %c, \"new\"",
            3 => lines.swap(at, LINES - 1 - at),
            4 => lines[at] += " // idle",
            _ => lines[at] += "\n  cf.br ^next\n^next:",
        }
    }
    format!("func.func @f(%a: i32, %v0: i32, %c: i1) {{\n  {}\n  return\n}}", lines.join("\n  "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A long dump is read as an edit, and compared only where its text differs.
    #[test]
    fn a_long_dump_has_the_changes_and_errors_of_a_file(
        edits in prop::collection::vec((0..LINES, 0..6_usize), 1..4),
    ) {
        let texts = [long_function(&[]), long_function(&edits)];
        let text = log(&[("After A", &texts[0]), ("After B", &texts[1])]);
        let dump = open(text).last().unwrap().unwrap();
        let [old, new] = texts.map(Document::parse);
        let kinds = |changes: Vec<Change<'_>>| {
            let kind = |it: &Change<'_>| format!("{it:?}").split(' ').next().map(str::to_owned);
            changes.iter().map(kind).sorted().collect_vec()
        };
        prop_assert_eq!(kinds(dump.changes().unwrap()), kinds(old.root().diff(new.root())));
        prop_assert_eq!(dump.errors().count(), new.diagnostics().len());
    }
}
