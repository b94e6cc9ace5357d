//! Reads a large file on several threads.
//!
//! The kernel clears each page of the buffer and then copies into it. For a file of weights, that
//! takes as long as all else.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::thread;

/// A smaller part is read before its thread has started.
const SMALLEST_PART: usize = 2 << 20;

/// The least size that is worth reading in parts.
pub(crate) const LARGE: usize = 2 * SMALLEST_PART;

/// The first `size` bytes of a file. It is an error if it has become shorter.
pub(crate) fn read(file: &File, size: usize) -> io::Result<Vec<u8>> {
    // Asking for zeros leaves the pages untouched, which filling a buffer would not.
    let mut bytes = bytemuck::try_zeroed_vec(size).map_err(|()| io::ErrorKind::OutOfMemory)?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let length = size.div_ceil(cores).max(SMALLEST_PART);
    let (first, rest) = bytes.split_at_mut(length.min(size));
    thread::scope(|scope| {
        let mut helpers = Vec::new();
        for (part, offset) in rest.chunks_mut(length).zip((length as u64..).step_by(length)) {
            let read = move || file.read_exact_at(part, offset);
            helpers.push(thread::Builder::new().spawn_scoped(scope, read)?);
        }
        file.read_exact_at(first, 0)?;
        helpers.into_iter().try_for_each(|helper| helper.join().expect("reading does not panic"))
    })?;
    Ok(bytes)
}
