//! How the value of a slot is written in a custom form.

use std::sync::Arc;

use crate::{Enum, Literal, Reference};

#[derive(Debug, Clone)]
pub enum Spelling {
    Attribute,
    Type,
    /// An attribute whose type is known, and so is not written.
    Typed(Literal),
    /// A dialect's attribute or type, whose name may be left out.
    Stripped(Reference),
    Enum {
        cases: Arc<Enum>,
        quoted: bool,
    },
    /// The one parameter of a dialect's attribute.
    Wrapped(Box<Spelling>, Reference),
    /// An integer of this type, or else `i64`.
    Int(Option<Literal>),
    Dim,
    /// A float of this type, or else `f64`.
    Float(Option<Literal>),
    Bool,
    String,
    Keyword,
    Symbol,
    Unit,
    List {
        item: Box<Spelling>,
        bracketed: bool,
    },
    /// A bracketed list that is held as a dense array of this type.
    Dense(Literal),
    /// A bracketed list that is held as a dense tensor of this type.
    Elements(Literal),
    /// Sizes that are each followed by `x`.
    Shape,
    /// Sizes with `x` between them.
    Dimensions,
    AffineMap,
}
