//! The project that an import writes to, and the recipes in its settings.

use std::io;
use std::path::{self, Component, Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;
use mlirdb::{Dialects, ImportRecipe, Settings};

pub struct Project {
    /// The folder that has `.mlirdb`. Paths in tables and in recipes start here.
    pub top: PathBuf,
    /// Where the tables are written.
    pub tables: PathBuf,
    /// A recipe does not say where its tables go, so it is kept only if that is the usual place.
    keeps_recipes: bool,
}

impl Project {
    /// The project that `output` is the folder of tables of, or else that of the working directory.
    pub fn find(output: Option<&Path>) -> Result<Self> {
        let Some(output) = output else {
            let top = nearest_top()?;
            let tables = from_working_directory(&top.join(Dialects::PROJECT_FOLDER));
            return Ok(Self { top, tables, keeps_recipes: true });
        };
        let folder = without_steps_up(path::absolute(output)?);
        let has_output = |top: &&Path| top.join(Dialects::PROJECT_FOLDER) == folder;
        let owner = folder.ancestors().find(has_output);
        let top = match owner {
            Some(top) => top.canonicalize().unwrap_or_else(|_| top.to_owned()),
            None => nearest_top()?,
        };
        Ok(Self { top, tables: output.to_owned(), keeps_recipes: owner.is_some() })
    }

    pub fn settings_file(&self) -> PathBuf {
        from_working_directory(&self.top.join(Settings::PROJECT_FILE))
    }

    /// The recipes in the settings, with paths that hold from the working directory.
    pub fn recipes(&self) -> Result<Vec<ImportRecipe>> {
        let mut recipes = self.settings()?.imports().to_vec();
        for path in recipes.iter_mut().flat_map(paths) {
            *path = self.top.join(&path);
        }
        Ok(recipes)
    }

    /// What the settings file must hold for `recipe` to be the one for its dialects. `None` if the
    /// file is to stay as it is.
    pub fn settings_with(&self, mut recipe: ImportRecipe) -> Result<Option<Vec<u8>>> {
        if !self.keeps_recipes {
            return Ok(None);
        }
        for path in paths(&mut recipe) {
            *path = self.as_kept(path)?;
        }
        let settings = self.settings()?;
        let recipes = with_recipe(settings.imports(), recipe);
        if recipes == settings.imports() {
            return Ok(None);
        }
        Ok(Some(settings.to_bytes_with_imports(&recipes)?))
    }

    fn settings(&self) -> Result<Settings> {
        let file = self.settings_file();
        Ok(if file.exists() { Settings::from_path(file)? } else { Settings::default() })
    }

    /// A path from the command line as the settings keep it. They are committed, so it is relative
    /// to the project wherever it can be, with the same separators on every system.
    fn as_kept(&self, path: &Path) -> io::Result<PathBuf> {
        let full = without_steps_up(path::absolute(path)?);
        if path.is_absolute() && !full.starts_with(&self.top) {
            return Ok(full);
        }
        let relative = pathdiff::diff_paths(&full, &self.top).unwrap_or(full);
        if relative.as_os_str().is_empty() {
            return Ok(".".into());
        }
        Ok(relative.to_string_lossy().replace(path::MAIN_SEPARATOR, "/").into())
    }
}

/// The nearest folder that has tables or settings, or else the working directory.
fn nearest_top() -> io::Result<PathBuf> {
    let here = Path::new(".").canonicalize()?;
    let is_top = |top: &&Path| {
        top.join(Dialects::PROJECT_FOLDER).is_dir() || top.join(Settings::PROJECT_FILE).is_file()
    };
    Ok(here.ancestors().find(is_top).unwrap_or(&here).to_owned())
}

/// An absolute path with each `..` resolved. Links after the last one stay, since another machine
/// may have them lead elsewhere.
fn without_steps_up(path: PathBuf) -> PathBuf {
    let steps_up = |start: &&Path| start.components().next_back() == Some(Component::ParentDir);
    let Some(start) = path.ancestors().find(steps_up) else { return path };
    let Ok(mut resolved) = start.canonicalize() else { return path };
    resolved.extend(path.components().skip(start.components().count()));
    resolved
}

/// The short way to write a path below the working directory.
fn from_working_directory(path: &Path) -> PathBuf {
    let here = Path::new(".").canonicalize().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_owned()
}

/// All paths in a recipe. A program's bare name is none, since it is looked for in `PATH`.
fn paths(recipe: &mut ImportRecipe) -> impl Iterator<Item = &mut PathBuf> {
    let program = recipe.tblgen.as_mut().filter(|program| program.components().count() > 1);
    recipe.files.iter_mut().chain(&mut recipe.includes).chain(program)
}

/// `recipes`, in which `new` has taken over its dialects. It stands where the first recipe stood
/// that is then left with none.
fn with_recipe(recipes: &[ImportRecipe], new: ImportRecipe) -> Vec<ImportRecipe> {
    let mut kept = Vec::new();
    let mut place = None;
    for recipe in recipes {
        let others = recipe.dialects.iter().filter(|name| !new.dialects.contains(name));
        let others = others.cloned().collect_vec();
        let is_replaced =
            if recipe.dialects.is_empty() { recipe.files == new.files } else { others.is_empty() };
        if is_replaced {
            place.get_or_insert(kept.len());
        } else {
            let mut recipe = recipe.clone();
            recipe.dialects = others;
            kept.push(recipe);
        }
    }
    kept.insert(place.unwrap_or(kept.len()), new);
    kept
}
