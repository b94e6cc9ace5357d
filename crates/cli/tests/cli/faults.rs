//! Faults around a command: a full disk, a kill, and what cannot be read.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Command, Output};

use pretty_assertions::assert_eq;

use crate::{Folder, INVALID};

const UNTIDY: &str = "module{acme.op}\n";
const TIDY: &str = "module {\n  acme.op\n}\n";

/// Formats a small file after a large one, where files cannot grow past one block.
fn format_without_room(before: &str) -> (Folder, Output) {
    let folder = Folder::new().with("large.mlir", UNTIDY.repeat(1000)).with("small.mlir", UNTIDY);
    let output = without_room(&folder, before, "fmt .");
    assert_eq!(content(&folder, "large.mlir"), UNTIDY.repeat(1000));
    (folder, output)
}

/// A write past one block kills the command, unless `before` has it fail instead.
fn without_room(folder: &Folder, before: &str, arguments: &str) -> Output {
    let script = format!("{before} ulimit -c 0; ulimit -f 1; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_mlirdb")]).current_dir(&folder.0);
    shell.output().unwrap()
}

fn content(folder: &Folder, name: &str) -> String {
    fs::read_to_string(folder.path(name)).unwrap()
}

#[test]
fn a_write_that_fails_loses_nothing_and_stops_nothing() {
    let (folder, output) = format_without_room("trap '' XFSZ;");
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"error: cannot write ./large.mlir"), "{output:?}");
    assert_eq!(
        (content(&folder, "small.mlir").as_str(), fs::read_dir(&folder.0).unwrap().count()),
        (TIDY, 2)
    );
}

#[test]
fn a_kill_in_the_middle_of_a_write_loses_nothing() {
    let (folder, output) = format_without_room("");
    assert_eq!(output.status.code(), None);
    assert_eq!(folder.run("fmt .").status, 0);
    assert_eq!(content(&folder, "large.mlir"), TIDY.repeat(1000));
}

#[test]
fn an_output_file_keeps_its_old_content_after_a_full_disk_or_a_kill() {
    let body = "  \"acme.step\"() ({\"acme.end\"() : () -> ()}) : () -> ()\n".repeat(40);
    let function =
        format!("func.func @f() {{\n\"acme.all\"() ({{\n{body}}}) : () -> ()\nreturn\n}}\n");
    let log = format!("// -----// IR Dump After CSE (cse) //----- //\nmodule {{\n{body}}}\n");
    for (arguments, output) in [
        ("strip a.mlir -o out/old", "out/old"),
        ("slice a.mlir --line 2 -o out/old", "out/old"),
        ("split a.mlir -o out", "out/f.mlir"),
        ("log report a.log -o out/old", "out/old"),
        ("log split a.log -o out", "out/0001_after_cse.mlir"),
    ] {
        let folder =
            Folder::new().with("a.mlir", &function).with("a.log", &log).with(output, "old");
        let failed = without_room(&folder, "trap '' XFSZ;", arguments);
        let complaint = format!("error: cannot write {output}: ");
        assert!(failed.stderr.starts_with(complaint.as_bytes()), "{failed:?}");
        assert_eq!(fs::read_dir(folder.path("out")).unwrap().count(), 1);
        let killed = without_room(&folder, "", arguments);
        assert_eq!((failed.status.code(), killed.status.code()), (Some(2), None), "{arguments}");
        assert_eq!(content(&folder, output), "old");
    }
}

#[test]
fn an_output_may_be_a_stream_and_must_be_of_the_right_kind() {
    let folder = Folder::new().with("a.mlir", TIDY).with("out/old", "");
    assert_eq!(folder.run("strip a.mlir -o /dev/stdout").stdout, TIDY);
    assert_eq!(folder.run("strip a.mlir -o /dev/null").status, 0);
    for (arguments, reason) in [
        ("strip a.mlir -o out", "it is a folder"),
        ("strip a.mlir -o new/", "it is a folder"),
        ("split a.mlir -o out/old", "needs a folder"),
        ("split a.mlir -o -", "needs a folder"),
        ("reduce a.mlir -o /dev/null -- false", "needs a file"),
    ] {
        let outcome = folder.run(arguments);
        assert!(outcome.status == 2 && outcome.stderr.contains(reason), "{}", outcome.stderr);
    }
}

#[test]
fn a_file_that_the_shell_appends_to_keeps_its_content() {
    for output in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
        let folder = Folder::new().with("a.mlir", TIDY).with("all", "old\n");
        let script = format!("\"$0\" strip a.mlir -o {output} all");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mlirdb")]).current_dir(&folder.0);
        assert!(shell.status().unwrap().success(), "{output}");
        assert_eq!(content(&folder, "all"), format!("old\n{TIDY}"), "{output}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_is_a_failure_to_run() {
    let folder = Folder::new().with("a.mlir", "module{}").with("bad.mlir", INVALID);
    for arguments in ["check bad.mlir", "print a.mlir", "tree a.mlir", "fmt --check a.mlir"] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output =
            crate::command(arguments).current_dir(&folder.0).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stderr.starts_with(b"error: "), "{output:?}");
    }
}

#[test]
fn a_file_in_a_folder_that_cannot_be_opened_stops_nothing_else() {
    let folder = Folder::new().with("b.mlir", UNTIDY).with("c.mlir", INVALID);
    // Unlike a lack of permission, a link to itself stops the superuser too.
    symlink("a.mlir", folder.path("a.mlir")).unwrap();
    symlink(".", folder.path("again")).unwrap();

    let checked = folder.run("check --format json .");
    assert_eq!(
        (checked.status, checked.column("file")),
        (2, vec!["./b.mlir".into(), "./c.mlir".into()])
    );
    assert!(checked.stderr.starts_with("error: cannot read ./a.mlir"), "{}", checked.stderr);
    assert_eq!((folder.run("fmt .").status, content(&folder, "b.mlir").as_str()), (2, TIDY));
}

#[test]
fn a_faulty_table_stops_only_the_files_of_its_project() {
    let folder = Folder::new().with("a/.mlirdb/dialects/acme.yaml", "[").with("b/c.mlir", UNTIDY);
    let folder = folder.with("a/one.mlir", UNTIDY).with("a/two.mlir", UNTIDY);
    for command in ["check --format json .", "fmt ."] {
        let outcome = folder.run(command);
        assert_eq!(
            (outcome.status, outcome.stderr.matches("acme.yaml").count()),
            (2, 1),
            "{}",
            outcome.stderr
        );
        assert_eq!(outcome.stdout.contains("c.mlir"), command.starts_with("check"));
    }
    assert_eq!([content(&folder, "a/one.mlir"), content(&folder, "b/c.mlir")], [UNTIDY, TIDY]);
}
