//! A quick filter for the names that linking must look at.
//!
//! Most values of a large function are defined once and used only in their own chunk. Putting each
//! into a hash table would take most of the time of an edit, so sets of bits first find the names
//! that may be exported and also occur elsewhere.

use super::Module;
use crate::chunk::NameKey;

#[derive(Default)]
pub(super) struct Repeated(Vec<u64>);

impl Repeated {
    /// So many bits for each export keep about 3% of the other names by mistake.
    const BITS_PER_EXPORT: usize = 32;

    pub fn among(module: &Module) -> Self {
        if !module.linked.chunks.values().any(|chunk| chunk.ir.has_exports) {
            return Self(vec![0]);
        }
        let keys = || module.linked.chunks.values().map(|chunk| &chunk.ir.name_keys);
        let exports = keys().flatten().filter(|key| key.is_export()).count();
        let words = (exports * Self::BITS_PER_EXPORT).div_ceil(64).next_power_of_two();
        // Each word has the names that are exported, and those that occur besides.
        let mut sets = vec![[0_u64; 2]; words];
        for &key in keys().flatten() {
            let (word, bit) = place(key, words);
            let [exported, besides] = &mut sets[word];
            let first_export = if key.is_export() { bit & !*exported } else { 0 };
            *exported |= first_export;
            *besides |= bit ^ first_export;
        }
        Self(sets.into_iter().map(|[exported, besides]| exported & besides).collect())
    }

    pub fn contains(&self, key: NameKey) -> bool {
        let (word, bit) = place(key, self.0.len());
        self.0[word] & bit != 0
    }
}

fn place(key: NameKey, words: usize) -> (usize, u64) {
    ((key.name_hash() as usize / 64) & (words - 1), 1 << (key.name_hash() % 64))
}
