use itertools::Itertools;
use mlirdb_lower::MAX_NESTING;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Analysis, oracle};

const SAMPLE: &str = include_str!("sample.mlir");
const UNCUT: Options = Options::UNCUT;

const INSERTIONS: &[&str] = &[
    "",
    "{",
    "}",
    " {\n",
    "\"",
    "<",
    "(",
    ",",
    "\n",
    "// ",
    "%a",
    "%late",
    "%x = ",
    "i32",
    "@sum",
    "^use",
    "^make:\n",
    "#shift",
    "return\n",
    "%zero = arith.constant 0 : index\n",
    "func.func private @scale()\n",
    "cf.br ^join\n",
    "!row = i1\n",
];

const WORDS: &[&str] = &[
    "f32", "index", "i1", "%a", "%acc", "%i", "%n", "@scale", "@pick", "^use", "^join", "private",
];

/// Lines that define one name in every way, in regions and headers that may stay open.
const DEFINING_LINES: &[&str] = &[
    "%a = arith.constant true",
    "%a, %a = \"a.b\"(%a) : (i1) -> (i1, i1)",
    "%a = linalg.generic {",
    "%a = scf.for %a = %a to %a step %a {",
    "acme.loop (%a = %a) {",
    "\"a.b\"() ({",
    "^bb0(",
    "^bb0(%a: i1,",
    "^bb0(%a: i1):",
    "%a: i1):",
    "%a,",
    "}",
    "}) : () -> ()",
];

#[derive(Debug, Clone)]
enum Change {
    /// Replaces up to this many bytes.
    Type(Index, usize, &'static str),
    DeleteLine(Index),
    CopyLine(Index, Index),
    /// Replaces one occurrence of a word.
    Swap(Index, &'static str, &'static str),
    Undo,
}

fn changes() -> impl Strategy<Value = Vec<Change>> {
    let typed = (any::<Index>(), 0..4_usize, select(INSERTIONS));
    let swapped = (any::<Index>(), select(WORDS), select(WORDS));
    let change = prop_oneof![
        3 => typed.prop_map(|(at, length, text)| Change::Type(at, length, text)),
        1 => any::<Index>().prop_map(Change::DeleteLine),
        1 => any::<(Index, Index)>().prop_map(|(from, to)| Change::CopyLine(from, to)),
        2 => swapped.prop_map(|(at, old, new)| Change::Swap(at, old, new)),
        2 => Just(Change::Undo),
    ];
    prop::collection::vec(change, 0..6)
}

fn chunk_sizes() -> impl Strategy<Value = usize> {
    prop_oneof![Just(1), 1..400_usize]
}

/// Applies the changes to the sample, and reports each as a replaced range, its replacement and the
/// text after it.
fn apply(changes: &[Change], mut report: impl FnMut(std::ops::Range<usize>, &str, &str)) -> String {
    let mut text = SAMPLE.to_owned();
    let mut history = Vec::new();
    for change in changes {
        let mut lines = Vec::new();
        let mut line_start = 0;
        for (newline, _) in text.match_indices('\n') {
            lines.push(line_start..newline + 1);
            line_start = newline + 1;
        }
        let (range, new) = match change {
            Change::Type(at, length, new) => {
                let start = at.index(text.len());
                (start..text.len().min(start + length), (*new).to_owned())
            }
            Change::DeleteLine(line) => (line.get(&lines).clone(), String::new()),
            Change::CopyLine(from, to) => {
                let start = to.get(&lines).start;
                (start..start, text[from.get(&lines).clone()].to_owned())
            }
            Change::Swap(at, old, new) => {
                let starts: Vec<_> = text.match_indices(old).map(|(start, _)| start).collect();
                if starts.is_empty() {
                    continue;
                }
                let start = *at.get(&starts);
                (start..start + old.len(), (*new).to_owned())
            }
            Change::Undo => history.pop().unwrap_or_default(),
        };
        if !matches!(change, Change::Undo) {
            history.push((range.start..range.start + new.len(), text[range.clone()].to_owned()));
        }
        text.replace_range(range.clone(), &new);
        report(range, &new, &text);
    }
    text
}

#[track_caller]
fn assert_reads_plainly(db: &Database, file: File) {
    if let Err(difference) = oracle::check_file(db, file) {
        panic!("{difference}\n{}", &db.text(file).whole()[..]);
    }
}

#[track_caller]
fn assert_cuts_change_nothing(text: &str, chunk_size: usize) {
    let db = Database::new(REGISTRY.clone());
    assert_reads_plainly(&db, db.add_file(text.into(), Options { chunk_size, ..UNCUT }));
}

fn suggestions(text: &str, chunk_size: usize) -> Vec<String> {
    let db = Database::new(REGISTRY.clone());
    let analyses = db.analyses(db.add_file(text.into(), Options { chunk_size, ..UNCUT }));
    analyses[0].diagnostics.iter().filter_map(|it| it.suggestion.clone()).collect()
}

/// The code of each error, and where it and its notes start.
fn errors(text: &str, chunk_size: usize) -> Vec<(&'static str, usize, Vec<usize>)> {
    let db = Database::new(REGISTRY.clone());
    let analyses = db.analyses(db.add_file(text.into(), Options { chunk_size, ..UNCUT }));
    let describe = |it: &mlirdb_ir::Diagnostic| {
        let notes = it.notes.iter().map(|(range, _)| range.start().into());
        (it.code.name(), it.range.start().into(), notes.collect())
    };
    analyses[0].diagnostics.iter().map(describe).collect()
}

/// For each operation of two readings of one text, its name and whether the two hold the very same
/// signature. For a written operation, only a template or a region copy brings that about.
fn sharing<'a>(first: &'a [Analysis], second: &[Analysis]) -> Vec<(&'a str, bool)> {
    let pairs = first[0].module.root().walk().zip(second[0].module.root().walk());
    pairs.map(|(a, b)| (a.name(), std::ptr::eq(&**a.signature(), &**b.signature()))).collect()
}

