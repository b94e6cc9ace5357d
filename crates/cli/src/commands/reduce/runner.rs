//! Runs a command on a candidate, and tells whether two runs have failed in the same way.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Seek};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use mlirdb::Source;
use regex_lite::Regex;

use crate::emit;
use crate::input::Input;

pub struct Runner<'a> {
    command: &'a [OsString],
    /// That of the input, since a compiler may go by its extension. Standard input has none.
    file_name: Option<OsString>,
    timeout: Duration,
    is_interrupted: Arc<AtomicBool>,
}

#[derive(Clone)]
pub struct Outcome {
    /// `None` if it ran out of time.
    status: Option<ExitStatus>,
    /// Standard output, and then standard error.
    pub output: String,
    /// Where standard error starts in that.
    errors_start: usize,
}

/// More of a command's output than this is not read.
const MOST_OUTPUT: u64 = 256 << 20;

const POLL: Duration = Duration::from_millis(2);

/// The first line that reports a failure, from the word that says so.
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    let words =
        r"error:|error\[[\w-]+\]:|Error:|ERROR|Assertion|UNREACHABLE|panicked at|Check failed";
    Regex::new(&format!(r"(?:{words}).*")).expect("the pattern is valid")
});

/// What differs between candidates that fail for one reason: paths, names of values, and numbers
/// that are no part of a word.
static INCIDENTAL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\S*mlirdb-reduce-\S*|[%^][\w$.#-]+|\b(?:0x[[:xdigit:]]+|\d+)\b")
        .expect("the pattern is valid")
});

impl<'a> Runner<'a> {
    pub fn new(command: &'a [OsString], input: &Input, timeout: Duration) -> anyhow::Result<Self> {
        let file_name = input.place().file_name().map(OsString::from);
        // The commands are in process groups of their own, which an interrupt does not reach.
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [signal_hook::consts::SIGINT, signal_hook::consts::SIGTERM] {
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        // Without a terminal it may run under `nohup`, which a handler would undo.
        if io::stderr().is_terminal() {
            #[cfg(unix)]
            signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
        }
        Ok(Self { command, file_name, timeout, is_interrupted })
    }

    pub fn run(&self, candidate: &Source) -> anyhow::Result<Outcome> {
        let folder = tempfile::Builder::new().prefix("mlirdb-reduce-").tempdir()?;
        let path = match &self.file_name {
            Some(name) => folder.path().join(name),
            None => folder.path().join("input").with_extension(emit::extension(candidate)),
        };
        fs::write(&path, candidate.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;

        // Unlike a pipe, a file never makes the command wait.
        let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).arg(&path).stdin(Stdio::null());
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.spawn().with_context(|| format!("cannot run {}", self.command[0].display()))?;

        let status = self.wait(&mut child)?;
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), "interrupted");
        let printed = read(&mut stdout)?;
        Ok(Outcome { status, errors_start: printed.len(), output: printed + &read(&mut stderr)? })
    }

    fn wait(&self, child: &mut Child) -> anyhow::Result<Option<ExitStatus>> {
        let start = Instant::now();
        while start.elapsed() < self.timeout && !self.is_interrupted.load(Ordering::Relaxed) {
            if let Some(status) = child.try_wait()? {
                return Ok(Some(status));
            }
            std::thread::sleep(POLL);
        }
        // A script's compiler must stop with it.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        }
        let _ = child.kill();
        child.wait()?;
        Ok(None)
    }
}

fn read(log: &mut File) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    log.rewind()?;
    log.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Outcome {
    /// Whether it has failed, with the status and the first complaint of the other.
    pub fn fails_like(&self, other: &Self) -> bool {
        let reason =
            |it: &Self| it.complaint().map(|line| INCIDENTAL.replace_all(line, "").into_owned());
        self.status.is_none_or(|status| !status.success())
            && self.status == other.status
            && reason(self) == reason(other)
    }

    /// How it ended, and its first complaint.
    pub fn summary(&self) -> String {
        let end = self.status.map_or("out of time".to_owned(), |status| status.to_string());
        match self.complaint() {
            Some(complaint) => format!("{end}; {complaint:.200}"),
            None => end,
        }
    }

    /// If no word tells it, this is the first line of standard error.
    fn complaint(&self) -> Option<&str> {
        if let Some(found) = COMPLAINT.find(&self.output) {
            return Some(found.as_str().trim_end());
        }
        // What a command has said by the time that it is stopped is a matter of chance.
        self.status?;
        self.output[self.errors_start..].lines().map(str::trim).find(|line| !line.is_empty())
    }
}
