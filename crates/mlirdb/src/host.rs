//! Files that change, and snapshots of them for other threads.
//!
//! A change to the database waits for all its other handles, so a snapshot holds one only while it
//! analyses a file.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use mlirdb_db::{Database, File};
use mlirdb_syntax::{FileText, SharedText};

use crate::{Dialects, MAX_FILE_SIZE, Options, Source, text};

/// Keeps files that change, and reads again only what each change affects.
///
/// ```
/// use mlirdb::{Host, HostError, Options};
///
/// let mut host = Host::new(&Options::new());
/// let file = host.add_file("%one = arith.constant 1 : i32")?;
/// let before = host.snapshot();
/// assert!(!before.source(file)?.has_errors());
///
/// host.edit(file, 26..29, "f32")?;
/// assert!(host.snapshot().source(file)?.has_errors());
/// assert_eq!(before.source(file).unwrap_err(), HostError::Cancelled);
/// # Ok::<(), HostError>(())
/// ```
pub struct Host {
    state: Arc<Mutex<State>>,
    options: mlirdb_db::Options,
    /// The text of each file, which can be lent without the lock.
    texts: HashMap<FileId, FileText>,
    /// The inputs of removed files. The database cannot drop them, so they are emptied and used
    /// again.
    spare: Vec<File>,
}

/// A [`Host`] as it was at one moment. It is cheap to make and to clone, and keeping it delays no
/// change.
#[derive(Clone)]
pub struct Snapshot {
    state: Arc<Mutex<State>>,
    revision: u64,
}

/// A file of a [`Host`]. No other file of any host has the same id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u64);

/// Why a [`Host`] or a [`Snapshot`] could not do what was asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HostError {
    /// The host has changed since the snapshot was taken. Ask a new one.
    #[error("the host changed after this snapshot was taken")]
    Cancelled,
    /// The file was removed, or is another host's.
    #[error("the host has no such file")]
    UnknownFile,
    /// The range is reversed, ends after the text, or cuts a character.
    #[error("the range does not lie between characters of the text")]
    InvalidRange,
    /// The text would be larger than [`MAX_FILE_SIZE`].
    #[error("the text would be larger than the limit")]
    TooLarge,
}

struct State {
    db: Database,
    dialects: Dialects,
    files: HashMap<FileId, File>,
    revision: u64,
}

/// Each change cancels all snapshots taken before it. One that fails changes nothing.
impl Host {
    /// A host without files, which will read them under these options.
    pub fn new(options: &Options) -> Self {
        let dialects = options.dialects.clone();
        let state = State {
            // A host has memos of its own, so that dropping it frees all that it has read.
            db: Database::new(dialects.registry().clone()),
            dialects,
            files: HashMap::new(),
            revision: 0,
        };
        Self {
            state: Arc::new(Mutex::new(state)),
            options: mlirdb_db::Options { incremental: true, ..options.of_file() },
            texts: HashMap::new(),
            spare: Vec::new(),
        }
    }

    /// Adds a file. A byte-order mark is dropped.
    pub fn add_file(&mut self, text: impl Into<String>) -> Result<FileId, HostError> {
        let text = accepted(text.into())?;
        // All hosts share the count, so that none takes another's file for one of its own.
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = FileId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let mut state = change(&self.state);
        let file = match self.spare.pop() {
            Some(file) => {
                state.db.set_text(file, &text);
                file
            }
            None => state.db.add_file(text, self.options),
        };
        state.files.insert(id, file);
        self.texts.insert(id, state.db.text(file).clone());
        Ok(id)
    }

    /// Replaces all the text of a file. A byte-order mark is dropped.
    pub fn set_text(&mut self, file: FileId, text: impl Into<String>) -> Result<(), HostError> {
        let text = accepted(text.into())?;
        self.change_text(file, |db, input| db.set_text(input, &text))
    }

    /// Replaces a range of bytes of a file's [text](Self::text).
    pub fn edit(
        &mut self,
        file: FileId,
        range: Range<usize>,
        replacement: &str,
    ) -> Result<(), HostError> {
        let text = self.file_text(file)?;
        let is_boundary = |offset| text.floor_char_boundary(offset) == offset;
        if range.start > range.end || !is_boundary(range.start) || !is_boundary(range.end) {
            return Err(HostError::InvalidRange);
        }
        if text.len() - range.len() + replacement.len() > MAX_FILE_SIZE {
            return Err(HostError::TooLarge);
        }
        self.change_text(file, |db, input| db.edit(input, range, replacement))
    }

    /// Removes a file.
    pub fn remove_file(&mut self, file: FileId) -> Result<(), HostError> {
        self.change_text(file, Database::clear)?;
        self.texts.remove(&file);
        self.spare.extend(lock(&self.state).files.remove(&file));
        Ok(())
    }

    /// Replaces the tables that all files are read with.
    pub fn set_dialects(&mut self, dialects: Dialects) {
        let mut state = change(&self.state);
        state.db.set_registry(dialects.registry().clone());
        state.dialects = dialects;
    }

    /// The text of a file, after all changes so far. After an edit, the first call copies it into
    /// one piece.
    pub fn text(&self, file: FileId) -> Result<&str, HostError> {
        Ok(self.file_text(file)?.whole())
    }

    /// The files as they are now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { state: self.state.clone(), revision: lock(&self.state).revision }
    }

    pub(crate) fn file_text(&self, file: FileId) -> Result<&FileText, HostError> {
        self.texts.get(&file).ok_or(HostError::UnknownFile)
    }

    fn change_text(
        &mut self,
        file: FileId,
        apply: impl FnOnce(&mut Database, File),
    ) -> Result<(), HostError> {
        let text = self.texts.get_mut(&file).ok_or(HostError::UnknownFile)?;
        let mut state = change(&self.state);
        let input = state.files[&file];
        apply(&mut state.db, input);
        *text = state.db.text(input).clone();
        Ok(())
    }
}

impl Snapshot {
    /// A file, read and verified as by [`Source::parse`]. The answer stays usable after the host
    /// has changed.
    ///
    /// A change to the host stops the work, with [`HostError::Cancelled`].
    pub fn source(&self, file: FileId) -> Result<Source, HostError> {
        let state = lock(&self.state);
        if state.revision != self.revision {
            return Err(HostError::Cancelled);
        }
        let input = *state.files.get(&file).ok_or(HostError::UnknownFile)?;
        let db = state.db.clone();
        let dialects = state.dialects.clone();
        drop(state);
        let analyses = db.try_analyses(input).map_err(|_| HostError::Cancelled)?;
        Ok(Source::of_analyses(&db, input, &analyses, &[], &dialects))
    }
}

impl fmt::Debug for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Host").field("files", &self.texts.len()).finish_non_exhaustive()
    }
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Snapshot").field("revision", &self.revision).finish_non_exhaustive()
    }
}

fn accepted(text: String) -> Result<SharedText, HostError> {
    if text.len() > MAX_FILE_SIZE { Err(HostError::TooLarge) } else { Ok(text::unmarked(text)) }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a new revision.
fn change(state: &Mutex<State>) -> MutexGuard<'_, State> {
    let mut state = lock(state);
    state.revision += 1;
    state
}
