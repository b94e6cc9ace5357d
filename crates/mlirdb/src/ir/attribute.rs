//! Attributes.

use mlirdb_ir as ir;
use num_traits::ToPrimitive;

use super::{shown_as_mlir, transparent};
use crate::{AffineMap, Elements, EnumValue, Instance, Type};

transparent! {
    /// An attribute. It shows as its MLIR text, and is cheap to clone and compare.
    ///
    /// ```
    /// let text = r#""acme.pool"() {window = array<i64: 2, 2>, mode = "max"} : () -> ()"#;
    /// let document = mlirdb::Document::parse(text);
    /// let pool = document.operations().last().unwrap();
    /// assert_eq!(pool.attribute("window").unwrap().as_integers(), Some(vec![2, 2]));
    /// assert_eq!(pool.attribute("mode").and_then(|mode| mode.as_str()), Some("max"));
    /// ```
    #[derive(Clone, PartialEq, Eq, Hash)]
    Attribute(ir::Attribute)
}

shown_as_mlir!(Attribute);

/// What sort of attribute an [`Attribute`] is, which says which of its methods have an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttributeKind {
    /// `unit`.
    Unit,
    /// `7 : i32`, `true`.
    Integer,
    /// `0.5 : f32`.
    Float,
    /// `"text"`.
    String,
    /// `i32`.
    Type,
    /// `[1, "two"]`.
    Array,
    /// `{size = 4}`.
    Dictionary,
    /// `@outer::@inner`.
    SymbolRef,
    /// `affine_map<(d0) -> (d0)>`.
    AffineMap,
    /// `affine_set<(d0) : (d0 >= 0)>`.
    IntegerSet,
    /// `array<i32: 1, 2>`.
    DenseArray,
    /// `dense<[1, 2]> : tensor<2xi32>`.
    DenseElements,
    /// `dense_resource<weights> : tensor<2xi32>`.
    DenseResource,
    /// `sparse<[[0]], [1]> : tensor<2xi32>`.
    SparseElements,
    /// `strided<[?, 1]>`.
    StridedLayout,
    /// `distinct[0]<>`.
    Distinct,
    /// `loc("net.py":12:4)`.
    Location,
    /// An attribute that a dialect's table describes. See [`Attribute::as_instance`].
    Dialect,
    /// An attribute of a dialect without a table, which is kept as text.
    Opaque,
}

impl Attribute {
    /// What sort of attribute it is.
    pub fn kind(&self) -> AttributeKind {
        match self.0.kind() {
            ir::AttributeKind::Unit => AttributeKind::Unit,
            ir::AttributeKind::Integer { .. } => AttributeKind::Integer,
            ir::AttributeKind::Float { .. } => AttributeKind::Float,
            ir::AttributeKind::String { .. } => AttributeKind::String,
            ir::AttributeKind::Type(_) => AttributeKind::Type,
            ir::AttributeKind::Array(_) => AttributeKind::Array,
            ir::AttributeKind::Dictionary(_) => AttributeKind::Dictionary,
            ir::AttributeKind::SymbolRef(_) => AttributeKind::SymbolRef,
            ir::AttributeKind::AffineMap(_) => AttributeKind::AffineMap,
            ir::AttributeKind::IntegerSet(_) => AttributeKind::IntegerSet,
            ir::AttributeKind::DenseArray(_) => AttributeKind::DenseArray,
            ir::AttributeKind::DenseElements(_) => AttributeKind::DenseElements,
            ir::AttributeKind::DenseResource { .. } => AttributeKind::DenseResource,
            ir::AttributeKind::Sparse { .. } => AttributeKind::SparseElements,
            ir::AttributeKind::Strided { .. } => AttributeKind::StridedLayout,
            ir::AttributeKind::Distinct { .. } => AttributeKind::Distinct,
            ir::AttributeKind::Location(_) => AttributeKind::Location,
            ir::AttributeKind::Dialect(_) => AttributeKind::Dialect,
            ir::AttributeKind::Opaque { .. } => AttributeKind::Opaque,
        }
    }

