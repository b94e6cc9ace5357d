//! The Rust functions that tables name.
//!
//! The dialects sit above the engines, and hand their functions down through a [`Resolver`]. Each
//! name is looked up once, when the definition that has it is compiled.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use smol_str::SmolStr;

use super::{Registry, Traits};
use crate::Attribute;
use crate::expr::Function;
use crate::print::format::WriteDirective;
use crate::verifier::{AttributeRule, EncodingCheck, InstanceCheck, Target, Verifier};

/// A name in a table, and the Rust function that it stands for.
#[derive(Debug, Clone)]
pub struct Native<F> {
    pub name: SmolStr,
    /// `None` if there is no such function. What depends on it is then unknown.
    pub hook: Option<F>,
}

/// A `custom<Name>(…)` that is written in Rust.
///
/// Its reader takes a type of the reading crate, which sits above this one. So a format holds the
/// directive's place in that crate's list, and its writer itself.
#[derive(Debug, Clone, Copy)]
pub struct DirectiveHook {
    pub index: usize,
    pub write: WriteDirective,
    /// It belongs to a dialect that follows a project outside MLIR.
    pub is_of_a_project: bool,
}

/// A `build` function, by its place in the reading crate's list.
#[derive(Debug, Clone, Copy)]
pub struct BuildHook {
    pub index: usize,
}

/// Finds the Rust functions of all dialects. By default there are none.
pub trait Resolver: Debug + Sync + RefUnwindSafe {
    /// Reads the MLIR text of a [`Literal`](super::Literal). A type is held as an attribute.
    fn read_literal(&self, _registry: &Arc<Registry>, _text: &str) -> Option<Attribute> {
        None
    }

    /// A function of expressions.
    fn function(&self, _name: &str) -> Option<&'static Function> {
        None
    }

    fn directive(&self, _name: &str) -> Option<DirectiveHook> {
        None
    }

    fn build(&self, _name: &str) -> Option<BuildHook> {
        None
    }

    /// What an operation lists under `verify`.
    fn rule(&self, _name: &str) -> Option<Verifier> {
        None
    }

    /// The rules that these traits bring, in the order in which they must run.
    fn rules_of_traits(&self, _traits: &Traits) -> Vec<Verifier> {
        Vec::new()
    }

    /// The rule that runs for each operation that has this fact.
    fn rule_of_fact(&self, _fact: &str) -> Option<Verifier> {
        None
    }

    /// What an attribute or type lists under `verify`.
    fn instance_check(&self, _name: &str) -> Option<InstanceCheck> {
        None
    }

    /// The check of the attribute with this name when it is a tensor's encoding.
    fn encoding_check(&self, _attribute: &str) -> Option<EncodingCheck> {
        None
    }

    /// The check of the discardable attributes whose names start with this dialect's.
    fn attribute_rule(&self, _dialect: &str) -> Option<AttributeRule> {
        None
    }

    /// Whether the reader works this discardable attribute out, so that it need not be printed.
    fn is_derived_attribute(&self, _name: &str) -> bool {
        false
    }

    /// Whether the strings in this discardable attribute tell a compiler something.
    fn is_meaningful_attribute(&self, _name: &str) -> bool {
        false
    }

    /// What the operations of this dialect need of their target.
    fn target(&self, _dialect: &str) -> Option<Target> {
        None
    }
}

/// Has no function. It serves where tables are only compiled.
#[derive(Debug)]
pub struct NoHooks;

impl Resolver for NoHooks {}
