//! The most memory that is live at once.
//!
//! Each region answers for the values that it defines. A value that dies in a call or loop is
//! handed over to the argument there. One that lives on stays with the caller, and the argument
//! only *borrows* it, so nothing counts twice.

use std::cmp::Reverse;

use itertools::Itertools;
use mlirdb_ir::with_stack;
use rustc_hash::{FxHashMap, FxHashSet};

use super::control::{
    BlockRuns, Callees, Handover, Handovers, block_runs, devices, has_fact, passed_arguments,
    runs_in_place,
};
use super::cost::{unseen_body, unseen_work};
use super::lives::{Lives, Owners, may_keep_memory};
use crate::{Block, Count, Liveness, Operation, Region, Uncounted, Value};

/// The most bytes of tensors and memrefs that are live at once, if operations run in the order of
/// the text, and each holds its operands and results together.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct PeakMemory<'a> {
    /// How many. It is exact if nothing is `uncounted`.
    pub bytes: Count,
    /// The first operation at which they are live. It may be inside a region or a callee.
    pub operation: Option<Operation<'a>>,
    /// The values that are live there, with their bytes; the largest first.
    pub values: Vec<(Value<'a>, u128)>,
    /// The operations whose memory is left out.
    pub uncounted: Vec<(Operation<'a>, Uncounted)>,
}

impl<'a> Operation<'a> {
    /// The peak of memory in one run of this function, or of the regions of this operation.
    ///
    /// ```
    /// let document = mlirdb::Document::parse(
    ///     "func.func @main(%x: tensor<100xf32>) -> tensor<100xf64> {
    ///        %negated = arith.negf %x : tensor<100xf32>
    ///        %wide = arith.extf %negated : tensor<100xf32> to tensor<100xf64>
    ///        return %wide : tensor<100xf64>
    ///      }",
    /// );
    /// let peak = document.entry_function().unwrap().peak_memory();
    /// assert_eq!(peak.bytes.exact(), Some(1200));
    /// assert_eq!(peak.operation.unwrap().name(), "arith.extf");
    /// ```
    pub fn peak_memory(self) -> PeakMemory<'a> {
        let mut finder = Finder::default();
        finder.uncounted.extend(unseen_body(self).map(|reason| (self, reason)));
        let outermost = finder.function(self, Vec::new());

        let (mut operation, mut values, mut copies) = (None, Vec::new(), 1_u128);
        let mut next = outermost;
        while let Some(peak) = next.map(|index| &finder.peaks[index]) {
            operation = Some(peak.operation);
            let scaled = |&(value, bytes): &(_, u128)| (value, bytes.saturating_mul(copies));
            values.extend(peak.values.iter().map(scaled));
            copies = copies.saturating_mul(devices(peak.operation).counted());
            next = peak.inner;
        }
        values.sort_by_key(|&(_, bytes)| Reverse(bytes));

        let mut bytes = Count::from(outermost.map_or(0, |index| finder.peaks[index].bytes));
        if bytes.counted() == u128::MAX {
            finder.uncounted.push((self, Uncounted::Overflow));
        }
        let all = finder.uncounted.into_iter().chain(finder.owners.unsized_at());
        let uncounted = all.unique_by(|&(op, _)| op).collect_vec();
        if !uncounted.is_empty() {
            bytes += Count::UNKNOWN;
        }
        PeakMemory { bytes, operation, values, uncounted }
    }
}

/// The peak of one block.
struct Peak<'a> {
    bytes: u128,
    operation: Operation<'a>,
    /// The live values of the block's own region.
    values: Vec<(Value<'a>, u128)>,
    /// The index of the peak inside the operation, if it happens there.
    inner: Option<usize>,
}

/// A time during one operation.
struct Moment<'a> {
    bytes: u128,
    position: usize,
    inner: Option<usize>,
    /// The values that the region or callee has taken over.
    handed: FxHashSet<Value<'a>>,
}

/// A function is measured for this many sets of borrowed arguments. That keeps the work linear.
/// Further calls leave all its arguments out, and so give a lower bound.
const MAX_VARIANTS: usize = 32;

#[derive(Default)]
struct Finder<'a> {
    peaks: Vec<Peak<'a>>,
    /// The peak of each function, for each list of the arguments that it borrows.
    variants: FxHashMap<Operation<'a>, FxHashMap<Vec<Value<'a>>, Option<usize>>>,
    running: FxHashSet<Operation<'a>>,
    callees: Callees<'a>,
    owners: Owners<'a>,
    uncounted: Vec<(Operation<'a>, Uncounted)>,
}

impl<'a> Finder<'a> {
    fn function(&mut self, function: Operation<'a>, mut borrowed: Vec<Value<'a>>) -> Option<usize> {
        let variants = self.variants.entry(function).or_default();
        if variants.len() >= MAX_VARIANTS && !variants.contains_key(&borrowed) {
            let entries = function.regions().filter_map(Region::entry);
            borrowed = entries.flat_map(Block::arguments).collect();
            self.uncounted.push((function, Uncounted::LimitExceeded));
        }
        if let Some(&known) = variants.get(&borrowed) {
            return known;
        }
        self.running.insert(function);
        let lent = borrowed.iter().copied().collect();
        let peak = self.regions(function, &function.liveness_of(may_keep_memory), &lent);
        self.running.remove(&function);
        self.variants.entry(function).or_default().insert(borrowed, peak);
        peak
    }

