//! Checks `diff` against the printer on a corpus.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use mlirdb::{Document, PrintOptions};
use mlirdb_tests::corpus::SEPARATOR;
use rayon::prelude::*;

use crate::mutate::Mutation;

/// Check that `diff` tells equal IR from other IR
#[derive(clap::Args)]
pub struct Arguments {
    /// Folders of valid cases, each of which is compared with its generic form and with a mutant
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let files = mlirdb_tests::mlir_files_in(&arguments.paths)?;
    let compared: Vec<_> =
        files.par_iter().map(|file| check_diffs(file, arguments.seed)).collect::<Result<_>>()?;
    let compared = compared.concat();
    let faults = compared.iter().flatten().collect_vec();
    faults.iter().take(20).for_each(|fault| println!("{fault}"));
    println!("Compared {} cases.", compared.len());
    ensure!(faults.is_empty(), "faults: {}", faults.len());
    Ok(())
}

/// For each valid case, what is wrong, if anything.
fn check_diffs(path: &Path, seed: u64) -> Result<Vec<Option<String>>> {
    let mut rng = Rng::with_seed(seed);
    let generic = |document: &Document| document.print(&PrintOptions::generic()).ok();
    let text = fs::read_to_string(path)?;
    let outcomes = text.split(SEPARATOR).enumerate().filter_map(|(index, text)| {
        let case = Document::parse(text);
        let printed = generic(&case)?;
        let differs = |other: &Document| !case.root().diff(other.root()).is_empty();
        let mutant = rng
            .choice(Mutation::ALL)
            .and_then(|mutation| mutation.apply(&case, &mut rng))
            .map(Document::parse);
        let fault = match mutant
            .and_then(|mutant| Some((generic(&mutant)? != printed, differs(&mutant))))
        {
            _ if differs(&Document::parse(printed.as_str())) => {
                Some("it differs from its generic form")
            }
            Some((true, false)) => Some("it does not differ from a mutant"),
            _ => None,
        };
        Some(fault.map(|fault| format!("{}: case {}: {fault}", path.display(), index + 1)))
    });
    Ok(outcomes.collect())
}
