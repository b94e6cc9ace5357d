//! Affine maps and their expressions.

use mlirdb::AffineExprKind;
use pyo3::prelude::*;

use super::shown_as_mlir;
use crate::plumbing::{Tuple, tuple, variant_name};

/// `(d0, d1)[s0] -> (d0 + s0, d1)`, simplified as MLIR simplifies it.
#[pyclass(module = "mlirdb", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct AffineMap(mlirdb::AffineMap);

/// One result of an affine map, or a part of one.
#[pyclass(module = "mlirdb", frozen, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct AffineExpr(mlirdb::AffineExpr);

shown_as_mlir!(AffineMap);
shown_as_mlir!(AffineExpr);

#[pymethods]
impl AffineMap {
    /// The number of its dimensions.
    #[getter]
    fn n_dims(&self) -> usize {
        self.0.dimension_count()
    }

    /// The number of its symbols.
    #[getter]
    fn n_symbols(&self) -> usize {
        self.0.symbol_count()
    }

    /// Its results.
    #[getter]
    fn results(&self) -> Tuple<AffineExpr> {
        tuple(self.0.results().cloned().map(AffineExpr))
    }
}

#[pymethods]
impl AffineExpr {
    /// `constant`, `dimension`, `symbol`, `add`, `mul`, `mod`, `floor-div` or `ceil-div`. `a - b`
    /// is `a + b * -1`.
    #[getter]
    fn kind(&self) -> String {
        match self.0.kind() {
            AffineExprKind::Binary(operator, ..) => variant_name(operator),
            kind => variant_name(kind),
        }
    }

    /// The number that a constant is.
    #[getter]
    fn value(&self) -> Option<i64> {
        if let AffineExprKind::Constant(value) = self.0.kind() { Some(value) } else { None }
    }

    /// The position of a dimension or a symbol.
    #[getter]
    fn position(&self) -> Option<usize> {
        match self.0.kind() {
            AffineExprKind::Dimension(position) | AffineExprKind::Symbol(position) => {
                Some(position)
            }
            _ => None,
        }
    }

    /// The left operand of an operator.
    #[getter]
    fn lhs(&self) -> Option<Self> {
        let AffineExprKind::Binary(_, lhs, _) = self.0.kind() else { return None };
        Some(Self(lhs.clone()))
    }

    /// The right operand of an operator.
    #[getter]
    fn rhs(&self) -> Option<Self> {
        let AffineExprKind::Binary(_, _, rhs) = self.0.kind() else { return None };
        Some(Self(rhs.clone()))
    }
}

impl From<&mlirdb::AffineMap> for AffineMap {
    fn from(map: &mlirdb::AffineMap) -> Self {
        Self(map.clone())
    }
}
