//! Rewrites, and the text that they give.

#[expect(dead_code, reason = "`main` is not tested")]
#[path = "../../examples/dead_code.rs"]
mod dead_code;
#[expect(dead_code, reason = "`main` is not tested")]
#[path = "../../examples/peephole.rs"]
mod peephole;
#[expect(dead_code, reason = "`main` is not tested")]
#[path = "../../examples/to_bf16.rs"]
mod to_bf16;

use mlirdb::{
    Attribute, Document, Edits, Host, NewOperation, Operation, Options, Place, PrintOptions,
    Rewrite, RewriteError, RewriteErrorKind, Source, Type, Value,
};
use pretty_assertions::assert_eq;

use super::{find, valid};

type Outcome = Result<(), RewriteError>;

const SQUARE: &str = "\
func.func @square(%x: i32) -> i32 {
  // Not needed.
  %twice = arith.addi %x, %x : i32 // doubles
  %square = arith.muli   %x,   %x : i32
  return %square : i32
}
";

fn after(document: &Document, edits: Result<Edits, RewriteError>) -> String {
    let result = document.apply(&edits.unwrap()).unwrap();
    assert!(!result.has_errors(), "{:?} in\n{}", result.diagnostics(), result.source_text());
    result.source_text().to_owned()
}

fn rewritten(text: &str, change: impl FnOnce(&mut Rewrite, &Document) -> Outcome) -> String {
    let document = valid(text);
    let mut rewrite = document.rewrite();
    change(&mut rewrite, &document).unwrap();
    after(&document, rewrite.finish())
}

fn refusal(
    text: &str,
    change: impl FnOnce(&mut Rewrite, &Document) -> Outcome,
) -> RewriteErrorKind {
    let document = valid(text);
    let mut rewrite = document.rewrite();
    change(&mut rewrite, &document).and_then(|()| rewrite.finish()).unwrap_err().kind()
}

fn result<'a>(document: &'a Document, name: &str) -> Value<'a> {
    find(document, name).results().next().unwrap()
}

fn argument(op: Operation<'_>, index: usize) -> Value<'_> {
    op.regions().next().unwrap().entry().unwrap().arguments().nth(index).unwrap()
}

#[test]
fn an_erased_operation_takes_only_its_own_line() {
    let erase = |rewrite: &mut Rewrite, it: &Document| rewrite.erase(find(it, "arith.addi"));
    let expected = SQUARE.replace("  %twice = arith.addi %x, %x : i32 // doubles\n", "");
    assert_eq!(rewritten(SQUARE, erase), expected);
    assert_eq!(rewritten(&SQUARE.replace('\n', "\r\n"), erase), expected.replace('\n', "\r\n"));
    let first = "%a = arith.constant 1 : i8\n%b = arith.constant 2 : i8\n";
    let rest = rewritten(first, |rewrite, it| rewrite.erase(find(it, "arith.constant")));
    assert_eq!(rest, "%b = arith.constant 2 : i8\n");
}

#[test]
fn a_changed_operation_keeps_its_layout() {
    let text = rewritten(SQUARE, |rewrite, it| {
        rewrite.set_operation_name(find(it, "arith.muli"), "arith.xori")?;
        rewrite.set_attribute(find(it, "arith.addi"), "acme.hot", Attribute::unit())
    });
    let expected = SQUARE.replace("muli", "xori").replace("%x : i32 //", "%x {acme.hot} : i32 //");
    assert_eq!(text, expected);
}

#[test]
fn a_use_is_found_however_it_is_spaced() {
    let text = "%r:2 = \"acme.two\"() : () -> (i8, i8)\n%s = arith.addi %r #1  , %r   : i8";
    let renamed = rewritten(text, |rewrite, it| rewrite.rename_value(result(it, "acme.two"), "q"));
    assert_eq!(
        renamed,
        "%q:2 = \"acme.two\"() : () -> (i8, i8)\n%s = arith.addi %q#1  , %q#0   : i8"
    );
}

#[test]
fn clones_and_texts_get_names_that_are_free() {
    let text = rewritten(SQUARE, |rewrite, it| {
        let add = find(it, "arith.addi");
        rewrite.insert_clones(Place::after(add), [add], &[])?;
        let end = find(it, "func.return");
        rewrite.insert_text(
            Place::before(end),
            "%x = arith.subi %square, %twice : i32\nreturn %x : i32",
        )?;
        rewrite.erase(end)
    });
    let expected = "\
func.func @square(%x: i32) -> i32 {
  // Not needed.
  %twice = arith.addi %x, %x : i32 // doubles
  %twice_0 = arith.addi %x, %x : i32 // doubles
  %square = arith.muli   %x,   %x : i32
  %x_0 = arith.subi %square, %twice : i32
  func.return %x_0 : i32
}
";
    assert_eq!(text, expected);
}

