//! Runs queries on several threads.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::database::Db;

/// Fewer chunks than this are not worth starting a thread for.
const MIN_ITEMS: usize = 4;

/// The threads that help the calling one. With one more, work would move between them and find its memos cold.
static WORKERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let count = std::thread::available_parallelism().ok()?.get() - 1;
    (count > 0).then(|| ThreadPoolBuilder::new().num_threads(count).build().ok())?
});

thread_local!(static IS_SHARING: Cell<bool> = const { Cell::new(false) });

/// While it lives, this thread is sharing work out, so the workers have no time for more.
struct Sharing;

impl Drop for Sharing {
    fn drop(&mut self) {
        IS_SHARING.set(false);
    }
}

/// Calls `work` with each index below `count`, and returns the results in order.
///
/// The calling thread takes part, and runs nothing else meanwhile: it may be inside a query.
pub(crate) fn map<T: Send>(
    db: &dyn Db,
    parallel: bool,
    count: usize,
    work: impl Fn(&dyn Db, usize) -> T + Sync,
) -> Vec<T> {
    let Some(workers) = workers(parallel && count >= MIN_ITEMS) else {
        return (0..count).map(|index| work(db, index)).collect();
    };
    let threads = (workers.current_num_threads() + 1).min(count / (MIN_ITEMS / 2));
    let is_taken: Vec<_> = (0..count).map(|_| AtomicBool::new(false)).collect();
    let results = Mutex::new(Vec::with_capacity(count));
    // Neighbours have much in common, so each thread starts on a stretch of its own, and only then helps with the others.
    let take_items = |db: &dyn Db, thread: usize| {
        let first = thread * count / threads;
        let indices = (first..count).chain((0..first).rev());
        let free = indices.filter(|&index| !is_taken[index].swap(true, Ordering::Relaxed));
        let done: Vec<_> = free.map(|index| (index, work(db, index))).collect();
        results.lock().unwrap_or_else(PoisonError::into_inner).extend(done);
    };
    IS_SHARING.set(true);
    let (_sharing, home) = (Sharing, Core::current());
    workers.in_place_scope(|scope| {
        for thread in 1..threads {
            let (fork, take_items) = (db.fork(), &take_items);
            scope.spawn(move |_| {
                home.leave();
                take_items(&fork, thread)
            });
        }
        // A worker must run for a moment before it can move.
        std::thread::yield_now();
        take_items(db, 0);
    });
    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Has a worker do something that only saves time later, if there is one.
pub(crate) fn ahead(parallel: bool, work: impl FnOnce() + Send + 'static) {
    if let Some(workers) = workers(parallel) {
        let home = Core::current();
        workers.spawn(move || {
            home.leave();
            work();
        });
        std::thread::yield_now();
    }
}

/// The workers, unless they are not wanted or this thread is already part of parallel work.
fn workers(is_wanted: bool) -> Option<&'static ThreadPool> {
    (is_wanted && rayon::current_thread_index().is_none() && !IS_SHARING.get()).then(|| WORKERS.as_ref())?
}

/// The core that a thread runs on.
///
/// Linux may leave a woken thread on its waker's core for milliseconds while another core idles, which is as long as a
/// small file takes. A worker that moves away makes such a file 15% quicker.
#[derive(Clone, Copy)]
struct Core(#[cfg(target_os = "linux")] usize);

#[cfg(target_os = "linux")]
impl Core {
    fn current() -> Self {
        Self(rustix::thread::sched_getcpu())
    }

    /// If this thread is on that core, moves it to another of those that it may use. It is not pinned there.
    fn leave(self) {
        use rustix::thread::{sched_getaffinity, sched_setaffinity};
        if Self::current().0 == self.0
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            let _ = sched_setaffinity(None, &others).and_then(|()| sched_setaffinity(None, &allowed));
        }
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    fn current() -> Self {
        Self()
    }

    fn leave(self) {}
}
