//! Reading and writing bytecode. The files are made by `tests/bytecode/make`.

use std::fs;
use std::path::{Path, PathBuf};

use mlirdb::{Attribute, Dialects, Document, Log, Options, PrintOptions, Source};
use pretty_assertions::assert_eq;

use crate::{find, valid};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/bytecode")
}

fn file(name: &str) -> Vec<u8> {
    fs::read(folder().join(name)).unwrap()
}

/// The name of each bytecode file, and of the text that it was made from.
fn samples() -> Vec<(String, String)> {
    let mut samples = Vec::new();
    for entry in fs::read_dir(folder()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".mlirbc") {
            let text = format!("{}.mlir", name.split('.').next().unwrap());
            samples.push((name, text));
        }
    }
    assert!(samples.len() > 10);
    samples
}

fn read(bytes: Vec<u8>) -> Source {
    Source::from_bytes(bytes, &Options::new())
}

fn generic(source: &Source) -> String {
    source.documents()[0].print(&PrintOptions::generic()).unwrap()
}

fn written(text: &str) -> Vec<u8> {
    valid(text).to_bytecode(&PrintOptions::generic()).unwrap()
}

/// The bytes with others in the place of the first `old`.
fn patched(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    bytes.splice(at..at + old.len(), new.iter().copied());
    bytes
}

fn messages(source: &Source) -> Vec<String> {
    source.diagnostics().map(ToString::to_string).collect()
}

#[test]
fn what_compilers_emit_reads_as_its_text_does() {
    for (name, text) in samples() {
        let source = read(file(&name));
        assert!(source.is_bytecode());
        assert_eq!(messages(&source), [""; 0], "{name}");
        assert_eq!(generic(&source), generic(&read(file(&text))), "{name}");
    }
}

#[test]
fn what_is_written_reads_back_with_its_locations() {
    let located = PrintOptions::generic().locations("input.mlir");
    for (name, text) in samples() {
        for original in [read(file(&name)), read(file(&text))] {
            let original = &original.documents()[0];
            let copy = read(original.to_bytecode(&located).unwrap());
            assert_eq!(copy.documents()[0].print(&located), original.print(&located), "{name}");
        }
    }
}

