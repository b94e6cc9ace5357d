//! Attributes.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use smol_str::SmolStr;

use super::answers::Answers;
use super::{
    AffineMap, DenseArray, DenseElements, Dictionary, Fingerprint, Fingerprinted, FloatKind,
    Instance, IntegerSet, Location, Signedness, Type,
};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Attribute(Fingerprinted<AttributeKind, Answers>);

/// A dump has several attributes for each operation, and each takes the room of the largest kind.
/// So what is large is boxed.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum AttributeKind {
    Unit,
    /// The value is as it is printed: signed, unless the type is unsigned or `i1`.
    Integer {
        value: BigInt,
        ty: Type,
    },
    Float {
        bits: FloatBits,
        ty: Type,
    },
    String {
        bytes: Box<[u8]>,
        ty: Option<Type>,
    },
    Type(Type),
    Array(Vec<Attribute>),
    Dictionary(Dictionary),
    /// The root, then each nested name.
    SymbolRef(Vec<SmolStr>),
    AffineMap(AffineMap),
    IntegerSet(IntegerSet),
    DenseArray(DenseArray),
    DenseElements(Box<DenseElements>),
    DenseResource {
        key: SmolStr,
        ty: Type,
    },
    /// `indices` and `values` are dense elements.
    Sparse {
        indices: Attribute,
        values: Attribute,
        ty: Type,
    },
    Strided {
        strides: Vec<i64>,
        offset: i64,
    },
    Distinct {
        id: u64,
        referenced: Attribute,
    },
    Location(Location),
    Dialect(Instance),
    /// From a dialect without a table: `#acme.lane<4>` has the dialect `acme` and the body
    /// `lane<4>`.
    Opaque {
        dialect: Box<str>,
        body: Box<str>,
        /// The dialect has a table, which lacks this attribute or its syntax.
        has_table: bool,
        ty: Option<Type>,
    },
}

/// The bits of a float. A `u128` would have every attribute padded to its alignment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FloatBits([u8; 16]);

impl FloatBits {
    pub fn get(self) -> u128 {
        u128::from_le_bytes(self.0)
    }
}

impl Attribute {
    pub fn new(kind: AttributeKind) -> Self {
        Self(Fingerprinted::with_answers(kind))
    }

    pub fn unit() -> Self {
        Self::new(AttributeKind::Unit)
    }

    /// An integer of this type, which keeps as many low bits of `value` as it has room for.
    pub fn integer(value: impl Into<BigInt>, ty: Type) -> Self {
        let mut value = value.into();
        let width = u64::from(ty.width().unwrap_or(64));
        let is_unsigned = ty.signedness() == Some(Signedness::Unsigned) || ty.is_signless(1);
        if value.bits() >= width || is_unsigned && value < BigInt::ZERO {
            let modulus = BigInt::from(1) << width;
            value &= &modulus - 1;
            if !is_unsigned && width > 0 && value.bit(width - 1) {
                value -= modulus;
            }
        }
        Self::new(AttributeKind::Integer { value, ty })
    }

    pub fn i64(value: i64) -> Self {
        Self::integer(value, Type::integer(64))
    }

    /// The value of this float type that is nearest to `value`.
    pub fn float(value: f64, ty: Type) -> Self {
        Self::from_float_bits(ty.float_kind().unwrap_or(FloatKind::F64).from_f64(value), ty)
    }

    pub fn from_float_bits(bits: u128, ty: Type) -> Self {
        Self::new(AttributeKind::Float { bits: FloatBits(bits.to_le_bytes()), ty })
    }

    pub fn bool(value: bool) -> Self {
        Self::integer(u8::from(value), Type::integer(1))
    }

    pub fn string(text: impl AsRef<[u8]>) -> Self {
        Self::new(AttributeKind::String { bytes: text.as_ref().into(), ty: None })
    }

    pub fn array(items: Vec<Attribute>) -> Self {
        Self::new(AttributeKind::Array(items))
    }

    /// `array<ty: …>`.
    pub fn dense_array(ty: Type, values: impl IntoIterator<Item = i64>) -> Self {
        Self::new(AttributeKind::DenseArray(DenseArray::new(ty, values.into_iter().collect())))
    }

    pub fn kind(&self) -> &AttributeKind {
        &self.0
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint()
    }

    /// Like [`Type::remembered`].
    pub fn remembered<Q, A>(&self, question: Q, find: impl FnOnce() -> A) -> A
    where
        Q: PartialEq + Send + 'static,
        A: Clone + Send + 'static,
    {
        self.0.answers().get_or(question, find)
    }

    /// The type of an attribute that has one. For the type that a type attribute holds, see
    /// [`Self::as_type`].
    pub fn ty(&self) -> Option<&Type> {
        match self.kind() {
            AttributeKind::Integer { ty, .. }
            | AttributeKind::Float { ty, .. }
            | AttributeKind::DenseResource { ty, .. }
            | AttributeKind::Sparse { ty, .. } => Some(ty),
            AttributeKind::String { ty, .. } | AttributeKind::Opaque { ty, .. } => ty.as_ref(),
            AttributeKind::DenseElements(elements) => Some(elements.ty()),
            AttributeKind::Dialect(instance) => instance.own_type(),
            _ => None,
        }
    }

