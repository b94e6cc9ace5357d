//! The corpus regression. [`mlirdb_tests::corpus`] says how a corpus is laid out and judged.

mod baseline;
mod bytecode;
mod report;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use itertools::Itertools;
use mlirdb_tests::corpus::{Case, CorpusFile};
use rayon::prelude::*;

use self::baseline::Baseline;

/// Judge a corpus, and fail if a case that passed no longer does
#[derive(clap::Args)]
pub struct Arguments {
    /// A corpus, or sets, folders or files in one [default: the project's own]
    paths: Vec<PathBuf>,
    /// Judge only files whose path contains this
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    filter: String,
    /// Report only cases that are mostly in these dialects
    #[arg(long, value_name = "NAME", value_delimiter = ',', conflicts_with = "bless")]
    dialect: Vec<String>,
    /// Show known failures too, not only new ones
    #[arg(long)]
    all: bool,
    /// Count all failures by their message, instead of showing each
    #[arg(long)]
    group: bool,
    /// How many failures or groups to show
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
    /// Record the failures of the judged files as known
    #[arg(long)]
    bless: bool,
    /// Instead, exchange each valid case as bytecode with its set's compiler
    #[arg(long, conflicts_with_all = ["bless", "dialect"])]
    bytecode: bool,
    /// Have the compiler emit this version of the container
    #[arg(long, value_name = "N", requires = "bytecode")]
    bytecode_version: Option<u32>,
    /// Only read the compiler's bytecode, which needs far fewer runs of it
    #[arg(long, requires = "bytecode")]
    no_writing: bool,
    /// Exchange only one case in so many
    #[arg(long, value_name = "N", default_value = "1", requires = "bytecode")]
    sample: NonZeroUsize,
}

/// A case, with its file and whether it is known to fail.
struct Outcome<'a> {
    file: &'a CorpusFile,
    case: Case,
    is_known: bool,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let files = files(arguments)?;
    if arguments.bytecode {
        return bytecode::run(arguments, &files);
    }
    let judged: Vec<_> =
        files.par_iter().with_max_len(1).map(CorpusFile::judge).collect::<Result<_, _>>()?;
    let mut baseline = Baseline::read(files.iter().map(|file| file.set.as_str()).unique())?;
    if arguments.bless {
        files.iter().zip(&judged).for_each(|(file, cases)| baseline.record(file, cases));
        baseline.write()?;
    }

    let cases = files
        .iter()
        .zip(judged)
        .flat_map(|(file, cases)| cases.into_iter().map(move |case| (file, case)));
    let outcomes: Vec<_> = cases
        .filter(|(_, case)| {
            arguments.dialect.is_empty() || arguments.dialect.contains(&case.dialect)
        })
        .map(|(file, case)| Outcome { is_known: baseline.contains(file, &case), file, case })
        .collect();
    if arguments.group {
        let faults =
            outcomes.iter().filter_map(|it| Some((&it.file.path, it.case.fault.as_ref()?)));
        report::groups(faults, arguments.limit);
    } else {
        report::failures(
            outcomes.iter().filter(|outcome| arguments.all || !outcome.is_known),
            arguments.limit,
        );
    }
    report::tables(&outcomes);
    report::fallbacks(&outcomes, arguments.limit);

    let count = |is_known, fails| {
        outcomes
            .iter()
            .filter(|outcome| (outcome.is_known, outcome.case.fault.is_some()) == (is_known, fails))
            .count()
    };
    if let mended @ 1.. = count(true, false) {
        println!("Known failures that now pass: {mended}. Record that with --bless.");
    }
    let regressions = count(false, true);
    anyhow::ensure!(regressions == 0, "cases that fail and are not known to: {regressions}");
    Ok(())
}

fn files(arguments: &Arguments) -> anyhow::Result<Vec<CorpusFile>> {
    let own = [mlirdb_tests::folder().join("corpus")];
    let roots = if arguments.paths.is_empty() { &own } else { arguments.paths.as_slice() };
    let mut paths = mlirdb_tests::mlir_files_in(roots)?;
    paths.retain(|path| path.to_string_lossy().contains(&arguments.filter));
    anyhow::ensure!(!paths.is_empty(), "there is no such .mlir file");
    paths.iter().map(|path| CorpusFile::new(path)).collect()
}
