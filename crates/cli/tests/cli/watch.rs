//! `mlirdb check --watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::{Folder, INVALID, VALID, command, piped};

const CLEAN: &str = "Checked 1 file: no errors.";
const FAULTY: &str = "Checked 1 file: 1 error.";

struct Watching {
    child: std::process::Child,
    summaries: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, path: &str) -> Self {
        let mut command = command(&format!("check --watch {path}"));
        let mut child = command.current_dir(folder.path("")).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let (sender, summaries) = channel();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        let watching = Self { child, summaries };
        watching.expect(CLEAN);
        watching
    }

    fn expect(&self, summary: &str) {
        while self.next() != summary {}
    }

    fn next(&self) -> String {
        // The limit only keeps a failure from hanging.
        self.summaries.recv_timeout(Duration::from_secs(60)).expect("there is another run")
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn a_changed_file_is_checked_again() {
    let folder = Folder::new().with("a.mlir", VALID);
    let watching = Watching::start(&folder, "a.mlir");
    let _folder = folder.with("a.mlir", INVALID);
    watching.expect(FAULTY);
}

#[test]
fn tables_that_are_created_later_count() {
    let folder = Folder::new().with("src/a.mlir", VALID);
    let watching = Watching::start(&folder, "src/a.mlir");
    let _folder = folder.with(".mlirdb/dialects/acme.yaml", "format: 1\ndialect: acme\n");
    watching.expect(FAULTY);
}

#[test]
fn a_folder_may_be_replaced_by_another() {
    let folder = Folder::new().with("out/a.mlir", VALID).with("new/a.mlir", INVALID);
    let watching = Watching::start(&folder, "out");
    fs::rename(folder.path("out"), folder.path("old")).unwrap();
    fs::rename(folder.path("new"), folder.path("out")).unwrap();
    watching.expect(FAULTY);
    let _folder = folder.with("out/a.mlir", VALID);
    watching.expect(CLEAN);
}

#[test]
#[cfg(unix)]
fn the_target_of_a_link_is_watched() {
    let folder = Folder::new().with("elsewhere/a.txt", VALID).with("src/notes.txt", "");
    std::os::unix::fs::symlink("../elsewhere/a.txt", folder.path("src/a.mlir")).unwrap();
    let watching = Watching::start(&folder, "src");
    let _folder = folder.with("elsewhere/a.txt", INVALID);
    watching.expect(FAULTY);
}

#[test]
#[cfg(unix)]
fn a_chain_of_links_is_watched_while_it_leads_nowhere() {
    let folder = Folder::new().with("src/a.mlir", VALID).with("old/notes.txt", "");
    fs::create_dir(folder.path(".mlirdb")).unwrap();
    std::os::unix::fs::symlink("../middle", folder.path(".mlirdb/dialects")).unwrap();
    std::os::unix::fs::symlink("old", folder.path("middle")).unwrap();
    let watching = Watching::start(&folder, "src");
    fs::remove_file(folder.path("middle")).unwrap();
    std::os::unix::fs::symlink("new/tables", folder.path("middle")).unwrap();
    while !watching.next().starts_with("error: ") {}
    let _folder = folder.with("new/tables/acme.yaml", "format: 1\ndialect: acme\n");
    watching.expect(FAULTY);
}

#[test]
fn a_new_list_of_ignored_files_counts() {
    let folder = Folder::new().with("src/a.mlir", VALID);
    let watching = Watching::start(&folder, "src");
    let folder = folder.with("src/b.mlir", VALID);
    watching.expect("Checked 2 files: no errors.");
    let folder = folder.with(".gitignore", "b.mlir");
    watching.expect(CLEAN);
    let _folder = folder.with("src/.gitignore", "!b.mlir");
    watching.expect("Checked 2 files: no errors.");
}

#[test]
fn standard_input_is_refused() {
    assert_eq!(piped("check --watch -", "").status, 2);
}
