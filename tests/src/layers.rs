//! The engines name no dialect but `builtin`: not in their code, and not in their comments.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use libtest_mimic::Failed;
use mlirdb::Dialects;
use mlirdb_tests::{files_with_extension, folder};
use regex_lite::Regex;

/// The crates that stand above the dialects. Any other is an engine.
const NOT_ENGINES: [&str; 6] = ["mlirdb", "import", "folders", "lsp", "cli", "python"];

/// Names of dialects that are also words of Rust or of English. They name the dialect only as a
/// string, or before a dot as in `affine.for`.
const ORDINARY_WORDS: [&str; 11] = [
    "affine",
    "async",
    "check",
    "flow",
    "math",
    "ptr",
    "seq",
    "shard",
    "stream",
    "transform",
    "tt",
];

/// Names of dialects that are also keywords of MLIR or of the tables. They do so only before a dot.
const KEYWORDS: [&str; 6] = ["complex", "index", "memref", "shape", "tensor", "vector"];

pub fn engines_name_no_dialect() -> Result<(), Failed> {
    let mention = mention_of_a_dialect()?;
    let mut faults = Vec::new();
    for path in engine_sources()? {
        let text = std::fs::read_to_string(&path)?;
        // Tests need real dialects to read. They come last in their file.
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
        for (number, line) in (1..).zip(code.lines()) {
            if mention.is_match(line) {
                faults.push(format!("{}:{number}: {}", path.display(), line.trim()));
            }
        }
    }
    crate::none_of(faults)
}

/// The test above would pass if its pattern matched nothing.
pub fn mentions_are_recognised() -> Result<(), Failed> {
    let mention = mention_of_a_dialect()?;
    let naming = [
        r#"name == "llvm.struct""#,
        "/// As in `tensor.empty`.",
        "fn is_linalg_op()",
        "enum LlvmType",
        r#"dialect == "affine""#,
        "// What a SPIR-V target offers.",
        r#"["builtin", "func"]"#,
    ];
    let harmless =
        [r#""builtin.module""#, "shape.len()", r#""tensor" => true"#, "accept(function)"];
    let missed = naming.into_iter().filter(|line| !mention.is_match(line));
    crate::none_of(missed.chain(harmless.into_iter().filter(|line| mention.is_match(line))))
}

fn mention_of_a_dialect() -> Result<Regex, regex_lite::Error> {
    let dialects = Dialects::builtin();
    let names = || dialects.names().filter(|name| *name != "builtin");
    let member = format!(r#"["`][#!]?({})\.\w"#, names().join("|"));

    let string = format!(r#""({})""#, ORDINARY_WORDS.join("|"));

    let unusual =
        || names().filter(|name| !ORDINARY_WORDS.contains(name) && !KEYWORDS.contains(name));
    let word = format!("(^|[^A-Za-z])(?i:{}|spir-v)($|[^A-Za-z])", unusual().join("|"));
    let capitalised = unusual().map(|name| name[..1].to_uppercase() + &name[1..]).join("|");
    Regex::new(&format!("{member}|{string}|{word}|({capitalised})($|[^a-z])"))
}

fn engine_sources() -> anyhow::Result<Vec<PathBuf>> {
    let root = folder().join("..");
    let mut paths = vec![root.join("grammar/mlir.pest")];
    for entry in std::fs::read_dir(root.join("crates"))? {
        let entry = entry?;
        if NOT_ENGINES.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        let source = entry.path().join("src");
        for path in files_with_extension(&source, "rs")? {
            if !is_test(path.strip_prefix(&source)?) {
                paths.push(path);
            }
        }
    }
    Ok(paths)
}

fn is_test(path: &Path) -> bool {
    path.iter().any(|part| part == "tests" || part == "tests.rs")
}
