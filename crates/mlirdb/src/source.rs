//! A file of MLIR text, and how it is read.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use mlirdb_db::{Analysis, Database};
use mlirdb_ir::{Code, SharedBytes};
use mlirdb_syntax::{FileText, SharedText, TextRange};

use crate::bytecode::{bytecode_in, was_bytecode};
use crate::text::{self, Encoding};
use crate::{Diagnostic, Dialects, Document, Position};

/// The size in bytes of the largest file that is read. A larger one gets a `limit-exceeded` error.
pub const MAX_FILE_SIZE: usize = 2_000_000_000;

/// A file of MLIR text or bytecode, read and verified: one or several independent [`Document`]s.
///
/// ```
/// use mlirdb::{Options, Source};
///
/// let text = "\"acme.start\"() : () -> ()\n// -----\n\"acme.stop\"(%engine) : (i32) -> ()\n";
/// let source = Source::parse(text, &Options::new());
/// assert_eq!(source.documents().len(), 2);
///
/// let error = source.diagnostics().next().unwrap();
/// assert_eq!(error.code().name(), "undefined-value");
/// assert_eq!(source.position(error.range().start).line, 3);
/// ```
#[derive(Clone)]
pub struct Source {
    pub(crate) text: FileText,
    pub(crate) documents: Arc<[Document]>,
    /// How the text was stored. `None` if it does not stand for all of the bytes.
    pub(crate) encoding: Option<Encoding>,
    pub(crate) is_bytecode: bool,
}

/// How a [`Source`] is read.
#[derive(Debug, Clone)]
pub struct Options {
    pub(crate) dialects: Dialects,
    split: bool,
    parallel: bool,
    pub(crate) keeps_vhlo: bool,
}

impl Source {
    /// Reads text. A `String` is kept, not copied.
    pub fn parse(text: impl Into<String>, options: &Options) -> Self {
        let text = text.into();
        let encoding = Encoding::of(text.as_bytes());
        Self::analyze(text::unmarked(text), encoding, &[], options)
    }

    /// Reads UTF-8, UTF-16 that starts with a byte-order mark, or [bytecode](Self::is_bytecode).
    /// What JAX's `Exported.serialize()` returns is read as the bytecode of its function.
    ///
    /// Bytes that are not text become U+FFFD, and are an `invalid-encoding` error unless they are
    /// in a comment. Damaged bytecode reads as an empty text with a `bytecode` error.
    pub fn from_bytes(bytes: Vec<u8>, options: &Options) -> Self {
        if bytes.len() > MAX_FILE_SIZE {
            return Self::too_large(options);
        }
        if let Some(module) = bytecode_in(&bytes) {
            return Self::from_bytecode(SharedBytes::from(bytes).slice(module), options);
        }
        let encoding = Encoding::of(&bytes);
        let (text, replaced) = text::decode(bytes);
        if was_bytecode(&text) {
            let message = "at byte 2: this is bytecode that was converted as if it were text, as \
                           `>` does in older PowerShells; get the file again in binary form";
            return Self::refused(Code::Bytecode, message, options);
        }
        Self::analyze(text, encoding, &replaced, options)
    }

    /// Reads a file, as [`Source::from_bytes`] reads its content.
    pub fn from_path(path: impl AsRef<Path>, options: &Options) -> io::Result<Self> {
        let file = File::open(path)?;
        let Ok(size @ ..=MAX_FILE_SIZE) = usize::try_from(file.metadata()?.len()) else {
            return Ok(Self::too_large(options));
        };
        #[cfg(unix)]
        if options.parallel
            && let Some(bytes) = crate::file_parts::read(&file, size)
        {
            return Ok(Self::from_bytes(bytes, options));
        }
        Self::read(file, size, options)
    }

    /// Reads a stream to its end, as [`Source::from_bytes`] reads its content.
    pub fn from_reader(reader: impl Read, options: &Options) -> io::Result<Self> {
        Self::read(reader, 0, options)
    }

    /// The text that all ranges refer to. It has no byte-order mark.
    ///
    /// After an edit in a [`Host`](crate::Host), the first call copies it into one piece.
    pub fn text(&self) -> &str {
        self.text.whole()
    }

    /// The documents, in order. There is at least one.
    pub fn documents(&self) -> &[Document] {
        &self.documents
    }

