//! Making types and attributes from their parts. Any can also be read from its text, by
//! [`Dialects`](crate::Dialects).

use mlirdb_ir as ir;

use super::convert::{elements_of, number_type};
use crate::{Attribute, Dimension, Type};

/// The widest integer type that MLIR has.
const MAX_WIDTH: u32 = (1 << 24) - 1;

/// Making types. [`Dialects::parse_type`](crate::Dialects::parse_type) makes any other.
impl Type {
    /// A signless integer type, unless MLIR has none so wide.
    pub fn integer(width: u32) -> Option<Self> {
        (width <= MAX_WIDTH).then(|| Self(ir::Type::integer(width)))
    }

    /// `index`.
    pub fn index() -> Self {
        Self(ir::Type::index())
    }

    /// The floating-point type with this name, such as `bf16`, if there is one.
    pub fn float(name: &str) -> Option<Self> {
        Some(Self(ir::Type::float(ir::FloatKind::from_keyword(name)?)))
    }

    /// `(inputs) -> results`.
    pub fn function(
        inputs: impl IntoIterator<Item = Self>,
        results: impl IntoIterator<Item = Self>,
    ) -> Self {
        let inputs = inputs.into_iter().map(|ty| ty.0).collect();
        Self(ir::Type::function(inputs, results.into_iter().map(|ty| ty.0).collect()))
    }

    /// A ranked tensor, unless a size is scalable or too large.
    pub fn tensor(shape: &[Dimension], element: Self) -> Option<Self> {
        let size = |dimension: &Dimension| match *dimension {
            Dimension::Static(size) => i64::try_from(size).ok(),
            Dimension::Dynamic => Some(ir::DYNAMIC),
            Dimension::Scalable(_) => None,
        };
        Some(Self(ir::Type::tensor(shape.iter().map(size).collect::<Option<_>>()?, element.0)))
    }

    /// The same vector, tensor, memref or shaped type of a dialect with another element type. Any
    /// other type gives `element` itself.
    #[must_use]
    pub fn with_element_type(&self, element: Self) -> Self {
        // A dialect's type has its element type somewhere among its parameters.
        if let (Some(_), Some(old)) = (self.as_instance(), self.element_type())
            && let Some(new) = self.convert(|part| (part == old).then(|| element.clone()))
        {
            return new;
        }
        Self(self.0.with_element(element.0))
    }
}

/// Making attributes. [`Dialects::parse_attribute`](crate::Dialects::parse_attribute) makes any
/// other.
impl Attribute {
    /// `unit`.
    pub fn unit() -> Self {
        Self(ir::Attribute::unit())
    }

    /// `true` or `false`.
    pub fn bool(value: bool) -> Self {
        Self(ir::Attribute::bool(value))
    }

    /// An integer that keeps as many low bits as its type has, if that is an integer or index type.
    pub fn integer(value: i128, ty: &Type) -> Option<Self> {
        let is_integer = ty.0.is_integer() || ty.0.is_index();
        is_integer.then(|| Self(ir::Attribute::integer(value, ty.0.clone())))
    }

    /// The nearest value that a type has, if that is a floating-point type.
    pub fn float(value: f64, ty: &Type) -> Option<Self> {
        ty.0.is_float().then(|| Self(ir::Attribute::float(value, ty.0.clone())))
    }

    /// A string.
    pub fn string(text: impl AsRef<[u8]>) -> Self {
        Self(ir::Attribute::string(text))
    }

    /// `@name`.
    pub fn symbol_ref(name: &str) -> Self {
        Self(ir::Attribute::new(ir::AttributeKind::SymbolRef(vec![name.into()])))
    }

    /// `[a, b]`.
    pub fn array(members: impl IntoIterator<Item = Self>) -> Self {
        Self(ir::Attribute::array(members.into_iter().map(|member| member.0).collect()))
    }

    /// `{a = …, b = …}`. Of entries with one name, the first counts.
    pub fn dictionary<'n>(entries: impl IntoIterator<Item = (&'n str, Self)>) -> Self {
        let entries = entries.into_iter().map(|(name, value)| (name.into(), value.0));
        Self(entries.collect::<ir::Dictionary>().into())
    }

    /// `dense<…>` with these elements in row-major order, or with one for all. `None` unless the
    /// type has a static shape with so many, and each can be converted to its element type.
    ///
    /// ```
    /// use mlirdb::{Attribute, Dimension, Type};
    ///
    /// let half = Type::float("f16").unwrap();
    /// let pair = Type::tensor(&[Dimension::Static(2)], half.clone()).unwrap();
    /// let elements = [0.5, 2.0].map(|value| Attribute::float(value, &half).unwrap());
    /// let dense = Attribute::dense(&pair, elements).unwrap();
    /// assert_eq!(dense.to_string(), "dense<[5.000000e-01, 2.000000e+00]> : tensor<2xf16>");
    /// ```
    pub fn dense(ty: &Type, elements: impl IntoIterator<Item = Self>) -> Option<Self> {
        let elements = elements_of(&ty.0, elements.into_iter().map(|element| element.0))?;
        Some(Self(ir::Attribute::from(elements)))
    }

    /// `dense<…>` with these [stored bytes](crate::Elements::to_bytes). `None` unless the type has a
    /// static shape of numbers, and the bytes are those of all its elements or of one.
    pub fn dense_from_bytes(ty: &Type, bytes: Vec<u8>) -> Option<Self> {
        number_type(ty.0.element()?)?;
        ty.0.num_elements()?;
        let elements = ir::DenseElements::from_shared(ty.0.clone(), bytes.into())?;
        Some(Self(ir::Attribute::from(elements)))
    }
}

impl From<Type> for Attribute {
    fn from(ty: Type) -> Self {
        Self(ty.0.into())
    }
}
