//! Turns slices into modules of their own.
//!
//! Each is cloned into a new function beside the one that it comes from, which is then
//! [excerpted](super::excerpt). What makes that valid differs from dialect to dialect, so there is
//! a list of *attempts* for each, and the verifier decides. One rewrite makes the next attempt of
//! all that are left.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::excerpt::Excerpts;
use super::function::Kind;
use super::{errors, is_symbol_table, known_type, placeholder, refusal};
use crate::{Diagnostic, Document, Operation, Place, Reading, RewriteError, Slice, Source, Value};

pub(crate) struct Cutout<'a> {
    pub slice: Slice<'a>,
    /// For the function. It gets more `_` if the document has such a symbol.
    pub name: String,
    /// An operation that cannot stand alone may bring the one around it.
    pub may_widen: bool,
}

struct Attempt<'a> {
    slice: Slice<'a>,
    /// With none, the operations stand in the symbol table itself.
    kind: Option<Kind>,
    outputs: Vec<Value<'a>>,
}

/// How many of the operations around a slice are tried.
const MOST_WIDENINGS: usize = 4;

/// The text of a module for each, or why there is none.
pub(crate) fn cut_out(
    document: &Document,
    cutouts: &[Cutout<'_>],
) -> Vec<Result<Source, Diagnostic>> {
    let document = match document.editable() {
        Ok(editable) => editable,
        Err(refusal) => return vec![Err(refusal); cutouts.len()],
    };
    let taken: FxHashSet<_> =
        document.module().symbols().filter_map(|it| it.symbol_name()).collect();
    let mut names = cutouts.iter().map(|cutout| cutout.name.clone()).collect_vec();
    for name in &mut names {
        while taken.contains(name.as_str()) {
            name.push('_');
        }
    }

    let judge = Judge::new(document);
    let mut outcomes: Vec<Option<Result<Source, String>>> = vec![None; cutouts.len()];
    let mut left = cutouts.iter().map(attempts).enumerate().collect_vec();
    while !left.is_empty() {
        let mut round = Vec::new();
        left.retain_mut(|(index, attempts)| {
            attempts.next().map(|attempt| round.push((*index, attempt))).is_some()
        });
        let named = round.iter().map(|(index, it)| (names[*index].as_str(), it)).collect_vec();
        for ((index, _), made) in round.iter().zip(make(document, &named)) {
            let judged = made.and_then(|text| judge.read(text));
            // The first attempt is the one that was asked for, so its fault is the one to tell.
            if judged.is_ok() || outcomes[*index].is_none() {
                outcomes[*index] = Some(judged);
            }
        }
        left.retain(|(index, _)| !matches!(outcomes[*index], Some(Ok(_))));
    }

    let explained = cutouts.iter().zip(outcomes).map(|(cutout, outcome)| {
        outcome.unwrap_or_else(|| Err("no function can hold it".into())).map_err(|reason| {
            let start = cutout.slice.start();
            refusal(start.name_range(), format!("`{}` cannot be cut out: {reason}", start.name()))
        })
    });
    explained.collect()
}

/// From the most faithful to the least.
fn attempts<'a>(cutout: &Cutout<'a>) -> impl Iterator<Item = Attempt<'a>> + use<'a> {
    let slice = cutout.slice.editable();
    let holder = holder_of(slice.start());
    let inside =
        slice.start().ancestors().take_while(move |&op| op != holder && !is_symbol_table(op));
    let wider = inside.take(if cutout.may_widen { MOST_WIDENINGS } else { 0 });
    let slices = [Some(slice.clone()), with_constants(&slice)].into_iter().flatten();
    let slices = slices.chain(wider.map(Operation::backward_slice));

    slices.flat_map(move |slice| {
        let mut attempts = Vec::new();
        if slice.has_cycle() {
            return vec![Attempt { slice, kind: None, outputs: Vec::new() }];
        }
        let mut outputs = slice.outputs();
        outputs.retain(|output| !output.ty().is_unknown());
        for kind in Kind::all_for(holder) {
            // Some functions return one value at most, and some no value of these types.
            for count in [outputs.len(), outputs.len().min(1), 0].into_iter().dedup() {
                if kind.return_of(count).is_some() {
                    let outputs = outputs[outputs.len() - count..].to_vec();
                    attempts.push(Attempt {
                        slice: slice.clone(),
                        kind: Some(kind.clone()),
                        outputs,
                    });
                }
            }
        }
        attempts
    })
}

/// Some operations take only constants for certain operands.
fn with_constants<'a>(slice: &Slice<'a>) -> Option<Slice<'a>> {
    let producers = slice.inputs().into_iter().filter_map(Value::defining_operation);
    let constants = producers.filter(|op| op.has_trait("ConstantLike")).unique().collect_vec();
    (!constants.is_empty())
        .then(|| Slice::of(slice.start(), [&constants, slice.operations()].concat()))
}

