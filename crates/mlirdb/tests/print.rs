//! What the corpus cannot show about printing: locations, refusals, and how custom forms look.

use mlirdb::{Dialects, Document, Options, PrintOptions, Source, Table};
use pretty_assertions::assert_eq;

#[test]
fn locations_are_simplified_and_filled_in() {
    let document = Document::parse(include_str!("print/locations.mlir"));
    let text = document.print(&PrintOptions::generic().locations("locations.mlir")).unwrap();
    assert_eq!(text, include_str!("print/locations.expected"));
}

#[test]
fn a_custom_form_without_a_table_is_refused() {
    let error = Document::parse("acme.wait 4 cycles").print(&PrintOptions::generic()).unwrap_err();
    assert_eq!(error.code().to_string(), "cannot-print");
}

#[test]
fn a_generic_dump_gets_its_custom_syntax_back() {
    let custom = include_str!("print/custom.mlir");
    assert_eq!(printed(&printed(custom, PrintOptions::generic()), PrintOptions::custom()), custom);
}

#[test]
fn directives_that_rearrange_regions_and_operands_are_written() {
    let text = include_str!("print/directives.mlir");
    let custom = printed(text, PrintOptions::custom());
    assert_eq!(custom, include_str!("print/directives.expected"));
    assert_eq!(printed(&custom, PrintOptions::generic()), printed(text, PrintOptions::generic()));
}

#[test]
fn a_region_cannot_shadow_one_operand_twice() {
    let text = r#"func.func @f(%a: i32) {
                    %0 = "emitc.expression"(%a, %a) ({
                    ^entry(%x: i32, %y: i32):
                      %1 = emitc.sub %x, %y : (i32, i32) -> i32
                      emitc.yield %1 : i32
                    }) : (i32, i32) -> i32
                    return
                  }"#;
    assert!(printed(text, PrintOptions::custom()).contains("\"emitc.expression\"(%arg0, %arg0)"));
}

#[test]
fn what_a_format_cannot_say_stays_generic() {
    let text = include_str!("print/unsayable.mlir");
    let custom = printed(text, PrintOptions::custom());
    let generic: Vec<_> = custom.lines().filter_map(|line| line.split('"').nth(1)).collect();
    assert_eq!(generic, ["affine.load", "memref.prefetch", "linalg.add"]);
    assert_eq!(printed(&custom, PrintOptions::generic()), printed(text, PrintOptions::generic()));
}

#[test]
fn subscripts_that_are_results_of_one_operation_stay_generic() {
    let text = r#"func.func @f(%n: memref<4x4xf32>) {
                    %a, %b = "acme.pair"() : () -> (index, index)
                    %both = affine.load %n[%a, %b] : memref<4x4xf32>
                    %one = affine.load %n[%b, 0] : memref<4x4xf32>
                    %sum = affine.apply affine_map<(i, j) -> (i + j)>(%b, %a)
                    return
                  }"#;
    let custom = printed(text, PrintOptions::custom());
    assert!(
        custom.contains("\"affine.load\"(%arg0, %0#0, %0#1)") && custom.contains("%arg0[%0#1, 0]"),
        "{custom}"
    );
    assert!(custom.contains("(%0#1, %0#0)\n"), "only subscripts are told apart by name: {custom}");
}

#[test]
fn a_form_that_would_swallow_the_next_results_stays_generic() {
    let table = "{format: 1, dialect: acme, ops: {sync: {operands: {on: variadic(index)}, syntax: $on attr-dict}}}";
    let options = Options::new()
        .dialects(Dialects::with_tables([Table::parse("acme.yaml", table).unwrap()]).unwrap());
    let sync = "\"acme.sync\"() : () -> ()\n";
    let source = Source::parse(format!("{sync}%0 = arith.constant true\n{sync}"), &options);
    let custom = source.documents()[0].print(&PrintOptions::custom()).unwrap();
    assert_eq!(
        custom,
        format!("module {{\n  {sync}  %0 = arith.constant true\n  acme.sync\n}}\n\n")
    );
}

