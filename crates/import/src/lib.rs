//! Turns the output of `llvm-tblgen --dump-json`, and the registries of [`zirium`], into dialect
//! tables.
//!
//! TableGen states much of a dialect as snippets of C++. Those that `glossary.yaml` explains become
//! expressions; the rest become `unknown` and are listed as [`Gap`]s, for an overlay to fill.
//!
//! ```
//! use mlirdb_import::{Dump, Importer, Options};
//!
//! let dumps = [Dump::parse(include_str!("../tests/acme/acme.json"))?];
//! let table = Importer::new(&dumps).table("acme", &Options::default())?;
//! assert!(table.text.contains("dialect: acme"));
//! # Ok::<(), mlirdb_import::Error>(())
//! ```

mod derivation;
mod dump;
mod expression;
mod extent;
mod files;
mod format;
mod glossary;
mod index;
mod linalg;
mod table;
mod tablegen;
mod translate;
mod yaml;
pub mod zirium;

use std::path::{Path, PathBuf};
use std::{fmt, io};

pub use dump::Dump;
pub use extent::{Loss, losses};
pub use files::read_text;
use glossary::GLOSSARY;
use index::Index;
use itertools::Itertools;
pub use mlirdb_tables::IMPORT_MARK;
use mlirdb_tables::Section;
pub use tablegen::{cause_of_failure, find_tablegen, run_tablegen, unsupported_release};
pub use yaml::document as yaml_document;

/// Makes tables from a set of dumps. A dialect may be spread over several, and may refer to the
/// others in the set.
pub struct Importer<'a> {
    dumps: &'a [Dump],
    index: Index<'a>,
}

impl<'a> Importer<'a> {
    /// Indexes the dumps. Where two define the same thing, the first counts.
    pub fn new(dumps: &'a [Dump]) -> Self {
        Self { dumps, index: Index::new(dumps) }
    }

    /// The dialects that have an operation, attribute or type in the dumps, sorted.
    pub fn dialects(&self) -> impl Iterator<Item = &'a str> {
        self.index.dialects.keys().copied()
    }

    /// The dialects that the dumps are about, without those that they only include, sorted.
    pub fn subjects(&self) -> Vec<&'a str> {
        self.dumps.iter().flat_map(extent::subjects).sorted().dedup().collect()
    }

    /// The table of one dialect.
    pub fn table(&self, dialect: &str, options: &Options) -> Result<Table, Error> {
        let members = self
            .index
            .dialects
            .get(dialect)
            .ok_or_else(|| Error::NoSuchDialect(dialect.to_owned()))?;
        let doubts = match options.extent {
            Extent::Unknown => extent::doubts(self.dumps, members, options.prose),
            Extent::Whole => Vec::new(),
        };
        let mut open = doubts.iter().map(|(section, _)| *section).collect_vec();
        if members.record.flag("isExtensible") {
            open = vec![Section::Ops, Section::Attributes, Section::Types];
        } else if !options.lenient && GLOSSARY.open_ops.iter().any(|name| name == dialect) {
            open = vec![Section::Ops];
        }
        let doubts = doubts.into_iter().map(|(section, why)| (section.to_string(), why)).collect();
        let sections = extent::KINDS.into_iter().map(|(section, _)| section);
        let closed = sections.filter(|it| !open.contains(it)).map(|it| it.to_string()).collect();
        Ok(Table { doubts, closed, ..table::build(&self.index, members, options, &open) })
    }
}

