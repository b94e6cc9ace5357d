//! The memo table of bounded size that reading and verifying use.

use rustc_hash::FxHashMap;

/// Whether memos are used. Results do not depend on it, and tests hold that by comparing the two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Recall {
    #[default]
    On,
    /// Everything is worked out from the text, each time.
    Off,
}

/// Values by a hash of what they are made from. When it is full, it starts again.
#[derive(Debug)]
pub struct Recent<T> {
    entries: FxHashMap<(u64, u64), T>,
    recall: Recall,
}

impl<T> Recent<T> {
    /// What repeats does so soon, and a small table stays in the processor's cache.
    const CAPACITY: usize = 7_000;

    pub fn new(recall: Recall) -> Self {
        Self { entries: FxHashMap::default(), recall }
    }

    pub fn get(&self, recipe: u128) -> Option<&T> {
        match self.recall {
            Recall::On => self.entries.get(&halves(recipe)),
            Recall::Off => None,
        }
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub fn keep(&mut self, recipe: u128, value: T) -> &T {
        if self.entries.len() >= Self::CAPACITY {
            self.entries.clear();
        }
        self.entries.entry(halves(recipe)).insert_entry(value).into_mut()
    }
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self::new(Recall::On)
    }
}

/// A `u128` would pad each entry to a multiple of 16 bytes.
fn halves(hash: u128) -> (u64, u64) {
    (hash as u64, (hash >> 64) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_starts_again() {
        let full = Recent::<()>::CAPACITY as u128;
        let mut table = Recent::default();
        for recipe in 0..full {
            table.keep(recipe, ());
        }
        assert!(table.get(0).is_some());
        table.keep(full, ());
        assert_eq!(table.count(), 1);
    }

    #[test]
    fn nothing_is_found_without_recall() {
        let mut table = Recent::new(Recall::Off);
        table.keep(1, ());
        assert_eq!(table.get(1), None);
    }
}
