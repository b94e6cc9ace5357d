//! Parses each distinct spelling of a type or attribute once per thread.
//!
//! A quick scan guesses where the spelling ends. It is remembered only if the grammar agreed, so a wrong guess costs
//! time and nothing else. An entry lists the aliases that it used, and holds only while they mean the same.

use std::cell::Cell;
use std::sync::Arc;

use mlirdb_ir::chunk::{AliasPlace, AliasUse, Identity};
use mlirdb_ir::{Attribute, Code, Diagnostic, Fingerprint, Interned, Signature, Type};
use mlirdb_syntax::{TextRange, TextSize, TokenMemo};
use mlirdb_tables::{Definition, Kind, Registry};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::aliases::Alias;
use crate::operation::Attributes;
use crate::reader::{Read, Reader};
use crate::template::Templates;

pub(crate) struct Memo {
    pub registry: Arc<Registry>,
    pub tokens: TokenMemo,
    pub templates: Templates,
    /// The signatures of implicit operations, and the attributes that directives convert, by what they are made from.
    pub signatures: Made<Interned<Signature>>,
    pub attributes: Made<Attribute>,
    /// The signature of an operation that is still being read.
    pub placeholder: Interned<Signature>,
    /// By [`Kind`].
    definitions: [FxHashMap<SmolStr, Option<Arc<Definition>>>; 3],
    /// By [`Phrase`].
    spellings: [FxHashMap<Box<str>, Entry>; 5],
}

pub(crate) struct Made<T>(FxHashMap<Fingerprint, T>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phrase {
    Type,
    Attribute,
    /// An attribute whose type is known.
    Typed,
    Dictionary,
    Location,
}

/// Ranges count from the start of the spelling.
struct Entry {
    value: Attribute,
    given_type: Option<Type>,
    aliases: Box<[(AliasUse, Option<Alias>)]>,
    identities: Box<[Identity]>,
    entries: Box<[(SmolStr, TextRange)]>,
}

/// What repeats does so soon, and a small table stays in the processor's cache.
const MAX_ENTRIES: usize = 7_000;
const MAX_SPELLING: usize = 1024;

impl Memo {
    /// Lends `work` this thread's memo. If it is lent already, `work` gets an empty one.
    pub fn with<T>(registry: &Arc<Registry>, work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static IDLE: Cell<Option<Box<Memo>>> = const { Cell::new(None) });
        let idle = IDLE.take().filter(|memo| Arc::ptr_eq(&memo.registry, registry));
        let mut memo = idle.unwrap_or_else(|| Box::new(Self::new(registry)));
        let outcome = work(&mut memo);
        IDLE.set(Some(memo));
        outcome
    }

    pub fn new(registry: &Arc<Registry>) -> Self {
        Self {
            registry: registry.clone(),
            tokens: TokenMemo::default(),
            templates: Templates::default(),
            signatures: Made(FxHashMap::default()),
            attributes: Made(FxHashMap::default()),
            placeholder: Interned::new(Attributes::new(None).into_signature("", [].into(), [].into())),
            definitions: Default::default(),
            spellings: Default::default(),
        }
    }
}

impl<T: Clone> Made<T> {
    pub fn get(&self, recipe: Fingerprint) -> Option<T> {
        self.0.get(&recipe).cloned()
    }

    pub fn keep(&mut self, recipe: Fingerprint, value: T) -> T {
        if self.0.len() == MAX_ENTRIES {
            self.0.clear();
        }
        self.0.entry(recipe).or_insert(value).clone()
    }
}

