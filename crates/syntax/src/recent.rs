//! A memo of bounded size.

use rustc_hash::FxHashMap;

/// Values by a hash of what they are made from. When it is full, it starts again.
#[derive(Debug)]
pub struct Recent<T>(FxHashMap<(u64, u64), T>);

impl<T> Recent<T> {
    /// What repeats does so soon, and a small table stays in the processor's cache.
    const CAPACITY: usize = 7_000;

    pub fn get(&self, recipe: u128) -> Option<&T> {
        self.0.get(&halves(recipe))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn keep(&mut self, recipe: u128, value: T) -> &T {
        if self.0.len() == Self::CAPACITY {
            self.0.clear();
        }
        self.0.entry(halves(recipe)).insert_entry(value).into_mut()
    }
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(FxHashMap::default())
    }
}

/// A `u128` would pad each entry to a multiple of 16 bytes.
fn halves(hash: u128) -> (u64, u64) {
    (hash as u64, (hash >> 64) as u64)
}
