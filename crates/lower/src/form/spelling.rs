//! Reads the value of a slot in each of the spellings that tables can name.

use std::borrow::Cow;

use itertools::Itertools;
use mlirdb_ir::definition::{Enum, Kind, Literal, Reference, Spelling};
use mlirdb_ir::{
    Attribute, AttributeKind, Code, DYNAMIC, DenseElements, Diagnostic, FloatKind, Instance,
    Signedness, Type,
};
use mlirdb_syntax::{TextRange, TokenKind};
use num_bigint::BigInt;

use crate::reader::{Failure, Read, Reader};

impl Reader<'_> {
    pub fn spelled(&mut self, spelling: &Spelling) -> Read<Attribute> {
        let i64_array = |sizes: Vec<i64>| Attribute::dense_array(Type::integer(64), sizes);
        match spelling {
            Spelling::Attribute => self.attribute(None),
            Spelling::Type => self.ty().map(|ty| self.type_attribute(&ty)),
            Spelling::Typed(ty) => self.attribute(literal_type(ty)),
            Spelling::Stripped(reference) => self.stripped(reference),
            Spelling::Unprefixed { kind, dialect, .. } => self.unprefixed(*kind, dialect),
            Spelling::Enum { cases, .. } => {
                let bits = self.enum_value(cases)?;
                let make = || Attribute::integer(bits, Type::integer(cases.width));
                Ok(self.shared_attribute(&("case", bits, cases.width), make))
            }
            Spelling::Wrapped(inner, reference) => {
                let value = self.spelled(inner)?;
                let definition =
                    reference.definition().ok_or_else(|| self.missing_definition(reference))?;
                Ok(Instance::new(definition.clone(), [Some(value)]).into_attribute())
            }
            Spelling::Int(ty) => {
                let written = ty.as_ref().and_then(literal_type).cloned();
                self.integer_of(written.unwrap_or_else(|| Type::integer(64)))
            }
            Spelling::Dim if self.cursor.eat("?") => Ok(Attribute::i64(DYNAMIC)),
            Spelling::Dim => self.integer().map(Attribute::i64),
            Spelling::Float(ty) => {
                let written = ty.as_ref().and_then(literal_type).cloned();
                self.float_of(written.unwrap_or_else(|| Type::float(FloatKind::F64)))
            }
            Spelling::Bool => self.integer_of(Type::integer(1)),
            Spelling::String => self.string().map(Attribute::string),
            Spelling::Keyword => self.keyword_or_string().map(Attribute::string),
            Spelling::Symbol => self.symbol_name().map(|name| Attribute::string(name.as_bytes())),
            Spelling::Unit => Ok(Attribute::unit()),
            Spelling::UnitFlag if self.cursor.eat("unit") => Ok(Attribute::unit()),
            Spelling::UnitFlag if self.cursor.eat("unit_absent") => Ok(Attribute::bool(false)),
            Spelling::UnitFlag => Err(self.expected("`unit` or `unit_absent`")),
            Spelling::Maybe { item, is_tagged, allows_tag } => {
                self.maybe(item, *is_tagged, *allows_tag)
            }
            Spelling::List { item, bracketed: false } => self.bare_list(item).map(Attribute::array),
            Spelling::List { .. } | Spelling::Dense(_) | Spelling::Elements(_) => {
                let member = of_member(spelling);
                Ok(collect(spelling, self.delimited("[", "]", |reader| reader.spelled(&member))?))
            }
            Spelling::Shape => self.parse_dimension_list(true).map(i64_array),
            Spelling::Dimensions => self.parse_dimension_list(false).map(i64_array),
            Spelling::AffineMap => self.parse_bare_affine_map().map(Attribute::from),
        }
    }

    /// A type in this spelling, or else as any type is written.
    pub(super) fn spelled_type(&mut self, spelling: Option<&Spelling>) -> Read<Type> {
        let Some(spelling) = spelling else { return self.ty() };
        let start = self.cursor.position();
        let value = self.spelled(spelling)?;
        // A table may say that a type `stands_for` something else.
        let no_type =
            || Diagnostic::new(Code::InvalidType, self.since(start), "this is not a type");
        Ok(value.as_type().ok_or_else(no_type)?.clone())
    }

    /// A decimal or hexadecimal integer that fits 64 bits, with its sign.
    pub fn integer(&mut self) -> Read<i64> {
        let start = self.cursor.position();
        let value = self.big_integer()?;
        i64::try_from(&value).map_err(|_| out_of_range(self.since(start), "i64"))
    }

    /// The bits of a case, or of flags with separators between them; bare or in a string.
    pub(crate) fn enum_value(&mut self, cases: &Enum) -> Read<u64> {
        let mut bits = 0;
        loop {
            let token = self.peek();
            let text = match token.kind {
                TokenKind::Keyword => token.text,
                TokenKind::String => &token.text[1..token.text.len() - 1],
                _ => return Err(self.expected(&format!("one of {}", list_cases(cases)))),
            };
            let Some(value) = cases.value_of(text) else {
                return Err(unknown_case(cases, text, token.text, token.range));
            };
            bits |= value;
            self.cursor.advance(token.text.len());
            // A string holds all its flags itself.
            if token.kind == TokenKind::String || !self.eat_flag_separator(cases) {
                return Ok(bits);
            }
        }
    }

    /// Consumes the separator of the enum's flags, if another flag follows it.
    fn eat_flag_separator(&mut self, cases: &Enum) -> bool {
        let Some(separator) = &cases.separator else { return false };
        let separator = separator.trim();
        // A comma may also come before the next parameter, whose name is followed by `=`.
        let flag_follows = self.looking_ahead(|reader| {
            reader.cursor.eat(separator)
                && reader.bump().kind == TokenKind::Keyword
                && !reader.cursor.at("=")
        });
        if flag_follows {
            self.cursor.advance(separator.len());
        }
        flag_follows
    }

    /// Reads one attribute or type of a dialect: whole, or only what follows its name.
    fn stripped(&mut self, reference: &Reference) -> Read<Attribute> {
        if self.meets_gap(reference) {
            return self.unparsed_body(reference);
        }
        let start = self.cursor.position();
        let sigil = reference.kind.sigil();
        let definition = reference.definition().filter(|definition| definition.is_readable());
        if let Some(definition) = definition
            && !self.cursor.rest().starts_with(sigil)
        {
            return Ok(self.instance(definition, start, None)?.into_attribute());
        }

        let is_type = reference.kind == Kind::Type;
        let value = if is_type { self.ty()?.into() } else { self.attribute(None)? };
        let instance = value.as_instance().or_else(|| value.as_type()?.as_instance());
        let is_that_one = instance.is_some_and(|instance| instance.name() == reference.name);
        // Without a definition, C++ may read anything as that one.
        let may_be_that_one =
            if value.is_unparsed() { self.may_be(&value, reference) } else { definition.is_none() };
        if is_that_one || may_be_that_one {
            return Ok(value);
        }
        let code = if is_type { Code::InvalidType } else { Code::InvalidAttribute };
        let message = format!("expected `{sigil}{}`, found `{value}`", reference.name);
        Err(Diagnostic::new(code, self.since(start), message).into())
    }

    fn missing_definition(&self, reference: &Reference) -> Diagnostic {
        let message = format!(
            "a table names `{}{}`, which none defines",
            reference.kind.sigil(),
            reference.name
        );
        Diagnostic::new(Code::InvalidTable, self.since(self.cursor.position()), message)
    }

    /// `none`, `some<value>`, or the value alone.
    fn maybe(&mut self, item: &Spelling, is_tagged: bool, allows_tag: bool) -> Read<Attribute> {
        if self.cursor.eat("none") {
            return Ok(Attribute::array(Vec::new()));
        }
        let has_tag = is_tagged || allows_tag && self.cursor.at("some");
        if !has_tag {
            return Ok(Attribute::array(vec![self.spelled(item)?]));
        }
        if !self.cursor.eat("some") {
            return Err(self.expected("`none` or `some`"));
        }
        self.expect("<")?;
        let value = self.spelled(item)?;
        self.expect(">")?;
        Ok(Attribute::array(vec![value]))
    }

    fn bare_list(&mut self, item: &Spelling) -> Read<Vec<Attribute>> {
        let mut items = Vec::new();
        if !self.spelling_starts(item) {
            return Ok(items);
        }
        loop {
            items.push(self.spelled(item)?);
            // The comma may belong to what follows the list, such as `key = value`.
            let item_follows = self.looking_ahead(|reader| {
                reader.cursor.eat(",")
                    && reader.spelling_starts(item)
                    && !(reader.bump().kind == TokenKind::Keyword && reader.cursor.at("="))
            });
            if !item_follows {
                return Ok(items);
            }
            self.expect(",")?;
        }
    }

    fn big_integer(&mut self) -> Read<BigInt> {
        if self.cursor.at("true") || self.cursor.at("false") {
            return Ok(u8::from(self.bump().text == "true").into());
        }
        let is_negative = self.cursor.eat("-");
        let token = self
            .token(TokenKind::Integer, "an integer")
            .map_err(|error| self.at_next_token(error))?;
        let value = match token.text.strip_prefix("0x") {
            Some(digits) => u128::from_str_radix(digits, 16),
            None => token.text.parse(),
        };
        let value = value.map_err(|_| out_of_range(token.range, "128 bits"))?;
        Ok(if is_negative { -BigInt::from(value) } else { value.into() })
    }

    fn integer_of(&mut self, ty: Type) -> Read<Attribute> {
        let start = self.cursor.position();
        let value = self.big_integer()?;
        let width = u64::from(ty.width().unwrap_or(64));
        // The sign takes a bit. A signless type holds both the signed and the unsigned range.
        let fits = if value < BigInt::ZERO {
            (-&value - 1_u8).bits() < width
        } else if ty.signedness() == Some(Signedness::Signed) {
            value.bits() < width
        } else {
            value.bits() <= width
        };
        if fits {
            Ok(Attribute::integer(value, ty))
        } else {
            Err(out_of_range(self.since(start), &format!("`{ty}`")))
        }
    }

    fn float_of(&mut self, ty: Type) -> Read<Attribute> {
        if !self.spelling_starts(&Spelling::Float(None)) {
            return Err(self.expected("a floating-point number"));
        }
        self.attribute(Some(&ty))
    }
}