#[test]
fn custom_forms_keep_locations() {
    let text = r#"func.func @f(%a: i1 loc("a")) { return loc("return") } loc("f")"#;
    let located = |text: &str, options: PrintOptions| printed(text, options.locations("f.mlir"));
    let custom = located(text, PrintOptions::custom());
    assert!(custom.contains(r#"func.func @f(%arg0: i1 loc("a")) {"#), "{custom}");
    assert_eq!(located(&custom, PrintOptions::generic()), located(text, PrintOptions::generic()));
}

fn printed(text: &str, options: PrintOptions) -> String {
    Document::parse(text).print(&options).unwrap()
}

/// Nothing reads an attribute back before it is printed, so the writer itself must lose nothing.
#[test]
fn attributes_print_as_they_are_written() {
    let cases = [
        (
            "parameters: {k: list(keyword), v: list(string)}",
            "list($k (`=` $v^)?)",
            r#"a = "", b = "x", c = "y""#,
        ),
        ("parameters: {a: int, b: int}", "$a (`,` $b) : (set($b, $a))?", "1, 2"),
        (
            "parameters: {a: int, b: optional(int)}, locals: {l: int}",
            "$a (`none` set($l, 1)) : (`,` $b^)?",
            "1, 5",
        ),
        (
            "parameters: {t: type, v: list(attribute)}",
            "$t `=` list(custom<WithoutType>($v, ref($t)))",
            "i8 = 1, 2",
        ),
        ("parameters: {x: list(int)}", "list(`(` list($x) `)`)", "(1, 2, 3)"),
    ];
    for (slots, syntax, body) in cases {
        let entry = format!("{{{slots}, syntax: '`<` {syntax} `>`'}}");
        let yaml = format!("{{format: 1, dialect: acme, attributes: {{it: {entry}}}}}");
        let dialects = Dialects::with_tables([Table::parse("acme.yaml", &yaml).unwrap()]).unwrap();
        let text = format!("#acme.it<{body}>");
        assert_eq!(dialects.parse_attribute(&text).unwrap().to_string(), text);
    }
}

#[test]
fn pass_options_that_mlir_cannot_read_back_stay_generic() {
    for value in ["[]", "array<i32: 1>"] {
        let text = format!(
            r#"%r = "acme.root"() : () -> !transform.any_op
            %0 = "transform.apply_registered_pass"(%r) <{{options = {{a = {value}}}, pass_name = "cse"}}>
                : (!transform.any_op) -> !transform.any_op"#
        );
        let printed = Document::parse(text).print(&PrintOptions::custom()).unwrap();
        assert!(printed.contains("\"transform.apply_registered_pass\""), "{printed}");
    }
}

/// So many distinct forms are planned ahead. The one before each generic operation is a wrong guess.
#[test]
fn many_distinct_forms_are_printed_alike_on_any_threads() {
    let mut body = String::new();
    for size in 1..300 {
        body += &format!(
            "    %{} = memref.alloc() : memref<{size}xf32>\n    \
             memref.dealloc %{0} : memref<{size}xf32>\n    \
             \"memref.prefetch\"(%{0}, %arg0) <{{isDataCache = true, isWrite = false, \
             localityHint = 1 : i32}}> {{note}} : (memref<{size}xf32>, index) -> ()\n",
            size - 1
        );
    }
    let text =
        format!("module {{\n  func.func @f(%arg0: index) {{\n{body}    return\n  }}\n}}\n\n");
    let [alone, shared] = [false, true].map(|parallel| {
        let source = Source::parse(text.clone(), &Options::new().parallel(parallel));
        source.documents()[0].print(&PrintOptions::custom()).unwrap()
    });
    assert_eq!([&alone, &shared], [&text; 2]);
}
