//! Replacing the types inside types and attributes.

use mlirdb_ir::{self as ir, AttributeKind, TypeKind, with_stack};
use num_traits::{FromPrimitive, ToPrimitive};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;

use crate::{Attribute, Type};

impl Type {
    /// This type after replacing each type in it for which `convert` gives another. It is asked
    /// about the whole first, and about the parts if it gives `None`.
    ///
    /// The outcome is `None` if an attribute in it [cannot be converted](Attribute::convert_types).
    /// A type of a dialect without a table has no parts.
    ///
    /// ```
    /// use mlirdb::{Dialects, Type};
    ///
    /// let [single, brain] = ["f32", "bf16"].map(|name| Type::float(name).unwrap());
    /// let ty = Dialects::builtin().parse_type("(tensor<4xf32>) -> f32").unwrap();
    /// let converted = ty.convert(|part| (*part == single).then(|| brain.clone())).unwrap();
    /// assert_eq!(converted.to_string(), "(tensor<4xbf16>) -> bf16");
    /// ```
    pub fn convert(&self, convert: impl FnMut(&Self) -> Option<Self>) -> Option<Self> {
        Converter::new(convert).ty(&self.0).map(Self)
    }
}

impl Attribute {
    /// This attribute after [converting](Type::convert) each type in it. An `array<…>` stays as
    /// it is.
    ///
    /// Numbers and dense data get the nearest values of their new types; an integer keeps its low
    /// bits. The outcome is `None` if one cannot have its new type at all.
    pub fn convert_types(&self, convert: impl FnMut(&Type) -> Option<Type>) -> Option<Self> {
        Converter::new(convert).attribute(&self.0).map(Self)
    }
}

/// Converts each distinct value once: through aliases, a short text can repeat one very often.
pub(crate) struct Converter<'f> {
    convert: Conversion<'f>,
    types: FxHashMap<ir::Type, ir::Type>,
    attributes: FxHashMap<ir::Attribute, ir::Attribute>,
    /// The old and the new type of each resource whose elements have another type now.
    resources: FxHashMap<SmolStr, (ir::Type, ir::Type)>,
}

type Conversion<'f> = Box<dyn FnMut(&Type) -> Option<Type> + 'f>;

impl<'f> Converter<'f> {
    pub fn new(convert: impl FnMut(&Type) -> Option<Type> + 'f) -> Self {
        Self {
            convert: Box::new(convert),
            types: FxHashMap::default(),
            attributes: FxHashMap::default(),
            resources: FxHashMap::default(),
        }
    }

    pub fn into_resources(self) -> FxHashMap<SmolStr, (ir::Type, ir::Type)> {
        self.resources
    }

    pub fn ty(&mut self, old: &ir::Type) -> Option<ir::Type> {
        if let Some(known) = self.types.get(old) {
            return Some(known.clone());
        }
        let new = match (self.convert)(Type::wrap(old)) {
            Some(new) => new.0,
            None => ir::Type::new(with_stack(|| self.parts_of_type(old.kind().clone()))?),
        };
        self.types.insert(old.clone(), new.clone());
        Some(new)
    }

    pub fn attribute(&mut self, old: &ir::Attribute) -> Option<ir::Attribute> {
        if let Some(known) = self.attributes.get(old) {
            return Some(known.clone());
        }
        let new = with_stack(|| self.parts_of_attribute(old))?;
        self.attributes.insert(old.clone(), new.clone());
        Some(new)
    }

    pub fn dictionary(&mut self, old: &ir::Dictionary) -> Option<ir::Dictionary> {
        old.entries().iter().map(|(name, it)| Some((name.clone(), self.attribute(it)?))).collect()
    }

    fn parts_of_type(&mut self, mut kind: TypeKind) -> Option<TypeKind> {
        let (types, attributes): (Vec<_>, Vec<_>) = match &mut kind {
            TypeKind::Complex(element) | TypeKind::Vector { element, .. } => {
                (vec![element], vec![])
            }
            TypeKind::Tuple(members) => (members.iter_mut().collect(), vec![]),
            TypeKind::Function { inputs, results } => {
                (inputs.iter_mut().chain(results).collect(), vec![])
            }
            TypeKind::Tensor { element, encoding, .. } => (vec![element], vec![encoding]),
            TypeKind::MemRef { element, layout, memory_space, .. } => {
                (vec![element], vec![layout, memory_space])
            }
            TypeKind::Dialect(instance) => {
                return Some(TypeKind::Dialect(self.instance(instance)?));
            }
            _ => (vec![], vec![]),
        };
        for ty in types {
            *ty = self.ty(ty)?;
        }
        for attribute in attributes.into_iter().flatten() {
            *attribute = self.attribute(attribute)?;
        }
        Some(kind)
    }

    fn instance(&mut self, old: &ir::Instance) -> Option<ir::Instance> {
        let mut parameters = old.parameters().to_vec();
        for (slot, parameter) in old.definition().kept_slots().iter().zip(&mut parameters) {
            // The text gives a plain number no type, so it keeps the one that it is held in.
            if let Some(value) = parameter.as_mut().filter(|_| writes_types(&slot.spelling)) {
                *value = self.attribute(value)?;
            }
        }
        Some(ir::Instance::new(old.definition().clone(), parameters))
    }

