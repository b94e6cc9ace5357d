//! The IR as callers see it: handles into a document, and the values that they hold.

mod affine;
mod attribute;
mod block;
mod build;
mod convert;
mod elements;
mod instance;
mod location;
mod loops;
mod operation;
mod own_text;
mod owned;
mod ty;
mod value;

pub use affine::{AffineExpr, AffineExprKind, AffineMap, AffineOperator};
pub use attribute::{Attribute, AttributeKind};
pub use block::{Block, Region};
pub(crate) use convert::{Converter, converted_elements};
pub use elements::Elements;
pub use instance::{EnumValue, Instance};
pub use location::{Location, LocationKind};
pub use loops::{IteratorType, LoopNest};
pub use operation::{Operation, Reading};
pub use owned::{OwnedBlock, OwnedOperand, OwnedOperation, OwnedRegion, OwnedValue};
pub use ty::{Dimension, Signedness, Type, TypeKind};
pub use value::{Operand, Value};

/// Declares a copyable handle that pairs an internal one with its document.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($inner:ident)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name<'a> {
            pub(crate) document: &'a $crate::Document,
            pub(crate) inner: mlirdb_ir::$inner<'a>,
        }

        impl<'a> $name<'a> {
            pub(crate) fn new(
                document: &'a $crate::Document,
                inner: mlirdb_ir::$inner<'a>,
            ) -> Self {
                Self { document, inner }
            }
        }

        impl PartialEq for $name<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.inner == other.inner
                    && std::ptr::eq(self.document.module(), other.document.module())
            }
        }

        impl Eq for $name<'_> {}

        impl std::hash::Hash for $name<'_> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                // The documents of a file or a log repeat each other's indices. An address would
                // tell them apart too, but give maps another order in each run.
                (self.document.start(), self.document.dump_number).hash(state);
                self.inner.hash(state);
            }
        }
    };
}

/// Declares a value that is an internal one under another name, so that references to one serve as
/// the other.
macro_rules! transparent {
    ($(#[$attribute:meta])* $name:ident($inner:ty)) => {
        $(#[$attribute])*
        #[derive(ref_cast::RefCastCustom)]
        #[repr(transparent)]
        pub struct $name(pub(crate) $inner);

        impl $name {
            #[ref_cast::ref_cast_custom]
            pub(crate) fn wrap(inner: &$inner) -> &Self;
        }
    };
}

/// The text of a type or attribute, or else as much of it as is cheap: a few aliases can stand for
/// a gigabyte.
pub(crate) fn short_text(value: impl std::fmt::Display) -> Result<String, String> {
    const LIMIT: usize = u16::MAX as usize;
    let text = format!("{value:.LIMIT$}");
    if text.len() < LIMIT && !text.ends_with('…') { Ok(text) } else { Err(text) }
}

/// Makes values show as their MLIR text: whole in `{}`, and shortened in `{:?}`.
macro_rules! shown_as_mlir {
    ($($name:ident),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&match f.precision() {
                    Some(limit) => format!("{:.limit$}", self.0),
                    None => format!("{:#}", self.0),
                })
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}", self.0)
            }
        }
    )*};
}

pub(crate) use handle;
pub(crate) use shown_as_mlir;
pub(crate) use transparent;
