//! What the data-driven tests share with `cargo xtask corpus`.

pub mod corpus;
mod grammar;
pub mod lossless;
pub mod memos;
pub mod rewrites;

use std::path::{Path, PathBuf};

use itertools::Itertools;

/// Runs the examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/library.md")]
#[doc = include_str!("../../docs/rewriting.md")]
struct Manual;

/// The `tests` folder of the repository.
pub fn folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The `.mlir` files in a folder and below it, sorted; or the one that `path` is.
pub fn mlir_files(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    files_with_extension(path, "mlir")
}

/// The same for several paths, which must have at least one such file between them.
pub fn mlir_files_in(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let files: Vec<_> = paths.iter().map(|path| mlir_files(path)).flatten_ok().try_collect()?;
    anyhow::ensure!(!files.is_empty(), "there is no such .mlir file");
    Ok(files)
}

/// The files with this extension in a folder and below it, sorted; or the one that `path` is.
pub fn files_with_extension(path: &Path, extension: &str) -> anyhow::Result<Vec<PathBuf>> {
    let entries =
        ignore::WalkBuilder::new(path).standard_filters(false).sort_by_file_name(Ord::cmp).build();
    let paths = entries.map_ok(ignore::DirEntry::into_path);
    Ok(paths.filter_ok(|path| path.extension() == Some(extension.as_ref())).try_collect()?)
}
