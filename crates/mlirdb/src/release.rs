//! The releases of MLIR, and which of them a document follows.

use std::fmt;
use std::str::FromStr;

use mlirdb_ir::definition::Edition;
use mlirdb_tables::{BASE_RELEASE, ReleaseSpan};
use rustc_hash::FxHashSet;

use crate::{Dialects, Document, Settings};

/// A major release of MLIR whose text can be read and written.
///
/// ```
/// use mlirdb::{Dialects, Options, Release, Source};
///
/// let release: Release = "19".parse()?;
/// let options = Options::new().dialects(Dialects::builtin().held_to(release));
/// assert!(!Source::parse("%zero = arith.constant 0 : i8", &options).has_errors());
/// # Ok::<(), mlirdb::UnknownRelease>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Release(u32);

/// A text that names no [`Release`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the known releases are {}", ReleaseSpan::KNOWN)]
#[non_exhaustive]
pub struct UnknownRelease;

impl Release {
    /// All of them, oldest first.
    pub fn all() -> impl Iterator<Item = Self> {
        ReleaseSpan::KNOWN.iter().map(Self)
    }

    /// Such as 22.
    pub fn number(self) -> u32 {
        self.0
    }
}

impl FromStr for Release {
    type Err = UnknownRelease;

    fn from_str(text: &str) -> Result<Self, UnknownRelease> {
        Self::all().find(|release| text.parse() == Ok(release.0)).ok_or(UnknownRelease)
    }
}

impl fmt::Display for Release {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Dialects {
    /// The same tables as this release has them. What only another release has is then an error.
    #[must_use]
    pub fn held_to(&self, release: Release) -> Self {
        let edition = self.registry().edition().clone();
        self.in_edition(Edition { release: release.0, is_held: true, ..edition })
    }

    /// The same tables, held to the release and to the versions that a project's settings name.
    #[must_use]
    pub fn under(&self, settings: &Settings) -> Self {
        let mut edition = self.registry().edition().clone();
        for followed in self.names().filter_map(|dialect| self.registry().follows(dialect)) {
            // `3.9.1` is a version of `3.9`.
            let named = settings.version_of(&followed.project).unwrap_or_default();
            let rest = named.strip_prefix(&*followed.version);
            let is_named = rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
            if is_named && !edition.held_projects.iter().any(|held| *held == *followed.project) {
                edition.held_projects.push(followed.project.as_ref().into());
            }
        }
        let dialects = self.in_edition(edition);
        match settings.release() {
            Some(release) => dialects.held_to(release),
            None => dialects,
        }
    }

    /// The version that a dialect's table follows, such as `triton 3.9`, if the dialect moves with
    /// a project outside MLIR.
    pub fn followed_version(&self, dialect: &str) -> Option<String> {
        let followed = self.registry().follows(dialect)?;
        Some(format!("{} {}", followed.project, followed.version))
    }

    pub(crate) fn in_edition(&self, edition: Edition) -> Self {
        Self(self.0.in_edition(edition))
    }
}

impl Document {
    /// The release that it is held to, or else the one that its text and its dialects point to.
    ///
    /// Where spellings are mixed, that is the release which has the most of those that MLIR 22
    /// lacks.
    pub fn release(&self) -> Release {
        let registry = self.dialects().registry();
        if registry.edition().is_held {
            return Release(registry.edition().release);
        }
        let mut spans = FxHashSet::default();
        let mut dialects = FxHashSet::default();
        let module = self.module();
        for op in module.chunks().flat_map(|chunk| module.operations_in(chunk)) {
            let report = op.signature().memo.report.get();
            if let Some(other) = report.and_then(|report| report.other_release.as_ref()) {
                spans.insert((op.name(), other.span));
            }
            dialects.extend(op.name().split('.').next());
            // Late in a pipeline, a project may show only in the attributes of MLIR's operations.
            for (_, value) in op.signature().attributes.entries() {
                dialects.extend(value.as_instance().and_then(|it| it.name().split('.').next()));
            }
        }
        let of_dialects = dialects.iter().filter_map(|name| registry.follows(name)?.release).max();
        let expected = of_dialects.unwrap_or(BASE_RELEASE);
        let support = |release: &Release| {
            let count = spans.iter().filter(|(_, span)| span.contains(release.0)).count();
            (count, release.0 == expected, release.0)
        };
        let best = Release::all().max_by_key(support).unwrap_or(Release(BASE_RELEASE));

        // A spelling counts for the newest definition that it fits, and may fit an older one too.
        if of_dialects.is_some() && best.0 != expected {
            let held = Edition { release: expected, is_held: true, ..registry.edition().clone() };
            if self.obstacle(&self.read_as(held)).is_none() {
                return Release(expected);
            }
        }
        best
    }
}
