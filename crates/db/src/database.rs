//! The database and its inputs.

use std::sync::Arc;

use mlirdb_syntax::{Marks, SharedText};
use mlirdb_tables::Registry;
use salsa::Durability;

use crate::Analysis;

/// A clone is a handle to the same database, for another thread.
#[salsa::db]
#[derive(Clone)]
pub struct Database {
    storage: salsa::Storage<Self>,
}

#[salsa::input]
pub struct File {
    #[returns(ref)]
    pub text: SharedText,
    #[returns(ref)]
    pub(crate) marks: Marks,
    #[returns(copy)]
    pub options: Options,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// Cut the file into documents.
    pub split: bool,
    /// The size in bytes that chunks should have. Results do not depend on it.
    pub chunk_size: usize,
    /// Use more than one thread for a large document. Results do not depend on it.
    pub parallel: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { split: true, chunk_size: 4096, parallel: true }
    }
}

#[salsa::input(singleton)]
pub(crate) struct Tables {
    #[returns(ref)]
    pub registry: Arc<Registry>,
}

#[salsa::db]
pub(crate) trait Db: salsa::Database {
    /// A handle for another thread.
    fn fork(&self) -> Database;
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn fork(&self) -> Database {
        self.clone()
    }
}

impl Database {
    pub fn new(registry: Arc<Registry>) -> Self {
        let db = Self { storage: salsa::Storage::default() };
        let _ = Tables::builder(registry).durability(Durability::HIGH).new(&db);
        db
    }

    pub fn registry(&self) -> &Arc<Registry> {
        registry(self)
    }

    pub fn add_file(&self, text: SharedText, options: Options) -> File {
        let marks = Marks::scan(&text);
        File::new(self, text, marks, options)
    }

    /// One analysis for each document of the file.
    pub fn analyses(&self, file: File) -> Arc<[Analysis]> {
        crate::analysis::analyses(self, file).clone()
    }
}

pub(crate) fn registry(db: &dyn Db) -> &Arc<Registry> {
    Tables::get(db).registry(db)
}
