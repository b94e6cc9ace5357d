//! Types and attributes: immutable, cheap to clone, and compared in constant time.

mod affine;
mod attribute;
mod dictionary;
mod elements;
mod float;
mod instance;
mod interned;
mod layout;
mod location;
mod ty;

pub use affine::*;
pub use attribute::*;
pub use dictionary::*;
pub use elements::*;
pub use float::*;
pub use instance::*;
pub use interned::*;
pub use layout::*;
pub use location::*;
pub use ty::*;
