//! The library's solvers, over the analyses of `mlirdb._data_flow`.
//!
//! Nearly all of their time is spent in Python, so they keep the GIL, and Python sees Ctrl-C.

use std::sync::Arc;

use mlirdb::Direction;
use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyKeyError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use self_cell::self_cell;

use crate::document::Document;
use crate::ir::{Block, Operation, Region, Value};
use crate::plumbing::callback::{catching, or_unwind};
use crate::plumbing::errors::expected;
use crate::plumbing::{Mapping, choice};

/// A `ValueAnalysis` or a `BlockAnalysis`. Its methods must be used inside [`catching`].
#[derive(Clone)]
struct Analysis {
    object: Arc<Py<PyAny>>,
    direction: Direction,
}

/// A state, with the analysis that can join it. The library makes the bottom out of nothing, so
/// that is `None`.
#[derive(Clone, Default)]
struct State(Option<(Arc<Py<PyAny>>, Analysis)>);

type Solved<'a> = mlirdb::BlockStates<'a, Analysis>;

self_cell!(
    struct HeldStates {
        owner: mlirdb::OwnedRegion,
        #[not_covariant]
        dependent: Solved,
    }
);

/// What a `BlockAnalysis` found. Its methods raise `KeyError` for what the analysis did not follow.
#[pyclass(module = "mlirdb", frozen, generic)]
pub struct BlockStates(HeldStates, Analysis);

#[pymethods]
impl Document {
    /// Runs a `ValueAnalysis` until no state changes, and gives the state of every value.
    fn solve(&self, analysis: &Bound<'_, PyAny>) -> PyResult<Mapping<Value, Py<PyAny>>> {
        let analysis = Analysis::new(analysis, "ValueAnalysis")?;
        catching(|| {
            let states = self.0.solve(&analysis);
            let entry = |value| (Value::from(value), analysis.object_of(states.of(value)));
            Mapping(self.0.values().map(entry).collect())
        })
    }
}

#[pymethods]
impl Region {
    /// Runs a `BlockAnalysis` over this region and all that it runs, until no state changes.
    fn solve(&self, analysis: &Bound<'_, PyAny>) -> PyResult<BlockStates> {
        let analysis = Analysis::new(analysis, "BlockAnalysis")?;
        let held =
            catching(|| HeldStates::new(self.owned(), |it| it.get().solve(analysis.clone())));
        Ok(BlockStates(held?, analysis))
    }
}

#[pymethods]
impl BlockStates {
    /// The state at the start of a block, before its arguments are defined.
    fn at_start(&self, block: &Block) -> PyResult<Py<PyAny>> {
        self.ask(|document, states| Ok(states.at_start(block.get_in(document)?)))
    }

    /// The state after the last operation of a block.
    fn at_end(&self, block: &Block) -> PyResult<Py<PyAny>> {
        self.ask(|document, states| Ok(states.at_end(block.get_in(document)?)))
    }

    /// The state before an operation. This goes through its block again.
    fn before(&self, op: &Operation) -> PyResult<Py<PyAny>> {
        self.ask(|document, states| Ok(states.before(op.get_in(document)?)))
    }

    /// The state after an operation and all that it runs. This goes through its block again.
    fn after(&self, op: &Operation) -> PyResult<Py<PyAny>> {
        self.ask(|document, states| Ok(states.after(op.get_in(document)?)))
    }
}

impl BlockStates {
    fn ask(
        &self,
        question: impl for<'a> FnOnce(&'a mlirdb::Document, &Solved<'a>) -> PyResult<Option<State>>,
    ) -> PyResult<Py<PyAny>> {
        catching(|| {
            let state = self.0.with_dependent(|region, states| question(region.document(), states));
            let state = state?.ok_or_else(|| PyKeyError::new_err("the analysis did not follow it"));
            Ok(self.1.object_of(&state?))
        })?
    }
}

impl Analysis {
    fn new(object: &Bound<'_, PyAny>, class: &str) -> PyResult<Self> {
        if !object.is_instance(&object.py().import("mlirdb")?.getattr(class)?)? {
            return Err(expected(&format!("an instance of {class}"), object));
        }
        let direction: String = object.getattr("direction")?.extract()?;
        let direction = choice(&direction, &[Direction::Forward, Direction::Backward])?;
        Ok(Self { object: Arc::new(object.clone().unbind()), direction })
    }

    fn call(&self, method: &str, arguments: impl for<'py> PyCallArgs<'py>) -> Py<PyAny> {
        or_unwind(Python::attach(|py| self.object.call_method1(py, method, arguments)))
    }

    fn state(&self, object: Py<PyAny>) -> State {
        State(Some((Arc::new(object), self.clone())))
    }

    fn object_of(&self, state: &State) -> Py<PyAny> {
        match &state.0 {
            Some((object, _)) => Python::attach(|py| object.clone_ref(py)),
            None => self.call("bottom", ()),
        }
    }
}

impl mlirdb::Lattice for State {
    fn join(&mut self, other: &Self) -> bool {
        let Some((_, analysis)) = &other.0 else { return false };
        let old = analysis.object_of(self);
        Python::attach(|py| {
            let joined = analysis.call("join", (old.clone_ref(py), analysis.object_of(other)));
            // As in Python's containers, an object equals itself even if it is a NaN.
            let has_grown = !joined.is(&old) && or_unwind(joined.bind(py).ne(&old));
            *self = analysis.state(joined);
            has_grown
        })
    }
}

impl<'a> mlirdb::ValueAnalysis<'a> for Analysis {
    type State = State;

    fn direction(&self) -> Direction {
        self.direction
    }

    fn outside(&self, value: mlirdb::Value<'a>) -> State {
        self.state(self.call("outside", (Value::from(value),)))
    }

    fn transfer(&self, op: mlirdb::Operation<'a>, from: &[State], to: &mut [State]) {
        let given: Vec<Py<PyAny>> = or_unwind(Python::attach(|py| {
            let from = PyTuple::new(py, from.iter().map(|state| self.object_of(state)))?;
            let to = self.call("transfer", (Operation::from(op), from.unbind()));
            to.extract(py).map_err(|_| expected("a list of states from `transfer`", to.bind(py)))
        }));
        if given.len() != to.len() {
            let (given, needed) = (given.len(), to.len());
            let message =
                format!("`transfer` gave {given} states for {op:?}, which needs {needed}");
            return or_unwind(Err(PyValueError::new_err(message)));
        }
        for (state, object) in to.iter_mut().zip(given) {
            *state = self.state(object);
        }
    }
}

impl<'a> mlirdb::BlockAnalysis<'a> for Analysis {
    type State = State;

    fn direction(&self) -> Direction {
        self.direction
    }

    fn transfer(&self, op: mlirdb::Operation<'a>, state: &mut State) {
        *state = self.state(self.call("transfer", (Operation::from(op), self.object_of(state))));
    }

    fn transfer_arguments(&self, block: mlirdb::Block<'a>, state: &mut State) {
        let arguments = (Block::from(block), self.object_of(state));
        *state = self.state(self.call("transfer_arguments", arguments));
    }

    fn outside(&self) -> State {
        self.state(self.call("outside", ()))
    }

    fn follows(&self, op: mlirdb::Operation<'a>) -> bool {
        let answer = self.call("follows", (Operation::from(op),));
        or_unwind(Python::attach(|py| answer.is_truthy(py)))
    }
}
