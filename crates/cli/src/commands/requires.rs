//! `mlirdb requires`: says what each SPIR-V module needs of its target.

use std::io::{self, Write};
use std::path::PathBuf;

use itertools::Itertools;
use mlirdb::{Document, Operation, Requirement, Requirements};
use serde_json::{Value, json};

use crate::Status;
use crate::input::{Input, TextArguments};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file, or - for standard input
    file: PathBuf,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    reading: TextArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let input = Input::new(&arguments.file);
    let (source, status) = input.load_reporting(&arguments.reading.options(&input)?)?;

    // An operation that was not understood might need anything.
    let documents = source.documents().iter().filter(|document| !document.has_errors());
    let modules = documents
        .flat_map(Document::operations)
        .filter_map(|op| Some((op, op.spirv_requirements()?)));
    let modules = modules.collect_vec();
    if modules.is_empty() && status == Status::Success {
        output::remark(&format!("{} has no `spirv.module`", output::printable(&input.name())));
    }
    let mut out = output::stdout();
    for (module, needs) in &modules {
        match arguments.format {
            Format::Text => write_text(&mut out, &input.name(), *module, needs)?,
            Format::Json => writeln!(out, "{}", to_json(&input.name(), *module, needs))?,
        }
    }
    out.flush()?;
    Ok(status)
}

fn write_text(
    out: &mut impl Write,
    file: &str,
    module: Operation<'_>,
    needs: &Requirements<'_>,
) -> io::Result<()> {
    let name = module.symbol_name().map(|name| format!(" @{name}")).unwrap_or_default();
    let title = format!("{file}:{}: {}{name}", module.position().line, module.name());
    let capabilities = names(&needs.capabilities).join(", ");
    let extensions = names(&needs.extensions).join(", ");
    writeln!(out, "{}", output::printable(&title))?;
    writeln!(
        out,
        "  requires #spirv.vce<{}, [{capabilities}], [{extensions}]>",
        needs.version.name
    )?;
    let width = each(needs).map(|(_, need)| need.name.len()).max().unwrap_or(0);
    for (kind, Requirement { name, operation, implied_by, .. }) in each(needs) {
        let reason = match implied_by {
            Some(capability) => format!("implied by {capability}"),
            None => format!("{} at line {}", operation.name(), operation.position().line),
        };
        writeln!(out, "  {kind:10}  {name:width$}  {reason}")?;
    }
    Ok(())
}

fn to_json(file: &str, module: Operation<'_>, needs: &Requirements<'_>) -> Value {
    let reasons = each(needs).map(|(kind, need)| {
        let at = need.operation.position();
        json!({
            "kind": kind,
            "name": need.name,
            "operation": need.operation.name(),
            "line": at.line,
            "column": at.column,
            "implied_by": need.implied_by,
        })
    });
    json!({
        "file": file,
        "line": module.position().line,
        "symbol": module.symbol_name(),
        "version": needs.version.name,
        "capabilities": names(&needs.capabilities),
        "extensions": names(&needs.extensions),
        "reasons": reasons.collect_vec(),
    })
}

/// Every requirement, with its kind.
fn each<'r, 'a>(
    needs: &'r Requirements<'a>,
) -> impl Iterator<Item = (&'static str, &'r Requirement<'a>)> {
    std::iter::once(("version", &needs.version))
        .chain(needs.capabilities.iter().map(|need| ("capability", need)))
        .chain(needs.extensions.iter().map(|need| ("extension", need)))
}

fn names<'r>(needs: &'r [Requirement<'_>]) -> Vec<&'r str> {
    needs.iter().map(|need| need.name.as_str()).collect()
}