impl Reader<'_> {
    pub fn ty(&mut self) -> Read<Type> {
        let held = self.memoised(
            Phrase::Type,
            None,
            |reader| reader.type_or_function().map(Attribute::from),
            |held| held.as_type().cloned(),
        )?;
        Ok(held.expect("a type is held as a type attribute"))
    }

    /// An attribute. If its type is given, the text does not repeat it.
    pub fn attribute(&mut self, ty: Option<&Type>) -> Read<Attribute> {
        let phrase = if ty.is_some() { Phrase::Typed } else { Phrase::Attribute };
        self.memoised(phrase, ty, |reader| reader.parse_attribute(ty), Attribute::clone)
    }

    /// A dictionary attribute. Afterwards `entries` says where its entries are.
    pub fn dictionary(&mut self) -> Read<Attribute> {
        self.entries.clear();
        self.memoised(
            Phrase::Dictionary,
            None,
            |reader| reader.parse_dictionary().map(Attribute::from),
            Attribute::clone,
        )
    }

    /// The inside of `loc(…)`.
    pub fn location(&mut self) -> Read<Attribute> {
        self.memoised(Phrase::Location, None, Self::parse_location, Attribute::clone)
    }

    /// The definition with this full name. `at` is where a fault in its table is reported.
    pub fn definition(&mut self, kind: Kind, name: &str, at: TextRange) -> Read<Option<Arc<Definition>>> {
        let known = &mut self.memo.definitions[kind as usize];
        if let Some(definition) = known.get(name) {
            return Ok(definition.clone());
        }
        let definition = self.memo.registry.definition(kind, name);
        let definition = definition.map_err(|fault| Diagnostic::new(Code::InvalidTable, at, fault.to_string()))?;
        if known.len() < MAX_ENTRIES {
            known.insert(name.into(), definition.clone());
        }
        Ok(definition)
    }

    /// Few function types repeat, but their parts do, so each part is looked up on its own.
    fn type_or_function(&mut self) -> Read<Type> {
        if !self.at_byte(b'(') {
            return self.parse_type();
        }
        self.nested(|reader| {
            let inputs = reader.delimited("(", ")", Self::ty)?;
            reader.expect("->")?;
            let results = if reader.at_byte(b'(') { reader.delimited("(", ")", Self::ty)? } else { vec![reader.ty()?] };
            Ok(Type::function(inputs, results))
        })
    }

    fn memoised<T>(
        &mut self,
        phrase: Phrase,
        given_type: Option<&Type>,
        parse: impl FnOnce(&mut Self) -> Read<Attribute>,
        take: impl Fn(&Attribute) -> T,
    ) -> Read<T> {
        let (start, rest) = (self.cursor.position(), self.cursor.rest());
        let length = guess_length(rest.as_bytes(), phrase).filter(|_| self.enclosing_types.is_empty());
        let Some(spelling) = length.map(|length| &rest[..length]) else {
            return parse(self).map(|value| take(&value));
        };
        let base = TextSize::new(start as u32);
        if let Some(entry) = self.memo.spellings[phrase as usize].get(spelling)
            && entry.given_type.as_ref() == given_type
            && entry
                .aliases
                .iter()
                .all(|(used, meaning)| used.place != AliasPlace::Value || self.aliases.get(&used.name) == *meaning)
        {
            let mut after = self.cursor.clone();
            after.advance(spelling.len());
            if !may_continue(phrase, spelling, after.rest().as_bytes()) {
                self.cursor = after;
                let uses = entry.aliases.iter().map(|(used, _)| AliasUse { range: used.range + base, ..used.clone() });
                self.chunk.source.alias_uses.extend(uses);
                let identities = entry.identities.iter().map(|it| Identity { range: it.range + base, ..it.clone() });
                self.chunk.source.identities.extend(identities);
                self.entries.extend(entry.entries.iter().map(|(name, range)| (name.clone(), *range + base)));
                return Ok(take(&entry.value));
            }
        }

        let (first_use, first_identity) = (self.chunk.source.alias_uses.len(), self.chunk.source.identities.len());
        let value = parse(self)?;
        let taken = take(&value);
        if self.cursor.previous_end() == start + spelling.len() {
            let aliases = self.chunk.source.alias_uses[first_use..].iter().map(|used| {
                let meaning = (used.place == AliasPlace::Value).then(|| self.aliases.get(&used.name)).flatten();
                (AliasUse { range: used.range - base, ..used.clone() }, meaning)
            });
            let entries =
                self.entries.iter().filter(|(_, range)| phrase == Phrase::Dictionary && range.start() >= base);
            let entries = entries.map(|(name, range)| (name.clone(), *range - base)).collect();
            let identities = self.chunk.source.identities[first_identity..].iter();
            let identities = identities.map(|it| Identity { range: it.range - base, ..it.clone() }).collect();
            let entry =
                Entry { identities, value, given_type: given_type.cloned(), aliases: aliases.collect(), entries };
            let spellings = &mut self.memo.spellings[phrase as usize];
            if spellings.len() == MAX_ENTRIES {
                spellings.clear();
            }
            spellings.insert(spelling.into(), entry);
        }
        Ok(taken)
    }
}

/// Whether the text `after` a spelling could make it longer: `1⏎: i32`, `@a ::@b`, `"name" (…)`.
fn may_continue(phrase: Phrase, spelling: &str, after: &[u8]) -> bool {
    match (phrase, after) {
        (Phrase::Type | Phrase::Dictionary, _) => false,
        (Phrase::Location, _) => !after.starts_with(b")"),
        (Phrase::Attribute, [b':', ..]) | (Phrase::Typed, [b':', b':', ..]) => true,
        (Phrase::Typed, [b':', ..]) => spelling.starts_with('#'),
        _ => false,
    }
}

/// Where the phrase at the start of `text` probably ends; `None` if it is too long to be worth remembering.
fn guess_length(text: &[u8], phrase: Phrase) -> Option<usize> {
    let bytes = &text[..text.len().min(MAX_SPELLING)];
    let (mut at, mut depth) = (0, 0_u32);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' => {}
            b'<' | b'(' | b'[' | b'{' => depth += 1,
            b'>' if at > 0 && bytes[at - 1] == b'-' => {}
            b'}' if depth == 1 && phrase == Phrase::Dictionary => return Some(at + 1),
            b'>' | b')' | b']' | b'}' if depth > 0 => depth -= 1,
            b'"' => at += 1 + memchr::memchr(b'"', &bytes[at + 1..])?,
            _ if depth > 0 => {}
            b' ' => match (&bytes[at + 1..], phrase) {
                ([b':', b' ', ..], Phrase::Attribute) => at += 2,
                ([b'-', b'>', b' ', ..], _) if bytes[..at].ends_with(b")") => at += 3,
                _ => return Some(at),
            },
            b'>' | b')' | b']' | b'}' | b',' | b'\n' | b'\r' => return Some(at),
            _ => {}
        }
        at += 1;
    }
    (at == text.len()).then_some(at)
}
