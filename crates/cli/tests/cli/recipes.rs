//! The recipes that `dialect import` keeps in the settings, repeats and checks.

use std::fs;

use pretty_assertions::assert_eq;

use crate::{Folder, VALID, run};

const ACME: &str = include_str!("../../../import/tests/acme/acme.json");
const APEX: &str = include_str!("../../../import/tests/apex/apex.json");
const SETTINGS: &str = ".mlirdb/settings.yaml";
const TABLE: &str = ".mlirdb/dialects/acme.yaml";

fn imported() -> Folder {
    let folder = Folder::new().with("td/acme.json", ACME).with("td/apex.json", APEX);
    assert_eq!(folder.run("dialect import td/acme.json -I td").status, 0);
    folder
}

fn read(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn paths_are_kept_from_the_top_of_the_project() {
    let folder = imported();
    assert_eq!(run(&folder.path("td"), "dialect import apex.json --whole", b"").status, 0);
    let expected = "format: 1
imports:
  - dialects: [acme]
    files:
      - td/acme.json
    includes:
      - td
  - dialects: [apex]
    files:
      - td/apex.json
    whole: true
";
    assert_eq!(read(&folder, SETTINGS), expected);
}

#[test]
fn an_import_replaces_the_recipe_of_its_dialect() {
    let folder = imported();
    let commented = read(&folder, SETTINGS) + "# Ours.\ncheck: {ignore: [missing-table]}\n";
    let folder = folder.with(SETTINGS, &commented);
    assert_eq!(folder.run("dialect import td/acme.json").status, 0);
    assert_eq!(read(&folder, SETTINGS), commented.replace("    includes:\n      - td\n", ""));
}

#[test]
fn import_alone_repeats_from_any_folder() {
    let folder = imported();
    let table = read(&folder, TABLE);
    fs::remove_dir_all(folder.path(".mlirdb/dialects")).unwrap();
    assert_eq!(run(&folder.path("td"), "dialect import", b"").status, 0);
    assert_eq!(read(&folder, TABLE), table);
}

#[test]
fn check_finds_a_stale_table_and_writes_nothing() {
    let folder = imported();
    let table = format!("\u{feff}{}", read(&folder, TABLE).replace('\n', "\r\n"));
    let folder = folder.with(TABLE, &table);
    assert_eq!(folder.run("dialect import --check").status, 0);

    let folder = folder.with("td/acme.json", ACME.replace("\"split\"", "\"halve\""));
    let outcome = folder.run("dialect import --check");
    assert_eq!((outcome.status, outcome.stdout.trim().replace('\\', "/")), (1, TABLE.to_owned()));
    assert_eq!(read(&folder, TABLE), table);
}

#[test]
fn without_a_recipe_files_are_asked_for() {
    let outcome = Folder::new().run("dialect import");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.contains("name the files"), "{}", outcome.stderr);
    assert_eq!(imported().run("dialect import --only apex").status, 2);
}

#[test]
fn tables_that_go_elsewhere_leave_no_recipe() {
    let folder = Folder::new().with("acme.json", ACME);
    assert_eq!(folder.run("dialect import acme.json -o tables").status, 0);
    assert!(!folder.path(".mlirdb").exists());
}

#[test]
fn faulty_settings_leave_the_tables_unwritten() {
    let folder = Folder::new().with("acme.json", ACME).with(SETTINGS, "format: 9");
    assert_eq!(folder.run("dialect import acme.json").status, 2);
    assert!(!folder.path(TABLE).exists());
}

#[cfg(unix)]
#[test]
fn only_an_import_runs_the_program_of_a_recipe() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::new()
        .with(SETTINGS, "format: 1\nimports: [{files: [a.td], tblgen: ./tool}]")
        .with(TABLE, "format: 1\ndialect: other")
        .with("tool", "#!/bin/sh\ntouch ran\n")
        .with("a.td", "")
        .with("a.mlir", VALID);
    fs::set_permissions(folder.path("tool"), fs::Permissions::from_mode(0o755)).unwrap();
    for command in ["check .", "dialect check", "dialect gaps .", "dialect list", "fmt ."] {
        assert_eq!(folder.run(command).status, 0, "{command}");
    }
    assert!(!folder.path("ran").exists());
    folder.run("dialect import --check");
    assert!(folder.path("ran").exists());
}

#[test]
fn a_path_that_leads_upward_is_kept_without_the_detour() {
    let folder = imported().with("build/notes.txt", "");
    let outcome = run(&folder.path("build"), "dialect import ../td/acme.json -I ..", b"");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    let settings = read(&folder, SETTINGS);
    assert!(settings.ends_with("- td/acme.json\n    includes:\n      - '.'\n"), "{settings}");
}
