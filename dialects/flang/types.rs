//! Sees through references and descriptors to the Fortran entity that a type stands for.

use mlirdb_ir::expr::fact;
use mlirdb_ir::{Attribute, DYNAMIC, Instance, Type};

/// What a reference of any kind points to.
pub fn referenced(ty: &Type) -> Option<&Type> {
    let instance = ty.as_instance()?;
    match instance.name() {
        "fir.ref" | "fir.ptr" | "fir.heap" | "fir.llvm_ptr" => instance.ty("eleTy"),
        _ => None,
    }
}

/// What a reference points to. Any other type is its own.
pub fn pointee(ty: &Type) -> &Type {
    referenced(ty).unwrap_or(ty)
}

/// What a descriptor holds, which may be a pointer or an allocation.
pub fn boxed(ty: &Type) -> Option<&Type> {
    let instance = ty.as_instance()?;
    match instance.name() {
        "fir.box" | "fir.class" => instance.ty("eleTy"),
        _ => None,
    }
}

pub fn is_box(ty: &Type) -> bool {
    boxed(ty).is_some()
}

pub fn is_box_address(ty: &Type) -> bool {
    referenced(ty).is_some_and(is_box)
}

/// The scalar, array or expression behind a reference, a descriptor, or both.
pub fn entity(ty: &Type) -> &Type {
    let outer = pointee(ty);
    pointee(boxed(outer).unwrap_or(outer))
}

/// The extents of the entity, if it is an array. One of assumed rank has none.
pub fn extents(ty: &Type) -> Option<Vec<i64>> {
    let instance = entity(ty).as_instance()?;
    let sizes = || instance.get("shape")?.as_ints();
    match instance.name() {
        "fir.array" => sizes(),
        "hlfir.expr" => sizes().filter(|sizes| !sizes.is_empty()),
        _ => None,
    }
}

/// The rank of the entity. As in flang, an assumed rank counts as 0.
pub fn rank(ty: &Type) -> usize {
    extents(ty).map_or(0, |extents| extents.len())
}

/// The type of one element of the entity.
pub fn element(ty: &Type) -> Type {
    let entity = entity(ty);
    let Some(instance) = entity.as_instance() else { return entity.clone() };
    let element = match instance.name() {
        "fir.array" => instance.ty("eleTy").cloned(),
        "hlfir.expr" => instance.ty("elementType").cloned(),
        "fir.boxchar" => fact(instance, "character").and_then(|it| Some(it.ty()?.into_owned())),
        _ => return entity.clone(),
    };
    element.unwrap_or_else(Type::unknown)
}

/// The element of an array value. Any other type is its own.
pub fn without_array(ty: &Type) -> &Type {
    ty.instance_of("fir.array").and_then(|array| array.ty("eleTy")).unwrap_or(ty)
}

/// The length of a character type, which may be dynamic.
pub fn character_length(ty: &Type) -> Option<i64> {
    ty.instance_of("fir.char")?.int("len")
}

pub fn is_character(ty: &Type) -> bool {
    character_length(ty).is_some()
}

pub fn is_integer(ty: &Type) -> bool {
    ty.is_integer() || ty.is_index() || ty.instance_of("fir.int").is_some()
}

/// The rank of a shape, a shift, or both.
pub fn shape_rank(ty: &Type) -> Option<usize> {
    usize::try_from(ty.as_instance()?.int("rank")?).ok()
}

pub fn is_shift(ty: &Type) -> bool {
    ty.instance_of("fir.shift").is_some()
}

/// Whether a value of this type has a size that only the running program knows.
pub fn has_dynamic_size(ty: &Type) -> bool {
    if character_length(ty) == Some(DYNAMIC) {
        return true;
    }
    if ty.instance_of("fir.array").is_some() {
        return extents(ty).is_some_and(|sizes| sizes.is_empty() || sizes.contains(&DYNAMIC))
            || mlirdb_ir::with_stack(|| has_dynamic_size(without_array(ty)));
    }
    let Some(record) = Record::of(ty) else { return false };
    record.length_count().is_some_and(|count| count > 0)
        && ty.remembered("fir.has_dynamic_size", || {
            record.components().any(|(_, component)| has_dynamic_size(component))
        })
}

/// A derived type.
#[derive(Clone, Copy)]
pub struct Record<'a>(&'a Instance);

impl<'a> Record<'a> {
    pub fn of(ty: &'a Type) -> Option<Self> {
        ty.instance_of("fir.type").map(Self)
    }

    pub fn name(self) -> Option<&'a Attribute> {
        self.0.get("name")
    }

    /// Whether only its name is written. It is then empty, or is defined in another place.
    pub fn is_bare(self) -> bool {
        self.members("lengths").is_empty() && self.members("components").is_empty()
    }

    /// How many length parameters it has, if that can be told.
    pub fn length_count(self) -> Option<usize> {
        if self.is_bare() { None } else { Some(self.members("lengths").len()) }
    }

    pub fn components(self) -> impl Iterator<Item = (&'a str, &'a Type)> {
        self.members("components").iter().filter_map(|member| {
            let member = member.as_dictionary()?;
            Some((member.get("name")?.as_str()?, member.get("type")?.as_type()?))
        })
    }

    pub fn component(self, name: &str) -> Option<&'a Type> {
        self.components().find(|(own, _)| *own == name).map(|(_, ty)| ty)
    }

    fn members(self, list: &str) -> &'a [Attribute] {
        self.0.get(list).and_then(Attribute::as_array).unwrap_or_default()
    }
}
