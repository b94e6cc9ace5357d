//! Follows a program through the log of a compiler's passes.
//!
//! ```text
//! bytes → pieces → one Source a dump → the unit that it shows → the pass that changed it
//! ```
//!
//! | File | Does |
//! | --- | --- |
//! | `pieces`, `folder` | Cut a stream, or the files of a folder, at the headers |
//! | `reader` | Reads each piece as an edit of the one before |
//! | `cut_off` | Notices a dump that the compiler did not finish |
//! | `units` | Keeps the last state of each operation that passes run on |
//! | `finder`, `twins`, `restarts` | Work out which of those a dump shows |
//! | `tracker`, `inlining` | Compare the two, and say which pass made the changes |
//! | `search`, `program`, `report` | Answer questions from that |

mod cut_off;
mod dump;
mod finder;
mod folder;
mod header;
mod held;
mod in_source;
mod inlining;
mod pieces;
mod program;
mod reader;
mod report;
mod restarts;
mod scope;
mod search;
mod tracker;
mod twins;
mod uncertainty;
mod units;

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Read};
use std::path::Path;

pub use self::dump::Dump;
pub use self::header::Moment;
pub use self::in_source::PassChanges;
use self::pieces::{Piece, Pieces};
pub use self::program::Program;
use self::reader::Reader;
pub use self::search::{Found, Invalid, Pattern};
use self::tracker::Tracker;
pub use self::uncertainty::Uncertainty;
use crate::bytecode::bytecode_in;
use crate::{Options, Source};

/// The output of `--mlir-print-ir-after-all` and its relatives, read as a stream of [`Dump`]s.
///
/// It keeps only the last state of each operation, so the log may be larger than memory. Each dump
/// comes as soon as the log has told what its pass did. For a dump before a pass, that may be after
/// later ones; [`Log::map_in_order`] restores the order.
///
/// ```
/// use mlirdb::{Log, Options};
///
/// let text = "// -----// IR Dump After CSE (cse) //----- //
///             module { %unused = arith.constant 1 : i8 }
///             // -----// IR Dump After Canonicalizer (canonicalize) //----- //
///             module {}";
/// let mut passes = Vec::new();
/// for dump in Log::from_reader(text.as_bytes(), &Options::new()) {
///     let dump = dump?;
///     passes.push((dump.pass().to_owned(), dump.changes().map(|changes| changes.len())));
/// }
/// assert_eq!(passes, [("cse".into(), None), ("canonicalize".into(), Some(1))]);
/// # Ok::<(), mlirdb::LogError>(())
/// ```
pub struct Log {
    pieces: Pieces,
    reader: Reader,
    tracker: Tracker,
    has_ended: bool,
    report_hidden_header: ReportPlace,
}

type ReportPlace = Box<dyn FnMut(Option<&Path>, usize) + Send>;

/// Why a [`Log`] could not answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    /// Reading failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// No line starts with a header such as `// -----// IR Dump After CSE (cse) //----- //`.
    #[error("it is not a log of passes, since no line starts with an `IR Dump` header")]
    NoDumps,
    /// One dump, with its messages, is larger than [`MAX_FILE_SIZE`](crate::MAX_FILE_SIZE).
    #[error("the text from line {0} to the next dump is larger than the limit of one file")]
    TooLarge(usize),
    /// Its lines end with a carriage return alone.
    #[error("its lines end with a carriage return alone; save it with LF or CRLF")]
    LineEnds,
    /// The dump that was asked for is not there.
    #[error("it has no such dump")]
    NoSuchDump,
    /// The program after a pass was asked for, and the log has only the dump before it.
    #[error("no later dump shows what that pass did")]
    NoLaterDump,
}

impl Log {
    /// Opens a file, or a folder as `--mlir-print-ir-tree-dir` writes it.
    pub fn from_path(path: impl AsRef<Path>, options: &Options) -> Result<Self, LogError> {
        Ok(Self::new(Pieces::of_path(path.as_ref())?, options))
    }

    /// Reads a stream: UTF-8, or UTF-16 that starts with a byte-order mark.
    pub fn from_reader(reader: impl Read + Send + 'static, options: &Options) -> Self {
        Self::new(Pieces::of_reader(Box::new(reader)), options)
    }

    /// Whether these first bytes of a file hold the header of a dump.
    pub fn is_start(bytes: &[u8]) -> bool {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        // A string in bytecode may hold a header too.
        bytecode_in(bytes).is_none() && pieces::next_header(text.as_bytes(), 0).is_some()
    }

