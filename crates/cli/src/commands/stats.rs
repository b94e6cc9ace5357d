//! `mlirdb stats`: says what is in a document, and what running it costs.

use std::io::{self, Write};

use anyhow::ensure;
use mlirdb::{Costs, Count, Document, Operation, PeakMemory, Statistics, Uncounted};
use serde_json::{Map, Value, json};

use super::{abridged, place};
use crate::Status;
use crate::input::FileArguments;
use crate::output::{self, Format, printable};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    entries: EntryArguments,
    /// How many tensors, and how many uncounted operations, to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

// The functions whose costs a command counts.
#[derive(clap::Args)]
pub struct EntryArguments {
    #[command(flatten)]
    file: FileArguments,
    /// The function to count from [default: main, or the first that nothing calls]
    #[arg(long, value_name = "NAME", value_parser = super::symbol_name)]
    entry: Option<String>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (entries, is_one_of_several, status) = arguments.entries.load()?;
    let mut out = output::stdout();
    for entry in entries {
        let statistics = entry.document().statistics();
        let (costs, peak) = (entry.costs(), entry.peak_memory());
        let answer = Answer { statistics, entry, costs, peak, top: arguments.top };
        match arguments.format {
            Format::Text => answer.write_text(&mut out, is_one_of_several)?,
            Format::Json => writeln!(out, "{}", answer.to_json())?,
        }
    }
    out.flush()?;
    Ok(status)
}

impl EntryArguments {
    /// The entry of each document that has one, and whether the file has several documents.
    pub fn load(&self) -> anyhow::Result<(Vec<Operation<'static>>, bool, Status)> {
        let (source, status) = self.file.load()?;
        let mut entries = Vec::new();
        for document in source.documents() {
            entries.extend(match &self.entry {
                Some(name) => named_entry(document, name),
                None => Some(document.entry_function().unwrap_or(document.root())),
            });
        }
        if let Some(name) = &self.entry {
            ensure!(!entries.is_empty(), "there is no function `@{name}`");
        }
        Ok((entries, source.documents().len() > 1, status))
    }
}

/// A module runs none of its functions, so counting from one would give a false 0.
fn named_entry<'a>(document: &'a Document, name: &str) -> Option<Operation<'a>> {
    document.operations().find(|op| op.symbol_name() == Some(name) && !op.has_trait("SymbolTable"))
}

struct Answer<'a> {
    statistics: Statistics<'a>,
    entry: Operation<'a>,
    costs: Costs<'a>,
    peak: PeakMemory<'a>,
    top: usize,
}

