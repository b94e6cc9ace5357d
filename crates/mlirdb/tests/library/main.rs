//! Tests of the public library, written as a caller would use it.

mod analysis;
mod bindings;
mod bytecode;
mod circt;
mod contractions;
mod cost_rows;
mod costs;
mod data_flow;
mod data_loss;
mod diff;
mod editing;
mod endless_tables;
mod expectations;
mod files;
mod host;
mod jax;
mod layout;
mod limits;
mod logs;
mod loops;
mod memory;
mod newer;
mod notation;
mod properties;
mod releases;
mod rewriting;
mod rewriting_bytecode;
mod settings;
mod sharing;
mod syntax;
mod table_yaml;
mod tables;
mod triton;
mod typing;
mod values;
mod versions;
mod walking;

use mlirdb::{Document, Operation, Source};

/// Callers rely on these, and a private field could take them away unnoticed.
const _: () = {
    use mlirdb::*;
    const fn is_shared<T: Send + Sync + std::fmt::Debug>() {}
    is_shared::<(
        Source,
        Document,
        Diagnostic,
        Options,
        Dialects,
        Table,
        TableError,
        Definition,
        Host,
        Snapshot,
    )>();
    is_shared::<(
        Operation,
        Region,
        Block,
        Value,
        Operand,
        Type,
        Attribute,
        Location,
        SyntaxTree,
        DataLayout,
    )>();
    is_shared::<(OwnedOperation, OwnedRegion, OwnedBlock, OwnedValue, OwnedOperand)>();
    is_shared::<(Characters, Html)>();
    is_shared::<(Costs, CostRow, PeakMemory, Liveness, Graph)>();
    is_shared::<(Rewrite, Edits, RewriteError, NewOperation, Place, Part, Reduction, Stripped)>();
    const fn is_unwind_safe<T: std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    is_unwind_safe::<(Host, Dialects, Options)>();
};

/// Reads text that must have no error.
fn valid(text: &str) -> Document {
    let document = Document::parse(text);
    assert!(!document.has_errors(), "{:?}", document.diagnostics());
    document
}

/// The first operation with this name.
fn find<'a>(document: &'a Document, name: &str) -> Operation<'a> {
    document.operations().find(|op| op.name() == name).unwrap()
}

/// The line and code of each diagnostic.
fn codes(source: &Source) -> Vec<(usize, &'static str)> {
    source
        .diagnostics()
        .map(|each| (source.position(each.range().start).line, each.code().name()))
        .collect()
}
