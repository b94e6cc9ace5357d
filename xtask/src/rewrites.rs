//! Checks random rewrites of a corpus against the same rewrites of its generic form.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use itertools::Itertools;
use mlirdb_tests::corpus::SEPARATOR;
use mlirdb_tests::rewrites::{Outcome, check};
use rayon::prelude::*;

/// Check that random rewrites keep other text, and mean what they do on the generic form
#[derive(clap::Args)]
pub struct Arguments {
    /// Files or folders of valid cases
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many rewrites to make of each case
    #[arg(long, default_value_t = 5)]
    rewrites: usize,
    /// Take only every Nth case
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut cases = Vec::new();
    for path in mlirdb_tests::mlir_files_in(&arguments.paths)? {
        for (index, text) in fs::read_to_string(&path)?.split(SEPARATOR).enumerate() {
            cases.push((format!("{}: case {}", path.display(), index + 1), text.to_owned()));
        }
    }
    let cases = cases.into_iter().enumerate().step_by(arguments.every.get()).collect_vec();
    let outcomes: Vec<_> = cases
        .par_iter()
        .flat_map_iter(|(number, (name, text))| {
            let mut rng = Rng::with_seed((arguments.seed << 32) + *number as u64);
            check(text, arguments.rewrites, &mut rng).into_iter().map(move |it| (name, it))
        })
        .collect();

    let mut faults = 0;
    for (name, outcome) in &outcomes {
        if let Outcome::Fault(fault) = outcome {
            faults += 1;
            println!("{name}: {fault}\n");
        }
    }
    let count = |wanted| outcomes.iter().filter(|(_, outcome)| *outcome == wanted).count();
    println!(
        "Of {} rewrites, {} gave the same valid IR in both forms, {} gave errors in both, and {} \
         were refused in both.",
        outcomes.len(),
        count(Outcome::Same),
        count(Outcome::Invalid),
        count(Outcome::Refused),
    );
    ensure!(faults == 0, "faults: {faults}");
    Ok(())
}
