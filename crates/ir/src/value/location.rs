//! Source locations, as `loc(…)` gives them.

use smol_str::SmolStr;

use super::Attribute;

/// The attributes inside are locations too, except a fused location's metadata and the strings.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Location {
    Unknown,
    /// `"net.py":12:4 to 15:2`. `numbers` is a line, a line and column, those and an end column, or all four.
    File {
        name: Box<[u8]>,
        numbers: Vec<u32>,
    },
    Name {
        name: Box<[u8]>,
        child: Option<Attribute>,
    },
    CallSite {
        callee: Attribute,
        caller: Attribute,
    },
    Fused {
        metadata: Option<Attribute>,
        locations: Vec<Attribute>,
    },
    /// `#loc3`. It may be defined after its use, so the module resolves it on demand.
    Alias(SmolStr),
}
