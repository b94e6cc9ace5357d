//! Results that are only data. They become the dataclasses of `mlirdb._records`.

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;

/// The name of a dataclass, and its fields. It can be put together without the GIL.
pub struct Record(pub &'static str, pub Vec<(&'static str, Field)>);

/// Any value that can be handed to Python later.
pub struct Field(Box<Conversion>);

type Conversion = dyn FnOnce(Python<'_>) -> PyResult<Py<PyAny>> + Send;

/// `record!(Position { line: 1, column: 2 })`.
macro_rules! record {
    ($class:ident { $($field:ident: $value:expr),* $(,)? }) => {
        $crate::plumbing::Record(
            stringify!($class),
            vec![$((stringify!($field), $crate::plumbing::record::Field::new($value))),*],
        )
    };
}

pub(crate) use record;

impl Field {
    pub fn new(value: impl for<'py> IntoPyObject<'py> + Send + 'static) -> Self {
        Self(Box::new(move |py| value.into_py_any(py)))
    }

    pub fn all_into_dict<'py>(
        py: Python<'py>,
        fields: Vec<(&'static str, Self)>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let dict = PyDict::new(py);
        for (name, Self(convert)) in fields {
            dict.set_item(name, convert(py)?)?;
        }
        Ok(dict)
    }
}

impl<'py> IntoPyObject<'py> for Record {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static RECORDS: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
        let records = match RECORDS.get(py) {
            Some(records) => records,
            None => {
                // Importing may let go of the GIL, so it must not happen under the lock.
                let records = py.import("mlirdb._records")?.unbind();
                RECORDS.get_or_init(py, || records)
            }
        };
        records.bind(py).call_method(self.0, (), Some(&Field::all_into_dict(py, self.1)?))
    }
}
