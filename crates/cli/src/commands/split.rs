//! `mlirdb split`: writes one module for each function, or for each distinct operation.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use crate::input::FileArguments;
use crate::output::{self, Format};
use crate::progress::Progress;
use crate::{Status, emit, report};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// The folder to write to, which is made if it is not there
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// What each module holds
    #[arg(long, value_enum, value_name = "KEY", default_value_t = Unit::Function)]
    by: Unit,
    /// How the modules are listed
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Unit {
    /// A function, with all that it needs
    Function,
    /// A distinct operation, with its types and attributes
    Op,
}

/// File systems take about 255 bytes, and symbols can be far longer.
const LONGEST_STEM: usize = 100;

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = arguments.file.input();
    emit::require_folder(&arguments.output)?;
    let (source, mut status) = arguments.file.load()?;
    let progress = Progress::new("splitting", source.documents().len());
    let mut parts = Vec::new();
    for document in source.documents() {
        parts.extend(match arguments.by {
            Unit::Function => document.split_by_function(),
            Unit::Op => document.split_by_operation(),
        });
        progress.advance();
    }
    drop(progress);
    if parts.is_empty() && status == Status::Success {
        output::warn("the file has nothing to split off");
    }

    let mut out = output::stdout();
    let mut names = FileNames::default();
    for part in &parts {
        let mut path = None;
        if let Ok(module) = &part.source {
            let file = arguments.output.join(names.next(&part.name, emit::extension(module)));
            emit::spare(&input, &file)?;
            emit::write(module, Some(&file))?;
            path = Some(file.to_string_lossy().into_owned());
        }
        let line = source.position(part.range.start).line;
        match (arguments.format, &path) {
            (Format::Json, _) => {
                let row =
                    json!({"name": part.name, "line": line, "count": part.count, "output": path});
                writeln!(out, "{row}")?;
            }
            (Format::Text, Some(path)) => {
                writeln!(out, "{:>6}  {}", part.count, output::printable(path))?
            }
            (Format::Text, None) => {}
        }
    }
    out.flush()?;
    let refusals = parts.iter().filter_map(|part| part.source.as_ref().err());
    status = status.max(report::to_stderr(&input, source, refusals));
    Ok(status)
}

/// Names that differ even where case does not count, and that lead nowhere but into the folder.
#[derive(Default)]
struct FileNames {
    /// How often each stem has been asked for.
    counts: HashMap<String, usize>,
}

impl FileNames {
    fn next(&mut self, name: &str, extension: &str) -> String {
        let is_safe = |letter: char| letter.is_ascii_alphanumeric() || "_.".contains(letter);
        let letters = name.trim_start_matches('.').chars().take(LONGEST_STEM);
        let mut stem: String = letters.map(|it| if is_safe(it) { it } else { '_' }).collect();
        if stem.is_empty() {
            stem.push('_');
        }
        // No stem has a `-`, so a numbered name is never another's.
        let count = self.counts.entry(stem.to_ascii_lowercase()).or_default();
        *count += 1;
        if *count == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}-{count}.{extension}")
        }
    }
}
