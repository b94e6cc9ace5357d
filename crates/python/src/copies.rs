//! Immutable objects are their own copies, so that `copy.deepcopy` and `dataclasses.asdict` can
//! pass over them.

use pyo3::prelude::*;

use crate::definition::{Constraint, Definition};
use crate::diagnostic::Diagnostic;
use crate::dialects::Dialects;
use crate::document::Document;
use crate::ir::{
    AffineExpr, AffineMap, Attribute, Block, Location, OpOperand, Operation, Region, Type, Value,
};
use crate::log::Dump;
use crate::source::Source;

macro_rules! their_own_copies {
    ($($class:ident),*) => {$(
        #[pymethods]
        impl $class {
            fn __copy__(this: Py<Self>) -> Py<Self> {
                this
            }

            #[pyo3(signature = (_memo, /))]
            fn __deepcopy__(this: Py<Self>, _memo: Py<PyAny>) -> Py<Self> {
                this
            }
        }
    )*};
}

their_own_copies!(Source, Document, Diagnostic, Dump, Dialects, Definition, Constraint);
their_own_copies!(Operation, Region, Block, Value, OpOperand);
their_own_copies!(Type, Attribute, Location, AffineMap, AffineExpr);
