//! Warns about an operation that needs more than the `requires` clause of its module states.

use mlirdb_ir::definition::Case;
use mlirdb_ir::verifier::{Finding, NeedyOp};
use mlirdb_verify::rule::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::SmolStr;

use super::target::Target;
use super::{MODULE, Need};

/// The warnings about the operations of one chunk. Their messages do not name the operation, so
/// that all about one shortfall are equal.
pub(super) fn warnings(operations: &[NeedyOp<'_>]) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut clauses = FxHashMap::default();
    let mut seen = FxHashSet::default();
    for &(op, needs) in operations {
        let mut around = std::iter::once(op).chain(op.ancestors());
        let Some(module) = around.find(|it| it.name() == MODULE) else { continue };
        // An operation with the needs of an earlier one would only repeat its warnings.
        if !seen.insert((module, needs)) {
            continue;
        }
        let Some(clause) = clauses.entry(module).or_insert_with(|| clause_of(module)) else {
            continue;
        };
        for lack in needs.iter().filter_map(|need| shortfall(clause, need, needs)) {
            findings.push(warning(op, module, &lack));
        }
    }
    findings
}

fn clause_of(module: Op<'_>) -> Option<Target<'_>> {
    Target::of(module.attribute("vce_triple")?.instance_of("spirv.vce")?)
}

fn warning(op: Op<'_>, module: Op<'_>, lack: &str) -> Finding {
    let name = match module.symbol_name() {
        Some(name) => format!("`@{name}`"),
        None => "the module".to_owned(),
    };
    Finding {
        code: Code::UnderstatedRequirements,
        message: format!("this needs {lack}, which the `requires` clause of {name} lacks"),
        anchor: op.into(),
        // A note at the module would tie the finding to another chunk, so that it could not be kept
        // across edits.
        notes: Vec::new(),
    }
}

/// What the clause lacks to meet one of an operation's needs.
fn shortfall(clause: &Target<'_>, need: &Need, all: &[Need]) -> Option<String> {
    let listed = |what, choices: &[SmolStr]| format!("the {what} `{}`", choices.join("` or `"));
    let version = match need {
        Need::Version(name) => clause.vocabulary.versions.case(name)?,
        Need::Extension(choices) => {
            let is_stated = choices.iter().any(|name| clause.extensions.contains(name.as_str()));
            return (!is_stated).then(|| listed("extension", choices));
        }
        Need::Capability(choices) => {
            let stated = choices.iter().filter(|name| clause.capabilities.contains(name.as_str()));
            let versions = stated.map(|name| clause.vocabulary.first_version_with(name));
            match versions.min_by_key(|version| version.map(|it| it.value)) {
                Some(earliest) => earliest.filter(|version| !comes_by_extension(version, all))?,
                None => return Some(listed("capability", choices)),
            }
        }
    };
    (version.value > clause.version.value).then(|| format!("the version `{}`", version.name))
}

/// Whether the operation needs an extension that this version made part of the core. Before that
/// version, the extension brings the capability.
fn comes_by_extension(version: &Case, needs: &[Need]) -> bool {
    let is_core = |name: &SmolStr| version.requires.extensions.iter().any(|core| core == name);
    needs.iter().any(|need| matches!(need, Need::Extension(choices) if choices.iter().any(is_core)))
}