#[test]
fn the_sample_is_valid() {
    let db = Database::new(REGISTRY.clone());
    let analyses = db.analyses(db.add_file(SAMPLE.into(), UNCUT));
    let codes: Vec<_> = analyses
        .iter()
        .flat_map(|analysis| &analysis.diagnostics)
        .map(|it| it.code.name())
        .collect();
    assert_eq!(codes, ["missing-table"]);
}

#[test]
fn the_last_fast_reading_comes_from_templates() {
    let memos = Memos::new(REGISTRY.clone());
    let [_, filling, last] =
        oracle::fast_options().map(|options| oracle::read(&memos, &SAMPLE.into(), options));
    let sharing = sharing(&filling, &last);
    for name in ["arith.addf", "scf.for", "affine.apply", "cf.cond_br", "linalg.generic"] {
        assert!(sharing.contains(&(name, true)), "{name}: {sharing:?}");
    }
}

#[test]
fn the_plain_reading_shares_no_signature() {
    let analyses = oracle::read_plainly(&REGISTRY, &SAMPLE.into(), true);
    let signatures = analyses[0].module.root().walk().map(|op| op.signature()).collect_vec();
    assert!(!signatures.iter().all_unique(), "the sample repeats operations");
    assert!(signatures.into_iter().map(|it| std::ptr::from_ref(&**it)).all_unique());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..ProptestConfig::default()
    })]

    #[test]
    fn memos_cuts_and_threads_change_nothing(
        changes in changes(),
        chunk_size in prop_oneof![chunk_sizes(), Just(UNCUT.chunk_size)],
        parallel: bool,
    ) {
        let db = Database::new(REGISTRY.clone());
        // The sample leaves templates for the lines that the changes spare, and for near misses.
        db.analyses(db.add_file(SAMPLE.into(), UNCUT));
        let text = apply(&changes, |_, _, _| {});
        let file = db.add_file(text.into(), Options { chunk_size, parallel, ..UNCUT });
        assert_reads_plainly(&db, file);
    }

    #[test]
    fn redefinitions_are_the_same_wherever_the_cuts_are(
        lines in prop::collection::vec((0..4_usize, select(DEFINING_LINES)), 1..12),
        chunk_size in prop_oneof![Just(1), 1..100_usize],
    ) {
        let indented = lines.iter().map(|(depth, line)| "  ".repeat(*depth) + line + "\n");
        let text: String = indented.collect();
        assert_cuts_change_nothing(&text, chunk_size);
        for (code, start, notes) in errors(&text, chunk_size) {
            prop_assert!(code != "redefinition" || !notes.contains(&start), "{}", text);
        }
    }

    #[test]
    fn an_edited_file_equals_a_fresh_one(changes in changes(), chunk_size in chunk_sizes()) {
        let mut db = Database::new(REGISTRY.clone());
        let file = db.add_file(SAMPLE.into(), Options { chunk_size, incremental: true, ..UNCUT });
        db.analyses(file);
        apply(&changes, |range, new, text| {
            db.edit(file, range, new);
            assert_eq!(&db.text(file).whole()[..], text);
            assert_reads_plainly(&db, file);
        });
    }
}

