//! Looks into the types and attributes of operations.

use mlirdb_ir::definition::Kind;
use mlirdb_ir::with_stack;
use rustc_hash::FxHashMap;

use crate::{Attribute, Operation, Type};

/// The types of an operation's values and block arguments, and its attributes.
pub(crate) fn items_of(op: Operation<'_>) -> impl Iterator<Item = Item<'_>> {
    let blocks = op.regions().flat_map(|region| region.blocks());
    let values = op.results().chain(blocks.flat_map(|block| block.arguments()));
    let types = op.operands().map(|operand| operand.ty()).chain(values.map(|value| value.ty()));
    let attributes = op.attributes().map(|(_, attribute)| Item::Attribute(attribute));
    types.map(Item::Type).chain(attributes)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Item<'a> {
    Type(&'a Type),
    Attribute(&'a Attribute),
}

/// Finds the items that are or hold a type or attribute which is kept as text.
pub(crate) struct KeptTexts<'a> {
    is_wanted: fn(&str) -> bool,
    /// Many items may share a large part, as debug information does, so each is looked into once.
    known: FxHashMap<Item<'a>, bool>,
}

impl<'a> KeptTexts<'a> {
    /// `is_wanted` gets what follows the name of the dialect.
    pub fn new(is_wanted: fn(&str) -> bool) -> Self {
        Self { is_wanted, known: FxHashMap::default() }
    }

    pub fn are_in(&mut self, item: Item<'a>) -> bool {
        if let Some(&known) = self.known.get(&item) {
            return known;
        }
        let is_found = item.kept_text().is_some_and(self.is_wanted)
            || with_stack(|| item.parts().into_iter().any(|part| self.are_in(part)));
        self.known.insert(item, is_found);
        is_found
    }
}

impl<'a> Item<'a> {
    /// What follows the name of its dialect, if it is kept as text.
    fn kept_text(self) -> Option<&'a str> {
        match self {
            Self::Type(ty) => match ty.0.kind() {
                mlirdb_ir::TypeKind::Opaque { body, .. } => Some(body),
                _ => None,
            },
            Self::Attribute(attribute) => match attribute.0.kind() {
                mlirdb_ir::AttributeKind::Opaque { body, .. } => Some(body),
                _ => None,
            },
        }
    }

    /// Its kind and full name, if it belongs to a dialect.
    pub fn member(self) -> Option<(Kind, String)> {
        match self {
            Self::Type(ty) => {
                let name = match ty.0.kind() {
                    mlirdb_ir::TypeKind::Opaque { dialect, body, .. } => {
                        opaque_name(dialect, body)?
                    }
                    _ => ty.as_instance()?.name().to_owned(),
                };
                Some((Kind::Type, name))
            }
            Self::Attribute(attribute) => {
                let name = match attribute.0.kind() {
                    mlirdb_ir::AttributeKind::Opaque { dialect, body, .. } => {
                        opaque_name(dialect, body)?
                    }
                    _ => attribute.as_instance()?.name().to_owned(),
                };
                Some((Kind::Attribute, name))
            }
        }
    }

    /// The types and attributes directly inside it.
    pub fn parts(self) -> Vec<Self> {
        let mut types = Vec::new();
        let mut attributes = Vec::new();
        let instance = match self {
            Self::Type(ty) => {
                types.extend(ty.element_type());
                types.extend(ty.as_tuple().into_iter().flatten());
                if let Some((inputs, results)) = ty.as_function() {
                    types.extend(inputs.into_iter().chain(results));
                }
                let annotations = [ty.encoding(), ty.layout(), ty.memory_space()];
                attributes.extend(annotations.into_iter().flatten());
                ty.as_instance()
            }
            Self::Attribute(attribute) => {
                types.extend(attribute.ty().into_iter().chain(attribute.as_type()));
                attributes.extend(attribute.as_array().into_iter().flatten());
                let entries = attribute.as_dictionary().into_iter().flatten();
                attributes.extend(entries.map(|(_, value)| value));
                attribute.as_instance()
            }
        };
        if let Some(instance) = instance {
            attributes.extend(instance.parameters().map(|(_, value)| value));
        }
        let attributes = attributes.into_iter().map(Self::Attribute);
        types.into_iter().map(Self::Type).chain(attributes).collect()
    }
}

/// `acme.buffer` for `!acme.buffer<4>` and for `!acme<buffer 4>`.
fn opaque_name(dialect: &str, body: &str) -> Option<String> {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_.$".contains(c);
    let mnemonic = body.split(|c| !is_in_name(c)).next().filter(|word| !word.is_empty())?;
    Some(format!("{dialect}.{mnemonic}"))
}
