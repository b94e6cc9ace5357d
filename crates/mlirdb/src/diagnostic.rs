//! Errors and warnings about a document.

use std::fmt;
use std::ops::Range;

/// An error or a warning.
///
/// ```
/// let document = mlirdb::Document::parse(
///     r#"%width = "acme.width"() : () -> i32
///        "acme.resize"(%widht) : (i32) -> ()"#,
/// );
/// let [error] = document.diagnostics() else { panic!() };
/// assert_eq!(error.code().name(), "undefined-value");
/// assert_eq!(&document.source_text()[error.range()], "%widht");
/// assert_eq!(error.suggestion(), Some("%width"));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Diagnostic(pub(crate) mlirdb_ir::Diagnostic);

/// Another place that explains a [`Diagnostic`], such as an earlier definition.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note<'a> {
    /// The place, in the same file.
    pub range: Range<usize>,
    /// What is there.
    pub message: &'a str,
}

/// How serious a [`Diagnostic`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The document is not valid.
    Error,
    /// The document is valid as far as can be told, but something deserves a look.
    Warning,
}

/// The kind of a [`Diagnostic`]. Its name is stable, whereas messages may be reworded.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Code(mlirdb_ir::Code);

impl Diagnostic {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.code().severity()
    }

    /// Its kind.
    pub fn code(&self) -> Code {
        Code(self.0.code)
    }

    /// What is wrong. It may quote the input, control characters included.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The text at fault. For a rule that an operation breaks, that is the operation's name.
    pub fn range(&self) -> Range<usize> {
        self.0.range.into()
    }

    /// Other places that explain it.
    pub fn notes(&self) -> impl ExactSizeIterator<Item = Note<'_>> {
        self.0.notes.iter().map(|(range, message)| Note { range: (*range).into(), message })
    }

    /// What was probably meant in place of the text at [`range`](Self::range).
    pub fn suggestion(&self) -> Option<&str> {
        self.0.suggestion.as_deref()
    }
}

impl Code {
    /// Every code.
    pub fn all() -> impl Iterator<Item = Self> {
        mlirdb_ir::Code::ALL.iter().copied().map(Self)
    }

    /// The code with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|code| code.name() == name)
    }

    /// Its name, such as `undefined-value`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The severity of the diagnostics that have it.
    pub fn severity(self) -> Severity {
        match self.0.severity() {
            mlirdb_ir::Severity::Error => Severity::Error,
            mlirdb_ir::Severity::Warning => Severity::Warning,
        }
    }

    /// What it means, in a sentence or two.
    pub fn explanation(self) -> &'static str {
        self.0.explanation()
    }
}

impl Severity {
    /// `error` or `warning`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// `error[undefined-value]: …`
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]: {}", self.severity(), self.code(), self.message())
    }
}

impl std::error::Error for Diagnostic {}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.range())
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
