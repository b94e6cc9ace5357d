//! Tasks for working on mlirdb, one module each.

mod bench;
mod corpus;
mod dialects;
mod diffs;
mod docs;
mod install;
mod lossless;
mod mutate;
mod process;
mod reprint;
mod rewrites;
mod share;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

/// Tasks for working on mlirdb.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Bench(bench::Arguments),
    Corpus(corpus::Arguments),
    Dialects(dialects::Arguments),
    Diffs(diffs::Arguments),
    Docs(docs::Arguments),
    Install(install::Arguments),
    Lossless(lossless::Arguments),
    Mutate(mutate::Arguments),
    Reprint(reprint::Arguments),
    Rewrites(rewrites::Arguments),
    Share(share::Arguments),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(arguments) => bench::run(&arguments),
        Task::Corpus(arguments) => corpus::run(&arguments),
        Task::Dialects(arguments) => dialects::run(&arguments),
        Task::Diffs(arguments) => diffs::run(&arguments),
        Task::Docs(arguments) => docs::run(&arguments),
        Task::Install(arguments) => install::run(&arguments),
        Task::Lossless(arguments) => lossless::run(&arguments),
        Task::Mutate(arguments) => mutate::run(&arguments),
        Task::Reprint(arguments) => reprint::run(&arguments),
        Task::Rewrites(arguments) => rewrites::run(&arguments),
        Task::Share(arguments) => share::run(&arguments),
    };
    // A task that finds a fault has not crashed, so no backtrace is shown.
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

/// The top folder of the repository.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the repository")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The manual's other commands are checked by `crates/cli/tests/cli/manual.rs`.
    #[test]
    fn the_manual_names_tasks_and_flags_that_exist() {
        let mut count = 0;
        for page in mlirdb_tests::files_with_extension(&root().join("docs"), "md").unwrap() {
            for line in std::fs::read_to_string(page).unwrap().lines() {
                let Some(rest) = line.strip_prefix("cargo xtask ") else { continue };
                let words = rest.split_whitespace().take_while(|word| *word != "#");
                if let Err(error) = Task::try_parse_from(["xtask"].into_iter().chain(words)) {
                    panic!("{line}: {error}");
                }
                count += 1;
            }
        }
        assert!(count > 0);
    }
}
