//! Tables that differ between releases of MLIR: reading, holding and translating.

use mlirdb::{Dialects, Document, Options, PrintOptions, Release, Source, Table};
use pretty_assertions::assert_eq;

const TABLES: [&str; 3] = [
    "format: 1
dialect: acme
attributes:
  lanes: {parameters: {count: int}, syntax: '`<` $count `>`'}
ops:
  alloc:
    results: {buffer: any}
    attributes: {align: {is: integer_attr & type is `i64`, as: int, optional: true}}
    syntax: (`align` `(` $align^ `)`)? attr-dict `:` type($buffer)
  copy:
    operands: {source: any}
    syntax: $source attr-dict `:` type($source)
    rules: [rank($source) == 1]
    other_names: [acme.duplicate]
  scope:
    regions: {body: any}
    traits: [NoTerminator]
    syntax: $body attr-dict",
    "format: 1
dialect: acme
release: 24
attributes:
  lanes: {syntax: '`<` `count` `=` $count `>`'}
ops:
  alloc:
    attributes: {zeroed: {as: unit, optional: true}}
    syntax: '`<` (`align` `=` $align^)? (`zeroed` $zeroed^)? `>` attr-dict `:` type($buffer)'
  copy:
    operands: {sizes: variadic(`index`)}
    traits: [AttrSizedOperandSegments]
    syntax: $source (`[` $sizes^ `]`)? attr-dict `:` type($source)
  scope: {syntax: $body `done` attr-dict}",
    "format: 1
dialect: acme
release: 20
ops:
  alloc: {attributes: {align: {is: integer_attr & type is `i32`, as: int(`i32`), optional: true}}}
  copy: {absent: true}
  duplicate:
    operands: {input: any}
    syntax: $input attr-dict `:` type($input)
    other_names: [acme.copy]",
];

const BUFFER: &str = "%0 = acme.alloc : tensor<4xi8>\n";

fn dialects() -> Dialects {
    Dialects::with_tables(TABLES.map(|yaml| Table::parse("acme.yaml", yaml).unwrap())).unwrap()
}

fn release(number: u32) -> Release {
    number.to_string().parse().unwrap()
}

fn read(text: &str, dialects: Dialects) -> Document {
    Source::parse(text, &Options::new().dialects(dialects)).documents()[0].clone()
}

fn codes(document: &Document) -> Vec<&str> {
    document.diagnostics().iter().map(|diagnostic| diagnostic.code().name()).collect()
}

fn printed(text: &str, options: PrintOptions) -> String {
    match read(text, dialects()).print(&options) {
        Ok(text) => text,
        Err(refusal) => format!("{}: {}", refusal.code(), refusal.message()),
    }
}

