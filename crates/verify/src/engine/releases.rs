//! Finds what belongs to another release of MLIR.

use std::sync::Arc;

use mlirdb_ir::EnumValue;
use mlirdb_ir::definition::{Definition, Spelling};
use mlirdb_ir::expr::{Variables, fact_of};
use mlirdb_ir::verifier::OtherRelease;
use mlirdb_tables::ReleaseSpan;
use mlirdb_tables::schema::Releases;

use crate::rule::*;

const QUESTION: &str = "other release";

/// The warning about the operation, or else about the first of its attributes and types that needs
/// one.
pub(super) fn warning(signature: &Signature) -> Option<Arc<OtherRelease>> {
    let discardable = signature.attributes.entries().iter().map(|(_, value)| value);
    let mut attributes = discardable.chain(&signature.opaque_properties);
    let mut types = signature.operand_types.iter().chain(&signature.result_types);
    let definition = signature.definition.as_ref();
    definition
        .and_then(|definition| of_member(definition, &signature.slots, signature))
        .or_else(|| attributes.find_map(of_attribute))
        .or_else(|| types.find_map(of_type))
}

/// What another release has written among the types of the arguments in an operation's regions.
pub(super) fn of_arguments(op: Op<'_>) -> Option<Arc<OtherRelease>> {
    op.regions().flat_map(Region::blocks).flat_map(Block::argument_types).find_map(of_type)
}

fn of_member(
    definition: &Definition,
    values: &[Option<Attribute>],
    variables: &dyn Variables,
) -> Option<Arc<OtherRelease>> {
    let home = definition.standing.home;
    let what = format_args!("`{}{}`", definition.kind.sigil(), definition.name);
    if let Some(found) = describe(what, &definition.releases, home) {
        return Some(found);
    }
    if let Some(span) = definition.standing.foreign() {
        let message = format!("this {what} is that of {span}, not of MLIR {home}");
        return Some(Arc::new(OtherRelease { span, message }));
    }
    if let Some(retired) = fact_of(definition, "retired", variables)
        && let Some(message) = retired.str()
    {
        let before_all = ReleaseSpan { first: 0, last: ReleaseSpan::KNOWN.first - 1 };
        return Some(Arc::new(OtherRelease { span: before_all, message: message.to_owned() }));
    }
    let mut slots = definition.slots.iter().zip(values);
    slots.find_map(|(slot, value)| of_slot(value.as_ref()?, &slot.spelling, home))
}

fn of_slot(value: &Attribute, spelling: &Spelling, home: u32) -> Option<Arc<OtherRelease>> {
    let Spelling::Enum { .. } = spelling else { return of_attribute(value) };
    let EnumValue { cases, bits } = EnumValue::of(value, spelling)?;
    let mut used = cases.cases_of(bits)?.into_iter();
    used.find_map(|case| {
        describe(format_args!("the case `{}` of {}", case.name, cases.name), &case.releases, home)
    })
}

fn of_attribute(attribute: &Attribute) -> Option<Arc<OtherRelease>> {
    match attribute.kind() {
        AttributeKind::Type(ty) => of_type(ty),
        AttributeKind::Array(items) => {
            attribute.remembered(QUESTION, || items.iter().find_map(of_attribute))
        }
        AttributeKind::Dictionary(all) => attribute
            .remembered(QUESTION, || all.entries().iter().find_map(|(_, it)| of_attribute(it))),
        AttributeKind::Dialect(instance) => {
            attribute.remembered(QUESTION, || of_instance(instance))
        }
        _ => None,
    }
}

fn of_type(ty: &Type) -> Option<Arc<OtherRelease>> {
    match ty.kind() {
        TypeKind::Dialect(instance) => ty.remembered(QUESTION, || of_instance(instance)),
        TypeKind::Tuple(members) => ty.remembered(QUESTION, || members.iter().find_map(of_type)),
        TypeKind::Function { inputs, results } => {
            ty.remembered(QUESTION, || inputs.iter().chain(results).find_map(of_type))
        }
        _ => {
            let element = ty.element()?;
            let attribute = ty.encoding().or(ty.memory_space());
            let search = || attribute.and_then(of_attribute).or_else(|| of_type(element));
            // Shapes are many, and most lead no further.
            let is_plain = attribute.is_none() && !element.is_shaped();
            if is_plain { search() } else { ty.remembered(QUESTION, search) }
        }
    }
}

fn of_instance(instance: &Instance) -> Option<Arc<OtherRelease>> {
    of_member(instance.definition(), instance.parameters(), instance)
}

fn describe(
    what: impl std::fmt::Display,
    releases: &Releases,
    home: u32,
) -> Option<Arc<OtherRelease>> {
    let when = match (releases.since, releases.until) {
        (_, Some(last)) if last < home => format!("was retired after MLIR {last}"),
        (Some(first), _) if first > home => format!("is new in MLIR {first}"),
        _ => return None,
    };
    let advice =
        releases.replacement.as_ref().map(|other| format!("; use `{other}`")).unwrap_or_default();
    let span = ReleaseSpan {
        first: releases.since.unwrap_or(0),
        last: releases.until.unwrap_or(u32::MAX),
    };
    let message = format!("{what} {when}, so MLIR {home} does not have it{advice}");
    Some(Arc::new(OtherRelease { span, message }))
}
