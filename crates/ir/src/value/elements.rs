//! Dense arrays and dense elements.
//!
//! Numbers are laid out as MLIR's hex form has them: little-endian, each in whole bytes, and `i1`
//! eight to a byte. From MLIR 23 on, hex has a whole byte for each `i1`; that is *unpacked*.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use mlirdb_syntax::SharedText;
use num_bigint::{BigInt, Sign};
use thin_vec::ThinVec;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_128};

use super::{Attribute, Fingerprint, SharedBytes, Signedness, Type, TypeKind};

/// `array<i32: 1, 2>`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DenseArray {
    pub element: Type,
    /// Integers as they are printed; floats as their bits.
    pub values: Vec<i64>,
    /// If the element type has more than 64 bits, the elements, for which `values` has 0 where they
    /// do not fit.
    pub wide: ThinVec<Attribute>,
}

/// `dense<…> : tensor<…>`. Equal data is equal however it was written, and uniform data is one
/// element: a splat.
#[derive(Debug, Clone)]
pub struct DenseElements {
    ty: Type,
    data: Data,
    is_splat: bool,
    /// Only tells how to write it again, and is no part of its content.
    was_unpacked: bool,
    content: Fingerprint,
}

/// Why a hex string is not the data of a type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HexError {
    /// It is not pairs of hex digits.
    Digits,
    /// It holds neither one element nor all of them.
    Size,
}

/// Collects the numbers of dense elements. A complex element is two numbers, and a single element
/// makes a splat.
#[derive(Debug)]
pub struct DenseBuilder {
    layout: Layout,
    bytes: Vec<u8>,
    numbers: usize,
}

impl DenseArray {
    pub fn new(element: Type, values: Vec<i64>) -> Self {
        Self { element, values, wide: ThinVec::new() }
    }

    pub fn get(&self, index: usize) -> Option<Attribute> {
        if !self.wide.is_empty() {
            return self.wide.get(index).cloned();
        }
        let value = *self.values.get(index)?;
        let ty = self.element.clone();
        Some(match ty.kind() {
            TypeKind::Float(kind) => {
                let bits = u128::from(value.cast_unsigned()) & low_bits(kind.width());
                Attribute::from_float_bits(bits, ty)
            }
            _ => Attribute::integer(value, ty),
        })
    }
}

impl DenseElements {
    /// The first release of MLIR whose `i1` data is unpacked.
    pub const UNPACKED_SINCE: u32 = 23;

    /// Elements of this shaped integer type; one value makes a splat.
    pub fn from_ints(ty: Type, values: &[i64]) -> Self {
        let mut builder = DenseBuilder::new(ty.element_or_self());
        values.iter().for_each(|&value| builder.push_int(value));
        builder.finish(ty)
    }

    /// Elements of a type that is not a number; one string makes a splat.
    pub fn from_strings(ty: Type, mut strings: Vec<Box<[u8]>>) -> Self {
        if strings.windows(2).all(|pair| pair[0] == pair[1]) {
            strings.truncate(1);
        }
        Self {
            ty,
            is_splat: strings.len() == 1,
            was_unpacked: false,
            content: Fingerprint::of(&strings),
            data: Data::Strings(strings),
        }
    }

    /// Elements from the digits after `"0x`, which are checked, but not copied if they are many.
    pub fn from_hex(ty: Type, digits: SharedText) -> Result<Self, HexError> {
        let content = hash_decoded(digits.as_bytes()).ok_or(HexError::Digits)?;
        let layout = Layout::of(ty.element_or_self());
        let size = digits.len() / 2;
        let is_whole = layout.size_of(count(&ty)) == Some(size as u64);
        let is_one = match layout.is_packed() {
            true => &*digits == "00" || digits.eq_ignore_ascii_case("FF"),
            false => size == layout.stride(),
        };
        if !is_whole && !is_one {
            return Err(HexError::Size);
        }
        // The last byte of packed bits may differ in a splat, so it is left for the decoded bytes
        // to settle.
        let (step, end) = if layout.is_packed() { (2, 2) } else { (2 * layout.stride(), 0) };
        let may_be_uniform = || {
            let digits = &digits.as_bytes()[..digits.len() - end];
            digits[step..].eq_ignore_ascii_case(&digits[..digits.len() - step])
        };
        if size > SMALL && !may_be_uniform() {
            return Ok(Self {
                ty,
                data: Data::Hex(digits),
                is_splat: false,
                was_unpacked: false,
                content,
            });
        }
        let needed = if size > SMALL && !layout.is_packed() { &digits[..step] } else { &digits };
        Ok(Self::from_bytes(ty, decode(needed)))
    }

