//! Values that are identified by their content.
//!
//! A value carries a 128-bit hash of its content, and two values are equal if those are. So threads
//! share no table and take no lock, and a value is freed with its last user. Equal spellings share
//! one allocation through the reader's memo.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

// Nothing holds a value weakly, and this `Arc` has no room for such a count.
use triomphe::Arc;
use xxhash_rust::xxh3::xxh3_128;

use super::answers::Answers;

/// A hash that is wide enough to stand for what was hashed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Fingerprint(u64, u64);

impl Fingerprint {
    pub fn of(content: &(impl Hash + ?Sized)) -> Self {
        let mut collector = Collector::default();
        content.hash(&mut collector);
        collector.fingerprint()
    }
}

impl From<u128> for Fingerprint {
    fn from(hash: u128) -> Self {
        Self(hash as u64, (hash >> 64) as u64)
    }
}

impl From<Fingerprint> for u128 {
    fn from(Fingerprint(low, high): Fingerprint) -> Self {
        Self::from(low) | Self::from(high) << 64
    }
}

/// Gathers what is hashed: one pass over a short buffer is much quicker than streaming.
pub(crate) struct Collector {
    buffer: [u8; Self::CAPACITY],
    length: usize,
}

impl Collector {
    const CAPACITY: usize = 240;

    pub fn fingerprint(&self) -> Fingerprint {
        xxh3_128(&self.buffer[..self.length]).into()
    }

    /// Replaces the buffer with the hashes of it and of `bytes`, which do not fit.
    #[cold]
    fn compress(&mut self, bytes: &[u8]) {
        let hashes = [xxh3_128(&self.buffer[..self.length]), xxh3_128(bytes)];
        self.length = 0;
        hashes.into_iter().for_each(|hash| self.write_u128(hash));
    }
}

impl Default for Collector {
    #[inline]
    fn default() -> Self {
        Self { buffer: [0; Self::CAPACITY], length: 0 }
    }
}

impl Hasher for Collector {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        match self.buffer.get_mut(self.length..self.length + bytes.len()) {
            Some(room) => {
                room.copy_from_slice(bytes);
                self.length += bytes.len();
            }
            None => self.compress(bytes),
        }
    }

    /// The variant of an enum comes this way. Most slots of a signature are absent, and would
    /// otherwise take eight bytes each.
    #[inline]
    fn write_isize(&mut self, number: isize) {
        match u8::try_from(number) {
            Ok(small) if small < u8::MAX => self.write_u8(small),
            _ => {
                self.write_u8(u8::MAX);
                self.write(&number.to_le_bytes());
            }
        }
    }

    fn finish(&self) -> u64 {
        self.fingerprint().0
    }
}

/// `A` is what else is kept with the value. Signatures are many, and keep nothing.
pub struct Fingerprinted<T, A = ()>(Arc<Content<T, A>>);

/// The value is absent only while it is being dropped.
struct Content<T, A>(Fingerprint, Option<T>, A);

/// Dropping recurses as deep as the value nests, which aliases leave without a limit.
impl<T, A> Drop for Content<T, A> {
    fn drop(&mut self) {
        crate::with_stack(|| self.1 = None);
    }
}

impl<T: Hash> Fingerprinted<T> {
    pub fn new(content: T) -> Self {
        Self(Arc::new(Content(Fingerprint::of(&content), Some(content), ())))
    }
}

impl<T: Hash> Fingerprinted<T, Answers> {
    pub(super) fn with_answers(content: T) -> Self {
        Self(Arc::new(Content(Fingerprint::of(&content), Some(content), Answers::default())))
    }

    pub(super) fn answers(&self) -> &Answers {
        &self.0.2
    }
}

impl<T, A> Fingerprinted<T, A> {
    pub fn fingerprint(&self) -> Fingerprint {
        self.0.0
    }
}

impl<T, A> Deref for Fingerprinted<T, A> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.1.as_ref().expect("a value that is in use has not been dropped")
    }
}

impl<T, A> Clone for Fingerprinted<T, A> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, A> PartialEq for Fingerprinted<T, A> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.fingerprint() == other.fingerprint()
    }
}

impl<T, A> Eq for Fingerprinted<T, A> {}

impl<T, A> Hash for Fingerprinted<T, A> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}

impl<T: fmt::Debug, A> fmt::Debug for Fingerprinted<T, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
