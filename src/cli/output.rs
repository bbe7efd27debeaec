//! What the subcommands share in writing: messages, JSON lines and the progress bar.

use std::borrow::Borrow;
use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::ValueEnum;
use indicatif::ProgressBar;
use serde::Serialize;

use crate::index::Progress;
use crate::marking::Verdict;
use crate::messages::{Locale, Message};
use crate::text::printable;

/// Work that ends sooner than this shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

/// As a text report writes it, in any language.
pub fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Pass => "pass",
        Verdict::Fail => "FAIL",
        Verdict::CannotTell => "CANNOT TELL",
    }
}

/// As JSON and CSV write it.
pub fn verdict_name(verdict: Verdict) -> String {
    verdict_word(verdict).to_lowercase()
}

/// Writes one line to stderr. If that fails, there is nobody left to tell.
pub fn tell(locale: Locale, message: impl Borrow<Message>) {
    let _ = writeln!(io::stderr(), "queens: {}", printable(&locale.text(message)));
}

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    writeln!(out, "{}", printable(&serde_json::to_string(value)?))
}

/// A reader that has seen enough, as `head` does, is no error.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// For a verdict: a reader that has stopped listening must not turn a failure into exit 0.
pub fn ignoring_broken_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        _ => written,
    }
}

/// Runs `work`, with a progress bar if it takes long and stderr is a terminal.
pub fn with_progress_bar<T>(work: impl FnOnce(&Progress) -> Option<T>) -> T {
    Progress::unwatched(|progress| {
        let (running, finished) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            // With no thread to spare, the work goes on without a bar.
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                let bar = ProgressBar::new(100);
                while finished.recv_timeout(PROGRESS_DELAY) == Err(RecvTimeoutError::Timeout) {
                    bar.set_position(progress.percent());
                }
                bar.finish_and_clear();
            });
            let _running = running;
            work(progress)
        })
    })
}
