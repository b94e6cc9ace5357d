//! Decides the custom form of each operation, by running its format backwards.
//!
//! A format cannot say every valid operation. So no form is trusted until the reader has read it
//! back as the same operation; one that fails stays generic. Operations that differ only in their
//! values are laid out and read back once.

mod ahead;
mod regions;
mod round_trip;
mod terminator;

use mlirdb_ir::print::format::{Brevity, custom_form};
use mlirdb_ir::print::{CustomForm, Forms, inner_operation};
use mlirdb_ir::{Block, Fingerprint, Module, Op, with_stack};
use mlirdb_lower::Dialects;
use rustc_hash::FxHashMap;

use crate::round_trip::{CheckedForm, Follower, RoundTrip};

/// Runs some work on one thread or on several at once, and waits for all of them.
pub type OnThreads<'a> = &'a dyn Fn(&(dyn Fn() + Sync));

/// By [`likeness`]. `None` if there is no custom form.
type Plans = FxHashMap<Fingerprint, Option<Plan>>;

/// The forms in which to print a module that was read with `dialects`, with or without locations.
pub fn forms(
    module: &Module,
    dialects: &Dialects,
    has_locations: bool,
    on_threads: OnThreads<'_>,
) -> Forms {
    let plans = ahead::plans(module, dialects, has_locations, on_threads);
    let mut memo = mlirdb_lower::Memo::new(dialects);
    let round_trip = RoundTrip::new(&mut memo, plans.len());
    let mut planner = Planner { round_trip, has_locations, plans, forms: Forms::default() };
    planner.operation(module.root(), Follower::End);
    planner.forms
}

/// Decides the forms of operations that are written alone, into a text that has others around them.
pub struct SingleForms {
    memo: mlirdb_lower::Memo,
    plans: Plans,
}

impl SingleForms {
    pub fn new(dialects: &Dialects) -> Self {
        Self { memo: mlirdb_lower::Memo::new(dialects), plans: FxHashMap::default() }
    }

    /// A custom form that reads back as the operation, whatever may come after it. `has_location`
    /// says that a `loc(…)` does.
    pub fn form(&mut self, op: Op<'_>, has_location: bool, is_last: bool) -> Option<CustomForm> {
        let followers: &[_] = if has_location {
            &[Follower::Location]
        } else if is_last {
            &[Follower::End, Follower::Label]
        } else {
            &[Follower::Results, Follower::Custom, Follower::Generic]
        };
        let mut planner = Planner {
            round_trip: RoundTrip::new(&mut self.memo, 0),
            has_locations: false,
            plans: std::mem::take(&mut self.plans),
            forms: Forms::default(),
        };
        let has_form = followers.iter().all(|&follower| planner.choose(op, follower));
        self.plans = planner.plans;
        planner.forms.take(op).filter(|_| has_form)
    }
}

struct Planner<'a> {
    round_trip: RoundTrip<'a>,
    has_locations: bool,
    plans: Plans,
    forms: Forms,
}

struct Plan {
    checked: CheckedForm,
    /// The regions to which the reader adds a terminator.
    completed: Vec<usize>,
}

impl Planner<'_> {
    /// Decides the form of an operation and of all inside it. Returns whether its own is custom.
    fn operation(&mut self, op: Op<'_>, follower: Follower) -> bool {
        let is_custom = self.choose(op, follower);
        for region in op.regions() {
            with_stack(|| region.blocks().for_each(|block| self.block(block)));
        }
        // An operation that this one wraps is written in the generic form.
        let form = self.forms.of(op).filter(|_| op.regions().len() > 0);
        if let Some(region) = form.and_then(|form| form.iter().find_map(round_trip::wrapped_region))
            && let Some(wrapped) = op.regions().nth(region).and_then(|it| it.operations().next())
        {
            self.forms.take(wrapped);
        }
        is_custom
    }

    /// Goes from last to first, since where a form ends depends on how the next one starts.
    fn block(&mut self, block: Block<'_>) {
        let mut follower = Follower::after(block);
        for op in block.operations().rev() {
            if follower == Follower::End && self.forms.implicit.contains(&op.id()) {
                continue;
            }
            follower = Follower::of(op, self.operation(op, follower));
        }
    }

    /// Gives an operation its custom form, and says whether it has one.
    fn choose(&mut self, op: Op<'_>, follower: Follower) -> bool {
        if !has_format(op) {
            return false;
        }
        let follower = if self.has_locations { Follower::Location } else { follower };
        let mut attempt = |brevity| {
            let (form, completed) = custom_form(op, brevity)?;
            Some(Plan { checked: self.round_trip.check(op, form, follower)?, completed })
        };
        let plan = self.plans.entry(likeness(op, follower));
        let plan =
            plan.or_insert_with(|| attempt(Brevity::Brief).or_else(|| attempt(Brevity::Explicit)));
        let Some(plan) = plan else { return false };
        if !plan.checked.suits(op, self.has_locations) {
            return false;
        }

        self.forms.set(op, plan.checked.form.clone());
        // A terminator that is left out would lose its location.
        if !self.has_locations {
            for (index, region) in op.regions().enumerate() {
                if plan.completed.binary_search(&index).is_ok() {
                    self.forms.implicit.extend(terminator::implicit(region).map(Op::id));
                }
            }
        }
        true
    }
}

fn has_format(op: Op<'_>) -> bool {
    op.definition().is_some_and(|definition| definition.syntax.is_some())
}

/// All that the custom form of an operation may depend on.
fn likeness(op: Op<'_>, follower: Follower) -> Fingerprint {
    let regions = op.regions().map(|region| {
        let entry = region
            .entry()
            .map(|entry| (entry.argument_types().collect::<Vec<_>>(), entry.last().is_none()));
        (region.blocks().len() > 1, entry)
    });
    let regions: Vec<_> = regions.collect();
    Fingerprint::of(&(
        op.signature(),
        follower,
        op.successors().len(),
        regions,
        round_trip::repeated_operands(op),
        inner_operation(op).map(|inner| with_stack(|| likeness(inner, Follower::End))),
    ))
}
