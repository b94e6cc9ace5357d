//! One table file, held as an index of entries that are not yet compiled.
//!
//! Built-in tables are packed when the crate that holds them is built, so opening one costs
//! nothing.

use std::borrow::Cow;
use std::fmt;

use crate::schema::{FORMAT, Follows, OpenKind, TableFile};
use crate::yaml::{DoubtfulKey, Tree, read_keys, read_tree};

/// A fault in a table.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {key}{}{message}", if key.is_empty() { "" } else { ": " })]
pub struct TableError {
    pub file: String,
    /// The path of the key at fault, such as `ops.add.syntax`. Empty if the message itself says
    /// where.
    pub key: String,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Section {
    Enums,
    Constraints,
    Directives,
    Shapes,
    Ops,
    Attributes,
    Types,
}

impl Section {
    pub const ALL: [Self; 7] = [
        Self::Enums,
        Self::Constraints,
        Self::Directives,
        Self::Shapes,
        Self::Ops,
        Self::Attributes,
        Self::Types,
    ];
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A table, built in or read at run time.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    pub file: Cow<'static, str>,
    pub dialect: Cow<'static, str>,
    pub open: Cow<'static, [OpenKind]>,
    /// Each entry's name, followed by its keys as JSON.
    pub text: Cow<'static, str>,
    /// Each entry's section and where in `text` its name starts, its keys start, and they end.
    /// Sorted by section and name.
    pub index: Cow<'static, [(Section, u32, u32, u32)]>,
    pub is_built_in: bool,
    pub release: Option<u32>,
    pub follows: Option<Follows>,
    pub is_overlay: bool,
    pub keeps_overlays: bool,
    pub doubtful_keys: Vec<DoubtfulKey>,
}

impl Table {
    /// Reads a table and checks its keys. Its notation is checked when a
    /// registry compiles it.
    pub fn from_yaml(file: &str, yaml: &str) -> Result<Self, TableError> {
        let error =
            |key: &str, message: String| TableError { file: file.into(), key: key.into(), message };
        let Tree { value, doubtful_keys } =
            read_tree(yaml).map_err(|problem| error("", problem))?;
        // The version decides what the other keys mean, so it is judged first.
        if value["format"].as_u64().is_some_and(|format| format != u64::from(FORMAT)) {
            return Err(error(
                "format",
                format!("this release reads format {FORMAT}, not {}", value["format"]),
            ));
        }
        let header: TableFile = read_keys(yaml).map_err(|problem| error("", problem))?;

        let (mut text, mut index) = (String::new(), Vec::new());
        for section in Section::ALL {
            let mut entries: Vec<_> =
                value[section.to_string()].as_object().into_iter().flatten().collect();
            entries.sort_by_key(|(name, _)| *name);
            for (name, entry) in entries {
                let start = text.len() as u32;
                text += name;
                let middle = text.len() as u32;
                text += &if entry.is_null() { "{}".to_owned() } else { entry.to_string() };
                index.push((section, start, middle, text.len() as u32));
            }
        }
        Ok(Self {
            file: file.to_owned().into(),
            dialect: header.dialect.into(),
            open: header.open.into(),
            text: text.into(),
            index: index.into(),
            is_built_in: false,
            release: header.release,
            follows: header.follows,
            is_overlay: header.overlay,
            keeps_overlays: header.builtin_overlays,
            doubtful_keys,
        })
    }

    /// The names in a section, sorted.
    pub fn names(&self, section: Section) -> impl Iterator<Item = &str> {
        self.index.iter().filter(move |row| row.0 == section).map(|row| self.slice(row.1, row.2))
    }

    /// Keeps only the entries for which `is_kept` holds.
    pub fn retain(&mut self, mut is_kept: impl FnMut(Section, &str) -> bool) {
        let kept = self.index.iter().filter(|row| is_kept(row.0, self.slice(row.1, row.2)));
        self.index = kept.copied().collect();
    }

    pub(crate) fn entry(&self, section: Section, name: &str) -> Option<&str> {
        let name_in =
            |row: &(Section, u32, u32, u32)| &self.text.as_bytes()[row.1 as usize..row.2 as usize];
        // Names differ in their first bytes, which this compares without a call.
        let order = |row: &(Section, _, _, _)| {
            row.0.cmp(&section).then_with(|| name_in(row).iter().cmp(name.as_bytes()))
        };
        let found = self.index.binary_search_by(order).ok()?;
        let (_, _, start, end) = self.index[found];
        Some(self.slice(start, end))
    }

    fn slice(&self, start: u32, end: u32) -> &str {
        &self.text[start as usize..end as usize]
    }
}
