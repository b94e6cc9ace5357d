//! A quick filter for the names that linking must look at.
//!
//! Most values of a large function are defined once and used only in their own chunk. Putting each into a hash table would
//! take most of the time of an edit, so two sets of bits first find the names that may occur more than once.

use super::Module;

#[derive(Default)]
pub(super) struct Repeated(Vec<u64>);

impl Repeated {
    /// So many bits for each name keep about 3% of the single ones by mistake.
    const BITS_PER_NAME: usize = 32;

    pub fn among(module: &Module) -> Self {
        if !module.chunks.values().any(|chunk| chunk.ir.has_exports) {
            return Self(vec![0]);
        }
        let keys = || module.chunks.values().map(|chunk| &chunk.ir.name_keys);
        let words = (keys().map(Vec::len).sum::<usize>() * Self::BITS_PER_NAME).div_ceil(64).next_power_of_two();
        let (mut seen, mut repeated) = (vec![0_u64; words], Self(vec![0; words]));
        for &key in keys().flatten() {
            let (word, bit) = repeated.place(key);
            repeated.0[word] |= seen[word] & bit;
            seen[word] |= bit;
        }
        repeated
    }

    pub fn contains(&self, key: u32) -> bool {
        let (word, bit) = self.place(key);
        self.0[word] & bit != 0
    }

    fn place(&self, key: u32) -> (usize, u64) {
        ((key >> 7) as usize & (self.0.len() - 1), 1 << (key >> 1 & 63))
    }
}