    /// The value of an integer that fits 64 bits, signed or unsigned.
    pub fn as_int(&self) -> Option<i64> {
        match self.kind() {
            AttributeKind::Integer { value, .. } => {
                value.to_i64().or_else(|| value.to_u64().map(u64::cast_signed))
            }
            _ => None,
        }
    }

    /// The value of a float, rounded if its type is wider than `f64`.
    pub fn as_float(&self) -> Option<f64> {
        match self.kind() {
            AttributeKind::Float { bits, ty } => Some(ty.float_kind()?.to_f64(bits.get())),
            _ => None,
        }
    }

    /// The value of an `i1`.
    pub fn as_bool(&self) -> Option<bool> {
        self.as_int()
            .filter(|_| self.ty().is_some_and(|ty| ty.is_signless(1)))
            .map(|value| value != 0)
    }

    /// The integers of a dense array, of an array of integers, or of dense elements.
    pub fn as_ints(&self) -> Option<Vec<i64>> {
        match self.kind() {
            AttributeKind::DenseArray(array) if !array.element.is_float() => {
                Some(array.values.clone())
            }
            AttributeKind::Array(items) => items.iter().map(Self::as_int).collect(),
            AttributeKind::DenseElements(elements) => elements.to_ints(),
            _ => None,
        }
    }

    pub fn as_bytes(&self) -> Option<&[u8]> {
        match self.kind() {
            AttributeKind::String { bytes, .. } => Some(bytes),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        str::from_utf8(self.as_bytes()?).ok()
    }

    pub fn as_type(&self) -> Option<&Type> {
        match self.kind() {
            AttributeKind::Type(ty) => Some(ty),
            _ => None,
        }
    }

    pub fn as_array(&self) -> Option<&[Attribute]> {
        match self.kind() {
            AttributeKind::Array(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_dense_array(&self) -> Option<&DenseArray> {
        match self.kind() {
            AttributeKind::DenseArray(array) => Some(array),
            _ => None,
        }
    }

    pub fn as_dense_elements(&self) -> Option<&DenseElements> {
        match self.kind() {
            AttributeKind::DenseElements(elements) => Some(elements),
            _ => None,
        }
    }

    pub fn as_dictionary(&self) -> Option<&Dictionary> {
        match self.kind() {
            AttributeKind::Dictionary(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn as_symbol_ref(&self) -> Option<&[SmolStr]> {
        match self.kind() {
            AttributeKind::SymbolRef(path) => Some(path),
            _ => None,
        }
    }

    pub fn as_affine_map(&self) -> Option<&AffineMap> {
        match self.kind() {
            AttributeKind::AffineMap(map) => Some(map),
            _ => None,
        }
    }

    pub fn as_integer_set(&self) -> Option<&IntegerSet> {
        match self.kind() {
            AttributeKind::IntegerSet(set) => Some(set),
            _ => None,
        }
    }

    pub fn as_location(&self) -> Option<&Location> {
        match self.kind() {
            AttributeKind::Location(location) => Some(location),
            _ => None,
        }
    }

    /// Whether it is what MLIR prints in the place of dense elements that it leaves out.
    pub fn is_elided(&self) -> bool {
        matches!(self.kind(), AttributeKind::DenseResource { key, .. } if key == "__elided__")
    }

    /// Whether it is, or holds a type that is, kept as text although its dialect has a table.
    pub fn is_unparsed(&self) -> bool {
        match self.kind() {
            AttributeKind::Opaque { has_table, .. } => *has_table,
            AttributeKind::Type(ty) => {
                matches!(ty.kind(), crate::TypeKind::Opaque { has_table: true, .. })
            }
            _ => false,
        }
    }

    pub fn as_instance(&self) -> Option<&Instance> {
        match self.kind() {
            AttributeKind::Dialect(instance) => Some(instance),
            _ => None,
        }
    }

    /// The parameters, if this is the dialect attribute with this name, such as `acme.mode`.
    pub fn instance_of(&self, name: &str) -> Option<&Instance> {
        self.as_instance().filter(|instance| instance.name() == name)
    }
}

impl From<DenseElements> for Attribute {
    fn from(elements: DenseElements) -> Self {
        Self::new(AttributeKind::DenseElements(Box::new(elements)))
    }
}

impl From<Type> for Attribute {
    fn from(ty: Type) -> Self {
        Self::new(AttributeKind::Type(ty))
    }
}

impl From<AffineMap> for Attribute {
    fn from(map: AffineMap) -> Self {
        Self::new(AttributeKind::AffineMap(map))
    }
}

impl From<Dictionary> for Attribute {
    fn from(entries: Dictionary) -> Self {
        Self::new(AttributeKind::Dictionary(entries))
    }
}

impl From<Location> for Attribute {
    fn from(location: Location) -> Self {
        Self::new(AttributeKind::Location(location))
    }
}

// With its count, fingerprint and answers, an attribute then takes 80 bytes.
const _: () = assert!(size_of::<AttributeKind>() <= 48 && align_of::<AttributeKind>() <= 8);
