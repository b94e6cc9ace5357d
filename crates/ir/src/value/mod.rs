//! Types and attributes: immutable, cheap to clone, and compared in constant time.

mod affine;
mod answers;
mod attribute;
mod bytes;
mod dictionary;
mod elements;
mod fingerprint;
mod float;
mod instance;
mod layout;
mod location;
mod ty;

pub use affine::*;
pub use attribute::*;
pub use bytes::*;
pub use dictionary::*;
pub use elements::*;
pub use fingerprint::*;
pub use float::*;
pub use instance::*;
pub use layout::*;
pub use location::*;
pub use ty::*;
