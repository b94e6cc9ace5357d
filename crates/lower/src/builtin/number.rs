//! Number literals, and the types that they fit.

use mlirdb_ir::{Attribute, FloatKind, Signedness, Type, TypeKind};
use mlirdb_syntax::{Node, TextRange};
use num_bigint::{BigInt, BigUint};

use super::invalid_attribute;
use crate::reader::{Failure, Read};

#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub is_negative: bool,
    /// An integer or float literal.
    pub digits: &'a str,
    pub range: TextRange,
}

/// Most integers need no allocation.
pub(super) enum Integer {
    Small(i64),
    Large(BigInt),
}

impl<'a> Number<'a> {
    /// Of a `number` or an `integer_literal`.
    pub fn of(node: &Node<'a>) -> Self {
        let digits = node.children().last().map_or(node.text(), |literal| literal.text());
        Self { is_negative: node.text().starts_with('-'), digits, range: node.range() }
    }

    /// Without a type, it is an `i64` or an `f64`.
    pub fn attribute(self, ty: Option<&Type>) -> Read<Attribute> {
        let default =
            || if self.is_float() { Type::float(FloatKind::F64) } else { Type::integer(64) };
        let ty = ty.cloned().unwrap_or_else(default);
        Ok(match *ty.kind() {
            TypeKind::Float(kind) => Attribute::from_float_bits(self.float_bits(kind)?, ty),
            _ => Attribute::integer(self.integer(&ty)?, ty),
        })
    }

    /// The value, if it is in the range of `ty`. A signless type takes both signed and unsigned
    /// values.
    pub fn integer(self, ty: &Type) -> Read<Integer> {
        let (width, signedness) = match *ty.kind() {
            TypeKind::Integer { width, signedness } if !self.is_float() => {
                (u64::from(width), signedness)
            }
            TypeKind::Index if !self.is_float() => (64, Signedness::Signed),
            _ => {
                let message = format!("`{}` is not a value of type `{ty}`", self.abridged());
                return Err(self.error(message));
            }
        };
        let sign = if self.is_negative { -1 } else { 1 };
        // The value, and how many bits its magnitude takes.
        let (value, bits, is_power_of_two);
        if let Some(small) = self.magnitude().and_then(|value| i64::try_from(value).ok()) {
            bits = u64::from(i64::BITS - small.leading_zeros());
            is_power_of_two = small.count_ones() == 1;
            value = Integer::Small(sign * small);
        } else {
            let large = self.large_magnitude(width).ok_or_else(|| self.out_of_range(ty))?;
            bits = large.bits();
            is_power_of_two = large.count_ones() == 1;
            value = Integer::Large(BigInt::from(large) * sign);
        }
        let fits = match (self.is_negative, signedness) {
            (true, Signedness::Unsigned) => false,
            // MLIR takes `-0` for an overflow. Only the least value needs all the bits.
            (true, _) => bits > 0 && (bits < width || bits == width && is_power_of_two),
            (false, Signedness::Signed) => bits < width || bits == 0,
            (false, _) => bits <= width,
        };
        if fits { Ok(value) } else { Err(self.out_of_range(ty)) }
    }

    /// A float literal is rounded to a double first, as in MLIR. A hexadecimal integer gives the
    /// bits.
    pub fn float_bits(self, kind: FloatKind) -> Read<u128> {
        let Some(hex) = self.digits.strip_prefix("0x") else {
            return match self.digits.parse::<f64>() {
                Ok(_) if self.is_negative && kind == FloatKind::F8E5M3FNU => {
                    Err(self.error(format!("`{}` has no sign", kind.keyword())))
                }
                Ok(value) if self.is_float() => {
                    Ok(kind.from_f64(if self.is_negative { -value } else { value }))
                }
                _ => Err(self.error(format!(
                    "a float needs a decimal point, as in `{}.0`",
                    self.abridged()
                ))),
            };
        };
        if self.is_negative {
            return Err(self.error("the bits of a float cannot have a minus sign"));
        }
        match u128::from_str_radix(hex, 16) {
            Ok(bits) if u128::BITS - bits.leading_zeros() <= kind.width() => Ok(bits),
            _ => Err(self.error(format!("`{}` has only {} bits", kind.keyword(), kind.width()))),
        }
    }

    /// The value without its sign, for a field of builtin syntax that `what` names.
    pub fn fitting<T: TryFrom<u64>>(self, what: &str) -> Read<T> {
        if let Some(value) = self.magnitude().and_then(|value| T::try_from(value).ok()) {
            return Ok(value);
        }
        let problem = if self.is_float() { "must be an integer" } else { "cannot be this large" };
        Err(self.error(format!("{what} {problem}")))
    }

    /// The same with its sign.
    pub fn signed(self, what: &str) -> Read<i64> {
        self.fitting(what).map(|value: i64| if self.is_negative { -value } else { value })
    }

    fn is_float(self) -> bool {
        self.digits.bytes().any(|byte| byte == b'.')
    }

    fn digits_and_radix(self) -> (&'a str, u32) {
        self.digits.strip_prefix("0x").map_or((self.digits, 10), |hex| (hex, 16))
    }

    fn magnitude(self) -> Option<u64> {
        let (digits, radix) = self.digits_and_radix();
        u64::from_str_radix(digits, radix).ok()
    }

    /// Converting takes quadratic time, so what has more digits than `width` allows is refused
    /// first.
    fn large_magnitude(self, width: u64) -> Option<BigUint> {
        let (digits, radix) = self.digits_and_radix();
        let digits = digits.trim_start_matches('0');
        // Each digit stands for more than three bits.
        if digits.len() as u64 > width / 3 + 1 {
            return None;
        }
        BigUint::parse_bytes(digits.as_bytes(), radix)
    }

    /// The literal, short enough for a message.
    fn abridged(self) -> String {
        let sign = if self.is_negative { "-" } else { "" };
        let shown = &self.digits[..self.digits.len().min(40)];
        let ellipsis = if shown.len() < self.digits.len() { "…" } else { "" };
        format!("{sign}{shown}{ellipsis}")
    }

    fn out_of_range(self, ty: &Type) -> Failure {
        self.error(format!("`{}` is out of range for `{ty}`", self.abridged()))
    }

    fn error(self, message: impl Into<String>) -> Failure {
        invalid_attribute(self.range, message)
    }
}

impl From<Integer> for BigInt {
    fn from(integer: Integer) -> Self {
        match integer {
            Integer::Small(value) => value.into(),
            Integer::Large(value) => value,
        }
    }
}
