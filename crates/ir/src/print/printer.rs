//! The output of a printer, and the tokens that everything is written with.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use super::aliases::{Aliases, Item};
use super::attributes::Elision;
use super::{Bits, Lists, Refusal};
use crate::expr::aliases_in;
use crate::{Attribute, Fingerprint, Module, with_stack};

/// Writes types and attributes. Once its limit is reached, it ignores whatever it is given.
#[derive(Default)]
pub struct Printer<'a> {
    out: String,
    limit: usize,
    is_full: bool,
    refusal: Option<Refusal>,
    pub(super) elides_data: bool,
    pub(super) bits: Bits,
    /// Where each thing was first written. Copying that is quicker than writing it again.
    written: FxHashMap<(Fingerprint, Rendering), Range<usize>>,
    /// While this is set, nothing is written, and types and attributes are only listed here.
    parts: Option<Vec<Item>>,
    aliases: Option<&'a Aliases>,
    /// While this is set, what [`Item::abbreviated`] names is listed here, and only its place in
    /// the list is written.
    abbreviated: Option<Vec<Attribute>>,
    /// Set while writing into a text that has aliases of its own.
    pub(super) spellings: Option<&'a dyn Spellings>,
    /// For the aliases in locations.
    module: Option<&'a Module>,
    resolved: FxHashMap<Attribute, Attribute>,
    /// The distinct attributes so far, which are numbered in this order.
    pub(super) distinct: IndexSet<Fingerprint>,
    /// The keys of the resources so far.
    pub(super) resources: IndexSet<SmolStr>,
}

/// How a text that is being added to already writes things.
pub trait Spellings {
    /// The alias of an attribute, or of a type that is held as one.
    fn alias(&self, value: &Attribute) -> Option<&str>;

    /// The `dense<…>` of dense elements.
    fn data(&self, elements: &Attribute) -> Option<&str>;
}

/// Which text of a thing is meant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Rendering {
    Type,
    Attribute(Elision),
    /// A location inside another.
    Location,
    /// A dialect's type, from its mnemonic on.
    Unprefixed {
        is_type: bool,
    },
    /// A dialect's type or attribute, after its mnemonic.
    Stripped {
        is_type: bool,
    },
    Properties,
    /// The attributes and the type of an operation.
    Signature,
}

impl Printer<'_> {
    /// A short text that reads as what `write` writes, given that `#_0` or `!_0` is an alias of the
    /// first attribute, and so on. `None` if it cannot be written in `limit` bytes.
    pub fn abbreviating(
        limit: usize,
        write: impl FnOnce(&mut Self),
    ) -> Option<(String, Vec<Attribute>)> {
        let mut printer = Self { abbreviated: Some(Vec::new()), ..Self::new(limit) };
        write(&mut printer);
        if printer.take_refusal().is_some() {
            return None;
        }
        Some((printer.out, printer.abbreviated?))
    }

    /// Writes text as it is.
    #[inline]
    pub fn push(&mut self, text: &str) {
        if self.is_silent() {
            return;
        }
        let room = self.limit - self.out.len();
        self.is_full = text.len() > room;
        self.out.push_str(if self.is_full {
            &text[..text.floor_char_boundary(room)]
        } else {
            text
        });
    }

    /// Like [`Self::write`], and several times as fast.
    #[inline]
    pub(super) fn integer(&mut self, value: impl itoa::Integer) {
        self.push(itoa::Buffer::new().format(value));
    }

    /// Writes hex digits in upper case. They may be many megabytes, so they are changed in place.
    pub(super) fn hex_digits(&mut self, digits: &str) {
        let start = self.out.len();
        self.push(digits);
        self.out[start..].make_ascii_uppercase();
    }

    /// Writes a number, or anything else that displays itself.
    pub fn write(&mut self, value: impl Display) {
        if !self.is_silent() {
            // The one error is that the printer is full, which it remembers.
            _ = write!(self, "{value}");
        }
    }

    /// Writes a string in quotes, with escapes.
    pub fn string(&mut self, bytes: impl AsRef<[u8]>) {
        let is_special = |byte: &u8| !matches!(byte, b' '..=b'~') || matches!(byte, b'"' | b'\\');
        self.push("\"");
        let mut rest = bytes.as_ref();
        while !rest.is_empty() && !self.is_silent() {
            let (plain, after) =
                rest.split_at(rest.iter().position(is_special).unwrap_or(rest.len()));
            self.push(&String::from_utf8_lossy(plain));
            match after.first() {
                Some(b'\\') => self.push("\\\\"),
                Some(byte) => self.write(format_args!("\\{byte:02X}")),
                None => {}
            }
            rest = after.get(1..).unwrap_or_default();
        }
        self.push("\"");
    }

    /// Writes a name bare if it is an identifier, and otherwise as a string.
    pub fn keyword(&mut self, name: impl AsRef<[u8]>) {
        let name = name.as_ref();
        if mlirdb_syntax::lexical::is_bare_id(name) {
            self.push(&String::from_utf8_lossy(name));
        } else {
            self.string(name);
        }
    }

    /// Writes `@name`.
    pub fn symbol(&mut self, name: impl AsRef<[u8]>) {
        self.push("@");
        self.keyword(name);
    }
}

impl<'a> Printer<'a> {
    /// What `write` writes, for a text that has these spellings. Distinct attributes keep their
    /// numbers.
    pub fn adding_to(
        spellings: &'a dyn Spellings,
        write: impl FnOnce(&mut Self),
    ) -> Result<String, Refusal> {
        let mut printer = Self { spellings: Some(spellings), ..Self::new(super::OUTPUT_LIMIT) };
        write(&mut printer);
        match printer.take_refusal() {
            Some(refusal) => Err(refusal),
            None => Ok(printer.out),
        }
    }

