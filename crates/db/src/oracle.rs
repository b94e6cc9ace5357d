//! The plain way through, which tests and fuzzers compare the fast one with.
//!
//! It reads a file without memos, templates, pattern trees, direct readings or region copies, on
//! one thread, and cuts it only where a brace is left open. All of those may change nothing but the
//! time taken.

use std::fmt;
use std::sync::Arc;

use mlirdb_ir::{Attribute, Block, Module, Op, OpRef, Value};
use mlirdb_lower::Dialects;
use mlirdb_syntax::{Recall, SharedText};
use rustc_hash::FxHashMap;

use crate::{Analysis, Database, File, Memos, Options};

/// The first fact about a file on which the two ways differ.
#[derive(Debug)]
pub struct Difference {
    options: Options,
    plain: String,
    fast: String,
}

/// Compares what a database says about one of its files with the plain reading of its text.
pub fn check_file(db: &Database, file: File) -> Result<(), Difference> {
    let options = file.options(db);
    let plain = read_plainly(db.registry(), db.text(file).whole(), options.split);
    compare(&facts(&plain), &db.analyses(file), options)
}

/// Compares the plain reading of a text with several fast ones, which use and warm `memos`.
pub fn check_text(memos: &Memos, text: &str) -> Result<(), Difference> {
    let text = SharedText::from(text);
    let plain = facts(&read_plainly(memos.registry(), &text, true));
    for options in fast_options() {
        compare(&plain, &read(memos, &text, options), options)?;
    }
    Ok(())
}

/// The first reading has cuts and threads, after which this thread may hold another memo. The
/// second fills that one, and the last finds a template for all that has got one.
pub(crate) fn fast_options() -> [Options; 3] {
    // Threads would make a fuzzer's finding hard to repeat.
    let cut = Options { chunk_size: 96, parallel: !cfg!(fuzzing), ..Options::UNCUT };
    [cut, Options::UNCUT, Options::UNCUT]
}

pub(crate) fn read_plainly(registry: &Dialects, text: &SharedText, split: bool) -> Arc<[Analysis]> {
    let memos = Memos::with_recall(registry.clone(), Recall::Off);
    read(&memos, text, Options { split, ..Options::UNCUT })
}

/// Each reading has a database of its own, so that no query's result is reused.
pub(crate) fn read(memos: &Memos, text: &SharedText, options: Options) -> Arc<[Analysis]> {
    let db = Database::with_memos(memos.clone());
    db.analyses(db.add_file(text.clone(), options))
}

fn compare(plain: &[String], fast: &[Analysis], options: Options) -> Result<(), Difference> {
    let fast = facts(fast);
    for index in 0..plain.len().max(fast.len()) {
        if plain.get(index) != fast.get(index) {
            let fact = |all: &[String]| all.get(index).map_or("nothing more", |it| it).to_owned();
            return Err(Difference { options, plain: fact(plain), fast: fact(&fast) });
        }
    }
    Ok(())
}

/// All that can be seen of a file: its diagnostics, its IR, and where each part of that is written.
///
/// Types and attributes appear as fingerprints, since a few aliases can stand for any amount of
/// text.
fn facts(analyses: &[Analysis]) -> Vec<String> {
    let mut facts = Vec::new();
    for Analysis { span, module, diagnostics, unsaid, .. } in analyses {
        facts.push(format!("{span:?}"));
        facts.extend(diagnostics.iter().chain(unsaid).map(|diagnostic| format!("{diagnostic:?}")));
        add_aliases(module, &mut facts);
        facts.extend(module.resources().map(|resource| format!("{resource:?}")));

        let numbers = Numbers(module.root().walk().map(Op::id).zip(0..).collect());
        for op in module.root().walk() {
            numbers.add_operation(op, &mut facts);
        }
    }
    facts
}

fn add_aliases(module: &Module, facts: &mut Vec<String>) {
    // Both come in an order that depends on the cuts.
    let mut names: Vec<_> = module.alias_names().collect();
    names.sort_unstable();
    let mut uses: Vec<_> = module.alias_uses().collect();
    uses.sort_unstable_by_key(|(_, range)| range.start());

    for name in names {
        if let Some((definition, range)) = module.alias(name) {
            let value = definition.value.as_ref().map(Attribute::fingerprint);
            facts.push(format!("{name} at {range:?} is {value:?}"));
        }
    }
    for (name, range) in uses {
        facts.push(format!("{name} is used at {range:?}"));
    }
}

/// Each operation's place in a walk of its module. Unlike its id, that does not depend on the cuts.
struct Numbers(FxHashMap<OpRef, usize>);

impl Numbers {
    fn add_operation(&self, op: Op<'_>, facts: &mut Vec<String>) {
        let signature = (op.signature().fingerprint(), op.definition().is_some());
        let place = (op.block().map(|block| self.block(block)), op.is_implicit());
        let ranges = (op.range(), op.name_range());
        let location = op.location().map(Attribute::fingerprint);
        let attributes: Vec<_> = op.attribute_ranges().collect();
        let operands: Vec<_> =
            op.operands().map(|it| (it.range(), it.value().map(|it| self.value(it)))).collect();
        let results: Vec<_> = op.results().map(Value::name_range).collect();
        let targets = op.successors().map(|block| block.map(Block::index));
        let successors: Vec<_> = op.successor_ranges().zip(targets).collect();
        facts.push(format!(
            "`{}` at {ranges:?} in {place:?}: {signature:?}, location {location:?}, attributes \
             {attributes:?}, operands {operands:?}, results {results:?}, successors {successors:?}",
            op.name()
        ));

        for region in op.regions() {
            facts.push(format!("a region of `{}` at {:?}", op.name(), region.range()));
            for block in region.blocks() {
                facts.push(format!("the block {:?} at {:?}", block.label(), block.label_range()));
                for argument in block.arguments() {
                    let range = argument.name_range();
                    let ty = argument.ty().fingerprint();
                    let location = argument.location().map(Attribute::fingerprint);
                    facts.push(format!("an argument at {range:?}: {ty:?}, location {location:?}"));
                }
            }
        }
    }

    /// The operation that owns it, and the places of its region and of itself.
    fn block(&self, block: Block<'_>) -> (Option<usize>, usize, usize) {
        (self.operation(block.region().owner()), block.region().index(), block.index())
    }

    fn value(&self, value: Value<'_>) -> impl fmt::Debug + use<> {
        let definer = value.defining_op().map(|op| self.operation(op));
        (definer, self.block(value.block()), value.index())
    }

    /// A region that a broken operation has lost is not walked, so its operations have no number.
    fn operation(&self, op: Op<'_>) -> Option<usize> {
        self.0.get(&op.id()).copied()
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "with {:?}\nplain: {}\nfast:  {}", self.options, self.plain, self.fast)
    }
}

impl std::error::Error for Difference {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_difference_is_found() {
        let registry = mlirdb_dialects::with_tables(Vec::new());
        let read = |text: &str| read_plainly(&registry, &text.into(), true);
        let text = r#"%a, %b = "a.b"() ({ ^c(%c: i1): }) {k = 1} : () -> (i1, i1)
                      "a.c"(%a ) : (i1) -> () loc("x")"#;
        let plain = facts(&read(text));
        assert!(compare(&plain, &read(text), Options::UNCUT).is_ok());
        let changes =
            [("(%a ", "(%b "), ("(%a ", "( %a"), ("c: i1", "c: i8"), ("= 1", "= 2"), ("x", "y")];
        for (old, new) in changes {
            let changed = read(&text.replace(old, new));
            assert!(compare(&plain, &changed, Options::UNCUT).is_err(), "{new}");
        }
    }
}