#[test]
fn a_moved_operation_is_indented_and_renamed_for_its_place() {
    let text = "\
func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    %0 = arith.addi %n, %n : index
    \"acme.use\"(%0) : (index) -> ()
  }
  %0 = arith.muli %n, %n : index
  return
}";
    let hoisted = rewritten(text, |rewrite, it| {
        rewrite.move_to(find(it, "arith.addi"), Place::before(find(it, "scf.for")))
    });
    let expected = "\
func.func @f(%n: index) {
  %1 = arith.addi %n, %n : index
  scf.for %i = %n to %n step %n {
    \"acme.use\"(%1) : (index) -> ()
  }
  %0 = arith.muli %n, %n : index
  return
}";
    assert_eq!(hoisted, expected);
    let sunk = refusal(text, |rewrite, it| {
        rewrite.move_to(find(it, "acme.use"), Place::before(find(it, "func.return")))
    });
    assert_eq!(sunk, RewriteErrorKind::OutOfScope);
}

#[test]
fn the_type_of_a_function_follows_its_arguments() {
    let text = "llvm.func @f(%a: i8 {llvm.zeroext}, %b: i16 {llvm.signext}) {\n  llvm.return\n}";
    let changed = rewritten(text, |rewrite, it| {
        let function = find(it, "llvm.func");
        let wide = Type::integer(64).unwrap();
        rewrite.erase_value(argument(function, 0))?;
        let new = rewrite.add_argument(argument(function, 0).block(), wide.clone())?;
        rewrite.rename_value(new, "c")?;
        rewrite.set_function_results(function, [wide])?;
        rewrite.set_operands(find(it, "llvm.return"), [new])
    });
    let expected =
        "llvm.func @f(%b: i16 {llvm.signext}, %c: i64) -> i64 {\n  llvm.return %c : i64\n}";
    assert_eq!(changed, expected);
}

#[test]
fn blocks_come_and_go() {
    let text = "func.func @f() {\n  cf.br ^old\n^old:\n  return\n}";
    let changed = rewritten(text, |rewrite, it| {
        let block = rewrite.add_block(find(it, "func.func"), 0)?;
        rewrite.rename_block(block, "new")?;
        let count = rewrite.add_argument(block, Type::index())?;
        rewrite.rename_value(count, "count")?;
        rewrite.insert(Place::end_of(block), NewOperation::new("func.return"))?;

        let branch = find(it, "cf.br");
        let zero = rewrite.insert_text(Place::before(branch), "%zero = index.constant 0")?;
        rewrite.set_successor(branch, 0, block)?;
        rewrite.set_operands_named(branch, "destOperands", rewrite.results(zero[0])?)?;
        rewrite.erase_block(find(it, "func.return").block().unwrap())
    });
    let expected = "\
func.func @f() {
  %zero = index.constant 0
  cf.br ^new(%zero : index)
^new(%count: index):
  return
}";
    assert_eq!(changed, expected);
}

