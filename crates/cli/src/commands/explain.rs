//! `mlirdb explain`: says what a name stands for.

use std::io::Write;

use itertools::Itertools;
use mlirdb::{
    AttributeSpec, Definition, DefinitionPlace, Effect, Explanation, PartSpec, ValueSpec,
};
use serde_json::{Value, json};

use crate::Status;
use crate::input::{Input, TableArguments};
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// An operation, '#attribute', '!type' or diagnostic code
    name: String,
    /// How to write the answer
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    tables: TableArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Status> {
    let explanation = match arguments.tables.dialects(&Input::Stdin)?.explain(&arguments.name) {
        Ok(explanation) => explanation,
        Err(unknown) => {
            let names = unknown.suggestions.iter().map(|name| format!("`{name}`")).join(", ");
            let hint = if names.is_empty() { names } else { format!("; did you mean {names}?") };
            output::complain(&anyhow::anyhow!("{unknown}{hint}"));
            return Ok(Status::Failure);
        }
    };
    let answer = match arguments.format {
        Format::Text => explanation.to_string().lines().map(output::printable).join("\n"),
        Format::Json => to_json(&explanation).to_string(),
    };
    writeln!(crate::output::stdout_by_line(), "{answer}")?;
    Ok(Status::Success)
}

fn to_json(explanation: &Explanation) -> Value {
    match explanation {
        Explanation::Definition(definition) => definition_to_json(definition),
        Explanation::Builtin { kind, name, summary, .. } => {
            json!({"kind": kind.name(), "name": name, "summary": summary})
        }
        Explanation::Code(code) => {
            json!({
                "kind": "code",
                "name": code.name(),
                "summary": code.explanation(),
                "severity": code.severity().name(),
            })
        }
        other => json!({"summary": other.to_string()}),
    }
}

fn definition_to_json(definition: &Definition) -> Value {
    let value = |spec: ValueSpec<'_>| {
        let constraint = spec.constraint.to_string();
        json!({"name": spec.name, "arity": spec.arity.name(), "constraint": constraint})
    };
    let part = |spec: PartSpec<'_>| json!({"name": spec.name, "arity": spec.arity.name()});
    let effect = |effect: Effect<'_>| json!({"kind": effect.kind.name(), "target": effect.target});
    let effects = definition.effects().map(|all| Value::from_iter(all.into_iter().map(effect)));
    let place = |at: DefinitionPlace| json!({"file": at.file.to_string_lossy(), "line": at.line});
    let needs = definition.availability();
    let releases = definition.releases();
    json!({
        "kind": definition.kind().name(),
        "name": definition.name(),
        "summary": definition.summary(),
        "description": definition.description(),
        "defined_at": definition.locate().map(place),
        "syntax": definition.syntax(),
        "operands": Value::from_iter(definition.operands().map(value)),
        "results": Value::from_iter(definition.results().map(value)),
        "attributes": Value::from_iter(definition.attributes().map(attribute_to_json)),
        "regions": Value::from_iter(definition.regions().map(part)),
        "successors": Value::from_iter(definition.successors().map(part)),
        "rules": definition.rules(),
        "named_constraints": Value::from_iter(definition.named_constraints()),
        "traits": Value::from_iter(definition.traits()),
        "effects": effects,
        "requires": {
            "min_version": needs.min_version,
            "max_version": needs.max_version,
            "capabilities": needs.capabilities,
            "extensions": needs.extensions,
        },
        "releases": {
            "since": releases.since,
            "until": releases.until,
            "replacement": releases.replacement,
        },
        "coverage": definition.coverage().name(),
    })
}

fn attribute_to_json(spec: AttributeSpec<'_>) -> Value {
    json!({
        "name": spec.name,
        "required": spec.required,
        "constraint": spec.constraint.map(|constraint| constraint.to_string()),
        "spelling": spec.spelling,
        "default": spec.default,
        "cases": spec.cases,
    })
}
