//! Reading and writing bytecode.
//!
//! Bytecode has no lines, so the text of its document is what `print` gives. That is made when a
//! range, a diagnostic or the text is first asked for.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use mlirdb_bytecode::{Decoded, Read, ReadOptions, WriteOptions};
use mlirdb_db::{Analysis, Database};
use mlirdb_ir::definition::Edition;
use mlirdb_ir::print::{self, OUTPUT_LIMIT};
use mlirdb_ir::verifier::{Anchor, Finding};
use mlirdb_ir::{Code, LazyTwin, SharedBytes, Twin};
use mlirdb_syntax::{FileText, SharedText};

use crate::rewrite::WholeText;
use crate::{Diagnostic, Dialects, Document, Operation, Options, PrintOptions, Release, Source};

/// The text of a file with more bytes of weights than this leaves them out.
const MOST_DATA_IN_TEXT: usize = 16 << 20;

/// A few indices can stand for any amount of text. It may have so many bytes for each of the file.
const MOST_TEXT_PER_BYTE: usize = 1000;

/// What a document that was read from bytecode keeps of that.
#[derive(Clone)]
pub(crate) struct Stored {
    file: SharedBytes,
    pub options: Options,
    decoded: Arc<Decoded>,
    /// It is made when the document is first changed.
    pub whole_text: OnceLock<Result<WholeText, Diagnostic>>,
}

/// Where the bytecode is in a file that is bytecode, or is a serialized export of JAX.
pub(crate) fn bytecode_in(file: &[u8]) -> Option<Range<usize>> {
    if mlirdb_bytecode::is_bytecode(file) {
        return Some(0..file.len());
    }
    mlirdb_dialects::exported_module(file)
}

/// Bytecode starts with `ML`, the byte 0xEF and `R`. Each encoding makes another character of that
/// byte, and no MLIR text starts with any of them.
pub(crate) fn was_bytecode(text: &str) -> bool {
    let start: Vec<_> = text.chars().take(4).collect();
    matches!(start[..], ['M', 'L', third, 'R'] if !third.is_ascii())
}

impl Source {
    pub(crate) fn from_bytecode(file: SharedBytes, options: &Options) -> Self {
        let stored = match Stored::read(file, options) {
            Ok(stored) => stored,
            Err(error) => {
                let refused = Self::refused(error.code(), &error.to_string(), options);
                return Self { is_bytecode: true, ..refused };
            }
        };
        // The twin is printed from a document without ranges, which cannot ask for them in turn.
        let plain = stored.clone();
        let twin = LazyTwin::new(move || plain.twin());
        let document = stored.into_document(Some(twin));
        let text = document.text.clone();
        Self { text, documents: [document].into(), encoding: None, is_bytecode: true }
    }

    /// Whether the file is MLIR bytecode. Its [text](Self::text) is then what [`Document::print`]
    /// gives, or the generic form if it has errors. More than 16 MiB of weights are left out of
    /// that text, and only there.
    pub fn is_bytecode(&self) -> bool {
        self.is_bytecode
    }

    /// What to write to a file: its bytecode, or else its [text](Self::text) in UTF-8.
    pub fn as_bytes(&self) -> &[u8] {
        match &self.documents()[0].stored {
            Some(stored) => &stored.file,
            None => self.text().as_bytes(),
        }
    }
}

impl Stored {
    fn read(file: SharedBytes, options: &Options) -> Read<Self> {
        let reading = ReadOptions {
            encodings: mlirdb_dialects::encodings,
            upgrades: !options.keeps_vhlo,
            makes_trials: false,
        };
        let db = Database::with_memos(options.dialects.0.clone());
        let decoded = db.read_bytecode(&file, reading, options.of_file().parallel)?.into();
        Ok(Self { file, options: options.clone(), decoded, whole_text: OnceLock::new() })
    }

    fn into_document(self, twin: Option<LazyTwin>) -> Document {
        let text = match twin.clone() {
            Some(twin) => FileText::deferred(move || twin.text().clone()),
            None => SharedText::default().into(),
        };
        let analyses = [Analysis::of_bytecode(&self.decoded, twin)].into();
        let mut document = Document::new(
            text,
            self.options.dialects.clone(),
            analyses,
            0,
            &[],
            self.options.of_file().parallel,
        );
        document.stored = Some(Arc::new(self));
        document
    }

    /// If the module cannot be printed at all, the text is empty, and so are its ranges.
    fn twin(self) -> Twin {
        let elides_data = self.decoded.data_size > MOST_DATA_IN_TEXT;
        let limit = self.text_limit();
        let options = self.options.clone().split(false);
        let plain = self.into_document(None);

        // Users hand this text to their compiler, whose release bytecode need not tell.
        let bits = print::Bits::Listed;
        let printing = print::Options { limit, elides_data, bits, ..print::Options::default() };
        // A format relies on what the verifier holds.
        let mut text = None;
        if !plain.has_errors() {
            text = plain.print_valid(&PrintOptions::custom(), printing).ok();
        }
        let text = text.or_else(|| print::generic(plain.module(), &printing).ok());
        let text = SharedText::from(text.unwrap_or_default());

        let read = Source::new(text.clone(), &[], &options);
        Twin::new(plain.module(), text, read.documents()[0].module())
    }

