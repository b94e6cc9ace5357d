//! Pins the commands, flags and JSON fields, which later releases must keep. Lines may be added to
//! `surface.txt`, but none may go or change.

use std::collections::BTreeSet;

use itertools::Itertools;
use pretty_assertions::assert_eq;
use serde_json::Value;

use super::{Folder, piped};

const PROGRAM: &str = r#"func.func private @log(tensor<4xi8>)
func.func @main(%data: tensor<4xi8>) {
  call @log(%data) : (tensor<4xi8>) -> ()
  return
}
spirv.module Logical GLSL450 {}
"#;

const LOG: &str = "// -----// IR Dump After CSE (cse) //----- //
module {}
// -----// IR Dump After Inliner (inline) //----- //
module { module @new {} loc(\"a.py\":1:2) }
// -----// IR Dump After Lower (lower) //----- //
module { module @new {} module @new {} }
";

/// Runs that between them show every field.
const RUNS: &[&str] = &[
    "check located.mlir",
    "check twice.mlir",
    "cost a.mlir",
    "dialect gaps foreign.mlir",
    "dialect list",
    "diff a.mlir twice.mlir",
    "diff passes.log",
    "explain memref.atomic_rmw",
    "explain memref.load",
    "explain cf.br",
    "explain scf.if",
    "explain toy.op",
    "explain undefined-value",
    "graph a.mlir",
    "log find passes.log --name builtin.module",
    "log follow passes.log a.py:1",
    "log invalid passes.log",
    "log list passes.log",
    "ops a.mlir",
    "ops made.mlir",
    "requires a.mlir",
    "slice a.mlir --line 3",
    "split a.mlir -o parts",
    "stats a.mlir",
];

/// The keys of these objects are data.
const MAPS: &[&str] = &["explain .named_constraints", "ops .attributes", "stats .operations"];

#[test]
fn commands_flags_and_fields_stay() {
    let mut lines = BTreeSet::new();
    add_usage("", &mut lines);
    let folder = Folder::new()
        .with("a.mlir", PROGRAM)
        .with(".mlirdb/dialects/toy.yaml", "format: 1\ndialect: toy\nops:\n  op: {}\n")
        .with("foreign.mlir", "acme.go")
        .with("located.mlir", r#""acme.use"(%x) : (i8) -> () loc("a.py":1:2)"#)
        .with("made.mlir", r#"%x = "acme.make"() : () -> i8 loc("a.py":1:2)"#)
        .with("twice.mlir", PROGRAM.repeat(2))
        .with("passes.log", LOG);
    for run in RUNS {
        let command = run.split(' ').next().unwrap();
        for row in folder.run(&format!("{run} --format json")).rows() {
            add_fields(&format!("{command} "), &row, &mut lines);
        }
    }
    assert_eq!(include_str!("surface.txt").lines().join("\n"), lines.iter().join("\n"));
}

#[test]
fn help_lists_the_commands_by_job() {
    let help = piped("--help", "").stdout;
    let job = help.split("\n\n").find_map(|section| section.strip_prefix("See the costs:\n"));
    let commands = job.unwrap().lines().filter_map(|row| row.split_whitespace().next());
    assert_eq!(commands.collect_vec(), ["cost", "stats", "graph"]);
}

/// Adds the commands and flags that the short help lists, with the values of each.
fn add_usage(command: &str, lines: &mut BTreeSet<String>) {
    let help = piped(&format!("{command} -h"), "").stdout;
    for section in help.split("\n\n") {
        let rows = section.lines().skip(1);
        for row in
            rows.map(str::trim).filter(|row| !row.starts_with("help ") && !row.starts_with("-h,"))
        {
            let name = format!("{command} {}", row.split("  ").next().unwrap()).trim().to_owned();
            let values = row
                .split_once("[possible values: ")
                .map(|(_, values)| values.trim_end_matches(']'));
            lines.extend(
                values
                    .into_iter()
                    .flat_map(|all| all.split(", "))
                    .map(|value| format!("{name} {value}")),
            );
            if !row.starts_with(['-', '<', '[']) {
                let summary =
                    piped(&format!("{name} -h"), "").stdout.lines().next().map(str::to_owned);
                assert_eq!(
                    summary.as_deref(),
                    row.split_once("  ").map(|(_, summary)| summary.trim())
                );
                add_usage(&name, lines);
            }
            // An argument that may be left out may still be given.
            if let Some((start, argument)) = name.split_once(" [FILE]...") {
                lines.insert(format!("{start} <FILE>...{argument}"));
            }
            lines.insert(name);
        }
    }
}

fn add_fields(path: &str, value: &Value, lines: &mut BTreeSet<String>) {
    match value {
        Value::Array(members) => {
            members.iter().for_each(|member| add_fields(&format!("{path}[]"), member, lines))
        }
        Value::Object(fields) if !MAPS.contains(&path) => {
            for (key, field) in fields {
                let path = format!("{path}.{key}");
                add_fields(&path, field, lines);
                lines.insert(path);
            }
        }
        _ => {}
    }
}
