//! Printing a document.

use mlirdb_ir::Code;
use mlirdb_ir::print::{self, Refusal};

use crate::{Diagnostic, Document, Position, Severity};

/// How a [`Document`] is printed.
#[derive(Debug, Clone)]
pub struct PrintOptions {
    /// The name of the file, if locations are printed.
    locations: Option<String>,
}

impl PrintOptions {
    /// The generic form, as with `--mlir-print-op-generic`, and no locations.
    pub fn generic() -> Self {
        Self { locations: None }
    }

    /// Prints locations, as `--mlir-print-debuginfo` does. What has no `loc(…)` gets its place in `file_name`.
    #[must_use]
    pub fn locations(mut self, file_name: impl Into<String>) -> Self {
        self.locations = Some(file_name.into());
        self
    }
}

impl Document {
    /// The text that `mlir-opt` prints for the document.
    ///
    /// The `Err` is the document's first error, or says that an operation has no table and so cannot be printed, or that
    /// the text would be larger than 1 GiB.
    ///
    /// ```
    /// use mlirdb::{Document, PrintOptions};
    ///
    /// let text = Document::parse("%zero = arith.constant 0 : i8").print(&PrintOptions::generic())?;
    /// assert!(text.contains(r#"%0 = "arith.constant"() <{value = 0 : i8}> : () -> i8"#));
    /// # Ok::<(), mlirdb::Diagnostic>(())
    /// ```
    pub fn print(&self, options: &PrintOptions) -> Result<String, Diagnostic> {
        if let Some(error) = self.diagnostics().iter().find(|diagnostic| diagnostic.severity() == Severity::Error) {
            return Err(error.clone());
        }
        let line_and_column = &|offset: mlirdb_syntax::TextSize| {
            let Position { line, column } = self.position(offset.into());
            (line as u32, column as u32)
        };
        let locations = options.locations.as_deref().map(|file| print::Source { file, line_and_column });
        let mut text = String::new();
        print::generic(self.module(), &print::Options { locations, ..Default::default() }, &mut text).map_err(
            |error| {
                let code =
                    if matches!(error.reason, Refusal::TooLarge(_)) { Code::LimitExceeded } else { Code::CannotPrint };
                Diagnostic(mlirdb_ir::Diagnostic::new(code, error.range, error.to_string()))
            },
        )?;
        Ok(text)
    }
}
