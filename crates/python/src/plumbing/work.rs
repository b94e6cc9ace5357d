//! Running the library without the GIL.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

use super::fork::Busy;

/// How long Ctrl-C may have to wait.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(30);

/// Runs work that may take long. Python runs signal handlers only when it is asked to, so the work
/// gets a thread of its own while this one asks. After Ctrl-C it ends unseen.
pub fn long<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (running, mut ended) = mpsc::channel::<()>();
    let worker = thread::Builder::new().name("mlirdb".into()).spawn(move || {
        // Dropping the sender says that the work has ended, even if it has panicked.
        let _running = running;
        let _busy = Busy::start();
        work()
    })?;
    loop {
        let ended = &mut ended;
        match py.detach(move || ended.recv_timeout(SIGNAL_INTERVAL)) {
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            _ => return Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic))),
        }
    }
}

/// Runs work that is often asked for and mostly short, and so is not worth a thread.
pub fn brief<T: Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    py.detach(|| {
        let _busy = Busy::start();
        work()
    })
}
