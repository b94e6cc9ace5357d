//! Affine expressions, maps and sets.

mod expr;
mod map;
mod print;
mod simplify;

pub use expr::{AffineExpr, AffineOp, AffineOperands};
pub use map::{AffineMap, IntegerSet};
