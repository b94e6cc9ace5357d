//! Printing a document.

use mlirdb_custom::OnThreads;
use mlirdb_ir::Code;
use mlirdb_ir::DenseElements;
use mlirdb_ir::definition::Edition;
use mlirdb_ir::print::{self, Bits, PrintError, Refusal};
use mlirdb_syntax::TextSize;

use crate::located::Located;
use crate::{Diagnostic, Document, Position, Release, Severity};

/// How a [`Document`] is printed.
#[derive(Debug, Clone)]
pub struct PrintOptions {
    is_generic: bool,
    /// The name of the file, if locations are printed.
    locations: Option<String>,
    pub(crate) release: Option<Release>,
    keeps_names: bool,
}

/// Writes a document as text or as bytecode, for a release, and with locations if it has a source.
type Write<'a, T> = &'a dyn Fn(&Document, u32, Option<print::Source<'_>>) -> Result<T, PrintError>;

impl PrintOptions {
    /// The generic form, as with `--mlir-print-op-generic`, and no locations.
    pub fn generic() -> Self {
        Self { is_generic: true, locations: None, release: None, keeps_names: false }
    }

    /// Custom forms, and no locations. An operation stays generic unless its custom form reads back
    /// as the same operation.
    ///
    /// ```
    /// use mlirdb::{Document, PrintOptions};
    ///
    /// let text = r#"%zero = "arith.constant"() <{value = 0 : i8}> : () -> i8"#;
    /// let document = Document::parse(text);
    /// assert!(document.print(&PrintOptions::custom())?.contains("%0 = arith.constant 0 : i8"));
    /// # Ok::<(), mlirdb::Diagnostic>(())
    /// ```
    pub fn custom() -> Self {
        Self { is_generic: false, locations: None, release: None, keeps_names: false }
    }

    /// Prints locations, as `--mlir-print-debuginfo` does. What has no `loc(…)` gets its place in
    /// `file_name`.
    #[must_use]
    pub fn locations(mut self, file_name: impl Into<String>) -> Self {
        self.locations = Some(file_name.into());
        self
    }

    /// Whether values and blocks keep their names, instead of being numbered. What has no name gets
    /// a number that is not in use.
    #[must_use]
    pub fn keep_names(mut self, keep: bool) -> Self {
        self.keeps_names = keep;
        self
    }

    /// Writes what this release reads, instead of following the document's own
    /// [release](Document::release). What it cannot express is refused.
    #[must_use]
    pub fn release(mut self, release: Release) -> Self {
        self.release = Some(release);
        self
    }
}

impl Document {
    /// The document as text. In the generic form, it is what `mlir-opt` prints.
    ///
    /// The `Err` is the document's first error, or says that an operation has no table and so
    /// cannot be printed, that the release which is asked for cannot express one, or that the text
    /// would be larger than 1 GiB.
    ///
    /// ```
    /// use mlirdb::{Document, PrintOptions};
    ///
    /// let document = Document::parse("%zero = arith.constant 0 : i8");
    /// let text = document.print(&PrintOptions::generic())?;
    /// assert!(text.contains(r#"%0 = "arith.constant"() <{value = 0 : i8}> : () -> i8"#));
    /// # Ok::<(), mlirdb::Diagnostic>(())
    /// ```
    pub fn print(&self, options: &PrintOptions) -> Result<String, Diagnostic> {
        if let Some(error) = self.first_error() {
            return Err(error.clone());
        }
        // The bytes that stand for something of an unknown dialect are valid text, but not for one
        // that has a table.
        if let Some(refusal) = self.unexplained(|name| self.dialects().registry().has_dialect(name))
        {
            return Err(refusal);
        }
        // Only a list is read by every release. But the generic form is what `mlir-opt` prints.
        let bits = if options.is_generic { Bits::AsRead } else { Bits::Listed };
        self.print_valid(options, print::Options { bits, ..print::Options::default() })
    }

    /// Prints a document that has no error. The locations of `printing` are not used, and its `bits`
    /// only where the release does not decide them.
    pub(crate) fn print_valid(
        &self,
        options: &PrintOptions,
        printing: print::Options<'_>,
    ) -> Result<String, Diagnostic> {
        self.write_valid(options, &|reading, release, locations| {
            let module = reading.module();
            let print::Options { limit, elides_data, .. } = printing;
            let names = options.keeps_names.then(|| reading.source_text());
            let bits = self.bits_of_release(options, release).unwrap_or(printing.bits);
            let printing = print::Options { locations, names, limit, elides_data, bits };
            if options.is_generic {
                return print::generic(module, &printing);
            }
            let dialects = reading.dialects().registry();
            let on_threads: OnThreads<'_> = &|work| mlirdb_db::on_threads(self.is_parallel, work);
            let forms = mlirdb_custom::forms(module, dialects, locations.is_some(), on_threads);
            print::custom(module, &forms, &printing)
        })
    }

    fn bits_of_release(&self, options: &PrintOptions, release: u32) -> Option<Bits> {
        let is_named = options.release.is_some() || self.dialects().registry().edition().is_held;
        match release {
            DenseElements::UNPACKED_SINCE.. => Some(Bits::Unpacked),
            _ if is_named => Some(Bits::Packed),
            // The release is only a guess: plain StableHLO may well come from a newer one.
            _ => None,
        }
    }

    pub(crate) fn write_valid<T>(
        &self,
        options: &PrintOptions,
        write: Write<'_, T>,
    ) -> Result<T, Diagnostic> {
        // The places of errors are right only in the text as it is.
        if let Some(located) = Located::new(self, options.locations.as_deref()) {
            let position = |offset| self.position(located.original_offset(offset));
            if let Ok(written) = located.document.write_for_release(options, &position, write) {
                return Ok(written);
            }
        }
        self.write_for_release(options, &|offset| self.position(offset), write)
    }

    /// `position` gives the place that is printed for an offset in the text.
    fn write_for_release<T>(
        &self,
        options: &PrintOptions,
        position: &dyn Fn(usize) -> Position,
        write: Write<'_, T>,
    ) -> Result<T, Diagnostic> {
        let own = self.dialects().registry().edition();
        let release = options.release.unwrap_or_else(|| self.release()).number();
        let start = self.start();
        let file = options.locations.as_deref();
        let write_part =
            |reading: &Self, start| write_part(reading, start, release, file, position, write);
        if release == own.release && options.release.is_none() {
            return write_part(self, 0);
        }
        if options.release.is_none() {
            // What that release cannot say keeps its spelling, so nothing is refused.
            let followed = self.read_as(Edition { release, translates: true, ..own.clone() });
            return match self.obstacle(&followed) {
                None => write_part(&followed, start),
                Some(_) => write_part(self, 0),
            };
        }

        // Text that the release reads as it is may well be of that release, unless it is held to
        // another.
        let held = Edition { release, is_held: true, ..own.clone() };
        if !own.is_held || own.release == release {
            let unchanged = self.read_as(Edition { source: Some(release), ..held.clone() });
            if self.obstacle(&unchanged).is_none() {
                return write_part(&unchanged, start);
            }
        }
        let source = Some(self.release().number());
        let translated = self.read_as(Edition { translates: true, source, ..held });
        let Some(error) = self.obstacle(&translated) else {
            return write_part(&translated, start);
        };
        let message = format!("MLIR {release} cannot express this: {}", error.message());
        let range = error.0.range + TextSize::new(start as u32);
        Err(Diagnostic(mlirdb_ir::Diagnostic::new(Code::WrongRelease, range, message)))
    }

    pub(crate) fn read_as(&self, edition: Edition) -> Self {
        self.read_again(&self.dialects().in_edition(edition))
    }

    /// The first error of another reading of this document.
    pub(crate) fn obstacle<'r>(&self, reading: &'r Self) -> Option<&'r Diagnostic> {
        // A dump of one function lacks the symbols around it.
        let is_part = self.dump_title().is_some();
        reading.diagnostics().iter().find(|diagnostic| {
            let is_excused = is_part && diagnostic.0.code == Code::UndefinedSymbol;
            diagnostic.severity() == Severity::Error && !is_excused
        })
    }

    pub(crate) fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics().iter().find(|diagnostic| diagnostic.severity() == Severity::Error)
    }
}

/// Writes `reading`, which is a document as it was read from the text at `start` on.
fn write_part<T>(
    reading: &Document,
    start: usize,
    release: u32,
    file: Option<&str>,
    position: &dyn Fn(usize) -> Position,
    write: Write<'_, T>,
) -> Result<T, Diagnostic> {
    let line_and_column = &|offset: TextSize| {
        let Position { line, column } = position(start + usize::from(offset));
        (line as u32, column as u32)
    };
    let locations = file.map(|file| print::Source { file, line_and_column });
    write(reading, release, locations).map_err(|error| {
        let code = match error.reason {
            Refusal::TooLarge(_) | Refusal::Alignment(_) => Code::LimitExceeded,
            _ => Code::CannotPrint,
        };
        let range = error.range + TextSize::new(start as u32);
        Diagnostic(mlirdb_ir::Diagnostic::new(code, range, error.to_string()))
    })
}
