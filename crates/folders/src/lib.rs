//! Finds the MLIR files in a folder, so that the command and the language server find the same.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// MLIR's own endings, and those that Triton and flang give their IR.
pub const EXTENSIONS: [&str; 5] = ["mlir", "mlirbc", "ttir", "ttgir", "fir"];

/// These say which files of a folder are left out.
pub const IGNORE_FILES: [&str; 2] = [".gitignore", ".ignore"];

/// All below `folder` that is neither hidden nor ignored, in the order of the names. Links to
/// folders are not followed.
pub fn walk(folder: &Path) -> impl Iterator<Item = Result<PathBuf, ignore::Error>> {
    let (start, mut walk) = match folder.canonicalize() {
        Ok(full) if !is_in_repository(&full) => (full.clone(), walk_outside_repository(&full)),
        _ => (folder.to_owned(), WalkBuilder::new(folder)),
    };
    walk.sort_by_file_name(Ord::cmp).build().map(move |entry| {
        // Files are named by way of the folder as it was given.
        let path = entry?.into_path();
        Ok(folder.join(path.strip_prefix(&start).unwrap_or(&path)))
    })
}

/// Whether something that was found in a folder is to be read as MLIR.
pub fn is_mlir_file(path: &Path) -> bool {
    if !has_mlir_extension(path) {
        return false;
    }
    // Opening a named pipe would wait for a writer. A broken link is kept, so that it is reported.
    if path.is_file() { !is_firrtl(path) } else { !path.exists() }
}

pub fn has_mlir_extension(path: &Path) -> bool {
    path.extension().is_some_and(|ending| EXTENSIONS.iter().any(|each| ending == *each))
}

fn is_in_repository(folder: &Path) -> bool {
    folder.ancestors().any(|top| top.join(".git").exists())
}

/// An unpacked archive has `.gitignore` files too, but nothing that marks its top. The working
/// directory stands for that, since a file further up may belong to anything, such as a home.
fn walk_outside_repository(folder: &Path) -> WalkBuilder {
    let mut walk = WalkBuilder::new(folder);
    walk.require_git(false).git_global(false).parents(false);

    let here = Path::new(".").canonicalize().unwrap_or_else(|_| folder.to_owned());
    let above: Vec<_> = folder.ancestors().skip(1).collect();
    // A file that is added later outweighs the earlier ones.
    for name in IGNORE_FILES {
        for parent in above.iter().rev() {
            let applies = name == ".ignore" || parent.starts_with(&here);
            if applies && parent.join(name).is_file() {
                // Its patterns start at its own folder. Those that are malformed are left out.
                walk.current_dir(parent).add_ignore(parent.join(name));
            }
        }
    }
    walk
}

/// FIRRTL, another language, shares `.fir` with flang, and lies beside MLIR in CIRCT's tests. It
/// starts with a comment or a header that no MLIR starts with.
fn is_firrtl(path: &Path) -> bool {
    if path.extension() != Some("fir".as_ref()) {
        return false;
    }
    let mut start = Vec::new();
    if File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_err() {
        // Reading it as MLIR fails too, and reports why.
        return false;
    }
    let start = String::from_utf8_lossy(&start);
    let start = start.trim_start_matches('\u{feff}').trim_start();
    [";", "FIRRTL version", "circuit "].iter().any(|opening| start.starts_with(opening))
}
