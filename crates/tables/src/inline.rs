//! Writes values as YAML that a person would write: on one line, and quoted only where needed.
//!
//! *In flow* means between brackets, where more characters have a meaning.

use itertools::Itertools;
use serde_json::Value;

/// The value with brackets around lists and maps.
pub fn value(value: &Value, in_flow: bool) -> String {
    match value {
        Value::String(text) => scalar(text, in_flow),
        Value::Array(members) => {
            format!("[{}]", members.iter().map(|member| self::value(member, true)).format(", "))
        }
        Value::Object(entries) => {
            let pair = |(key, value): (&String, _)| {
                format!("{}: {}", scalar(key, true), self::value(value, true))
            };
            format!("{{{}}}", entries.iter().map(pair).format(", "))
        }
        _ => value.to_string(),
    }
}

pub fn scalar(text: &str, in_flow: bool) -> String {
    let starts_plainly =
        text.starts_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '$' | '(' | '_'));
    let has_indicator = text.ends_with([':', ' '])
        || text.contains(": ")
        || text.contains(" #")
        || in_flow && text.contains([',', '[', ']', '{', '}', '?', ':']);
    let is_keyword = ["true", "false", "null"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if text.contains(needs_escape) {
        escaped(text)
    } else if starts_plainly && !has_indicator && !is_keyword {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', "''"))
    }
}

/// YAML refuses these characters, or takes them for the end of a line.
pub fn needs_escape(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".to_owned(),
        _ if needs_escape(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).format(""))
}
