//! Types.

use mlirdb::{Dimension, TypeKind};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::{Attribute, enum_value, shown_as_mlir};
use crate::dialects::Dialects;
use crate::plumbing::callback::{catching, or_unwind};
use crate::plumbing::errors::{ParseError, expected};
use crate::plumbing::{Mapping, Record, Tuple, tuple, variant_name};

/// A type. It is immutable, compares in constant time, and `str` gives its MLIR text. A property
/// that its `kind` does not have is `None`.
#[pyclass(module = "mlirdb", frozen, eq, hash, from_py_object)]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Type(pub mlirdb::Type);

shown_as_mlir!(Type);

/// Wherever a type is taken, so is its text.
pub enum TypeOrText {
    Type(Type),
    Text(String),
}

// Making one.
#[pymethods]
impl Type {
    /// The type that `text` is, such as `tensor<4xf32>`. Raises `ParseError`.
    #[staticmethod]
    #[pyo3(signature = (text, dialects = None))]
    fn parse(text: String, dialects: Option<Dialects>) -> PyResult<Self> {
        TypeOrText::Text(text).resolve(&dialects.unwrap_or_default().0).map(Self)
    }

    /// A ranked tensor. `None` is a dynamic size.
    #[staticmethod]
    fn tensor(shape: Vec<Option<i128>>, element_type: TypeOrText) -> PyResult<Self> {
        let size = |size: Option<i128>| match size.map(u64::try_from) {
            Some(Ok(size)) => Ok(Dimension::Static(size)),
            Some(Err(_)) => {
                Err(PyValueError::new_err("a size is a count, or None if it is dynamic"))
            }
            None => Ok(Dimension::Dynamic),
        };
        let shape: Vec<_> = shape.into_iter().map(size).collect::<PyResult<_>>()?;
        let tensor = mlirdb::Type::tensor(&shape, element_type.resolve(&Default::default())?);
        tensor.map(Self).ok_or_else(|| PyValueError::new_err("a size is too large"))
    }

    /// `(inputs) -> results`.
    #[staticmethod]
    fn function(inputs: Vec<TypeOrText>, results: Vec<TypeOrText>) -> PyResult<Self> {
        let resolve = |types| TypeOrText::resolve_all(types, &Default::default());
        Ok(Self(mlirdb::Type::function(resolve(inputs)?, resolve(results)?)))
    }

    /// The same shaped type with another element type. Any other type gives `element_type` itself.
    fn with_element_type(&self, element_type: TypeOrText) -> PyResult<Self> {
        Ok(Self(self.0.with_element_type(element_type.resolve(&Default::default())?)))
    }

    /// This type after replacing each type in it for which `convert` gives another. It is asked
    /// about the whole first, and about the parts if it gives `None`.
    fn convert(&self, convert: &Bound<'_, PyAny>) -> PyResult<Self> {
        let converted = catching(|| self.0.convert(converting(convert, &Default::default())))?;
        converted.map(Self).ok_or_else(super::attribute::not_convertible)
    }
}

// What it is made of.
#[pymethods]
impl Type {
    /// `integer`, `index`, `float`, `none`, `complex`, `tuple`, `function`, `vector`, `tensor` or
    /// `memref`; `dialect` if a table describes it and `opaque` if none does; or `unknown` if the
    /// text does not tell the type.
    #[getter]
    fn kind(&self) -> String {
        match self.0.kind() {
            TypeKind::MemRef => "memref".into(),
            kind => variant_name(kind),
        }
    }

    /// The dialect that defines it, such as `builtin`.
    #[getter]
    fn dialect(&self) -> Option<&str> {
        self.0.dialect()
    }

    /// The bits of an integer or a float.
    #[getter]
    fn width(&self) -> Option<u32> {
        self.0.width()
    }

    /// Of an integer: `signless`, `signed` or `unsigned`.
    #[getter]
    fn signedness(&self) -> Option<String> {
        self.0.signedness().map(variant_name)
    }

    /// That of a shaped or complex type, also of a dialect's such as `!torch.vtensor<[4],f32>`.
    #[getter]
    fn element_type(&self) -> Option<Self> {
        self.0.element_type().map(Self::from)
    }