/// The cut before `attributes` is wrong, and the chunk after it then seems to close the region
/// around it.
#[test]
fn a_wrong_cut_costs_no_unclosed_region_its_end() {
    let text = "module {
  gpu.module @kernels {
    gpu.func @f() kernel
      attributes {a} {
   {  %0 = gpu.block_dim z
      gpu.return

  }
}
";
    assert_cuts_change_nothing(text, 1);
}

#[test]
fn the_argument_of_a_block_that_is_a_chunk_of_its_own_is_suggested() {
    let text = "\"a.b\"() ({\n^entry(%value: i1):\n  \"a.c\"(%valeu) : (i1) -> ()\n}) : () -> ()\n";
    assert_eq!(suggestions(text, 1), ["%value"]);
}

#[test]
fn only_names_in_scope_are_suggested_wherever_the_cuts_are() {
    let text = "func.func @other(%value: i1) {
  %valves = arith.constant true
  return
}
func.func @user() {
  %valued = arith.constant true
  %0 = arith.xori %valves, %value : i1
  return
}
";
    for chunk_size in [1, 20, 60, UNCUT.chunk_size] {
        assert_eq!(suggestions(text, chunk_size), ["%valued", "%valued"], "{chunk_size}");
    }
}

/// The last two `{` are not read as their braces pair, so the hole around them is wrong, and so is
/// the chunk around that.
#[test]
fn a_wrong_hole_costs_no_unclosed_region_its_end() {
    let text = r"!t = !a.t {
    % = outer {
  inner {
 stray
    % = large {
    ^body(%current: !t):
    first) kind(any) {
    ^body %extra : (!t) kind(any) {
      %c = second %a : (!t) -> !t
    }):
    }
  }
}
";
    for chunk_size in (1..100).step_by(10) {
        assert_cuts_change_nothing(text, chunk_size);
    }
}

/// What an operation without a table takes for its end, its regions and their arguments.
#[test]
fn cuts_change_nothing_without_a_table() {
    let text = r#"func.func @f(%x: i32) {
  %a, // a cut may follow a comment
  %b = // and here
    acme.split %x : i32, // and here
  %c = acme.while (%i = %x) {
    acme.use %i : i32, // and here
    "acme.next" (%i) : (i32) -> ()
  } do {
    acme.use %i
    %i = arith.addi %a, %b : i32
    acme.use %i
  } finally {
  ^entry(%i: i32):
    acme.use %i, %undefined
  }
  acme.for (%j = %x, // and here
    %k = max(%x)) {
    acme.use %j, %k
  }
  acme.launch(%x) = (%x: f32) {
    %l = arith.negf %x : f32
    %m = arith.negf %x : f32
  }
  return
}
"#;
    for chunk_size in [1, 10, 30, 80] {
        assert_cuts_change_nothing(text, chunk_size);
    }
}

/// The region of an expression has names of its own, which win over those of earlier chunks.
#[test]
fn cuts_change_nothing_where_names_are_hidden() {
    let text = "emitc.func @f(%n: i32, %own: i32, %outer: i32) {
  %a = expression %n : (i32) -> i32 {
    %early = add %n, %own : (i32, i32) -> i32
    %own = add %early, %outer : (i32, i32) -> i32
    yield %own : i32
  }
  for %i = %n to %n step %n : i32 {
    %b = expression %n : (i32) -> i32 {
      %sum = add %outer, %late : (i32, i32) -> i32
      yield %sum : i32
    }
    %outer = add %n, %n : (i32, i32) -> i32
    %late = add %n, %n : (i32, i32) -> i32
  }
  %c = expression %n : (i32) -> i32 {
    %unread = acme.op %n, %outer {
      acme.use %outer
    }
    yield %unread : i32
  }
  return
}
";
    for chunk_size in [1, 30, 96, 200] {
        assert_cuts_change_nothing(text, chunk_size);
    }
}

/// The first `}` seems to be the module's, but the function has no other before it.
#[test]
fn cuts_change_nothing_where_a_supplied_brace_gets_another_partner() {
    let text = "vm.module
  vm.func @f() {
    %0 = vm.const.i32 1
    %1 = vm.const.i32 2
    vm.return
},
  }
";
    for chunk_size in [1, 10, 30] {
        assert_cuts_change_nothing(text, chunk_size);
    }
}

#[test]
fn a_stray_brace_does_not_explain_an_error_of_the_operation_before() {
    let text = "%0 = mhlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
affine.prefetch %c }
";
    assert_cuts_change_nothing(text, 1);
}

#[test]
fn a_stray_brace_explains_an_unknown_name_at_the_start_of_a_chunk_and_elsewhere() {
    assert_cuts_change_nothing("sv.first\nsv.second \"unclosed {", 1);
}

