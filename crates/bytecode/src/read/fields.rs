//! Reads the values that an encoded attribute, type or list of properties is made of.

use std::fmt;

use mlirdb_ir::expr::ExprValue;
use mlirdb_ir::{Attribute, FloatKind, Type, TypeKind};
use num_bigint::{BigInt, Sign};
use smol_str::SmolStr;

use super::Reader;
use super::container::as_name;
use super::cursor::{Cursor, checked_index};
use crate::codes::attribute as code;
use crate::error::Cause;
use crate::{Error, Field, Parameters, Read};

/// The bytes of one entry, and the file that its indices refer to.
pub struct Fields<'r, 'a> {
    pub(super) reader: &'r mut Reader<'a>,
    pub(super) cursor: Cursor<'a>,
}

impl<'a> Fields<'_, 'a> {
    /// The error that the bytes read so far are wrong.
    pub fn error(&self, message: impl fmt::Display) -> Box<Error> {
        Error::malformed(self.cursor.offset().saturating_sub(1), message)
    }

    pub fn unsigned(&mut self) -> Read<u64> {
        self.cursor.unsigned()
    }

    pub fn signed(&mut self) -> Read<i64> {
        self.cursor.signed()
    }

    pub fn bool(&mut self) -> Read<bool> {
        Ok(self.cursor.byte()? != 0)
    }

    pub fn string(&mut self) -> Read<&'a [u8]> {
        let string = self.reader.container.string(&mut self.cursor)?;
        self.spend(string.len())?;
        Ok(string)
    }

    pub fn attribute(&mut self) -> Read<Attribute> {
        let index = self.cursor.index(self.reader.attributes.len(), "attribute")?;
        self.reader.attribute(index)
    }

    pub fn optional_attribute(&mut self) -> Read<Option<Attribute>> {
        let start = self.cursor.offset();
        match self.cursor.flagged()? {
            (0, false) => Ok(None),
            (_, false) => Err(self.error("an attribute that is absent cannot have an index")),
            (index, true) => {
                let index = checked_index(index, self.reader.attributes.len(), "attribute", start)?;
                self.reader.attribute(index).map(Some)
            }
        }
    }

    pub fn ty(&mut self) -> Read<Type> {
        let index = self.cursor.index(self.reader.types.len(), "type")?;
        self.reader.ty(index)
    }

    /// A count, and that many. `item` must read a byte or more.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.cursor.count()? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// The value of an integer or index type.
    pub fn integer(&mut self, ty: Type) -> Read<Attribute> {
        let width = match *ty.kind() {
            TypeKind::Integer { width, .. } => width,
            TypeKind::Index => 64,
            _ => return Err(self.wrong_type("an integer type", &ty)),
        };
        Ok(Attribute::integer(self.bits(width)?, ty))
    }

    /// The value of a float type.
    pub fn float(&mut self, ty: Type) -> Read<Attribute> {
        let Some(kind) = ty.float_kind() else { return Err(self.wrong_type("a float type", &ty)) };
        let bits = self.bits(kind.width())? & ((BigInt::from(1) << kind.width()) - 1);
        let bits = u128::try_from(bits).expect("no float has more than 128 bits");
        Ok(Attribute::from_float_bits(bits, ty))
    }

    pub fn parameters(&mut self, fields: &[(&'static str, Field)]) -> Read<Parameters> {
        fields.iter().map(|&(name, field)| Ok((name, self.value(field)?))).collect()
    }

    pub fn value(&mut self, field: Field) -> Read<ExprValue> {
        Ok(match field {
            Field::Unsigned => ExprValue::Int(self.unsigned()?.cast_signed()),
            Field::Signed => ExprValue::Int(self.signed()?),
            Field::NonZero => match self.unsigned()? {
                0 => ExprValue::Absent,
                number => ExprValue::Int(number.cast_signed()),
            },
            Field::Flagged => match self.cursor.flagged()? {
                (number, true) => ExprValue::Int(number.cast_signed()),
                (_, false) => ExprValue::Absent,
            },
            Field::Bool => ExprValue::Bool(self.bool()?),
            Field::Double => ExprValue::Attribute(self.float(Type::float(FloatKind::F64))?),
            Field::String => ExprValue::Attribute(Attribute::string(self.string()?)),
            Field::Attribute => ExprValue::Attribute(self.attribute()?),
            Field::OptionalAttribute => {
                self.optional_attribute()?.map_or(ExprValue::Absent, ExprValue::Attribute)
            }
            Field::Type => ExprValue::Type(self.ty()?),
            Field::List(item) => ExprValue::List(self.list(|fields| fields.value(*item))?),
            Field::IfPresent(inner) if self.bool()? => self.value(*inner)?,
            Field::IfPresent(_) => ExprValue::Absent,
        })
    }

    /// A string attribute, of which the caller keeps a copy.
    pub(super) fn string_attribute(&mut self) -> Read<Box<[u8]>> {
        let index = self.cursor.index(self.reader.attributes.len(), "attribute")?;
        // Most names are used once, so making an attribute of one would be wasted.
        if let Some(bytes) = self.plain_string(index) {
            self.spend(bytes.len())?;
            return Ok(bytes.into());
        }
        let attribute = self.reader.attribute(index)?;
        let Some(bytes) = attribute.as_bytes() else {
            return Err(self.wrong_attribute("a string", &attribute));
        };
        self.spend(bytes.len())?;
        Ok(bytes.into())
    }

    /// The content of an attribute, if it is a sound string without a type.
    fn plain_string(&self, index: usize) -> Option<&'a [u8]> {
        let (mut cursor, end) = self.reader.builtin_entry(index, code::STRING)?;
        let bytes = self.reader.container.string(&mut cursor).ok()?;
        (cursor.offset() == end).then_some(bytes)
    }

    /// A string attribute that is the name of an entry or a symbol.
    pub(super) fn name(&mut self) -> Read<SmolStr> {
        let start = self.cursor.offset();
        Ok(as_name(&self.string_attribute()?, start)?.into())
    }

    /// Fails if the file has already been expanded to many times its size.
    pub fn spend(&mut self, bytes: usize) -> Read<()> {
        self.reader.budget.spend(bytes, self.cursor.offset())
    }

    /// What is made of something unexplained is unexplained too, and not at fault.
    pub(super) fn wrong_attribute(&self, expected: &str, found: &Attribute) -> Box<Error> {
        let mut error = self.error(format_args!("expected {expected}, found `{found:.80}`"));
        if found.is_unparsed() {
            error.cause = Cause::Unexplained;
        }
        error
    }

    pub(super) fn wrong_type(&self, expected: &str, found: &Type) -> Box<Error> {
        self.wrong_attribute(expected, &found.clone().into())
    }

    /// A number whose width is known: a byte, a signed number, or a list of those for its words.
    fn bits(&mut self, width: u32) -> Read<BigInt> {
        match width {
            ..=8 => Ok(self.cursor.byte()?.into()),
            9..=64 => Ok(self.signed()?.into()),
            _ => {
                self.spend(width as usize / 8)?;
                let words = self.list(|fields| Ok(fields.signed()?.to_le_bytes()))?;
                Ok(BigInt::from_bytes_le(Sign::Plus, words.as_flattened()))
            }
        }
    }
}