    /// The sizes of a ranked type. One that is dynamic is `None`.
    #[getter]
    fn shape(&self) -> Option<Tuple<Option<u64>>> {
        let size = |dimension| match dimension {
            Dimension::Static(size) | Dimension::Scalable(size) => Some(size),
            _ => None,
        };
        Some(tuple(self.0.shape()?.into_iter().map(size)))
    }

    /// For each size, whether the hardware multiplies it, as in `vector<[4]xf32>`.
    #[getter]
    fn scalable_dims(&self) -> Option<Tuple<bool>> {
        Some(tuple(self.0.shape()?.iter().map(|size| matches!(size, Dimension::Scalable(_)))))
    }

    /// The number of its sizes.
    #[getter]
    fn rank(&self) -> Option<usize> {
        Some(self.0.shape()?.len())
    }

    /// The product of its sizes, if all are static.
    #[getter]
    fn element_count(&self) -> Option<u64> {
        self.0.element_count()
    }

    /// The encoding of a tensor.
    #[getter]
    fn encoding(&self) -> Option<Attribute> {
        Some(Attribute::of(self.0.encoding()?, None))
    }

    /// The layout of a memref, unless it is the identity.
    #[getter]
    fn layout(&self) -> Option<Attribute> {
        Some(Attribute::of(self.0.layout()?, None))
    }

    /// The memory space of a memref, unless it is the default.
    #[getter]
    fn memory_space(&self) -> Option<Attribute> {
        Some(Attribute::of(self.0.memory_space()?, None))
    }

    /// The members of a tuple.
    #[getter]
    fn members(&self) -> Option<Tuple<Self>> {
        self.0.as_tuple().map(tuple)
    }

    /// The inputs of a function type.
    #[getter]
    fn inputs(&self) -> Option<Tuple<Self>> {
        Some(tuple(self.0.as_function()?.0))
    }

    /// The results of a function type.
    #[getter]
    fn results(&self) -> Option<Tuple<Self>> {
        Some(tuple(self.0.as_function()?.1))
    }

    /// The name of a dialect's type, such as `llvm.ptr`.
    #[getter]
    fn name(&self) -> Option<&str> {
        Some(self.0.as_instance()?.name())
    }

    /// The parameters of a dialect's type, by name.
    #[getter]
    fn parameters(&self) -> Option<Mapping<String, Attribute>> {
        Some(Attribute::all_of(self.0.as_instance()?.parameters(), None))
    }

    /// The enum case or the flags in the parameter with this name.
    fn enum_value(&self, name: &str) -> Option<Record> {
        self.0.as_instance()?.enum_value(name).map(enum_value)
    }
}

impl From<&mlirdb::Type> for Type {
    fn from(ty: &mlirdb::Type) -> Self {
        Self(ty.clone())
    }
}

impl FromPyObject<'_, '_> for TypeOrText {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let either = given.extract().map(Self::Type).or_else(|_| given.extract().map(Self::Text));
        either.map_err(|_| expected("a Type or its text", &given))
    }
}

impl TypeOrText {
    pub fn resolve(self, dialects: &mlirdb::Dialects) -> PyResult<mlirdb::Type> {
        match self {
            Self::Type(ty) => Ok(ty.0),
            Self::Text(text) => dialects
                .parse_type(&text)
                .ok_or_else(|| ParseError::new_err(format!("`{text:.200}` is not a valid type"))),
        }
    }

    pub fn resolve_all(all: Vec<Self>, dialects: &mlirdb::Dialects) -> PyResult<Vec<mlirdb::Type>> {
        all.into_iter().map(|ty| ty.resolve(dialects)).collect()
    }
}

/// A Python function as a conversion of types. It must be used inside [`catching`].
pub fn converting(
    convert: &Bound<'_, PyAny>,
    dialects: &mlirdb::Dialects,
) -> impl FnMut(&mlirdb::Type) -> Option<mlirdb::Type> {
    move |old| {
        let new = convert.call1((Type::from(old),));
        let new: Option<TypeOrText> = or_unwind(new.and_then(|new| new.extract()));
        Some(or_unwind(new?.resolve(dialects)))
    }
}
