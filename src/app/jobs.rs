//! The work that goes on in the background.

use super::{App, View};

impl App {
    /// How far the background job that matters now has come, or `None` if none is running.
    pub fn progress(&self) -> Option<u64> {
        let gallery = &self.gallery;
        let practice = &self.practice;
        self.index
            .percent()
            .or_else(|| gallery.families.as_ref()?.percent())
            .or_else(|| practice.hint.as_ref()?.percent())
            .or_else(|| practice.count.as_ref()?.percent())
            .or_else(|| self.compare.efforts.as_ref()?.percent())
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.is_out_of_date)
            || self.search.playhead.traced().is_some_and(|traced| traced.is_recording)
    }

    /// Collects results, starts the jobs that the current view needs, and cancels the others.
    pub(super) fn update_jobs(&mut self) {
        self.index.poll();
        self.gallery.update_jobs(self.view == View::Solutions, &self.index);
        self.practice.update_jobs(self.view == View::Practice);
        self.compare.update_jobs(self.view == View::Compare, &self.index);
    }
}
