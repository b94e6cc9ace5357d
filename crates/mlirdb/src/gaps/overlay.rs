//! Writes the overlay that filling some gaps starts from.

use std::collections::BTreeMap;

use itertools::Itertools;
use mlirdb_tables::schema::FORMAT;
use mlirdb_tables::{Section, inline};
use serde_json::{Map, Value};

use super::Gap;
use crate::Dialects;

impl Gap {
    /// For each dialect, the text of a table with an entry to fill in for each of its `gaps`. As an
    /// overlay, it adds no error.
    pub fn overlay_stubs<'a>(gaps: impl IntoIterator<Item = &'a Gap>) -> BTreeMap<String, String> {
        let by_dialect = gaps.into_iter().into_group_map_by(|gap| gap.dialect.clone());
        by_dialect.into_iter().map(|(dialect, gaps)| (dialect, overlay(&gaps))).collect()
    }
}

/// `gaps` are of one dialect, and there is at least one.
fn overlay(gaps: &[&Gap]) -> String {
    let mut text =
        format!("format: {FORMAT}\ndialect: {}\n", inline::scalar(&gaps[0].dialect, false));
    // Without this line, the stub would replace the built-in table.
    if Dialects::builtin().followed_version(&gaps[0].dialect).is_some() {
        text += "overlay: true\n";
    }
    if gaps.iter().any(|gap| !gap.has_table) {
        text += "open: [ops, attributes, types]\n";
    }
    for section in Section::ALL {
        let in_section = gaps.iter().copied().filter(|gap| gap.section == section).collect_vec();
        if !in_section.is_empty() {
            text += &format!("{section}:\n");
        }
        // A member may have several gaps, but only one entry.
        for key in in_section.iter().map(|gap| &gap.key).unique() {
            let mut keys = Map::new();
            let mut whole = None;
            for gap in in_section.iter().filter(|gap| gap.key == *key) {
                // A comment ends with its line.
                let message = gap.message.split_whitespace().join(" ");
                text += &format!("  # {}: {message}\n", gap.kind.name());
                match &gap.stub {
                    Value::Object(more) => keys.extend(more.clone()),
                    constraint => whole = Some(constraint.clone()),
                }
            }
            let entry = whole.unwrap_or(Value::Object(keys));
            text +=
                &format!("  {}: {}\n", inline::scalar(key, false), inline::value(&entry, false));
        }
    }
    text
}