    /// Elements of a number type from their stored bytes, which are not copied if they are many.
    /// `None` if they are neither one element nor all.
    pub fn from_shared(ty: Type, bytes: SharedBytes) -> Option<Self> {
        let layout = Layout::of(ty.element_or_self());
        let is_whole = layout.size_of(count(&ty)) == Some(bytes.len() as u64);
        let is_one = match layout.is_packed() {
            true => matches!(*bytes, [0 | u8::MAX]),
            false => bytes.len() == layout.stride(),
        };
        if !is_whole && !is_one {
            return None;
        }
        if bytes.len() <= SMALL || layout.is_uniform(&bytes, count(&ty)) {
            return Some(Self::from_bytes(ty, bytes.to_vec()));
        }
        let content = xxh3_128(&bytes).into();
        Some(Self { ty, data: Data::Shared(bytes), is_splat: false, was_unpacked: false, content })
    }

    /// Elements of `i1` from a byte for each, or from one for all.
    pub fn from_unpacked(ty: &Type, bytes: &[u8]) -> Option<Self> {
        let element = ty.element_or_self();
        let is_whole = bytes.len() == 1 || bytes.len() as u64 == count(ty);
        if !Layout::of(element).is_packed() || !is_whole || bytes.iter().any(|&byte| byte > 1) {
            return None;
        }
        let mut builder = DenseBuilder::new(element);
        bytes.iter().for_each(|&byte| builder.push_bits(byte.into()));
        Some(Self { was_unpacked: true, ..builder.finish(ty.clone()) })
    }

    /// Whether they are of `i1`, and so are stored eight to a byte.
    pub fn is_packed(&self) -> bool {
        Layout::of(self.ty.element_or_self()).is_packed()
    }

    pub fn was_unpacked(&self) -> bool {
        self.was_unpacked
    }

    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// The number of elements that the type has, or `u64::MAX` if that is more.
    pub fn len(&self) -> u64 {
        count(&self.ty)
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn is_splat(&self) -> bool {
        self.is_splat
    }

    /// The stored bytes, unless the elements are strings.
    pub fn to_bytes(&self) -> Option<Cow<'_, [u8]>> {
        match &self.data {
            Data::Bytes(bytes) => Some(Cow::Borrowed(bytes)),
            Data::Shared(bytes) => Some(Cow::Borrowed(bytes)),
            Data::Hex(digits) => Some(decode(digits).into()),
            Data::Strings(_) => None,
        }
    }