    /// Has `report` called now and then with the bytes read so far, and their total if it is known.
    #[must_use]
    pub fn on_progress(mut self, report: impl FnMut(u64, Option<u64>) + Send + 'static) -> Self {
        self.pieces.progress = Box::new(report);
        self
    }

    /// Has `report` called for each header that stands behind other text, such as a compiler's own
    /// progress line. Its dump is taken for a message, so its pass is missing from every answer.
    ///
    /// `report` gets the [file](Dump::file) and the line. It is called as [`Dump`]s are read, and so
    /// not for [sources](Self::sources).
    #[must_use]
    pub fn on_hidden_header(
        mut self,
        report: impl FnMut(Option<&Path>, usize) + Send + 'static,
    ) -> Self {
        self.report_hidden_header = Box::new(report);
        self
    }

    /// What `make` gives for each dump, in the order of the log. Only those results wait for their
    /// turn, so keep in them no more than is needed.
    pub fn map_in_order<T>(
        mut self,
        mut make: impl FnMut(Dump) -> T,
    ) -> impl Iterator<Item = Result<T, LogError>> {
        let mut early = BTreeMap::new();
        let mut wanted = 0;
        std::iter::from_fn(move || {
            wanted += 1;
            while !early.contains_key(&wanted) {
                match self.next()? {
                    Ok(dump) => early.insert(dump.number(), make(dump)),
                    Err(error) => return Some(Err(error)),
                };
            }
            early.remove(&wanted).map(Ok)
        })
    }

    /// Each dump with the messages after it, read and verified but not compared. Their positions
    /// are those in the log.
    pub fn sources(mut self) -> impl Iterator<Item = Result<Source, LogError>> {
        std::iter::from_fn(move || {
            let piece = self.pieces.next()?;
            Some(piece.map(|piece| self.reader.read(piece)))
        })
    }

    /// The one of the [sources](Self::sources) with this [number](Dump::number). No other is read.
    pub fn source_of(self, number: usize) -> Result<Source, LogError> {
        self.first_source(|piece| piece.number == number)
    }

    /// The one of the [sources](Self::sources) that holds this line. No other is read.
    pub fn source_around(self, line: usize) -> Result<Source, LogError> {
        self.first_source(|piece| line <= piece.lines.end)
    }

    fn new(pieces: Pieces, options: &Options) -> Self {
        Self {
            pieces,
            reader: Reader::new(options),
            tracker: Tracker::default(),
            has_ended: false,
            report_hidden_header: Box::new(|_, _| {}),
        }
    }

    fn first_source(self, is_wanted: impl Fn(&Piece) -> bool) -> Result<Source, LogError> {
        for piece in self.pieces {
            let piece = piece?;
            if is_wanted(&piece) {
                return Ok(self.reader.read_alone(piece));
            }
        }
        Err(LogError::NoSuchDump)
    }

    /// The next dump, which is not yet compared with any.
    fn read(&mut self) -> Result<Option<Dump>, LogError> {
        let Some(piece) = self.pieces.next().transpose()? else { return Ok(None) };
        let (number, file) = (piece.number, piece.file.clone());
        let source = self.reader.read(piece);
        // There is none if the bytes are bytecode that only happens to hold a header.
        let document = source.documents().iter().find(|it| it.dump_title().is_some());
        let document = document.ok_or(LogError::NoDumps)?;
        // All the dumps would be taken for the title of the first.
        if document.dump_title().is_some_and(|title| title.contains('\r')) {
            return Err(LogError::LineEnds);
        }
        let dump = Dump::new(number, file, document, &source);
        for line in dump.hidden_headers() {
            (self.report_hidden_header)(dump.file(), line);
        }
        Ok(Some(dump))
    }

    /// Moves on by one dump, or to the end. Says whether there was any step left.
    fn step(&mut self) -> Result<bool, LogError> {
        if self.has_ended {
            return Ok(false);
        }
        match self.read().inspect_err(|_| self.has_ended = true)? {
            Some(dump) => {
                self.tracker.add(dump);
            }
            None => {
                self.has_ended = true;
                self.tracker.end_run();
            }
        }
        Ok(true)
    }
}

impl Iterator for Log {
    type Item = Result<Dump, LogError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.tracker.finished.is_empty() {
            match self.step() {
                Ok(true) => {}
                Ok(false) => return None,
                Err(error) => return Some(Err(error)),
            }
        }
        self.tracker.finished.pop_front().map(Ok)
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").finish_non_exhaustive()
    }
}
