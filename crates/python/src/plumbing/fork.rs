//! Keeps `fork` away from work that runs without the GIL.
//!
//! A child has only the thread that forked. A lock that another thread held then stays held for
//! ever, so a fork waits until no other thread is in the library. No lock can do the waiting, for
//! the same reason.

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
fn before_fork() {
    FORKING_THREADS.fetch_add(1, SeqCst);
    while BUSY_THREADS.load(SeqCst) > 0 {
        thread::sleep(PAUSE);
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
