//! Makes most plans ahead, on several threads.
//!
//! The planner goes through a module in order, since each form depends on the one after it. But
//! nearly always that one is custom if it can be. A wrong guess only leaves a plan to the planner.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use mlirdb_ir::print::format::{Brevity, custom_form};
use mlirdb_ir::{Fingerprint, Module, Op, Region, with_stack};
use mlirdb_lower::{Dialects, Memo};
use rustc_hash::FxHashSet;

use crate::round_trip::{Follower, RoundTrip};
use crate::{OnThreads, Plan, Plans, has_format, likeness, terminator};

/// A thread takes so many operations at a time. Neighbours share the types that it has read.
const BATCH: usize = 64;

pub(crate) fn plans(
    module: &Module,
    dialects: &Dialects,
    has_locations: bool,
    on_threads: OnThreads<'_>,
) -> Plans {
    let mut wanted = Wanted { has_locations, seen: FxHashSet::default(), all: Vec::new() };
    module.root().regions().for_each(|region| wanted.region(region));
    if wanted.all.len() <= 2 * BATCH {
        return Plans::default();
    }

    let next_batch = AtomicUsize::new(0);
    let take_batch = || wanted.all.chunks(BATCH).nth(next_batch.fetch_add(1, Ordering::Relaxed));
    let plans = Mutex::new(Plans::with_capacity_and_hasher(wanted.all.len(), Default::default()));
    on_threads(&|| {
        let mut memo = Memo::new(dialects);
        while let Some(batch) = take_batch() {
            let mut made = Vec::with_capacity(BATCH);
            for &(key, op, follower) in batch {
                // What fails may only be long, so it is left to the planner and its budget.
                if let Some((form, completed)) = custom_form(op, Brevity::Brief)
                    && let Some(checked) = RoundTrip::short(&mut memo).check(op, form, follower)
                {
                    made.push((key, Some(Plan { checked, completed })));
                }
            }
            plans.lock().unwrap_or_else(PoisonError::into_inner).extend(made);
        }
    });
    plans.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The plans that the planner will probably ask for, in its order.
struct Wanted<'m> {
    has_locations: bool,
    seen: FxHashSet<Fingerprint>,
    /// Each with its [`likeness`].
    all: Vec<(Fingerprint, Op<'m>, Follower)>,
}

impl<'m> Wanted<'m> {
    fn region(&mut self, region: Region<'m>) {
        let left_out = terminator::implicit(region).filter(|_| !self.has_locations);
        for block in region.blocks() {
            let mut follower = Follower::after(block);
            for op in block.operations().rev().filter(|&op| Some(op) != left_out) {
                self.operation(op, if self.has_locations { Follower::Location } else { follower });
                follower = Follower::of(op, has_format(op));
            }
        }
    }

    fn operation(&mut self, op: Op<'m>, follower: Follower) {
        if has_format(op) {
            let key = likeness(op, follower);
            if self.seen.insert(key) {
                self.all.push((key, op, follower));
            }
        }
        for region in op.regions() {
            with_stack(|| self.region(region));
        }
    }
}
