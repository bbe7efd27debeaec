//! What happens without a key: play, motion and background jobs.

use std::time::Duration;

use super::board::LENGTH;
use super::{App, Playback, View};

/// How often the progress of a background job is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

impl App {
    /// How soon [`tick`](Self::tick) will have something to do, or `None` at rest.
    pub fn until_next_tick(&self) -> Option<Duration> {
        let for_progress =
            (self.progress().is_some() || self.is_recording()).then_some(PROGRESS_INTERVAL);
        let for_play = self.playback().and_then(Playback::until_next_frame);
        let for_motion = self.motion.until_next_frame();
        let for_held_key = self.search.key_repeat.time_left();
        [for_progress, for_play, for_motion, for_held_key, self.until_notice_goes()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Lets time pass, and says whether the screen needs drawing again.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let was_busy =
            self.motion.tick(elapsed) | self.progress().is_some() | self.update_recording();
        self.search.key_repeat.tick(elapsed);
        let is_racing = self.view == View::Compare;
        let playback =
            if is_racing { &mut self.compare.playback } else { &mut self.search.playback };
        let steps = playback.steps_in(elapsed);
        let is_slow = playback.speed.leaves_time_for(LENGTH);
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
}
