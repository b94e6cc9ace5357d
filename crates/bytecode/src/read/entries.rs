//! Decodes the entries of the tables of attributes and types, each when it is first needed.

use std::fmt::Write;

use mlirdb_ir::definition::Kind;
use mlirdb_ir::{Attribute, AttributeKind, Code, Type, TypeKind};
use mlirdb_lower::parts::{self, LoneItem};
use smol_str::format_smolstr;

use super::container::Entry;
use super::cursor::Cursor;
use super::{Fields, Reader};
use crate::codes::BUILTIN;
use crate::encoding::unchecked_instance;
use crate::error::Cause;
use crate::{Encoding, Error, Layout, Read};

/// The number of a distinct attribute is the index of its entry times this, and then its number
/// within the entry's text.
pub const DISTINCT_PER_ENTRY: u64 = 1_000_000_000;

impl<'a> Reader<'a> {
    pub fn attribute(&mut self, index: usize) -> Read<Attribute> {
        if let Some(known) = &self.attributes[index] {
            return Ok(known.clone());
        }
        let attribute = self.entry(Kind::Attribute, index, self.container.attributes[index])?;
        self.attributes[index] = Some(attribute.clone());
        Ok(attribute)
    }

    pub fn ty(&mut self, index: usize) -> Read<Type> {
        if let Some(known) = &self.types[index] {
            return Ok(known.clone());
        }
        let entry = self.container.types[index];
        // Counting on from the attributes keeps the distinct attributes inside apart.
        let held = self.entry(Kind::Type, self.attributes.len() + index, entry)?;
        let Some(ty) = held.as_type() else {
            return Err(Error::malformed(entry.range().start, "this is not a type"));
        };
        self.types[index] = Some(ty.clone());
        Ok(ty.clone())
    }

    /// What follows the code of a builtin attribute, if it has this code, and where it must end.
    /// The cursor goes further, since numbers are read faster where bytes follow them.
    #[inline]
    pub fn builtin_entry(&self, index: usize, code: u64) -> Option<(Cursor<'a>, usize)> {
        let entry = self.container.attributes[index];
        if entry.is_text || self.container.dialects[entry.dialect as usize] != BUILTIN {
            return None;
        }
        let mut cursor = Cursor::new(self.file, entry.range().start..self.file.len());
        (cursor.unsigned().ok()? == code).then_some((cursor, entry.range().end))
    }

    /// A type is held as an attribute.
    fn entry(&mut self, kind: Kind, number: usize, entry: Entry) -> Read<Attribute> {
        let cursor = Cursor::new(self.file, entry.range());
        let dialect = self.container.dialects[entry.dialect as usize];
        let start = cursor.offset();
        // An entry with an error is not kept, so it may be asked for again and again.
        self.budget.spend(cursor.rest().len(), start)?;

        let decoded = self.nested(start, |reader| {
            if entry.is_text {
                return reader.text_entry(kind, number, entry.dialect as usize, cursor);
            }
            let mut fields = Fields { reader, cursor };
            let value = match kind {
                _ if dialect != BUILTIN => fields.dialect_entry(kind, entry.dialect as usize)?,
                Kind::Type => fields.builtin_type()?.into(),
                _ => fields.builtin_attribute(number)?,
            };
            fields.cursor.finish("this attribute or type")?;
            Ok(value)
        });
        decoded.or_else(|error| {
            // These are the same in all releases.
            let is_certain = entry.is_text || dialect == BUILTIN;
            if is_certain && error.cause == Cause::Malformed {
                return Err(error);
            }
            self.keep_as_bytes(dialect, error)?;
            Ok(as_bytes(kind, dialect, cursor.rest()))
        })
    }

    fn text_entry(
        &mut self,
        kind: Kind,
        number: usize,
        dialect: usize,
        mut cursor: Cursor<'_>,
    ) -> Read<Attribute> {
        let start = cursor.offset();
        let text = String::from_utf8_lossy(cursor.terminated()?);
        cursor.finish("this attribute or type")?;
        let mut item = parts::item(self.memo, &text);
        if let Some(renumbered) = with_own_distinct_numbers(&text, &item, number) {
            item = parts::item(self.memo, &renumbered);
        }

        let LoneItem { value, diagnostics, .. } = item;
        let name = self.container.dialects[dialect];
        let Some(value) = value else {
            // A dialect's item is kept, so that the error is shown at an operation.
            let Some(body) = body_of(&text, name) else {
                let reason = diagnostics.first().map_or("it has an error", |error| &error.message);
                let message = format!("cannot read `{text:.80}`: {reason}");
                return Err(Error::malformed(start, message));
            };
            self.notes.extend(diagnostics.into_iter().map(|error| (error.code, error.message)));
            return Ok(opaque(kind, name, body.to_owned()));
        };
        self.notes.extend(diagnostics.into_iter().map(|warning| (warning.code, warning.message)));

        let instance = value.as_instance().or_else(|| value.as_type()?.as_instance());
        match (self.upgrade_of(dialect), instance) {
            (Some(upgrade), Some(instance)) => {
                (upgrade.item)(self.dialects, instance).map_err(|why| Error::malformed(start, why))
            }
            _ => Ok(value),
        }
    }
}

