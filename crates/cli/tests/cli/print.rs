//! `mlirdb print`.

use pretty_assertions::assert_eq;

use crate::{Folder, INVALID, VALID, piped};

const PRINTED: &str = "\"builtin.module\"() ({\n  \"acme.start\"() : () -> ()\n}) : () -> ()\n\n";

#[test]
fn a_document_with_errors_prints_nothing_between_its_separators() {
    let outcome = piped("print --generic -", [VALID, INVALID, VALID].join("// -----\n"));
    assert_eq!(outcome.stdout, [PRINTED, "", PRINTED].join("// -----\n"));
    assert_eq!((outcome.status, outcome.stderr.matches("error[").count()), (1, 1));
}

#[test]
fn what_has_no_location_gets_its_place_in_the_file() {
    let outcome = Folder::new()
        .with("a.mlir", format!("\n  {VALID}"))
        .run("print --generic --locations a.mlir");
    assert!(outcome.stdout.contains("loc(\"a.mlir\":2:3)"), "{}", outcome.stdout);
}

#[test]
fn a_custom_form_without_a_table_is_refused() {
    let outcome = piped("print --generic -", "acme.start\n");
    assert_eq!((outcome.status, outcome.stdout.as_str()), (1, ""));
    assert!(outcome.stderr.contains("<stdin>:1:1: error[cannot-print]"), "{}", outcome.stderr);
}

#[test]
fn a_file_is_written_only_if_all_can_be_printed() {
    let folder = Folder::new().with("a.mlir", VALID).with("b.mlir", INVALID);
    let written = || std::fs::read_to_string(folder.path("out.mlir")).unwrap();
    let printed = folder.run("print a.mlir").stdout;
    assert_eq!(folder.run("print a.mlir -o out.mlir").status, 0);
    assert_eq!(written(), printed);
    assert_eq!(folder.run("print b.mlir -o out.mlir").status, 1);
    assert_eq!(written(), printed);
    assert_eq!(folder.run("print a.mlir -o a.mlir").status, 2);
}
