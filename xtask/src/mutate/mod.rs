//! The differential run: mutates valid cases, and compares what we accept with what a compiler
//! accepts.

mod attributes;
mod mutation;
mod reference;
mod report;
mod types;

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use mlirdb::{Diagnostic, Dialects, Document, Options, Release, Severity, Source};
use mlirdb_tests::corpus::SEPARATOR;
use rayon::prelude::*;

pub use self::mutation::Mutation;
pub use self::reference::{Answer, Reference};

/// Mutate valid cases, and compare our verdicts with those of mlir-opt
#[derive(clap::Args)]
pub struct Arguments {
    /// Folders or files of valid cases
    #[arg(required = true, value_name = "DIR")]
    paths: Vec<PathBuf>,
    /// How many mutants to make
    #[arg(long, value_name = "N", default_value_t = 4000)]
    count: usize,
    /// What decides the mutants
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u32,
    /// Fail below this agreement
    #[arg(long, value_name = "PERCENT", default_value_t = 99.0)]
    min: f64,
    /// How many kinds of disagreement to show
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
    /// A program that works like mlir-opt, and any arguments that it needs
    #[arg(long, value_name = "COMMAND", default_value = "mlir-opt-22")]
    reference: String,
    /// The release of MLIR that the reference is built on
    #[arg(long, value_name = "N", default_value = "22")]
    release: Release,
}

/// A case with one mutation.
struct Mutant {
    mutation: Mutation,
    text: String,
    /// As with `--strict`, and held to the reference's release.
    ours: Verdict,
    /// As with no flag.
    lenient: Verdict,
}

/// The first error, if there is one.
type Verdict = Option<Rejection>;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Rejection {
    line: usize,
    pub message: String,
}

/// Larger cases take too long to read for each mutant.
const MAX_CASE_SIZE: usize = 12_000;
/// Of a case that is larger than this, one top-level operation is taken.
const SMALL_CASE_SIZE: usize = 2_000;
/// How many cases are drawn side by side, each for one mutant of every kind.
const DRAWS: u64 = 100;

pub fn run(arguments: &Arguments) -> Result<()> {
    let folder = crate::root().join("target/mutate");
    let mut reference = Reference::new(&arguments.reference, &folder)?;
    let cases = cases(&arguments.paths)?;
    let held = Dialects::builtin().held_to(arguments.release);
    let mutants = mutants(&cases, &held, arguments.count, arguments.seed);
    ensure!(!mutants.is_empty(), "there is no valid case to mutate");

    let theirs =
        reference.judge(&mutants.iter().map(|mutant| mutant.text.as_str()).collect_vec())?;
    let agreement =
        report::print(&mutants, &theirs, arguments.limit, &folder.join("disagreements"))?;
    ensure!(agreement >= arguments.min, "the agreement is below {}%", arguments.min);
    Ok(())
}

/// Each draw has its own generator, so a longer run starts with the mutants of a shorter one.
fn mutants(cases: &[String], held: &Dialects, count: usize, seed: u32) -> Vec<Mutant> {
    let draw = |index: u64| {
        let mut rng = Rng::with_seed(u64::from(seed) << 32 | index).fork();
        let Some(original) = original(cases, &mut rng) else { return Vec::new() };
        Mutation::ALL
            .into_iter()
            .filter_map(|mutation| Mutant::new(&original, held, mutation, &mut rng))
            .collect()
    };
    let round = |round: u64| {
        (round * DRAWS..(round + 1) * DRAWS).into_par_iter().flat_map_iter(draw).collect::<Vec<_>>()
    };
    (0..).map(round).take_while(|mutants| !mutants.is_empty()).flatten().take(count).collect()
}

/// A small and valid document.
fn original(cases: &[String], rng: &mut Rng) -> Option<Document> {
    let mut document = parse(rng.choice(cases)?);
    if document.source_text().len() > SMALL_CASE_SIZE {
        document = parse(&excerpt(&document, rng)?);
    }
    (!document.has_errors()).then_some(document)
}

impl Mutant {
    /// `None` if the mutation does not apply, or the result cannot be compared.
    fn new(
        original: &Document,
        held: &Dialects,
        mutation: Mutation,
        rng: &mut Rng,
    ) -> Option<Self> {
        let text = mutation.apply(original, rng).filter(|text| text != original.source_text())?;
        let read = AssertUnwindSafe(|| (parse_with(&text, held.clone()), parse(&text)));
        let Ok((strict, lenient)) = panic::catch_unwind(read) else {
            let panic = Some(Rejection { line: 1, message: "panic".to_owned() });
            return Some(Self { mutation, text, ours: panic.clone(), lenient: panic });
        };
        let is_error = |it: &Diagnostic| it.severity() == Severity::Error;
        let ours = rejection(&strict, |it| is_error(it) || it.code().name() == "other-version");
        // What has no table is let pass on purpose.
        if ours.is_none() && rejection(&strict, |it| it.code().name() == "missing-table").is_some()
        {
            return None;
        }
        Some(Self { mutation, text, ours, lenient: rejection(&lenient, is_error) })
    }
}

fn rejection(document: &Document, counts: impl Fn(&Diagnostic) -> bool) -> Verdict {
    let first = document.diagnostics().iter().find(|diagnostic| counts(diagnostic))?;
    let line = document.position(first.range().start).line;
    Some(Rejection { line, message: first.to_string() })
}

/// Each case in its custom and in its generic form, without its comment lines.
fn cases(roots: &[PathBuf]) -> Result<Vec<String>> {
    let files = mlirdb_tests::mlir_files_in(roots)?;
    let mut cases = Vec::new();
    for path in files
        .into_iter()
        .flat_map(|file| [file.with_extension("expected"), file])
        .filter(|it| it.exists())
    {
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        let code = |case: &str| case.lines().filter(is_code).join("\n") + "\n";
        cases.extend(String::from_utf8_lossy(&bytes).split(SEPARATOR).map(code));
    }
    cases.retain(|case| case.len() <= MAX_CASE_SIZE && !case.contains(SEPARATOR.trim_end()));
    Ok(cases)
}

/// One top-level operation, after the definitions of the document's aliases.
fn excerpt(document: &Document, rng: &mut Rng) -> Option<String> {
    let text = document.source_text();
    let operations = document
        .root()
        .regions()
        .next()?
        .operations()
        .filter(|op| op.regions().len() > 0)
        .collect_vec();
    let aliases =
        text.lines().filter(|line| line.starts_with(['#', '!']) && !line.starts_with("#-}"));
    Some(aliases.chain([&text[rng.choice(operations)?.range()], ""]).join("\n"))
}

fn parse(text: &str) -> Document {
    parse_with(text, Dialects::builtin())
}

fn parse_with(text: &str, dialects: Dialects) -> Document {
    let options = Options::new().split(false).parallel(false).dialects(dialects);
    Source::parse(text, &options).documents()[0].clone()
}
