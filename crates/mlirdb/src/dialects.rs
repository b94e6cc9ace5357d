//! The dialect tables that documents are read with.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use mlirdb_db::Memos;
use mlirdb_ir::definition::{Edition, Kind};
use mlirdb_tables::{BASE_RELEASE, IMPORT_MARK};

use crate::{Attribute, Definition, Type, text};

/// A set of dialect tables: the built-in ones, and any of your own. Clones share everything, and
/// only they are equal.
///
/// ```
/// use mlirdb::{Dialects, Options, Source, Table};
///
/// let table = Table::parse("acme.yaml", "
/// format: 1
/// dialect: acme
/// ops:
///   tick: {results: {count: '`i64`'}, syntax: attr-dict}
/// ")?;
/// let options = Options::new().dialects(Dialects::with_tables([table])?);
///
/// let source = Source::parse("%now = acme.tick", &options);
/// let tick = source.documents()[0].operations().last().unwrap();
/// assert_eq!(tick.results().next().unwrap().ty().to_string(), "i64");
/// # Ok::<(), mlirdb::TableError>(())
/// ```
#[derive(Clone)]
pub struct Dialects(pub(crate) Memos);

/// One YAML file that describes a dialect, or changes the description of one.
#[derive(Clone, PartialEq, Eq)]
pub struct Table(pub(crate) mlirdb_tables::Table, Author);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Author {
    Person,
    Importer,
}

/// A table that cannot be read, or has a fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{inner}")]
pub struct TableError {
    inner: mlirdb_tables::TableError,
    is_gap: bool,
}

pub(crate) const KINDS: [Kind; 3] = [Kind::Operation, Kind::Attribute, Kind::Type];

impl Dialects {
    /// The built-in tables. An entry costs nothing until it is first used.
    pub fn builtin() -> Self {
        static BUILTIN: LazyLock<Dialects> =
            LazyLock::new(|| Dialects(Memos::new(mlirdb_dialects::with_tables(Vec::new()))));
        BUILTIN.clone()
    }

    /// The built-in tables, followed by `tables`. A later table of a dialect is an overlay for the
    /// earlier ones.
    ///
    /// Every entry that a table touches is compiled, and the first fault is returned.
    pub fn with_tables(tables: impl IntoIterator<Item = Table>) -> Result<Self, TableError> {
        let tables: Vec<_> = tables.into_iter().map(|table| table.0).collect();
        let touched = tables.iter().map(|table| (table.dialect.clone(), table.release));
        let touched: Vec<_> = touched.unique().collect();
        let dialects = Self(Memos::new(mlirdb_dialects::with_tables(tables)));
        for (dialect, release) in touched {
            let release = release.unwrap_or(BASE_RELEASE);
            let of_release = dialects.in_edition(Edition { release, ..Edition::default() });
            if let Some(fault) = of_release.registry().check(&dialect).into_iter().next() {
                return Err(TableError::new(fault));
            }
        }
        Ok(dialects)
    }

    /// The names of the dialects that have a table, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.registry().dialects()
    }

    /// The definition of an operation, `#attribute` or `!type`, such as `arith.addi` or
    /// `!llvm.ptr`. Of one that only other releases have, it is the newest.
    pub fn definition(&self, name: &str) -> Option<Definition> {
        let (kind, name) = KINDS
            .into_iter()
            .rev()
            .find_map(|kind| Some((kind, name.strip_prefix(kind.sigil())?)))?;
        let own = self.registry().definition(kind, name).ok()?;
        let found = own.or_else(|| self.registry().variants(kind, name).into_iter().next())?;
        Some(Definition::new(found, self))
    }

    /// A dialect's operations, then its attributes, then its types, each sorted by name.
    pub fn definitions(&self, dialect: &str) -> impl Iterator<Item = Definition> {
        self.member_names(dialect).filter_map(|name| self.definition(&name))
    }

    /// The type that `text` is, such as `tensor<4xf32>`; `None` if it is not a valid one.
    pub fn parse_type(&self, text: &str) -> Option<Type> {
        self.parse_attribute(text)?.as_type().cloned()
    }

    /// The attribute that `text` is, such as `7 : i32`; `None` if it is not a valid one.
    pub fn parse_attribute(&self, text: &str) -> Option<Attribute> {
        mlirdb_lower::read_attribute(self.registry(), text).map(Attribute)
    }

    /// The full names, with their sigils, of a dialect's operations, attributes and types.
    pub(crate) fn member_names(&self, dialect: &str) -> impl Iterator<Item = String> {
        KINDS.into_iter().flat_map(move |kind| {
            self.registry()
                .names(dialect, kind.section())
                .map(move |name| format!("{}{dialect}.{name}", kind.sigil()))
        })
    }

    pub(crate) fn registry(&self) -> &mlirdb_lower::Dialects {
        self.0.registry()
    }
}

