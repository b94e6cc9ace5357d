//! The builtin attributes.

use mlirdb_ir::{Attribute, AttributeKind, DenseArray, DenseElements, Location, Type};
use num_bigint::BigInt;

use super::output::Output;
use super::{Writer, Written};
use crate::codes::attribute as code;

impl Writer<'_> {
    /// Its bytes, unless some release has no code for it.
    pub fn builtin_attribute(&mut self, kind: &AttributeKind) -> Written<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        let out = &mut bytes;
        match kind {
            AttributeKind::Unit => out.unsigned(code::UNIT),
            AttributeKind::Integer { value, ty } => {
                self.typed(out, code::INTEGER, ty)?;
                write_bits(out, value, ty.width().unwrap_or(64));
            }
            AttributeKind::Float { bits, ty } => {
                self.typed(out, code::FLOAT, ty)?;
                write_bits(out, &BigInt::from(bits.get()), ty.width().unwrap_or(64));
            }
            AttributeKind::String { bytes, ty } => {
                out.unsigned(if ty.is_some() { code::TYPED_STRING } else { code::STRING });
                out.count(self.string(bytes));
                if let Some(ty) = ty {
                    out.count(self.ty(ty)?);
                }
            }
            AttributeKind::Type(ty) => self.typed(out, code::TYPE, ty)?,
            AttributeKind::Array(items) => {
                out.unsigned(code::ARRAY);
                self.attribute_list(out, items)?;
            }
            AttributeKind::Dictionary(dictionary) => {
                out.unsigned(code::DICTIONARY);
                out.count(dictionary.entries().len());
                for (name, value) in dictionary.entries() {
                    self.string_attribute(out, name.as_bytes())?;
                    out.count(self.attribute(value)?);
                }
            }
            AttributeKind::SymbolRef(path) if let [root, nested @ ..] = &path[..] => {
                out.unsigned(if nested.is_empty() {
                    code::FLAT_SYMBOL
                } else {
                    code::NESTED_SYMBOL
                });
                self.string_attribute(out, root.as_bytes())?;
                if !nested.is_empty() {
                    let flat = |name| Attribute::new(AttributeKind::SymbolRef(vec![name]));
                    self.attribute_list(out, &Vec::from_iter(nested.iter().cloned().map(flat)))?;
                }
            }
            AttributeKind::Distinct { referenced, .. } => {
                out.unsigned(code::DISTINCT);
                out.count(self.attribute(referenced)?);
            }
            AttributeKind::DenseArray(array) => self.dense_array(out, array)?,
            AttributeKind::DenseElements(elements) => self.dense_elements(out, elements)?,
            AttributeKind::DenseResource { key, ty } => {
                self.typed(out, code::DENSE_RESOURCE, ty)?;
                out.count(self.blobs.insert_full(key.clone()).0);
            }
            AttributeKind::Sparse { indices, values, ty } => {
                self.typed(out, code::SPARSE, ty)?;
                out.count(self.attribute(indices)?);
                out.count(self.attribute(values)?);
            }
            AttributeKind::Location(location) => self.location(out, location)?,
            _ => return Ok(None),
        }
        Ok(Some(bytes))
    }

    fn typed(&mut self, out: &mut Vec<u8>, code: u64, ty: &Type) -> Written<()> {
        out.unsigned(code);
        out.count(self.ty(ty)?);
        Ok(())
    }

    fn string_attribute(&mut self, out: &mut Vec<u8>, bytes: &[u8]) -> Written<()> {
        out.count(self.attribute(&Attribute::string(bytes))?);
        Ok(())
    }

    fn attribute_list(&mut self, out: &mut Vec<u8>, items: &[Attribute]) -> Written<()> {
        out.count(items.len());
        for item in items {
            out.count(self.attribute(item)?);
        }
        Ok(())
    }

    fn dense_array(&mut self, out: &mut Vec<u8>, array: &DenseArray) -> Written<()> {
        self.typed(out, code::DENSE_ARRAY, &array.element)?;
        out.count(array.values.len());
        let width = array.element.width().unwrap_or(64);
        let stride = width.div_ceil(8) as usize;
        out.count(array.values.len() * stride);
        for (index, value) in array.values.iter().enumerate() {
            match array.wide.get(index).map(Attribute::kind) {
                Some(AttributeKind::Float { bits, .. }) => {
                    out.bytes(&bits.get().to_le_bytes()[..stride])
                }
                Some(AttributeKind::Integer { value, .. }) => {
                    let (_, mut bytes) = low_bits(value, width).to_bytes_le();
                    bytes.resize(stride, 0);
                    out.bytes(&bytes);
                }
                _ => out.bytes(&value.to_le_bytes()[..stride.min(8)]),
            }
        }
        Ok(())
    }

    fn dense_elements(&mut self, out: &mut Vec<u8>, elements: &DenseElements) -> Written<()> {
        if let Some(bytes) = elements.to_bytes() {
            self.typed(out, code::DENSE_NUMBERS, elements.ty())?;
            out.sized(&bytes);
            return Ok(());
        }
        self.typed(out, code::DENSE_STRINGS, elements.ty())?;
        out.unsigned(elements.is_splat().into());
        for index in 0..if elements.is_splat() { 1 } else { elements.len() } {
            out.count(self.string(elements.string(index).unwrap_or_default()));
        }
        Ok(())
    }

    /// It must be resolved.
    fn location(&mut self, out: &mut Vec<u8>, location: &Location) -> Written<()> {
        match location {
            Location::Unknown | Location::Alias(_) => out.unsigned(code::UNKNOWN_LOCATION),
            Location::File { name, numbers } => {
                // MLIR 19 has only a line and a column.
                let is_range = numbers.len() != 2 && self.options.release > 19;
                out.unsigned(if is_range { code::FILE_RANGE } else { code::FILE_PLACE });
                self.string_attribute(out, name)?;
                if is_range {
                    out.count(numbers.len());
                }
                for index in 0..if is_range { numbers.len() } else { 2 } {
                    out.unsigned(numbers.get(index).copied().unwrap_or(0).into());
                }
            }
            Location::Name { name, child } => {
                out.unsigned(code::NAMED_LOCATION);
                self.string_attribute(out, name)?;
                let child = child.clone().unwrap_or_else(|| Location::Unknown.into());
                out.count(self.attribute(&child)?);
            }
            Location::CallSite { callee, caller } => {
                out.unsigned(code::CALL_SITE);
                out.count(self.attribute(callee)?);
                out.count(self.attribute(caller)?);
            }
            Location::Fused { metadata, locations } => {
                out.unsigned(if metadata.is_some() {
                    code::FUSED_WITH_METADATA
                } else {
                    code::FUSED
                });
                self.attribute_list(out, locations)?;
                if let Some(metadata) = metadata {
                    out.count(self.attribute(metadata)?);
                }
            }
        }
        Ok(())
    }
}

/// A number whose width the reader knows: a byte, a signed number, or one for each of its words.
fn write_bits(out: &mut Vec<u8>, value: &BigInt, width: u32) {
    let (_, mut words) = low_bits(value, width).to_u64_digits();
    words.resize(words.len().max(1), 0);
    if width <= 8 {
        return out.push(words[0] as u8);
    }
    if width > 64 {
        out.count(words.len());
    }
    words.into_iter().for_each(|word| out.signed(word.cast_signed()));
}

fn low_bits(value: &BigInt, width: u32) -> BigInt {
    value & ((BigInt::from(1) << width) - 1_u8)
}
