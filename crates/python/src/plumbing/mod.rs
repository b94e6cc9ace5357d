//! What it takes to be called from Python, whatever is called.

pub mod callback;
pub mod convert;
pub mod errors;
pub mod fork;
pub mod record;
pub mod work;

pub use self::convert::{
    Dict, Mapping, Several, Span, Tuple, choice, mapping, offsets, tuple, variant_name,
};
pub use self::record::Record;
pub(crate) use self::record::record;
pub use self::work::{brief, long};

/// Calls a function in one of the package's own Python modules, such as `_numpy`.
pub fn call_python<'py>(
    py: pyo3::Python<'py>,
    module: &str,
    function: &str,
    arguments: impl pyo3::call::PyCallArgs<'py>,
) -> pyo3::PyResult<pyo3::Bound<'py, pyo3::PyAny>> {
    use pyo3::types::PyAnyMethods;
    py.import(format!("mlirdb.{module}"))?.call_method1(function, arguments)
}
