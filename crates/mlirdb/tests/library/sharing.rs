//! Stripping, reducing, splitting and slicing.

use std::ops::ControlFlow;
use std::sync::Mutex;

use mlirdb::{Document, Options, ReduceOptions, Source, StripOptions};
use pretty_assertions::assert_eq;

use super::{find, valid};

const MODEL: &str = r#"// secret comment
#secret_map = affine_map<(d0) -> (d0)>
#place = loc("/home/secret/net.py":1:2)
module @secret_net attributes {llvm.target_triple = "x86_64", acme.owner = #acme.who<"secret">} {
  llvm.mlir.global internal constant @secret_text("secret\00") {addr_space = 0 : i32} : !llvm.array<7 x i8>
  func.func private @secret_layer(%secret_x: tensor<2xf32> loc("secret")) -> tensor<2xf32> {
    %secret_w = arith.constant dense<[0.125, 0.375]> : tensor<2xf32> loc(#place)
    %secret_b = arith.constant dense_resource<secret_blob> : tensor<2xf32>
    %shape = arith.constant dense<[2, 1]> : tensor<2xi64>
    %secret_y = acme.scale %secret_x, %secret_w by "secret" {map = #secret_map} : tensor<2xf32>
    cf.br ^secret_end
  ^secret_end:
    return %secret_y : tensor<2xf32>
  }
} loc(#place)
{-# dialect_resources: {builtin: {secret_blob: "0x040000000000803F00000040"}} #-}
"#;

fn stripped(text: &str, options: &StripOptions) -> String {
    let stripped = Source::parse(text, &Options::new()).strip(options).unwrap();
    assert!(
        !stripped.source.has_errors() && stripped.unstripped.is_empty(),
        "{}",
        stripped.source.text()
    );
    stripped.source.text().to_owned()
}

#[test]
fn strip_leaves_no_name_path_or_weight() {
    let text = stripped(MODEL, &StripOptions::all());
    for gone in ["secret", "0.125", "803F", "loc(", "//"] {
        assert!(!text.contains(gone), "{gone} in {text}");
    }
    for kept in ["dense<[2, 1]>", "\"x86_64\"", "private", "\"xxxxxxx\""] {
        assert!(text.contains(kept), "no {kept} in {text}");
    }
    assert_eq!(
        stripped(&MODEL.replace('\n', "\r\n"), &StripOptions::all()),
        text.replace('\n', "\r\n")
    );
}

#[test]
fn each_part_of_strip_leaves_the_others() {
    let names = stripped(MODEL, &StripOptions::new().names(true).keep("secret_layer"));
    assert!(
        ["0.125", "803F", "net.py", "@secret_layer"].iter().all(|it| names.contains(it)),
        "{names}"
    );
    assert!(!names.contains("secret_blob"), "{names}");
    let weights = stripped(MODEL, &StripOptions::new().weights(true));
    assert!(weights.contains("// secret comment") && !weights.contains("803F"), "{weights}");
}

#[test]
fn strip_follows_strings_into_aliases_and_types() {
    let text = r#"#traits = {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"], doc = "secret"}
func.func @f(%t: memref<4xi8>, %s: !hw.struct<secret: i8>) {
  %secret = hw.struct_extract %s["secret"] : !hw.struct<secret: i8>
  linalg.generic #traits outs(%t : memref<4xi8>) {
  ^bb0(%out: i8):
    linalg.yield %secret : i8
  }
  return
}"#;
    let text = stripped(text, &StripOptions::all());
    assert!(text.contains("\"parallel\"") && !text.contains("secret"), "{text}");
}

#[test]
fn strip_leaves_only_the_headers_between_the_dumps_of_a_log() {
    let dump = "// -----// IR Dump After Load: load{path=/secret} ('func.func' operation: @secret) \
                //----- //\nfunc.func private @secret()\n\n";
    let message = "/secret/a.mlir:3:1: warning: slow\n";
    let log = [message, dump, message, dump, message].concat();
    let expected = dump.replace("{path=/secret}", "").replace("secret", "n0");
    assert_eq!(stripped(&log, &StripOptions::all()), expected.repeat(2));
    assert_eq!(stripped(&log, &StripOptions::new().weights(true)), log);
}

#[test]
fn strip_finds_weights_however_they_are_written() {
    let many = (1000..1100).map(|it| it.to_string()).collect::<Vec<_>>().join(", ");
    let text = format!(
        "%a = arith.constant dense <[1077, 3]> : tensor<2xi16>
         func.func private @f() attributes {{b = array<i16: -1077, 3>, c = [{many}], d = [7, 8]}}"
    );
    let text = stripped(&text, &StripOptions::all());
    assert!(!text.contains("1077") && text.contains("[7, 8]"), "{text}");

    let spaced = MODEL.replace("dense_resource<", "dense_resource < ");
    assert!(!stripped(&spaced, &StripOptions::new().names(true)).contains("secret_blob"));
}

#[test]
fn strip_takes_the_weights_from_a_file_that_is_cut_off_in_them() {
    for text in [
        "%a = arith.constant dense<\"0x1077",
        "%a = arith.constant dense<[1077, ",
        "module {}\n{-# dialect_resources: {builtin: {blob: \"0x040000001077",
    ] {
        let stripped = Source::parse(text, &Options::new()).strip(&StripOptions::all()).unwrap();
        assert!(!stripped.source.text().contains("1077"), "{}", stripped.source.text());
    }
}

#[test]
fn strip_keeps_what_a_compiler_or_its_runtime_knows_by_name() {
    let text = r#"func.func private @_FortranAStop() attributes {fir.runtime}
vm.module @secret { vm.import private @hal.wait() }
func.func @secret_main(%t: i1, %p: !llvm.ptr, %n: i64) {
  %text = fir.string_lit "secret"(6) : !fir.char<1,6>
  llvm.intr.assume %t ["align"(%p, %n : !llvm.ptr, i64)] : i1
  stablehlo.custom_call @lapack_potrf() {acme.batches = "0"} : () -> ()
  call @_FortranAStop() : () -> ()
  return
}"#;
    let text = stripped(text, &StripOptions::all());
    assert!(!text.contains("secret"), "{text}");
    let kept =
        ["call @_FortranAStop", "@hal.wait", "\"xxxxxx\"", "\"align\"", "@lapack_potrf", "\"0\""];
    assert!(kept.iter().all(|it| text.contains(it)), "{text}");

    let by_attribute = StripOptions::all().keep("sym_name");
    assert!(stripped("func.func private @layer()", &by_attribute).contains("@layer"));
}

fn reduced(text: &str, is_interesting: impl Fn(&str) -> bool + Sync) -> String {
    let source = Source::parse(text, &Options::new());
    let seen = Mutex::new(std::collections::HashSet::new());
    let test = |candidate: &Source| {
        let candidate = candidate.text();
        let is_valid = !Source::parse(candidate, &Options::new()).has_errors();
        assert!(is_valid || source.has_errors(), "{candidate}");
        assert!(seen.lock().unwrap().insert(candidate.to_owned()), "{candidate}");
        is_interesting(candidate)
    };
    let options = ReduceOptions::new().jobs(2.try_into().unwrap());
    let reduction = source.reduce(&options, test, |_| ControlFlow::Continue(())).unwrap().unwrap();
    assert_eq!(reduction.runs, seen.lock().unwrap().len());
    reduction.source.text().to_owned()
}

fn names(text: &str) -> Vec<String> {
    let document = Document::parse(text);
    document.operations().filter(|op| !op.is_implicit()).map(|op| op.name().to_owned()).collect()
}

const PROGRAM: &str = "\
func.func private @inner(%x: f32, %n: index, %c: i1) -> f32 attributes {acme.hot} {
  %a = math.exp %x : f32
  cf.cond_br %c, ^loop, ^end(%a : f32)
^loop:
  %b = scf.for %i = %n to %n step %n iter_args(%sum = %a) -> f32 {
    %t = math.tanh %sum : f32
    %u = arith.addf %t, %a : f32
    scf.yield %u : f32
  }
  cf.br ^end(%b : f32)
^end(%r: f32):
  return %r : f32
}
func.func @main(%x: f32, %n: index, %c: i1) -> f32 {
  %0 = math.log %x : f32
  %1 = call @inner(%0, %n, %c) : (f32, index, i1) -> f32
  return %1 : f32
}
";

#[test]
fn reduce_cuts_documents_symbols_blocks_regions_and_attributes() {
    let text = reduced(&format!("module {{}}\n// -----\n{PROGRAM}"), |it| it.contains("math.tanh"));
    assert_eq!(names(&text), ["func.func", "math.tanh", "func.return"], "{text}");
    assert!(
        !text.contains("acme.hot") && !text.contains("index") && !text.contains("//"),
        "{text}"
    );
}

#[test]
fn reduce_passes_new_arguments_through_calls() {
    let text = reduced(PROGRAM, |it| it.contains("math.tanh") && it.contains("call @inner"));
    assert_eq!(names(&text).len(), 6, "{text}");
}

#[test]
fn reduce_needs_no_table_and_keeps_an_error() {
    let text = "acme.func @unused() {\n  acme.end\n}\nacme.func @f(%a: i4) {\n  %0 = acme.f %a : i4\n  \
                %1 = acme.g %0 : i4\n  %2 = acme.h %1 : i4\n  acme.end %2\n}";
    assert_eq!(names(&reduced(text, |it| it.contains("acme.g"))), ["acme.func", "acme.g"]);

    let faulty = PROGRAM.replace("math.exp %x : f32", "arith.addi %x, %x : f32");
    let text = reduced(&faulty, |it| Document::parse(it).has_errors());
    assert_eq!(names(&text), ["func.func", "arith.addi", "func.return"], "{text}");
}

#[test]
fn split_gives_each_function_and_each_distinct_operation() {
    let document = valid(&format!(
        "{PROGRAM}{}",
        PROGRAM.replace("@inner", "@other").replace("@main", "@last")
    ));
    let functions = document.split_by_function();
    assert_eq!(
        functions.iter().map(|it| &*it.name).collect::<Vec<_>>(),
        ["inner", "main", "other", "last"]
    );
    assert_eq!(functions[1].source.as_ref().unwrap().text(), PROGRAM);

    let operations = document.split_by_operation();
    let counts: Vec<_> = operations.iter().map(|it| (&*it.name, it.count)).collect();
    let expected =
        [("math.exp", 2), ("scf.for", 2), ("math.tanh", 2), ("arith.addf", 2), ("math.log", 2)];
    assert_eq!(counts, [&expected[..], &[("func.call", 1), ("func.call", 1)]].concat());
    for part in operations {
        find(&valid(part.source.unwrap().text()), &part.name);
    }
}

#[test]
fn a_slice_has_the_function_kind_attributes_and_symbols_of_its_file() {
    let document = valid(
        "#owner = #acme.owner<@named_in_an_alias>
module @net attributes {acme.level = 2} {
  util.global private @named_in_an_alias : f32
  util.global private @named_without_a_table : f32
  util.global private @unused : f32
  util.func public @main(%x: f32) -> f32 {
    %a = arith.negf %x {by = #owner} : f32
    %b = acme.scale %a, @named_without_a_table : (f32) -> f32
    %c = arith.addf %b, %b : f32
    util.return %c : f32
  }
}",
    );
    let slice = find(&document, "arith.addf").backward_slice();
    let expected = document.source_text().replace("  util.global private @unused : f32\n", "");
    assert_eq!(slice.to_module().unwrap(), expected.replace("public @main", "@slice") + "\n");
    let near = slice.within_depth(1);
    assert_eq!(
        near.operations().iter().map(|op| op.name()).collect::<Vec<_>>(),
        ["acme.scale", "arith.addf"]
    );
    assert!(near.to_module().unwrap().contains("@slice(%a: f32)"));
}

#[test]
fn a_slice_is_valid_or_refused() {
    let document =
        valid("acme.module @m(in %a: i4) {\n  %0 = acme.f %a : i4\n  %1 = acme.g %0 : i4\n}");
    let refusal =
        find(&document, "acme.g").backward_slice().within_depth(0).to_module().unwrap_err();
    assert!(refusal.message().contains("the type of %0 is not known"), "{refusal}");

    let document = valid(
        r#"func.func @f(%t: tensor<4xindex>) {
             %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
                 outs(%t : tensor<4xindex>) {
             ^bb0(%out: index):
               %i = linalg.index 0 : index
               linalg.yield %i : index
             } -> tensor<4xindex>
             return
           }"#,
    );
    find(
        &valid(&find(&document, "linalg.index").backward_slice().to_module().unwrap()),
        "linalg.generic",
    );
}

#[test]
fn strip_keeps_documents_apart_after_data_that_is_cut_off() {
    let text = "%0 = arith.constant dense<[1.0, 2.0\n// -----\nmodule {}\n";
    let source = Source::parse(text, &Options::new());
    assert_eq!(source.strip(&StripOptions::all()).unwrap().source.documents().len(), 2);
}

#[test]
fn strip_leaves_the_integers_after_an_empty_array() {
    let text = r#""acme.op"() {a = [array<i8>, 1, 2]} : () -> ()"#;
    assert_eq!(stripped(text, &StripOptions::new().weights(true)), text);
}

#[test]
fn strip_says_where_bare_words_stay() {
    let text = r#"#unused = #acme.file</home/me/net.py>
"acme.a"() {a = [#acme.file<net>]} : () -> ()
%0 = "acme.b"() : () -> tensor<2x!acme.cell<layer>>
acme.c layer
%1 = acme.d "text" : tensor<2xf32>
"acme.e"() {a = #acme.file<"net.py", 3 : i8>, b = #arith.fastmath<fast>} : () -> ()
"#;
    let lines = |options| {
        let stripped = Source::parse(text, &Options::new()).strip(&options).unwrap();
        let line = |range: &std::ops::Range<usize>| stripped.source.position(range.start).line;
        stripped.unread.iter().map(line).collect::<Vec<_>>()
    };
    assert_eq!(lines(StripOptions::new().names(true)), [1, 2, 3, 4]);
    assert!(lines(StripOptions::new().weights(true)).is_empty());
}

/// With `[#a, #a]` in each of 60 aliases, a search that forgot what it has seen would never end.
#[test]
fn text_is_found_in_parts_that_are_shared() {
    for (leaf, holds_text) in [("#acme.file<net>", true), ("1", false)] {
        let aliases: String = (0..60).map(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).collect();
        let text = format!("#a0 = {leaf}\n{aliases}module attributes {{acme.all = #a60}} {{}}");
        let document = valid(&text);
        assert_eq!(document.wholly_read_operations().is_empty(), holds_text);
        assert_eq!(document.gaps().len(), usize::from(holds_text));
    }
}