/// What a table holds besides the dialect's definitions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// A comment for the top of the table.
    pub header: &'a str,
    /// Keeps the `summary`, `description` and `source` of each operation, attribute and type, with
    /// paths that are relative to this canonical folder.
    pub prose: Option<&'a Path>,
    /// How much of the dialect the dumps define.
    pub extent: Extent,
    /// Whether the table must work without an overlay: what has a gap is then read loosely, instead
    /// of being refused.
    pub lenient: bool,
    /// Whether every table has a directive of this name. The importer makes up no such name.
    pub is_built_in_directive: Option<fn(&str) -> bool>,
    /// Whether the built-in overlays of the dialect are to apply to it.
    pub builtin_overlays: bool,
    /// The C++ that `mlir-linalg-ods-yaml-gen` wrote for the dialect's named structured ops.
    pub structured_ops: Option<&'a str>,
    /// Whether its formats have strict properties even if the dialect's record does not say so.
    pub strict_properties: bool,
}

/// How much of a dialect some dumps define.
#[derive(Clone, Copy, Debug, Default)]
pub enum Extent {
    /// All of it, so any other name is a mistake.
    #[default]
    Whole,
    /// The table is `open` wherever the files leave a doubt.
    Unknown,
}

/// An imported dialect.
#[derive(Clone, Debug)]
pub struct Table {
    /// The table, as YAML.
    pub text: String,
    /// What needs an overlay.
    pub gaps: Vec<Gap>,
    /// The sections that were left `open`, each with the reason.
    pub doubts: Vec<(String, String)>,
    /// The sections in which any other name is an error.
    pub closed: Vec<String>,
}

/// Something that a table does not say, mostly because TableGen leaves it to C++.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gap {
    /// Where it is met: `acme.add`, `#acme.mode` or `!acme.buffer`.
    pub member: String,
    /// What the table lacks there.
    pub missing: Missing,
    /// The entry of `constraints` that holds it, and so is to be replaced in an overlay.
    pub constraint: Option<String>,
}

/// What a table lacks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Missing {
    /// The custom form, which a C++ parser reads.
    Syntax,
    /// The definition of this `custom<…>` directive.
    Directive(String),
    /// The type of this operand or result, which the format leaves out.
    Type(String),
    /// The spelling of this parameter or property.
    Spelling(String),
    /// The default value of this attribute or parameter.
    Default(String),
    /// The meaning of this C++ condition.
    Predicate(String),
    /// The rules of a C++ verifier.
    Verifier,
    /// A format that says the same as the grammars in a zirium registry.
    Translation,
}

/// Why nothing could be imported.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The text is not a dump.
    #[error("not the output of `llvm-tblgen --dump-json`: {0}")]
    NotADump(#[from] serde_json::Error),
    /// The dumps do not define the dialect.
    #[error("no operation, attribute or type of the dialect `{0}` is defined")]
    NoSuchDialect(String),
    /// A file cannot be read.
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    /// `llvm-tblgen` cannot be started.
    #[error("cannot run {}: {}", .0.display(), .1)]
    NoTableGen(PathBuf, io::Error),
    /// `llvm-tblgen` refused its input, with these messages.
    #[error("llvm-tblgen failed:\n{0}")]
    TableGen(String),
    /// A file is not a zirium registry, for this reason.
    #[error("cannot import {} as a zirium registry: {}", .0.display(), .1)]
    Registry(PathBuf, String),
    /// What a zirium registry says about this operation has a fault.
    #[error("cannot import `{0}`: {1}")]
    Operation(String, String),
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.member)?;
        match &self.missing {
            Missing::Syntax => write!(f, "syntax: it is parsed by C++"),
            Missing::Directive(name) => write!(f, "directive: `{name}` is not defined"),
            Missing::Type(name) => write!(f, "type: nothing infers the type of `{name}`"),
            Missing::Spelling(name) => write!(f, "spelling: `{name}` is parsed by C++"),
            Missing::Default(name) => write!(f, "default: that of `{name}` is computed by C++"),
            Missing::Predicate(cpp) => write!(f, "predicate: `{cpp}` was not translated"),
            Missing::Verifier => write!(f, "verifier: it has one in C++"),
            Missing::Translation => write!(f, "syntax: no one format says what the registry does"),
        }?;
        match &self.constraint {
            Some(name) => write!(f, ", in the constraint `{name}`"),
            None => Ok(()),
        }
    }
}
