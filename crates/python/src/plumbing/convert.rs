//! Python's forms of lists, maps, ranges and enums. None needs the GIL until it is handed over.

use std::fmt::Debug;
use std::io::Write;
use std::ops::Range;

use heck::ToKebabCase;
use mlirdb::Characters;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyIterator, PyMappingProxy, PySlice, PyString, PyTuple};

use super::errors::expected;

/// Becomes a `tuple`. The IR is immutable, and assigning to a list would seem to change it.
pub struct Tuple<T>(pub Vec<T>);

/// Becomes a read-only mapping.
pub struct Mapping<K, V>(pub Vec<(K, V)>);

/// Becomes a `dict` in this order. Unlike a [`Mapping`], that can be copied and pickled.
pub struct Dict<K, V>(pub Vec<(K, V)>);

/// An argument that is any iterable of these. A string is refused, since it would pass for its
/// characters.
pub struct Several<T>(pub Vec<T>);

/// Becomes a `slice` of the text. Python counts characters where the library counts bytes.
#[derive(Clone)]
pub struct Span(Range<usize>);

pub fn tuple<T>(items: impl IntoIterator<Item = impl Into<T>>) -> Tuple<T> {
    Tuple(items.into_iter().map(Into::into).collect())
}

pub fn mapping<'k, V>(entries: impl IntoIterator<Item = (&'k str, V)>) -> Mapping<String, V> {
    Mapping(entries.into_iter().map(|(name, value)| (name.to_owned(), value)).collect())
}

/// The bytes of the text that a `slice` of it has. `None` stands for all.
pub fn offsets(
    characters: &Characters,
    span: Option<&Bound<'_, PySlice>>,
) -> PyResult<Range<usize>> {
    let Some(span) = span else { return Ok(0..characters.offset_of(usize::MAX)) };
    let indices = span.indices(characters.count().cast_signed())?;
    if indices.step != 1 {
        return Err(PyValueError::new_err("a span of text has no step"));
    }
    let offset = |index: isize| characters.offset_of(index.cast_unsigned());
    Ok(offset(indices.start)..offset(indices.stop))
}

/// `dense-elements` for `DenseElements`. The library keeps the names of its variants.
pub fn variant_name(variant: impl Debug) -> String {
    // Its fields may be of any size, so writing ends when this is full.
    let mut start = [b' '; 64];
    let _ = write!(&mut start[..], "{variant:?}");
    String::from_utf8_lossy(&start).split(['(', ' ']).next().unwrap_or_default().to_kebab_case()
}

/// The one of `variants` with this [name](variant_name).
pub fn choice<T: Debug + Copy>(given: &str, variants: &[T]) -> PyResult<T> {
    let found = variants.iter().copied().find(|variant| variant_name(variant) == given);
    found.ok_or_else(|| {
        let names: Vec<_> = variants.iter().map(variant_name).collect();
        PyValueError::new_err(format!("{given:?} is not one of {names:?}"))
    })
}

impl<'py, T: IntoPyObject<'py>> Tuple<T> {
    pub fn iterate(self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.into_pyobject(py)?.try_iter()
    }
}

impl<T> Default for Several<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Several<T> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let items = given.try_iter().ok().filter(|_| !given.is_instance_of::<PyString>());
        let items = items.ok_or_else(|| expected("a list", &given))?;
        items.map(|item| item?.extract().map_err(Into::into)).collect::<PyResult<_>>().map(Self)
    }
}

impl Span {
    pub fn new(characters: &Characters, bytes: Range<usize>) -> Self {
        Self(characters.index_of(bytes.start)..characters.index_of(bytes.end))
    }

    pub fn of(document: &mlirdb::Document, bytes: Range<usize>) -> Self {
        Self::new(&document.characters(), bytes)
    }
}

impl<'py, T: IntoPyObject<'py>> IntoPyObject<'py> for Tuple<T> {
    type Target = PyTuple;
    type Output = Bound<'py, PyTuple>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        PyTuple::new(py, self.0)
    }
}

impl<'py, K: IntoPyObject<'py>, V: IntoPyObject<'py>> IntoPyObject<'py> for Mapping<K, V> {
    type Target = PyMappingProxy;
    type Output = Bound<'py, PyMappingProxy>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        Ok(PyMappingProxy::new(py, self.0.into_py_dict(py)?.as_mapping()))
    }
}

impl<'py, K: IntoPyObject<'py>, V: IntoPyObject<'py>> IntoPyObject<'py> for Dict<K, V> {
    type Target = PyDict;
    type Output = Bound<'py, PyDict>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        self.0.into_py_dict(py)
    }
}

impl<'py> IntoPyObject<'py> for Span {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        py.get_type::<PySlice>().call1((self.0.start, self.0.end))
    }
}
