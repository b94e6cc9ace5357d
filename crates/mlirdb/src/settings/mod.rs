//! A project's settings file.
//!
//! A recipe names a program, and the file may come from a stranger's repository. So the library
//! only reads and writes recipes, and never acts on one.

mod edit;
mod schema;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::text::{self, Encoding};
use crate::{Code, Release, project};

/// What a project says in its [`PROJECT_FILE`](Self::PROJECT_FILE).
///
/// ```
/// let settings = mlirdb::Settings::parse("settings.yaml", "
/// format: 1
/// check:
///   ignore: [missing-table]
/// ")?;
/// assert_eq!(settings.ignored_codes()[0].name(), "missing-table");
/// # Ok::<(), mlirdb::SettingsError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Settings {
    file: String,
    ignored_codes: Vec<Code>,
    warnings: Vec<SettingsError>,
    release: Option<Release>,
    versions: BTreeMap<String, String>,
    imports: Vec<ImportRecipe>,
    /// Kept so that a change can leave the rest as the user wrote it.
    text: String,
    /// `None` if the text does not stand for all of the bytes.
    encoding: Option<Encoding>,
}

/// How some of a project's tables were imported. Relative paths start at the project's top folder.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportRecipe {
    /// The dialects whose tables it makes. If there is none, it makes all that the files define.
    pub dialects: Vec<String>,
    /// `.td` files, their JSON dumps, or zirium registries.
    pub files: Vec<PathBuf>,
    /// Where `.td` files find their includes.
    pub includes: Vec<PathBuf>,
    /// The program that reads `.td` files, if the importer is not to look for one.
    pub tblgen: Option<PathBuf>,
    /// Whether the files define all of the dialects, so that any other name in them is an error.
    pub whole: bool,
    /// Whether the built-in overlays of the dialects stay on top.
    pub builtin_overlays: bool,
}

/// What is wrong with a settings file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {message}")]
pub struct SettingsError {
    file: String,
    message: String,
}

impl Settings {
    /// Where a project keeps its settings, below its top folder.
    pub const PROJECT_FILE: &str = ".mlirdb/settings.yaml";

    /// The settings in the [`project_file`](Self::project_file) of a file or folder, or else the
    /// default ones.
    pub fn for_path(path: impl AsRef<Path>) -> Result<Self, SettingsError> {
        Self::project_file(path).map_or_else(|| Ok(Self::default()), Self::from_path)
    }

    /// The nearest [`PROJECT_FILE`](Self::PROJECT_FILE), looking upward from a file or folder,
    /// which need not exist.
    pub fn project_file(path: impl AsRef<Path>) -> Option<PathBuf> {
        project::nearest(path.as_ref(), Self::PROJECT_FILE, Path::is_file)
    }

    /// Reads settings from a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn from_path(path: impl AsRef<Path>) -> Result<Self, SettingsError> {
        let file = path.as_ref().display().to_string();
        let bytes = std::fs::read(path).map_err(|problem| SettingsError::new(&file, problem))?;
        let encoding = Encoding::of(&bytes);
        let (yaml, replaced) = text::decode(bytes);
        let settings = Self::parse(&file, &yaml)?;
        Ok(Self { encoding: replaced.is_empty().then_some(encoding), ..settings })
    }

    /// Reads settings. `file` is the name that errors give them.
    pub fn parse(file: &str, yaml: &str) -> Result<Self, SettingsError> {
        let text = text::unmarked(yaml.to_owned()).to_string();
        let content = schema::read(&text).map_err(|problem| SettingsError::new(file, problem))?;
        Ok(Self {
            file: file.to_owned(),
            ignored_codes: content.ignored_codes,
            warnings: content.warnings.iter().map(|why| SettingsError::new(file, why)).collect(),
            release: content.release,
            versions: content.versions,
            imports: content.imports,
            text,
            encoding: Some(Encoding::of(yaml.as_bytes())),
        })
    }

    /// The codes of the diagnostics that the project does not want to see.
    pub fn ignored_codes(&self) -> &[Code] {
        &self.ignored_codes
    }

    /// What was passed over in the file, such as a code that only a later release may have.
    pub fn warnings(&self) -> &[SettingsError] {
        &self.warnings
    }

    /// The release of MLIR that the project's files are held to.
    pub fn release(&self) -> Option<Release> {
        self.release
    }

    /// The version that the project uses of another, such as `triton`.
    pub(crate) fn version_of(&self, project: &str) -> Option<&str> {
        self.versions.get(project).map(String::as_str)
    }

    /// The recipes of the project's imported tables.
    pub fn imports(&self) -> &[ImportRecipe] {
        &self.imports
    }

    /// What the file must hold to have these recipes instead of its own. Its other settings, its
    /// comments, its encoding and its line endings stay.
    pub fn to_bytes_with_imports(
        &self,
        imports: &[ImportRecipe],
    ) -> Result<Vec<u8>, SettingsError> {
        let refuse = |problem: &str| SettingsError::new(&self.file, problem);
        let encoding = self
            .encoding
            .ok_or_else(|| refuse("it holds bytes that are not valid text; save it as UTF-8"))?;
        let text = edit::with_imports(&self.text, &self.imports, imports);
        // The edit goes by lines, and YAML has layouts that it does not follow.
        let is_right = schema::read(&text).is_ok_and(|content| {
            content.imports == imports && content.ignored_codes == self.ignored_codes
        });
        if !is_right {
            return Err(refuse(
                "its recipes cannot be changed in this layout; start a line with each of its keys",
            ));
        }
        Ok(encoding.encode(&text))
    }
}

/// Those of a project without a settings file.
impl Default for Settings {
    fn default() -> Self {
        Self {
            file: Self::PROJECT_FILE.to_owned(),
            ignored_codes: Vec::new(),
            warnings: Vec::new(),
            release: None,
            versions: BTreeMap::new(),
            imports: Vec::new(),
            text: format!("format: {}\n", schema::FORMAT),
            encoding: Some(Encoding::Utf8),
        }
    }
}

impl SettingsError {
    /// The file at fault.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// What is wrong, and at which key and line.
    pub fn message(&self) -> &str {
        &self.message
    }

    fn new(file: &str, problem: impl ToString) -> Self {
        Self { file: file.to_owned(), message: problem.to_string() }
    }
}