    /// The stored bytes as upper-case hex digits, unless the elements are strings.
    pub fn to_hex(&self) -> Option<Cow<'_, str>> {
        match &self.data {
            Data::Bytes(bytes) => Some(const_hex::encode_upper(bytes).into()),
            Data::Shared(bytes) => Some(const_hex::encode_upper(&**bytes).into()),
            // Unlike a search that may stop early, `max` is compiled to take many bytes at a time.
            Data::Hex(digits) if digits.bytes().fold(0, u8::max) >= b'a' => {
                Some(digits.to_ascii_uppercase().into())
            }
            Data::Hex(digits) => Some(Cow::Borrowed(digits)),
            Data::Strings(_) => None,
        }
    }

    /// An element as an integer, float or string attribute, or as an array of the two parts of a
    /// complex number.
    pub fn get(&self, index: u64) -> Option<Attribute> {
        let element = self.ty.element_or_self();
        match (&self.data, element.kind()) {
            (Data::Strings(_), _) => self.string(index).map(Attribute::string),
            (_, TypeKind::Complex(_)) => {
                self.complex(index).map(|parts| Attribute::array(parts.into()))
            }
            _ => Some(number(&self.bytes_at(index)?, element)),
        }
    }

    /// An element of an integer or index type, if it fits 64 bits, signed or unsigned.
    pub fn int(&self, index: u64) -> Option<i64> {
        let element = self.ty.element_or_self();
        let (width, is_unsigned) = match *element.kind() {
            TypeKind::Integer { width, signedness } => {
                (width, width == 1 || signedness == Signedness::Unsigned)
            }
            TypeKind::Index => (64, false),
            _ => return None,
        };
        let bits = (little_endian(&self.bytes_at(index)?) & low_bits(width)) as i64;
        match width {
            65.. => self.get(index)?.as_int(),
            1.. if !is_unsigned => Some(bits << (64 - width) >> (64 - width)),
            _ => Some(bits),
        }
    }

    /// The bits of an element of a float type.
    pub fn float_bits(&self, index: u64) -> Option<u128> {
        let kind = self.ty.element_or_self().float_kind()?;
        Some(little_endian(&self.bytes_at(index)?) & low_bits(kind.width()))
    }

    pub fn float(&self, index: u64) -> Option<f64> {
        Some(self.ty.element_or_self().float_kind()?.to_f64(self.float_bits(index)?))
    }

    /// The real and imaginary parts of an element of a complex type.
    pub fn complex(&self, index: u64) -> Option<[Attribute; 2]> {
        let TypeKind::Complex(part) = self.ty.element_or_self().kind() else { return None };
        let bytes = self.bytes_at(index)?;
        let (real, imaginary) = bytes.split_at(bytes.len() / 2);
        Some([number(real, part), number(imaginary, part)])
    }

    pub fn string(&self, index: u64) -> Option<&[u8]> {
        let Data::Strings(strings) = &self.data else { return None };
        strings.get(self.position(index)?).map(|string| &**string)
    }

    /// Every element, if they are integers that fit 64 bits and not too many.
    pub fn to_ints(&self) -> Option<Vec<i64>> {
        let element = self.ty.element_or_self();
        let fits = (element.is_integer() || element.is_index()) && self.len() <= MOST_INTS;
        match self.is_splat {
            _ if !fits => None,
            true => Some(vec![self.int(0)?; self.len() as usize]),
            false => (0..self.len()).map(|index| self.int(index)).collect(),
        }
    }

    fn from_bytes(ty: Type, mut bytes: Vec<u8>) -> Self {
        let layout = Layout::of(ty.element_or_self());
        let is_splat = layout.is_uniform(&bytes, count(&ty));
        if is_splat && layout.is_packed() {
            bytes = vec![(bytes[0] & 1) * u8::MAX];
        } else if is_splat {
            bytes.truncate(layout.stride());
        }
        Self {
            ty,
            is_splat,
            was_unpacked: false,
            content: xxh3_128(&bytes).into(),
            data: Data::Bytes(bytes.into()),
        }
    }

    /// Which stored element holds the one with this index.
    fn position(&self, index: u64) -> Option<usize> {
        match self.is_splat {
            true => (index == 0 || index < self.len()).then_some(0),
            false => usize::try_from(index).ok().filter(|_| index < self.len()),
        }
    }

    fn bytes_at(&self, index: u64) -> Option<Cow<'_, [u8]>> {
        let layout = Layout::of(self.ty.element_or_self());
        let position = self.position(index)?;
        let start = if layout.is_packed() {
            position / 8
        } else {
            position.checked_mul(layout.stride())?
        };
        let end = start + layout.stride();
        let bytes = match &self.data {
            Data::Bytes(bytes) => Cow::Borrowed(bytes.get(start..end)?),
            Data::Shared(bytes) => Cow::Borrowed(bytes.get(start..end)?),
            Data::Hex(digits) => decode(digits.get(2 * start..2 * end)?).into(),
            Data::Strings(_) => return None,
        };
        Some(if layout.is_packed() {
            Cow::Borrowed(if bytes[0] >> (position % 8) & 1 == 1 { &[1] } else { &[0] })
        } else {
            bytes
        })
    }
}

