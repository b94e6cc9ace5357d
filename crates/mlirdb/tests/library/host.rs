//! Files that change.

use mlirdb::{Dialects, Host, HostError, Options, Source, Table};
use pretty_assertions::assert_eq;

use crate::codes;

const TEXT: &str = "// é\n%one = arith.constant 1 : i32\n// -----\nacme.tick\n";

#[test]
fn a_snapshot_gives_what_reading_once_gives() {
    let mut host = Host::new(&Options::new());
    let file = host.add_file(format!("\u{feff}{TEXT}")).unwrap();
    host.snapshot().source(file).unwrap();
    let at = TEXT.find("i32").unwrap();
    host.edit(file, at..at + 1, "f").unwrap();

    let edited = host.snapshot().source(file).unwrap();
    let fresh = Source::parse(TEXT.replace("i32", "f32"), &Options::new());
    assert_eq!(edited.text(), fresh.text());
    assert_eq!(edited.diagnostics().collect::<Vec<_>>(), fresh.diagnostics().collect::<Vec<_>>());
    assert!(edited.has_errors());
}

#[test]
fn a_bad_range_changes_nothing() {
    let mut host = Host::new(&Options::new());
    let file = host.add_file(TEXT).unwrap();
    let snapshot = host.snapshot();
    for (start, end) in [(4, 5), (2, 1), (0, usize::MAX)] {
        assert_eq!(host.edit(file, start..end, ""), Err(HostError::InvalidRange));
    }
    assert_eq!(snapshot.source(file).unwrap().text(), TEXT);
}

#[test]
fn a_removed_file_stays_unknown() {
    let mut host = Host::new(&Options::new());
    let old = host.add_file(TEXT).unwrap();
    host.remove_file(old).unwrap();
    let new = host.add_file("module {}").unwrap();
    assert_eq!(host.set_text(old, ""), Err(HostError::UnknownFile));
    assert_eq!(host.snapshot().source(old).unwrap_err(), HostError::UnknownFile);
    assert_eq!(codes(&host.snapshot().source(new).unwrap()), []);
}

#[test]
fn new_tables_apply_to_all_files() {
    let mut host = Host::new(&Options::new());
    let file = host.add_file(TEXT).unwrap();
    assert_eq!(codes(&host.snapshot().source(file).unwrap()), [(4, "missing-table")]);
    let table =
        Table::parse("acme.yaml", "format: 1\ndialect: acme\nops: {tock: {syntax: attr-dict}}")
            .unwrap();
    host.set_dialects(Dialects::with_tables([table]).unwrap());
    assert_eq!(codes(&host.snapshot().source(file).unwrap()), [(4, "unknown-operation")]);
}

#[test]
fn a_query_beside_an_edit_is_cancelled_or_sees_its_own_version() {
    let text: String = (0..3000).map(|n| format!("%v{n} = arith.constant {n} : i32\n")).collect();
    let mut host = Host::new(&Options::new());
    let file = host.add_file(&text).unwrap();
    for added in 0..20 {
        let snapshot = host.snapshot();
        let reader =
            std::thread::spawn(move || snapshot.source(file).map(|source| source.text().len()));
        std::thread::yield_now();
        host.edit(file, 0..0, " ").unwrap();
        let seen = reader.join().unwrap();
        assert!([Ok(text.len() + added), Err(HostError::Cancelled)].contains(&seen), "{seen:?}");
    }
    assert_eq!(codes(&host.snapshot().source(file).unwrap()), []);
}

#[test]
fn a_long_file_has_all_its_links_after_an_edit() {
    let line = |number| format!("module {{}} loc(\"é.py\":{number}:1) // {}\n", "é".repeat(500));
    let mut host = Host::new(&Options::new());
    let file = host.add_file((1..200).map(line).collect::<String>().trim_end()).unwrap();
    host.edit(file, 0..0, &line(0)).unwrap();
    let source = host.snapshot().source(file).unwrap();
    let links: Vec<_> = source.links().collect();
    assert!(links.iter().map(|link| link.target.line).eq(0..200));
    assert_eq!(&source.text()[links[199].range.clone()], "\"é.py\":199:1");
}
