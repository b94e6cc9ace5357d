//! Reads and verifies bytecode. It is never edited, so no query keeps anything of it.

use mlirdb_bytecode::{Decoded, Read, ReadOptions};
use mlirdb_ir::chunk::OpId;
use mlirdb_ir::verifier::Finding;
use mlirdb_ir::{Code, Fingerprinted, LazyTwin, Module, Ref, SharedBytes, Signature};
use mlirdb_syntax::DocumentSpan;
use mlirdb_verify::verify_operations;

use crate::database::memos;
use crate::{Analysis, Database, diagnostics, parallel};

/// Bytecode is one chunk, whose operations are shared out among the threads in runs of at least so
/// many.
const SHORTEST_RUN: usize = 1024;
/// Each run works out the dominators of its regions anew.
const MOST_RUNS: usize = 32;

/// While a file is read, its signatures go to the other threads in batches of so many.
const SIGNATURES_PER_BATCH: usize = 512;
/// A smaller file is not worth starting those threads for.
const SMALLEST_SHARED_FILE: usize = 64 << 10;

impl Database {
    /// The file, with what verifying it has found among its findings.
    pub fn read_bytecode(
        &self,
        file: &SharedBytes,
        options: ReadOptions,
        is_parallel: bool,
    ) -> Read<Decoded> {
        let decoded = self.read_and_verify(file, options, is_parallel)?;
        // These do not depend on which definition an operation has got.
        let is_certain = |it: &Finding| matches!(it.code, Code::MissingTable | Code::OtherRelease);
        if options.makes_trials || decoded.findings.iter().all(is_certain) {
            return Ok(decoded);
        }
        drop(decoded);
        self.read_and_verify(file, ReadOptions { makes_trials: true, ..options }, is_parallel)
    }

    fn read_and_verify(
        &self,
        file: &SharedBytes,
        options: ReadOptions,
        is_parallel: bool,
    ) -> Read<Decoded> {
        let mut decoded = self.decode(file, options, is_parallel)?;

        let module = &decoded.module;
        let mut runs = Vec::new();
        for chunk in module.chunks() {
            let count = module.operation_count(chunk);
            let length = count.div_ceil(MOST_RUNS).max(SHORTEST_RUN);
            runs.extend((0..count).step_by(length).map(|at| (chunk, at..count.min(at + length))));
        }
        let findings = parallel::map(self, is_parallel, runs.len(), |db, index| {
            let (chunk, run) = runs[index].clone();
            let operations =
                run.map(|at| module.op(Ref { chunk, id: OpId::from_raw((at as u32).into()) }));
            let options = mlirdb_verify::Options::default();
            memos(db).verifying(|memo| verify_operations(memo, module, operations, options))
        });
        decoded.findings.extend(findings.into_iter().flatten());
        Ok(decoded)
    }

    /// One thread reads. Most of verifying needs only signatures, so the others start on that.
    fn decode(&self, file: &SharedBytes, options: ReadOptions, is_parallel: bool) -> Read<Decoded> {
        let memos = memos(self);
        let examine = |batch: Vec<Fingerprinted<Signature>>| {
            memos.verifying(|memo| {
                for signature in &batch {
                    memo.report(signature);
                }
            });
        };
        let is_shared = is_parallel && file.len() >= SMALLEST_SHARED_FILE;
        parallel::with_helpers(is_shared, examine, |hand_over| {
            let mut batch = Vec::new();
            let mut gather = |signature: &Fingerprinted<Signature>| {
                batch.push(signature.clone());
                if batch.len() == SIGNATURES_PER_BATCH {
                    hand_over(std::mem::take(&mut batch));
                }
            };
            let dialects = self.registry();
            memos.reading(|memo| mlirdb_bytecode::read(file, dialects, memo, options, &mut gather))
        })
    }
}

impl Analysis {
    /// The ranges are those of the twin, which is made at once only if there are findings. The span
    /// is empty, since it is that of a text which may never be made.
    pub fn of_bytecode(decoded: &Decoded, twin: Option<LazyTwin>) -> Self {
        let module: Module = decoded.module.with_twin(twin);
        let all = decoded.findings.iter().map(|finding| finding.locate(&module)).collect();
        let (diagnostics, unsaid) = diagnostics::arrange(&module, all);
        let span = DocumentSpan { range: 0..0, dump_title: None };
        Self { span, module, diagnostics, unsaid, kept: None }
    }
}
