//! `mlirdb stats`: says what is in a document, and what running it costs.

use std::io::{self, Write};

use anyhow::Context;
use mlirdb::{Flops, Operation, Statistics};
use serde_json::{Map, Value, json};

use crate::Status;
use crate::input::FileArguments;
use crate::output::{self, Format, printable};

/// Count operations, constant bytes, the largest tensors and the FLOPs of contractions
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    file: FileArguments,
    /// The function to count FLOPs from [default: main, or the first that nothing calls]
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// How many tensors, and how many uncounted operations, to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let (source, status) = arguments.file.load()?;
    let mut out = output::stdout();
    for document in source.documents() {
        let entry = match arguments.entry.as_deref().map(|name| name.trim_start_matches('@')) {
            Some(name) => document
                .operations()
                .find(|op| op.symbol_name() == Some(name))
                .with_context(|| format!("there is no `@{name}`"))?,
            None => document.entry_function().unwrap_or(document.root()),
        };
        let answer =
            Answer { statistics: document.statistics(), entry, flops: entry.contraction_flops(), top: arguments.top };
        match arguments.format {
            Format::Text => answer.write_text(&mut out)?,
            Format::Json => writeln!(out, "{}", answer.to_json())?,
        }
    }
    out.flush()?;
    Ok(status)
}

struct Answer<'a> {
    statistics: Statistics<'a>,
    entry: Operation<'a>,
    flops: Flops<'a>,
    top: usize,
}

impl Answer<'_> {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { statistics, entry, flops, top } = self;
        writeln!(out, "operations: {}", statistics.operations.iter().map(|(_, count)| count).sum::<usize>())?;
        for (name, count) in &statistics.operations {
            writeln!(out, "{count:>12}  {}", printable(name))?;
        }
        writeln!(out, "constant bytes: {}", statistics.constant_bytes)?;
        writeln!(out, "largest tensors, in bytes ({} have no known size):", statistics.unsized_tensors)?;
        for (value, bytes) in statistics.largest_tensors.iter().take(*top) {
            writeln!(out, "{bytes:>12}  {} at line {}", printable(&value.ty().to_string()), line_of(*value))?;
        }
        let from = entry.symbol_name().map(|name| format!(" of @{}", printable(name))).unwrap_or_default();
        let bound = if flops.uncounted.is_empty() { "" } else { "at least " };
        writeln!(out, "contraction FLOPs{from}: {bound}{}", flops.counted)?;
        for (op, reason) in flops.uncounted.iter().take(*top) {
            writeln!(out, "  not counted: {} at line {}: {reason}", printable(op.name()), op.position().line)?;
        }
        Ok(())
    }

    fn to_json(&self) -> Value {
        let Self { statistics, entry, flops, top } = self;
        let tensors = statistics.largest_tensors.iter().take(*top);
        let tensors = tensors.map(
            |&(value, bytes)| json!({"type": value.ty().to_string(), "bytes": number(bytes), "line": line_of(value)}),
        );
        let uncounted = flops.uncounted.iter().take(*top);
        let uncounted = uncounted
            .map(|(op, reason)| json!({"name": op.name(), "line": op.position().line, "reason": reason.to_string()}));
        json!({
            "line": entry.document().position(entry.document().range().start).line,
            "operations": statistics.operations.iter().map(|&(name, count)| (name.to_owned(), count.into())).collect::<Map<_, _>>(),
            "constant_bytes": number(statistics.constant_bytes),
            "largest_tensors": tensors.collect::<Value>(),
            "unsized_tensors": statistics.unsized_tensors,
            "entry": entry.symbol_name(),
            "contraction_flops": flops.uncounted.is_empty().then(|| number(flops.counted)),
            "counted_flops": number(flops.counted),
            "uncounted": uncounted.collect::<Value>(),
        })
    }
}

/// Readers of JSON take no integers of more than 64 bits.
fn number(count: u128) -> Value {
    u64::try_from(count).map_or_else(|_| (count as f64).into(), Value::from)
}

fn line_of(value: mlirdb::Value<'_>) -> usize {
    value.defining_operation().unwrap_or_else(|| value.block().region().owner()).position().line
}