/// The operation that stands directly in the nearest symbol table, and is or holds `op`.
fn holder_of(op: Operation<'_>) -> Operation<'_> {
    let mut outwards = std::iter::once(op).chain(op.ancestors());
    outwards.find(|it| it.parent().is_some_and(is_symbol_table)).unwrap_or(op)
}

fn place_beside(op: Operation<'_>) -> Place {
    let holder = holder_of(op);
    if holder.has_trait("Terminator") { Place::before(holder) } else { Place::after(holder) }
}

/// The text for each attempt, whose function has the name beside it.
fn make(document: &Document, attempts: &[(&str, &Attempt<'_>)]) -> Vec<Result<String, String>> {
    let mut rewrite = document.rewrite();
    let mut made = Vec::new();
    for (name, attempt) in attempts {
        made.push(match (obstacle(&attempt.slice), &attempt.kind) {
            (Some(obstacle), _) => Some(Err(obstacle)),
            (None, None) => Some(make_graph(document, &attempt.slice).map_err(|it| it.to_string())),
            (None, Some(kind)) => {
                let place = place_beside(attempt.slice.start());
                let outcome = kind.declare(&mut rewrite, place, name).and_then(|function| {
                    kind.define(&mut rewrite, function, &attempt.slice, &attempt.outputs)
                        .or_else(|error| rewrite.erase(function).and(Err(error)))
                });
                outcome.err().map(|error| Err(error.to_string()))
            }
        });
    }
    if made.iter().all(Option::is_some) {
        return made.into_iter().flatten().collect();
    }

    let rewritten = match rewrite.finish().and_then(|edits| document.apply(&edits)) {
        Ok(rewritten) => rewritten,
        Err(error) if attempts.len() == 1 => return vec![Err(error.to_string())],
        // One of them is at fault, and must not spoil the others.
        Err(_) => {
            let (first, second) = attempts.split_at(attempts.len() / 2);
            return [make(document, first), make(document, second)].concat();
        }
    };
    let symbols = rewritten.module().symbols().map(|op| Operation::new(&rewritten, op));
    let functions: FxHashMap<_, _> =
        symbols.filter_map(|op| Some((op.symbol_name()?, op))).collect();
    let excerpts = Excerpts::new(&rewritten);
    let excerpt = |name| match functions.get(name) {
        Some(&function) => Ok(excerpts.of(&[function])),
        None => Err("its function cannot be read back".to_owned()),
    };
    made.into_iter()
        .zip(attempts)
        .map(|(made, (name, _))| made.unwrap_or_else(|| excerpt(name)))
        .collect()
}

fn obstacle(slice: &Slice<'_>) -> Option<String> {
    let mut all = slice.operations().iter().flat_map(|op| op.walk());
    if let Some(broken) = all.find(|op| op.reading() == Reading::Broken) {
        return Some(format!("the operation in line {} cannot be read", broken.position().line));
    }
    let unknown = slice.inputs().into_iter().find(|&input| known_type(input).is_none())?;
    Some(format!("the type of {} is not known", unknown.name().unwrap_or("an input")))
}

/// A function cannot hold a cycle, but a module can. Placeholders stand for the inputs.
fn make_graph(document: &Document, slice: &Slice<'_>) -> Result<String, RewriteError> {
    let place = Place::before(holder_of(slice.start()));
    let mut rewrite = document.rewrite();
    let mut substitutions = Vec::new();
    for input in slice.inputs() {
        let ty = known_type(input).unwrap_or(input.ty());
        let op = rewrite.insert(place, placeholder(ty.clone()))?;
        substitutions.push((input.into(), rewrite.results(op)?[0]));
    }
    rewrite.insert_clones(place, slice.operations().iter().copied(), &substitutions)?;
    let rewritten = document.apply(&rewrite.finish()?)?;

    // They now stand where the holder did.
    let holder = holder_of(slice.start());
    let index = document.operations().position(|op| op == holder).unwrap_or_default();
    let later = rewritten.operations().skip(index);
    let table = rewritten.operations().nth(index).and_then(Operation::parent);
    let count = substitutions.len() + slice.operations().len();
    let new = later.filter(|op| op.parent() == table).take(count).collect_vec();
    Ok(Excerpts::new(&rewritten).of(&new))
}

/// Holds what is cut out of a document to the errors that this has.
pub(super) struct Judge<'a> {
    document: &'a Document,
    old_errors: FxHashSet<&'a str>,
}

impl<'a> Judge<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, old_errors: errors(document).map(Diagnostic::message).collect() }
    }

    /// The text, unless it has a new error.
    pub fn read(&self, text: String) -> Result<Source, String> {
        let module = self.document.read(text);
        let is_new = |error: &&Diagnostic| !self.old_errors.contains(error.message());
        if let Some(error) = errors(&module.documents()[0]).find(is_new) {
            return Err(error.message().to_owned());
        }
        Ok(module)
    }
}