    fn parts_of_attribute(&mut self, old: &ir::Attribute) -> Option<ir::Attribute> {
        let kind = match old.kind() {
            AttributeKind::Type(ty) => AttributeKind::Type(self.ty(ty)?),
            AttributeKind::Array(members) => AttributeKind::Array(
                members.iter().map(|it| self.attribute(it)).collect::<Option<_>>()?,
            ),
            AttributeKind::Dictionary(entries) => {
                AttributeKind::Dictionary(self.dictionary(entries)?)
            }
            AttributeKind::Dialect(instance) => AttributeKind::Dialect(self.instance(instance)?),
            AttributeKind::Distinct { id, referenced } => {
                AttributeKind::Distinct { id: *id, referenced: self.attribute(referenced)? }
            }
            _ => {
                let Some(old_type) = old.ty() else { return Some(old.clone()) };
                let ty = self.ty(old_type)?;
                return if ty == *old_type { Some(old.clone()) } else { self.retyped(old, ty) };
            }
        };
        Some(ir::Attribute::new(kind))
    }

    fn retyped(&mut self, old: &ir::Attribute, ty: ir::Type) -> Option<ir::Attribute> {
        let kind = match old.kind().clone() {
            AttributeKind::DenseElements(elements) => {
                AttributeKind::DenseElements(Box::new(converted_elements(&elements, &ty)?))
            }
            AttributeKind::DenseResource { key, ty: old_type } => {
                if old_type.element() != ty.element() {
                    self.resources.insert(key.clone(), (old_type, ty.clone()));
                }
                AttributeKind::DenseResource { key, ty }
            }
            AttributeKind::Sparse { indices, values, .. } => {
                let values_type = values.ty()?.with_element(ty.element()?.clone());
                AttributeKind::Sparse { indices, values: self.retyped(&values, values_type)?, ty }
            }
            AttributeKind::String { bytes, .. } => AttributeKind::String { bytes, ty: Some(ty) },
            AttributeKind::Opaque { dialect, body, has_table, .. } => {
                AttributeKind::Opaque { dialect, body, has_table, ty: Some(ty) }
            }
            _ => return number(old, &ty),
        };
        Some(ir::Attribute::new(kind))
    }
}

fn writes_types(spelling: &ir::definition::Spelling) -> bool {
    use ir::definition::Spelling;
    match spelling {
        Spelling::List { item, .. } | Spelling::Maybe { item, .. } => writes_types(item),
        Spelling::Attribute
        | Spelling::Type
        | Spelling::Stripped(_)
        | Spelling::Unprefixed { .. } => true,
        _ => false,
    }
}

pub(crate) fn converted_elements(
    old: &ir::DenseElements,
    ty: &ir::Type,
) -> Option<ir::DenseElements> {
    let count = if old.is_splat() { old.len().min(1) } else { old.len() };
    // Weights are many, so they go without an attribute for each.
    if let Some(kind) = ty.element()?.float_kind()
        && old.ty().element_or_self().is_float()
        && ty.num_elements() == old.ty().num_elements()
    {
        let mut builder = ir::DenseBuilder::new(ty.element()?);
        for index in 0..count {
            builder.push_bits(kind.from_f64(old.float(index)?));
        }
        return Some(builder.finish(ty.clone()));
    }
    elements_of(ty, (0..count).map_while(|index| old.get(index)))
}

/// Dense elements from numbers, or from pairs of them for a complex type.
pub(super) fn elements_of(
    ty: &ir::Type,
    elements: impl Iterator<Item = ir::Attribute>,
) -> Option<ir::DenseElements> {
    let element = ty.element()?;
    let part = number_type(element)?;
    let mut builder = ir::DenseBuilder::new(element);
    let mut count = 0;
    for value in elements {
        let parts = match value.as_array() {
            Some(pair @ [_, _]) if part != element => pair,
            None if part == element => std::slice::from_ref(&value),
            _ => return None,
        };
        for value in parts {
            match number(value, part)?.kind() {
                AttributeKind::Integer { value, .. } => builder.push_big(value),
                AttributeKind::Float { bits, .. } => builder.push_bits(bits.get()),
                _ => return None,
            }
        }
        count += 1;
    }
    let needed = ty.num_elements()?;
    (count == needed || count == 1 && needed > 0).then(|| builder.finish(ty.clone()))
}

/// The type of the numbers that such an element consists of, if it does.
pub(super) fn number_type(element: &ir::Type) -> Option<&ir::Type> {
    let part = if let TypeKind::Complex(part) = element.kind() { part } else { element };
    (part.is_float() || part.is_integer() || part.is_index()).then_some(part)
}

/// The number of this type that stands for an integer or a float.
fn number(old: &ir::Attribute, ty: &ir::Type) -> Option<ir::Attribute> {
    let is_integer = ty.is_integer() || ty.is_index();
    match old.kind() {
        AttributeKind::Float { ty: old_type, .. } if old_type == ty => Some(old.clone()),
        AttributeKind::Integer { value, .. } if is_integer => {
            Some(ir::Attribute::integer(value.clone(), ty.clone()))
        }
        AttributeKind::Integer { value, .. } if ty.is_float() => {
            Some(ir::Attribute::float(value.to_f64()?, ty.clone()))
        }
        AttributeKind::Float { .. } if ty.is_float() => {
            Some(ir::Attribute::float(old.as_float()?, ty.clone()))
        }
        AttributeKind::Float { .. } if is_integer => Some(ir::Attribute::integer(
            i128::from_f64(old.as_float()?.round_ties_even())?,
            ty.clone(),
        )),
        _ => None,
    }
}
