//! When StableHLO takes two types to be the same: sizes may be dynamic or bounded, and scales may
//! differ.

use std::fmt;

use mlirdb_ir::expr::Implementation::{Binary, OfType, TypeTest, Unary, Variadic};
use mlirdb_ir::expr::{ExprValue, Function, same_type};
use mlirdb_ir::verifier::{EncodingCheck, InstanceCheck};
use mlirdb_ir::{Attribute, DYNAMIC, Instance, Type, TypeKind, functions};
use rustc_hash::FxHashSet;

use crate::quant::types::uniform;

pub const FUNCTIONS: &[Function] = functions! {
    "stablehlo.compatible"(Type, Type) -> Truth =
        Binary(|a, b| Some(compatible(&*a.ty()?, &*b.ty()?).into()));
    "stablehlo.leaves"(Type) -> Types = OfType(|ty| Some(ExprValue::of_types(&leaves(ty))));
    "stablehlo.has_valid_scales"(Type) -> Truth = TypeTest(has_valid_scales);
    "stablehlo.is_no_contraction"(String) -> Truth =
        Unary(|target| Some(super::costs::is_no_contraction(target.str()?).into()));
    "stablehlo.window_products"([Any..]) -> Integer = Variadic(super::costs::window_products);
    "stablehlo.einsum_products"(String, Integers, Integers) -> Integer =
        Variadic(super::costs::einsum_products);
};

pub const CHECKS: &[(&str, InstanceCheck)] = &[("stablehlo.result_accuracy", check_accuracy)];

pub const ENCODINGS: &[(&str, EncodingCheck)] = &[("stablehlo.bounds", check_bounds)];

/// One dimension of a tensor. Either number may be [`DYNAMIC`]; only a dynamic size has a bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dim {
    pub size: i64,
    pub bound: i64,
}

impl Dim {
    pub fn of(size: i64) -> Self {
        Self { size, bound: DYNAMIC }
    }

    /// The size if it is static, or else the bound if there is one.
    pub fn limit(self) -> Option<i64> {
        [self.size, self.bound].into_iter().find(|&limit| limit != DYNAMIC)
    }

    /// The same kind of dimension with another [limit](Self::limit).
    pub fn with_limit(self, limit: i64) -> Self {
        if self.size == DYNAMIC { Self { size: DYNAMIC, bound: limit } } else { Self::of(limit) }
    }

    /// The more specific of two dimensions; `None` if no size fits both.
    pub fn meet(self, other: Self) -> Option<Self> {
        let admits = |dynamic: Self, size| dynamic.limit().is_none_or(|bound| size <= bound);
        match (self.size, other.size) {
            (DYNAMIC, DYNAMIC) => {
                [self, other].into_iter().min_by_key(|dim| dim.limit().unwrap_or(i64::MAX))
            }
            (DYNAMIC, size) => admits(self, size).then_some(other),
            (size, DYNAMIC) => admits(other, size).then_some(self),
            (a, b) => (a == b).then_some(self),
        }
    }
}

impl fmt::Display for Dim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.size, self.bound) {
            (DYNAMIC, DYNAMIC) => f.write_str("?"),
            (DYNAMIC, bound) => write!(f, "<={bound}"),
            (size, _) => size.fmt(f),
        }
    }
}

/// The dimensions of a ranked type.
pub fn dims(ty: &Type) -> Option<Vec<Dim>> {
    let bounds = bounds(ty).into_iter().flatten().chain(std::iter::repeat(DYNAMIC));
    Some(ty.shape()?.iter().zip(bounds).map(|(&size, bound)| Dim { size, bound }).collect())
}

fn bounds(ty: &Type) -> Option<Vec<i64>> {
    let encoding = ty.encoding()?.as_instance()?;
    if !encoding.definition().traits.contains("BoundedAttrInterface") {
        return None;
    }
    encoding.get("bounds")?.as_ints()
}

/// The most specific shape that fits both, if there is one.
pub fn meet(a: &[Dim], b: &[Dim]) -> Option<Vec<Dim>> {
    (a.len() == b.len()).then(|| a.iter().zip(b).map(|(a, b)| a.meet(*b)).collect())?
}

pub fn compatible(a: &Type, b: &Type) -> bool {
    // Aliases can repeat a tuple exponentially often, so each pair of them is opened once.
    let mut opened = FxHashSet::default();
    let mut pending = Vec::new();
    let mut next = Some((a, b));
    while let Some((a, b)) = next {
        match (a.kind(), b.kind()) {
            _ if a == b || a.is_unknown() || b.is_unknown() => {}
            (TypeKind::Tuple(left), TypeKind::Tuple(right)) => {
                if left.len() != right.len() {
                    return false;
                }
                if opened.insert((a, b)) {
                    pending.extend(left.iter().zip(right));
                }
            }
            _ if compatible_leaves(a, b) => {}
            _ => return false,
        }
        next = pending.pop();
    }
    true
}

