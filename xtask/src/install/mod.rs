//! Gets the command, the library and the Python package as a user does, outside the checkout, and
//! tries each.

mod python;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use itertools::Itertools;
use serde::Deserialize;

use crate::process::output;
use crate::root;

/// Install in each way, check files, and run the README's examples
#[derive(clap::Args)]
pub struct Arguments {
    /// Try only this way
    #[arg(long, value_enum)]
    only: Option<Origin>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Origin {
    /// Cargo, from the packages
    Packages,
    /// Cargo, from a git URL
    Git,
    /// pip, from a wheel
    Wheel,
    /// pip, from a source distribution
    Sdist,
    /// pip, from a git URL
    PipGit,
}

/// What tells cargo where mlirdb is.
struct Route {
    /// For `cargo install`.
    install_flags: Vec<String>,
    /// The value of `mlirdb` among a crate's dependencies.
    dependency: String,
}

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub fn run(arguments: &Arguments) -> Result<()> {
    let names = published()?;
    let origins = Origin::value_variants().iter();
    for origin in origins.filter(|&origin| arguments.only.is_none_or(|only| only == *origin)) {
        // Cargo takes git checkouts and unpacked files to be unchanging, and would install what an
        // earlier run built.
        output(cargo(root()).arg("clean").args(selection(&names)).args(["-p", "mlirdb-python"]))?;
        let folder = tempfile::tempdir()?;
        let name = origin.to_possible_value().and_then(|it| it.get_help().cloned());
        let name = name.unwrap_or_default();
        try_origin(*origin, folder.path(), &names).with_context(|| format!("with {name}"))?;
        println!("It installs and works with {name}.");
    }
    Ok(())
}

fn try_origin(origin: Origin, folder: &Path, names: &[String]) -> Result<()> {
    match origin {
        Origin::Packages => try_crates(folder, &unpack(folder, names)?),
        Origin::Git => {
            let url = commit(folder)?;
            let route = Route {
                dependency: format!("{{ git = {url:?} }}"),
                install_flags: ["--locked", "--git", &url, "mlirdb-cli"].map(str::to_owned).into(),
            };
            try_crates(folder, &route)
        }
        Origin::Wheel => python::try_package(folder, &python::wheel(folder)?),
        Origin::Sdist => python::try_package(folder, &python::sdist(folder)?),
        Origin::PipGit => python::try_package(folder, &format!("git+{}", commit(folder)?).into()),
    }
}

/// Packages the published crates, and has the unpacked ones stand in for the registry's within
/// `folder`.
fn unpack(folder: &Path, names: &[String]) -> Result<Route> {
    // Installing builds every package, so verifying each beforehand would only take time.
    output(
        cargo(root())
            .args(["package", "--locked", "--allow-dirty", "--no-verify"])
            .args(selection(names)),
    )?;
    let mut patches = "[patch.crates-io]\n".to_owned();
    for name in names {
        let archive = target().join(format!("package/{name}-{VERSION}.crate"));
        output(Command::new("tar").arg("-xzf").arg(archive).current_dir(folder))?;
        if name != "mlirdb-cli" {
            patches += &format!("{name}.path = \"{name}-{VERSION}\"\n");
        }
    }
    fs::create_dir(folder.join(".cargo"))?;
    fs::write(folder.join(".cargo/config.toml"), patches)?;
    Ok(Route {
        install_flags: vec!["--path".to_owned(), format!("mlirdb-cli-{VERSION}")],
        dependency: format!("\"{VERSION}\""),
    })
}

/// Makes a repository of the files as they are now, so that neither uncommitted work nor a shallow
/// clone matters. Gives its URL.
fn commit(folder: &Path) -> Result<String> {
    let repository = folder.join("mlirdb.git");
    output(Command::new("git").args(["init", "--quiet", "--bare"]).arg(&repository))?;
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.current_dir(root()).arg("--git-dir").arg(&repository).args(["--work-tree", "."]);
        output(
            git.args(["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgSign=false"])
                .args(arguments),
        )
    };
    git(&["add", "--all"])?;
    git(&["commit", "--quiet", "--message", "Try an install"])?;
    let path = repository.display().to_string().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

fn try_crates(folder: &Path, route: &Route) -> Result<()> {
    output(cargo(folder).args(["install", "--debug", "--root", "."]).args(&route.install_flags))?;
    try_checking(folder, &folder.join("bin/mlirdb")).context("the command")?;
    try_library(folder, route).context("the library")
}

fn try_checking(folder: &Path, mlirdb: &Path) -> Result<()> {
    for (name, status) in [("dense-layer.mlir", 0), ("mistakes.mlir", 1)] {
        fs::copy(root().join("docs/examples").join(name), folder.join(name))?;
        let outcome = Command::new(mlirdb).args(["check", name]).current_dir(folder).output()?;
        ensure!(outcome.status.code() == Some(status), "checking {name} gave {outcome:?}");
    }
    Ok(())
}

fn try_library(folder: &Path, route: &Route) -> Result<()> {
    let (code, expected) = readme_example("rust")?;
    let package = folder.join("example");
    fs::create_dir_all(package.join("src"))?;
    let manifest = "[package]\nname = \"example\"\nedition = \"2024\"\n\n[dependencies]";
    fs::write(package.join("Cargo.toml"), format!("{manifest}\nmlirdb = {}\n", route.dependency))?;
    fs::write(package.join("src/main.rs"), format!("fn main() {{\n{code}}}\n"))?;
    let printed = output(cargo(&package).arg("run"))?;
    ensure!(printed == expected, "the README's example printed {printed:?}");
    Ok(())
}

/// The README's first block in this language, and the block after it, which has its output.
fn readme_example(language: &str) -> Result<(String, String)> {
    let readme = fs::read_to_string(root().join("README.md"))?.lines().join("\n");
    let blocks = readme.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    match blocks.tuple_windows().find(|((header, _), _)| *header == language) {
        Some(((_, code), ("text", printed))) => Ok((code.to_owned(), printed.to_owned())),
        _ => bail!("the README has no {language} example with its output"),
    }
}

/// The crates of the workspace that do not say `publish = false`.
fn published() -> Result<Vec<String>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        publish: Option<Vec<String>>,
    }
    let metadata = output(cargo(root()).args(["metadata", "--no-deps", "--format-version", "1"]))?;
    let Metadata { packages } = serde_json::from_str(&metadata)?;
    Ok(packages
        .into_iter()
        .filter(|package| package.publish.is_none())
        .map(|package| package.name)
        .collect())
}

fn selection(names: &[String]) -> impl Iterator<Item = &str> {
    names.iter().flat_map(|name| ["--package", name])
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    build_quickly(&mut cargo).current_dir(folder);
    cargo
}

/// For cargo, and for what runs it.
fn build_quickly(command: &mut Command) -> &mut Command {
    command.env("CARGO_TARGET_DIR", target());
    command.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0")
}

/// All builds share it, so that other people's crates are compiled once.
fn target() -> PathBuf {
    root().join("target/install")
}
