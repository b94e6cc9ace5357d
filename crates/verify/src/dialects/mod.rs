//! Each dialect's own rules. A table names them under `verify`; one that has a trait's name runs wherever the trait is.

mod affine;
mod arith;
mod bufferization;
mod builtin;
mod dlti;
mod func;
mod linalg;
mod llvm;
mod memref;
mod quant;
mod scf;
mod shaping;
mod spirv;
mod tensor;
mod vector;

use crate::rule::{AttributeRule, Rule};

#[rustfmt::skip]
pub(crate) const RULES: &[&[(&str, Rule)]] = &[
    affine::RULES,
    arith::RULES,
    builtin::RULES,
    memref::RULES,
    scf::RULES,
    tensor::RULES,
    func::RULES,
    spirv::RULES,
    llvm::RULES,
    linalg::RULES,
    vector::RULES,
    quant::RULES,
];

/// For each dialect that has one, the check of the discardable attributes whose names start with the dialect's.
#[rustfmt::skip]
const ATTRIBUTE_RULES: &[(&str, AttributeRule)] = &[
    ("spirv", spirv::attribute),
    ("dlti", dlti::attribute),
    ("llvm", llvm::check_attribute),
    ("bufferization", bufferization::attribute),
    ("linalg", linalg::attribute),
];

pub(crate) fn attribute_rule(attribute: &str) -> Option<AttributeRule> {
    let (dialect, _) = attribute.split_once('.')?;
    ATTRIBUTE_RULES.iter().find(|(known, _)| *known == dialect).map(|(_, rule)| *rule)
}
