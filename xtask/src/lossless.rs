//! Runs the checks of [`mlirdb_tests::lossless`] on a corpus.

use std::path::PathBuf;

use mlirdb_tests::lossless::{self, Outcome};
use rayon::prelude::*;

/// Check that syntax trees keep every byte, and that formatting keeps the IR and the comments
#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders of .mlir files [default: the project's tests]
    paths: Vec<PathBuf>,
    /// How many faults to show
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: usize,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let own = [mlirdb_tests::folder().to_owned()];
    let roots = if arguments.paths.is_empty() { &own } else { arguments.paths.as_slice() };
    let paths = mlirdb_tests::mlir_files_in(roots)?;
    let outcomes: Vec<_> = paths
        .par_iter()
        .with_max_len(1)
        .map(|path| lossless::check(path))
        .collect::<Result<_, _>>()?;

    outcomes
        .iter()
        .flat_map(|outcome| &outcome.faults)
        .take(arguments.limit)
        .for_each(|fault| println!("{fault}"));
    let total = |count: fn(&Outcome) -> usize| outcomes.iter().map(count).sum::<usize>();
    println!(
        "Checked {} files with {} documents: {} have no error, and the formatter left {} alone.",
        paths.len(),
        total(|outcome| outcome.documents),
        total(|outcome| outcome.valid),
        total(|outcome| outcome.refused),
    );
    let faults = total(|outcome| outcome.faults.len());
    anyhow::ensure!(faults == 0, "faults: {faults}");
    Ok(())
}
