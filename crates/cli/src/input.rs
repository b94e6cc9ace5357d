//! Finds and reads the files that a command is given.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, anyhow};
use itertools::Itertools;
use mlirdb::{Dialects, Options, Release, Settings, Severity, Source, Table, TableError};

use crate::progress::Progress;
use crate::{Status, output, report};

/// What help calls the flags that say how the input is read.
const HEADING: &str = "Input options";

// The flags of a command that reads MLIR as text or as bytecode.
#[derive(clap::Args, Clone)]
pub struct ReadArguments {
    #[command(flatten)]
    text: TextArguments,
    /// Leave the VHLO in bytecode as it is stored, instead of upgrading it to StableHLO
    #[arg(long, help_heading = HEADING)]
    keep_vhlo: bool,
}

// Those for a command that has no use for VHLO.
#[derive(clap::Args, Clone)]
pub struct TextArguments {
    /// Read a file as one document, instead of cutting it at `// -----` lines and pass headers
    #[arg(long, help_heading = HEADING)]
    no_split: bool,
    #[command(flatten)]
    release: ReleaseArguments,
}

// Those that matter to any MLIR, even to the dumps of a log.
#[derive(clap::Args, Clone)]
pub struct ReleaseArguments {
    /// Hold the text to this MLIR release, from 19 to 24; `print` translates to it instead
    #[arg(long, value_name = "N", help_heading = HEADING)]
    release: Option<Release>,
    #[command(flatten)]
    tables: TableArguments,
}

// The flags of every command that needs dialect tables.
#[derive(clap::Args, Clone)]
pub struct TableArguments {
    /// Load the dialect tables in this folder, instead of the nearest .mlirdb/dialects; may be
    /// repeated
    #[arg(long = "dialects", value_name = "DIR", help_heading = HEADING)]
    folders: Vec<PathBuf>,
    #[arg(skip)]
    loaded: OnceLock<Result<Dialects, TableError>>,
}

/// Where MLIR is read from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Input {
    Stdin,
    File(PathBuf),
}

// The one file that a command answers a question about.
#[derive(clap::Args)]
pub struct FileArguments {
    /// A file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: ReadArguments,
}

impl FileArguments {
    pub fn input(&self) -> Input {
        Input::new(&self.file)
    }

    pub fn options(&self) -> anyhow::Result<Options> {
        self.reading.options(&self.input())
    }

    pub fn splits(&self) -> bool {
        self.reading.splits()
    }

    /// Reads it, and reports its errors on standard error.
    pub fn load(&self) -> anyhow::Result<(&'static Source, Status)> {
        self.input().load_reporting(&self.options()?)
    }

    /// Reads it for a command that writes the release which the flag names, and returns that too.
    pub fn load_to_translate(&self) -> anyhow::Result<(&'static Source, Option<Release>)> {
        let mut reading = self.reading.clone();
        let release = reading.text.release.release.take();
        Ok((self.input().load(&reading.options(&self.input())?)?, release))
    }

    pub fn load_quietly(&self) -> anyhow::Result<&'static Source> {
        self.input().load(&self.options()?)
    }
}

impl ReadArguments {
    pub fn table_folders(&self) -> &[PathBuf] {
        &self.text.release.tables.folders
    }

    pub fn splits(&self) -> bool {
        !self.text.no_split
    }

    pub fn options(&self, input: &Input) -> anyhow::Result<Options> {
        Ok(self.text.options(input)?.keep_vhlo(self.keep_vhlo))
    }

    pub fn find(&self, paths: &[PathBuf]) -> (Vec<(Input, Options)>, usize) {
        find(paths, |input| self.options(input))
    }
}

impl TextArguments {
    pub fn options(&self, input: &Input) -> anyhow::Result<Options> {
        Ok(self.release.options(input)?.split(!self.no_split))
    }
}

impl ReleaseArguments {
    /// The release of a flag outweighs that of the settings.
    pub fn options(&self, input: &Input) -> anyhow::Result<Options> {
        let mut dialects = self.tables.dialects(input)?.under(&Settings::for_path(input.place())?);
        if let Some(release) = self.release {
            dialects = dialects.held_to(release);
        }
        Ok(Options::new().dialects(dialects))
    }
}