/// How one member of a list with this spelling is written.
pub(super) fn of_member(spelling: &Spelling) -> Cow<'_, Spelling> {
    match spelling {
        Spelling::List { item, .. } => Cow::Borrowed(item),
        Spelling::Dense(ty) | Spelling::Elements(ty)
            if literal_type(ty).is_some_and(Type::is_float) =>
        {
            Cow::Owned(Spelling::Float(Some(ty.clone())))
        }
        Spelling::Dense(ty) | Spelling::Elements(ty) => Cow::Owned(Spelling::Int(Some(ty.clone()))),
        Spelling::Shape | Spelling::Dimensions => Cow::Owned(Spelling::Dim),
        other => Cow::Borrowed(other),
    }
}

/// The attribute that holds these members of a list with this spelling.
pub(super) fn collect(spelling: &Spelling, members: Vec<Attribute>) -> Attribute {
    let element = |ty| literal_type(ty).cloned().unwrap_or_else(|| Type::integer(64));
    let numbers = members.iter().map(|member| match member.kind() {
        AttributeKind::Float { bits, .. } => bits.get() as i64,
        _ => member.as_int().unwrap_or_default(),
    });
    match spelling {
        Spelling::Dense(ty) => Attribute::dense_array(element(ty), numbers),
        Spelling::Shape | Spelling::Dimensions => {
            Attribute::dense_array(Type::integer(64), numbers)
        }
        Spelling::Elements(ty) => {
            let ty = Type::tensor(vec![members.len() as i64], element(ty));
            let elements = DenseElements::from_ints(ty, &numbers.collect_vec());
            Attribute::from(elements)
        }
        _ => Attribute::array(members),
    }
}

fn literal_type(literal: &Literal) -> Option<&Type> {
    literal.value()?.as_type()
}

pub fn out_of_range(range: TextRange, what: &str) -> Failure {
    Diagnostic::new(Code::InvalidAttribute, range, format!("this integer does not fit {what}"))
        .into()
}

/// The error for `name`, which is `written` bare or in quotes. The suggestion keeps the quotes.
fn unknown_case(cases: &Enum, name: &str, written: &str, range: TextRange) -> Failure {
    let known = list_cases(cases);
    let message = format!("`{name}` is not a case of {}; there are {known}", cases.name);
    let mut error = Diagnostic::new(Code::UnknownEnumCase, range, message)
        .suggesting(name, cases.cases.iter().map(|case| &case.name));
    error.suggestion = error.suggestion.map(|case| written.replace(name, &case));
    error.into()
}

fn list_cases(cases: &Enum) -> String {
    const SHOWN: usize = 40;
    let more = if cases.cases.len() > SHOWN { ", …" } else { "" };
    cases.cases.iter().take(SHOWN).map(|case| format!("`{}`", case.name)).join(", ") + more
}
