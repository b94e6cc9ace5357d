//! Attributes, and Python's values as attributes.

use std::hash::{Hash, Hasher};

use mlirdb::AttributeKind;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyIndexError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyIterator, PyMapping};

use super::{AffineMap, Type, converting, enum_value, shown_as_mlir};
use crate::dialects::Dialects;
use crate::plumbing::callback::catching;
use crate::plumbing::errors::ParseError;
use crate::plumbing::{Mapping, Record, call_python, mapping, tuple, variant_name};

/// An attribute. It is immutable, compares in constant time, and `str` gives its MLIR text.
///
/// Arrays, dense arrays and dense elements can be indexed and have a `len`; dense elements count
/// in row-major order. A dictionary is indexed by name. Only `false` is false.
// The document is where the data of a `dense_resource<…>` is, which may be anywhere inside.
#[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
#[derive(Clone)]
pub struct Attribute(pub mlirdb::Attribute, pub Option<mlirdb::Document>);

shown_as_mlir!(Attribute);

// Making one.
#[pymethods]
impl Attribute {
    /// The attribute that `text` is, such as `7 : i32`. Raises `ParseError`.
    #[staticmethod]
    #[pyo3(signature = (text, dialects = None))]
    fn parse(text: &str, dialects: Option<Dialects>) -> PyResult<Self> {
        match dialects.unwrap_or_default().0.parse_attribute(text) {
            Some(attribute) => Ok(Self(attribute, None)),
            None => Err(ParseError::new_err(format!("`{text:.200}` is not a valid attribute"))),
        }
    }

    /// The attribute for a Python value: a bool, number, string, `Type`, list, dict, or `None` for
    /// `unit`. Any array, such as one of NumPy or JAX, becomes dense elements.
    ///
    /// `type` is that of a number, an array or its elements, and may be a dtype. Otherwise it is
    /// `i64`, `f64`, or a tensor of the array's shape and dtype. A number with a shaped type is a
    /// splat.
    #[staticmethod]
    #[pyo3(signature = (value, r#type = None))]
    fn get(value: &Bound<'_, PyAny>, r#type: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        Ok(call_python(value.py(), "_attributes", "get", (value, r#type))?.extract()?)
    }

    /// `@name`.
    #[staticmethod]
    fn symbol_ref(name: &str) -> Self {
        Self(mlirdb::Attribute::symbol_ref(name), None)
    }

    /// This attribute after converting each type in it, as `Type.convert` does. Numbers and dense
    /// data get the nearest values of their new types.
    fn convert_types(&self, convert: &Bound<'_, PyAny>) -> PyResult<Self> {
        let converted = catching(|| self.0.convert_types(converting(convert, &Default::default())));
        Ok(Self(converted?.ok_or_else(not_convertible)?, None))
    }
}

// The library's constructors, among which `mlirdb._attributes` chooses.
#[pymethods]
impl Attribute {
    #[staticmethod]
    fn _unit() -> Self {
        Self(mlirdb::Attribute::unit(), None)
    }