    /// Its own type, as in `7 : i32`. For the type that a type attribute holds, see
    /// [`as_type`](Self::as_type).
    pub fn ty(&self) -> Option<&Type> {
        self.0.ty().map(Type::wrap)
    }

    /// The value of an `i1`.
    pub fn as_bool(&self) -> Option<bool> {
        self.0.as_bool()
    }

    /// The value of an integer, if it fits. A signless one is read as signed, except for `i1`.
    pub fn as_integer(&self) -> Option<i128> {
        let ir::AttributeKind::Integer { value, .. } = self.0.kind() else { return None };
        value.to_i128()
    }

    /// The value of a float. It is exact for all types but `f80` and `f128`.
    pub fn as_float(&self) -> Option<f64> {
        self.0.as_float()
    }

    /// The integers of a dense array, of an array of integers, or of a few dense elements.
    pub fn as_integers(&self) -> Option<Vec<i64>> {
        self.0.as_ints()
    }

    /// The text of a string that is valid UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// The bytes of a string, with escapes decoded.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        self.0.as_bytes()
    }

    /// The type that a type attribute holds.
    pub fn as_type(&self) -> Option<&Type> {
        self.0.as_type().map(Type::wrap)
    }

    /// The members of an array, `[a, b]`.
    pub fn as_array(&self) -> Option<impl ExactSizeIterator<Item = &Attribute>> {
        Some(self.0.as_array()?.iter().map(Self::wrap))
    }

    /// The members of a dense array, `array<f32: 1.0, 2.0>`, as integer or float attributes.
    pub fn as_dense_array(&self) -> Option<impl Iterator<Item = Attribute>> {
        let array = self.0.as_dense_array()?;
        Some((0..).map_while(|index| array.get(index).map(Self)))
    }

    /// The `f32` of `array<f32: 1.0, 2.0>`.
    pub fn dense_array_element_type(&self) -> Option<&Type> {
        Some(Type::wrap(&self.0.as_dense_array()?.element))
    }

    /// The data of a `dense<…>`.
    pub fn as_elements(&self) -> Option<Elements<'_>> {
        self.0.as_dense_elements().map(Elements)
    }

    /// The name of the [resource](crate::Document::resource) that a `dense_resource<…>` stands for.
    pub fn as_resource_name(&self) -> Option<&str> {
        let ir::AttributeKind::DenseResource { key, .. } = self.0.kind() else { return None };
        Some(key)
    }

    /// The entries of a dictionary, sorted by name.
    pub fn as_dictionary(&self) -> Option<impl ExactSizeIterator<Item = (&str, &Attribute)>> {
        self.0.as_dictionary().map(entries)
    }

    /// The names in a symbol reference, outermost first: `a` and `b` for `@a::@b`.
    pub fn as_symbol_ref(&self) -> Option<Vec<&str>> {
        Some(self.0.as_symbol_ref()?.iter().map(|name| name.as_str()).collect())
    }

    /// The map of an `affine_map<…>`.
    pub fn as_affine_map(&self) -> Option<&AffineMap> {
        self.0.as_affine_map().map(AffineMap::wrap)
    }

    /// The name and parameters of an attribute that a dialect's table describes.
    pub fn as_instance(&self) -> Option<Instance<'_>> {
        self.0.as_instance().map(Instance)
    }

    /// The case or flags of a dialect attribute that holds one enum, such as
    /// `#arith.fastmath<nnan>`.
    ///
    /// Some enums are stored as plain integers.
    /// [`Operation::enum_value`](crate::Operation::enum_value) and [`Instance::enum_value`] read
    /// those too.
    pub fn as_enum(&self) -> Option<EnumValue<'_>> {
        let instance = self.as_instance()?;
        let [slot] = instance.0.definition().kept_slots() else { return None };
        instance.enum_value(&slot.name)
    }
}

pub(super) fn entries(
    dictionary: &ir::Dictionary,
) -> impl ExactSizeIterator<Item = (&str, &Attribute)> {
    dictionary.entries().iter().map(|(name, value)| (name.as_str(), Attribute::wrap(value)))
}
