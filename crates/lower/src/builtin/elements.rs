//! Attributes that hold bulk data: `dense`, `sparse`, `array` and `dense_resource`.
//!
//! The type of dense and sparse elements follows their data, so the data is skipped first and read
//! afterwards.

use itertools::Itertools;
use mlirdb_ir::{
    Attribute, AttributeKind, Code, DenseArray, DenseBuilder, DenseElements, Diagnostic, HexError,
    Type, TypeKind,
};
use mlirdb_syntax::lexical::{bulk_data_end, string_end};
use mlirdb_syntax::{Node, TextRange, range, unquote};

use super::literal::Scalar;
use super::number::Integer;
use super::token::name;
use super::{invalid_attribute, parts};
use crate::reader::{Failure, Read, Reader};

/// Each element is stored in full, so a few digits could otherwise stand for megabytes.
const MAX_ELEMENT_WIDTH: u32 = 4096;

impl<'a> Reader<'a> {
    /// `dense<…>` or `sparse<…>`, and `: type` unless one is given.
    pub(super) fn parse_elements(&mut self, ty: Option<&Type>) -> Read<Attribute> {
        let start = self.cursor.position();
        let is_sparse = self.cursor.at("sparse");
        self.expect(if is_sparse { "sparse" } else { "dense" })?;
        let keyword = range(start, self.cursor.previous_end());
        self.expect("<")?;
        let data = self.cursor.position();
        self.cursor.seek(bulk_data_end(self.cursor.text().as_bytes(), data));
        let ty = match self.parse_elements_type(ty) {
            Ok(ty) => ty,
            Err(failure) => return Err(self.fault_in_data(data, is_sparse).unwrap_or(failure)),
        };
        if !ty.has_static_shape() {
            return Err(invalid_attribute(
                keyword,
                format!("elements need a type with a static shape, not `{ty}`"),
            ));
        }
        self.read_at(data, |this| {
            let elements = if is_sparse {
                this.parse_sparse_data(ty, keyword)?
            } else {
                dense(this.parse_data(ty.element_or_self(), keyword, |_| ty.clone())?)
            };
            this.expect(">")?;
            Ok(elements)
        })
    }

    pub(super) fn lower_elements(&mut self, node: &Node<'a>, ty: Option<&Type>) -> Read<Attribute> {
        self.read_at(node.range().start().into(), |this| this.parse_elements(ty))
    }

    pub(super) fn lower_dense_resource(
        &mut self,
        node: &Node<'a>,
        ty: Option<&Type>,
    ) -> Read<Attribute> {
        let [key] = parts(node);
        let Some(ty) = ty.filter(|ty| ty.is_shaped()).cloned() else {
            return Err(invalid_attribute(
                node.range(),
                "a dense resource needs a shaped type after it",
            ));
        };
        Ok(Attribute::new(AttributeKind::DenseResource { key: name(key.text(), key.range())?, ty }))
    }

    pub(super) fn lower_dense_array(&mut self, node: &Node<'a>) -> Read<Attribute> {
        let [ty] = parts(node);
        let element = self.lower_type(&ty)?;
        let Some(width) = element.width().filter(|&width| width % 8 == 0 || width == 1) else {
            let message = format!(
                "a dense array holds `i1`, or integers or floats of whole bytes, not `{element}`"
            );
            return Err(invalid_attribute(ty.range(), message));
        };
        let mut array = DenseArray::new(element, Vec::new());
        if let Some(data) = node.children().nth(1) {
            self.read_at(data.range().start().into(), |this| {
                loop {
                    push_array_value(&mut array, this.parse_scalar()?, width)?;
                    if !this.cursor.eat(",") {
                        return this.expect(">");
                    }
                }
            })?;
        }
        Ok(Attribute::new(AttributeKind::DenseArray(array)))
    }

    fn parse_elements_type(&mut self, given: Option<&Type>) -> Read<Type> {
        self.expect(">")?;
        if let Some(given) = given {
            return Ok(given.clone());
        }
        self.expect(":")?;
        self.ty()
    }

    /// A syntax error in the data, which explains why nothing sensible follows it.
    fn fault_in_data(&mut self, data: usize, is_sparse: bool) -> Option<Failure> {
        let check = |this: &mut Self| {
            if !this.cursor.at(">") {
                this.parse_literal(|_| Ok(()))?;
            }
            if is_sparse && this.cursor.eat(",") {
                this.parse_literal(|_| Ok(()))?;
            }
            this.expect(">")
        };
        self.read_at(data, check).err()
    }