impl PartialEq for DenseElements {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty && self.content == other.content
    }
}

impl Eq for DenseElements {}

impl Hash for DenseElements {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.ty, self.content).hash(state);
    }
}

impl DenseBuilder {
    /// A builder for elements of this integer, index, float or complex type.
    pub fn new(element: &Type) -> Self {
        Self { layout: Layout::of(element), bytes: Vec::new(), numbers: 0 }
    }

    /// Adds an integer, cut or sign-extended to the type's width.
    #[inline]
    pub fn push_int(&mut self, value: i64) {
        if self.layout.width > u128::BITS {
            self.push_big(&value.into());
        } else {
            self.push_bits(i128::from(value).cast_unsigned());
        }
    }

    /// Adds an integer of any size, cut or sign-extended to the type's width.
    pub fn push_big(&mut self, value: &BigInt) {
        let (_, mut bytes) =
            (value & ((BigInt::from(1) << self.layout.width) - 1_u8)).to_bytes_le();
        if self.layout.is_packed() {
            return self.push_bits(little_endian(&bytes));
        }
        bytes.resize(self.layout.number_size(), 0);
        self.bytes.append(&mut bytes);
        self.numbers += 1;
    }

    /// Adds the bits of a float or of an integer, cut or zero-extended to the type's width.
    #[inline]
    pub fn push_bits(&mut self, bits: u128) {
        let bits = bits & low_bits(self.layout.width);
        if !self.layout.is_packed() {
            let end = self.bytes.len() + self.layout.number_size();
            self.bytes.extend_from_slice(&bits.to_le_bytes());
            self.bytes.resize(end, 0);
        } else if let (Some(last), shift @ 1..) = (self.bytes.last_mut(), self.numbers % 8) {
            *last |= (bits as u8) << shift;
        } else {
            self.bytes.push(bits as u8);
        }
        self.numbers += 1;
    }

    /// The elements of this shaped type, of which either one or all have been added.
    pub fn finish(mut self, ty: Type) -> DenseElements {
        if self.layout.is_packed() && self.numbers == 1 {
            self.bytes[0] *= u8::MAX;
        }
        DenseElements::from_bytes(ty, self.bytes)
    }
}

/// Data of up to this many bytes is copied, so that it does not keep its file alive.
const SMALL: usize = 1024;

/// The most elements that are expanded into a list.
const MOST_INTS: u64 = 1 << 20;

#[derive(Debug, Clone)]
enum Data {
    Bytes(Box<[u8]>),
    Shared(SharedBytes),
    /// Valid digits.
    Hex(SharedText),
    Strings(Vec<Box<[u8]>>),
}

/// How an element type is stored.
#[derive(Debug, Clone, Copy)]
struct Layout {
    /// The bits of one number.
    width: u32,
    /// The numbers in an element.
    parts: usize,
}

impl Layout {
    fn of(element: &Type) -> Self {
        let (number, parts) = match element.kind() {
            TypeKind::Complex(part) => (part, 2),
            _ => (element, 1),
        };
        Self { width: number.width().unwrap_or(64), parts }
    }

    fn is_packed(self) -> bool {
        self.width == 1 && self.parts == 1
    }

    fn number_size(self) -> usize {
        self.width.div_ceil(8) as usize
    }

    fn stride(self) -> usize {
        self.number_size() * self.parts
    }

    fn size_of(self, elements: u64) -> Option<u64> {
        if self.is_packed() {
            Some(elements.div_ceil(8))
        } else {
            elements.checked_mul(self.stride() as u64)
        }
    }

    fn is_uniform(self, bytes: &[u8], elements: u64) -> bool {
        let Some((&last, others)) = bytes.split_last() else { return false };
        if !self.is_packed() {
            return bytes.get(self.stride()..).is_some_and(|rest| bytes.starts_with(rest));
        }
        let fill = (bytes[0] & 1) * u8::MAX;
        let last_fill = fill >> (elements.wrapping_neg() % 8);
        let is_one = others.is_empty() && (last == fill || elements == 1);
        is_one || last == last_fill && others.iter().all(|&byte| byte == fill)
    }
}