impl Fields<'_, '_> {
    /// We have all the builtin codes of a release whose tables we have.
    pub(super) fn unknown_builtin_code(&self, code: u64, offset: usize) -> Box<Error> {
        let mut error = unknown_code(code, offset);
        if self.reader.has_tables_of_producer(BUILTIN) {
            error.cause = Cause::Malformed;
        }
        error
    }

    fn dialect_entry(&mut self, kind: Kind, dialect: usize) -> Read<Attribute> {
        let start = self.cursor.offset();
        let Some(encodings) = self.reader.encodings[dialect] else {
            return Err(Error::new(Cause::Unexplained, start, "it has an encoding of its own"));
        };
        let code = self.unsigned()?;
        let content = self.cursor;

        // A snapshot, or a producer that does not name its release, may have any of the layouts.
        let release = self.reader.container.producer.release;
        let mut candidates: Vec<_> =
            encodings.of_kind(kind).iter().filter(|encoding| encoding.code == code).collect();
        candidates.sort_by_key(|it| !release.is_some_and(|number| it.releases.contains(&number)));
        let mut first_error = None;
        for encoding in candidates {
            self.cursor = content;
            match self.encoded(kind, dialect, encoding) {
                Err(error) if error.cause != Cause::Limit => first_error.get_or_insert(error),
                outcome => return outcome,
            };
        }
        Err(first_error.unwrap_or_else(|| unknown_code(code, start)))
    }

    fn encoded(&mut self, kind: Kind, dialect: usize, encoding: &Encoding) -> Read<Attribute> {
        let start = self.cursor.offset();
        let parameters = match encoding.layout {
            Layout::Fields(fields) => self.parameters(fields)?,
            Layout::Custom(read) => read(self)?,
        };
        self.cursor.finish("this attribute or type")?;

        let reader = &mut *self.reader;
        let name = format_smolstr!("{}.{}", reader.container.dialects[dialect], encoding.mnemonic);
        let dialects = reader.dialects;
        let value = match (reader.upgrade_of(dialect), dialects.definition(kind, &name)) {
            // Its parameters have been upgraded, and so no longer meet its constraints.
            (Some(upgrade), Ok(Some(definition))) => unchecked_instance(&definition, &parameters)
                .and_then(|instance| (upgrade.item)(dialects, &instance)),
            _ => crate::instance(dialects, kind, &name, &parameters),
        };
        value.or_else(|reason| {
            if !reader.has_tables_of_producer(reader.container.dialects[dialect]) {
                return Err(Error::malformed(start, reason));
            }
            let code = if kind == Kind::Type { Code::InvalidType } else { Code::InvalidAttribute };
            reader.notes.push((code, reason));
            Ok(opaque(kind, reader.container.dialects[dialect], encoding.mnemonic.to_owned()))
        })
    }
}

fn unknown_code(code: u64, offset: usize) -> Box<Error> {
    Error::new(Cause::Unexplained, offset, format!("the code {code} is not known"))
}

/// What stands for bytes that cannot be decoded: `#acme.bytecode<"0x0307">`.
pub fn as_bytes(kind: Kind, dialect: &str, bytes: &[u8]) -> Attribute {
    opaque(kind, dialect, format!("bytecode<\"0x{}\">", const_hex::encode_upper(bytes)))
}

/// With `has_table`, no constraint is held against it.
fn opaque(kind: Kind, dialect: &str, body: String) -> Attribute {
    let (dialect, body) = (dialect.into(), body.into());
    match kind {
        Kind::Type => Type::new(TypeKind::Opaque { dialect, body, has_table: true }).into(),
        _ => Attribute::new(AttributeKind::Opaque { dialect, body, has_table: true, ty: None }),
    }
}

/// The `lane<4>` of `#acme.lane<4>`, or of `!acme<lane<4>>`.
fn body_of<'t>(text: &'t str, dialect: &str) -> Option<&'t str> {
    let rest = text.strip_prefix(['#', '!'])?.strip_prefix(dialect)?;
    rest.strip_prefix('.').or_else(|| rest.strip_prefix('<')?.strip_suffix('>'))
}

/// Each text numbers its distinct attributes from 0, and they are not those of any other entry.
fn with_own_distinct_numbers(text: &str, item: &LoneItem, entry: usize) -> Option<String> {
    const OPENING: &str = "distinct[";
    let mut starts: Vec<usize> = item.identities.iter().map(|it| it.start().into()).collect();
    starts.retain(|&start| text[start..].starts_with(OPENING));
    if starts.is_empty() {
        return None;
    }
    starts.sort_unstable();
    starts.dedup();

    let mut renumbered = String::new();
    let mut copied = 0;
    for start in starts {
        let digits = start + OPENING.len();
        let end = digits + text[digits..].find(']')?;
        let number: u32 = text[digits..end].parse().ok()?;
        let own = entry as u64 * DISTINCT_PER_ENTRY + u64::from(number);
        _ = write!(renumbered, "{}{own}", &text[copied..digits]);
        copied = end;
    }
    Some(renumbered + &text[copied..])
}
