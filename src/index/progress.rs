//! How a long computation reports its progress and learns that it is no longer wanted.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Shared between a computation and whoever waits for it. A cancelled computation returns `None`.
#[derive(Debug, Default)]
pub(crate) struct Progress {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// Runs `work` to its end with nobody watching.
    pub fn unwatched<T>(work: impl FnOnce(&Self) -> Option<T>) -> T {
        work(&Self::default()).expect("nobody else holds this progress, so it cannot be cancelled")
    }

    pub fn percent(&self) -> u64 {
        (100 * self.done.load(Relaxed)).checked_div(self.total.load(Relaxed)).unwrap_or(0).min(100)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Starts a stage that has `parts` parts.
    pub fn begin(&self, parts: usize) {
        self.done.store(0, Relaxed);
        self.total.store(parts as u64, Relaxed);
    }

    /// Notes a finished part. `None` means stop, so callers write `progress.advance()?`.
    pub fn advance(&self) -> Option<()> {
        self.done.fetch_add(1, Relaxed);
        (!self.cancelled.load(Relaxed)).then_some(())
    }
}
