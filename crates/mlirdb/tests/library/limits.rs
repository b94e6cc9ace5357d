//! Input that is very deep, very large or cut short.

use mlirdb::{Document, Options, PrintOptions, Source, SyntaxNode};
use pretty_assertions::assert_eq;

use crate::{codes, find, valid};

fn read(text: impl Into<String>) -> Source {
    Source::parse(text, &Options::new())
}

fn nested(open: &str, core: &str, close: &str, depth: usize) -> String {
    format!("{}{core}{}", open.repeat(depth), close.repeat(depth))
}

/// Far less than any system gives a thread.
fn on_a_small_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(128 * 1024).spawn(test).unwrap().join().unwrap();
}

/// Aliases `0` to `60` with this sigil, each of which has the last in place of every `@` of `pair`.
fn doubling(sigil: char, first: &str, pair: &str) -> String {
    let alias = |n| format!("{sigil}a{} = {}\n", n + 1, pair.replace('@', &format!("{sigil}a{n}")));
    format!("{sigil}a0 = {first}\n{}", (0..60).map(alias).collect::<String>())
}

#[test]
fn a_thousand_regions_nest_on_a_small_stack() {
    on_a_small_stack(|| {
        let forms = [("scf.if %c {\n", "}\n"), ("\"acme.nest\"(%c) ({\n", "}) : (i1) -> ()\n")];
        for (open, close) in forms {
            let source = read(format!(
                "%c = arith.constant true\n{}",
                nested(open, "acme.core %c\n", close, 1000)
            ));
            assert_eq!(codes(&source), [(1002, "missing-table")]);
            assert_eq!(find(&source.documents()[0], "acme.core").ancestors().count(), 1001);
            assert_eq!(source.syntax_tree().to_string().matches("(region\n").count(), 1000);
            assert!(source.format().text().contains(&format!("\n{}acme.core", " ".repeat(2000))));

            let document =
                valid(&source.text().replace("acme.core %c", "\"acme.core\"(%c) : (i1) -> ()"));
            for options in [PrintOptions::generic(), PrintOptions::custom()] {
                assert!(
                    document
                        .print(&options)
                        .unwrap()
                        .contains(&format!("\n{}\"acme.core", " ".repeat(2002)))
                );
            }
        }
    });
}

#[test]
fn a_thousand_types_and_attributes_nest_on_a_small_stack() {
    on_a_small_stack(|| {
        for (open, core, close) in
            [("tuple<", "i1", ">"), ("[", "true", "]"), ("!llvm.array<1 x ", "i8", ">")]
        {
            let value = nested(open, core, close, 1000);
            let document = valid(&format!("\"acme.op\"() {{a = {value}}} : () -> ()"));
            let printed = document.print(&PrintOptions::custom()).unwrap();
            assert!(printed.replace("!llvm.", "").contains(&value.replace("!llvm.", "")), "{open}");
        }
    });
}

#[test]
fn what_nests_past_the_limit_is_refused() {
    on_a_small_stack(|| {
        let texts = [
            nested("module {\n", "", "}\n", 200_000),
            nested("\"acme.nest\"() ({\n", "", "}) : () -> ()\n", 200_000),
            format!("\"acme.op\"() {{a = {}", "[".repeat(1_000_000)),
            format!("\"acme.op\"() : () -> {}", "tuple<".repeat(200_000)),
        ];
        for text in texts {
            let source = read(text);
            assert_eq!(
                codes(&source).iter().map(|(_, code)| *code).collect::<Vec<_>>(),
                ["limit-exceeded"]
            );
            assert_eq!(source.format().refusals().len(), 1);
        }
    });
}

#[test]
fn brackets_nest_up_to_the_limit_in_any_region() {
    let forms = [
        ("", "[", "true", "]"),
        ("", "tuple<", "i1", ">"),
        ("", "(", "i1", ") -> i1"),
        ("!llvm.", "array<1 x ", "ptr", ">"),
    ];
    for (prefix, open, core, close) in forms {
        let with = |depth| {
            let value = nested(open, core, close, depth);
            let op = format!("\"acme.op\"() {{a = {prefix}{value}}} : () -> ()\n");
            codes(&read(nested("module {\n", &op, "}\n", 2000)))
        };
        assert_eq!([with(2000), with(2001)], [vec![], vec![(2001, "limit-exceeded")]], "{open}");
    }
}

