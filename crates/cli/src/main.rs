//! The `mlirdb` program.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    mlirdb_cli::run(std::env::args_os().collect()).into()
}
