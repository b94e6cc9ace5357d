//! A progress bar that shows only on a terminal, and only once the work has turned out to be long.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::output;

/// The bar disappears when this is dropped.
pub struct Progress(Option<Bar>);

struct Bar {
    bar: ProgressBar,
    stop: Sender<()>,
    painter: JoinHandle<()>,
}

const DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(100);

impl Progress {
    pub fn new(activity: &'static str, steps: usize) -> Self {
        let template = if steps > 1 {
            "{spinner} {msg} {bar:30} {pos}/{len} {elapsed}"
        } else {
            "{spinner} {msg} {elapsed}"
        };
        Self::start(activity, Some(steps as u64), template)
    }

    /// One that its [counter](Self::byte_counter) moves.
    pub fn of_bytes(activity: &'static str) -> Self {
        Self::start(activity, None, "{spinner} {msg} {bar:30} {bytes} {elapsed}")
    }

    /// Takes the bytes so far, and their total if it is known. A bar of steps pays it no heed.
    pub fn byte_counter(&self) -> impl FnMut(u64, Option<u64>) + Send + use<> {
        let bar = self.0.as_ref().map(|it| it.bar.clone()).filter(|bar| bar.length().is_none());
        move |done, total| {
            let Some(bar) = &bar else { return };
            if let Some(total) = total.filter(|_| bar.length().is_none()) {
                bar.set_length(total);
            }
            bar.set_position(done);
        }
    }

    /// Warns with the bar out of the way, for work that cannot borrow this.
    pub fn warner(&self) -> impl Fn(&str) + Send + use<> {
        let bar = self.0.as_ref().map(|it| it.bar.clone());
        move |warning| match &bar {
            Some(bar) => bar.suspend(|| output::warn(warning)),
            None => output::warn(warning),
        }
    }

    fn start(activity: &'static str, steps: Option<u64>, template: &'static str) -> Self {
        Self(io::stderr().is_terminal().then(|| {
            let bar = ProgressBar::with_draw_target(steps, ProgressDrawTarget::hidden());
            let (stop, stopped) = mpsc::channel();
            let painted = bar.clone().with_message(activity);
            let painter = thread::spawn(move || {
                let goes_on = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if goes_on(DELAY) {
                    show(&painted, template);
                    while goes_on(FRAME) {
                        painted.tick();
                    }
                }
                painted.finish_and_clear();
            });
            Bar { bar, stop, painter }
        }))
    }

    pub fn advance(&self) {
        if let Some(Bar { bar, .. }) = &self.0 {
            bar.inc(1);
        }
    }

    /// Writes to standard output, which may be the terminal that the bar is on.
    pub fn write(&self, out: &mut impl Write, text: &str) -> io::Result<()> {
        if self.0.is_none() || text.is_empty() || !io::stdout().is_terminal() {
            return out.write_all(text.as_bytes());
        }
        self.suspend(|| out.write_all(text.as_bytes()).and_then(|()| out.flush()))
    }

    /// Runs `write` with the bar out of the way.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(Bar { bar, .. }) => bar.suspend(write),
            None => write(),
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Bar { stop, painter, .. }) = self.0.take() {
            drop(stop);
            let _ = painter.join();
        }
    }
}

fn show(bar: &ProgressBar, template: &str) {
    bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
    bar.set_draw_target(ProgressDrawTarget::stderr());
}