impl Answer<'_> {
    fn write_text(&self, out: &mut impl Write, is_one_of_several: bool) -> io::Result<()> {
        let Self { statistics, entry, costs, peak, .. } = self;
        if is_one_of_several {
            writeln!(out, "// ----- the document at line {}", document_line(*entry))?;
        }
        writeln!(
            out,
            "operations: {}",
            statistics.operations.iter().map(|(_, count)| count).sum::<usize>()
        )?;
        for (name, count) in &statistics.operations {
            writeln!(out, "{count:>12}  {}", printable(name))?;
        }
        if statistics.uncounted_constants == 0 {
            writeln!(out, "constant bytes: {}", statistics.constant_bytes)?;
        } else {
            writeln!(out, "constant bytes: at least {}", statistics.constant_bytes)?;
            writeln!(out, "constants of unknown size: {}", statistics.uncounted_constants)?;
        }
        if !statistics.largest_tensors.is_empty() {
            writeln!(out, "largest tensors, in bytes:")?;
        }
        self.write_values(out, &statistics.largest_tensors)?;
        if statistics.unsized_tensors > 0 {
            writeln!(out, "tensors of unknown size: {}", statistics.unsized_tensors)?;
        }

        let from =
            entry.symbol_name().map(|name| format!(" of @{}", printable(name))).unwrap_or_default();
        write!(out, "peak bytes{from}: {}", peak.bytes)?;
        if let Some(op) = peak.operation.filter(|_| !peak.values.is_empty()) {
            write!(out, ", at {} at line {}", printable(op.name()), op.position().line)?;
            if let Some(origin) = op.origin().filter(|origin| origin.place().is_some()) {
                write!(out, ", from {}", printable(&origin.to_string()))?;
            }
        }
        writeln!(out)?;
        self.write_values(out, &peak.values)?;
        self.write_uncounted(out, &peak.uncounted)?;
        writeln!(out, "contraction FLOPs{from}: {}", costs.total().flops)?;
        self.write_uncounted(out, costs.uncounted())
    }

    fn write_values(
        &self,
        out: &mut impl Write,
        values: &[(mlirdb::Value<'_>, u128)],
    ) -> io::Result<()> {
        for &(value, bytes) in values.iter().take(self.top) {
            let ty = abridged(value.ty());
            writeln!(out, "{bytes:>12}  {} at line {}", printable(&ty), line_of(value))?;
        }
        Ok(())
    }

    fn write_uncounted(
        &self,
        out: &mut impl Write,
        uncounted: &[(Operation<'_>, Uncounted)],
    ) -> io::Result<()> {
        for &(op, reason) in uncounted.iter().take(self.top) {
            writeln!(out, "  {}", printable(&not_counted(op, reason)))?;
        }
        Ok(())
    }

    fn to_json(&self) -> Value {
        let Self { statistics, entry, costs, peak, top } = self;
        let values = |all: &[(mlirdb::Value<'_>, u128)]| -> Value {
            let describe = |&(value, bytes): &(mlirdb::Value<'_>, u128)| {
                let (name, ty) = (super::ops::value_name(value), abridged(value.ty()));
                json!({"type": ty, "bytes": number(bytes), "line": line_of(value), "name": name})
            };
            all.iter().take(*top).map(describe).collect()
        };
        let uncounted = |all: &[(Operation<'_>, Uncounted)]| -> Value {
            let describe = |&(op, reason): &(Operation<'_>, Uncounted)| {
                let mut json = place(op);
                json["reason"] = reason.name().into();
                json
            };
            all.iter().take(*top).map(describe).collect()
        };
        let operations = statistics.operations.iter();
        let operations = operations.map(|&(name, count)| (name.to_owned(), count.into()));
        let total = costs.total();
        json!({
            "line": document_line(*entry),
            "operations": operations.collect::<Map<_, _>>(),
            "constant_bytes": number(statistics.constant_bytes),
            "uncounted_constants": statistics.uncounted_constants,
            "largest_tensors": values(&statistics.largest_tensors),
            "unsized_tensors": statistics.unsized_tensors,
            "entry": entry.symbol_name(),
            "contraction_flops": exact(total.flops),
            "counted_flops": number(total.flops.counted()),
            "uncounted": uncounted(costs.uncounted()),
            "result_bytes": exact(total.bytes),
            "operations_run": exact(total.operations),
            "peak_bytes": exact(peak.bytes),
            "peak": {
                "counted_bytes": number(peak.bytes.counted()),
                "operation": peak.operation.map(place),
                "values": values(&peak.values),
                "uncounted": uncounted(&peak.uncounted),
            },
        })
    }
}

pub fn not_counted(op: Operation<'_>, reason: Uncounted) -> String {
    format!("not counted: {} at line {}: {reason}", op.name(), op.position().line)
}

/// Where the document of an operation starts.
pub fn document_line(op: Operation<'_>) -> usize {
    op.document().position(op.document().range().start).line
}

/// `null` unless all of it is known.
pub fn exact(count: Count) -> Option<Value> {
    count.exact().map(number)
}

/// Readers of JSON take no integers of more than 64 bits.
pub fn number(count: u128) -> Value {
    u64::try_from(count).map_or_else(|_| (count as f64).into(), Value::from)
}

fn line_of(value: mlirdb::Value<'_>) -> usize {
    value.defining_operation().unwrap_or_else(|| value.block().region().owner()).position().line
}
