//! The analyses, as further methods of operations and documents.

mod columns;
mod costs;
mod data_flow;
mod diff;
mod graph;
mod layout;
mod liveness;
mod slice;

pub use self::costs::Costs;
pub use self::data_flow::BlockStates;
pub use self::diff::{change, diff};
pub use self::layout::DataLayout;
pub use self::liveness::Liveness;
pub use self::slice::Slice;