/// A check that walked down from each use would take minutes.
#[test]
fn each_alias_of_a_long_chain_may_be_used() {
    let chains = [
        ("i8", "!llvm.struct<(@)>", "llvm.func $(@)", "index"),
        ("i8", "!emitc.ptr<@>", "emitc.global extern $ : @", "i3"),
    ];
    for (first, wrapper, user, foreign) in chains {
        let with = |first, length| {
            let mut text = format!("!a0 = {first}\n");
            for n in 1..=length {
                let [last, own] = [n - 1, n].map(|n| format!("!a{n}"));
                let user = user.replace('@', &own).replace('$', &format!("@s{n}"));
                text += &format!("{own} = {}\n{user}\n", wrapper.replace('@', &last));
            }
            read(text).has_errors()
        };
        assert_eq!([with(first, 10_000), with(foreign, 3)], [false, true], "{wrapper}");
    }
}

#[test]
fn an_affine_sum_may_have_ten_thousand_terms() {
    on_a_small_stack(|| {
        let terms: Vec<_> =
            (2..10_002).map(|divisor| format!("d{} floordiv {divisor}", divisor % 2)).collect();
        let map = format!("affine_map<(d0, d1) -> ({})>", terms.join(" + "));
        let document = valid(&format!("\"acme.op\"() {{map = {map}}} : () -> ()"));
        assert!(
            document
                .print(&PrintOptions::generic())
                .unwrap()
                .starts_with(&format!("#map = {map}\n"))
        );
    });
}

#[test]
fn a_splat_is_never_expanded() {
    let constant = "arith.constant dense<1.000000e+00> : tensor<2000000000x2000000000xf32>";
    let document = valid(&format!("%ones = {constant}"));
    assert!(document.print(&PrintOptions::custom()).unwrap().contains(constant));
    let value = find(&document, "arith.constant").attribute("value").unwrap();
    assert_eq!(value.as_elements().unwrap().float(3_999_999_999_999_999_999), Some(1.0));
}

#[test]
fn the_types_of_a_hundred_thousand_operands_are_inferred() {
    let operands = ["%a"; 100_000].join(", ");
    let document = valid(&format!(
        "%a = arith.constant true\n%all = tensor.from_elements {operands} : tensor<100000xi1>"
    ));
    assert_eq!(find(&document, "tensor.from_elements").operands().len(), 100_000);
}

#[test]
fn a_short_list_cannot_stand_for_gigabytes() {
    let list =
        |width| read(format!("#a = dense<[{}0]> : tensor<3000xi{width}>", "1, ".repeat(2999)));
    assert_eq!(
        [codes(&list(4096)), codes(&list(16_777_215))],
        [vec![], vec![(1, "limit-exceeded")]]
    );
}

#[test]
fn aliases_that_double_sixty_times_are_valid_but_not_printed() {
    let texts = [
        doubling('#', "1", "[@, @]") + "\"acme.op\"() {a = #a60} : () -> ()",
        doubling('!', "i1", "tuple<@, @>") + "func.func private @f(!a60)",
        doubling('!', "i8", "!llvm.struct<(@, @)>") + "%zero = llvm.mlir.zero : !a60",
    ];
    for text in texts {
        for options in [PrintOptions::generic(), PrintOptions::custom()] {
            assert_eq!(valid(&text).print(&options).unwrap_err().code().name(), "limit-exceeded");
        }
    }
}

#[test]
fn doubling_is_printed_where_the_output_has_aliases_too() {
    let text = doubling('#', "loc(\"a\")", "loc(callsite(@ at @))")
        + "\"acme.op\"() {a = #a60} : () -> ()";
    let printed = valid(&text).print(&PrintOptions::generic()).unwrap();
    assert!(printed.contains("#loc60 = loc(callsite(#loc59 at #loc59))"), "{printed}");
}

#[test]
fn doubled_types_are_compared_without_being_written_out() {
    let text = doubling('#', "1", "[@, @]")
        + "%a = \"acme.make\"() : () -> tensor<1x!acme.t, #a60>\n\"acme.use\"(%a) : (tensor<1x!acme.t, #a59>) -> ()";
    assert_eq!(codes(&read(text)), [(63, "type-mismatch")]);
}

#[test]
fn each_of_the_doubled_layouts_of_an_encoding_is_checked_once() {
    let aliases = doubling('#', "#iree_encoding.packed_storage", "#iree_encoding.layout<[@, @]>");
    let with = |ty| codes(&read(format!("{aliases}func.func private @f(tensor<8x{ty}, #a60>)")));
    assert_eq!(with("i2"), []);
    assert_eq!(with("i3"), [(62, "invalid-type")]);
}

