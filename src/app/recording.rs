//! Taking in more of a student's program while it is still being recorded.

use std::sync::mpsc::{Receiver, TryRecvError};

use super::{App, Recorded};
use crate::timeline::StepSize;

impl App {
    /// An update that is `None` is ignored.
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    pub fn follow_recording(&mut self, updates: Receiver<Option<Recorded>>) {
        self.recording = Some(updates);
    }

    /// Says whether the run has changed.
    pub(super) fn update_recording(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(updates) = &self.recording {
            match updates.try_recv() {
                Ok(None) => continue,
                Ok(Some(recorded)) => self.take_in(recorded),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.recording = None,
            }
            has_changed = true;
        }
        has_changed
    }

    /// Someone who has moved keeps their line, and is told the verdict.
    fn take_in(&mut self, Recorded { playhead, is_last }: Recorded) {
        // Its size may only show once it has printed a board.
        if playhead.size() != self.size() {
            let (panes, recording) = (std::mem::take(&mut self.panes), self.recording.take());
            let speed = self.search.playback.speed;
            *self = Self { panes, recording, ..Self::new(playhead, None, self.settings) };
            self.set_speed(speed);
            return;
        }
        let (step, record) =
            (self.search.playhead.step(), self.search.playhead.record().unwrap_or(0));
        if is_last && let Some(traced) = playhead.traced().filter(|_| record > 0) {
            self.tell(traced.summary.headline.clone());
        }
        if record == 0 && !self.search.mode.is_predicting() {
            self.search.open_run(playhead);
            return;
        }
        // One line may make several steps.
        let same_step = playhead
            .seek(crate::timeline::Target::Step(step), None, StepSize::Steps)
            .filter(|same| same.record() == Some(record));
        let kept = same_step.or_else(|| playhead.at_record(record)).unwrap_or(playhead);
        self.search.replace_run(kept);
    }
}
