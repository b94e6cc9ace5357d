//! The IR: handles that keep their document alive, and the values that they hold.

mod affine;
mod attribute;
mod block;
mod data;
mod location;
mod operation;
mod ty;
mod value;
mod walk;

pub use self::affine::{AffineExpr, AffineMap};
pub use self::attribute::{Attribute, attribute_of, named_attributes};
pub use self::block::{Block, Region};
pub use self::location::{Location, file_place, origin};
pub use self::operation::Operation;
pub use self::ty::{Type, TypeOrText, converting};
pub use self::value::{OpOperand, Value};
pub use self::walk::Operations;
use crate::plumbing::{Record, record, tuple};

/// Declares the class of one of the library's handles.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($owned:ident, $borrowed:ident)) => {
        $(#[$doc])*
        #[pyclass(module = "mlirdb", frozen, eq, hash, weakref, from_py_object)]
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(mlirdb::$owned);

        #[allow(dead_code, reason = "not every handle is needed in every form")]
        impl $name {
            pub fn get(&self) -> mlirdb::$borrowed<'_> {
                self.0.get()
            }

            /// For asking about it together with something else of `document`.
            pub fn get_in<'a>(
                &self,
                document: &'a mlirdb::Document,
            ) -> PyResult<mlirdb::$borrowed<'a>> {
                self.0.get_in(document).ok_or_else($crate::plumbing::errors::other_document)
            }

            pub fn owned(&self) -> mlirdb::$owned {
                self.0.clone()
            }
        }

        impl From<mlirdb::$borrowed<'_>> for $name {
            fn from(handle: mlirdb::$borrowed<'_>) -> Self {
                Self(handle.into())
            }
        }
    };
}

/// Declares the class of a value that shows as its MLIR text.
macro_rules! shown_as_mlir {
    ($name:ident) => {
        #[pymethods]
        impl $name {
            fn __str__(&self, py: Python<'_>) -> String {
                // Getting the GIL back from a busy thread takes far longer than a short text.
                const SHORT: usize = 4096;
                let start = format!("{:.SHORT$}", self.0);
                if start.len() < SHORT && !start.ends_with('…') {
                    return start;
                }
                $crate::plumbing::brief(py, || self.0.to_string())
            }

            fn __repr__(&self) -> String {
                // `Debug` shortens it, since a few aliases can stand for a gigabyte.
                format!("{}({:?})", stringify!($name), self.0)
            }
        }
    };
}

use {handle, shown_as_mlir};

fn enum_value(value: mlirdb::EnumValue<'_>) -> Record {
    record!(EnumValue {
        text: value.to_string(),
        bits: value.bits(),
        cases: tuple::<String>(value.cases()),
    })
}
