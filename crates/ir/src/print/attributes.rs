//! Writes attributes.

use smol_str::SmolStr;

use super::aliases::Item;
use super::printer::Rendering;
use super::{Lists, Printer};
use crate::{Attribute, AttributeKind, FloatKind, FloatText, Type, TypeKind};

/// When the `: type` after an attribute is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Elision {
    Never,
    /// If it is `i64` or `f64`, which a bare number has anyway.
    Default,
    Always,
}

impl Printer<'_> {
    pub fn attribute(&mut self, attribute: &Attribute) {
        self.elided(attribute, Elision::Never);
    }

    /// Writes an attribute without its `: type`. So a number is just its digits.
    pub fn without_type(&mut self, attribute: &Attribute) {
        self.elided(attribute, Elision::Always);
    }

    /// Writes `{a = 1 : i32, b}`.
    pub fn dictionary<'e>(
        &mut self,
        entries: impl IntoIterator<Item = (&'e SmolStr, &'e Attribute)>,
    ) {
        self.delimited("{", entries, "}", |printer, (name, value)| {
            printer.keyword(name.as_str());
            if !matches!(value.kind(), AttributeKind::Unit) {
                printer.push(" = ");
                printer.attribute(value);
            }
        });
    }

    pub(super) fn elided(&mut self, attribute: &Attribute, elision: Elision) {
        let attribute =
            if attribute.as_location().is_some() { &self.resolve(attribute) } else { attribute };
        self.part(
            Item::Attribute(attribute.clone(), elision),
            Rendering::Attribute(elision),
            |printer| {
                printer.attribute_itself(attribute, elision);
            },
        );
    }

    /// Writes an attribute even if it has an alias.
    pub(super) fn attribute_itself(&mut self, attribute: &Attribute, elision: Elision) {
        let mut type_is_default = false;
        match attribute.kind() {
            AttributeKind::Unit => self.push("unit"),
            AttributeKind::Integer { ty, .. } if ty.is_signless(1) => {
                return self.write(attribute.as_int() != Some(0));
            }
            AttributeKind::Integer { value, ty } => {
                type_is_default = ty.is_signless(64);
                self.write(value);
            }
            AttributeKind::Float { .. } if self.is_silent() => {}
            AttributeKind::Float { bits, ty } => {
                let kind = ty.float_kind().unwrap_or(FloatKind::F64);
                let text = kind.text(bits.get());
                type_is_default = kind == FloatKind::F64 && matches!(text, FloatText::Decimal(_));
                self.write(text);
            }
            AttributeKind::String { bytes, .. } => self.string(bytes),
            AttributeKind::Type(ty) => self.ty(ty),
            AttributeKind::Array(items) => {
                self.delimited("[", items, "]", |printer, item| {
                    printer.elided(item, Elision::Default)
                });
            }
            AttributeKind::Dictionary(entries) => {
                self.dictionary(entries.entries().iter().map(|(name, value)| (name, value)));
            }
            AttributeKind::SymbolRef(path) => {
                self.separated(path, "::", |printer, name| printer.symbol(name.as_str()))
            }
            AttributeKind::AffineMap(map) => self.write(format_args!("affine_map<{map}>")),
            AttributeKind::IntegerSet(set) => self.write(format_args!("affine_set<{set}>")),
            AttributeKind::DenseArray(array) => self.dense_array(array),
            AttributeKind::DenseElements(elements) => {
                match self.spellings.and_then(|spellings| spellings.data(attribute)) {
                    Some(written) => self.push(written),
                    None => self.dense(elements),
                }
            }
            AttributeKind::DenseResource { key, .. } => {
                self.resources.insert(key.clone());
                self.delimited("dense_resource<", [key.as_str()], ">", Self::keyword);
            }
            AttributeKind::Sparse { indices, values, .. } => self.sparse(indices, values),
            AttributeKind::Strided { strides, offset } => {
                self.delimited("strided<[", strides.iter().copied(), "]", Self::dim);
                if *offset != 0 {
                    self.push(", offset: ");
                    self.dim(*offset);
                }
                self.push(">");
            }
            AttributeKind::Distinct { id, referenced } => {
                let (place, _) = self.distinct.insert_full(attribute.fingerprint());
                let number = if self.spellings.is_some() { *id } else { place as u64 };
                self.write(format_args!("distinct[{number}]"));
                let shown = Some(referenced)
                    .filter(|referenced| !matches!(referenced.kind(), AttributeKind::Unit));
                self.delimited("<", shown, ">", Self::attribute);
            }
            AttributeKind::Location(location) => {
                self.delimited("loc(", [location], ")", Self::location_itself)
            }
            AttributeKind::Dialect(instance) => self.instance(instance),
            AttributeKind::Opaque { dialect, body, has_table, .. } => {
                self.prefixed("#", dialect, |printer| printer.unparsed(body, *has_table))
            }
        }
        let is_written = |ty: &&Type| match elision {
            _ if matches!(ty.kind(), TypeKind::None) => false,
            Elision::Never => true,
            Elision::Default => !type_is_default,
            Elision::Always => false,
        };
        if let Some(ty) = attribute.ty().filter(is_written) {
            self.push(" : ");
            self.ty(ty);
        }
    }
}
