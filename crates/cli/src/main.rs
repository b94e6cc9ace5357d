//! The `mlirdb` command. It is built on the public library alone, and on the importer.

mod commands;
mod emit;
mod input;
mod logs;
mod output;
mod progress;
mod replace;
mod report;
mod watch;

use std::io;
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// How a command ended. The worst of several is the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// The input has errors, or the answer is no.
    Failure = 1,
    CouldNotRun = 2,
}

fn main() -> ExitCode {
    let status = commands::Command::given().run().unwrap_or_else(|error| {
        // A reader such as `head` closes the pipe once it has seen enough, which needs no comment.
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            output::complain(&error);
        }
        Status::CouldNotRun
    });
    ExitCode::from(status as u8)
}
