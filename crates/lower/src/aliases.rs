//! Alias definitions: `#name = attribute` and `!name = type`.
//!
//! A document's definitions are read once, in order, into an [`AliasTable`], so that its chunks can
//! then be read in any order. That an alias is defined before its use is checked when chunks are
//! linked.

use std::cell::{Cell, RefCell};
use std::sync::OnceLock;

use mlirdb_ir::chunk::{AliasDefinition, AliasPlace, AliasUse};
use mlirdb_ir::{Attribute, Code, Diagnostic};
use mlirdb_syntax::{AliasSection, SharedText, TextRange, TokenKind, range};
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use crate::memo::Memo;
use crate::reader::{Failure, Read, Reader};

/// Says what aliases mean.
pub trait Aliases {
    /// The meaning of the alias with this name, sigil included.
    fn get(&self, name: &str) -> Option<Alias>;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Alias {
    /// An attribute, or a type held as one.
    Value(Attribute),
    /// A location. It stays a name, so its definition need not be read here.
    Location,
    /// Its definition has an error.
    Broken,
}

/// What some aliases meant when a text was read. What was made of that text holds only while they
/// mean the same.
pub(crate) struct Meanings {
    aliases: Box<[(SmolStr, Option<Alias>)]>,
    /// The [number](Memo::texts) of the last text in which they did.
    held_in: Cell<u64>,
}

#[derive(Debug, Default)]
pub struct AliasTable {
    read: FxHashMap<SmolStr, Alias>,
    /// The definitions that are plainly locations. A dump has one for each operation, and what they
    /// mean is seldom asked, so their names are only gathered then.
    locations: Vec<AliasSection>,
    location_names: OnceLock<FxHashSet<SmolStr>>,
}

impl AliasTable {
    pub fn read(memo: &mut Memo, sections: &[AliasSection]) -> Self {
        let mut table = Self::default();
        let mut others = Vec::new();
        for AliasSection { text, starts } in sections {
            let is_location = |&start: &u32| location_name(&text[start as usize..]).is_some();
            let (locations, rest) = starts.iter().copied().partition::<Vec<_>, _>(is_location);
            table.locations.push(AliasSection { text: text.clone(), starts: locations });
            others.push((text, rest));
        }

        // The reader looks earlier definitions up in the table while later ones are added to it.
        let table = RefCell::new(table);
        for (text, starts) in others {
            Self::read_section(&table, memo, text, &starts);
        }
        table.into_inner()
    }

    fn location_names(&self) -> &FxHashSet<SmolStr> {
        self.location_names.get_or_init(|| {
            let mut names = FxHashSet::default();
            for AliasSection { text, starts } in &self.locations {
                let found = starts.iter().filter_map(|&at| location_name(&text[at as usize..]));
                names.extend(found.map(SmolStr::new));
            }
            names
        })
    }

