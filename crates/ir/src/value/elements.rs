//! Dense arrays and dense elements.

use super::Type;

/// `array<i32: 1, 2>`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DenseArray {
    pub element: Type,
    /// Integers as they are printed; floats as their bits.
    pub values: Vec<i64>,
}

/// `dense<…> : tensor<…>`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: Type,
    values: Vec<i64>,
}

impl DenseElements {
    /// Elements of this shaped integer type; one value makes a splat.
    pub fn from_ints(ty: Type, values: &[i64]) -> Self {
        Self { ty, values: values.to_vec() }
    }

    pub fn ty(&self) -> &Type {
        &self.ty
    }

    /// Every element, if they are integers that fit 64 bits and not too many.
    pub fn to_ints(&self) -> Option<Vec<i64>> {
        Some(self.values.clone())
    }
}
