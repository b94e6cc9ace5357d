//! The salsa database: from the text of files to linked, verified modules.
//!
//! ```text
//! file → documents → outline → chunks → lowered chunks → module → verified chunks
//! ```
//!
//! Chunks are interned by their text and context, so an edit leaves the queries of all other chunks
//! valid. But even to find that out takes time for each, so a file's last analysis is an input of
//! the next, which most edits only have to patch. This is the only crate that sees salsa.

mod aliases;
mod analysis;
mod bytecode;
mod chunks;
mod database;
mod diagnostics;
mod documents;
mod keyed;
mod memos;
pub mod oracle;
mod parallel;
mod patch;
#[cfg(test)]
mod tests;
mod verification;
mod vetoes;

pub use crate::analysis::Analysis;
pub use crate::database::{Cancelled, Database, File, Options};
pub use crate::memos::Memos;
pub use crate::parallel::on_threads;
