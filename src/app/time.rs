//! What happens without a key: play, motion and background jobs.

use std::time::Duration;

use super::board::LENGTH;
use super::{App, Playback, View};
use crate::puzzle::Solution;

/// How often the progress of a background job is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

impl App {
    /// How far the background job that matters now has come, or `None` if none is running.
    pub fn progress(&self) -> Option<u64> {
        let (gallery, practice) = (&self.gallery, &self.practice);
        self.index
            .percent()
            .or_else(|| gallery.families.as_ref()?.percent())
            .or_else(|| practice.hint.as_ref()?.percent())
            .or_else(|| practice.count.as_ref()?.percent())
            .or_else(|| self.compare.efforts.as_ref()?.percent())
    }

    /// How soon [`tick`](Self::tick) will have something to do, or `None` at rest.
    pub fn until_next_tick(&self) -> Option<Duration> {
        let for_progress =
            (self.progress().is_some() || self.is_recording()).then_some(PROGRESS_INTERVAL);
        let for_play = self.playback().and_then(Playback::until_next_frame);
        let for_motion = self.motion.until_next_frame();
        [for_progress, for_play, for_motion, self.until_notice_goes()].into_iter().flatten().min()
    }

    /// Lets time pass, and says whether the screen needs drawing again.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let was_busy =
            self.motion.tick(elapsed) | self.progress().is_some() | self.update_recording();
        let is_racing = self.view == View::Compare;
        let playback =
            if is_racing { &mut self.compare.playback } else { &mut self.search.playback };
        let (steps, is_slow) = (playback.steps_in(elapsed), playback.speed.leaves_time_for(LENGTH));
        if steps > 0 {
            self.motion.stop();
            if is_slow && !self.settings.no_motion {
                self.motion.start(self.scenes());
            }
            if is_racing {
                self.compare.advance(steps);
            } else {
                self.search.advance(steps, self.index.get());
            }
        }
        let has_notice_gone = self.age_notice(elapsed, steps > 0);
        self.retry_waiting();
        was_busy || steps > 0 || has_notice_gone
    }

    /// Retries the waiting actions straight after collecting results, so that none can be left
    /// waiting for one that has arrived.
    pub(super) fn retry_waiting(&mut self) {
        self.update_jobs();
        let waiting = std::mem::take(&mut self.waiting);
        for (action, capacity) in &waiting {
            let result = self.apply(*action, capacity);
            self.handle_result(result, *action, capacity);
        }
        if self.waiting.len() < waiting.len() {
            self.update_jobs();
        }
        let Some(index) = self.index.get() else { return };
        let on_board = Solution::of(self.size(), &self.search.playhead.queens());
        if on_board != self.followed
            && let Some(solution) = on_board
        {
            self.gallery.select(index.number_of(&solution));
        }
        self.followed = on_board;
    }

    /// Collects results, starts the jobs that the current view needs, and cancels the others.
    fn update_jobs(&mut self) {
        self.index.poll();
        self.gallery.update_jobs(self.view == View::Solutions, &self.index);
        self.practice.update_jobs(self.view == View::Practice);
        self.compare.update_jobs(self.view == View::Compare, &self.index);
    }
}
