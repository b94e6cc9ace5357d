//! The attributes and types of dialects: `#name`, `#dialect.name<…>`, `#dialect<name …>`, and the
//! same with `!`.

use std::sync::Arc;

use mlirdb_ir::definition::{Definition, Kind, Spelling};
use mlirdb_ir::expr::{fact, to_attribute};
use mlirdb_ir::{Attribute, Code, Diagnostic, Instance, Type, TypeKind};
use mlirdb_syntax::{TextRange, TokenKind};
use smol_str::format_smolstr;

use crate::form::{Draft, Form, opaque};
use crate::parts;
use crate::reader::{Read, Reader};

impl Reader<'_> {
    /// Reads the alias, attribute or type at `range`, and leaves the cursor where it was. A type is
    /// held as an attribute.
    pub(crate) fn dialect_item(
        &mut self,
        range: TextRange,
        own_type: Option<Type>,
    ) -> Read<Attribute> {
        let text = self.text(range);
        let Some(separator) = text.find(['.', '<']) else { return self.alias(range) };
        let kind = if text.starts_with('!') { Kind::Type } else { Kind::Attribute };
        let dialect = &text[1..separator];
        let has_table = self.memo.registry.has_dialect(dialect);
        if self.memo.registry.has_dialect_in_any_release(dialect) {
            // This is a detour from reading what contains the item, which must find all as it was.
            let after_dialect = usize::from(range.start()) + separator + 1;
            let inside = self.cursor.within(after_dialect..self.end_of_sight(kind, range));
            let outside = std::mem::replace(&mut self.cursor, inside);
            let entries = std::mem::take(&mut self.entries);
            let known = self.unless_guess_fails(|reader| {
                reader.known_item(kind, dialect, range, own_type.clone())
            });
            self.cursor = outside;
            self.entries = entries;
            match known {
                Ok(Some(Some(known))) => return Ok(known),
                Ok(_) => {}
                Err(failure) => self.excuse(dialect, failure)?,
            }
        }
        // No table says how to read it, so its text is all there is to keep.
        let is_bracketed = text[separator..].starts_with('<') && text.ends_with('>');
        let start = usize::from(range.start());
        let end = start + text.len() - usize::from(is_bracketed);
        let body = mlirdb_syntax::range(start + separator + 1, end);
        // MLIR leaves the aliases in the text of a dialect that it does not know.
        let body =
            if has_table { self.with_aliases_expanded(body)? } else { self.text(body).to_owned() };
        Ok(opaque(kind, dialect, body, has_table, own_type))
    }

    /// How far the format of the item at `range` may look: over its own text, since that is what
    /// it is remembered by. An attribute before a `:` has no such limit: its format may read that
    /// type, without which it is never remembered.
    fn end_of_sight(&self, kind: Kind, range: TextRange) -> usize {
        let end = range.end().into();
        let has_type = kind == Kind::Attribute && self.cursor.rest_from(end).starts_with(b":");
        if has_type { self.cursor.text().len() } else { end }
    }

    /// Reads what follows the name of an attribute or type. Errors about it as a whole start at
    /// `start`.
    pub fn instance(
        &mut self,
        definition: &Arc<Definition>,
        start: usize,
        own_type: Option<Type>,
    ) -> Read<Instance> {
        let mut draft = Draft::new(definition);
        draft.own_type.clone_from(&own_type);
        self.nested(|reader| {
            let mut form = Form::new(reader, definition, &mut draft);
            form.read_format()?;
            // A parameter called `type` that the format has not read is the attribute's own type.
            if let Some(index) = definition.slot("type")
                && form.draft.slots[index].is_none()
            {
                let needs_type = definition.traits.contains("TypedAttrInterface")
                    && definition.slots[index].is_required();
                form.draft.slots[index] = match own_type {
                    Some(ty) => Some(ty.into()),
                    None if needs_type => Some(Type::new(TypeKind::None).into()),
                    None => None,
                };
            }
            form.infer();
            Ok(())
        })?;

        let code =
            if definition.kind == Kind::Type { Code::InvalidType } else { Code::InvalidAttribute };
        let invalid = |reason: String| {
            let sigil = definition.kind.sigil();
            let message = format!("invalid `{sigil}{}`: {reason}", definition.name);
            Diagnostic::new(code, self.since(start), message)
        };
        for (slot, value) in definition.kept_slots().iter().zip(&draft.slots) {
            if slot.is_required() && value.is_none() {
                return Err(invalid(format!("`{}` is missing", slot.name)).into());
            }
        }
        let instance = Instance::new(definition.clone(), draft.slots);
        mlirdb_typing::check_instance(&instance).map_err(invalid)?;
        Ok(instance)
    }

    /// Reads an item from its name on. `None` if the dialect's table leaves it open, or lacks its
    /// syntax.
    pub(crate) fn known_item(
        &mut self,
        kind: Kind,
        dialect: &str,
        range: TextRange,
        own_type: Option<Type>,
    ) -> Read<Option<Attribute>> {
        let mnemonic = self.peek();
        let keyword = if mnemonic.kind == TokenKind::Keyword { mnemonic.text } else { "" };
        let name = format_smolstr!("{dialect}.{keyword}");
        if self.is_unregistered_in_release(kind, &name) {
            return Ok(None);
        }
        let own = self.definition(kind, &name, range)?;
        if own.as_ref().is_none_or(|definition| definition.standing.varies()) {
            let candidates = self.candidates(kind, &name, own.clone());
            let mut readable = candidates.filter(|definition| definition.is_readable());
            if let Some(first) = readable.next() {
                let instance = self.varying_instance(&first, readable, range, own_type)?;
                return Ok(Some(stands_for(instance)));
            }
        }
        match own {
            Some(definition) if definition.is_readable() => {
                self.cursor.advance(definition.mnemonic().len());
                let instance = self.instance(&definition, range.start().into(), own_type)?;
                Ok(Some(stands_for(instance)))
            }
            None if self.memo.registry.is_closed(dialect, kind) => {
                let (code, noun) = match kind {
                    Kind::Type => (Code::UnknownType, "type"),
                    _ => (Code::UnknownAttribute, "attribute"),
                };
                let message = format!("the dialect `{dialect}` has no {noun} `{}`", mnemonic.text);
                let known = self.memo.registry.names(dialect, kind.section());
                let error = Diagnostic::new(code, mnemonic.range, message);
                Err(error.suggesting(mnemonic.text, known).into())
            }
            _ => Ok(None),
        }
    }

    /// Reads an item from its name on, under the first definition that takes all of its text.
    fn varying_instance(
        &mut self,
        first: &Arc<Definition>,
        mut others: impl Iterator<Item = Arc<Definition>>,
        range: TextRange,
        own_type: Option<Type>,
    ) -> Read<Instance> {
        // Items nest, so their trials would multiply.
        const MAX_READINGS: usize = 64;
        let is_outermost = self.spare_rereading.is_none();
        self.spare_rereading.get_or_insert(MAX_READINGS.saturating_mul(range.len().into()));

        let start = self.cursor.previous_end();
        let before = self.chunk.tally();
        let read = |reader: &mut Self, definition: &Arc<Definition>| {
            reader.chunk.forget_since(before);
            reader.cursor.seek(start);
            reader.cursor.advance(definition.mnemonic().len());
            reader.instance(definition, range.start().into(), own_type.clone())
        };
        // In `#acme<name …>`, the last byte is not the item's own.
        let is_whole = |reader: &Self| reader.cursor.position() + 1 >= range.end().into();

        let mut outcome = read(self, first);
        let mut has_fit = outcome.is_ok() && is_whole(self);
        let mut has_moved = false;
        while !has_fit && let Some(candidate) = others.next() {
            let spare =
                self.spare_rereading.and_then(|spare| spare.checked_sub(range.len().into()));
            if spare.is_none() {
                break;
            }
            self.spare_rereading = spare;
            has_moved = true;
            if let Ok(instance) = read(self, &candidate)
                && is_whole(self)
            {
                outcome = Ok(instance);
                has_fit = true;
            }
        }
        // The first one has left text over, which MLIR allows. What it recorded is gone by now.
        if !has_fit && has_moved && outcome.is_ok() {
            outcome = read(self, first);
        }
        if is_outermost {
            self.spare_rereading = None;
        }

        Ok(parts::translated(self.dialects(), outcome?))
    }
}

/// What an item is read as: the one that it is another spelling of, or else itself.
fn stands_for(instance: Instance) -> Attribute {
    if let Some(other) = fact(&instance, "stands_for")
        && let Some(other) = to_attribute(other, &Spelling::Attribute)
    {
        return other;
    }
    instance.into_attribute()
}