#[test]
fn spellings_may_be_mixed_and_that_is_said_once() {
    let text = "%0 = acme.alloc <align = 8> : tensor<4xi8>
        %1 = acme.alloc align(8) {l = #acme.lanes<count = 2>} : tensor<4xi8>
        acme.duplicate %0 : tensor<4xi8>
        acme.scope { acme.scope { acme.copy %1 : tensor<4xi8> } done }";
    let document = read(text, dialects());
    assert_eq!(codes(&document), ["other-release"]);
    assert_eq!(document.operations().count(), 7);
    assert_eq!(document.release(), release(24));
}

#[test]
fn a_trial_sees_that_a_region_has_contents_however_large() {
    let newer = "format: 1
dialect: func
release: 24
ops:
  func:
    syntax: >-
      `new` as($sym_name, symbol) `` custom<FunctionSignature>($function_type, $arg_attrs,
      $res_attrs, $body) attr-dict-with-keyword ($body^)?";
    let dialects = Dialects::with_tables([Table::parse("func.yaml", newer).unwrap()]).unwrap();
    for lines in [1, 4000] {
        let body = "  \"acme.wait\"() : () -> ()\n".repeat(lines);
        let document =
            read(&format!("func.func new @f() {{\n{body}  return\n}}"), dialects.clone());
        assert_eq!(codes(&document), ["other-release"]);
    }
}

#[test]
fn an_error_is_that_of_the_nearest_spelling() {
    let document = read("%0 = acme.alloc <align = 8 : i8", dialects());
    assert_eq!(document.diagnostics()[0].message(), "expected `>`, found `:`");
    let text = "%0 = acme.alloc : tensor<2x2xi8>\nacme.copy %0 : tensor<2x2xi8>";
    assert_eq!(codes(&read(text, dialects())), ["invalid-operation"]);
}

#[test]
fn a_held_document_has_only_its_release() {
    let text = format!("{BUFFER}acme.copy %0 : tensor<4xi8>");
    let held = |number| read(&text, dialects().held_to(release(number)));
    assert_eq!(codes(&held(21)), [""; 0]);
    assert_eq!(codes(&held(19)), ["wrong-release"]);
    assert_eq!(codes(&held(24)), ["wrong-release"]);
    assert_eq!(held(21).release(), release(21));
}

#[test]
fn printing_follows_the_text() {
    let text = "%0 = acme.alloc <zeroed> : tensor<4xi8>\n%1 = acme.alloc align(8) : i8";
    let custom = printed(text, PrintOptions::custom());
    assert!(custom.contains("acme.alloc<align = 8> : i8"), "{custom}");
}

#[test]
fn a_property_of_another_release_is_not_dropped() {
    let text = r#"%0 = "acme.alloc"() <{zeroed}> : () -> i8"#;
    assert!(printed(text, PrintOptions::generic()).contains(text));
}

#[test]
fn printing_translates_names_attributes_and_segments() {
    let text = r#"%0 = acme.alloc align(8) {l = #acme.lanes<2>} : tensor<4xi8>
        "acme.copy"(%0) : (tensor<4xi8>) -> ()"#;
    let newer = printed(text, PrintOptions::generic().release(release(24)));
    assert!(newer.contains("<{operandSegmentSizes = array<i32: 1, 0>}>"), "{newer}");
    assert!(newer.contains("#acme.lanes<count = 2>"), "{newer}");

    let older = printed(&newer, PrintOptions::generic().release(release(19)));
    assert!(older.contains("\"acme.duplicate\"(%0) :"), "{older}");
    assert!(older.contains("<{align = 8 : i32}> {l = #acme.lanes<2>}"), "{older}");

    let back = printed(&older, PrintOptions::custom().release(release(22)));
    assert_eq!(back, printed(text, PrintOptions::custom()));
}

#[test]
fn an_attribute_is_not_excused_by_a_release_that_would_ignore_it() {
    let text =
        "%0 = memref.alloc() : memref<f32>\n%1 = memref.load %0[] {alignment = 3} : memref<f32>";
    assert!(Document::parse(text).has_errors());
    assert_eq!(codes(&read(text, Dialects::builtin().held_to(release(21)))), [""; 0]);
}

#[test]
fn a_dialect_that_a_release_lacks_is_unregistered_there() {
    let held = || Dialects::builtin().held_to(release(19));
    assert!(
        !read(r#"%0 = "smt.constant"() <{value = true}> : () -> !smt.bool"#, held()).has_errors()
    );
    assert!(read("%0 = smt.constant true", held()).has_errors());
}

#[test]
fn what_a_release_cannot_express_is_named() {
    for (text, number) in
        [("%0 = acme.alloc <zeroed> : i8", 22), ("%0 = acme.alloc align(8589934592) : i8", 20)]
    {
        let refusal = printed(text, PrintOptions::custom().release(release(number)));
        assert!(
            refusal.starts_with("wrong-release") && refusal.contains("`acme.alloc`"),
            "{refusal}"
        );
    }
}

fn with_releases(tables: &[(u32, &str)]) -> Result<Dialects, mlirdb::TableError> {
    let table = |&(number, ops): &(u32, &str)| {
        let header = if number == 22 { String::new() } else { format!("release: {number}") };
        Table::parse("acme.yaml", &format!("format: 1\ndialect: acme\n{header}\n{ops}")).unwrap()
    };
    Dialects::with_tables(tables.iter().map(table))
}

#[test]
fn text_of_a_known_release_keeps_its_meaning() {
    let dialects = with_releases(&[
        (22, "ops: {wait: {attributes: {n: {as: int, default: 1}, floors: optional(any)}}}"),
        (
            24,
            "ops: {wait: {drop: [attributes], attributes: {n: {as: int, default: 2}, \
              levels: {optional: true, other_names: [floors]}}}}",
        ),
    ])
    .unwrap();
    let as_newer = |text, dialects| {
        read(text, dialects).print(&PrintOptions::generic().release(release(24))).unwrap()
    };
    let plain = r#""acme.wait"() : () -> ()"#;
    assert!(as_newer(plain, dialects.clone()).contains("n = 2"));
    assert!(as_newer(plain, dialects.held_to(release(22))).contains("n = 1"));
    let renamed = as_newer(r#""acme.wait"() {floors = 3} : () -> ()"#, dialects);
    assert!(renamed.contains("<{levels = 3 : i64, n = 1 : i64}>"), "{renamed}");
}

#[test]
fn a_wrong_property_is_not_excused_by_a_release_that_lacks_it() {
    let dialects = with_releases(&[
        (22, "ops: {pad: {attributes: {a: optional(integer_attr), b: optional(any)}}}"),
        (20, "ops: {pad: {drop: [attributes.a]}}"),
    ]);
    let document = read(r#""acme.pad"() <{a = "bad"}> : () -> ()"#, dialects.unwrap());
    assert_eq!(codes(&document), ["unmet-constraint"]);
}

#[test]
fn tables_apply_from_the_base_outwards_and_are_all_checked() {
    let base = (22, "ops: {go: {syntax: attr-dict}}");
    let older = [
        base,
        (20, "ops: {go: {syntax: '`far` attr-dict'}}"),
        (21, "ops: {go: {syntax: '`near` attr-dict'}}"),
    ];
    let held = with_releases(&older).unwrap().held_to(release(20));
    assert_eq!(codes(&read("acme.go far", held)), [""; 0]);
    assert!(with_releases(&[base, (24, "ops: {go: {syntax: $nothing}}")]).is_err());
}

#[test]
fn regions_take_part_in_the_choice() {
    let dialects = with_releases(&[
        (22, "ops: {end: {traits: [Terminator]}, \
              loop: {regions: {a: any}, traits: [SingleBlockImplicitTerminator(acme.end)], syntax: $a}}"),
        (24, "ops: {loop: {drop: [traits], regions: {b: any}, traits: [NoTerminator], syntax: '$a `else` $b'}}"),
    ])
    .unwrap();
    assert_eq!(
        codes(&read(r#""acme.loop"() ({}, {}) : () -> ()"#, dialects.clone())),
        ["other-release"]
    );

    // The earlier ones must leave no template that gives the last a terminator.
    let text = "acme.loop {\n}\n".repeat(4) + "acme.loop {\n} else {\n}";
    let document = read(&text, dialects);
    assert_eq!(document.operations().filter(|op| op.name() == "acme.end").count(), 4);
}

#[test]
fn builtin_types_have_their_releases_too() {
    let print = |text: &str, number| {
        Document::parse(text).print(&PrintOptions::custom().release(release(number)))
    };
    let newer = print("%0 = llvm.mlir.none : !llvm.token", 24).unwrap();
    assert!(newer.contains("llvm.mlir.none : token"), "{newer}");
    assert!(print(&newer, 22).unwrap().contains("llvm.mlir.none : !llvm.token"));

    let scale = "%0 = arith.constant 1.5 : f8E5M3FNU";
    assert!(print(scale, 24).is_ok());
    assert_eq!(print(scale, 22).unwrap_err().code().name(), "wrong-release");
}

#[test]
fn token_stays_a_keyword_of_a_format_that_has_it() {
    let dialects = with_releases(&[(
        22,
        "ops: {tag: {attributes: {a: optional(any), t: optional(UnitAttr)}, \
        syntax: '($a^)? (`token` $t^)? attr-dict'}}\nconstraints: {UnitAttr: {is: unit_attr, as: unit}}",
    )]);
    let text = read("acme.tag token", dialects.unwrap()).print(&PrintOptions::generic()).unwrap();
    assert!(text.contains("<{t}>"), "{text}");
}

#[test]
fn what_follows_a_deep_region_decides_too() {
    let text = "acme.scope {\n".repeat(60) + &"} done\n".repeat(60);
    assert_eq!(codes(&read(&text, dialects())), ["other-release"]);
}

#[test]
fn a_float_without_a_sign_cannot_be_negative() {
    assert!(Document::parse("%0 = arith.constant -1.5 : f8E5M3FNU").has_errors());
}

#[test]
fn what_a_release_reads_as_unregistered_is_printed_for_it() {
    let document = Document::parse(r#"%0 = "smt.constant"() <{value = true}> : () -> !smt.bool"#);
    assert!(document.print(&PrintOptions::generic().release(release(19))).is_ok());
}

#[test]
fn sizes_of_a_group_that_is_empty_are_no_obstacle() {
    let text = "llvm.func @f() {\n  llvm.call @f() : () -> ()\n  llvm.return\n}";
    let generic = Document::parse(text).print(&PrintOptions::generic()).unwrap();
    let held = read(&generic, Dialects::builtin().held_to(release(22)));
    let older = held.print(&PrintOptions::generic().release(release(19))).unwrap();
    assert!(generic.contains("op_bundle_sizes") && !older.contains("op_bundle_sizes"), "{older}");
}

#[test]
fn a_spelling_that_the_dialects_release_has_does_not_point_to_a_newer_one() {
    let text = "tt.func @f() {\n  rocdl.sched.barrier none\n  tt.return\n}";
    assert_eq!(Document::parse(text).release(), release(23));
}

#[test]
fn an_old_name_is_renamed_and_what_has_no_new_one_stays() {
    let print = |text: &str, number| {
        Document::parse(text).print(&PrintOptions::custom().release(release(number))).unwrap()
    };
    assert!(print("func.func private @f(!amx.tile<16x16xf32>)", 24).contains("!x86.amx.tile<"));
    let mixed = "func.func private @f(!smt.bool)\n%0 = memref.alloc() alignment = 64 : memref<f32>";
    assert!(print(mixed, 19).contains("{alignment = 64 : i64}"));
}

#[test]
fn hex_data_of_i1_is_read_and_written_as_each_release_has_it() {
    let constant = |data: &str| format!("%mask = arith.constant dense<{data}> : tensor<104xi1>");
    let packed = format!("\"0x{}\"", "55".repeat(13));
    let unpacked = format!("\"0x{}\"", "0100".repeat(52));
    let listed = format!("[{}]", ["true, false"; 52].join(", "));
    let release = |number: &str| number.parse::<Release>().unwrap();
    let printed = |data, options| Document::parse(constant(data)).print(&options).unwrap();

    for data in [&packed, &unpacked] {
        assert!(printed(data, PrintOptions::generic()).contains(data));
        assert!(printed(data, PrintOptions::custom()).contains(&listed));
        assert!(printed(data, PrintOptions::custom().release(release("22"))).contains(&packed));
        assert!(printed(data, PrintOptions::generic().release(release("23"))).contains(&unpacked));
    }
    for (data, own, other) in [(&packed, "22", "23"), (&unpacked, "24", "19")] {
        let codes = |number| {
            let options = Options::new().dialects(Dialects::builtin().held_to(release(number)));
            let source = Source::parse(constant(data), &options);
            source.diagnostics().map(|it| it.code().name()).collect::<Vec<_>>()
        };
        assert_eq!((codes(own), codes(other)), (vec![], vec!["wrong-release"]));
    }
    assert!(Document::parse(constant("\"0x0100\"")).has_errors());
}

#[test]
fn equal_operations_of_two_documents_keep_their_own_layouts_of_bits() {
    let layouts = ["55".repeat(13), "0100".repeat(52)];
    let long_list = format!("[{}@]", "0, ".repeat(100));
    for holder in ["@", "[1, @]", "{a = [@]}", &long_list] {
        let documents = layouts.each_ref().map(|digits| {
            let held = holder.replace('@', &format!("dense<\"0x{digits}\"> : tensor<104xi1>"));
            format!("\"acme.op\"() {{a = {held}}} : () -> ()\n")
        });
        let source = Source::parse(documents.join("// -----\n"), &Options::new());
        for (document, digits) in source.documents().iter().zip(&layouts) {
            let printed = document.print(&PrintOptions::generic()).unwrap();
            assert!(printed.contains(digits), "{printed}");
        }
    }
}
