//! Takes each operation through its checks, in MLIR's order.

mod declared;
mod memo;
mod placed;
mod plan;
mod releases;
mod structure;
mod uses;

use mlirdb_ir::{ChunkId, Module};

use self::memo::Verdict;
pub(crate) use self::memo::verdict;
pub(crate) use self::placed::Placed;
use self::plan::Plan;
pub use self::plan::missing_functions;
use self::uses::DominatorCache;
use crate::requirements::ClauseCheck;
use crate::rule::*;
use crate::{Finding, dialects, generic};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Options {
    /// The document may be cut out of a module, so a symbol that its top level lacks is not an error.
    pub open_symbols: bool,
}

/// Verifies the operations of one chunk.
pub fn verify_chunk(module: &Module, chunk: ChunkId, options: Options) -> Vec<Finding> {
    memo::prepare(module);
    let mut findings = Vec::new();
    let mut dominators = DominatorCache::default();
    let mut clauses = ClauseCheck::default();
    for op in module.operations_in(chunk).filter(|op| op.reading() == Reading::Exact) {
        let verdict = verdict(op);
        if let Err(problem) = attempt(|| check(op, &verdict, &mut dominators))
            && !(options.open_symbols && problem.needs_whole_module)
        {
            findings.push(problem.into_finding(op));
        }
        findings.extend(clauses.warnings(op, &verdict.needs).into_iter().flatten());
        if let Some(warning) = &verdict.warning {
            let (code, message) = (Code::OtherRelease, warning.to_string());
            findings.push(Finding { code, message, anchor: op.into(), notes: Vec::new() });
        }
    }
    findings
}

/// Checks the discardable attributes that belong to a dialect.
pub(crate) fn check_dialect_attributes(op: Op<'_>, place: Place<'_>, attributes: &mlirdb_ir::Dictionary) -> Check {
    attributes
        .entries()
        .iter()
        .try_for_each(|(name, value)| run(|| dialects::attribute_rule(name)?(op, place, name, value)))
}

/// Runs a check of which giving up is no reason to skip the next.
pub(crate) fn run(check: impl FnOnce() -> Check) -> Check {
    attempt(check).map_or_else(|problem| problem.report(), |_| OK)
}

fn check<'m>(op: Op<'m>, verdict: &Verdict, dominators: &mut DominatorCache<'m>) -> Check {
    let are_operands_defined = uses::check_types(op)?;
    if let Some(problem) = &verdict.problem {
        // The type of an undefined operand is only what the text claims.
        return if are_operands_defined { problem.clone().report() } else { None };
    }
    let block = op.block();
    let plan = op.definition().map(|definition| (definition, Plan::of(definition)));
    if let Some((definition, _)) = plan {
        structure::check_counts(op, definition)?;
    }
    block.map_or(OK, |block| structure::check_place(op, block))?;
    op.regions().try_for_each(structure::check_region)?;
    if verdict.defines_symbol {
        run(|| generic::check_unique_symbol(op))?;
    }
    if verdict.has_dialect_attributes {
        check_dialect_attributes(op, Place::Operation, &op.signature().attributes)?;
    }
    if let Some((definition, plan)) = plan
        && verdict.has_known_types
    {
        plan.check_in_context(op, definition)?;
    }
    structure::check_block_end(op, block?)?;
    uses::check_dominance(op, block?, dominators)
}
