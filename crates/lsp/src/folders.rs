//! The folders that the client has open, and the MLIR files in them.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;

use crate::cancellation::Running;
use crate::transport::Refusal;
use crate::uri;

/// In the client's order.
pub struct Folders(Vec<PathBuf>);

impl Folders {
    /// Reads the parameters of `initialize`. Older clients name one folder, in one of two ways.
    pub fn of_client(params: &Value) -> Self {
        let mut paths = listed(&params["workspaceFolders"]);
        if paths.is_empty() {
            let root_path = params["rootPath"].as_str().map(PathBuf::from);
            paths.extend(path_of(&params["rootUri"]).or(root_path));
        }
        Self(paths)
    }

    /// Follows the `event` of `workspace/didChangeWorkspaceFolders`.
    pub fn change(&mut self, event: &Value) {
        let removed = listed(&event["removed"]);
        self.0.retain(|path| !removed.contains(path));
        self.0.extend(listed(&event["added"]));
    }

    pub fn paths(&self) -> &[PathBuf] {
        &self.0
    }

    /// The files that `mlirdb check` would find. What cannot be read is left out.
    pub fn files(&self, running: &Running) -> Result<BTreeSet<PathBuf>, Refusal> {
        let mut files = BTreeSet::new();
        for folder in &self.0 {
            for path in mlirdb_folders::walk(folder).flatten() {
                running.check()?;
                if mlirdb_folders::is_mlir_file(&path) {
                    files.insert(path);
                }
            }
        }
        Ok(files)
    }
}

fn listed(folders: &Value) -> Vec<PathBuf> {
    let folders = folders.as_array().into_iter().flatten();
    folders.filter_map(|folder| path_of(&folder["uri"])).collect()
}

fn path_of(written: &Value) -> Option<PathBuf> {
    uri::to_path(&uri::parse(written.as_str()?)?)
}