    #[staticmethod]
    fn _float(value: f64, r#type: &Type) -> Option<Self> {
        Some(Self(mlirdb::Attribute::float(value, &r#type.0)?, None))
    }

    #[staticmethod]
    fn _string(text: &[u8]) -> Self {
        Self(mlirdb::Attribute::string(text), None)
    }

    #[staticmethod]
    fn _of_type(r#type: Type) -> Self {
        Self(r#type.0.into(), None)
    }

    #[staticmethod]
    fn _array(members: Vec<Self>) -> Self {
        Self(mlirdb::Attribute::array(members.into_iter().map(|member| member.0)), None)
    }

    #[staticmethod]
    fn _dictionary(entries: Vec<(String, Self)>) -> Self {
        let entries = entries.iter().map(|(name, value)| (name.as_str(), value.0.clone()));
        Self(mlirdb::Attribute::dictionary(entries), None)
    }

    #[staticmethod]
    fn _dense(elements: Vec<Self>, r#type: &Type) -> Option<Self> {
        let elements = elements.into_iter().map(|element| element.0);
        Some(Self(mlirdb::Attribute::dense(&r#type.0, elements)?, None))
    }

    #[staticmethod]
    fn _dense_from_bytes(data: &[u8], r#type: &Type) -> Option<Self> {
        Some(Self(mlirdb::Attribute::dense_from_bytes(&r#type.0, data.to_vec())?, None))
    }
}

// What it holds.
#[pymethods]
impl Attribute {
    /// `unit`, `integer`, `float`, `string`, `type`, `array`, `dictionary`, `symbol-ref`,
    /// `affine-map`, `integer-set`, `dense-array`, `dense-elements`, `dense-resource`,
    /// `sparse-elements`, `strided-layout`, `distinct` or `location`; `dialect` if a table
    /// describes it and `opaque` if none does.
    #[getter]
    fn kind(&self) -> String {
        variant_name(self.0.kind())
    }

    /// Its own type, as in `7 : i32`.
    #[getter]
    fn r#type(&self) -> Option<Type> {
        self.0.ty().map(Type::from)
    }

    /// What it holds: a bool, number or string; a `Type`, `AffineMap` or `EnumValue`; the name of a
    /// symbol, or a tuple of nested names; a tuple for an array, and a mapping for a dictionary.
    /// A string that is not UTF-8 gives bytes. Other kinds give `None`: see `to_numpy` and
    /// `parameters`.
    #[getter]
    fn value(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let Self(attribute, document) = self;
        match attribute.kind() {
            AttributeKind::Integer => integer(py, attribute),
            AttributeKind::Float => attribute.as_float().into_py_any(py),
            AttributeKind::String => match attribute.as_str() {
                Some(text) => text.into_py_any(py),
                None => attribute.as_bytes().map(|it| PyBytes::new(py, it)).into_py_any(py),
            },
            AttributeKind::Type => attribute.as_type().map(Type::from).into_py_any(py),
            AttributeKind::AffineMap => {
                attribute.as_affine_map().map(AffineMap::from).into_py_any(py)
            }
            AttributeKind::SymbolRef => match &attribute.as_symbol_ref().unwrap_or_default()[..] {
                [name] => name.into_py_any(py),
                names => tuple::<String>(names.iter().copied()).into_py_any(py),
            },
            AttributeKind::Array => {
                let members = attribute.as_array().into_iter().flatten();
                tuple::<Self>(members.map(|it| Self::of(it, document.as_ref()))).into_py_any(py)
            }
            AttributeKind::DenseArray => {
                let members = attribute.as_dense_array().into_iter().flatten();
                let members: PyResult<Vec<_>> = members.map(|it| element(py, it)).collect();
                tuple::<Py<PyAny>>(members?).into_py_any(py)
            }
            AttributeKind::Dictionary => {
                let entries = attribute.as_dictionary().into_iter().flatten();
                Self::all_of(entries, document.as_ref()).into_py_any(py)
            }
            _ => attribute.as_enum().map(enum_value).into_py_any(py),
        }
    }

    /// Whether it is dense elements that are all the same.
    #[getter]
    fn is_splat(&self) -> bool {
        self.0.as_elements().is_some_and(mlirdb::Elements::is_splat)
    }

    /// The name in `dense_resource<name>`.
    #[getter]
    fn resource_name(&self) -> Option<&str> {
        self.0.as_resource_name()
    }

    /// The name of a dialect's attribute, such as `arith.fastmath`.
    #[getter]
    fn name(&self) -> Option<&str> {
        Some(self.0.as_instance()?.name())
    }

    /// The parameters of a dialect's attribute, by name.
    #[getter]
    fn parameters(&self) -> Option<Mapping<String, Self>> {
        Some(Self::all_of(self.0.as_instance()?.parameters(), self.1.as_ref()))
    }

    /// The enum case or the flags in the parameter with this name.
    fn enum_value(&self, name: &str) -> Option<Record> {
        self.0.as_instance()?.enum_value(name).map(enum_value)
    }

    fn __bool__(&self) -> bool {
        self.0.as_bool().unwrap_or(true)
    }

    fn __len__(&self, py: Python<'_>) -> PyResult<usize> {
        match self.0.as_elements() {
            Some(elements) => Ok(usize::try_from(elements.len())?),
            None => self.0.as_array().map_or_else(|| self.members(py)?.len(), |it| Ok(it.len())),
        }
    }

    fn __getitem__<'py>(&self, key: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = key.py();
        // An array may have a member for each of thousands of arguments, so only one is made.
        if let (Some(mut members), Ok(index)) = (self.0.as_array(), key.extract())
            && let Some(member) = members.nth(index)
        {
            return Self::of(member, self.1.as_ref()).into_bound_py_any(py);
        }
        let Some(elements) = self.0.as_elements() else { return self.members(py)?.get_item(key) };
        let index: i128 = key.extract()?;
        let index = if index < 0 { index + i128::from(elements.len()) } else { index };
        let found = u64::try_from(index).ok().filter(|&index| index < elements.len());
        let found = found.and_then(|index| elements.get(index));
        let found = found.ok_or_else(|| PyIndexError::new_err("there is no such element"))?;
        Ok(element(py, found)?.into_bound(py))
    }

    fn __iter__<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyIterator>> {
        if this.get().0.as_elements().is_none() {
            return this.get().members(this.py())?.try_iter();
        }
        // A splat may have more elements than fit in memory, so each is made when it is reached.
        call_python(this.py(), "_attributes", "elements", (this,))?.try_iter()
    }
}

impl Attribute {
    pub fn of(attribute: &mlirdb::Attribute, document: Option<&mlirdb::Document>) -> Self {
        Self(attribute.clone(), document.cloned())
    }

    pub fn all_of<'a>(
        entries: impl Iterator<Item = (&'a str, &'a mlirdb::Attribute)>,
        document: Option<&mlirdb::Document>,
    ) -> Mapping<String, Self> {
        mapping(entries.map(|(name, value)| (name, Self::of(value, document))))
    }

    /// The tuple or mapping that is its value.
    fn members<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        use AttributeKind::{Array, DenseArray, Dictionary};
        if !matches!(self.0.kind(), Array | DenseArray | Dictionary) {
            let message = format!("an attribute of the kind `{}` has no members", self.kind());
            return Err(PyTypeError::new_err(message));
        }
        Ok(self.value(py)?.into_bound(py))
    }
}

impl PartialEq for Attribute {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Attribute {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// What `Attribute.get` makes of a value.
pub fn attribute_of(value: &Bound<'_, PyAny>) -> PyResult<mlirdb::Attribute> {
    Ok(Attribute::get(value, None)?.0)
}

/// The same for each value of a mapping, if one is given.
pub fn named_attributes(
    given: Option<&Bound<'_, PyAny>>,
) -> PyResult<Vec<(String, mlirdb::Attribute)>> {
    let mut attributes = Vec::new();
    if let Some(given) = given {
        for entry in given.cast::<PyMapping>()?.items()? {
            let (name, value): (String, Bound<'_, PyAny>) = entry.extract()?;
            attributes.push((name, attribute_of(&value)?));
        }
    }
    Ok(attributes)
}

pub fn not_convertible() -> PyErr {
    PyValueError::new_err("it holds a constant that cannot have the new type")
}

fn integer(py: Python<'_>, attribute: &mlirdb::Attribute) -> PyResult<Py<PyAny>> {
    match (attribute.as_bool(), attribute.as_integer()) {
        (Some(flag), _) => flag.into_py_any(py),
        (_, Some(number)) => number.into_py_any(py),
        // Only its text has all of a wider number, before the type.
        _ => py
            .get_type::<PyInt>()
            .call1((attribute.to_string().split(' ').next(),))?
            .into_py_any(py),
    }
}

/// The plain value of one element. A complex number is a pair.
fn element(py: Python<'_>, element: mlirdb::Attribute) -> PyResult<Py<PyAny>> {
    let Some(parts) = element.as_array() else { return Attribute(element.clone(), None).value(py) };
    let parts: PyResult<Vec<_>> = parts.map(|part| Attribute::of(part, None).value(py)).collect();
    tuple::<Py<PyAny>>(parts?).into_py_any(py)
}