fn count(ty: &Type) -> u64 {
    ty.shape()
        .unwrap_or_default()
        .iter()
        .fold(1, |count, &size| count.saturating_mul(size.cast_unsigned()))
}

fn number(bytes: &[u8], ty: &Type) -> Attribute {
    match ty.float_kind() {
        Some(kind) => {
            Attribute::from_float_bits(little_endian(bytes) & low_bits(kind.width()), ty.clone())
        }
        None => Attribute::integer(BigInt::from_bytes_le(Sign::Plus, bytes), ty.clone()),
    }
}

fn little_endian(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte))
}

fn low_bits(width: u32) -> u128 {
    !u128::MAX.unbounded_shl(width)
}

/// Decodes digits that are known to be valid.
fn decode(digits: &str) -> Vec<u8> {
    const_hex::decode(digits).unwrap_or_default()
}

/// The hash of the bytes that these digits stand for, without holding them all; `None` if they are
/// not valid.
fn hash_decoded(digits: &[u8]) -> Option<Fingerprint> {
    let mut hasher = Xxh3Default::new();
    let mut buffer = [0; 4096];
    for piece in digits.chunks(2 * buffer.len()) {
        // The decoder skips a leading `0x`, and then finds the buffer's size wrong, which is as it
        // should be.
        let bytes = &mut buffer[..piece.len().div_ceil(2)];
        const_hex::decode_to_slice(piece, bytes).ok()?;
        hasher.update(bytes);
    }
    Some(hasher.digest128().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ints(width: u32, size: i64) -> Type {
        Type::tensor(vec![size], Type::integer(width))
    }

    fn hex(ty: Type, digits: &str) -> Result<DenseElements, HexError> {
        DenseElements::from_hex(ty, digits.into())
    }

    #[test]
    fn hex_and_lists_of_the_same_data_are_equal() {
        assert_eq!(hex(ints(1, 3), "05"), Ok(DenseElements::from_ints(ints(1, 3), &[1, 0, 1])));
        assert_eq!(
            hex(ints(12, 2), "ff0f0100"),
            Ok(DenseElements::from_ints(ints(12, 2), &[-1, 1]))
        );
        let values: Vec<i64> = (0..9000).collect();
        let list = DenseElements::from_ints(ints(16, 9000), &values);
        let large = hex(ints(16, 9000), &list.to_hex().unwrap().to_lowercase()).unwrap();
        assert_eq!((&large, large.to_hex(), large.to_ints()), (&list, list.to_hex(), Some(values)));
    }

    #[test]
    fn uniform_data_is_a_splat() {
        assert_eq!(
            hex(ints(16, 3000), &"0a00".repeat(3000)),
            Ok(DenseElements::from_ints(ints(16, 3000), &[10]))
        );
        assert_eq!(hex(ints(1, 11), "FF07"), Ok(DenseElements::from_ints(ints(1, 11), &[1])));
        assert!(DenseElements::from_ints(ints(1, 8), &[1; 8]).is_splat());
        assert!(!DenseElements::from_ints(ints(1, 3), &[1, 0, 0]).is_splat());
    }

    #[test]
    fn a_huge_splat_is_one_element() {
        let splat = DenseElements::from_ints(
            Type::tensor(vec![2_000_000_000; 2], Type::integer(200)),
            &[-7],
        );
        assert_eq!(
            (splat.to_hex().unwrap().len(), splat.int(1 << 60), splat.to_ints()),
            (50, Some(-7), None)
        );
    }

    #[test]
    fn bad_hex_is_refused() {
        for digits in ["0g00", "000", "0x00", "0x0000"] {
            assert_eq!(hex(ints(8, 2), digits), Err(HexError::Digits));
        }
        assert_eq!(hex(ints(8, 2), "000000"), Err(HexError::Size));
        assert_eq!(hex(ints(1, 9), "01"), Err(HexError::Size));
    }
}
