//! Runs queries on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::database::Db;

/// Fewer chunks than this are not worth starting a thread for.
const MIN_ITEMS: usize = 4;

/// Calls `work` with each index below `count`, and returns the results in order.
///
/// The calling thread takes part, and runs nothing else meanwhile: it may be inside a query.
pub(crate) fn map<T: Send>(
    db: &dyn Db,
    parallel: bool,
    count: usize,
    work: impl Fn(&dyn Db, usize) -> T + Sync,
) -> Vec<T> {
    if !parallel || count < MIN_ITEMS || rayon::current_thread_index().is_some() {
        return (0..count).map(|index| work(db, index)).collect();
    }
    let next = AtomicUsize::new(0);
    let results = std::sync::Mutex::new(Vec::with_capacity(count));
    let take_items = |db: &dyn Db| {
        let indices =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count);
        let done: Vec<_> = indices.map(|index| (index, work(db, index))).collect();
        results.lock().unwrap_or_else(std::sync::PoisonError::into_inner).extend(done);
    };
    rayon::in_place_scope(|scope| {
        for _ in 1..rayon::current_num_threads().min(count / (MIN_ITEMS / 2)) {
            let (fork, take_items) = (db.fork(), &take_items);
            scope.spawn(move |_| take_items(&fork));
        }
        take_items(db);
    });
    let mut results = results.into_inner().unwrap_or_else(std::sync::PoisonError::into_inner);
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
