//! How a view runs a slow count: on another thread, with progress, cancelled when dropped.

use std::sync::{Arc, OnceLock};
use std::thread;

use crate::index::Progress;
use crate::puzzle::Size;

/// Up to this size every job takes a few milliseconds at most, and showing progress would flicker.
const IMMEDIATE_UP_TO: u8 = 9;

pub struct Job<T> {
    progress: Arc<Progress>,
    delivered: Arc<OnceLock<Arc<T>>>,
    /// Changes only in `poll`, so that one frame never sees a job both running and done.
    result: Option<Arc<T>>,
}

impl<T: Send + Sync + 'static> Job<T> {
    /// Starts `work` on a board of this size.
    pub fn start(
        size: Size,
        work: impl Fn(&Progress) -> Option<T> + Clone + Send + 'static,
    ) -> Self {
        if size.n() <= IMMEDIATE_UP_TO {
            return Self::done(Progress::unwatched(work));
        }
        let job = Self { progress: Arc::default(), delivered: Arc::default(), result: None };
        let progress = Arc::clone(&job.progress);
        let delivered = Arc::clone(&job.delivered);
        let in_background = work.clone();
        let thread = thread::Builder::new().spawn(move || {
            in_background(&progress).map(|result| delivered.set(Arc::new(result)).is_ok())
        });
        // If the system has no thread to spare, a wait is better than a lost lesson.
        thread.map_or_else(|_| Self::done(Progress::unwatched(work)), |_| job)
    }

    pub fn done(result: T) -> Self {
        Self { progress: Arc::default(), delivered: Arc::default(), result: Some(Arc::new(result)) }
    }
}

impl<T> Job<T> {
    pub fn get(&self) -> Option<&T> {
        self.result.as_deref()
    }

    /// The result, for another job to use.
    pub fn share(&self) -> Option<Arc<T>> {
        self.result.clone()
    }

    /// How far the work has come, or `None` once it is done.
    pub fn percent(&self) -> Option<u64> {
        self.result.is_none().then(|| self.progress.percent())
    }

    /// Collects the result, and says whether it has only now arrived.
    pub fn poll(&mut self) -> bool {
        let was_running = self.result.is_none();
        if was_running {
            self.result = self.delivered.get().cloned();
        }
        was_running && self.result.is_some()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Keeps a job in `slot` while it is wanted, and cancels an unfinished one when it is not.
/// `start` gives `None` if it must wait for another job.
pub fn keep<T>(slot: &mut Option<Job<T>>, wanted: bool, start: impl FnOnce() -> Option<Job<T>>) {
    match slot {
        Some(job) if wanted => _ = job.poll(),
        Some(job) if job.get().is_none() => *slot = None,
        None if wanted => *slot = start(),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn a_job_that_is_no_longer_wanted_stops() {
        let (stopped, wait) = std::sync::mpsc::channel();
        let mut slot = Some(Job::<()>::start(size(16), move |progress| {
            while progress.advance().is_some() {
                thread::yield_now();
            }
            stopped.send(()).ok()
        }));
        keep(&mut slot, false, || None);
        assert_eq!(wait.recv_timeout(std::time::Duration::from_secs(60)), Ok(()));
    }
}
