//! Builtin types, attributes and locations: from the grammar's trees to values, with every check
//! that MLIR makes.
//!
//! Each `parse_…` method reads at the cursor and leaves it after what it read. Each `lower_…`
//! method takes a node.

mod affine;
mod attribute;
mod elements;
mod error;
mod literal;
mod location;
mod nesting;
mod number;
mod plain;
mod resource;
#[cfg(test)]
mod tests;
mod token;
mod ty;

pub(crate) use self::nesting::too_deep;
pub(crate) use self::ty::checked_type;
use error::{invalid_attribute, invalid_type};
use mlirdb_syntax::Node;
pub(crate) use mlirdb_syntax::lexical::starts_attribute;
pub use mlirdb_syntax::lexical::starts_type;
pub(crate) use token::symbol_name;

/// The children of a node whose rule always has at least `N`.
fn parts<'a, const N: usize>(node: &Node<'a>) -> [Node<'a>; N] {
    let mut children = node.children();
    std::array::from_fn(|_| children.next().expect("the grammar gives this rule more children"))
}
