//! The spellings that a dump has thousands of, each with other digits: numbers, symbols, shapes and
//! places in files.
//!
//! Where one is written just as MLIR prints it, it is read here without a parse tree. For anything
//! else, errors too, a method consumes nothing and leaves it to the grammar. Like a memo, this may
//! change nothing but the time taken.

use memchr::memchr3;
use mlirdb_ir::chunk::AliasPlace;
use mlirdb_ir::{Attribute, AttributeKind, DYNAMIC, FloatKind, Location, Type};
use mlirdb_syntax::lexical::{ID_BYTES, first_token, is_bare_id, number_length};
use mlirdb_syntax::{Recall, TokenKind, range};

use super::number::Number;
use crate::reader::Reader;

impl<'a> Reader<'a> {
    /// `tensor<4x?xf32>` or `memref<4x?xf32>`.
    pub(super) fn plain_type(&mut self) -> Option<Type> {
        let text = self.plain_text()?;
        let (make, mut rest): (fn(_, _) -> _, _) = match text.strip_prefix("tensor<") {
            Some(rest) => (Type::tensor, rest),
            None => (Type::memref, text.strip_prefix("memref<")?),
        };
        let mut shape = Vec::new();
        while let Some((size, after)) = size(rest) {
            shape.push(size);
            rest = after.strip_prefix('x')?;
        }
        let (element, rest) = scalar_type(rest)?;
        self.move_on_to(rest.strip_prefix('>')?);
        Some(make(shape, element))
    }

    /// `@name`, or `-1.5 : f32`, which has no `: f32` if its type is given.
    pub(super) fn plain_attribute(&mut self, given: Option<&Type>) -> Option<Attribute> {
        let text = self.plain_text()?;
        match text.as_bytes().first()? {
            b'@' => self.plain_symbol(&text[1..]),
            b'-' | b'0'..=b'9' => self.plain_number(text, given),
            _ => None,
        }
    }

    /// `"name"`, `"name"(#alias)` or `"file":12:4`, before the `)` of its `loc(…)`.
    pub(super) fn plain_location(&mut self) -> Option<Attribute> {
        let string = self.plain_text()?.strip_prefix('"')?;
        let (name, rest) = string.split_at(memchr3(b'"', b'\\', b'\n', string.as_bytes())?);
        let rest = rest.strip_prefix('"')?;
        let name = name.as_bytes();
        match rest.as_bytes() {
            [b')', ..] => {
                self.move_on_to(rest);
                Some(Location::named(name.into(), None))
            }
            [b':', ..] => {
                let (line, rest) = decimal(&rest[1..])?;
                let (column, rest) = decimal(rest.strip_prefix(':')?)?;
                if !rest.starts_with(')') {
                    return None;
                }
                self.move_on_to(rest);
                Some(Location::File { name: name.into(), numbers: vec![line, column] }.into())
            }
            [b'(', b'#', ..] => {
                let child = self.plain_child(&rest[1..])?;
                Some(Location::named(name.into(), Some(child)))
            }
            _ => None,
        }
    }

    /// Given the text after the `@`.
    fn plain_symbol(&mut self, text: &'a str) -> Option<Attribute> {
        let (name, rest) = text.split_at(ID_BYTES.span(text.as_bytes()));
        let may_be_nested = self.cursor.rest_from(self.offset_of(rest)).starts_with(b":");
        if may_be_nested || !is_bare_id(name.as_bytes()) {
            return None;
        }
        self.move_on_to(rest);
        Some(Attribute::new(AttributeKind::SymbolRef(vec![name.into()])))
    }

    fn plain_number(&mut self, text: &'a str, given: Option<&Type>) -> Option<Attribute> {
        let unsigned = text.strip_prefix('-').unwrap_or(text);
        let (digits, rest) = unsigned.split_at(number_length(unsigned.as_bytes()));
        if digits.is_empty() {
            return None;
        }
        let range = range(self.cursor.position(), self.offset_of(rest));
        let number = Number { is_negative: text.starts_with('-'), digits, range };
        let (attribute, rest) = match given {
            Some(_) => (number.attribute(given), rest),
            None => {
                let (ty, rest) = scalar_type(rest.strip_prefix(" : ")?)?;
                (number.attribute(Some(&ty)), rest)
            }
        };
        let attribute = attribute.ok()?;
        self.move_on_to(rest);
        Some(attribute)
    }

    /// `#alias)`, before another `)`.
    fn plain_child(&mut self, text: &'a str) -> Option<Attribute> {
        let (kind, length) = first_token(text);
        let (alias, rest) = text.split_at(length);
        if kind != TokenKind::Hash || alias.contains('.') || !rest.starts_with("))") {
            return None;
        }
        let at = range(self.offset_of(text), self.offset_of(rest));
        self.move_on_to(&rest[1..]);
        Some(self.location_alias(alias, at, AliasPlace::InLocation))
    }

    /// The text from the cursor on, unless all is to be left to the grammar.
    fn plain_text(&self) -> Option<&'a str> {
        // A shape or a location opens one bracket, which may be past the limit.
        (self.memo.recall == Recall::On && self.spare_levels() > 0).then(|| self.cursor.rest())
    }

    /// Where a rest of the text starts.
    fn offset_of(&self, rest: &str) -> usize {
        self.cursor.text().len() - rest.len()
    }

    fn move_on_to(&mut self, rest: &str) {
        self.cursor.seek(self.offset_of(rest));
    }
}

/// The common scalar type that `text` starts with, and the text after it. Every release has these,
/// and allows them as elements.
fn scalar_type(text: &str) -> Option<(Type, &str)> {
    let (word, rest) = text.split_at(ID_BYTES.span(text.as_bytes()));
    let ty = match word {
        "f32" => Type::float(FloatKind::F32),
        "f64" => Type::float(FloatKind::F64),
        "f16" => Type::float(FloatKind::F16),
        "bf16" => Type::float(FloatKind::BF16),
        "i1" => Type::integer(1),
        "i8" => Type::integer(8),
        "i16" => Type::integer(16),
        "i32" => Type::integer(32),
        "i64" => Type::integer(64),
        "index" => Type::index(),
        _ => return None,
    };
    Some((ty, rest))
}

fn size(text: &str) -> Option<(i64, &str)> {
    match text.strip_prefix('?') {
        Some(rest) => Some((DYNAMIC, rest)),
        None => decimal(text),
    }
}

/// The number that `text` starts with, if it fits, and the text after it.
fn decimal<T: std::str::FromStr>(text: &str) -> Option<(T, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}
