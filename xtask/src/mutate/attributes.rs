//! Swaps the value of an attribute for another.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;
use itertools::Itertools;
use mlirdb::Operation;
use regex_lite::Regex;

const STRANGERS: [&str; 8] = ["0", "7 : i32", "1.5 : f32", "true", "\"text\"", "[]", "array<i64: 1>", "@elsewhere"];

static INTEGER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b\d+\b").expect("the pattern is valid"));
/// The key of a dictionary's entry.
static KEY: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[\w.]+ = ").expect("the pattern is valid"));

/// The new value is the old one with another number in it, that of another attribute, or one of another kind.
pub fn swap(text: &str, operations: &[Operation<'_>], rng: &mut Rng) -> Option<String> {
    let ranges = |&op: &Operation<'_>| op.attributes().filter_map(|(name, _)| op.attribute_range(name)).collect_vec();
    let value =
        |range: Range<usize>| range.start + KEY.find(&text[range.clone()]).map_or(0, |key| key.end())..range.end;
    let values = operations.iter().flat_map(ranges).map(value).collect_vec();
    let old = rng.choice(&values)?.clone();
    let new = match rng.u8(..4) {
        0 => rng.choice(STRANGERS)?.to_owned(),
        1 => text[rng.choice(&values)?.clone()].to_owned(),
        _ => with_other_number(&text[old.clone()], rng)?,
    };
    Some([&text[..old.start], &new, &text[old.end..]].concat())
}

fn with_other_number(value: &str, rng: &mut Rng) -> Option<String> {
    let found = rng.choice(INTEGER.find_iter(value).collect_vec())?;
    let old: i64 = found.as_str().parse().ok()?;
    let new = rng.choice([old.checked_add(1)?, old - 1, 0, -1, 100])?;
    Some(format!("{}{new}{}", &value[..found.start()], &value[found.end()..]))
}
