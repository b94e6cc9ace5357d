//! `mlirdb dialect import`: makes tables from TableGen files or zirium registries.

mod generated;
mod project;
mod tables;
mod write;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mlirdb::{ImportRecipe, Settings};

use self::project::Project;
use crate::output::{self, counted};
use crate::{Status, emit};

/// Make tables from TableGen files, their JSON dumps, or zirium registries
#[derive(clap::Args)]
pub struct Arguments {
    /// A .td file, the output of `llvm-tblgen --dump-json`, or a zirium registry [default: repeat
    /// the imports in the project's settings]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where .td files find their includes; may be repeated
    #[arg(short = 'I', value_name = "DIR")]
    includes: Vec<PathBuf>,
    /// The program that reads .td files [default: an llvm-tblgen that fits the headers]
    #[arg(long, value_name = "PROGRAM")]
    tblgen: Option<PathBuf>,
    /// Import this dialect only; may be repeated [default: those that the files are about]
    #[arg(long = "only", value_name = "NAME")]
    dialects: Vec<String>,
    /// The folder to write to [default: the nearest .mlirdb/dialects, or else a new one here]
    #[arg(long, short, value_name = "DIR")]
    output: Option<PathBuf>,
    /// The files define the whole dialect, so make any other name in it an error
    #[arg(long, requires = "files")]
    whole: bool,
    /// Keep the built-in overlays on top of a dialect of a compiler such as Triton
    #[arg(long, requires = "files")]
    builtin_overlays: bool,
    /// Replace a table even if it was edited by hand, or has members from other files
    #[arg(long)]
    force: bool,
    /// Write nothing, list the tables that would change, and fail if there are any
    #[arg(long, conflicts_with = "force")]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<Status> {
    let project = Project::find(arguments.output.as_deref())?;
    let is_repeated = arguments.files.is_empty();
    let recipes =
        if is_repeated { arguments.kept_recipes(&project)? } else { vec![arguments.recipe()] };
    let mut imported = tables::Imported::default();
    for recipe in &recipes {
        imported.add(recipe, &project.top)?;
    }

    if arguments.check {
        let stale = write::list_stale(&imported, &project.tables)?;
        let tables = counted(imported.tables.len(), "table");
        output::remark(&format!("Checked {tables}: {stale} out of date."));
        return Ok(if stale == 0 { Status::Success } else { Status::Failure });
    }

    // The settings are prepared first, so that a fault in them leaves the tables as they were.
    let mut settings = None;
    if !is_repeated && !imported.tables.is_empty() {
        let mut recipe = arguments.recipe();
        recipe.dialects = imported.tables.keys().cloned().collect();
        settings = project.settings_with(recipe)?;
    }
    write::write_all(&imported, &project.tables, arguments.force)?;
    if let Some(content) = settings {
        let file = project.settings_file();
        emit::write_bytes(&content, Some(&file))?;
        let file = output::printable(&file.to_string_lossy()).into_owned();
        output::remark(&format!("Kept the recipe in {file}; `mlirdb dialect import` repeats it."));
    }
    Ok(Status::Success)
}

impl Arguments {
    fn recipe(&self) -> ImportRecipe {
        let mut recipe = ImportRecipe::default();
        recipe.dialects = self.dialects.clone();
        recipe.files = self.files.clone();
        recipe.includes = self.includes.clone();
        recipe.tblgen = self.tblgen.clone();
        recipe.whole = self.whole;
        recipe.builtin_overlays = self.builtin_overlays;
        recipe
    }

    /// The recipes in the settings. The flags adapt them to a machine that has LLVM elsewhere.
    fn kept_recipes(&self, project: &Project) -> Result<Vec<ImportRecipe>> {
        let mut recipes = project.recipes()?;
        ensure!(
            !recipes.is_empty(),
            "name the files to import; no {} here or above has a recipe to repeat",
            Settings::PROJECT_FILE
        );
        for name in &self.dialects {
            let has_recipe = recipes.iter().any(|recipe| recipe.dialects.contains(name));
            ensure!(has_recipe, "no recipe in the settings names the dialect `{name}`");
        }
        if !self.dialects.is_empty() {
            for recipe in &mut recipes {
                recipe.dialects.retain(|name| self.dialects.contains(name));
            }
            recipes.retain(|recipe| !recipe.dialects.is_empty());
        }
        for recipe in &mut recipes {
            recipe.includes = [self.includes.as_slice(), &recipe.includes].concat();
            if self.tblgen.is_some() {
                recipe.tblgen = self.tblgen.clone();
            }
        }
        Ok(recipes)
    }
}