#[test]
fn an_implicit_terminator_forwards_results_only_if_the_whole_region_has_one_operation() {
    let [first, last] = ["%a", "%b"].map(|name| format!("  {name} = arith.constant true\n"));
    let label = "^next(%x: i1,\n %y: i1):\n";
    for before in ["", "^entry:\n", label, &first, &format!("{first}{label}")] {
        let inside = format!("{before}{last}");
        assert_cuts_change_nothing(&format!("%0 = vector.mask %m {{\n{inside}}} : i1 -> i1\n"), 1);
    }
}

/// The operation differs between releases, so the plain reading tries it first.
#[test]
fn an_error_in_one_region_leaves_the_hole_that_a_trial_has_passed() {
    let text = "omp.declare_reduction @keep : i8 init {
  omp.yield()
} combiner {
  acme.unclosed {
}";
    assert_cuts_change_nothing(text, UNCUT.chunk_size);
}

/// With its region left out, the second line would end in the `:` of a label.
#[test]
fn a_line_ends_at_a_hole() {
    assert_cuts_change_nothing("acme.first\n^next {\n  acme.inner\n}:\n", 1);
}

#[test]
fn the_name_after_a_label_is_not_taken_for_a_type() {
    let text = "\"a.b\"() ({\n^entry:\n  acme.applies func.return\n}) : () -> ()\n";
    assert_cuts_change_nothing(text, 1);
    assert!(errors(text, UNCUT.chunk_size).iter().all(|error| error.0 == "missing-table"));
}

/// Both spellings are `!llvm.array`, and neither may leave what follows it in the memo.
#[test]
fn the_format_of_a_type_sees_only_its_own_text() {
    let text = "!a = !llvm.array <4 x i8>\n!b = !llvm.array\n";
    assert_cuts_change_nothing(text, UNCUT.chunk_size);
    let ends = text.match_indices("array").map(|(at, word)| ("syntax", at + word.len(), vec![]));
    assert_eq!(errors(text, UNCUT.chunk_size), ends.collect_vec());
}

/// The first `%i` may hide an argument that is only assumed. The second, in the same text, may not.
#[test]
fn a_region_that_hides_an_assumed_argument_is_not_copied() {
    let region = "acme.do {\n  %i = arith.constant true\n}\n";
    let text = format!(
        "acme.while (%i = 0) {{\n}} do {{\n{region}}}\n%i = arith.constant false\n{region}"
    );
    assert_cuts_change_nothing(&text, UNCUT.chunk_size);
    assert!(errors(&text, UNCUT.chunk_size).iter().any(|error| error.0 == "redefinition"));
}

/// The line after a header that is not closed could be taken for more arguments.
#[test]
fn an_operation_after_an_unclosed_block_header_defines_its_results_once() {
    for header in ["^bb0(", "^bb0(%in: i1,"] {
        let text = format!(
            r#"%first = arith.constant true
%other = arith.constant true
"a.b"() ({{
{header}
  %first = arith.xori %other, %other : i1
}}) : () -> ()
"#
        );
        let (header_end, again) = (text.find("\n  %first").unwrap(), text.rfind("%first").unwrap());
        for chunk_size in [1, 30, 96, UNCUT.chunk_size] {
            assert_cuts_change_nothing(&text, chunk_size);
            assert_eq!(
                errors(&text, chunk_size),
                [("syntax", header_end, vec![]), ("redefinition", again, vec![0])]
            );
        }
    }
}

#[test]
fn regions_nest_up_to_the_limit_wherever_the_cuts_are() {
    const OPEN: &str = "\"a.b\"() ({\n";
    let limit = MAX_NESTING as usize;
    let nest = |depth| OPEN.repeat(depth) + &"}) : () -> ()\n".repeat(depth);
    let last_brace = (limit + 1) * OPEN.len() - "{\n".len();
    for chunk_size in [1, 10_000, UNCUT.chunk_size] {
        assert_eq!(errors(&nest(limit), chunk_size), []);
        assert_eq!(errors(&nest(limit + 1), chunk_size), [("limit-exceeded", last_brace, vec![])]);
    }
}

/// The first use of the type is remembered, and the second lies deeper.
#[test]
fn a_remembered_type_counts_towards_the_limit() {
    let inner = "tuple<tuple<i1>>";
    for (lists, count) in [(MAX_NESTING - 2, 0), (MAX_NESTING - 1, 1)] {
        let [open, close] = ["(", ") -> i1"].map(|it| it.repeat(lists as usize));
        let text = format!("!a = {inner}\n!b = {open}{inner}{close}\n");
        assert_cuts_change_nothing(&text, UNCUT.chunk_size);
        assert_eq!(errors(&text, UNCUT.chunk_size).len(), count);
    }
}