impl TableArguments {
    /// The tables to read `input` with.
    pub fn dialects(&self, input: &Input) -> Result<Dialects, TableError> {
        if self.folders.is_empty() {
            return Dialects::for_path(input.place());
        }
        self.loaded.get_or_init(|| Dialects::with_tables(self.own()?)).clone()
    }

    /// The tables that are not built in.
    pub fn own(&self) -> Result<Vec<Table>, TableError> {
        self.files()?.iter().map(Table::from_path).collect()
    }

    /// The table files in the folders that the flags name, or else in the working directory's
    /// project.
    pub fn files(&self) -> Result<Vec<PathBuf>, TableError> {
        let project = self.folders.is_empty().then(|| Dialects::project_folder(".")).flatten();
        self.folders.iter().chain(&project).map(Table::files_in).flatten_ok().collect()
    }
}

impl Input {
    pub fn new(path: &Path) -> Self {
        if path == "-" { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// Reads it, and reports its errors on standard error.
    pub fn load_reporting(&self, options: &Options) -> anyhow::Result<(&'static Source, Status)> {
        let source = self.load(options)?;
        Ok((source, self.report_errors(source)))
    }

    /// Reports the errors of `source`, which was read from it, on standard error.
    pub fn report_errors(&self, source: &Source) -> Status {
        let errors = source.diagnostics().filter(|it| it.severity() == Severity::Error);
        report::to_stderr(self, source, errors)
    }

    /// Where the search for its project starts. Standard input belongs to the project of the
    /// working directory, and so does what a shell passes for `<(…)`.
    pub fn place(&self) -> &Path {
        const STREAMS: [&str; 3] = ["/dev/stdin", "/dev/fd", "/proc/self/fd"];
        match self {
            Self::File(path) if !STREAMS.iter().any(|stream| path.starts_with(stream)) => path,
            _ => Path::new("."),
        }
    }

    /// What diagnostics call it.
    pub fn name(&self) -> Cow<'_, str> {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.to_string_lossy(),
        }
    }

    /// Reads the one input of a command. It is never freed, since the process ends sooner that way.
    pub fn load(&self, options: &Options) -> anyhow::Result<&'static Source> {
        let _progress = Progress::new("reading", 1);
        Ok(Box::leak(Box::new(self.read(options)?)))
    }

    pub fn read(&self, options: &Options) -> anyhow::Result<Source> {
        let source = match self {
            Self::Stdin => Source::from_reader(io::stdin(), options),
            Self::File(path) => Source::from_path(path, options),
        };
        source.with_context(|| self.cannot_read())
    }

    pub fn cannot_read(&self) -> String {
        format!("cannot read {}", self.name())
    }
}

/// The inputs that `paths` stand for, each once, in a fixed order and with its options; and how
/// many faults were reported in place of others.
pub fn find(
    paths: &[PathBuf],
    options: impl Fn(&Input) -> anyhow::Result<Options>,
) -> (Vec<(Input, Options)>, usize) {
    let mut inputs = Vec::new();
    let mut problems = Vec::new();
    for path in paths {
        match Input::new(path) {
            Input::File(folder) if folder.is_dir() => {
                let (files, faults) = files_in(&folder);
                inputs.extend(files.into_iter().map(Input::File));
                problems.extend(faults);
            }
            input => inputs.push(input),
        }
    }
    let with_options = |input| options(&input).map(|options| (input, options));
    let (inputs, faults): (_, Vec<_>) =
        inputs.into_iter().unique().map(with_options).partition_result();
    problems.extend(faults.into_iter().unique_by(ToString::to_string));
    problems.iter().for_each(output::complain);
    (inputs, problems.len())
}

/// The MLIR files below `folder`, and what could not be read.
fn files_in(folder: &Path) -> (Vec<PathBuf>, Vec<anyhow::Error>) {
    let entries = mlirdb_folders::walk(folder).filter_ok(|path| mlirdb_folders::is_mlir_file(path));
    let (files, faults): (Vec<_>, Vec<_>) = entries.partition_result();
    if files.is_empty() && faults.is_empty() {
        output::warn(&format!(
            "found no MLIR file in {} (looked for .{}, except hidden and ignored ones)",
            folder.display(),
            mlirdb_folders::EXTENSIONS.join(", .")
        ));
    }
    (files, faults.iter().map(|why| anyhow!("cannot read {why}")).collect())
}
