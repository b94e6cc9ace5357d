//! Keeps `fork` away from work that runs without the GIL.
//!
//! A child has only the thread that forked. A lock that another thread held then stays held for
//! ever, so a fork waits until no other thread is in the library. No lock can do the waiting, for
//! the same reason.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use pyo3::types::PyDict;

static BUSY_THREADS: AtomicUsize = AtomicUsize::new(0);
static FORKING_THREADS: AtomicUsize = AtomicUsize::new(0);

const PAUSE: Duration = Duration::from_millis(1);

/// While one exists, no fork happens. Its thread must not have the GIL, nor wait for it.
pub struct Busy(());

impl Busy {
    pub fn start() -> Self {
        loop {
            BUSY_THREADS.fetch_add(1, SeqCst);
            let busy = Self(());
            if FORKING_THREADS.load(SeqCst) == 0 {
                return busy;
            }
            drop(busy);
            thread::sleep(PAUSE);
        }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        BUSY_THREADS.fetch_sub(1, SeqCst);
    }
}

/// A pipe or a terminal, for a thread that is [`Busy`]. A fork goes ahead while it waits for data,
/// which may be the child's to write, or may never come.
pub struct Pipe(File);

impl Pipe {
    /// `None` for a plain file or a folder.
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        let kind = path.metadata()?.file_type();
        if kind.is_file() || kind.is_dir() {
            return Ok(None);
        }
        Ok(Some(Self(idle(|| File::open(path))?)))
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        idle(|| self.0.read(buffer))
    }
}

/// Has a thread that is [`Busy`] not count as such for a while.
fn idle<T>(wait: impl FnOnce() -> T) -> T {
    BUSY_THREADS.fetch_sub(1, SeqCst);
    let outcome = wait();
    // The thread's own `Busy` takes this count back when it is dropped.
    std::mem::forget(Busy::start());
    outcome
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    if cfg!(unix) {
        let hooks = PyDict::new(module.py());
        hooks.set_item("before", wrap_pyfunction!(before_fork, module)?)?;
        hooks.set_item("after_in_parent", wrap_pyfunction!(after_fork_in_parent, module)?)?;
        hooks.set_item("after_in_child", wrap_pyfunction!(after_fork_in_child, module)?)?;
        module.py().import("os")?.call_method("register_at_fork", (), Some(&hooks))?;
    }
    Ok(())
}

#[pyfunction]
fn before_fork(py: Python<'_>) {
    FORKING_THREADS.fetch_add(1, SeqCst);
    while BUSY_THREADS.load(SeqCst) > 0 {
        py.detach(|| thread::sleep(PAUSE));
    }
}

#[pyfunction]
fn after_fork_in_parent() {
    FORKING_THREADS.fetch_sub(1, SeqCst);
}

#[pyfunction]
fn after_fork_in_child() {
    // A thread may just have counted itself, to find that it must wait.
    BUSY_THREADS.store(0, SeqCst);
    FORKING_THREADS.store(0, SeqCst);
}
