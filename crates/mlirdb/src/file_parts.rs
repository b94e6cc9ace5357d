//! Reads a large file on several threads.
//!
//! The kernel clears each page of the buffer and then copies into it. For a file of weights, that
//! takes as long as all else.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// A smaller part is read before a worker has woken.
const SMALLEST_PART: usize = 2 << 20;

/// The content of a file of `size` bytes. `None` if it must be read from start to end instead: it
/// is small, its size has changed since, or a part cannot be read. The file's position is not moved.
pub(crate) fn read(file: &File, size: usize) -> Option<Vec<u8>> {
    if size < 2 * SMALLEST_PART {
        return None;
    }
    // Asking for zeros leaves the pages untouched, which filling a buffer would not.
    let mut bytes = bytemuck::try_zeroed_vec(size).ok()?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let length = size.div_ceil(cores).max(SMALLEST_PART);

    let parts = Mutex::new(bytes.chunks_mut(length).zip((0..).step_by(length)));
    let next_part = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let lacks_part = AtomicBool::new(false);
    mlirdb_db::on_threads(true, &|| {
        while let Some((part, offset)) = next_part() {
            if file.read_exact_at(part, offset).is_err() {
                lacks_part.store(true, Ordering::Relaxed);
            }
        }
    });

    let ends_there = matches!(file.read_at(&mut [0], size as u64), Ok(0));
    (ends_there && !lacks_part.into_inner()).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use super::*;

    #[test]
    fn only_a_file_that_still_has_its_size_is_read_in_parts() {
        let size = 2 * SMALLEST_PART + 3;
        let content: Vec<u8> = (0..251).cycle().take(size).collect();
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&content).unwrap();
        file.rewind().unwrap();

        assert!(read(&file, size) == Some(content));
        assert!(read(&file, size - 1).is_none(), "it has grown");
        assert!(read(&file, size + 1).is_none(), "it has shrunk");
        assert_eq!(file.stream_position().unwrap(), 0);
    }
}
