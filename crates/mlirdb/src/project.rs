//! Finds the tables of the project that a file belongs to.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use crate::{Dialects, Table, TableError};

/// A table file, with the size and time that tell whether it has changed.
type Stamp = (PathBuf, Option<(u64, SystemTime)>);

/// What was last loaded from a folder.
struct Loaded {
    stamps: Vec<Stamp>,
    dialects: Result<Dialects, TableError>,
}

impl Dialects {
    /// Where a project keeps its tables, below its top folder.
    pub const PROJECT_FOLDER: &str = ".mlirdb/dialects";

    /// The built-in tables, followed by those in the [`project_folder`](Self::project_folder) of a
    /// file or folder.
    ///
    /// A project's tables are loaded once, and again when their files change. Until then, the sets
    /// returned are equal.
    pub fn for_path(path: impl AsRef<Path>) -> Result<Self, TableError> {
        static LOADED: Mutex<BTreeMap<PathBuf, Loaded>> = Mutex::new(BTreeMap::new());

        let Some(folder) = Self::project_folder(path) else { return Ok(Self::builtin()) };
        let stamps: Vec<_> = Table::files_in(&folder)?.into_iter().map(stamp).collect();
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = loaded.get(&folder).filter(|known| known.stamps == stamps) {
            return known.dialects.clone();
        }
        let dialects = Table::from_folder(&folder).and_then(Self::with_tables);
        loaded.insert(folder, Loaded { stamps, dialects: dialects.clone() });
        dialects
    }

    /// The nearest [`PROJECT_FOLDER`](Self::PROJECT_FOLDER), looking upward from a file or folder,
    /// which need not exist.
    pub fn project_folder(path: impl AsRef<Path>) -> Option<PathBuf> {
        nearest(path.as_ref(), Self::PROJECT_FOLDER, Path::is_dir)
    }
}

/// The first `name` of the right kind in the folders from `path` upward. It counts too if it or its
/// folder is a link to nothing, so that reading it fails instead of the project being passed over.
pub(crate) fn nearest(path: &Path, name: &str, is_right: fn(&Path) -> bool) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    let existing = path.ancestors().find(|folder| folder.is_dir())?;
    // What lies above `a/../b` shows only once `..` is resolved.
    let start = existing.canonicalize().ok()?;
    let mut candidates = start.ancestors().map(|top| top.join(name));
    let is_dangling = |path: &Path| path.is_symlink() && !path.exists();
    candidates.find(|it| is_right(it) || is_dangling(it) || it.parent().is_some_and(is_dangling))
}

fn stamp(file: PathBuf) -> Stamp {
    let state = file.metadata().and_then(|metadata| Ok((metadata.len(), metadata.modified()?)));
    (file, state.ok())
}
