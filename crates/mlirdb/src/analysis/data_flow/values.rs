//! Analyses with a state for each value.

use rustc_hash::FxHashMap;

use super::{Direction, Lattice, ValueFlow, Worklist};
use crate::{Document, Operation, Value};

/// An analysis that finds something out about each value, such as whether it is constant.
///
/// It only says what single operations do. [`Document::solve`] carries the states through the
/// branches, regions and calls that the tables describe, and takes every branch to be possible. A
/// function has one state for all its calls.
pub trait ValueAnalysis<'a> {
    /// What is known about one value.
    type State: Lattice;

    /// The way in which states travel.
    fn direction(&self) -> Direction;

    /// The state of a value that comes from where the analysis cannot see, such as an argument of
    /// a public function or the counter of a loop. Going backward, that of one which such a
    /// function returns.
    fn outside(&self, value: Value<'a>) -> Self::State;

    /// Going forward, fills in the states of the results from those of the operands; going
    /// backward, the other way round. Those in `to` start at the bottom, and are ignored for values
    /// that the operation only hands on. A greater state in `from` must not give a lesser one.
    fn transfer(&self, op: Operation<'a>, from: &[Self::State], to: &mut [Self::State]);
}

/// What a [`ValueAnalysis`] found.
#[derive(Debug, Clone)]
pub struct ValueStates<'a, S> {
    states: FxHashMap<Value<'a>, S>,
    bottom: S,
}

impl<'a, S> ValueStates<'a, S> {
    /// The state of a value.
    pub fn of(&self, value: Value<'a>) -> &S {
        self.states.get(&value).unwrap_or(&self.bottom)
    }
}

impl Document {
    /// Runs an analysis of values until no state changes.
    pub fn solve<'a, A: ValueAnalysis<'a>>(&'a self, analysis: &A) -> ValueStates<'a, A::State> {
        let flow = ValueFlow::through_calls(self);
        let mut solver = Solver {
            analysis,
            flow: &flow,
            found: ValueStates { states: FxHashMap::default(), bottom: A::State::default() },
            pending: Worklist::new(self.operations().collect(), analysis.direction()),
        };
        if analysis.direction() == Direction::Forward {
            for value in self.values().filter(|&value| flow.comes_from_outside(value)) {
                solver.join(value, &analysis.outside(value));
            }
        }
        while let Some(op) = solver.pending.pop() {
            match analysis.direction() {
                Direction::Forward => solver.forward(op),
                Direction::Backward => solver.backward(op),
            }
        }
        solver.found
    }
}

struct Solver<'s, 'a, A: ValueAnalysis<'a>> {
    analysis: &'s A,
    flow: &'s ValueFlow<'a>,
    found: ValueStates<'a, A::State>,
    pending: Worklist<Operation<'a>>,
}

impl<'a, A: ValueAnalysis<'a>> Solver<'_, 'a, A> {
    fn forward(&mut self, op: Operation<'a>) {
        let flow = self.flow;
        let mut operands = Vec::new();
        for operand in op.operands() {
            // An undefined name may stand for anything.
            let Some(value) = operand.value() else { return self.give_up(op) };
            operands.push(self.found.of(value).clone());
        }
        for (operand, state) in op.operands().zip(&operands) {
            for &target in flow.targets(operand) {
                self.join(target, state);
            }
        }
        let is_computed = |result: Value<'a>| flow.sources(result).is_empty();
        if op.results().any(is_computed) {
            let mut results = vec![A::State::default(); op.results().len()];
            self.analysis.transfer(op, &operands, &mut results);
            for (result, state) in op.results().zip(&results) {
                if is_computed(result) {
                    self.join(result, state);
                }
            }
        }
    }

    fn give_up(&mut self, op: Operation<'a>) {
        let flow = self.flow;
        let targets = op.operands().flat_map(|operand| flow.targets(operand)).copied();
        for value in targets.chain(op.results()) {
            self.join(value, &self.analysis.outside(value));
        }
    }

    fn backward(&mut self, op: Operation<'a>) {
        let flow = self.flow;
        let results: Vec<_> = op.results().map(|result| self.found.of(result).clone()).collect();
        let mut operands = vec![A::State::default(); op.operands().len()];
        self.analysis.transfer(op, &results, &mut operands);
        for (operand, mut state) in op.operands().zip(operands) {
            let Some(value) = operand.value() else { continue };
            if flow.escapes(operand) {
                state = self.analysis.outside(value);
            } else if !flow.targets(operand).is_empty() {
                state = A::State::default();
            }
            for &target in flow.targets(operand) {
                state.join(self.found.of(target));
            }
            self.join(value, &state);
        }
    }

    /// Joins a state into that of a value, and queues the operations that read it.
    fn join(&mut self, value: Value<'a>, state: &A::State) {
        if !self.found.states.entry(value).or_default().join(state) {
            return;
        }
        if self.analysis.direction() == Direction::Forward {
            value.users().for_each(|user| self.pending.push(user));
        } else {
            let givers = self.flow.sources(value).iter().map(|source| source.user());
            givers.chain(value.defining_operation()).for_each(|op| self.pending.push(op));
        }
    }
}
