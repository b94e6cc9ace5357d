//! `mlirdb._native`: the public library as Python classes. It converts, and decides nothing.
//!
//! A doc comment on a class or a method is its docstring. `python/mlirdb/_native.pyi` has the
//! types, and the plain results and the exceptions are defined beside it.

mod analysis;
mod copies;
mod definition;
mod diagnostic;
mod dialects;
mod document;
mod editor;
mod host;
mod input;
mod ir;
mod log;
mod plumbing;
mod rewrite;
mod source;
mod syntax;
mod tools;

use std::ffi::OsString;
use std::io::{self, Write};

use pyo3::prelude::*;

/// Reading is mostly allocating, and the command has this allocator too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The native part of mlirdb. Import everything from `mlirdb` itself.
// Waiting for a fork counts on the GIL to keep all other threads out of the library.
#[pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        _run_command,
        analysis::{BlockStates, Costs, DataLayout, Liveness, Slice},
        definition::{Constraint, Definition},
        diagnostic::Diagnostic,
        dialects::{Dialects, Settings, Table},
        document::Document,
        host::{FileId, Host, Snapshot},
        ir::{
            AffineExpr, AffineMap, Attribute, Block, Location, OpOperand, Operation, Region, Type,
            Value,
        },
        log::{Dump, Log},
        plumbing::errors::_panic,
        rewrite::{BlockId, Edits, OperationId, Place, Rewrite, ValueId},
        source::Source,
        syntax::SyntaxNode,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))?;
        module.add("InternalError", crate::plumbing::errors::internal_error(module.py())?)?;
        // The package says what is public.
        module.delattr("__all__")?;
        crate::plumbing::fork::register(module)
    }
}

/// Runs the `mlirdb` command, and gives its exit status.
#[pyfunction]
fn _run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    let status = py.detach(|| mlirdb_cli::run(arguments));
    // A Rust program does this as it ends. The command has reported any write that failed.
    let _ = io::stdout().flush();
    status
}