fn compatible_leaves(a: &Type, b: &Type) -> bool {
    a.is_shaped() == b.is_shaped()
        && compatible_elements(a, b)
        && dims(a).zip(dims(b)).is_none_or(|(a, b)| meet(&a, &b).is_some())
}

/// Whether the element types are equal but for scales and zero points.
fn compatible_elements(a: &Type, b: &Type) -> bool {
    const KEPT: [&str; 4] = ["storageType", "storageMin", "storageMax", "expressedType"];
    match uniform(a).zip(uniform(b)) {
        Some((a, b)) => {
            KEPT.iter().all(|name| a.get(name) == b.get(name))
                && a.get("axis").is_some() == b.get("axis").is_some()
        }
        None => same_type(a.element_or_self(), b.element_or_self()),
    }
}

/// What nested tuples hold, in no particular order. Any other type is its own leaf.
fn leaves(ty: &Type) -> Vec<Type> {
    if let Some(few) = few_leaves(ty) {
        return few;
    }
    // Aliases can repeat a tuple exponentially often, so each is opened once.
    let mut leaves = Vec::new();
    let mut pending = vec![ty];
    let mut opened = FxHashSet::default();
    while let Some(ty) = pending.pop() {
        match ty.kind() {
            TypeKind::Tuple(members) if opened.insert(ty.fingerprint()) => pending.extend(members),
            TypeKind::Tuple(_) => {}
            _ => leaves.push(ty.clone()),
        }
    }
    leaves
}

/// The distinct leaves, unless they are too many for each level of a deep tuple to remember.
fn few_leaves(ty: &Type) -> Option<Vec<Type>> {
    const MOST: usize = 32;
    let TypeKind::Tuple(members) = ty.kind() else { return Some(vec![ty.clone()]) };
    ty.remembered("stablehlo.leaves", || {
        let mut distinct = Vec::new();
        for member in members {
            for leaf in few_leaves(member)? {
                if !distinct.contains(&leaf) {
                    distinct.push(leaf);
                }
            }
            if distinct.len() > MOST {
                return None;
            }
        }
        Some(distinct)
    })
}

fn has_valid_scales(ty: &Type) -> Option<bool> {
    let quantized = uniform(ty)?;
    let range = quantized.int("storageMin")?..=quantized.int("storageMax")?;
    let scales = quantized.get("scales")?.as_dense_array()?;
    let is_finite =
        |index| scales.get(index).and_then(|scale| scale.as_float()).is_some_and(f64::is_finite);
    let zero_points = quantized.get("zeroPoints")?.as_ints()?;
    Some(
        zero_points.iter().all(|zero| range.contains(zero))
            && (0..scales.values.len()).all(is_finite),
    )
}

pub fn check_bounds(encoding: &Instance, shape: &[i64], _: &Type) -> Result<(), String> {
    let bounds = encoding.get("bounds").and_then(Attribute::as_ints).unwrap_or_default();
    if bounds.len() != shape.len() {
        return Err(format!(
            "expected a bound or a `?` for each of {} dimensions, found {}",
            shape.len(),
            bounds.len()
        ));
    }
    match shape.iter().zip(bounds).position(|(&size, bound)| size != DYNAMIC && bound != DYNAMIC) {
        Some(axis) => Err(format!("dimension {axis} is static, so it cannot have a bound")),
        None => Ok(()),
    }
}

fn check_accuracy(accuracy: &Instance) -> Result<(), String> {
    let number = |value: &Attribute| value.as_float().or_else(|| Some(value.as_int()? as f64));
    let tolerances = ["atol", "rtol", "ulps"]
        .map(|name| accuracy.get(name).and_then(number).unwrap_or_default());
    let mode = accuracy
        .get("mode")
        .and_then(|mode| mode.as_instance()?.case("value"))
        .map(|case| case.name.as_str());
    // The sign counts, so `-0.0` is negative too.
    if tolerances.iter().any(|tolerance| tolerance.is_sign_negative()) {
        return Err("a tolerance cannot be negative".into());
    }
    if tolerances.iter().any(|&tolerance| tolerance != 0.0)
        && mode.is_some_and(|mode| mode != "TOLERANCE")
    {
        return Err("only the mode `TOLERANCE` takes a tolerance".into());
    }
    Ok(())
}
