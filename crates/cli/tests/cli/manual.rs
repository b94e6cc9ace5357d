//! Checks the examples and links of the README and of `docs/`. The Rust examples are doctests of
//! `mlirdb-tests`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use mlirdb::{Dialects, Options, Settings, Source, Table};
use pretty_assertions::assert_eq;

/// A fenced block.
struct Example {
    page: PathBuf,
    language: String,
    /// What follows the language, such as `file=docs/examples/a.mlir`.
    option: String,
    text: String,
}

/// One that ends in `...` shows only the start of the output.
#[test]
fn console_examples_show_what_the_commands_print() {
    for Example { page, text, .. } in examples_in("console") {
        let (arguments, shown) =
            text.strip_prefix("$ mlirdb ").and_then(|rest| rest.split_once('\n')).unwrap();
        let outcome = crate::run(&root(), arguments, b"");
        let mut printed = outcome.stdout + &outcome.stderr;
        if let Some(start) = shown.strip_suffix("...\n") {
            printed = printed
                .split_inclusive('\n')
                .take(start.lines().count())
                .chain(["...\n"])
                .collect();
        }
        assert_eq!(shown, printed, "{page:?}: mlirdb {arguments}");
    }
}

#[cfg(unix)]
#[test]
fn shell_examples_run() {
    for example in examples_in("sh").iter().filter(|it| !it.builds() && !it.needs_programs()) {
        example.run_in_shell();
    }
}

#[cfg(unix)]
#[test]
#[ignore = "it needs LLVM's programs"]
fn shell_examples_that_need_other_programs_run() {
    examples_in("sh").iter().filter(|it| it.needs_programs()).for_each(Example::run_in_shell);
}

/// A program judges the flags before `--help`, and then does nothing.
#[test]
fn shell_examples_that_are_not_run_name_flags_and_paths_that_exist() {
    for example in examples_in("sh").iter().filter(|it| it.builds() || it.needs_programs()) {
        for line in example.text.lines() {
            let is_argument = |word: &&str| !["--", "#", "|", ">", "2>"].contains(word);
            let words = line.split_whitespace().take_while(is_argument).collect_vec();
            let program = match words[..] {
                // xtask has a test of its own for these.
                ["cargo", "xtask", ..] => continue,
                ["cargo", ..] => env!("CARGO"),
                ["mlirdb", ..] => env!("CARGO_BIN_EXE_mlirdb"),
                _ => continue,
            };
            let output = Command::new(program).args(&words[1..]).arg("--help").output().unwrap();
            assert!(output.status.success(), "{line}: {output:?}");
            for (_, path) in words.iter().tuple_windows().filter(|(flag, _)| **flag == "--path") {
                assert!(root().join(path).exists(), "{line}");
            }
        }
    }
}

/// One that is marked `after=PATH` is an overlay for that table, and one that is marked `settings`
/// is a settings file.
#[test]
fn yaml_examples_are_tables_without_faults() {
    for Example { page, option, text, .. } in examples_in("yaml") {
        if option == "settings" {
            Settings::parse(&page.display().to_string(), &text).unwrap();
            continue;
        }
        let base =
            option.strip_prefix("after=").map(|path| Table::from_path(root().join(path)).unwrap());
        let name = page.display().to_string();
        let tables = base.into_iter().chain([Table::parse(&name, &text).unwrap()]).collect_vec();
        assert_eq!(
            Dialects::faults(&tables).iter().filter(|fault| fault.file() == name).join("\n"),
            ""
        );
    }
}

#[test]
fn mlir_examples_get_the_diagnostics_that_they_announce() {
    for Example { page, text, .. } in examples_in("mlir") {
        assert_eq!(Source::parse(text, &Options::new()).verify_diagnostics(), [], "{page:?}");
    }
}

#[test]
fn rust_examples_are_doctests() {
    let included = read(&root().join("tests/src/lib.rs"));
    for Example { page, .. } in examples_in("rust") {
        assert!(
            included.contains(&format!("{}\")]", page.file_name().unwrap().display())),
            "{page:?}"
        );
    }
}

#[test]
fn an_example_that_names_a_file_shows_it() {
    for Example { option, text, .. } in examples() {
        if let Some(path) = option.strip_prefix("file=") {
            assert_eq!(text, read(&root().join(path)));
        }
    }
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = read(&page);
        let prose =
            text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2)).join("");
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || read(&target).lines().filter_map(anchor_of).contains(anchor);
            assert!(target.exists() && (anchor.is_empty() || has_anchor()), "{page:?}: {link}");
        }
    }
}

/// Cargo packs only what is in a crate's own folder, and follows a link there.
#[cfg(unix)]
#[test]
fn each_published_crate_has_the_licence() {
    let crates = root().join("crates").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in crates.chain([root().join("dialects"), root().join("grammar")]) {
        if !read(&folder.join("Cargo.toml")).contains("publish = false") {
            let licence = fs::read_to_string(folder.join("LICENSE")).ok();
            assert!(licence == Some(read(&root().join("LICENSE"))), "{folder:?}");
        }
    }
}

impl Example {
    /// Whether it only builds or installs, which would take minutes and change the machine.
    fn builds(&self) -> bool {
        self.text.lines().all(|line| line.starts_with("cargo ") || line.starts_with("pip "))
    }

    fn needs_programs(&self) -> bool {
        self.option.starts_with("needs=")
    }

    /// Runs it in a folder of its own, which is also its home.
    #[cfg(unix)]
    fn run_in_shell(&self) {
        // What the examples call a file, and the one that stands in for it.
        const SAMPLES: [(&str, &str); 4] = [
            ("model.mlir", "docs/examples/network.mlir"),
            ("case.mlir", "docs/examples/dense-layer.mlir"),
            ("export.mlirbc", "tests/bytecode/export.vhlo-1.13.0.mlirbc"),
            ("include/Acme/AcmeOps.td", "crates/import/tests/acme/acme.td"),
        ];
        let mut folder = crate::Folder::new();
        for (name, sample) in SAMPLES {
            folder = folder.with(name, fs::read(root().join(sample)).unwrap());
        }
        for entry in root().join("docs/examples").read_dir().unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("docs/examples/{}", entry.file_name().display());
                folder = folder.with(&name, read(&entry.path()));
            }
        }

        let programs = Path::new(env!("CARGO_BIN_EXE_mlirdb")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell.args(["-ec", &self.text]).current_dir(&folder.0);
        let output = shell.env("PATH", path).env("HOME", folder.0.path()).output().unwrap();
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{:?}: {}{complaints}", self.page, self.text);
    }
}

fn anchor_of(line: &str) -> Option<String> {
    let title =
        line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    Some(title.replace(|c: char| !c.is_alphanumeric() && c != '-', ""))
}

fn examples_in(language: &str) -> Vec<Example> {
    let found = examples().filter(|example| example.language == language).collect_vec();
    assert!(!found.is_empty(), "there is no {language} example");
    found
}

fn examples() -> impl Iterator<Item = Example> {
    pages().flat_map(|page| {
        let example = |block: &str| {
            let (header, text) = block.split_once('\n').unwrap();
            let (language, option) = header.split_once([' ', ',']).unwrap_or((header, ""));
            Example {
                page: page.clone(),
                language: language.into(),
                option: option.into(),
                text: text.into(),
            }
        };
        read(&page).split("```").skip(1).step_by(2).map(example).collect_vec()
    })
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = root().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root().join("README.md")])
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}
