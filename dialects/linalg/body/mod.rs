//! Builds the bodies that the custom forms of structured operations leave out.

mod cast;
pub(super) mod product;
mod scalar;

use mlirdb_ir::chunk::ValueId;
use mlirdb_ir::expr::{ExprValue, Variables, evaluate};
use mlirdb_lower::directive::*;

use self::scalar::ScalarBuilder;
use super::MEMOIZED_MAPS;
use crate::common::structured::{indexing_maps, scalar_of};

pub(super) const BUILDS: &[(&str, Build)] = &[("linalg.body", body), ("linalg.payload", payload)];

pub(super) const ARITY: Directive = Directive {
    name: "BodyArity",
    starts: |_, _| false,
    read: expect_body_arity,
    write: |_, _| Some(()),
};

/// Reads nothing. Releases differ in how many arguments a body takes, and a release is chosen while
/// the text is read.
fn expect_body_arity(form: &mut Form<'_, '_>, _: &[Element]) -> Read<()> {
    let written = form.draft.arguments_of(0).count() as i64;
    match fact(form, "body_arguments").int() {
        Some(expected) if expected != written => {
            let message = format!("its body must take {expected} arguments, not {written}");
            Err(form.error(Code::CountMismatch, message))
        }
        _ => Ok(()),
    }
}

/// The body that the fact `body` describes.
fn body(form: &mut Form<'_, '_>) -> Read<()> {
    let Some(types) = argument_types(form) else { return Ok(()) };
    if let Some(arity) = fact(form, "arity").int().filter(|&arity| arity != types.len() as i64) {
        let message =
            format!("`{}` takes {arity} operands, but has {}", form.definition.name, types.len());
        return Err(form.error(Code::CountMismatch, message));
    }
    // An attribute that the body depends on is wrong, which the verifier reports.
    let body = fact(form, "body");
    if is_known(&body) {
        build(form, types, |builder| builder.value(&body))?;
    }
    memoize_maps(form);
    Ok(())
}

/// The body of a short form: the operation `$payload`, applied to the arguments in the fact
/// `payload_operands`.
fn payload(form: &mut Form<'_, '_>) -> Read<()> {
    let local = |name| form.definition.slot(name).and_then(|slot| form.draft.slots[slot].clone());
    let Some(written) = local("payload") else {
        return if form.draft.regions.is_empty() {
            Err(form.reader.expected("`(` and the body's arguments"))
        } else {
            Ok(())
        };
    };
    if !form.draft.regions.is_empty() {
        return Err(form.error(
            Code::Syntax,
            "the short form has no body besides the operation that it names",
        ));
    }
    let name = form.reader.full_name(written.as_str().unwrap_or_default());
    let attributes = local("payload_attributes");
    let attributes =
        attributes.as_ref().and_then(Attribute::as_dictionary).map_or(&[][..], |all| all.entries());
    let mut types = argument_types(form).unwrap_or_default();
    let Some(result) = types.last().cloned() else { return Ok(()) };
    if let Some(count) = fact(form, "body_arguments").int() {
        types.truncate(count.try_into().unwrap_or_default());
    }
    let operands = fact(form, "payload_operands");
    build(form, types, |builder| {
        let operands = builder.values(&operands.members().unwrap_or_default())?;
        Ok(builder.block.operation(&name, &operands, vec![result], attributes.to_vec()).first)
    })
}

/// Gives the operation a region that yields what `compute` makes of arguments of these types.
fn build(
    form: &mut Form<'_, '_>,
    types: Vec<Type>,
    compute: impl FnOnce(&mut ScalarBuilder<'_, '_>) -> Result<ValueId, String>,
) -> Read<()> {
    let region = form.reader.chunk.new_region();
    let block = form.reader.chunk.new_block(region, None);
    form.reader.chunk.ir.blocks[block].arguments.reserve_exact(types.len());
    let mut block = form.reader.implicit_block(block, form.draft.name_range);
    let arguments = types.into_iter().map(|ty| block.argument(ty)).collect();
    let mut builder = ScalarBuilder { block, arguments };
    let outcome = compute(&mut builder)
        .map(|value| builder.block.operation("linalg.yield", &[value], vec![], vec![]));
    form.draft.regions.push((0, region));
    outcome.map(drop).map_err(|message| form.error(Code::TypeMismatch, message))
}

fn argument_types(form: &Form<'_, '_>) -> Option<Vec<Type>> {
    Some(form.get(Var::Operands).into_types()?.iter().map(scalar_of).cloned().collect())
}

/// MLIR leaves the maps of an operation with fixed loops in an attribute.
fn memoize_maps(form: &mut Form<'_, '_>) {
    if let Some(maps) =
        form.definition.fact("map_symbols").and_then(|_| indexing_maps(form.definition, form))
    {
        form.draft.discardable.push((MEMOIZED_MAPS.into(), Attribute::array(maps)));
    }
}

fn fact(form: &Form<'_, '_>, name: &str) -> ExprValue {
    form.definition.fact(name).map(|fact| evaluate(fact, form)).into()
}

fn is_known(value: &ExprValue) -> bool {
    if let ExprValue::List(members) = value {
        members.iter().all(is_known)
    } else {
        !value.is_missing()
    }
}
