//! `cargo xtask bench`: times a release build beside MLIR's own tools, turn by turn, and gives the ratios.

mod edit;
mod growth;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, ensure};
use wait4::Wait4;

/// Compare `check`, start-up and one edit with mlir-opt and mlir-lsp-server
#[derive(clap::Args)]
pub struct Arguments {
    /// Valid MLIR files
    files: Vec<PathBuf>,
    /// How often to run each program; the best run counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Instead, time generated files in which one thing grows tenfold
    #[arg(long, conflicts_with = "files")]
    growth: bool,
    /// Time this program instead of a fresh release build
    #[arg(long)]
    mlirdb: Option<PathBuf>,
    /// Leave out the language servers
    #[arg(long)]
    no_edits: bool,
    #[arg(long, default_value = "mlir-opt-22")]
    mlir_opt: String,
    #[arg(long, default_value = "mlir-lsp-server-22")]
    mlir_lsp_server: String,
}

/// With these, mlir-opt parses and verifies but prints next to nothing, as `check` does.
const QUIET: [&str; 4] = [
    "--mlir-print-assume-verified",
    "--mlir-print-skip-regions",
    "--mlir-print-local-scope",
    "--mlir-elide-resource-strings-if-larger=0",
];

/// Wall seconds, CPU seconds and peak megabytes.
type Cost = [f64; 3];

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let mlirdb = arguments.mlirdb.clone().map_or_else(build, Ok)?;
    if arguments.growth {
        return growth::run(&mlirdb, arguments.runs);
    }
    let start_up = crate::root().join("target/start-up.mlir");
    std::fs::write(&start_up, "module {\n}\n")?;

    println!("| File | mlirdb | mlir-opt | Wall | CPU | Memory | One edit | mlir-lsp-server | Edit |");
    println!("{}|", "| --- ".repeat(9));
    for file in std::iter::once(&start_up).chain(&arguments.files) {
        let (mut ours, mut theirs) = ([f64::MAX; 3], [f64::MAX; 3]);
        for _ in 0..arguments.runs {
            keep_best(&mut ours, measure(Command::new(&mlirdb).arg("check").arg(file), true)?);
            keep_best(&mut theirs, measure(Command::new(&arguments.mlir_opt).args(QUIET).arg(file), true)?);
        }
        let text = std::fs::read_to_string(file)?;
        let uses = if arguments.no_edits { Vec::new() } else { edit::uses(&text, arguments.runs as usize) };
        let edits = if uses.is_empty() {
            "| |".to_owned()
        } else {
            let ours = edit::median_seconds(Command::new(&mlirdb).arg("lsp"), &text, &uses)?;
            let theirs = edit::median_seconds(&mut Command::new(&arguments.mlir_lsp_server), &text, &uses)?;
            format!("{:.1} ms | {:.0} ms | {:.0}×", 1e3 * ours, 1e3 * theirs, theirs / ours)
        };
        let [wall, cpu, memory] = std::array::from_fn(|index| theirs[index] / ours[index]);
        let name = file.file_stem().unwrap_or_default().display();
        println!("| {name} | {} | {} | {wall:.1}× | {cpu:.1}× | {memory:.1}× | {edits} |", show(ours), show(theirs));
    }
    Ok(())
}

fn build() -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(crate::root()).args(["build", "--release", "--package", "mlirdb-cli", "--target-dir", "target"]);
    ensure!(cargo.status()?.success(), "the release build failed");
    Ok(crate::root().join(Path::new("target/release/mlirdb").with_extension(std::env::consts::EXE_EXTENSION)))
}

fn measure(command: &mut Command, is_valid: bool) -> anyhow::Result<Cost> {
    let start = Instant::now();
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let outcome = child.with_context(|| format!("cannot run {command:?}"))?.wait4()?;
    ensure!(outcome.status.code() == Some(i32::from(!is_valid)), "{command:?} ended with {}", outcome.status);
    let cpu = (outcome.rusage.utime + outcome.rusage.stime).as_secs_f64().max(1e-4);
    Ok([start.elapsed().as_secs_f64(), cpu, outcome.rusage.maxrss as f64 / 1e6])
}

fn keep_best(best: &mut Cost, run: Cost) {
    best.iter_mut().zip(run).for_each(|(best, figure)| *best = best.min(figure));
}

fn show([wall, _, memory]: Cost) -> String {
    format!("{:.1} ms, {memory:.0} MB", 1e3 * wall)
}
