//! Lends the data of an attribute to NumPy.
//!
//! The stable ABI of Python 3.10 has no buffer protocol. NumPy's array interface does as well: an
//! array holds on to the object that gave it its address.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use self_cell::self_cell;

use super::{Attribute, Type};
use crate::plumbing::{call_python, long};

type Bytes<'a> = Cow<'a, [u8]>;

self_cell!(
    struct Lent {
        owner: Attribute,
        #[covariant]
        dependent: Bytes,
    }
);

/// Read-only bytes that `numpy.asarray` takes without a copy.
#[pyclass(module = "mlirdb", name = "_Data", frozen)]
struct Data(Lent);

#[pymethods]
impl Data {
    #[getter]
    fn __array_interface__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let bytes = self.0.borrow_dependent();
        let is_read_only = true;
        let interface = PyDict::new(py);
        interface.set_item("version", 3)?;
        interface.set_item("typestr", "|u1")?;
        interface.set_item("shape", (bytes.len(),))?;
        interface.set_item("data", (bytes.as_ptr().expose_provenance(), is_read_only))?;
        Ok(interface)
    }
}

#[pymethods]
impl Attribute {
    /// Dense elements, a dense resource or a dense array as a read-only NumPy array. `bf16` and
    /// the narrow types need `ml_dtypes`.
    ///
    /// The array shares the attribute's memory, and a splat takes that of one element. Only `i1`,
    /// data that is written in hex, and types that no dtype has are copied. Those get a wider dtype,
    /// or Python's own integers.
    fn to_numpy<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_numpy", "to_array", (this,))
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        this: &Bound<'py, Self>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        call_python(this.py(), "_numpy", "as_array", (this, dtype, copy))
    }

    /// The type of the members of a dense array.
    fn _array_element_type(&self) -> Option<Type> {
        self.0.dense_array_element_type().map(Type::from)
    }

    /// Its stored bytes, if it has any.
    fn _data(&self, py: Python<'_>) -> PyResult<Option<Data>> {
        let attribute = self.clone();
        long(py, || Lent::try_new(attribute, |it| bytes_of(it).ok_or(())).ok().map(Data))
    }
}

fn bytes_of(Attribute(attribute, document): &Attribute) -> Option<Bytes<'_>> {
    match attribute.as_resource_name() {
        Some(name) => document.as_ref()?.resource(name),
        None => attribute.as_elements()?.to_bytes(),
    }
}
