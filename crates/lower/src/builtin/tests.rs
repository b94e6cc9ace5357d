//! Tests of builtin syntax on its own, without any dialect.

use itertools::Itertools;
use mlirdb_ir::definition::{NoHooks, Registry};
use mlirdb_ir::{AffineExpr, Code, DYNAMIC, Diagnostic, Type};
use mlirdb_syntax::{Recall, SharedText};

use crate::memo::Memo;
use crate::reader::{Read, Reader};
use crate::{AliasTable, Dialects, SyntaxHooks};

static NO_SYNTAX: SyntaxHooks =
    SyntaxHooks { directives: Vec::new(), builds: Vec::new(), usual_default_dialects: Vec::new() };

/// What `parse` gives, and the text that it leaves.
fn read<T>(
    text: &str,
    parse: impl FnOnce(&mut Reader<'_>) -> Read<T>,
) -> Result<(T, String), Box<Diagnostic>> {
    read_with(Recall::On, text, parse)
}

fn read_with<T>(
    recall: Recall,
    text: &str,
    parse: impl FnOnce(&mut Reader<'_>) -> Read<T>,
) -> Result<(T, String), Box<Diagnostic>> {
    let text = SharedText::from(text);
    let aliases = AliasTable::default();
    let dialects = Dialects::new(Registry::new([], &NoHooks), &NO_SYNTAX);
    let mut memo = Memo::with_recall(&dialects, recall);
    let mut reader = Reader::new(&text, &mut memo, &aliases);
    let value = parse(&mut reader).map_err(|failure| failure.0.unwrap())?;
    Ok((value, reader.cursor.rest().to_owned()))
}

fn outcome(text: &str) -> String {
    match read(text, |reader| reader.parse_attribute(None)) {
        Ok((attribute, rest)) if rest.is_empty() => format!("{attribute:#}"),
        Ok((attribute, rest)) => format!("{attribute} before `{rest}`"),
        Err(error) => format!("{}: {}", error.code.name(), error.message),
    }
}

#[test]
fn attributes_read_as_listed() {
    for line in
        include_str!("cases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"))
    {
        let (text, expected) = line.split_once("  ==>  ").unwrap_or((line, line));
        assert_eq!(outcome(text), expected, "reading {text}");
    }
}

/// Holds `parse` to the grammar, for each text that has one of each of `parts` in turn.
fn assert_as_grammar<T: PartialEq + std::fmt::Debug>(
    parts: &[&[&str]],
    parse: impl Fn(&mut Reader<'_>) -> Read<T>,
) {
    for chosen in parts.iter().map(|choices| choices.iter().copied()).multi_cartesian_product() {
        let text = chosen.concat();
        let by_grammar = read_with(Recall::Off, &text, &parse);
        assert_eq!(read(&text, &parse), by_grammar, "reading {text}");
    }
}

#[test]
fn plain_types_read_as_the_grammar_has_them() {
    let sizes = ["", "4x", "0x4x", "?x7x", "4", "4 x", "*x", "9223372036854775808x"];
    let elements = ["f32", "bf16", "i1", "index", "i32x", "i7", ""];
    let ends = [">", "> x", ", 1>", " >", ""];
    let parts = [&["tensor<", "memref<"], &sizes[..], &elements, &ends];
    assert_as_grammar(&parts, |reader| reader.parse_type());
}

#[test]
fn plain_attributes_read_as_the_grammar_has_them() {
    let values = ["0", "255", "256", "1.", "2.5e-3", "1e5", "0x7F", "0x", "", "@f", "@f.g", "@1"];
    let ends = ["", " : i8", " : f16", " : index,", " : i8x", ": i8", "::@g", "\n::@g", "(%a)"];
    let parts = [&["", "-", "- "], &values[..], &ends];
    assert_as_grammar(&parts, |reader| reader.parse_attribute(None));
    assert_as_grammar(&parts, |reader| reader.parse_attribute(Some(&Type::integer(8))));
}

#[test]
fn plain_locations_read_as_the_grammar_has_them() {
    let names = ["\"\"", "\"é/b.py\"", "\"a\\22\"", "\"a"];
    let numbers = [":1", ":1:2", ":0x1:2", ":1:2 to :3", ":4294967296:1"];
    let others = ["", "(#loc3)", "(#3x)", "(#a.b)", "(#a<b>)", "(#)", " (#a)"];
    let parts = [&names[..], &[&numbers[..], &others].concat(), &[")", "", " )"]];
    assert_as_grammar(&parts, |reader| {
        Ok((reader.parse_location()?, reader.chunk.source.alias_uses.clone()))
    });
}

#[test]
fn a_repeated_key_is_found_in_any_order() {
    for text in ["{a, a}", "{a, b, a}", "{b, a, a}", "{b, a, c, d, b}", "{b, a, c, d, d}"] {
        assert!(outcome(text).starts_with("redefinition"), "reading {text}");
    }
    assert_eq!(outcome("{c, a, d, b}"), "{a, b, c, d}");
}

#[test]
fn what_is_missing_at_the_end_of_a_line_is_reported_there() {
    let text = "[\"http://a\" // first\n  // second\n  2]";
    let error = read(text, |reader| reader.parse_attribute(None)).unwrap_err();
    assert_eq!(&text[..error.range.start().into()], "[\"http://a\"");
}

#[test]
fn comments_may_stand_between_any_two_tokens() {
    let tokens = "{ a = [ - 1 : i8 , dense < [ 1 , 2 ] > : tensor < 2 x i8 > , \
                  affine_map < ( i ) -> ( - i ) > ] }";
    assert_eq!(outcome(&tokens.replace(' ', "// > \" {\n")), outcome(tokens));
}

#[test]
fn a_given_type_is_not_read_again() {
    let ty = mlirdb_ir::Type::integer(8);
    let (attribute, rest) = read("255 : i32", |reader| reader.parse_attribute(Some(&ty))).unwrap();
    assert_eq!((attribute.to_string().as_str(), rest.as_str()), ("-1 : i8", ": i32"));
}

#[test]
fn dimension_lists_are_decimal() {
    let sizes =
        |text, trailing_x| read(text, |reader| reader.parse_dimension_list(trailing_x)).unwrap();
    assert_eq!(sizes("0x4xf32", true), (vec![0, 4], "f32".to_owned()));
    assert_eq!(sizes("4 x ?]", false), (vec![4, DYNAMIC], "]".to_owned()));
    assert_eq!(sizes("f32", true), (vec![], "f32".to_owned()));
}

#[test]
fn values_stand_for_dimensions_and_symbols() {
    let mut seen = Vec::new();
    let (expr, _) = read("symbol(%n) - %i#1 * 2]", |reader| {
        reader.parse_ssa_affine_expr(&mut |name, index, _, is_symbol| {
            seen.push(format!("{name}#{}", index.unwrap_or(0)));
            Ok(if is_symbol { AffineExpr::Symbol(0) } else { AffineExpr::Dim(0) })
        })
    })
    .unwrap();
    assert_eq!((expr.to_string().as_str(), seen.join(" ").as_str()), ("d0 * -2 + s0", "%n#0 %i#1"));
}

#[test]
fn blobs_are_hex_with_an_alignment() {
    let keys = |blob: &str| {
        let text = format!(
            "{{-# dialect_resources: {{builtin: {{w: {blob}}}}}, \
             external_resources: {{x: {{on: true}}}} #-}}"
        );
        read(&text, |reader| reader.parse_resources())
            .map(|(all, _)| all.iter().map(|one| &one.key).join(" "))
    };
    assert_eq!(keys("\"0x04000000AB\"").unwrap(), "w on");
    for blob in ["\"0x03000000\"", "\"0x04\"", "\"0x04000000A\"", "\"0x04000000GG\"", "\"text\""] {
        assert_eq!(keys(blob).unwrap_err().code, Code::InvalidAttribute, "{blob}");
    }
}

#[test]
fn deep_and_long_input_works_on_a_small_stack() {
    let nested = |open: &str, core: &str, close: &str| {
        format!("{}{core}{}", open.repeat(1000), close.repeat(1000))
    };
    let texts = [
        nested("tuple<", "i1", ">"),
        nested("[", "unit", "]"),
        nested("{a = ", "true", "}"),
        format!("loc({})", nested("\"a\"(", "\"b\"", ")")),
        format!("affine_map<(d0, d1) -> ({}1)>", "d0 + d1 + ".repeat(5000)),
    ];
    let reading = std::thread::Builder::new().stack_size(128 << 10).spawn(move || {
        for text in texts {
            assert!(outcome(&text) == text, "{}", &text[..30]);
        }
    });
    reading.unwrap().join().unwrap();
}

#[test]
fn nesting_beyond_the_limit_is_refused() {
    for text in
        ["tuple<".repeat(200_000), "[".repeat(1_000_000), "[".repeat(3000) + &"]".repeat(3000)]
    {
        assert_eq!(
            read(&text, |reader| reader.parse_attribute(None)).unwrap_err().code,
            Code::LimitExceeded
        );
    }
}