    /// One literal. `type_for` gets the shape of its lists, which is empty if it has none.
    fn parse_data(
        &mut self,
        element: &Type,
        at: TextRange,
        type_for: impl FnOnce(&[i64]) -> Type,
    ) -> Read<DenseElements> {
        let (number, is_complex) = match element.kind() {
            TypeKind::Complex(part) => (part, true),
            _ => (element, false),
        };
        if number.width() > Some(MAX_ELEMENT_WIDTH) {
            let message = format!("dense elements may have at most {MAX_ELEMENT_WIDTH} bits each");
            return Err(Diagnostic::new(Code::LimitExceeded, at, message).into());
        }
        let is_numeric = number.width().is_some() || number.is_index();
        if is_numeric && self.cursor.byte() == Some(b'"') {
            return self.parse_hex(type_for(&[]));
        }
        // The elements of any other type are strings.
        let mut numbers = is_numeric.then(|| DenseBuilder::new(element));
        let mut strings = Vec::new();
        let mut count = 0;
        let sink = |scalar: Scalar<'_>| {
            count += 1;
            match (&mut numbers, scalar) {
                (Some(numbers), _) => push_number(numbers, scalar, number),
                (None, Scalar::String(text, _)) => {
                    strings.push(unquote(text).into());
                    Ok(())
                }
                (None, _) => Err(invalid_attribute(
                    scalar.range(),
                    format!("elements of `{element}` are strings"),
                )),
            }
        };
        let shape = if self.cursor.at(">") { Vec::new() } else { self.parse_literal(sink)? };
        let ty = type_for(&shape);
        check_count(&ty, &shape, count, is_complex)
            .map_err(|message| invalid_attribute(at, message))?;
        Ok(match numbers {
            Some(numbers) => numbers.finish(ty),
            None => DenseElements::from_strings(ty, strings),
        })
    }

    fn parse_hex(&mut self, ty: Type) -> Read<DenseElements> {
        let (digits, string) = self.skip_hex_string()?;
        if ty.element_or_self().width() == Some(1) {
            return self.hex_bits(ty, digits, string);
        }
        let elements = DenseElements::from_hex(ty.clone(), self.shared(digits));
        elements.map_err(|error| hex_error(error, &ty, string))
    }

    /// Releases lay out `i1` in two ways, which the amount of data tells apart.
    fn hex_bits(&mut self, ty: Type, digits: TextRange, string: TextRange) -> Read<DenseElements> {
        let digits = self.shared(digits);
        let bytes = const_hex::decode(&*digits).ok();
        let unpacked = bytes.and_then(|bytes| DenseElements::from_unpacked(&ty, &bytes));
        let packed = DenseElements::from_hex(ty.clone(), digits);

        let edition = self.dialects().edition();
        let first_newer = DenseElements::UNPACKED_SINCE;
        let is_newer = edition.source.unwrap_or(edition.release) >= first_newer;
        let other = match (packed, unpacked) {
            (_, Some(elements)) if is_newer => return Ok(elements),
            (Ok(elements), _) if !is_newer || elements.is_splat() => return Ok(elements),
            (Ok(elements), _) | (_, Some(elements)) => elements,
            (Err(error), None) => return Err(hex_error(error, &ty, string)),
        };
        if edition.is_held && !edition.translates {
            let message = format!(
                "hex has a byte for each `i1` from MLIR {first_newer} on, and a bit before that"
            );
            return Err(Diagnostic::new(Code::WrongRelease, string, message).into());
        }
        Ok(other)
    }

    /// Consumes `"0x…"`, and returns the range of its digits, which are not checked, and that of
    /// its start.
    pub(super) fn skip_hex_string(&mut self) -> Read<(TextRange, TextRange)> {
        let start = self.cursor.position();
        let rest = self.cursor.rest();
        let string = &rest[..string_end(rest.as_bytes(), 0)];
        let opening = range(start, start + 1);
        let digits = string
            .strip_prefix("\"0x")
            .and_then(|rest| rest.strip_suffix('"'))
            .ok_or_else(|| not_hex(opening))?;
        self.cursor.advance(string.len());
        Ok((range(start + 3, start + 3 + digits.len()), opening))
    }

    fn parse_sparse_data(&mut self, ty: Type, at: TextRange) -> Read<Attribute> {
        let index = Type::integer(64);
        let element = ty.element_or_self();
        let shape = ty.shape().unwrap_or_default();
        // Without lists, there is one index, or none if there is no data at all.
        let is_empty = self.cursor.at(">");
        let or_shape = |written: &[i64], implied: Vec<i64>| {
            if written.is_empty() { implied } else { written.to_vec() }
        };
        if self.cursor.byte() == Some(b'"') {
            return Err(self.expected("indices"));
        }
        let indices = self.parse_data(&index, at, |written| {
            Type::tensor(
                or_shape(written, vec![i64::from(!is_empty), shape.len() as i64]),
                index.clone(),
            )
        })?;
        if !is_empty {
            self.expect(",")?;
        }
        let count = indices.ty().shape().and_then(<[i64]>::first).copied().unwrap_or(0);
        let values = self.parse_data(element, at, |written| {
            Type::tensor(or_shape(written, vec![count]), element.clone())
        })?;
        check_sparse(shape, &indices, &values).map_err(|message| invalid_attribute(at, message))?;
        Ok(Attribute::new(AttributeKind::Sparse {
            indices: dense(indices),
            values: dense(values),
            ty,
        }))
    }
}

