//! Encodings, documents and limits.

use mlirdb::{Dialects, Document, MAX_FILE_SIZE, Options, Position, PrintOptions, Source, Table};
use pretty_assertions::assert_eq;

use crate::codes;

const CLEAN: &str = "// A greeting.\n\"acme.say\"() {text = \"héllo\"} : () -> ()\n";

fn read(bytes: impl Into<Vec<u8>>) -> Source {
    Source::from_bytes(bytes.into(), &Options::new())
}

fn printed(source: &Source) -> String {
    source.documents()[0].print(&PrintOptions::generic()).unwrap()
}

#[test]
fn ordinary_variants_read_like_the_clean_file() {
    let marked = format!("\u{feff}{CLEAN}");
    let variants = [
        marked.clone().into_bytes(),
        CLEAN.replace('\n', "\r\n").into_bytes(),
        CLEAN.trim_end().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [b"// caf\xe9 \"\xff\"\n", CLEAN.trim_end().as_bytes(), b" // \xe9"].concat(),
    ];
    for variant in variants {
        assert_eq!(printed(&read(variant)), printed(&read(CLEAN)));
    }
    assert_eq!(Source::parse(marked, &Options::new()).text(), CLEAN);
}

#[test]
fn a_large_file_is_read_whole() {
    let text: String = (0..400_001).map(|number| format!("// {number} é\n")).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &text).unwrap();
    assert!(Source::from_path(&file, &Options::new()).unwrap().text() == text);
}

#[test]
fn an_empty_file_is_an_empty_module() {
    let source = read("");
    assert_eq!(codes(&source), []);
    assert_eq!(
        source.documents()[0].operations().map(|op| op.name()).collect::<Vec<_>>(),
        ["builtin.module"]
    );
}

#[test]
fn undecodable_bytes_outside_comments_are_one_error_a_line() {
    let text = b"\"acme.a\"() {url = \"\\\"//\xe9\xe9\"} : () -> ()\n// -----\n// -----\n\xe9\n";
    let source = read(text);
    assert_eq!(codes(&source), [(1, "invalid-encoding"), (4, "invalid-encoding")]);
    assert_eq!(
        source.documents().iter().map(Document::has_errors).collect::<Vec<_>>(),
        [true, false, true]
    );
}

#[test]
fn a_replacement_character_that_is_written_is_no_error() {
    let text = CLEAN.replace('é', "\u{fffd}");
    assert_eq!(codes(&read(text.clone())), []);
    assert_eq!(
        codes(&read([text.trim_end().as_bytes(), b" // caf\xe9\n#a = \"\xe9\""].concat())),
        [(3, "invalid-encoding")]
    );
}

#[test]
fn half_a_surrogate_pair_is_an_error_where_it_stands() {
    let units = format!("\u{feff}{CLEAN}")
        .encode_utf16()
        .map(|unit| if unit == 0xe9 { 0xd800 } else { unit })
        .collect::<Vec<_>>();
    let source = read(units.into_iter().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let [error] = source.documents()[0].diagnostics() else { panic!() };
    assert_eq!(
        (error.code().name(), error.range().start),
        ("invalid-encoding", CLEAN.find('é').unwrap())
    );
}

#[test]
fn carriage_returns_alone_do_not_make_a_file_one_comment() {
    assert_eq!(codes(&read(CLEAN.replace('\n', "\r"))), [(1, "invalid-encoding")]);
    assert_eq!(codes(&read(CLEAN.replace('\n', "\r\r\n"))), []);
}

#[test]
fn a_table_may_have_undecodable_bytes_only_in_comments() {
    let load = |ending: &[u8]| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [b"format: 1\ndialect: acme\n", ending].concat()).unwrap();
        Table::from_path(&file)
    };
    assert_eq!(load(b"# caf\xe9").unwrap().dialect(), "acme");
    assert!(load(b"ops: {brew: {summary: caf\xe9}}").unwrap_err().message().contains("UTF-8"));
}

#[test]
fn a_table_for_a_dialect_that_no_text_could_name_is_refused() {
    assert!(
        Table::parse("acme.yaml", "format: 1\ndialect: acme.")
            .unwrap_err()
            .message()
            .contains("`acme.`")
    );
}

#[test]
fn the_buffer_of_a_utf8_file_is_kept() {
    let bytes = format!("\u{feff}{CLEAN}").into_bytes();
    let text_start = bytes[3..].as_ptr();
    assert_eq!(read(bytes).text().as_ptr(), text_start);
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_FILE_SIZE as u64 + 1).unwrap();
    assert_eq!(codes(&Source::from_path(&file, &Options::new()).unwrap()), [(1, "limit-exceeded")]);
}

#[test]
fn the_dumps_of_a_log_have_titles() {
    let source = read("// -----// IR Dump After CSE (cse) //----- //\nmodule {}\n");
    let [dump] = source.documents() else { panic!() };
    assert_eq!(
        (dump.dump_title(), &source.text()[dump.range()]),
        (Some("After CSE (cse)"), "module {}\n")
    );
}

#[test]
fn positions_count_bytes_from_one() {
    let source = read("// é\r\n// x");
    let expected =
        [(1, 1), (1, 4), (1, 6), (2, 1), (2, 5)].map(|(line, column)| Position { line, column });
    assert_eq!([0, 4, 5, 7, 99].map(|offset| source.position(offset)), expected);
}

#[test]
fn threads_can_share_what_was_read() {
    let source = read(CLEAN);
    let dialects = Dialects::builtin();
    let op = source.documents()[0].operations().last().unwrap();
    let seen = std::thread::scope(|scope| {
        scope.spawn(|| (op.name(), dialects.definition(op.name()))).join().unwrap()
    });
    assert!(matches!(seen, ("acme.say", None)));
}
