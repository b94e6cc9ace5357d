//! What `loc(…)` says about where IR came from.

use mlirdb::LocationKind;
use pyo3::prelude::*;

use super::{Attribute, shown_as_mlir};
use crate::plumbing::{Record, Tuple, record, tuple, variant_name};

/// A `loc(…)` as MLIR structures it. `Operation.origin` is what it says to a reader. A property
/// that its `kind` does not have is `None`.
#[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Location(pub mlirdb::Location);

shown_as_mlir!(Location);

/// A field of one kind of location.
macro_rules! field {
    ($location:expr, $kind:ident, $field:ident) => {
        if let LocationKind::$kind { $field, .. } = $location.0.kind() {
            Some($field)
        } else {
            None
        }
    };
}

#[pymethods]
impl Location {
    /// `unknown`, `file`, `name`, `call-site` or `fused`.
    #[getter]
    fn kind(&self) -> String {
        variant_name(self.0.kind())
    }

    /// The name of the file.
    #[getter]
    fn filename(&self) -> Option<String> {
        field!(self, File, name).map(String::from)
    }

    /// The first line in the file.
    #[getter]
    fn start_line(&self) -> Option<u32> {
        field!(self, File, line)
    }

    /// The first column; 0 if only a line is given.
    #[getter]
    fn start_col(&self) -> Option<u32> {
        field!(self, File, column)
    }

    /// The last line in the file.
    #[getter]
    fn end_line(&self) -> Option<u32> {
        field!(self, File, end_line)
    }

    /// The last column.
    #[getter]
    fn end_col(&self) -> Option<u32> {
        field!(self, File, end_column)
    }

    /// The name in `"relu"("net.py":12:4)`.
    #[getter]
    fn name_str(&self) -> Option<String> {
        field!(self, Name, name).map(String::from)
    }

    /// The location that is named.
    #[getter]
    fn child_loc(&self) -> Option<Self> {
        field!(self, Name, child)?.cloned().map(Self)
    }

    /// Of a call site, the place in the function that is called.
    #[getter]
    fn callee(&self) -> Option<Self> {
        field!(self, CallSite, callee).cloned().map(Self)
    }

    /// Of a call site, the place of the call.
    #[getter]
    fn caller(&self) -> Option<Self> {
        field!(self, CallSite, caller).cloned().map(Self)
    }

    /// The locations that are fused.
    #[getter]
    fn locations(&self) -> Option<Tuple<Self>> {
        Some(tuple(field!(self, Fused, locations)?.into_iter().cloned().map(Self)))
    }

    /// What says why they were fused.
    #[getter]
    fn metadata(&self) -> Option<Attribute> {
        Some(Attribute::of(field!(self, Fused, metadata)??, None))
    }
}

pub fn origin(origin: &mlirdb::Origin) -> Record {
    record!(Origin {
        text: origin.to_string(),
        place: origin.place().map(file_place),
        names: Tuple(origin.names.clone()),
        scope: tuple::<String>(origin.scope()),
        frames: tuple::<Record>(origin.frames.iter().map(frame)),
        user_frames: tuple::<Record>(origin.user_frames().into_iter().map(frame)),
    })
}

pub fn file_place(place: &mlirdb::FilePlace) -> Record {
    record!(FilePlace { file: place.file.clone(), line: place.line, column: place.column })
}

fn frame(frame: &mlirdb::Frame) -> Record {
    record!(Frame {
        file: frame.place.file.clone(),
        line: frame.place.line,
        column: frame.place.column,
        function: frame.function.clone(),
        is_caller: frame.is_caller,
    })
}