#[test]
fn doubled_knobs_are_searched_once() {
    let aliases = doubling('#', r#"#iree_codegen.smt.int_knob<"depth">"#, "[@, @]");
    let with = |knob| {
        codes(&read(format!(
            r#"{aliases}iree_codegen.smt.constraints target = <set = 0>,
                   pipeline = #iree_codegen.no_pipeline, knobs = {{all = #a60}} dims() {{
                 %0 = iree_codegen.smt.knob "{knob}" : !smt.int
               }}"#
        )))
    };
    assert_eq!(with("depth"), []);
    assert_eq!(with("width"), [(64, "other-version")]);
}

#[test]
fn the_fields_of_a_doubled_struct_are_all_counted() {
    let aliases = doubling('!', "i1", "!hw.struct<low: @, high: @>");
    let with = |body| codes(&read(format!("{aliases}hw.module @m(in %a : !a24) {{ {body} }}")));
    assert_eq!(with("%0 = hw.bitcast %a : (!a24) -> !hw.array<2x!a23>"), []);
    assert_eq!(with("%0 = hw.bitcast %a : (!a24) -> !a23"), [(62, "other-version")]);
    assert_eq!(with("%0 = hw.wire %a sym [<@w,33554430,public>] : !a24"), []);
    assert_eq!(with("%0 = hw.wire %a sym [<@w,33554431,public>] : !a24"), [(62, "other-version")]);
}

#[test]
fn each_of_two_hundred_thousand_errors_is_reported() {
    let source = read("func.retrun\n".repeat(200_000));
    assert!(codes(&source).into_iter().eq((1..=200_000).map(|line| (line, "unknown-operation"))));
    let tree = source.syntax_tree();
    assert!(
        tree.root()
            .children()
            .filter(|node| node.kind() == "error")
            .map(SyntaxNode::text)
            .eq(source.text().lines())
    );
}

#[test]
fn a_very_long_name_gets_no_suggestion() {
    let name = "a".repeat(100_000);
    let document = Document::parse(format!(
        "%{name}b = arith.constant true\n\"acme.use\"(%{name}c) : (i1) -> ()"
    ));
    let [error] = document.diagnostics() else { panic!() };
    assert_eq!((error.code().name(), error.suggestion()), ("undefined-value", None));
}

#[test]
fn a_file_cut_at_any_byte_is_read() {
    let text = r#"#map = affine_map<(i)[n] -> (i * 2 + n)> // é
func.func @f(%m: memref<?xf32, 1>, %c: i1) -> vector<2xf32> attributes {note = "é\0A"} {
  %v = arith.constant dense<[1.0, -2.5e3]> : vector<2xf32> loc("a":1:2)
  %r:2 = "acme.pair"() <{m = #map}> ({ ^b(%p: !llvm.ptr<3>): }) : () -> (index, i8)
  scf.if %c { %x = affine.load %m[%r#0 + 1] : memref<?xf32, 1> } else {}
  cf.br ^end(%v : vector<2xf32>)
^end(%w: vector<2xf32>):
  return %w : vector<2xf32>
}
{-# dialect_resources: {builtin: {blob: "0x0400000001"}} #-}"#;
    valid(text);
    let body = text.find("} {\n").unwrap() + 3..=text.rfind("\n}").unwrap() + 1;
    for length in 0..text.len() {
        let source = Source::from_bytes(text.as_bytes()[..length].to_vec(), &Options::new());
        assert!(source.has_errors() || !body.contains(&length), "{length}");
        assert!(
            source.diagnostics().all(|each| source.text().get(each.range()).is_some()),
            "{length}"
        );
        assert_eq!(
            source.syntax_tree().root().tokens().map(SyntaxNode::text).collect::<String>(),
            source.text()
        );
        assert_eq!(
            source.documents()[0].print(&PrintOptions::custom()).is_err(),
            source.has_errors(),
            "{length}"
        );
    }
}

#[test]
fn short_broken_lines_cannot_stand_for_millions_of_values() {
    let source =
        read((0..2000).map(|index| format!("%v{index}:1024 = arith.addi ?\n")).collect::<String>());
    let results = source.documents()[0]
        .root()
        .walk()
        .skip(1)
        .map(|op| op.results().len())
        .collect::<Vec<_>>();
    assert_eq!((source.diagnostics().count(), results[0]), (2000, 1024));
    assert!(results.iter().sum::<usize>() < 300_000);
}
