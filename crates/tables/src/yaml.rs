//! Reads YAML within limits. This is the only module that knows the YAML library.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// The YAML reader has a lower limit, but takes quadratic time to find that brackets are past it.
const MAX_NESTING: u32 = 1_000;

/// By how many values aliases may enlarge a document. Each may stand for all that came before it.
const MAX_REPEATED_VALUES: usize = 200_000;

/// A string counts as one more value for each so many bytes.
const VALUE_SIZE: usize = 64;

/// A document with its aliases written out.
pub(crate) struct Tree {
    pub value: Value,
    pub doubtful_keys: Vec<DoubtfulKey>,
}

/// A key that YAML allows, but that is hardly meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DoubtfulKey {
    pub path: String,
    pub reason: &'static str,
}

/// Reads any YAML. An error names the key and the line at fault.
pub fn read_yaml<T: DeserializeOwned>(yaml: &str) -> Result<T, String> {
    check_nesting(yaml)?;
    // Only aliases can make it larger than its text, and counting them takes a reading of its own.
    if yaml.contains('*') {
        read_tree(yaml)?;
    }
    read_keys(yaml)
}

pub(crate) fn read_tree(yaml: &str) -> Result<Tree, String> {
    check_nesting(yaml)?;
    // Without aliases, a document has fewer values than bytes.
    let room = yaml.len() + MAX_REPEATED_VALUES;
    let mut builder = Builder { room, path: Vec::new(), doubtful_keys: Vec::new() };
    match builder.deserialize(serde_yaml::Deserializer::from_str(yaml)) {
        Ok(value) => Ok(Tree { value, doubtful_keys: builder.doubtful_keys }),
        Err(problem) => Err(explained(&problem, yaml)),
    }
}

/// Reads a text that is known to be within the limits.
pub(crate) fn read_keys<T: DeserializeOwned>(yaml: &str) -> Result<T, String> {
    serde_yaml::from_str(yaml).map_err(|problem| explained(&problem, yaml))
}

/// Names the likely cause where the reader does not: aliases, or invisible characters.
fn explained(problem: &serde_yaml::Error, yaml: &str) -> String {
    if problem.to_string() == "repetition limit exceeded" {
        return "its aliases repeat each other too often".to_owned();
    }
    for (index, line) in yaml.lines().enumerate() {
        let content = line.trim_start_matches(' ');
        if content.starts_with('\t') || content.contains('\u{a0}') && !content.starts_with('#') {
            return format!("{problem} (line {} has a tab or a no-break space)", index + 1);
        }
    }
    problem.to_string()
}

fn check_nesting(yaml: &str) -> Result<(), String> {
    let step = |depth: u32, byte| match byte {
        b'[' | b'{' => (depth < MAX_NESTING).then_some(depth + 1),
        b']' | b'}' => Some(depth.saturating_sub(1)),
        _ => Some(depth),
    };
    match yaml.bytes().try_fold(0, step) {
        Some(_) => Ok(()),
        None => Err(format!("its brackets nest more than {MAX_NESTING} levels deep")),
    }
}

/// Builds values as `Value` itself would, but counts them.
struct Builder {
    /// How many more there may be.
    room: usize,
    /// The keys around the value in hand.
    path: Vec<String>,
    doubtful_keys: Vec<DoubtfulKey>,
}

impl Builder {
    fn take<E: de::Error>(&mut self, values: usize) -> Result<(), E> {
        let too_many = || E::custom(format!("aliases repeat over {MAX_REPEATED_VALUES} values"));
        self.room = self.room.checked_sub(values).ok_or_else(too_many)?;
        Ok(())
    }

    /// Notes that the key in hand is hardly meant.
    fn doubt<E: de::Error>(&mut self, reason: &'static str) -> Result<(), E> {
        let path = self.path.join(".");
        self.take(path.len() / VALUE_SIZE)?;
        self.doubtful_keys.push(DoubtfulKey { path, reason });
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Builder {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        self.take(1)?;
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Builder {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a map, list, string or number")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Value, E> {
        self.take(value.len() / VALUE_SIZE)?;
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut list = Vec::new();
        while let Some(member) = members.next_element_seed(&mut *self)? {
            list.push(member);
        }
        Ok(Value::Array(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            self.take(key.len() / VALUE_SIZE)?;
            self.path.push(key.clone());
            if map.contains_key(&key) {
                self.doubt("this key is written twice, and only the last counts")?;
            }
            if key.contains('\u{a0}') {
                self.doubt("a no-break space is part of this key")?;
            }
            map.insert(key, entries.next_value_seed(&mut *self)?);
            self.path.pop();
        }
        Ok(Value::Object(map))
    }
}
