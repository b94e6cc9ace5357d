//! The size and alignment of types under the `dlti.dl_spec` of the modules around an operation.
//!
//! Entries give sizes and alignments in bits. A type without an entry gets MLIR's default, which is
//! not any target's.

use std::ops::RangeInclusive;

use mlirdb_ir::{Attribute, AttributeKind, Fingerprint, Instance, Op, Type, TypeKind};

use crate::index::INDEX;

/// The entries that are in force at some operation.
#[derive(Debug, Clone, Default)]
pub struct DataLayout {
    /// Keys and values; those of inner modules come first.
    entries: Vec<(Attribute, Attribute)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TypeLayout {
    /// If it is scalable, the size for a `vscale` of 1.
    pub size_in_bits: u64,
    pub is_scalable: bool,
    /// In bytes.
    pub abi_alignment: u64,
    /// In bytes.
    pub preferred_alignment: u64,
}

/// How one of a dialect's types is laid out.
#[derive(Clone, Copy)]
pub(crate) struct LayoutHook {
    pub measure: fn(&Measure<'_>, &Type) -> Option<TypeLayout>,
    /// Without one, any entry is allowed if the type has `DataLayoutTypeInterface`.
    pub check_entry: Option<EntryCheck>,
}

/// Checks the value of the entry for a type. The error says what is wrong with the entry.
type EntryCheck = fn(&Type, &Attribute) -> Result<(), String>;

impl DataLayout {
    /// The layout inside `op`, and for its operands and results.
    pub fn at(op: Op<'_>) -> Self {
        let scopes = std::iter::once(op).chain(op.ancestors());
        let scopes = scopes
            .filter(|it| it.name() == "builtin.module" || it.has_trait("DataLayoutOpInterface"));
        let attributes = scopes.flat_map(|scope| scope.signature().attributes.entries());
        let specs = attributes
            .filter_map(|(_, value)| value.instance_of("dlti.dl_spec")?.get("entries")?.as_array());
        let pair =
            |entry: &Instance| Some((entry.get("key")?.clone(), entry.get("value")?.clone()));
        Self {
            entries: specs.flatten().filter_map(Attribute::as_instance).filter_map(pair).collect(),
        }
    }

    /// `None` if the type has no size, if its entry is malformed, or if its size does not fit 64
    /// bits.
    pub fn of(&self, ty: &Type) -> Option<TypeLayout> {
        Measure { layout: self, fingerprint: Fingerprint::of(&self.entries) }.of(ty)
    }

    fn type_entries(&self) -> impl Iterator<Item = (&Type, &Attribute)> {
        self.entries.iter().filter_map(|(key, value)| Some((key.as_type()?, value)))
    }

    /// The value of the entry with this string for a key.
    pub(crate) fn named_entry(&self, name: &str) -> Option<&Attribute> {
        self.entries.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
    }

    /// The value of the innermost entry whose key is such a type.
    pub(crate) fn entry(&self, is_key: impl Fn(&Type) -> bool) -> Option<&Attribute> {
        self.type_entries().find(|(key, _)| is_key(key)).map(|(_, value)| value)
    }

    /// An integer is aligned like the narrowest listed one that holds it, or else like the widest.
    fn integer(&self, width: u32) -> Option<TypeLayout> {
        let listed = self.type_entries().filter(|(key, _)| key.is_integer());
        let listed = listed.filter_map(|(key, value)| Some((key.width()?, value)));
        match listed.min_by_key(|(listed, _)| (*listed < width, listed.abs_diff(width))) {
            Some((_, entry)) => TypeLayout::aligned(width.into(), &numbers(entry)?),
            None if width < 64 => TypeLayout::natural(width.into()),
            None => Some(TypeLayout { abi_alignment: 4, ..TypeLayout::natural(width.into())? }),
        }
    }

    /// A float of this many bits.
    pub(crate) fn float(&self, ty: &Type, bits: u32) -> Option<TypeLayout> {
        match self.entry(|key| key == ty) {
            Some(entry) => TypeLayout::aligned(bits.into(), &numbers(entry)?),
            None => TypeLayout::natural(bits.into()),
        }
    }

    /// The entries for integers do not apply to the parts of a complex number, and those for floats
    /// only to its padding.
    fn complex(&self, part: &Type) -> Option<TypeLayout> {
        let plain = Self::default().of(part)?;
        let preferred_alignment = if part.is_float() {
            self.float(part, part.width()?)?.abi_alignment
        } else {
            plain.preferred_alignment
        };
        let padded =
            plain.size_in_bits.checked_next_multiple_of(preferred_alignment.checked_mul(8)?)?;
        Some(TypeLayout {
            size_in_bits: padded.checked_add(plain.size_in_bits)?,
            preferred_alignment,
            ..plain
        })
    }
}

impl TypeLayout {
    /// In whole bytes.
    pub fn size(self) -> u64 {
        self.size_in_bits.div_ceil(8)
    }