    /// The most bytes that a text of it may have.
    pub fn text_limit(&self) -> usize {
        self.file.len().saturating_mul(MOST_TEXT_PER_BYTE).clamp(1 << 20, OUTPUT_LIMIT)
    }

    /// The same file under other tables. It has the same operations, and so the same `twin`.
    pub fn read_again(&self, dialects: &Dialects, twin: Option<LazyTwin>) -> Document {
        let options = self.options.clone().dialects(dialects.clone());
        match Self::read(self.file.clone(), &options) {
            Ok(stored) => stored.into_document(twin),
            Err(error) => {
                Source::refused(error.code(), &error.to_string(), &options).documents()[0].clone()
            }
        }
    }
}

impl Document {
    /// The document as MLIR bytecode, for the [release](PrintOptions::release) of `options`.
    /// Without one, what was read from bytecode is written for the release that wrote that, if that
    /// release can express it.
    ///
    /// Bytecode always has locations. What has no `loc(…)` gets its place in the file that
    /// [`PrintOptions::locations`] names, or else an unknown location. The `Err` is as that of
    /// [`Self::print`], or says that something was itself read from bytes that no table explains.
    ///
    /// ```
    /// use mlirdb::{Document, Options, PrintOptions, Source};
    ///
    /// let document = Document::parse("%zero = arith.constant 0 : i8");
    /// let bytes = document.to_bytecode(&PrintOptions::generic())?;
    ///
    /// let source = Source::from_bytes(bytes, &Options::new());
    /// assert!(source.is_bytecode());
    /// assert_eq!(source.text(), "module {\n  %0 = arith.constant 0 : i8\n}\n\n");
    /// # Ok::<(), mlirdb::Diagnostic>(())
    /// ```
    pub fn to_bytecode(&self, options: &PrintOptions) -> Result<Vec<u8>, Diagnostic> {
        // Such bytes hold indices into the tables of the file that they came from.
        if let Some(refusal) = self.first_error().cloned().or_else(|| self.unexplained(|_| true)) {
            return Err(refusal);
        }
        self.write_back(self, options)
    }

    /// Writes `changed`, which is this document or was made from it, even if it fails verification.
    ///
    /// Releases store the same IR differently, and the likeliest reader is the one that wrote this
    /// file. But compilers sit between releases, so the one in the header may not express it all.
    pub(crate) fn write_back(
        &self,
        changed: &Self,
        options: &PrintOptions,
    ) -> Result<Vec<u8>, Diagnostic> {
        if let Some(release) = self.release_of_producer(options)
            && release != changed.release()
            && let Some(bytes) = changed.write_translated(release, options)
        {
            return Ok(bytes);
        }
        changed.write_bytecode(options)
    }

    /// `None` if the release cannot express it.
    fn write_translated(&self, release: Release, options: &PrintOptions) -> Option<Vec<u8>> {
        if !self.has_errors() {
            return self.write_bytecode(&options.clone().release(release)).ok();
        }
        // Printing for a release refuses any error. Here those that it has already may stay.
        let translated = self.read_as(Edition {
            release: release.number(),
            is_held: true,
            translates: true,
            source: Some(self.release().number()),
            ..self.dialects().registry().edition().clone()
        });
        if !translated.has_errors_like(self) {
            return None;
        }
        translated.write_bytecode(options).ok()
    }

    fn write_bytecode(&self, options: &PrintOptions) -> Result<Vec<u8>, Diagnostic> {
        self.write_valid(options, &|reading, release, source| {
            let options = WriteOptions { encodings: mlirdb_dialects::encodings, release, source };
            mlirdb_bytecode::write(reading.module(), options)
        })
    }

    /// The release in the header of its bytecode, unless another has been chosen.
    fn release_of_producer(&self, options: &PrintOptions) -> Option<Release> {
        if options.release.is_some() || self.dialects().registry().edition().is_held {
            return None;
        }
        let number = self.stored.as_ref()?.decoded.release?;
        Release::all().find(|release| release.number() == number)
    }

    /// Whether the errors of the two have the same codes.
    pub(crate) fn has_errors_like(&self, other: &Self) -> bool {
        self.errors().map(Diagnostic::code).eq(other.errors().map(Diagnostic::code))
    }

    /// The refusal to write the first bytes that no table explains, of a dialect that `counts`.
    pub(crate) fn unexplained(&self, counts: impl Fn(&str) -> bool) -> Option<Diagnostic> {
        let mut all = self.stored.as_ref()?.decoded.unexplained.iter();
        let (dialect, anchor): &(_, Anchor) = all.find(|(dialect, _)| counts(dialect))?;
        let message = format!("no table explains the bytes that `{dialect}` has stored here");
        let finding = Finding { code: Code::CannotPrint, message, anchor: *anchor, notes: vec![] };
        Some(Diagnostic(finding.locate(self.module())))
    }
}

impl Operation<'_> {
    /// The kernel that it holds, as a `stablehlo.custom_call` of Pallas does, read with the tables
    /// of its document.
    pub fn kernel(self) -> Option<Source> {
        let bytes = (mlirdb_dialects::encodings(self.dialect())?.kernel)(self.inner.signature())?;
        Some(Source::from_bytes(bytes, &self.document.options()))
    }
}
