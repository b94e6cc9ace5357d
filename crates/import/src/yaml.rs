//! Writes a table as YAML that is short enough to read.
//!
//! serde_yaml writes block style only, which would triple the lines. Here, whatever fits on a line
//! is in flow style, except that each entry of a section starts a line of its own.

use mlirdb_tables::inline::{self, needs_escape, scalar};
use serde_json::{Map, Value};

const WIDTH: usize = 120;

/// The text of a table with these keys, under a comment.
pub fn document(header: &str, sections: &Map<String, Value>) -> String {
    let mut text: String = header.lines().map(|line| format!("# {line}\n")).collect();
    for (key, value) in sections {
        entry(&mut text, 0, key, value);
    }
    text
}

fn entry(text: &mut String, indent: usize, key: &str, value: &Value) {
    let start = format!("{:indent$}{}:", "", scalar(key, false));
    let line = format!("{start} {}\n", inline::value(value, false));
    let fits = line.len() <= WIDTH + 1;
    match value {
        Value::String(prose) if is_block(prose) => {
            text.push_str(&format!("{start} |-\n"));
            for line in prose.lines() {
                text.push_str(format!("{:indent$}  {line}", "").trim_end());
                text.push('\n');
            }
        }
        Value::Object(entries) if !entries.is_empty() && (indent == 0 || !fits) => {
            text.push_str(&format!("{start}\n"));
            for (key, value) in entries {
                entry(text, indent + 2, key, value);
            }
        }
        Value::Array(members) if !members.is_empty() && !fits => {
            text.push_str(&format!("{start}\n"));
            text.extend(
                members
                    .iter()
                    .map(|member| format!("{:indent$}  - {}\n", "", inline::value(member, false))),
            );
        }
        _ => text.push_str(&line),
    }
}

/// Whether a text has several lines, and reads back unchanged from a block of them.
fn is_block(text: &str) -> bool {
    text.contains('\n')
        && text.trim() == text
        && text.split('\n').all(|line| line.trim_end() == line && !line.contains(needs_escape))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn awkward_text_reads_back_unchanged() {
        let texts = [
            "",
            "true",
            "Null",
            "1D",
            "a: b",
            "a #b",
            "it's",
            "`(`",
            "!a.b",
            "f(a, b)",
            "a\nb",
            "a:",
            "(a)?",
            "a\u{7f}\u{85}\"\\",
            "a\u{2028}b",
        ];
        let map: Map<_, _> = texts
            .iter()
            .map(|text| (text.to_string(), serde_json::json!([text, {"a": text}])))
            .collect();
        let prose = serde_json::json!({"a": "One: #\n\n  two", "b": " a\nb", "c": "a \nb"});
        let table = Map::from_iter([("ops".into(), map.into()), ("types".into(), prose)]);
        assert_eq!(
            serde_yaml::from_str::<Value>(&document("Made\nfor a test", &table)).unwrap(),
            Value::Object(table)
        );
    }
}
