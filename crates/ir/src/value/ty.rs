//! Types.

use std::cell::OnceCell;

use super::answers::Answers;
use super::{Attribute, Fingerprint, Fingerprinted, FloatKind, Instance};

/// A size, stride or offset that is written `?`.
pub const DYNAMIC: i64 = i64::MIN;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Type(Fingerprinted<TypeKind, Answers>);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TypeKind {
    Integer {
        width: u32,
        signedness: Signedness,
    },
    Index,
    Float(FloatKind),
    None,
    Complex(Type),
    Tuple(Vec<Type>),
    Function {
        inputs: Vec<Type>,
        results: Vec<Type>,
    },
    /// `scalable` has a flag for each size.
    Vector {
        shape: Vec<i64>,
        scalable: Vec<bool>,
        element: Type,
    },
    /// Unranked if there is no shape.
    Tensor {
        shape: Option<Vec<i64>>,
        element: Type,
        encoding: Option<Attribute>,
    },
    /// Unranked if there is no shape. An identity layout and the default memory space are absent.
    MemRef {
        shape: Option<Vec<i64>>,
        element: Type,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    },
    Dialect(Instance),
    /// From a dialect without a table: `!acme.lane<4>` has the dialect `acme` and the body
    /// `lane<4>`.
    Opaque {
        dialect: Box<str>,
        body: Box<str>,
        /// The dialect has a table, which lacks this type or its syntax.
        has_table: bool,
    },
    /// What the text does not say, because an operation is broken or has no table.
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Signedness {
    Signless,
    Signed,
    Unsigned,
}

thread_local! {
    /// The scalar types that most shapes and numbers hold, by [`TypeKind::common_place`]. Each
    /// thread has its own, so that threads do not wait for each other to count references.
    static COMMON: [OnceCell<Type>; 10] = const { [const { OnceCell::new() }; 10] };
}

impl TypeKind {
    fn common_place(&self) -> Option<usize> {
        Some(match self {
            Self::Integer { width, signedness: Signedness::Signless } => {
                [1, 8, 16, 32, 64].iter().position(|common| common == width)?
            }
            Self::Float(FloatKind::BF16) => 5,
            Self::Float(FloatKind::F16) => 6,
            Self::Float(FloatKind::F32) => 7,
            Self::Float(FloatKind::F64) => 8,
            Self::Index => 9,
            _ => return None,
        })
    }
}

impl Type {
    pub fn new(kind: TypeKind) -> Self {
        let place = kind.common_place();
        let make = || Self(Fingerprinted::with_answers(kind));
        match place {
            Some(place) => COMMON.with(|common| common[place].get_or_init(make).clone()),
            None => make(),
        }
    }

    pub fn unknown() -> Self {
        Self::new(TypeKind::Unknown)
    }

    /// A signless integer type.
    pub fn integer(width: u32) -> Self {
        Self::new(TypeKind::Integer { width, signedness: Signedness::Signless })
    }

    pub fn index() -> Self {
        Self::new(TypeKind::Index)
    }

    pub fn float(kind: FloatKind) -> Self {
        Self::new(TypeKind::Float(kind))
    }

    pub fn function(inputs: Vec<Type>, results: Vec<Type>) -> Self {
        Self::new(TypeKind::Function { inputs, results })
    }

    /// A vector type with no scalable size.
    pub fn vector(shape: Vec<i64>, element: Type) -> Self {
        Self::new(TypeKind::Vector { scalable: vec![false; shape.len()], shape, element })
    }

    pub fn tensor(shape: Vec<i64>, element: Type) -> Self {
        Self::new(TypeKind::Tensor { shape: Some(shape), element, encoding: None })
    }

    pub fn memref(shape: Vec<i64>, element: Type) -> Self {
        Self::new(TypeKind::MemRef {
            shape: Some(shape),
            element,
            layout: None,
            memory_space: None,
        })
    }

    pub fn kind(&self) -> &TypeKind {
        &self.0
    }

    pub fn fingerprint(&self) -> Fingerprint {
        self.0.fingerprint()
    }

    /// What `find` gives the first time that `question` is asked of this type. It is for checks that
    /// go all the way down, and they may recurse through it to any depth.
    ///
    /// The answer must depend only on the type and the question, and must not hold the type itself.
    pub fn remembered<Q, A>(&self, question: Q, find: impl FnOnce() -> A) -> A
    where
        Q: PartialEq + Send + 'static,
        A: Clone + Send + 'static,
    {
        self.0.answers().get_or(question, find)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self.kind(), TypeKind::Unknown)
    }

    /// Whether this is an integer type of any signedness. `index` is not.
    pub fn is_integer(&self) -> bool {
        matches!(self.kind(), TypeKind::Integer { .. })
    }

    /// Whether this is the signless integer type of this width.
    pub fn is_signless(&self, bits: u32) -> bool {
        matches!(self.kind(), TypeKind::Integer { width, signedness: Signedness::Signless } if *width == bits)
    }

    pub fn is_index(&self) -> bool {
        matches!(self.kind(), TypeKind::Index)
    }

    pub fn is_float(&self) -> bool {
        matches!(self.kind(), TypeKind::Float(_))
    }

    pub fn float_kind(&self) -> Option<FloatKind> {
        match self.kind() {
            TypeKind::Float(kind) => Some(*kind),
            _ => None,
        }
    }

    pub fn is_vector(&self) -> bool {
        matches!(self.kind(), TypeKind::Vector { .. })
    }

    pub fn is_tensor(&self) -> bool {
        matches!(self.kind(), TypeKind::Tensor { .. })
    }

    pub fn is_memref(&self) -> bool {
        matches!(self.kind(), TypeKind::MemRef { .. })
    }

    pub fn is_shaped(&self) -> bool {
        self.element().is_some()
    }

    pub fn signedness(&self) -> Option<Signedness> {
        match self.kind() {
            TypeKind::Integer { signedness, .. } => Some(*signedness),
            _ => None,
        }
    }

    /// The bits of an integer or float type.
    pub fn width(&self) -> Option<u32> {
        match self.kind() {
            TypeKind::Integer { width, .. } => Some(*width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// The element type of a vector, tensor or memref.
    pub fn element(&self) -> Option<&Type> {
        match self.kind() {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::MemRef { element, .. } => Some(element),
            _ => self.as_shaped_instance()?.ty("elementType"),
        }
    }

    pub fn element_or_self(&self) -> &Type {
        self.element().unwrap_or(self)
    }

    /// The sizes of a vector, or of a ranked tensor or memref.
    pub fn shape(&self) -> Option<&[i64]> {
        match self.kind() {
            TypeKind::Vector { shape, .. } => Some(shape),
            TypeKind::Tensor { shape, .. } | TypeKind::MemRef { shape, .. } => shape.as_deref(),
            _ => Some(&self.as_shaped_instance()?.get("shape")?.as_dense_array()?.values),
        }
    }

    pub fn rank(&self) -> Option<usize> {
        self.shape().map(<[i64]>::len)
    }

    pub fn has_static_shape(&self) -> bool {
        self.shape().is_some_and(|shape| !shape.contains(&DYNAMIC))
    }

    /// The product of the sizes, if all are static and it fits.
    pub fn num_elements(&self) -> Option<i64> {
        self.shape()?
            .iter()
            .try_fold(1_i64, |count, &size| count.checked_mul(size).filter(|_| size != DYNAMIC))
    }

    /// For a vector, whether each size is scalable; otherwise empty.
    pub fn scalable_dims(&self) -> &[bool] {
        match self.kind() {
            TypeKind::Vector { scalable, .. } => scalable,
            _ => &[],
        }
    }

    pub fn is_scalable(&self) -> bool {
        self.scalable_dims().contains(&true)
    }

    pub fn encoding(&self) -> Option<&Attribute> {
        match self.kind() {
            TypeKind::Tensor { encoding, .. } => encoding.as_ref(),
            _ => None,
        }
    }

    pub fn layout(&self) -> Option<&Attribute> {
        match self.kind() {
            TypeKind::MemRef { layout, .. } => layout.as_ref(),
            _ => None,
        }
    }

    pub fn memory_space(&self) -> Option<&Attribute> {
        match self.kind() {
            TypeKind::MemRef { memory_space, .. } => memory_space.as_ref(),
            _ => None,
        }
    }

    /// The inputs and results of a function type.
    pub fn as_function(&self) -> Option<(&[Type], &[Type])> {
        match self.kind() {
            TypeKind::Function { inputs, results } => Some((inputs, results)),
            _ => None,
        }
    }

    pub fn as_instance(&self) -> Option<&Instance> {
        match self.kind() {
            TypeKind::Dialect(instance) => Some(instance),
            _ => None,
        }
    }

    /// The parameters, if this is the dialect type with this name, such as `acme.buffer`.
    pub fn instance_of(&self, name: &str) -> Option<&Instance> {
        self.as_instance().filter(|instance| instance.name() == name)
    }

    /// The same shaped type with another element type. A type that is not shaped gives `new`
    /// itself.
    pub fn with_element(&self, new: Type) -> Type {
        let mut kind = self.kind().clone();
        match &mut kind {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::MemRef { element, .. } => {
                *element = new;
                Self::new(kind)
            }
            TypeKind::Dialect(instance) if self.is_shaped() => {
                instance.with("elementType", new.into()).into_type()
            }
            _ => new,
        }
    }

    /// A dialect's shaped type, whose parameters `shape` and `elementType` are those parts.
    fn as_shaped_instance(&self) -> Option<&Instance> {
        self.as_instance().filter(|instance| instance.definition().traits.contains("ShapedType"))
    }
}
