//! Takes each operation through its checks, in MLIR's order.

mod declared;
mod excuses;
mod memo;
mod placed;
mod plan;
mod releases;
mod structure;
mod targets;
mod uses;

use mlirdb_ir::verifier::{Finding, SignatureReport};
use mlirdb_ir::{ChunkId, Module};

pub(crate) use self::excuses::Excuses;
pub(crate) use self::memo::signature_report;
pub use self::memo::{Memo, is_as_declared};
pub(crate) use self::placed::Placed;
use self::uses::DominatorCache;
use crate::generic;
use crate::rule::*;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The document may be cut out of a module, so a symbol that its top level lacks is not an
    /// error.
    pub open_symbols: bool,
}

/// Verifies the operations of one chunk.
pub fn verify_chunk(
    memo: &mut Memo,
    module: &Module,
    chunk: ChunkId,
    options: Options,
) -> Vec<Finding> {
    verify_operations(memo, module, module.operations_in(chunk), options)
}

/// Verifies these operations, and not those inside them.
pub fn verify_operations<'m>(
    memo: &mut Memo,
    module: &'m Module,
    operations: impl Iterator<Item = Op<'m>>,
    options: Options,
) -> Vec<Finding> {
    // All signatures come first: rules ask whether other operations are sound, and have no memo.
    // Where a brace is missing, so may be blocks, further regions and attributes.
    let is_whole = |op: &Op<'_>| op.reading() == Reading::Exact && !op.lacks_brace();
    let whole = operations.filter(is_whole);
    let reports: Vec<_> = whole.map(|op| (op, memo.report(op.signature()))).collect();

    let mut findings = Vec::new();
    let mut dominators = DominatorCache::default();
    let mut needy = Vec::new();
    for (op, report) in reports {
        let outcome = Excuses::around(|excuses| check(op, report, &mut dominators, excuses));
        if let Err(Stop::Error(problem)) = outcome
            && !(options.open_symbols && problem.needs_whole_module)
        {
            findings.push(problem.into_finding(op));
        }
        if !report.needs.is_empty() {
            needy.push((op, &report.needs[..]));
        }
        let is_held = module.registry().edition().is_held;
        // An argument's type is seldom the only sign of a release, so a warning does not look
        // there.
        let of_arguments = if is_held { releases::of_arguments(op) } else { None };
        if let Some(other) = report.other_release.as_ref().or(of_arguments.as_ref()) {
            let code = if is_held { Code::WrongRelease } else { Code::OtherRelease };
            let message = other.message.clone();
            findings.push(Finding { code, message, anchor: op.into(), notes: Vec::new() });
        }
    }
    findings.extend(targets::warnings(needy));
    findings
}

/// Checks the discardable attributes that belong to a dialect.
pub(crate) fn check_dialect_attributes(
    op: Op<'_>,
    place: Place<'_>,
    attributes: &mlirdb_ir::Dictionary,
) -> Check {
    let registry = op.module().registry();
    let mut excuses = Excuses::default();
    for (name, value) in attributes.entries() {
        if let Some((dialect, _)) = name.split_once('.')
            && let Some(rule) = registry.hooks().attribute_rule(dialect)
            && registry.has_built_in_table(dialect)
        {
            excuses
                .pass(ignore_unknown(rule(op, place, name, value)), registry.followed(dialect))?;
        }
    }
    excuses.finish()
}

fn check<'m>(
    op: Op<'m>,
    report: &SignatureReport,
    dominators: &mut DominatorCache<'m>,
    excuses: &mut Excuses,
) -> Check {
    let has_plain_operands = op.has_plain_operands();
    // No version of any dialect lets a value have two types.
    let are_operands_defined = has_plain_operands || uses::check_types(op)?;
    let followed = || op.definition()?.followed.as_ref();
    // The version is looked up only after a problem: most operations never touch their definition.
    let mut pass =
        |outcome: Check| if outcome.is_ok() { Ok(()) } else { excuses.pass(outcome, followed()) };

    if let Some(problem) = &report.problem {
        // The type of an undefined operand is only what the text claims.
        if !are_operands_defined {
            return Err(Stop::Unknown);
        }
        pass(Err(Stop::Error(problem.clone())))?;
    }
    let has_structure = op.regions().len() + op.successors().len() > 0;
    // Most operations have nothing to check beyond their signature, so their definition is not
    // read.
    let definition = if report.is_contextual || has_structure { op.definition() } else { None };
    // Rules rely on what is checked before them, so an excused problem leaves them out.
    let mut is_sound = report.is_sound();
    if let Some(definition) = definition {
        let counts = structure::check_counts(op, definition);
        is_sound &= counts.is_ok();
        pass(counts)?;
    }
    pass(structure::check_place(op))?;
    for region in op.regions() {
        let outcome = structure::check_region(region);
        is_sound &= outcome.is_ok();
        pass(outcome)?;
    }
    if op.signature().defines_symbol() {
        ignore_unknown(generic::check_unique_symbol(op))?;
    }
    if report.has_dialect_attributes {
        pass(check_dialect_attributes(op, Place::Operation, &op.signature().attributes))?;
    }
    if let Some(definition) = definition
        && is_sound
    {
        pass(plan::check_in_context(op, definition))?;
    }
    pass(structure::check_block_end(op))?;
    if has_plain_operands { Ok(()) } else { uses::check_dominance(op, dominators) }
}