    pub(super) fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    pub(super) fn for_module(
        module: &'a Module,
        aliases: Option<&'a Aliases>,
        limit: usize,
    ) -> Self {
        Self { module: Some(module), aliases, ..Self::new(limit) }
    }

    pub(super) fn finish(self) -> String {
        self.out
    }

    /// Whether what is written goes nowhere.
    pub(super) fn is_silent(&self) -> bool {
        self.is_full || self.parts.is_some()
    }

    /// Notes that the output is not valid MLIR. It may still serve in a message.
    pub(super) fn refuse(&mut self, reason: Refusal) {
        self.refusal.get_or_insert(reason);
    }

    pub(super) fn take_refusal(&mut self) -> Option<Refusal> {
        self.refusal.take().or(self.is_full.then_some(Refusal::TooLarge(self.limit)))
    }

    /// How many more bytes may be written. There is no end to listing parts, which writes none.
    pub(super) fn room(&self) -> usize {
        if self.parts.is_some() { usize::MAX } else { self.limit - self.out.len() }
    }

    /// Notes that something was cut short because there was no [room](Self::room) for it.
    pub(super) fn overflow(&mut self) {
        self.is_full = true;
    }

    pub(super) fn position(&self) -> usize {
        self.out.len()
    }

    /// Writes the name of a dialect's type or attribute and its `body`: `#acme.lane<4>` if that can
    /// be read back, and otherwise `#acme<lane 4>`.
    pub(super) fn prefixed(&mut self, sigil: &str, dialect: &str, body: impl FnOnce(&mut Self)) {
        self.push(sigil);
        self.push(dialect);
        self.push(".");
        let start = self.out.len();
        body(self);
        if !is_pretty(&self.out[start..]) && !self.is_silent() {
            self.out.replace_range(start - 1..start, "<");
            self.push(">");
        }
    }

    /// Writes text that was kept unparsed. As in MLIR, that of an unknown dialect is not looked at.
    pub(super) fn unparsed(&mut self, body: &str, has_table: bool) {
        if has_table && let Some(module) = self.module {
            let mut names = aliases_in(body).into_iter().map(|name| &body[name]);
            if let Some(name) = names.find(|name| module.alias(name).is_some()) {
                self.refuse(Refusal::Alias(name.to_owned()));
            }
        }
        self.push(body);
    }

    /// Writes a type or attribute that is part of something: its alias if it has one, and otherwise
    /// by `write`.
    pub(super) fn part(&mut self, item: Item, form: Rendering, write: impl FnOnce(&mut Self)) {
        if let Some(parts) = &mut self.parts {
            parts.push(item);
        } else if let Some(alias) = self.aliases.and_then(|aliases| aliases.name(&item)) {
            self.push(alias);
        } else if let Some(spellings) = self.spellings
            && let Some(alias) = item.aliasable().and_then(|value| spellings.alias(&value))
        {
            self.push(alias);
        } else if self.aliases.is_some_and(|aliases| aliases.is_oversized(&item)) {
            self.is_full = true;
        } else if let Some(abbreviated) = &mut self.abbreviated
            && let Some(value) = item.abbreviated()
        {
            let number = abbreviated.len();
            abbreviated.push(value);
            self.write(format_args!("{}_{number}", if item.is_type() { '!' } else { '#' }));
        } else {
            self.once(item.fingerprint(), form, write);
        }
    }

    /// The types and attributes that `write` has directly inside it.
    pub(super) fn parts_of(&mut self, write: impl FnOnce(&mut Self)) -> Vec<Item> {
        self.parts = Some(Vec::new());
        write(self);
        self.parts.take().unwrap_or_default()
    }

    /// Runs `write` the first time that this form of a thing is asked for, and later repeats what
    /// it wrote.
    pub(super) fn once(
        &mut self,
        thing: Fingerprint,
        form: Rendering,
        write: impl FnOnce(&mut Self),
    ) {
        if self.is_full {
            return;
        }
        match self.written.get(&(thing, form)) {
            Some(range) if range.len() > self.limit - self.out.len() => self.is_full = true,
            Some(range) => self.out.extend_from_within(range.clone()),
            None => {
                let start = self.out.len();
                with_stack(|| write(self));
                self.written.insert((thing, form), start..self.out.len());
            }
        }
    }

    /// A location without aliases, in the form that MLIR holds it in.
    pub(super) fn resolve(&mut self, location: &Attribute) -> Attribute {
        self.module.map_or_else(
            || location.clone(),
            |module| module.resolve_location(location, &mut self.resolved),
        )
    }
}

impl Lists for Printer<'_> {
    fn punctuate(&mut self, text: &str) {
        self.push(text);
    }

    fn is_full(&self) -> bool {
        self.is_full
    }
}

impl Write for Printer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        if self.is_full { Err(fmt::Error) } else { Ok(()) }
    }
}

/// Whether the body of a dialect's type or attribute is a name, and at most a `<…>` after it.
pub(super) fn is_pretty(body: &str) -> bool {
    let rest = body.trim_start_matches(|next: char| {
        next.is_ascii_alphanumeric() || next == '.' || next == '_'
    });
    body.starts_with(|first: char| first.is_ascii_alphabetic())
        && (rest.is_empty() || rest.starts_with('<') && rest.ends_with('>'))
}