    /// Aligned to its size, rounded up to a power of two.
    pub(crate) fn natural(size_in_bits: u64) -> Option<Self> {
        let alignment = size_in_bits.div_ceil(8).checked_next_power_of_two()?;
        Some(Self {
            size_in_bits,
            is_scalable: false,
            abi_alignment: alignment,
            preferred_alignment: alignment,
        })
    }

    /// `alignments` has the ABI's in bits, and then the preferred one if that differs.
    pub(crate) fn aligned(size_in_bits: u64, alignments: &[u64]) -> Option<Self> {
        let abi_alignment = alignments.first()? / 8;
        let preferred_alignment = alignments.last()? / 8;
        Some(Self { size_in_bits, is_scalable: false, abi_alignment, preferred_alignment })
    }
}

/// Measures a type and those inside it.
pub(crate) struct Measure<'a> {
    pub layout: &'a DataLayout,
    /// Of the layout's entries.
    fingerprint: Fingerprint,
}

impl Measure<'_> {
    pub(crate) fn of(&self, ty: &Type) -> Option<TypeLayout> {
        // Only the types of dialects can nest far.
        if ty.as_instance().is_none() {
            return self.measure(ty);
        }
        ty.remembered(("layout", self.fingerprint), || self.measure(ty))
    }

    fn measure(&self, ty: &Type) -> Option<TypeLayout> {
        let layout = self.layout;
        match ty.kind() {
            TypeKind::Integer { width, .. } => layout.integer(*width),
            TypeKind::Index => {
                let width = layout.entry(Type::is_index).map_or(Some(64), Attribute::as_int)?;
                layout.integer(width.try_into().ok()?)
            }
            TypeKind::Float(kind) => layout.float(ty, kind.width()),
            TypeKind::Complex(part) => layout.complex(part),
            TypeKind::Vector { shape, element, .. } => {
                Some(TypeLayout { is_scalable: ty.is_scalable(), ..self.vector(shape, element)? })
            }
            TypeKind::Dialect(instance) => (INDEX.layout(instance.name())?.measure)(self, ty),
            _ => None,
        }
    }

    /// The innermost size is rounded up to a power of two.
    fn vector(&self, shape: &[i64], element: &Type) -> Option<TypeLayout> {
        let (innermost, outer) = shape.split_last().unwrap_or((&1, &[]));
        let row = innermost
            .cast_unsigned()
            .checked_next_power_of_two()?
            .checked_mul(self.of(element)?.size_in_bits)?;
        TypeLayout::natural(
            outer.iter().try_fold(row, |bits, size| bits.checked_mul(size.cast_unsigned()))?,
        )
    }
}

pub(crate) fn numbers(entry: &Attribute) -> Option<Vec<u64>> {
    entry.as_ints()?.into_iter().map(|number| number.try_into().ok()).collect()
}

/// What the entry for a type must look like. The error says what is wrong with it.
pub(super) fn check_entry(key: &Type, value: &Attribute) -> Result<(), String> {
    let own_check = key.as_instance().and_then(|it| INDEX.layout(it.name())?.check_entry);
    if let Some(check) = own_check {
        return check(key, value);
    }
    match key.kind() {
        TypeKind::Index if matches!(value.kind(), AttributeKind::Integer { .. }) => Ok(()),
        TypeKind::Index => Err("must be an integer".to_owned()),
        TypeKind::Integer { .. } | TypeKind::Float(_) => check_numbers(value, 1..=2, 0),
        TypeKind::Dialect(it) if it.definition().traits.contains("DataLayoutTypeInterface") => {
            Ok(())
        }
        TypeKind::Opaque { .. } | TypeKind::Unknown => Ok(()),
        _ => Err("is not allowed: the layout of this type cannot be set".to_owned()),
    }
}

/// Dense `i64` elements, in which the preferred alignment, if any, follows that of the ABI at
/// `abi_position`.
pub(crate) fn check_numbers(
    value: &Attribute,
    counts: RangeInclusive<u64>,
    abi_position: u64,
) -> Result<(), String> {
    if value.is_elided() {
        return Ok(());
    }
    let is_i64 = |ty: &Type| ty.element_or_self().is_signless(64);
    let Some(numbers) =
        value.as_dense_elements().filter(|it| is_i64(it.ty()) && counts.contains(&it.len()))
    else {
        return Err(format!(
            "must be {} or {} dense elements of type `i64`",
            counts.start(),
            counts.end()
        ));
    };
    if numbers.len() > abi_position + 1 && numbers.int(abi_position + 1) < numbers.int(abi_position)
    {
        return Err("cannot prefer a smaller alignment than that of the ABI".to_owned());
    }
    Ok(())
}