    /// Reports nothing: the chunk that holds a definition reads it again, and says what is wrong.
    fn read_section(table: &RefCell<Self>, memo: &mut Memo, text: &SharedText, starts: &[u32]) {
        table.borrow_mut().read.reserve(starts.len());
        let mut reader = Reader::new(text, memo, table);
        for &start in starts {
            let start = start as usize;
            // This line only looks like a definition: it is part of the one before.
            if start < reader.cursor.previous_end() {
                continue;
            }
            reader.cursor.seek(start);
            let name = reader.bump();
            reader.cursor.eat("=");
            let alias = if name.kind == TokenKind::Hash && reader.cursor.at("loc") {
                Alias::Location
            } else if let Ok(value) = reader.alias_value(name.kind) {
                Alias::Value(value)
            } else {
                // The failed attempt may have run over the definitions that follow.
                reader.cursor.seek(start);
                Alias::Broken
            };
            // Of two definitions of a name, the first counts.
            table.borrow_mut().read.entry(name.text.into()).or_insert(alias);
        }
    }
}

/// The name that `text` starts with, if it goes on as MLIR prints the alias of a location.
fn location_name(text: &str) -> Option<&str> {
    let digits = text.strip_prefix("#loc")?.bytes().take_while(u8::is_ascii_digit).count();
    let (name, rest) = text.split_at("#loc".len() + digits);
    rest.starts_with(" = loc(").then_some(name)
}

impl Meanings {
    /// Whether they mean the same in the text with this number.
    pub fn hold(&self, aliases: &dyn Aliases, text: u64) -> bool {
        // An alias that has a meaning keeps it throughout a text, so one look is enough.
        if self.held_in.get() == text {
            return true;
        }
        let are_same = self.aliases.iter().all(|(name, meaning)| aliases.get(name) == *meaning);
        if are_same {
            self.held_in.set(text);
        }
        are_same
    }
}

impl Aliases for AliasTable {
    fn get(&self, name: &str) -> Option<Alias> {
        let location = || self.location_names().contains(name).then_some(Alias::Location);
        self.read.get(name).cloned().or_else(location)
    }
}

impl Aliases for RefCell<AliasTable> {
    fn get(&self, name: &str) -> Option<Alias> {
        self.borrow().get(name)
    }
}

impl Reader<'_> {
    /// The value of the alias that is used at `range`.
    pub(crate) fn alias(&mut self, range: TextRange) -> Read<Attribute> {
        let name = self.text(range);
        self.chunk.source.alias_uses.push(AliasUse { range, place: AliasPlace::Value });
        match self.aliases.get(name) {
            Some(Alias::Value(value)) => Ok(value),
            Some(Alias::Location) => Ok(mlirdb_ir::Location::Alias(name.into()).into()),
            // The definition has the error, or else linking reports the undefined name.
            Some(Alias::Broken) | None => Err(Failure(None)),
        }
    }

    /// What the aliases of these uses mean in this text.
    pub(crate) fn meanings<'u>(&self, uses: impl Iterator<Item = &'u AliasUse>) -> Meanings {
        let names = uses.map(|used| self.text(used.range));
        let aliases = names.map(|name| (name.into(), self.aliases.get(name))).collect();
        Meanings { aliases, held_in: Cell::new(self.memo.texts) }
    }

    /// `#name = attribute` or `!name = type`.
    pub(crate) fn alias_definition(&mut self) -> Read<()> {
        let name = self.bump();
        if name.text.contains('.') {
            let message =
                "the name of an alias cannot have a `.`, which marks the names of dialects";
            return Err(Diagnostic::new(Code::Syntax, name.range, message).into());
        }
        self.expect("=")?;
        let value = self.alias_value(name.kind);
        // A definition with an error is recorded too, so that its uses are no further errors.
        let whole = range(name.range.start().into(), self.cursor.previous_end());
        let definition = AliasDefinition {
            name: name.text.into(),
            name_range: name.range,
            range: whole,
            value: value.as_ref().ok().cloned(),
        };
        self.chunk.source.alias_definitions.push(definition);
        value.map(drop)
    }

    fn at_alias_definition(&mut self) -> bool {
        matches!(self.cursor.byte(), Some(b'#' | b'!'))
            && self.looking_ahead(|reader| {
                reader.bump();
                reader.at_byte(b'=')
            })
    }

    fn alias_value(&mut self, sigil: TokenKind) -> Read<Attribute> {
        // A definition that is still being typed does not take the name of the next as its value.
        if self.cursor.at_line_start() && self.at_alias_definition() {
            return Err(self.expected("what the alias stands for"));
        }
        match sigil {
            TokenKind::Bang => self.ty().map(Attribute::from),
            // The location of nearly every operation is a new one, which is not worth remembering.
            _ if self.cursor.eat("loc") => {
                self.expect("(")?;
                let location = self.parse_location()?;
                self.expect(")")?;
                Ok(location)
            }
            _ => self.attribute(None),
        }
    }
}
