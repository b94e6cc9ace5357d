//! Reads, types and verifies MLIR text and bytecode as `mlir-opt` does, without LLVM.
//!
//! ```
//! let document = mlirdb::Document::parse(
//!     "func.func @double(%x: i32) -> i32 {
//!        %sum = arith.addi %x, %x : i32
//!        return %sum : i32
//!      }",
//! );
//! assert!(document.diagnostics().is_empty());
//!
//! let names: Vec<_> = document.operations().map(|op| op.name()).collect();
//! assert_eq!(names, ["builtin.module", "func.func", "arith.addi", "func.return"]);
//! ```
//!
//! - A [`Document`] is one module. A [`Source`] is a file, which may hold several, and is read
//!   under [`Options`].
//! - [`Operation`], [`Region`], [`Block`], [`Value`] and [`Operand`] are copyable handles into a
//!   document. They are equal when they stand for the same thing, so they serve as [keys of
//!   maps](#side-tables). [`OwnedOperation`] and its like keep their document alive instead of
//!   borrowing it.
//! - [`Type`] and [`Attribute`] are immutable values that compare in constant time, across
//!   documents too. `{}` shows their MLIR text, which a few aliases can make as long as 1 GiB.
//!   `{:.80}` stops early, and `{:?}` shortens it.
//! - A [`Rewrite`] collects changes to a document, and gives them as small [`Edits`] of its text.
//! - A [`Host`] keeps files that change, and reads again only what an edit affects.
//! - A [`Log`] follows a program through the dumps of a compiler's passes.
//! - [`Dialects`] holds the tables, which give each operation its [`Definition`].
//! - Broken text gives partial IR and [`Diagnostic`]s, never an `Err`. What the text does not say
//!   is *unknown*, and is never guessed.
//! - Ranges are bytes of [`Source::text`].
//!
//! # Side tables
//!
//! To attach something to operations, values or types, use them as the keys of a map.
//!
//! ```
//! use std::collections::HashMap;
//!
//! let document = mlirdb::Document::parse("module { module {} }");
//! let mut depths = HashMap::new();
//! for op in document.operations() {
//!     depths.insert(op, op.parent().map_or(0, |parent| depths[&parent] + 1));
//! }
//! assert_eq!(depths[&document.operations().last().unwrap()], 1);
//! ```
//!
//! Their hashes never change, but Clippy's `mutable_key_type` sees the caches behind them. Tell it
//! so in `clippy.toml`:
//!
//! ```toml
//! ignore-interior-mutability = [
//!     "mlirdb::Operation", "mlirdb::Region", "mlirdb::Block", "mlirdb::Value", "mlirdb::Operand",
//!     "mlirdb::Type", "mlirdb::Attribute", "mlirdb::Location",
//! ]
//! ```

#![warn(missing_docs, clippy::exhaustive_enums, clippy::exhaustive_structs)]

mod analysis;
mod bytecode;
mod characters;
mod data_loss;
mod definition;
mod diagnostic;
mod dialects;
mod document;
mod expectations;
mod explain;
#[cfg(unix)]
mod file_parts;
mod format;
mod gaps;
mod highlight;
mod host;
mod html;
mod ide;
mod ir;
mod layout;
mod lines;
mod located;
mod log;
mod print;
mod project;
mod release;
mod requirements;
mod rewrite;
mod settings;
mod source;
mod syntax;
mod table_faults;
mod text;
mod tools;

// Everything below is kept from release to release, so each name is listed.
pub use analysis::{
    BlockAnalysis, BlockStates, Change, Cost, CostRow, Costs, Count, Direction, Flops, Graph,
    GraphKind, Grouping, Lattice, Liveness, OperationCost, PeakMemory, Slice, Statistics,
    Uncounted, ValueAnalysis, ValueStates,
};
pub use characters::Characters;
pub use definition::{
    Arity, AttributeSpec, Availability, Constraint, Coverage, Definition, DefinitionKind,
    DefinitionPlace, Effect, EffectKind, PartSpec, Releases, ValueSpec, Verdict,
};
pub use diagnostic::{Code, Diagnostic, Note, Severity};
pub use dialects::{Dialects, Table, TableError};
pub use document::Document;
pub use explain::{Explanation, UnknownName};
pub use format::Formatted;
pub use gaps::{Gap, GapKind, GapUse};
pub use highlight::{Highlight, TokenClass};
pub use host::{FileId, Host, HostError, Snapshot};
pub use html::Html;
pub use ide::{
    Call, Completion, CompletionKind, Completions, FilePlace, Frame, Hover, Link, Origin, Rename,
    RenameError, SnippetPart, Symbol, TypeHint,
};
pub use ir::{
    AffineExpr, AffineExprKind, AffineMap, AffineOperator, Attribute, AttributeKind, Block,
    Dimension, Elements, EnumValue, Instance, IteratorType, Location, LocationKind, LoopNest,
    Operand, Operation, OwnedBlock, OwnedOperand, OwnedOperation, OwnedRegion, OwnedValue, Reading,
    Region, Signedness, Type, TypeKind, Value,
};
pub use layout::{DataLayout, TypeLayout};
pub use lines::EditorLines;
pub use log::{
    Dump, Found, Invalid, Log, LogError, Moment, PassChanges, Pattern, Program, Uncertainty,
};
pub use print::PrintOptions;
pub use release::{Release, UnknownRelease};
pub use requirements::{Requirement, Requirements};
pub use rewrite::{
    BlockId, Edits, NewOperation, OperationId, Place, Rewrite, RewriteError, RewriteErrorKind,
    ValueId,
};
pub use settings::{ImportRecipe, Settings, SettingsError};
pub use source::{MAX_FILE_SIZE, Options, Source};
pub use syntax::{SyntaxNode, SyntaxTree};
pub use text::Position;
pub use tools::{Part, ReduceOptions, Reduction, StripOptions, Stripped};
