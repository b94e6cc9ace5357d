//! Affine expressions, maps and sets.

use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum AffineExpr {
    Constant(i64),
    Dim(u32),
    Symbol(u32),
    Binary(AffineOp, Arc<(AffineExpr, AffineExpr)>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum AffineOp {
    Add,
    Mul,
    Mod,
    FloorDiv,
    CeilDiv,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct AffineMap {
    pub dims: usize,
    pub symbols: usize,
    pub results: Vec<AffineExpr>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    pub dims: usize,
    pub symbols: usize,
    /// Each expression, and whether it is `== 0` instead of `>= 0`.
    pub constraints: Vec<(AffineExpr, bool)>,
}