#[test]
fn an_empty_entry_block_stays_before_a_new_block() {
    let document = valid("module @empty {}");
    let mut rewrite = document.rewrite();
    rewrite.add_block(document.root(), 0).unwrap();
    let changed = document.apply(&rewrite.finish().unwrap()).unwrap();
    assert_eq!(changed.root().regions().next().unwrap().blocks().len(), 2);
}

#[test]
fn results_are_renumbered_and_symbols_renamed() {
    let text = "\
func.func private @old()
%r:3 = \"acme.three\"() {to = @old} : () -> (i8, i16, i32)
\"acme.use\"(%r#0, %r#2) : (i8, i32) -> ()";
    let changed = rewritten(text, |rewrite, it| {
        rewrite.erase_value(find(it, "acme.three").results().nth(1).unwrap())?;
        rewrite.rename_symbol(find(it, "func.func"), "new")
    });
    let expected =
        text.replace("old", "new").replace("r:3", "r:2").replace(" i16,", "").replace("#2", "#1");
    assert_eq!(changed, expected);
}

#[test]
fn what_a_custom_form_cannot_say_is_generic() {
    let text = "func.func @f(%n: index) {\n  affine.for %i = 0 to 4 {\n  }\n  return\n}";
    let document = valid(text);
    let mut rewrite = document.rewrite();
    rewrite
        .set_type(argument(find(&document, "affine.for"), 0), Type::integer(8).unwrap())
        .unwrap();
    let changed = document.apply(&rewrite.finish().unwrap()).unwrap();
    assert_eq!(argument(find(&changed, "affine.for"), 0).ty().to_string(), "i8");
    assert!(!find(&changed, "affine.yield").is_implicit(), "{}", changed.source_text());
}

#[test]
fn mistakes_are_errors() {
    use RewriteErrorKind::{Conflict, Invalid, StillUsed, Unknown};
    let multiply = |it: &Document| mlirdb::OperationId::from(find(it, "arith.muli"));
    assert_eq!(refusal(SQUARE, |rewrite, it| rewrite.erase(multiply(it))), StillUsed);
    let twice = refusal(SQUARE, |rewrite, it| {
        rewrite.set_attribute(multiply(it), "a", Attribute::bool(true))?;
        rewrite.remove_attribute(multiply(it), "a")
    });
    assert_eq!(twice, Conflict);
    let after_erasing = refusal(SQUARE, |rewrite, it| {
        rewrite.erase(find(it, "func.func"))?;
        rewrite.remove_attribute(multiply(it), "a")
    });
    assert_eq!(after_erasing, Conflict);
    let taken = refusal(SQUARE, |rewrite, it| rewrite.rename_value(result(it, "arith.muli"), "x"));
    assert_eq!(taken, Conflict);
    let other = valid(SQUARE);
    assert_eq!(refusal(SQUARE, |rewrite, _| rewrite.erase(multiply(&other))), Invalid);
    let nonsense = refusal(SQUARE, |rewrite, it| {
        rewrite.insert_text(Place::before(multiply(it)), "%a = arith.addi (").map(drop)
    });
    assert_eq!(nonsense, Invalid);

    let called = "func.func private @f()\nfunc.func @g() { call @f() : () -> () return }";
    assert_eq!(refusal(called, |rewrite, it| rewrite.erase(find(it, "func.func"))), StillUsed);
    let without_table = refusal("acme.go fast", |rewrite, it| {
        rewrite.set_attribute(find(it, "acme.go"), "a", Attribute::unit())
    });
    assert_eq!(without_table, Unknown);
}

#[test]
fn edits_apply_to_a_host_or_a_source_once() {
    let text = format!("{SQUARE}// -----\n{SQUARE}");
    let mut host = Host::new(&Options::new());
    let file = host.add_file(text.as_str()).unwrap();
    let source = host.snapshot().source(file).unwrap();
    let mut edits = dead_code::eliminate(&source.documents()[0]).unwrap();
    edits.append(dead_code::eliminate(&source.documents()[1]).unwrap()).unwrap();
    assert_eq!(edits.iter().len(), 2);

    host.apply(file, &edits).unwrap();
    let expected = Source::parse(text, &Options::new()).apply(&edits).unwrap();
    assert_eq!(host.text(file).unwrap(), expected.text());
    assert_eq!((expected.documents().len(), expected.text().contains("%twice")), (2, false));
    assert_eq!(host.apply(file, &edits).unwrap_err().kind(), RewriteErrorKind::Stale);
}

