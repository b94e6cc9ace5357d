//! The database and its inputs.

use std::ops::Range;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mlirdb_lower::Dialects;
use mlirdb_syntax::{
    Change, ChunkSize, DocumentSpan, FileText, SharedText, documents_after, split_documents,
};
use rustc_hash::FxHashMap;
use salsa::{Durability, Setter};

use crate::documents::Earlier;
use crate::{Analysis, Memos};

/// A clone is a handle to the same database, for another thread.
#[salsa::db]
#[derive(Clone)]
pub struct Database {
    storage: salsa::Storage<Self>,
    /// The files that will be edited, each with the analysis of its present text once that is done.
    finished: Arc<Mutex<Finished>>,
}

type Finished = FxHashMap<File, Option<Arc<[Analysis]>>>;

#[salsa::input]
pub struct File {
    #[returns(ref)]
    pub text: FileText,
    /// Always those of `text`. They are an input so that an edit looks only at its own lines.
    #[returns(ref)]
    pub(crate) documents: Vec<DocumentSpan>,
    #[returns(ref)]
    pub(crate) earlier: Option<Earlier>,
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
    /// The file will be edited, so what verifying it finds is worth keeping. Results do not depend
    /// on it.
    pub incremental: bool,
}

impl Options {
    /// One thread, and no cut but where a brace is left open.
    pub const UNCUT: Self =
        Self { split: true, chunk_size: 1 << 30, parallel: false, incremental: false };

    /// How large the chunks of a document of this length are. A short one that is read once gets
    /// smaller ones, which share the work out better and touch less memory.
    pub(crate) fn chunk_size_for(self, length: usize) -> ChunkSize {
        const SMALLEST: usize = 6 * 1024;
        const WANTED_CHUNKS: usize = 256;
        if self.incremental {
            return ChunkSize::Stable(self.chunk_size);
        }
        if self.chunk_size == Self::UNCUT.chunk_size {
            return ChunkSize::Even(self.chunk_size);
        }
        let fitting = (length / WANTED_CHUNKS).max(SMALLEST);
        ChunkSize::Even(self.chunk_size.min(fitting))
    }
}

impl Default for Options {
    fn default() -> Self {
        // A fuzzer's inputs are short, and must be cut all the same.
        let chunk_size = if cfg!(fuzzing) { 96 } else { 16 * 1024 };
        Self { split: true, chunk_size, parallel: true, incremental: false }
    }
}

#[salsa::input(singleton)]
pub(crate) struct Tables {
    /// The registry comes with its memos, so none outlives the tables that it was filled under.
    #[returns(ref)]
    pub memos: Memos,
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

/// A change to the database stopped a query.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cancelled;

/// A method that takes `&mut self` cancels the queries of all other handles, and waits until those
/// are dropped.
impl Database {
    pub fn new(registry: Dialects) -> Self {
        Self::with_memos(Memos::new(registry))
    }

    /// A database that shares tables and warm memos with others.
    pub fn with_memos(memos: Memos) -> Self {
        Self::with_storage(salsa::Storage::default(), memos)
    }

    pub(crate) fn with_storage(storage: salsa::Storage<Self>, memos: Memos) -> Self {
        let db = Self { storage, finished: Arc::default() };
        // It is a singleton, which `Tables::get` finds again.
        let _ = Tables::builder(memos).durability(Durability::HIGH).new(&db);
        db
    }

    pub fn set_registry(&mut self, registry: Dialects) {
        Tables::get(self)
            .set_memos(self)
            .with_durability(Durability::HIGH)
            .to(Memos::new(registry));
        // What was read with other tables is of no use.
        let files: Vec<File> = self.finished().keys().copied().collect();
        for file in files {
            self.finished().insert(file, None);
            file.set_earlier(self).to(None);
        }
    }

    pub fn registry(&self) -> &Dialects {
        memos(self).registry()
    }

    pub fn add_file(&self, text: SharedText, options: Options) -> File {
        let documents =
            if options.split { split_documents(&text) } else { one_document(text.len()) };
        let text = FileText::from(text);
        let file = File::new(self, text.clone(), documents, None, options);
        if options.incremental {
            text.prepare_for_edits();
            self.finished().insert(file, None);
        }
        file
    }

    pub fn text(&self, file: File) -> &FileText {
        file.text(self)
    }

    pub fn options(&self, file: File) -> Options {
        file.options(self)
    }

    /// Replaces all of a file's text. The chunks that stay the same are not read again.
    pub fn set_text(&mut self, file: File, text: &str) {
        let change = Change::between(file.text(self).whole(), text);
        self.edit(file, change.old(), &text[change.start..change.new_end]);
    }

    /// Replaces a range of a file's text, which must lie on character boundaries.
    pub fn edit(&mut self, file: File, range: Range<usize>, replacement: &str) {
        let change = Change::new(range.clone(), replacement.len());
        let old = file.text(self);
        let text = old.edited(range, replacement);
        let documents = if file.options(self).split {
            documents_after(file.documents(self), old, &text, change)
        } else {
            one_document(text.len())
        };
        file.set_text(self).to(text);
        file.set_documents(self).to(documents);

        // No other handle is left by now, so no analysis of the old text can finish any more.
        let finished = self.finished().get_mut(&file).and_then(Option::take);
        let earlier = match (finished, file.earlier(self).clone()) {
            (Some(analyses), _) => Some(Earlier { analyses, change }),
            (None, Some(earlier)) => {
                Some(Earlier { change: earlier.change.then(change), ..earlier })
            }
            (None, None) => None,
        };
        file.set_earlier(self).to(earlier);
    }

    /// Empties a file, and frees what has been read of it.
    pub fn clear(&mut self, file: File) {
        self.edit(file, 0..file.text(self).len(), "");
        file.set_earlier(self).to(None);
        // The last result of a query is kept until there is a newer one.
        self.analyses(file);
    }

    /// Like [`Self::analyses`], for a handle whose database another thread may change.
    pub fn try_analyses(&self, file: File) -> Result<Arc<[Analysis]>, Cancelled> {
        salsa::Cancelled::catch(AssertUnwindSafe(|| self.analyses(file))).map_err(|_| Cancelled)
    }

    /// One analysis for each document of the file.
    pub fn analyses(&self, file: File) -> Arc<[Analysis]> {
        let analyses = crate::analysis::analyses(self, file).clone();
        if let Some(finished) = self.finished().get_mut(&file) {
            *finished = Some(analyses.clone());
        }
        analyses
    }

    fn finished(&self) -> MutexGuard<'_, Finished> {
        self.finished.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn one_document(length: usize) -> Vec<DocumentSpan> {
    vec![DocumentSpan { range: 0..length, dump_title: None }]
}

/// The query that calls this depends on the tables.
pub(crate) fn memos(db: &dyn Db) -> &Memos {
    Tables::get(db).memos(db)
}
