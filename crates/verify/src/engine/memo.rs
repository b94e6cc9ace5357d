//! Keeps what was found about a signature with it, so that a repeated operation costs one look.

use std::sync::Arc;

use mlirdb_ir::Fingerprinted;
use mlirdb_ir::verifier::SignatureReport;
use mlirdb_syntax::{Recall, Recent};

use super::{declared, plan, releases};
use crate::rule::*;

/// What has been found about types and attributes. It only saves time.
///
/// Its entries depend on the tables, so one memo must only see modules that were read with the
/// same ones.
pub struct Memo {
    recall: Recall,
    /// The report with nothing to say, by [`SignatureReport::is_contextual`].
    empty_reports: [Arc<SignatureReport>; 2],
    objections: Messages,
}

/// What there is to say about each of some values, which is mostly nothing.
pub(super) type Messages = Recent<Option<Arc<str>>>;

/// The report of a signature, for a rule that looks at another operation. Only one in another chunk
/// can still be without a report.
pub(crate) fn signature_report(signature: &Signature) -> &SignatureReport {
    signature.memo.report.get_or_init(|| {
        let report = examine(signature, &mut Recent::default());
        Arc::new(report)
    })
}

/// Whether a signature has the counts and meets the constraints that its definition declares.
pub fn is_as_declared(signature: &Signature) -> bool {
    let Some(definition) = &signature.definition else { return true };
    !matches!(declared::check(signature, definition, &mut Recent::default()), Err(Stop::Error(_)))
}

impl Memo {
    pub fn new(recall: Recall) -> Self {
        let empty = |is_contextual| {
            Arc::new(SignatureReport { is_contextual, has_known_types: true, ..Default::default() })
        };
        Self { recall, empty_reports: [empty(false), empty(true)], objections: Recent::default() }
    }

    /// The report of a signature, which stays with it for all operations that share it.
    pub fn report<'s>(&mut self, signature: &'s Fingerprinted<Signature>) -> &'s SignatureReport {
        match self.recall {
            Recall::On => signature.memo.report.get_or_init(|| self.shared_report(signature)),
            Recall::Off => signature_report(signature),
        }
    }

    /// All signatures about which there is nothing to say share their report.
    fn shared_report(&mut self, signature: &Signature) -> Arc<SignatureReport> {
        match examine(signature, &mut self.objections) {
            SignatureReport {
                problem: None,
                other_release: None,
                needs,
                has_known_types: true,
                has_dialect_attributes: false,
                is_contextual,
            } if needs.is_empty() => self.empty_reports[usize::from(is_contextual)].clone(),
            other => Arc::new(other),
        }
    }
}

fn examine(signature: &Signature, objections: &mut Messages) -> SignatureReport {
    let mut types = signature.operand_types.iter().chain(&signature.result_types);
    let mut discardable = signature.attributes.entries().iter();
    let mut report = SignatureReport {
        has_known_types: !types.any(Type::is_unknown),
        other_release: releases::warning(signature),
        has_dialect_attributes: discardable.any(|(name, _)| name.contains('.')),
        ..SignatureReport::default()
    };
    let Some(definition) = &signature.definition else { return report };

    let mut check = || {
        declared::check(signature, definition, objections)?;
        plan::check_signature(signature, definition, report.has_known_types)
    };
    report.problem = check().err().and_then(Stop::into_problem);
    if let Some(target) = definition.checks.target {
        report.needs = (target.needs)(signature);
    }
    report.is_contextual = !definition.checks.contextual.is_empty()
        || !definition.regions.is_empty()
        || !definition.successors.is_empty();
    report
}
