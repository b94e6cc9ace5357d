//! Writes dense arrays, and dense and sparse elements.

use std::borrow::Cow;

use super::{Bits, Lists, Printer};
use crate::{Attribute, AttributeKind, DenseArray, DenseElements, Signedness};

/// More elements than this are written as hex.
const MOST_LISTED: u64 = 100;

impl Printer<'_> {
    pub(super) fn dense_array(&mut self, array: &DenseArray) {
        if self.is_silent() {
            return;
        }
        self.push("array<");
        self.ty(&array.element);
        self.push(if array.values.is_empty() { "" } else { ": " });
        if array.element.signedness() == Some(Signedness::Signless)
            && matches!(array.element.width(), Some(8..=64))
        {
            self.list(array.values.iter().copied(), Self::integer);
        } else {
            self.list((0..).map_while(|index| array.get(index)), |printer, value| {
                printer.element(&value)
            });
        }
        self.push(">");
    }

    pub(super) fn dense(&mut self, elements: &DenseElements) {
        if self.elides_data && is_large(elements) {
            return self.push("dense_resource<__elided__>");
        }
        self.delimited("dense<", [elements], ">", Self::hex_or_listed);
    }

    pub(super) fn sparse(&mut self, indices: &Attribute, values: &Attribute) {
        self.push("sparse<");
        if let (Some(indices), Some(values)) =
            (indices.as_dense_elements(), values.as_dense_elements())
            && !indices.is_empty()
        {
            self.listed(indices);
            self.push(", ");
            self.hex_or_listed(values);
        }
        self.push(">");
    }

    fn hex_or_listed(&mut self, elements: &DenseElements) {
        let is_hex = is_large(elements) && !self.is_silent();
        match is_hex.then(|| hex(elements, self.bits)).flatten() {
            Some(digits) => self.delimited("\"0x", [&*digits], "\"", Self::push),
            None => self.listed(elements),
        }
    }

    /// Writes the elements in a list for each dimension, or just the one of a splat.
    fn listed(&mut self, elements: &DenseElements) {
        if self.is_silent() {
            return;
        }
        let (shape, count) = match elements.is_splat() {
            true => (&[][..], 1),
            false => (elements.ty().shape().unwrap_or_default(), elements.len()),
        };
        // How many lists start at the element with this index, and so how many end before it.
        let lists_at = |mut index: u64| {
            let divides = |size: &&i64| {
                let is_multiple = index.is_multiple_of(size.unsigned_abs());
                index = index.checked_div(size.unsigned_abs()).unwrap_or(0);
                is_multiple
            };
            shape.iter().rev().take_while(divides).count()
        };
        self.list(
            (0..count).map_while(|index| Some((index, elements.get(index)?))),
            |printer, (index, element)| {
                printer.push(&"[".repeat(lists_at(index)));
                printer.element(&element);
                printer.push(&"]".repeat(lists_at(index + 1)));
            },
        );
    }

    fn element(&mut self, element: &Attribute) {
        match element.kind() {
            AttributeKind::Integer { ty, .. } if ty.width() == Some(1) => {
                self.write(element.as_int() != Some(0))
            }
            AttributeKind::Array(parts) => {
                self.push("(");
                self.separated(parts, ",", Self::element);
                self.push(")");
            }
            _ => self.without_type(element),
        }
    }
}

fn hex(elements: &DenseElements, bits: Bits) -> Option<Cow<'_, str>> {
    let is_unpacked = match bits {
        _ if !elements.is_packed() => false,
        Bits::Listed => return None,
        Bits::Packed => false,
        Bits::Unpacked => true,
        Bits::AsRead => elements.was_unpacked(),
    };
    if !is_unpacked {
        return elements.to_hex();
    }
    let byte = |index| if elements.int(index) == Some(0) { "00" } else { "01" };
    Some((0..elements.len()).map(byte).collect())
}

fn is_large(elements: &DenseElements) -> bool {
    !elements.is_splat() && elements.len() > MOST_LISTED
}
