//! `mlirdb log find` and `follow`: show what the passes did to some of the operations.

use std::fmt::Write;

use mlirdb::{Dump, Found, Operation, Pattern};
use serde_json::{Value, json};

use crate::logs::LogArguments;
use crate::output::{self, Format};
use crate::{Status, logs};

#[derive(clap::Args)]
pub struct FindArguments {
    #[command(flatten)]
    log: LogArguments,
    #[command(flatten)]
    wanted: Wanted,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Wanted {
    /// Operations of this name or dialect
    #[arg(long, value_parser = name)]
    name: Option<Pattern>,
    /// Operations with an operand, result or block argument whose type contains this text
    #[arg(long = "type", value_name = "TEXT")]
    ty: Option<String>,
}

#[derive(clap::Args)]
pub struct FollowArguments {
    #[command(flatten)]
    log: LogArguments,
    /// The place in the source, as FILE:LINE or FILE:LINE:COLUMN
    #[arg(value_parser = place)]
    place: Pattern,
    /// How to write the rows
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn find(arguments: &FindArguments) -> anyhow::Result<Status> {
    let Wanted { name, ty } = &arguments.wanted;
    let pattern = name.clone().or(ty.clone().map(Pattern::Type));
    let pattern = pattern.expect("one of the flags is required");
    let nothing = "No dump has such an operation.";
    write_found(&arguments.log, &pattern, nothing, |dump, found| {
        // A pass that only changes such operations has neither added nor removed any.
        if found.present.is_empty() && found.added.len() == found.removed.len() {
            return String::new();
        }
        match arguments.format {
            Format::Json => to_json(dump, found),
            Format::Text => format!("{}: {}\n", logs::label(dump), counts(dump, found)),
        }
    })
}

pub fn follow(arguments: &FollowArguments) -> anyhow::Result<Status> {
    let nothing =
        "No dump has an operation from there. Only --mlir-print-debuginfo logs locations.";
    write_found(&arguments.log, &arguments.place, nothing, |dump, found| {
        if arguments.format == Format::Json {
            return to_json(dump, found);
        }
        let mut text = format!("{}: {}\n", logs::label(dump), counts(dump, found));
        for (sign, _, op) in operations(found) {
            let _ = writeln!(text, "    {}", logs::operation_to_text(sign, op));
        }
        text
    })
}

/// `render` is called for each dump in which anything is found.
fn write_found(
    log: &LogArguments,
    pattern: &Pattern,
    nothing: &str,
    render: impl Fn(&Dump, &Found<'_>) -> String,
) -> anyhow::Result<Status> {
    let mut is_found = false;
    logs::write_each(&log.input(), log.open_log()?, |dump, _| {
        let found = dump.find(pattern);
        if operations(&found).next().is_none() {
            return String::new();
        }
        is_found = true;
        render(dump, &found)
    })?;
    if !is_found {
        output::remark(nothing);
    }
    Ok(if is_found { Status::Success } else { Status::Failure })
}

fn operations<'a>(found: &Found<'a>) -> impl Iterator<Item = (char, &'static str, Operation<'a>)> {
    let lists = [
        (' ', "present", &found.present),
        ('-', "removed", &found.removed),
        ('+', "added", &found.added),
    ];
    lists.into_iter().flat_map(|(sign, kind, all)| all.iter().map(move |&op| (sign, kind, op)))
}

fn counts(dump: &Dump, found: &Found<'_>) -> String {
    let mut parts = Vec::new();
    for (all, word) in
        [(&found.present, "already there"), (&found.removed, "removed"), (&found.added, "added")]
    {
        if !all.is_empty() {
            parts.push(format!("{} {word}", all.len()));
        }
    }
    match dump.uncertainty().filter(|_| dump.differences().next().is_some()) {
        Some(reason) => format!("{} ({reason})", parts.join(", ")),
        None => parts.join(", "),
    }
}

fn to_json(dump: &Dump, found: &Found<'_>) -> String {
    let all: Value =
        operations(found).map(|(_, kind, op)| logs::operation_to_json(kind, op)).collect();
    format!("{}\n", logs::row(dump, json!({"operations": all})))
}

fn name(text: &str) -> Result<Pattern, &'static str> {
    // `ops --name` takes a list. Here it would be one name, which no dump has.
    if text.contains(',') {
        return Err("name one operation or dialect");
    }
    let pattern = if text.contains('.') { Pattern::Operation } else { Pattern::Dialect };
    Ok(pattern(text.to_owned()))
}

fn place(text: &str) -> Result<Pattern, &'static str> {
    fn split(text: &str) -> Option<(&str, u32)> {
        let (start, number) = text.rsplit_once(':')?;
        Some((start, number.parse().ok()?))
    }
    let (start, last) = split(text).ok_or("write it as FILE:LINE or FILE:LINE:COLUMN")?;
    let (file, line, column) = match split(start) {
        Some((file, line)) => (file, line, Some(last)),
        None => (start, last, None),
    };
    Ok(Pattern::Place { file: file.trim_matches('"').to_owned(), line, column })
}