    /// The highest peak in the regions of an operation.
    fn regions(
        &mut self,
        op: Operation<'a>,
        liveness: &Liveness<'a>,
        borrowed: &FxHashSet<Value<'a>>,
    ) -> Option<usize> {
        let blocks = op.regions().flat_map(|region| region.blocks().zip(block_runs(region)));
        let mut peaks = Vec::new();
        for (block, _) in blocks.filter(|&(_, runs)| runs != BlockRuns::Never) {
            peaks.extend(with_stack(|| self.block(block, liveness, borrowed)));
        }
        peaks.into_iter().min_by_key(|&peak| Reverse(self.peaks[peak].bytes))
    }

    fn block(
        &mut self,
        block: Block<'a>,
        liveness: &Liveness<'a>,
        borrowed: &FxHashSet<Value<'a>>,
    ) -> Option<usize> {
        let operations = block.operations().filter(|&op| runs_in_place(op)).collect_vec();
        let lives = Lives::of(block, &operations, liveness, borrowed, &mut self.owners);
        let mut highest: Option<Moment<'a>> = None;
        for (position, &op) in (1..).zip(&operations) {
            let moment = self.operation(op, position, &lives, liveness);
            if highest.as_ref().is_none_or(|highest| moment.bytes > highest.bytes) {
                highest = Some(moment);
            }
        }
        let Moment { bytes, position, inner, handed } = highest?;
        let mut values = lives.at(position, inner.is_none());
        values.retain(|(value, _)| !handed.contains(value));
        self.peaks.push(Peak { bytes, operation: operations[position - 1], values, inner });
        Some(self.peaks.len() - 1)
    }

    /// The moment during an operation at which the most is live.
    fn operation(
        &mut self,
        op: Operation<'a>,
        position: usize,
        lives: &Lives<'a>,
        liveness: &Liveness<'a>,
    ) -> Moment<'a> {
        let callee = self.callees.of(op).filter(|callee| !self.running.contains(callee));
        self.uncounted.extend(unseen_work(op, callee.is_some()).map(|reason| (op, reason)));
        let (before, results) = (lives.bytes_before(position), lives.bytes_made(position));
        let whole =
            Moment { bytes: before + results, position, inner: None, handed: Default::default() };
        if callee.is_none() && op.regions().len() == 0 {
            return whole;
        }

        let handovers = match callee {
            Some(callee) => passed_arguments(op, callee),
            None => has_fact(op, "flows").then(|| Handovers::of(op).known),
        };
        let entries = callee.unwrap_or(op).regions().filter_map(Region::entry);
        let mut borrowed = entries.flat_map(Block::arguments).collect_vec();
        let mut handed = FxHashSet::default();
        if let Some(handovers) = &handovers {
            let uses = liveness.used_by(op).map(|value| self.owners.of(value)).counts();
            let dies = |value| uses.get(&value) == Some(&1) && lives.ends_at(value, position);
            let owning;
            (handed, owning) = hand_over(op, handovers, dies);
            borrowed.retain(|argument| !owning.contains(argument));
        }
        let inner = match callee {
            Some(callee) => self.function(callee, borrowed),
            None => self.regions(op, liveness, &borrowed.into_iter().collect()),
        };
        let Some(inner) = inner else { return whole };

        if devices(op).exact().is_none() {
            self.uncounted.push((op, Uncounted::DynamicSize));
        }
        let kept = before - handed.iter().map(|&value| lives.bytes_of(value)).sum::<u128>();
        let inside = self.peaks[inner].bytes.saturating_mul(devices(op).counted());
        let bytes = kept.saturating_add(inside);
        // Where values are handed on, the results are what was live at the end of the inside.
        if handovers.is_none() && whole.bytes >= bytes {
            return whole;
        }
        Moment { bytes, position, inner: Some(inner), handed }
    }
}

/// The operands that `op` gives away, and the arguments that therefore have memory of their own.
/// An argument that a loop gives new values has that too.
fn hand_over<'a>(
    op: Operation<'a>,
    handovers: &[Handover<'a>],
    dies: impl Fn(Value<'a>) -> bool,
) -> (FxHashSet<Value<'a>>, FxHashSet<Value<'a>>) {
    let (mut handed, mut owning) = (FxHashSet::default(), FxHashSet::default());
    for &Handover { from, to } in handovers {
        let Some(value) = from.value() else { continue };
        if from.user() != op {
            if value != to {
                owning.insert(to);
            }
        } else if dies(value) && to.defining_operation().is_none() {
            handed.insert(value);
            owning.insert(to);
        }
    }
    (handed, owning)
}
