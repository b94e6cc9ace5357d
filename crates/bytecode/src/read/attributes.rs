//! The builtin attributes.

use mlirdb_ir::{Attribute, AttributeKind, Dictionary, TypeKind};
use smol_str::SmolStr;

use super::Fields;
use super::entries::DISTINCT_PER_ENTRY;
use crate::Read;
use crate::codes::attribute as code;

impl Fields<'_, '_> {
    /// `entry` is its place among the attributes.
    pub(super) fn builtin_attribute(&mut self, entry: usize) -> Read<Attribute> {
        let start = self.cursor.offset();
        let kind = match self.unsigned()? {
            code::ARRAY => AttributeKind::Array(self.list(Self::attribute)?),
            code::DICTIONARY => AttributeKind::Dictionary(self.dictionary()?),
            code::STRING => AttributeKind::String { bytes: self.string()?.into(), ty: None },
            code::TYPED_STRING => {
                let bytes = self.string()?.into();
                let ty = Some(self.ty()?).filter(|ty| *ty.kind() != TypeKind::None);
                AttributeKind::String { bytes, ty }
            }
            code::FLAT_SYMBOL => AttributeKind::SymbolRef(vec![self.name()?]),
            code::NESTED_SYMBOL => {
                let mut path = vec![self.name()?];
                path.extend(self.list(Self::flat_symbol)?);
                AttributeKind::SymbolRef(path)
            }
            code::TYPE => AttributeKind::Type(self.ty()?),
            code::UNIT => AttributeKind::Unit,
            code::INTEGER => return self.ty().and_then(|ty| self.integer(ty)),
            code::FLOAT => return self.ty().and_then(|ty| self.float(ty)),
            code::DISTINCT => {
                let id = entry as u64 * DISTINCT_PER_ENTRY;
                AttributeKind::Distinct { id, referenced: self.attribute()? }
            }

            code::DENSE_RESOURCE => self.dense_resource()?,
            code::DENSE_ARRAY => AttributeKind::DenseArray(self.dense_array()?),
            code::DENSE_NUMBERS => return self.ty().and_then(|ty| self.elements(ty)),
            code::DENSE_STRINGS => AttributeKind::DenseElements(self.dense_strings()?.into()),
            code::SPARSE => self.sparse()?,

            code::AFFINE_MAP => AttributeKind::AffineMap(self.affine_map()?),
            code::INTEGER_SET => AttributeKind::IntegerSet(self.integer_set()?),
            code::STRIDED => {
                let offset = self.signed()?;
                AttributeKind::Strided { offset, strides: self.list(Self::signed)? }
            }

            location @ (code::CALL_SITE..=code::UNKNOWN_LOCATION | code::FILE_RANGE) => {
                return self.encoded_location(location);
            }
            other => return Err(self.unknown_builtin_code(other, start)),
        };
        Ok(Attribute::new(kind))
    }

    fn dictionary(&mut self) -> Read<Dictionary> {
        let entries = self.list(|fields| Ok((fields.name()?, fields.attribute()?)))?;
        let count = entries.len();
        let dictionary = Dictionary::from_iter(entries);
        if dictionary.entries().len() < count || dictionary.get("").is_some() {
            return Err(self.error("the entries of a dictionary need names that differ"));
        }
        Ok(dictionary)
    }

    fn flat_symbol(&mut self) -> Read<SmolStr> {
        let symbol = self.attribute()?;
        match symbol.as_symbol_ref() {
            Some([name]) => self.spend(name.len()).map(|()| name.clone()),
            _ => Err(self.wrong_attribute("a symbol", &symbol)),
        }
    }
}
