//! Runs queries on several threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::database::Db;

/// A thread is not worth waking for fewer items than this.
const MIN_ITEMS_PER_THREAD: usize = 2;

/// The threads that help the calling one, one for each further core; and the process that has them.
static WORKERS: LazyLock<Option<(ThreadPool, u32)>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().ok()?.get();
    if cores == 1 {
        return None;
    }
    Some((ThreadPoolBuilder::new().num_threads(cores - 1).build().ok()?, std::process::id()))
});

/// Calls `work` with each index below `count`, and returns the results in order.
///
/// The calling thread takes part, and runs nothing else meanwhile: it may be inside a query. The
/// workers are all busy until this returns, so `work` should not ask for them again.
pub(crate) fn map<T: Send>(
    db: &dyn Db,
    parallel: bool,
    count: usize,
    work: impl Fn(&dyn Db, usize) -> T + Sync,
) -> Vec<T> {
    let useful_threads = count / MIN_ITEMS_PER_THREAD;
    let Some(workers) = workers(parallel && useful_threads > 1) else {
        return (0..count).map(|index| work(db, index)).collect();
    };
    let threads = useful_threads.min(workers.current_num_threads() + 1);

    let is_taken: Vec<_> = (0..count).map(|_| AtomicBool::new(false)).collect();
    let results = Mutex::new(Vec::with_capacity(count));
    let take_items = |db: &dyn Db, thread: usize| {
        // Neighbours have much in common, so each thread starts on a stretch of its own, and only
        // then helps with the others.
        let first = thread * count / threads;
        let mut done = Vec::new();
        for index in (first..count).chain((0..first).rev()) {
            if !is_taken[index].swap(true, Ordering::Relaxed) {
                done.push((index, work(db, index)));
            }
        }
        results.lock().unwrap_or_else(PoisonError::into_inner).extend(done);
    };
    workers.in_place_scope(|scope| {
        let take_items = &take_items;
        for thread in 1..threads {
            let fork = db.fork();
            scope.spawn(move |_| take_items(&fork, thread));
        }
        take_items(db, 0);
    });

    let mut results = results.into_inner().unwrap_or_else(PoisonError::into_inner);
    debug_assert_eq!(results.len(), count, "each item is taken once");
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Runs `work`, and has the workers `prepare` each item that it hands over meanwhile. That must
/// only save time later: without workers, and once `work` is done, items are dropped.
pub(crate) fn with_helpers<T: Send, R>(
    parallel: bool,
    prepare: impl Fn(T) + Sync,
    work: impl FnOnce(&dyn Fn(T)) -> R,
) -> R {
    let Some(workers) = workers(parallel) else { return work(&drop) };
    let is_done = AtomicBool::new(false);
    let prepare = &|item: T| {
        if !is_done.load(Ordering::Relaxed) {
            prepare(item);
        }
    };
    workers.in_place_scope(|scope| {
        let result = work(&|item| scope.spawn(move |_| prepare(item)));
        is_done.store(true, Ordering::Relaxed);
        result
    })
}

/// Runs `work` on the calling thread, and at the same time on each worker.
pub fn on_threads(parallel: bool, work: &(dyn Fn() + Sync)) {
    let Some(workers) = workers(parallel) else { return work() };
    workers.in_place_scope(|scope| {
        for _ in 0..workers.current_num_threads() {
            scope.spawn(|_| work());
        }
        work();
    });
}

/// The workers, unless they are not wanted, or this thread belongs to a pool: then the host is
/// sharing files out among the cores itself.
fn workers(is_wanted: bool) -> Option<&'static ThreadPool> {
    if !is_wanted || rayon::current_thread_index().is_some() {
        return None;
    }
    // A process that was forked has the pool but not its threads, and would wait for them for ever.
    let (workers, process) = WORKERS.as_ref()?;
    (*process == std::process::id()).then_some(workers)
}
