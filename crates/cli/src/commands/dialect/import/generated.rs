//! Writes imported tables. A first line with a checksum tells them from files that someone wrote or
//! edited.

use std::io;
use std::path::Path;

use itertools::Itertools;
use mlirdb_import::{IMPORT_MARK, read_text};
use xxhash_rust::xxh3::xxh3_64;

use crate::replace;

/// Whether writing to `path` would lose nobody's work.
pub fn is_replaceable(path: &Path) -> bool {
    let Ok(text) = read_text(path) else { return !path.exists() };
    text.split_once('\n').is_some_and(|(first, table)| first.trim_end() == header(table))
}

/// Whether the file is what [`write`] would make of this table. A line more in a `.td` file moves
/// every definition below it, which does not count.
pub fn holds(path: &Path, table: &str) -> bool {
    let Ok(text) = read_text(path) else { return false };
    let written = text.lines().skip(1).map(without_line_number);
    is_replaceable(path) && written.eq(table.lines().map(without_line_number))
}

/// A line of a table, less the `12` of `source: ops.td:12`.
fn without_line_number(line: &str) -> String {
    let Some((before, source)) = line.split_once("source: ") else { return line.to_owned() };
    let Some((path, rest)) = source.split_once(".td:") else { return line.to_owned() };
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    format!("{before}source: {path}.td:{after}")
}

/// Replaces the file in one step, so that no reader sees half a table. Nobody is to edit it, so it
/// may well have been made read-only.
pub fn write(path: &Path, table: &str) -> io::Result<()> {
    replace::create(path, with_header(table).as_bytes())
}

fn with_header(table: &str) -> String {
    format!("{}\n{table}", header(table))
}

/// Version control may change the ends of lines, which is no edit.
fn header(table: &str) -> String {
    let checksum = xxh3_64(table.lines().join("\n").as_bytes());
    format!("{IMPORT_MARK} ({checksum:016x}). Do not edit: changes belong in an overlay.")
}
