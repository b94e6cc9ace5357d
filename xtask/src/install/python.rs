//! Installs the Python package into a new environment, and tries it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{build_quickly, readme_example, try_checking};
use crate::process::output;
use crate::root;

/// Builds a wheel as `pip install .` does.
pub fn wheel(folder: &Path) -> Result<OsString> {
    let (tools, out) = (Environment::new(&folder.join("tools"))?, folder.join("dist"));
    output(tools.pip("wheel").arg("--wheel-dir").arg(&out).arg(root()))?;
    only_file_in(&out)
}

pub fn sdist(folder: &Path) -> Result<OsString> {
    let (tools, out) = (Environment::new(&folder.join("tools"))?, folder.join("dist"));
    output(tools.pip("install").arg("maturin"))?;
    let mut maturin = Command::new(tools.program("maturin"));
    output(maturin.current_dir(root()).args(["sdist", "--out"]).arg(&out))?;
    only_file_in(&out)
}

/// `package` is what pip is given.
pub fn try_package(folder: &Path, package: &OsString) -> Result<()> {
    let environment = Environment::new(&folder.join("environment"))?;
    output(environment.pip("install").arg(package).current_dir(folder))?;

    let (code, expected) = readme_example("python")?;
    let mut python = Command::new(environment.program("python"));
    let printed = output(python.args(["-I", "-c", &code]).current_dir(folder))?;
    ensure!(printed.lines().eq(expected.lines()), "the README's example printed {printed:?}");
    try_checking(folder, &environment.program("mlirdb"))
}

/// A virtual environment.
struct Environment(PathBuf);

impl Environment {
    fn new(folder: &Path) -> Result<Self> {
        output(Command::new("python3").args(["-m", "venv"]).arg(folder))?;
        Ok(Self(folder.to_owned()))
    }

    fn program(&self, name: &str) -> PathBuf {
        self.0.join(if cfg!(windows) { "Scripts" } else { "bin" }).join(name)
    }

    fn pip(&self, command: &str) -> Command {
        let mut pip = Command::new(self.program("pip"));
        // pip would keep the wheel that it has built of a git commit, which no one else can use.
        pip.args([command, "--quiet", "--disable-pip-version-check", "--no-cache-dir"]);
        build_quickly(&mut pip).env("MATURIN_PEP517_ARGS", "--profile dev");
        pip
    }
}

fn only_file_in(folder: &Path) -> Result<OsString> {
    Ok(folder.read_dir()?.next().context("nothing was built")??.path().into())
}
