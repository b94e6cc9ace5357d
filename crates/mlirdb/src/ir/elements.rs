//! The data of `dense<…>` attributes.

use std::borrow::Cow;
use std::fmt;

use crate::{Attribute, Type};

/// The elements of a `dense<…>` attribute, in row-major order. Each is decoded when it is asked
/// for.
///
/// ```
/// let text = r#"%data = arith.constant dense<"0x0000803F00000040"> : tensor<2xf32>"#;
/// let document = mlirdb::Document::parse(text);
/// let op = document.operations().last().unwrap();
/// let elements = op.attribute("value").unwrap().as_elements().unwrap();
/// assert_eq!(elements.len(), 2);
/// assert_eq!(elements.float(1), Some(2.0));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Elements<'a>(pub(crate) &'a mlirdb_ir::DenseElements);

impl<'a> Elements<'a> {
    /// The shaped type that they fill.
    pub fn ty(self) -> &'a Type {
        Type::wrap(self.0.ty())
    }

    /// How many there are, or `u64::MAX` if there are more. A splat may have far more than could be
    /// visited.
    pub fn len(self) -> u64 {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    /// Whether all are the same, so that only one is stored.
    pub fn is_splat(self) -> bool {
        self.0.is_splat()
    }

    /// An element as an integer, float or string attribute, or as an array of the two parts of a
    /// complex number.
    pub fn get(self, index: u64) -> Option<Attribute> {
        self.0.get(index).map(Attribute)
    }

    /// An element of an integer or index type, if it fits 64 bits. An unsigned one beyond
    /// `i64::MAX` wraps around.
    pub fn integer(self, index: u64) -> Option<i64> {
        self.0.int(index)
    }

    /// An element of a float type.
    pub fn float(self, index: u64) -> Option<f64> {
        self.0.float(index)
    }

    /// Their bytes as MLIR 22 stores them: little-endian, each number in whole bytes, and `i1`
    /// eight to a byte, the first in the lowest bit. A [splat](Self::is_splat) has one element, and
    /// strings have none of this.
    ///
    /// Only data that is written in hex is copied.
    pub fn to_bytes(self) -> Option<Cow<'a, [u8]>> {
        self.0.to_bytes()
    }

    /// Each element, as [`get`](Self::get) gives it.
    pub fn iter(self) -> impl Iterator<Item = Attribute> {
        (0..self.len()).map_while(move |index| self.get(index))
    }
}

impl fmt::Debug for Elements<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "elements of {}", self.ty())
    }
}
