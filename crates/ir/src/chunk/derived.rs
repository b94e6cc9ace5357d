//! What is worked out about a chunk on demand, and then kept across edits.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

/// It follows from the rest of its chunk, and so takes no part in comparing or hashing that.
#[derive(Debug, Default)]
pub struct Derived<T>(OnceLock<T>);

impl<T> Derived<T> {
    pub fn get_or_init(&self, derive: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(derive)
    }
}

impl<T> PartialEq for Derived<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Derived<T> {}

impl<T> Hash for Derived<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