impl Table {
    /// Reads a table. `file` is the name that errors give it.
    pub fn parse(file: &str, yaml: &str) -> Result<Self, TableError> {
        let yaml = text::unmarked(yaml.to_owned());
        let table = mlirdb_tables::Table::from_yaml(file, &yaml).map_err(TableError::new)?;
        let is_imported = yaml.starts_with(IMPORT_MARK);
        Ok(Self(table, if is_imported { Author::Importer } else { Author::Person }))
    }

    /// Reads a table from a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, TableError> {
        let path = path.as_ref();
        let unreadable = |problem| TableError::unreadable(path, &problem);
        let (yaml, replaced) = text::decode(std::fs::read(path).map_err(unreadable)?);
        let table = Self::parse(&path.display().to_string(), &yaml)?;
        // Comments are not kept, so what they hold does not matter.
        if !replaced.is_empty() && table.0.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(unreadable(std::io::Error::other(
                "it holds bytes that are not valid text; save it as UTF-8",
            )));
        }
        Ok(table)
    }

    /// Reads the `.yaml` and `.yml` files directly in a folder, in the order of their names without
    /// that ending.
    ///
    /// So `acme.overlay.yaml` and `acme-fixes.yaml` are both overlays for `acme.yaml`.
    pub fn from_folder(folder: impl AsRef<Path>) -> Result<Vec<Self>, TableError> {
        Self::files_in(folder)?.iter().map(Self::from_path).collect()
    }

    /// The name that errors give it.
    pub fn file(&self) -> &str {
        &self.0.file
    }

    /// The name of the dialect that it describes.
    pub fn dialect(&self) -> &str {
        &self.0.dialect
    }

    /// The files that [`from_folder`](Self::from_folder) reads, in its order.
    pub fn files_in(folder: impl AsRef<Path>) -> Result<Vec<PathBuf>, TableError> {
        let folder = folder.as_ref();
        let listing = folder
            .read_dir()
            .and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
        let mut paths: Vec<_> =
            listing.map_err(|problem| TableError::unreadable(folder, &problem))?;
        paths.retain(|path| {
            path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml")
        });
        paths.sort_by(|a, b| (a.file_stem(), a).cmp(&(b.file_stem(), b)));
        Ok(paths)
    }

    /// Whether its first line says that `mlirdb dialect import` wrote it.
    pub(crate) fn is_imported(&self) -> bool {
        self.1 == Author::Importer
    }
}

impl TableError {
    /// The file or folder at fault.
    pub fn file(&self) -> &str {
        &self.inner.file
    }

    /// The entry at fault, such as `ops.add`. Without one, the message says where the fault is.
    pub fn key(&self) -> Option<&str> {
        Some(self.inner.key.as_str()).filter(|key| !key.is_empty())
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.inner.message
    }

    /// Whether it is only a gap among the [`faults`](Dialects::faults): syntax that is marked as
    /// not written yet, or a directive that an imported table leaves to an overlay.
    pub fn is_gap(&self) -> bool {
        self.is_gap
    }

    pub(crate) fn new(inner: mlirdb_tables::TableError) -> Self {
        Self { inner, is_gap: false }
    }

    pub(crate) fn into_gap(self) -> Self {
        Self { is_gap: true, ..self }
    }

    fn unreadable(path: &Path, problem: &std::io::Error) -> Self {
        let file = path.display().to_string();
        Self::new(mlirdb_tables::TableError {
            file,
            key: String::new(),
            message: problem.to_string(),
        })
    }
}

impl PartialEq for Dialects {
    fn eq(&self, other: &Self) -> bool {
        self.registry() == other.registry()
    }
}

impl Eq for Dialects {}

impl Default for Dialects {
    fn default() -> Self {
        Self::builtin()
    }
}

impl fmt::Debug for Dialects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("file", &self.0.file)
            .field("dialect", &self.dialect())
            .finish_non_exhaustive()
    }
}