    /// The diagnostics of all documents, in the order of the text.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.documents.iter().flat_map(Document::diagnostics)
    }

    /// Whether any diagnostic is an error.
    pub fn has_errors(&self) -> bool {
        self.documents.iter().any(Document::has_errors)
    }

    /// The line and column of a byte offset. An offset past the end counts as the end.
    pub fn position(&self, offset: usize) -> Position {
        text::position(&self.text, offset)
    }

    /// The same text as a dump of a log that has so many lines before it, as positions then say.
    pub(crate) fn into_dump(mut self, number: usize, lines_before: usize) -> Self {
        self.text.lines_before = lines_before;
        for document in Arc::make_mut(&mut self.documents) {
            document.text.lines_before = lines_before;
            document.dump_number = number;
        }
        self
    }

    fn read(reader: impl Read, expected_size: usize, options: &Options) -> io::Result<Self> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(expected_size)?;
        reader.take(MAX_FILE_SIZE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Self::from_bytes(bytes, options))
    }

    fn too_large(options: &Options) -> Self {
        let message =
            format!("the file is larger than the limit of {} GB", MAX_FILE_SIZE / 1_000_000_000);
        Self::refused(Code::LimitExceeded, &message, options)
    }

    pub(crate) fn refused(code: Code, message: &str, options: &Options) -> Self {
        let error = mlirdb_ir::Diagnostic::new(code, TextRange::default(), message);
        Self { encoding: None, ..Self::new(SharedText::default(), &[error], options) }
    }

    fn analyze(
        text: SharedText,
        encoding: Encoding,
        replaced: &[usize],
        options: &Options,
    ) -> Self {
        if text.len() > MAX_FILE_SIZE {
            return Self::too_large(options);
        }
        let errors = text::encoding_errors(&text, replaced);
        Self {
            encoding: replaced.is_empty().then_some(encoding),
            ..Self::new(text, &errors, options)
        }
    }

    /// `errors` are those found before parsing, sorted.
    pub(crate) fn new(
        content: SharedText,
        errors: &[mlirdb_ir::Diagnostic],
        options: &Options,
    ) -> Self {
        let db = Database::with_memos(options.dialects.0.clone());
        let file = db.add_file(content, options.of_file());
        Self::of_analyses(&db, file, &db.analyses(file), errors, &options.dialects)
    }

    pub(crate) fn of_analyses(
        db: &Database,
        file: mlirdb_db::File,
        analyses: &Arc<[Analysis]>,
        errors: &[mlirdb_ir::Diagnostic],
        dialects: &Dialects,
    ) -> Self {
        let text = db.text(file).clone();
        let is_parallel = db.options(file).parallel;
        let errors: Vec<_> =
            text::line_end_error(&text).into_iter().chain(errors.iter().cloned()).collect();
        let mut errors = &errors[..];
        let documents = analyses.iter().enumerate().map(|(index, analysis)| {
            let count = errors.partition_point(|error| {
                usize::from(error.range.start()) <= analysis.span.range.end
            });
            let mut own = errors.split_off(..count).unwrap_or_default();
            if analysis.span.dump_title.is_some() {
                // The messages around a dump may hold any bytes.
                let before =
                    |at| own.partition_point(|error| usize::from(error.range.start()) < at);
                own = &own[before(analysis.span.range.start)..before(analysis.span.range.end)];
            }
            Document::new(text.clone(), dialects.clone(), analyses.clone(), index, own, is_parallel)
        });
        Self {
            documents: documents.collect(),
            text,
            encoding: Some(Encoding::Utf8),
            is_bytecode: false,
        }
    }
}

impl Options {
    /// The built-in dialects, with splitting and threads turned on.
    pub fn new() -> Self {
        Self { dialects: Dialects::builtin(), split: true, parallel: true, keeps_vhlo: false }
    }

    /// The dialect tables to read with.
    #[must_use]
    pub fn dialects(self, dialects: Dialects) -> Self {
        Self { dialects, ..self }
    }

    /// Whether `// -----` lines and the headers of `--mlir-print-ir-after-all` logs start a new
    /// document.
    #[must_use]
    pub fn split(self, split: bool) -> Self {
        Self { split, ..self }
    }

    /// Whether a large file is read and printed on several threads. The result is the same.
    #[must_use]
    pub fn parallel(self, parallel: bool) -> Self {
        Self { parallel, ..self }
    }

    /// Whether VHLO in bytecode stays as it is stored, instead of being upgraded to StableHLO.
    #[must_use]
    pub fn keep_vhlo(self, keep: bool) -> Self {
        Self { keeps_vhlo: keep, ..self }
    }

    pub(crate) fn of_file(&self) -> mlirdb_db::Options {
        mlirdb_db::Options { split: self.split, parallel: self.parallel, ..Default::default() }
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("documents", &self.documents).finish_non_exhaustive()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