#[test]
fn ranges_are_those_of_the_printed_text() {
    let source = read(file("portable.version-6.mlirbc"));
    let document = &source.documents()[0];
    assert_eq!(source.text(), document.print(&PrintOptions::custom()).unwrap());

    let of_text = Document::parse(source.text());
    let places = |document: &Document| {
        let mut places = Vec::new();
        for op in document.operations() {
            let operands: Vec<_> = op.operands().map(|operand| operand.range()).collect();
            let results: Vec<_> = op.results().map(|result| result.name_range()).collect();
            let regions: Vec<_> = op.regions().map(|region| region.range()).collect();
            places.push((op.position(), op.range(), op.is_implicit(), operands, results, regions));
        }
        places
    };
    assert_eq!(places(document), places(&of_text));

    let sum = find(document, "arith.addf");
    assert_eq!(source.operation_at(sum.name_range().start), Some(sum));
    assert_eq!(sum.location().unwrap().to_string(), r#"loc("add"("model.py":12:3))"#);
    assert_eq!(find(document, "cf.br").location().unwrap().to_string(), r#"loc("<stdin>":20:5)"#);
}

#[test]
fn an_error_is_shown_in_the_generic_form_and_with_its_origin() {
    let text = r#"%one = arith.constant 1 : i32
                  %two = arith.addi %one, %one : i32 loc("model.py":4:2)"#;
    let source = read(patched(written(text), b"addi", b"addf"));
    let [error] = source.documents()[0].diagnostics() else { panic!("{source:?}") };
    assert_eq!(&source.text()[error.range()], "\"arith.addf\"");
    assert_eq!(source.position(error.range().start).line, 3);
    assert_eq!(source.origin_of(error).unwrap().to_string(), "model.py:4:2");
}

#[test]
fn vhlo_can_be_kept() {
    let kept =
        Source::from_bytes(file("export.vhlo-0.15.0.mlirbc"), &Options::new().keep_vhlo(true));
    assert_eq!(messages(&kept), [""; 0]);
    find(&kept.documents()[0], "vhlo.dot_general_v1");

    // This stores VHLO's attributes and types as their text.
    let again = kept.documents()[0].to_bytecode(&PrintOptions::generic()).unwrap();
    assert_eq!(generic(&read(again)), generic(&read(file("export.mlir"))));
}

#[test]
fn a_serialized_export_reads_as_its_function() {
    // It also holds the gradient's module, which comes first.
    let whole = file("tanh.jax-export");
    let source = read(whole.clone());
    assert!(source.is_bytecode());
    assert_eq!(messages(&source), [""; 0]);
    let names: Vec<_> = source.documents()[0].operations().map(|op| op.name()).collect();
    assert_eq!(names, ["builtin.module", "func.func", "stablehlo.tanh", "func.return"]);

    let start = whole.windows(4).rposition(|window| window == b"ML\xefR").unwrap();
    let errors = messages(&read(whole[..start + 100].to_vec()));
    assert!(errors[0].contains("the data is cut short"), "{errors:?}");
    for length in 0..200 {
        assert!(!read(whole[..length].to_vec()).is_bytecode());
    }
}

#[test]
fn an_upgrade_stays_within_the_limit_on_size() {
    // One long name, which each member of the array would become a symbol with.
    let name = format!("#name = \"{}\"\n", "x".repeat(100_000));
    let callees = ["#name"; 1000].join(", ");
    let call =
        format!(r#""vhlx.custom_call_v1"() {{called_computations = [{callees}]}} : () -> ()"#);
    let errors = messages(&read(patched(written(&(name + &call)), b"vhlx", b"vhlo")));
    assert!(errors[0].starts_with("error[limit-exceeded]: at byte "), "{:.200}", errors[0]);
}

#[test]
fn threads_find_the_same_errors() {
    let mut text = String::new();
    for size in 1..3000 {
        let ty = format!("tensor<{size}xi8>");
        text += &format!("%a{size} = \"a.make\"() : () -> {ty} loc(\"layer/{size}\")\n");
        let name = if size % 1000 == 0 { "addi" } else { "subi" };
        text += &format!("%b{size} = arith.{name} %a{size}, %a{size} : {ty}\n");
    }
    let bytes = patched(written(&text), b"addi", b"addf");
    assert!(bytes.len() > 64 << 10);
    let alone = messages(&Source::from_bytes(bytes.clone(), &Options::new().parallel(false)));
    assert_eq!(alone.len(), 2);
    assert_eq!(messages(&read(bytes)), alone);
}

#[test]
fn vhlo_of_a_newer_version_is_refused() {
    let source = read(patched(file("export.vhlo-1.13.0.mlirbc"), b"tanh_v2", b"tanh_v9"));
    let [message] = &messages(&source)[..] else { panic!("{source:?}") };
    assert!(message.contains("`vhlo.tanh_v9`: it is of a newer version"), "{message}");
}

#[test]
fn a_custom_call_gives_its_kernel() {
    let kernel = file("kernel.mosaic-5.mlirbc");
    let escaped: String = kernel.iter().map(|byte| format!("\\{byte:02X}")).collect();
    let document = valid(&format!(
        r#"stablehlo.custom_call @gpu() {{
             mhlo.backend_config = {{module = "{escaped}"}}
           }} : () -> ()
           stablehlo.custom_call @tpu_custom_call() {{
             backend_config = "{{\22custom_call_config\22: {{\22body\22: \22TUzvUg8=\22}}}}"
           }} : () -> ()
           stablehlo.custom_call @other() {{backend_config = "{{}}"}} : () -> ()"#
    ));
    let kernels: Vec<_> = document.operations().filter_map(|op| op.kernel()).collect();
    let [whole, only_a_header] = &kernels[..] else { panic!("{kernels:?}") };
    assert_eq!(generic(whole), generic(&read(kernel)));
    assert!(messages(only_a_header)[0].contains("bytecode version 7"));
}

#[test]
fn what_no_table_explains_is_kept_and_reported_once() {
    // The same bytes, as if a dialect that nobody knows had stored them.
    let source = read(patched(file("encoded.mlir-22.mlirbc"), b"llvm\0", b"lvvm\0"));
    let [warning] = source.documents()[0].diagnostics() else { panic!("{source:?}") };
    assert_eq!(warning.code().name(), "missing-table");
    assert!(warning.message().contains("`lvvm`"), "{warning}");

    let text = generic(&source);
    assert!(text.contains(r#""lvvm.add"(%arg1, %arg1) <#lvvm.bytecode<"0x03">>"#), "{text}");
    assert!(text.contains("!quant.uniform<u8:f32, 5.000000e-01:3>"), "{text}");
    assert!(!Document::parse(text).has_errors());
    let refusal = source.documents()[0].to_bytecode(&PrintOptions::generic()).unwrap_err();
    assert_eq!(refusal.code().name(), "cannot-print");
}

#[test]
fn a_release_gets_what_it_reads() {
    let release = "19".parse().unwrap();
    let options = PrintOptions::generic().release(release);
    let document = valid(r#"%zero = arith.constant 0 : i8 loc("a.py":1:2 to 3:4)"#);
    let held = Options::new().dialects(Dialects::builtin().held_to(release));
    let source = Source::from_bytes(document.to_bytecode(&options).unwrap(), &held);
    let location = find(&source.documents()[0], "arith.constant").location().unwrap();
    assert_eq!(location.to_string(), r#"loc("a.py":1:2)"#);

    let newer =
        read(written("%all = ub.poison : vector<2xi8>\nvector.to_elements %all : vector<2xi8>"));
    let refusal = newer.documents()[0].to_bytecode(&options).unwrap_err();
    assert_eq!(refusal.code().name(), "wrong-release");
    assert_eq!(newer.position(refusal.range().start).line, 3);
}

#[test]
fn bytecode_is_written_back_for_the_release_that_wrote_it() {
    let header = |options: PrintOptions| {
        let source = read(file("encoded.mlir-24.mlirbc"));
        let bytes = source.documents()[0].to_bytecode(&options).unwrap();
        String::from_utf8_lossy(&bytes[5..11]).into_owned()
    };
    assert_eq!(header(PrintOptions::generic()), "MLIR24");
    assert_eq!(header(PrintOptions::generic().release("22".parse().unwrap())), "MLIR22");
}

#[test]
fn a_property_of_another_release_stays_a_property() {
    let text = r#""llvm.mlir.global"() <{global_type = i32, linkage = #llvm.linkage<private>,
                    sym_name = "g", tls_mode = 1}> ({}) {note} : () -> ()"#;
    assert_eq!(generic(&read(written(text))), generic(&read(text.into())));
}

#[test]
fn what_is_stored_although_it_says_nothing_is_no_difference() {
    let changes = |old: &str, new: &str| {
        let (old, new) = (valid(old), read(written(new)));
        old.root().diff(new.documents()[0].root()).len()
    };
    let function = "func.func private @f(i8)";
    assert_eq!(changes(function, "func.func private @f(i8) attributes {arg_attrs = [{}]}"), 0);
    assert_ne!(changes(function, "func.func private @f(i8 {a.b})"), 0);

    let global = |more: &str| {
        let common = r#"global_type = i32, linkage = #llvm.linkage<private>, sym_name = "g""#;
        format!(r#""llvm.mlir.global"() <{{{common}{more}}}> ({{}}) : () -> ()"#)
    };
    assert_eq!(changes(&global(""), &global(", tls_mode = 0")), 0);
    assert_ne!(changes(&global(""), &global(", tls_mode = 1")), 0);
}

#[test]
fn resources_may_follow_a_function_without_a_body() {
    for function in ["func.func private @f()", "llvm.func @f() -> i8"] {
        let text = format!("{function}\n{{-# external_resources: {{tool: {{on: true}}}} #-}}");
        assert!(generic(&read(written(&text))).contains("on: true"), "{function}");
    }
}

#[test]
fn a_header_in_a_string_does_not_make_a_log() {
    let header = "// -----// IR Dump After CSE (cse) //----- //";
    assert!(Log::is_start(format!("\n{header}\n").as_bytes()));
    let bytes = written(&format!(r#""a.note"() {{text = "\n{header}\n"}} : () -> ()"#));
    assert!(!Log::is_start(&bytes));
    let export = [file("tanh.jax-export"), format!("\n{header}\n").into_bytes()].concat();
    assert!(!Log::is_start(&export));
}

#[test]
fn the_text_of_many_weights_lacks_them_and_has_the_same_lines() {
    const SIZE: usize = 17 << 20;
    let text = format!(
        "%w = arith.constant dense<\"0x01{}\"> : tensor<{SIZE}xi8>\n\
         %sum = arith.addi %w, %w : tensor<{SIZE}xi8>",
        "02".repeat(SIZE - 1)
    );
    let source = read(written(&text));
    let document = &source.documents()[0];
    assert!(source.text().len() < 200, "{:.200}", source.text());
    assert_eq!(find(document, "arith.addi").position().line, 3);

    let weights =
        find(document, "arith.constant").attribute("value").and_then(Attribute::as_elements);
    assert_eq!([0, 1].map(|index| weights.unwrap().integer(index)), [Some(1), Some(2)]);
    assert!(find(document, "arith.addi").backward_slice().to_module().unwrap().len() > 2 * SIZE);

    let mut rewrite = document.rewrite();
    rewrite.set_operation_name(find(document, "arith.addi"), "arith.muli").unwrap();
    assert!(source.apply(&rewrite.finish().unwrap()).unwrap().as_bytes().len() > SIZE);
}

#[test]
fn a_file_that_is_cut_short_gets_one_error_with_an_offset() {
    for name in ["portable.version-0.mlirbc", "encoded.mlir-22.mlirbc"] {
        let whole = file(name);
        for length in 4..whole.len() {
            let errors = messages(&read(whole[..length].to_vec()));
            let [error] = &errors[..] else { panic!("{length} bytes of {name}: {errors:?}") };
            assert!(error.starts_with("error[bytecode]: at byte "), "{error}");
        }
    }
}

#[test]
fn a_wrong_index_or_version_is_named() {
    // The last operation has operands, its location, and then value 0 twice.
    let sound = written("%a = \"a.make\"() : () -> i8\n\"a.use\"(%a, %a) : (i8, i8) -> ()");
    let damaged = patched(sound.clone(), b"\x04\x01\x05\x01\x01", b"\x04\x01\x05\x01\x13");
    let offset = sound.iter().zip(&damaged).position(|(old, new)| old != new).unwrap();
    let expected =
        format!("error[bytecode]: at byte {offset}: there is no value 9: there are only 1");
    assert_eq!(messages(&read(damaged)), [expected]);

    let newer = patched(sound, b"ML\xefR\x0d", b"ML\xefR\x0f");
    let expected = "error[bytecode]: at byte 4: this is bytecode version 7; the newest known is 6";
    assert_eq!(messages(&read(newer)), [expected]);
}

#[test]
fn a_second_file_is_named() {
    let one = file("portable.version-6.mlirbc");
    for between in ["", "// -----\n"] {
        let errors = messages(&read([&one, between.as_bytes(), &one].concat()));
        let expected = format!("at byte {}: another file starts here", one.len());
        assert!(errors[0].contains(&expected), "{errors:?}");
    }
}

#[test]
fn an_unknown_builtin_code_is_damage_only_from_a_known_release() {
    // The type is the code 0, and then its width, times 4.
    let sound = written("\"a.make\"() : () -> i29");
    let damaged = patched(sound, b"\x01\xe9", b"\xc9\xe9");
    let errors = messages(&read(damaged.clone()));
    assert!(errors[0].starts_with("error[bytecode]"), "{errors:?}");
    let warnings = messages(&read(patched(damaged, b"MLIR22", b"MLIR30")));
    assert!(warnings[0].starts_with("warning[missing-table]"), "{warnings:?}");
}

#[test]
fn no_damaged_byte_gives_a_panic() {
    let options = Options::new().parallel(false);
    for name in ["portable.mlir-24.mlirbc", "encoded.mlir-22.mlirbc", "export.vhlo-1.13.0.mlirbc"] {
        let whole = file(name);
        for offset in (4..whole.len()).step_by(3) {
            let mut damaged = whole.clone();
            damaged[offset] ^= 1 << (offset % 7);
            let source = Source::from_bytes(damaged, &options);
            for diagnostic in source.diagnostics() {
                assert!(source.text().get(diagnostic.range()).is_some(), "{name} at {offset}");
            }
        }
    }
}

#[test]
fn the_limits_on_nesting_and_on_size_hold() {
    // Aliases let text nest without a limit, and repeat a long name for little.
    let mut deep = "#a0 = []\n".to_owned();
    for level in 1..3000 {
        deep += &format!("#a{level} = [#a{}]\n", level - 1);
    }
    deep += "\"a.use\"() {a = #a2999} : () -> ()";

    let mut repeated = format!("#place = loc(\"{}\":1:1)\n", "x".repeat(100_000));
    repeated += &"\"a.use\"() : () -> () loc(#place)\n".repeat(1000);

    for text in [deep, repeated] {
        let errors = messages(&read(written(&text)));
        assert!(errors[0].starts_with("error[limit-exceeded]: at byte "), "{errors:?}");
    }
}

#[test]
fn bytecode_that_was_converted_as_text_gets_one_error_that_says_so() {
    let bytes = file("portable.mlir-19.mlirbc");
    let widened = [0xFF, 0xFE].into_iter().chain(bytes.iter().flat_map(|&byte| [byte, 0]));
    for converted in [widened.collect(), String::from_utf8_lossy(&bytes).as_bytes().to_vec()] {
        let messages = messages(&read(converted));
        assert!(matches!(&messages[..], [it] if it.contains("as if it were text")), "{messages:?}");
    }
}

#[test]
fn regions_and_attributes_each_nest_up_to_the_limit() {
    // The implicit module is written, and so is the operation's dictionary. Each is one level.
    let is_refused = |regions: usize, arrays: usize| {
        let value = "[".repeat(arrays) + "unit" + &"]".repeat(arrays);
        let [open, close] = ["\"a.b\"() ({\n", "}) : () -> ()\n"].map(|it| it.repeat(regions));
        let text = format!("{open}\"a.use\"() {{a = {value}}} : () -> ()\n{close}");
        messages(&read(written(&text))).iter().any(|it| it.starts_with("error[limit-exceeded]"))
    };
    let verdicts = [is_refused(1999, 1999), is_refused(2000, 1), is_refused(1, 2000)];
    assert_eq!(verdicts, [false, true, true]);
}

/// Releases do not read each other's hex data of `i1`.
#[test]
fn the_text_of_bytecode_lists_a_mask() {
    let mask = format!("dense<\"0x{}\"> : tensor<104xi1>", "55".repeat(13));
    let source = read(written(&format!("%mask = arith.constant {mask}")));
    assert!(source.text().contains("arith.constant dense<[true, false, "), "{}", source.text());
}

#[test]
fn a_mask_counts_among_the_weights_as_it_would_be_listed() {
    let mask = format!("dense<\"0x{}\"> : tensor<8000000xi1>", "55".repeat(1_000_000));
    let source = read(written(&format!("%mask = arith.constant {mask}")));
    assert!(source.text().contains("arith.constant dense_resource<__elided__>"));
}
