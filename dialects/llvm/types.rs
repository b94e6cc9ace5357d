//! The types of the `llvm` dialect taken apart, and which types LLVM has a counterpart of.

use mlirdb_ir::{Attribute, FloatKind, Instance, Signedness, Type, TypeKind};

/// A view of one of the dialect's types.
#[derive(Debug, Clone, Copy)]
pub enum LlvmType<'a> {
    Pointer {
        address_space: i64,
    },
    Array {
        element: &'a Type,
        length: u64,
    },
    /// Without members if it is opaque, or refers to a struct around it.
    Struct {
        members: Option<Types<'a>>,
        is_packed: bool,
        is_opaque: bool,
    },
    Function {
        result: &'a Type,
        parameters: Types<'a>,
        is_variadic: bool,
    },
    Target {
        name: &'a [u8],
        parameters: Types<'a>,
    },
    Void,
    /// One that has no parameters, such as `!llvm.token`.
    Other,
}

/// A list of types, each held as an attribute.
#[derive(Debug, Clone, Copy, Default)]
pub struct Types<'a>(&'a [Attribute]);

impl<'a> LlvmType<'a> {
    pub fn of(ty: &'a Type) -> Option<Self> {
        let it = ty.as_instance().filter(|instance| instance.definition().dialect == "llvm")?;
        let flag = |name| it.int(name) == Some(1);
        Some(match it.definition().mnemonic() {
            "ptr" => Self::Pointer { address_space: it.int("addressSpace")? },
            "array" => Self::Array {
                element: it.ty("elementType")?,
                length: it.int("numElements")?.cast_unsigned(),
            },
            "struct" => Self::Struct {
                members: Types::of(it, "body"),
                is_packed: flag("packed"),
                is_opaque: flag("opaque"),
            },
            "func" => Self::Function {
                result: it.ty("returnType")?,
                parameters: Types::of(it, "params")?,
                is_variadic: flag("varArg"),
            },
            "target" => Self::Target {
                name: it.get("extTypeName")?.as_bytes()?,
                parameters: Types::of(it, "typeParams")?,
            },
            "void" => Self::Void,
            _ => Self::Other,
        })
    }
}

impl<'a> Types<'a> {
    pub fn iter(self) -> impl Iterator<Item = &'a Type> + Clone {
        self.0.iter().filter_map(Attribute::as_type)
    }

    pub fn get(self, index: i64) -> Option<&'a Type> {
        self.0.get(usize::try_from(index).ok()?)?.as_type()
    }

    pub fn count(self) -> usize {
        self.0.len()
    }

    fn of(instance: &'a Instance, parameter: &str) -> Option<Self> {
        instance.get(parameter)?.as_array().map(Self)
    }
}

/// Whether LLVM has this type and all types inside it.
pub fn is_compatible(ty: &Type) -> bool {
    if !is_compatible_outer(ty) {
        return false;
    }
    if ty.as_instance().is_none() {
        return ty.element().is_none_or(is_compatible);
    }
    ty.remembered("llvm.compatible", || match LlvmType::of(ty) {
        Some(LlvmType::Array { element, .. }) => is_compatible(element),
        Some(
            LlvmType::Struct { members: Some(inside), .. }
            | LlvmType::Target { parameters: inside, .. },
        ) => inside.iter().all(is_compatible),
        Some(LlvmType::Function { result, parameters, .. }) => {
            parameters.iter().chain([result]).all(is_compatible)
        }
        _ => ty.element().is_none_or(is_compatible),
    })
}

/// Whether LLVM has this kind of type, whatever is inside it.
pub fn is_compatible_outer(ty: &Type) -> bool {
    match ty.kind() {
        TypeKind::Integer { signedness, .. } => *signedness == Signedness::Signless,
        TypeKind::Vector { shape, .. } => shape.len() == 1,
        TypeKind::Dialect(instance) if instance.definition().dialect == "llvm" => true,
        // It has taken the place of `!llvm.token`.
        TypeKind::Dialect(instance) if instance.name() == "builtin.token" => true,
        _ => is_compatible_float(ty) || is_compatible_pointer(ty),
    }
}

pub fn is_compatible_float(ty: &Type) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    matches!(ty.float_kind(), Some(BF16 | F16 | F32 | F64 | F80 | F128))
        || ty.instance_of("llvm.ppc_fp128").is_some()
}

/// Whether it is `!llvm.ptr`, or a `!ptr.ptr` into one of LLVM's address spaces.
pub fn is_compatible_pointer(ty: &Type) -> bool {
    let space =
        ty.instance_of("ptr.ptr").and_then(|pointer| pointer.get("memorySpace")?.as_instance());
    ty.instance_of("llvm.ptr").is_some()
        || space
            .is_some_and(|space| space.definition().traits.contains("LLVMAddrSpaceAttrInterface"))
}

/// That of an `!llvm.ptr`.
pub fn address_space(ty: &Type) -> Option<i64> {
    if let LlvmType::Pointer { address_space } = LlvmType::of(ty)? {
        Some(address_space)
    } else {
        None
    }
}