fn hex_error(error: HexError, ty: &Type, string: TextRange) -> Failure {
    match error {
        HexError::Size => {
            invalid_attribute(string, format!("this is not the amount of data that `{ty}` holds"))
        }
        HexError::Digits => not_hex(string),
    }
}

pub(super) fn not_hex(at: TextRange) -> Failure {
    invalid_attribute(at, "expected a string of `0x` and pairs of hexadecimal digits")
}

fn dense(elements: DenseElements) -> Attribute {
    Attribute::from(elements)
}

fn push_number(numbers: &mut DenseBuilder, scalar: Scalar<'_>, ty: &Type) -> Read<()> {
    match (scalar, ty.kind()) {
        (Scalar::Number(number), TypeKind::Float(kind)) => {
            numbers.push_bits(number.float_bits(*kind)?)
        }
        (Scalar::Number(number), _) => match number.integer(ty)? {
            Integer::Small(value) => numbers.push_int(value),
            Integer::Large(value) => numbers.push_big(&value),
        },
        (Scalar::Boolean(value, _), TypeKind::Integer { width: 1, .. }) => {
            numbers.push_int(value.into())
        }
        _ => return Err(not_a_value(scalar, ty)),
    }
    Ok(())
}

fn push_array_value(array: &mut DenseArray, scalar: Scalar<'_>, width: u32) -> Read<()> {
    let ty = &array.element;
    let value = match (scalar, ty.kind()) {
        // What does not fit `values` is also kept as an attribute.
        (Scalar::Number(number), _) if width > 64 => {
            let element = number.attribute(Some(ty))?;
            array.wide.push(element.clone());
            element.as_int()
        }
        (Scalar::Number(number), TypeKind::Float(kind)) => Some(number.float_bits(*kind)? as i64),
        (Scalar::Number(number), _) if width != 1 => match number.integer(ty)? {
            Integer::Small(value) if value.unsigned_abs() >> width.saturating_sub(1) == 0 => {
                Some(value)
            }
            // As `255 : i8` does, to -1.
            may_wrap => Attribute::integer(may_wrap, ty.clone()).as_int(),
        },
        (Scalar::Boolean(value, _), _) if width == 1 => Some(value.into()),
        _ => return Err(not_a_value(scalar, ty)),
    };
    array.values.push(value.unwrap_or(0));
    Ok(())
}

fn not_a_value(scalar: Scalar<'_>, ty: &Type) -> Failure {
    let expected = if ty.width() == Some(1) { "`true` or `false`" } else { "a number" };
    invalid_attribute(scalar.range(), format!("expected {expected} for an element of type `{ty}`"))
}

/// Whether `count` scalars in lists of this `shape` are all elements of `ty`, or one for all.
fn check_count(ty: &Type, shape: &[i64], count: i64, is_complex: bool) -> Result<(), String> {
    let is_empty = ty.shape().is_some_and(|shape| shape.contains(&0));
    if !shape.is_empty() && ty.shape() != Some(shape) {
        return Err(format!(
            "the literal has the shape {}, but its type is `{ty}`",
            shape.iter().format("x")
        ));
    }
    if count == 0 {
        return if is_empty {
            Ok(())
        } else {
            Err(format!("the literal is empty, but `{ty}` has elements"))
        };
    }
    let scalars_per_element = if is_complex { 2 } else { 1 };
    if count == shape.iter().product::<i64>() * scalars_per_element {
        Ok(())
    } else if is_complex {
        Err(format!("each element of `{ty}` is a pair, such as `(1, 2)`"))
    } else {
        Err(format!("the literal has complex numbers, but its type is `{ty}`"))
    }
}

/// Whether there is one index for each value, and each lies within `shape`.
fn check_sparse(
    shape: &[i64],
    indices: &DenseElements,
    values: &DenseElements,
) -> Result<(), String> {
    let &[count] = values.ty().shape().unwrap_or_default() else {
        return Err("the values of sparse elements are a flat list".to_owned());
    };
    let rank = shape.len() as i64;
    let written = indices.ty().shape().unwrap_or_default();
    if !(written == [count, rank] || rank == 1 && written == [count]) {
        return Err(format!(
            "the indices must have the shape {count}x{rank}: one list of coordinates for each value"
        ));
    }
    for (position, size) in (0..indices.len()).zip(shape.iter().cycle()) {
        if let Some(coordinate) = indices.int(position)
            && !(0..*size).contains(&coordinate)
        {
            return Err(format!(
                "the coordinate {coordinate} is outside a dimension of size {size}"
            ));
        }
    }
    Ok(())
}
