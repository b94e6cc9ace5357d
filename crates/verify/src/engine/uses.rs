//! Checks each operand against its value: the type, isolation and dominance.

use std::sync::Arc;

use mlirdb_ir::{Dominators, RegionRef};
use rustc_hash::FxHashMap;

use crate::rule::*;
use mlirdb_ir::verifier::Anchor;

#[derive(Default)]
pub(super) struct DominatorCache<'m> {
    trees: FxHashMap<RegionRef, Arc<Dominators>>,
    /// How each region lies inside each outer one whose values it uses.
    paths: FxHashMap<(Region<'m>, Region<'m>), Option<Path<'m>>>,
}

#[derive(Clone, Copy)]
struct Path<'m> {
    /// The operation in the outer region that holds the inner one, and its block.
    holder: (Op<'m>, Block<'m>),
    /// The innermost isolated operation on the way.
    isolated: Option<Op<'m>>,
}

/// Compares the types that the operation states with those of the values. Says whether all of them
/// are defined.
pub(super) fn check_types(op: Op<'_>) -> Check<bool> {
    let mut are_defined = true;
    for (operand, stated) in op.operands().zip(op.operand_types()) {
        match operand.value() {
            Some(value) if !agree(stated, value.ty()) && !may_be_misread(value, stated) => {
                return report_mismatch(operand, value);
            }
            Some(_) => {}
            None => are_defined = false,
        }
    }
    Ok(are_defined)
}

pub(super) fn check_dominance<'m>(op: Op<'m>, cache: &mut DominatorCache<'m>) -> Check {
    for operand in op.operands().filter(|operand| !operand.is_plainly_dominated()) {
        let Some(value) = operand.value() else { continue };
        let home = value.block();
        let block = op.block().known()?;
        let is_usual =
            home == block && value.defining_op().is_none_or(|producer| producer.is_before(op));
        if !is_usual
            && value.defining_op().is_none_or(|producer| producer.reading() != Reading::Broken)
        {
            ensure!(
                dominates(value, home, op, block, cache)?,
                code = Code::UseNotDominated,
                note = (value, "it is defined here"),
                "the definition of operand {} does not dominate this use",
                operand.index()
            );
        }
    }
    Ok(())
}

/// Whether the value's type was read without a format, from text that may as well mean `stated`.
fn may_be_misread(value: Value<'_>, stated: &Type) -> bool {
    let writer = match value.defining_op() {
        Some(producer) => producer,
        None if value.block().label().is_some() => return false,
        None => value.block().region().owner(),
    };
    if writer.reading() != Reading::Partial {
        return false;
    }
    // `: () -> i32` may be the type of the result, not the signature of the operation.
    if let Some((inputs, results)) = stated.as_function() {
        return inputs.len() == writer.operands().len() && results.contains(value.ty());
    }
    // A format may leave out the prefix of its dialect's types.
    let stated = stated.to_string();
    let read = value.ty().to_string();
    stated.starts_with('!') && stated.split_once('.').is_some_and(|(_, rest)| rest == read)
}

/// Like MLIR's parser, blames whichever of the two comes later.
fn report_mismatch<T>(operand: Use<'_>, value: Value<'_>) -> Check<T> {
    let index = operand.index();
    let stated = operand.ty();
    let actual = value.ty();
    let is_forward = value.name_range().is_some_and(|name| name.start() > operand.range().start());
    let (at, note): (Anchor, (Anchor, _)) = if is_forward {
        (value.into(), (operand.into(), "it is used here"))
    } else {
        (operand.into(), (value.into(), "it is defined here"))
    };
    bail!(
        code = Code::TypeMismatch,
        at = at,
        note = note,
        "operand {index} is used as `{stated}`, but has type `{actual}`"
    )
}

/// `home` is the block of the value, and `block` that of the user. Fails if an isolated operation
/// lies between them.
fn dominates<'m>(
    value: Value<'m>,
    home: Block<'m>,
    mut user: Op<'m>,
    mut block: Block<'m>,
    cache: &mut DominatorCache<'m>,
) -> Check<bool> {
    let region = home.region();
    let own = block;
    let mut isolated = None;
    if block.region() != region {
        let Some(path) = cache.path(block.region(), region) else {
            return Ok(region.owner().reading() != Reading::Exact);
        };
        (user, block) = path.holder;
        isolated = path.isolated;
    }
    if let Some(isolated) = isolated {
        bail!(
            code = Code::UseAcrossIsolation,
            note = (value, "it is defined here"),
            "it uses a value from outside `{}`, which is isolated from above",
            isolated.name()
        );
    }
    let is_ordered = if block == home {
        value.defining_op().is_none_or(|producer| producer.is_before(user))
            || !has_dominance(region)
    } else {
        cache.of(region).dominates(home.index(), block.index())
    };
    // Anything goes directly in a block that cannot be reached.
    Ok(is_ordered || own.index() != 0 && !cache.of(own.region()).is_reachable(own.index()))
}

fn has_dominance(region: Region<'_>) -> bool {
    let owner = region.owner();
    let may_be_graph =
        owner.might_have(Flag::GraphRegion) || owner.has_trait("UnwrittenRegionKind");
    region.blocks().len() > 1 || !may_be_graph
}

impl<'m> DominatorCache<'m> {
    fn path(&mut self, inner: Region<'m>, outer: Region<'m>) -> Option<Path<'m>> {
        let find = || {
            let mut holder = inner.owner();
            let mut isolated = None;
            loop {
                if isolated.is_none() && holder.has(Flag::IsolatedFromAbove) {
                    isolated = Some(holder);
                }
                let block = holder.block()?;
                if block.region() == outer {
                    return Some(Path { holder: (holder, block), isolated });
                }
                holder = block.region().owner();
            }
        };
        *self.paths.entry((inner, outer)).or_insert_with(find)
    }

    fn of(&mut self, region: Region<'_>) -> &Dominators {
        self.trees.entry(region.id()).or_insert_with(|| region.dominators())
    }
}
