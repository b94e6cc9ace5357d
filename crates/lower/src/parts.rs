//! What another reader than that of text needs, so that the same parts mean the same in both.

use std::sync::Arc;

use mlirdb_ir::chunk::AliasPlace;
use mlirdb_ir::definition::Definition;
use mlirdb_ir::{Attribute, Code, Diagnostic, Fingerprinted, Instance, Signature, Type, TypeKind};
use mlirdb_syntax::{SharedText, TextRange};
use smol_str::SmolStr;

pub use crate::generic::GenericParts;
use crate::operation::{Attributes, Pending};
use crate::reader::{Failure, Reader};
use crate::variants::has_attribute_of_other_name;
use crate::{AliasTable, Dialects, Memo, translation};

/// An attribute or type that stands alone.
pub struct LoneItem {
    /// A type is held as an attribute. `None` after an error.
    pub value: Option<Attribute>,
    pub diagnostics: Vec<Diagnostic>,
    /// Where names are given their meanings, as those of distinct attributes are.
    pub identities: Vec<TextRange>,
}

/// The signature that the generic form with these parts has, and what reading that reports. After
/// an error, it has no definition.
pub fn signature(
    memo: &mut Memo,
    parts: GenericParts<'_>,
) -> (Fingerprinted<Signature>, Vec<Diagnostic>) {
    let text = SharedText::default();
    let aliases = AliasTable::default();
    let mut reader = Reader::new(&text, memo, &aliases);
    let mut pending = Pending::default();
    let read = match reader.generic_definitions(parts.name, parts.at, &mut pending) {
        Ok(Some(candidates)) => reader.choose_definition(candidates, parts.clone()),
        Ok(None) => parts.clone().into_signature(pending.definition.as_ref()),
        Err(failure) => Err(failure),
    };
    let signature = read.unwrap_or_else(|failure| {
        reader.report(failure);
        parts.into_signature(None).expect("only a definition can refuse properties")
    });
    (signature, reader.chunk.source.diagnostics)
}

/// The signature under one definition, with a value or none for each of its kept slots. If the
/// definition is the first candidate and nothing is wrong with the operation, it is what
/// [`signature`] gives. `None` if even then it might not be.
pub fn untried_signature(
    definition: &Arc<Definition>,
    slots: Vec<Option<Attribute>>,
    dictionary: &[(SmolStr, Attribute)],
    inputs: Vec<Type>,
    results: Vec<Type>,
) -> Option<Fingerprinted<Signature>> {
    let properties = if dictionary.is_empty() { Vec::new() } else { slots.clone() };
    let mut attributes = Attributes::with_slots(Some(definition.clone()), slots, Vec::new());
    for (name, value) in dictionary {
        attributes.add(name, value);
    }
    // Properties win over attributes of the same name.
    for (slot, property) in attributes.slots.iter_mut().zip(properties) {
        if property.is_some() {
            *slot = property;
        }
    }
    let signature = attributes.into_signature(&definition.name, inputs.into(), results.into());
    (!has_attribute_of_other_name(&signature)).then(|| Fingerprinted::new(signature))
}

/// Reads a text that is one attribute or type, and has no aliases.
pub fn item(memo: &mut Memo, text: &str) -> LoneItem {
    let text = SharedText::from(text);
    let aliases = AliasTable::default();
    let mut reader = Reader::new(&text, memo, &aliases);
    let mut read = reader.parse_attribute(None);
    if read.is_ok() && !reader.cursor.rest().is_empty() {
        read = Err(reader.expected("nothing more"));
    }
    let mut uses = reader.chunk.source.alias_uses.iter();
    if let Some(alias) = uses.find(|used| used.place != AliasPlace::InText) {
        let message = format!("there is no alias `{}`", reader.text(alias.range));
        read = Err(Diagnostic::new(Code::UndefinedAlias, alias.range, message).into());
    }
    let value = read.map_err(|failure| reader.report(failure)).ok();
    let source = reader.chunk.source;
    let identities = source.identities.iter().map(|identity| identity.range).collect();
    LoneItem { value, diagnostics: source.diagnostics, identities }
}

/// The builtin type without its defaults, or why it cannot be.
pub fn builtin_type(kind: TypeKind) -> Result<Type, String> {
    crate::builtin::checked_type(kind)
        .map_err(|Failure(error)| error.map(|error| error.message).unwrap_or_default())
}

/// The attribute or type as the release in hand has it, if that is asked for and can be done.
pub fn translated(dialects: &Dialects, instance: Instance) -> Instance {
    if instance.definition().standing.foreign().is_some() && dialects.edition().translates {
        return translation::instance(dialects, &instance).unwrap_or(instance);
    }
    instance
}
