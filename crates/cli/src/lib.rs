//! The `mlirdb` command. It reads MLIR through the public library alone.
//!
//! It is a library only so that the Python module can run it too. None of this is a public API.

mod commands;
mod emit;
mod input;
mod logs;
mod output;
mod progress;
mod replace;
mod report;
mod watch;

use std::ffi::OsString;
use std::io;

/// How a command ended. The worst of several is the greatest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    /// The input has errors, or the answer is no.
    Failure = 1,
    CouldNotRun = 2,
}

/// Runs the command with these arguments, the first of which names the program, and gives its exit
/// status. Faulty arguments and `--help` end the process.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let status = commands::Command::given(arguments).run().unwrap_or_else(|error| {
        // A reader such as `head` closes the pipe once it has seen enough, which needs no comment.
        if error
            .downcast_ref::<io::Error>()
            .is_none_or(|error| error.kind() != io::ErrorKind::BrokenPipe)
        {
            output::complain(&error);
        }
        Status::CouldNotRun
    });
    status as u8
}
