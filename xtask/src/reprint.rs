//! Finds where the tables of a release differ from a compiler of that release.
//!
//! The compiler reprints each case that it accepts. We read what it has printed, and must give the
//! generic form that it gives for the same text.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use mlirdb::{Dialects, Options, PrintOptions, Release, Source};
use mlirdb_tests::corpus::SEPARATOR;
use rayon::prelude::*;
use regex_lite::Regex;

/// Have a compiler reprint a corpus, and list the operations that we read or print differently
#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders of .mlir files
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// The MLIR release that the compiler has
    #[arg(long, value_name = "N")]
    release: Release,
    /// A shell command that works like `mlir-opt --split-input-file`, from stdin to stdout
    #[arg(long, value_name = "COMMAND")]
    reference: String,
    /// The command for the generic form [default: the other, with --mlir-print-op-generic]
    #[arg(long, value_name = "COMMAND")]
    generic_reference: Option<String>,
    /// How many operations to show
    #[arg(long, value_name = "N", default_value_t = 50)]
    limit: usize,
}

struct Case {
    /// The file and line at which it starts.
    place: String,
    text: String,
}

/// The first thing that goes wrong with a case.
struct Difference {
    /// The line that names the operation at fault.
    line: String,
    detail: String,
}

/// How many cases one process is given. Starting it costs as much as dozens of them.
const BATCH_SIZE: usize = 200;

/// The name of the operation that a line starts with, or else of its first attribute or type.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:^\s*|= )"?([#!]?[a-z_]\w*\.[\w.]+)"#).expect("the pattern is valid")
});

pub fn run(arguments: &Arguments) -> Result<()> {
    let cases = cases(&arguments.paths)?;
    let with_flag = format!("{} --mlir-print-op-generic", arguments.reference);
    let generic_reference = arguments.generic_reference.as_ref().unwrap_or(&with_flag);

    let originals = cases.iter().map(|case| case.text.clone()).collect_vec();
    let custom = reprint(&arguments.reference, &originals)?;
    // Reading a custom form may add attributes, so the generic form is made from that text.
    let generic = reprint(generic_reference, &custom)?;
    let accepted = (0..cases.len()).filter(|&index| has_operations(&generic[index])).collect_vec();
    ensure!(!accepted.is_empty(), "the reference accepted no case; is --reference right?");

    let options = Options::new().dialects(Dialects::builtin().held_to(arguments.release));
    let compare = |index: usize| {
        let of_custom = difference(&custom[index], &generic[index], &options);
        of_custom.or_else(|| difference(&generic[index], &generic[index], &options))
    };
    let differences: Vec<_> = accepted.par_iter().map(|&index| compare(index)).collect();

    let mut by_name = BTreeMap::<&str, Vec<_>>::new();
    for (&index, difference) in accepted.iter().zip(&differences) {
        let Some(difference) = difference else { continue };
        by_name.entry(name_in(&difference.line)).or_default().push((&cases[index], difference));
    }
    let most_first = by_name.iter().sorted_by_key(|(_, all)| std::cmp::Reverse(all.len()));
    for (name, all) in most_first.take(arguments.limit) {
        let (case, Difference { line, detail }) = all[0];
        println!("{:5} {name}, first in {}", all.len(), case.place);
        println!("        {}\n        {}", abridged(line), abridged(detail));
    }

    let differing = differences.iter().flatten().count();
    println!("The reference accepts {} of {} cases.", accepted.len(), cases.len());
    ensure!(differing == 0, "cases that we read or print differently: {differing}");
    Ok(())
}

fn cases(roots: &[PathBuf]) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for path in mlirdb_tests::mlir_files_in(roots)? {
        let mut line = 1;
        for text in String::from_utf8_lossy(&fs::read(&path)?).split(SEPARATOR) {
            let place = format!("{}:{line}", path.display());
            cases.push(Case { place, text: format!("{}\n", text.trim_end()) });
            line += text.lines().count() + 1;
        }
    }
    Ok(cases)
}

/// What the command prints for each text: nothing, if it refuses it.
fn reprint(command: &str, texts: &[String]) -> Result<Vec<String>> {
    let batches = texts.par_chunks(BATCH_SIZE).map(|batch| reprint_batch(command, batch));
    Ok(batches.collect::<Result<Vec<_>>>()?.concat())
}

fn reprint_batch(command: &str, batch: &[String]) -> Result<Vec<String>> {
    let mut input = tempfile::tempfile()?;
    input.write_all(batch.join(SEPARATOR).as_bytes())?;
    input.rewind()?;
    // Making a stack trace readable takes longer than the whole batch.
    let output = Command::new("sh")
        .args(["-c", command])
        .env("LLVM_DISABLE_SYMBOLIZATION", "1")
        .stdin(input)
        .output()
        .context("cannot run `sh`")?;
    // These are the shell's codes for a command that it cannot start.
    ensure!(!matches!(output.status.code(), Some(126 | 127)), "cannot run `{command}`");

    let printed = String::from_utf8_lossy(&output.stdout);
    let printed = printed.split(SEPARATOR).map(str::to_owned).collect_vec();
    if matches!(output.status.code(), Some(0 | 1)) && printed.len() == batch.len() {
        return Ok(printed);
    }
    if batch.len() == 1 {
        return Ok(vec![String::new()]);
    }
    // A crash loses the whole batch, so each half is tried again.
    let (first, second) = batch.split_at(batch.len() / 2);
    Ok([reprint_batch(command, first)?, reprint_batch(command, second)?].concat())
}

/// A refused case is empty, and so comes back from the second run as an empty module.
fn has_operations(generic: &str) -> bool {
    generic.lines().filter(|line| line.contains("\"(")).count() > 1
}

fn difference(text: &str, expected: &str, options: &Options) -> Option<Difference> {
    let source = Source::parse(text, options);
    let document = source.documents().first()?;
    let ours = match document.print(&PrintOptions::generic()) {
        Ok(ours) => ours,
        Err(error) => {
            let before = text.get(..error.range().start).unwrap_or_default();
            let line = text.lines().nth(before.matches('\n').count()).unwrap_or_default();
            return Some(Difference { line: line.to_owned(), detail: error.message().to_owned() });
        }
    };
    let lines = expected.trim().lines().zip_longest(ours.trim().lines());
    let (theirs, ours) = lines.map(|pair| pair.or("", "")).find(|(a, b)| a != b)?;
    Some(Difference { line: theirs.to_owned(), detail: format!("we print: {}", ours.trim()) })
}

fn name_in(line: &str) -> &str {
    let name = NAME.captures(line).and_then(|found| found.get(1));
    name.map_or("(no name on the line)", |name| name.as_str())
}

fn abridged(line: &str) -> String {
    line.trim().chars().take(300).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_is_filed_under_its_operation() {
        let text = "%zero = arith.constant 0 : i8\n";
        let options = Options::new();
        let source = Source::parse(text, &options);
        let generic = source.documents()[0].print(&PrintOptions::generic()).unwrap();
        assert!(difference(text, &generic, &options).is_none());

        let printed = difference(text, &generic.replace("0 : i8", "1 : i8"), &options).unwrap();
        assert_eq!(name_in(&printed.line), "arith.constant");
        let unread = difference("\n%sum = arith.addi 1\n", &generic, &options).unwrap();
        assert_eq!(name_in(&unread.line), "arith.addi");
    }
}
