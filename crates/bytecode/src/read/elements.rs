//! Dense arrays, and dense and sparse elements. Large data stays a slice of the file.

use mlirdb_ir::{Attribute, AttributeKind, DenseArray, DenseElements, Type, TypeKind};
use num_bigint::{BigInt, Sign};

use super::Fields;
use crate::Read;
use crate::error::Cause;

/// Text lists the elements of `i1`, and `false, ` is about as long as three bytes are in hex.
const BYTES_PER_LISTED_BIT: usize = 3;

impl Fields<'_, '_> {
    /// The numbers of dense elements with this type.
    pub fn elements(&mut self, ty: Type) -> Read<Attribute> {
        self.expect_static_shape(&ty)?;
        let element = ty.element_or_self();
        let number = if let TypeKind::Complex(part) = element.kind() { part } else { element };
        if number.width().is_none() && !number.is_index() {
            let mut error = self.wrong_type("a type of numbers", number);
            // Newer releases let a dialect say how its type is stored.
            if matches!(number.kind(), TypeKind::Dialect(_) | TypeKind::Opaque { .. }) {
                error.cause = Cause::Unexplained;
            }
            return Err(error);
        }

        let data = self.cursor.sized()?;
        let size = data.rest().len();
        let elements = DenseElements::from_shared(ty.clone(), self.reader.file.slice(data.range()))
            .or_else(|| DenseElements::from_unpacked(&ty, data.rest()));
        let Some(elements) = elements else {
            return Err(crate::Error::malformed(
                data.offset(),
                format_args!("{size} bytes cannot be the elements of `{ty:.80}`"),
            ));
        };
        let is_listed = elements.is_packed() && !elements.is_splat();
        self.reader.data_size +=
            if is_listed { elements.len() as usize * BYTES_PER_LISTED_BIT } else { size };
        Ok(elements.into())
    }

    pub(super) fn dense_strings(&mut self) -> Read<DenseElements> {
        let ty = self.ty()?;
        self.expect_static_shape(&ty)?;
        let is_splat = self.unsigned()? != 0;
        let count = if is_splat { 1 } else { ty.num_elements().unwrap_or(i64::MAX) };
        let mut strings = Vec::new();
        for _ in 0..count {
            strings.push(self.string()?.into());
        }
        Ok(DenseElements::from_strings(ty, strings))
    }

    pub(super) fn dense_resource(&mut self) -> Read<AttributeKind> {
        let ty = self.ty()?;
        if !ty.is_shaped() {
            return Err(self.wrong_type("a shaped type", &ty));
        }
        let keys = &self.reader.resource_keys;
        let key = keys[self.cursor.index(keys.len(), "resource")?].clone();
        self.spend(key.len())?;
        Ok(AttributeKind::DenseResource { key, ty })
    }

    pub(super) fn sparse(&mut self) -> Read<AttributeKind> {
        let ty = self.ty()?;
        self.expect_static_shape(&ty)?;
        let (indices, values) = (self.attribute()?, self.attribute()?);
        for part in [&indices, &values] {
            let Some(elements) = part.as_dense_elements() else {
                return Err(self.wrong_attribute("dense elements", part));
            };
            if elements.ty().rank().is_some_and(|rank| rank > 2) {
                return Err(self.wrong_type("a list or a matrix", elements.ty()));
            }
        }
        Ok(AttributeKind::Sparse { indices, values, ty })
    }

    pub(super) fn dense_array(&mut self) -> Read<DenseArray> {
        let element = self.ty()?;
        let Some(width) = element.width().filter(|&width| width % 8 == 0 || width == 1) else {
            return Err(self.wrong_type("`i1`, or a number of whole bytes", &element));
        };
        let stride = width.div_ceil(8) as usize;
        let count = self.unsigned()?;
        let bytes = self.cursor.sized()?.rest();
        if count.checked_mul(stride as u64) != Some(bytes.len() as u64) {
            let size = bytes.len();
            return Err(self.error(format_args!("{size} bytes cannot be {count} of `{element}`")));
        }

        let mut array = DenseArray::new(element, Vec::new());
        for number in bytes.chunks(stride.max(1)) {
            push_number(&mut array, number);
        }
        Ok(array)
    }

    fn expect_static_shape(&self, ty: &Type) -> Read<()> {
        if ty.has_static_shape() { Ok(()) } else { Err(self.wrong_type("a static shape", ty)) }
    }
}

fn push_number(array: &mut DenseArray, bytes: &[u8]) {
    let ty = &array.element;
    let bits = bytes.iter().rev().fold(0_u128, |bits, &byte| bits << 8 | u128::from(byte));
    let value = if bytes.len() > 8 {
        let number = match ty.kind() {
            TypeKind::Float(_) => Attribute::from_float_bits(bits, ty.clone()),
            _ => Attribute::integer(BigInt::from_bytes_le(Sign::Plus, bytes), ty.clone()),
        };
        array.wide.push(number.clone());
        number.as_int().unwrap_or(0)
    } else if ty.width() == Some(1) {
        i64::from(bits != 0)
    } else if ty.is_float() || ty.signedness() == Some(mlirdb_ir::Signedness::Unsigned) {
        bits as i64
    } else {
        let spare = 64 - 8 * bytes.len();
        (bits as i64) << spare >> spare
    };
    array.values.push(value);
}
