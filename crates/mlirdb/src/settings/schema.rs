//! The keys of the settings file. Each topic has a key of its own at the top, so that more can be
//! added.
//!
//! A value is judged while it is read, since only then does an error get its key and line.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;

use serde::de::{self, IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer};

use crate::{Code, Dialects, ImportRecipe, Release, UnknownRelease};

/// The version of the file's format that this release reads and writes.
pub(super) const FORMAT: u64 = 1;

/// What a settings file says.
pub(super) struct Content {
    pub ignored_codes: Vec<Code>,
    pub warnings: Vec<String>,
    pub release: Option<Release>,
    pub versions: BTreeMap<String, String>,
    pub imports: Vec<ImportRecipe>,
}

pub(super) fn read(yaml: &str) -> Result<Content, String> {
    // The version decides what the other keys mean, so it is judged first.
    let header: Header = mlirdb_tables::read_yaml(yaml)?;
    if header.format.is_none() {
        return Err(format!("it lacks its version; start it with the line `format: {FORMAT}`"));
    }
    let file: File = mlirdb_tables::read_yaml(yaml)?;
    let mut ignored_codes = Vec::new();
    let mut warnings = Vec::new();
    for name in file.check.and_then(|check| check.ignore).unwrap_or_default() {
        match Code::named(&name) {
            Some(code) => ignored_codes.push(code),
            // A team shares the file, and some of it may have a later release with more codes.
            None => warnings.push(unknown_code(&name)),
        }
    }
    let versions = file.versions.unwrap_or_default();
    warnings.extend(versions.keys().filter_map(|name| misspelt_project(name)));
    Ok(Content {
        ignored_codes,
        warnings,
        release: file.release.map(|KnownRelease(release)| release),
        versions,
        imports: file.imports.into_iter().flatten().map(ImportRecipe::from).collect(),
    })
}

fn unknown_code(name: &str) -> String {
    let mut warning = format!("check.ignore: this release has no code `{name}`");
    if let Some(nearest) = mlirdb_ir::near_miss(name, Code::all().map(Code::name)) {
        warning += &format!(" (did you mean `{nearest}`?)");
    }
    warning
}

/// A project's own tables may follow any other, so only a name near a built-in one is doubted.
fn misspelt_project(name: &str) -> Option<String> {
    let dialects = Dialects::builtin();
    let followed = dialects.names().filter_map(|dialect| dialects.registry().follows(dialect));
    let projects: Vec<_> = followed.map(|it| it.project.to_string()).collect();
    let projects = || projects.iter().map(String::as_str);
    if projects().any(|project| project == name) {
        return None;
    }
    let longer = projects().find(|project| project.starts_with(name));
    let nearest = longer.or_else(|| mlirdb_ir::near_miss(name, projects()))?;
    Some(format!("versions: no built-in dialect follows `{name}` (did you mean `{nearest}`?)"))
}

#[derive(Deserialize)]
#[serde(expecting = "keys such as `format: 1`")]
struct Header {
    format: Option<KnownFormat>,
}

/// A key whose content is commented out is null, which the options allow.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    release: Option<KnownRelease>,
    versions: Option<BTreeMap<String, String>>,
    check: Option<Check>,
    imports: Option<Vec<Recipe>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "keys such as `ignore`")]
struct Check {
    ignore: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a recipe with keys such as `files`")]
struct Recipe {
    #[serde(default)]
    dialects: Vec<String>,
    files: Vec<PathBuf>,
    #[serde(default)]
    includes: Vec<PathBuf>,
    tblgen: Option<PathBuf>,
    #[serde(default)]
    whole: bool,
    #[serde(default)]
    builtin_overlays: bool,
}

impl From<Recipe> for ImportRecipe {
    fn from(Recipe { dialects, files, includes, tblgen, whole, builtin_overlays }: Recipe) -> Self {
        Self { dialects, files, includes, tblgen, whole, builtin_overlays }
    }
}

/// A version that this release reads.
struct KnownFormat;

impl<'de> Deserialize<'de> for KnownFormat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Word(|version: &str| match version.parse::<u64>() {
            Ok(FORMAT) => Ok(Self),
            Ok(newer) if newer > FORMAT => Err(format!(
                "format {newer} needs a newer release of mlirdb; this one reads format {FORMAT}"
            )),
            _ => Err(format!("`{version}` is no version; this release reads format {FORMAT}")),
        }))
    }
}

struct KnownRelease(Release);

impl<'de> Deserialize<'de> for KnownRelease {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Word(|number: &str| {
            number.parse().map(Self).map_err(|unknown: UnknownRelease| unknown.to_string())
        }))
    }
}

/// Reads a single word or number with a function.
struct Word<F>(F);

impl<T, F: FnOnce(&str) -> Result<T, String>> Visitor<'_> for Word<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a single word")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<T, E> {
        self.0(word).map_err(E::custom)
    }
}
