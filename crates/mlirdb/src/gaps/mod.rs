//! What the tables do not say about the operations, attributes and types that a document uses.
//!
//! Gaps are found in the tables as they are, overlays included, so one that was filled is gone.

mod finder;
mod items;
mod overlay;
mod usage;

use std::fmt;
use std::hash::{Hash, Hasher};

use mlirdb_tables::Section;
use serde_json::Value;

pub(crate) use self::items::{Item, KeptTexts, items_of};
pub use self::usage::GapUse;

/// The directive that stands for syntax which a table does not give.
pub(crate) const UNWRITTEN: &str = "Unwritten";

/// Something that a table does not say, mostly because the dialect does it in C++. It shows as a
/// sentence about its [`name`](Self::name).
///
/// Gaps are equal if they are of one kind and in the same entry of a table, whatever they say.
#[derive(Debug, Clone)]
pub struct Gap {
    kind: GapKind,
    dialect: String,
    /// With `key`, the entry of an overlay that fills it.
    section: Section,
    key: String,
    message: String,
    /// What that entry starts from. It loads, and adds no error.
    stub: Value,
    has_table: bool,
}

/// What a table lacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GapKind {
    /// The whole entry of an operation, attribute or type.
    Entry,
    /// A custom form.
    Syntax,
    /// How one attribute or parameter is written in a custom form.
    Spelling,
    /// The definition of a `custom<…>` directive.
    Directive,
    /// A type that the custom form leaves out.
    Type,
    /// The meaning of a constraint or rule.
    Predicate,
    /// The rules of a verifier.
    Verifier,
}

impl Gap {
    /// What is lacking.
    pub fn kind(&self) -> GapKind {
        self.kind
    }

    /// The dialect whose table lacks it.
    pub fn dialect(&self) -> &str {
        &self.dialect
    }

    /// What it is a gap of, with the dialect: `acme.add`, `#acme.mode`, `!acme.buffer`, or a
    /// directive or constraint such as `acme.Pivot`.
    pub fn name(&self) -> String {
        let sigil = match self.section {
            Section::Attributes => "#",
            Section::Types => "!",
            _ => "",
        };
        format!("{sigil}{}.{}", self.dialect, self.key)
    }

    fn identity(&self) -> (GapKind, &str, Section, &str) {
        (self.kind, &self.dialect, self.section, &self.key)
    }
}

impl GapKind {
    /// Its name in lower case, such as `syntax`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Syntax => "syntax",
            Self::Spelling => "spelling",
            Self::Directive => "directive",
            Self::Type => "type",
            Self::Predicate => "predicate",
            Self::Verifier => "verifier",
        }
    }

    /// Whether such a gap keeps text from being read. The others only leave rules unchecked.
    pub fn affects_reading(self) -> bool {
        !matches!(self, Self::Predicate | Self::Verifier)
    }
}

impl PartialEq for Gap {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Gap {}

impl Hash for Gap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