#[test]
fn the_peephole_example_shifts() {
    let document = valid(
        "\
func.func @f(%x: i32) -> i32 {
  %eight = arith.constant 8 : i32
  %a = arith.muli %x, %eight : i32
  %b = arith.muli %a, %eight : i32
  return %b : i32
}",
    );
    let shifted = valid(&after(&document, peephole::shift_instead(&document)));
    let expected = "\
func.func @f(%x: i32) -> i32 {
  %bits = arith.constant 3 : i32
  %a = arith.shli %x, %bits : i32
  %bits_0 = arith.constant 3 : i32
  %b = arith.shli %a, %bits_0 : i32
  return %b : i32
}";
    assert_eq!(after(&shifted, dead_code::eliminate(&shifted)), expected);
}

#[test]
fn the_bf16_example_converts_constants_aliases_and_resources() {
    let document = valid(
        r#"!row = tensor<1x2xf32>
func.func @f(%x: !row) -> !row {
  %pi = arith.constant 3.14159 : f32 // rounded
  %w = arith.constant dense<"0x0000803F000000400000404000008040"> : tensor<2x2xf32>
  %b = arith.constant dense_resource<bias> : !row
  %y = linalg.matmul ins(%x, %w : !row, tensor<2x2xf32>)
                     outs(%b : !row) -> !row loc("net.py":1:2)
  return %y : !row
}
{-# dialect_resources: {builtin: {bias: "0x040000000000803F00000040"}} #-}"#,
    );
    let expected = r#"!row = tensor<1x2xbf16>
func.func @f(%x: !row) -> !row {
  %pi = arith.constant 3.140630e+00 : bf16 // rounded
  %w = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xbf16>
  %b = arith.constant dense_resource<bias> : !row
  %y = linalg.matmul ins(%x, %w : !row, tensor<2x2xbf16>)
                     outs(%b : !row) -> !row loc("net.py":1:2)
  return %y : !row
}
{-# dialect_resources: {builtin: {bias: "0x04000000803F0040"}} #-}"#;
    assert_eq!(after(&document, to_bf16::to_bf16(&document)), expected);
}

#[test]
fn printing_may_keep_names() {
    let document = valid(
        "func.func @f(%0: memref<2x2xf32>) {
           %low, %pair:2 = \"acme.three\"() : () -> (i8, i8, i8)
           linalg.copy ins(%0 : memref<2x2xf32>) outs(%0 : memref<2x2xf32>)
           cf.br ^bb0(%pair#1 : i8)
         ^bb0(%next: i8):
           return
         }",
    );
    let generic = document.print(&PrintOptions::generic()).unwrap();
    for options in [PrintOptions::custom(), PrintOptions::generic()] {
        let text = document.print(&options.keep_names(true)).unwrap();
        assert!(
            ["%low, %pair:2 = ", "%pair#1", "^bb0(%next: i8)"].iter().all(|it| text.contains(it))
        );
        assert_eq!(valid(&text).print(&PrintOptions::generic()).unwrap(), generic);
    }
}

#[test]
fn a_port_keeps_its_location() {
    let text = r#"hw.module @m(in %a : i1 loc("m.sv":1:2), out b : i1 loc("m.sv":1:4)) {
      hw.output %a : i1
    }"#;
    let marked = rewritten(text, |rewrite, document| {
        rewrite.set_attribute(find(document, "hw.module"), "acme.mark", Attribute::unit())
    });
    assert!(marked.contains(r#"out b : i1 loc("m.sv":1:4))"#), "{marked}");
}
