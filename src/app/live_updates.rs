//! Taking in a student's program while it is being recorded, and again after each save.

use std::sync::mpsc::Receiver;

use super::live_run::{LiveRun, RunUpdate};
use super::{App, Sentence};
use crate::timeline::{Playhead, StepSize, Target};

impl App {
    pub fn follow_recording(&mut self, updates: Receiver<RunUpdate>) {
        self.recording = Some(LiveRun {
            updates,
            is_out_of_date: false,
            has_been_saved: false,
            place_before_save: None,
        });
    }

    /// Says whether the run has changed.
    pub(super) fn update_recording(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(recording) = &mut self.recording
            && let Ok(update) = recording.updates.try_recv()
        {
            let shown = || (self.search.playhead.clone(), self.search.step_size);
            match update {
                RunUpdate::Nothing => continue,
                RunUpdate::Saved => {
                    recording.is_out_of_date = true;
                    recording.has_been_saved = true;
                    self.tell(msg!(traced_saved));
                }
                RunUpdate::NotRun(playhead) => {
                    recording.is_out_of_date = false;
                    recording.place_before_save.get_or_insert_with(shown);
                    self.search.switch_to_new_version(playhead, StepSize::Steps);
                    self.notice = None;
                }
                RunUpdate::Recorded(playhead)
                    if recording.has_been_saved && has_not_passed(&playhead) =>
                {
                    recording.is_out_of_date = false;
                    let (_, step_size) = recording.place_before_save.take().unwrap_or_else(shown);
                    self.go_to_new_cause(playhead, step_size);
                }
                RunUpdate::Recorded(playhead) if recording.is_out_of_date => {
                    recording.is_out_of_date = false;
                    let (place, step_size) =
                        recording.place_before_save.take().unwrap_or_else(shown);
                    self.take_in_saved(playhead, &place, step_size);
                }
                RunUpdate::Recorded(playhead) => self.take_in_more(playhead),
            }
            has_changed = true;
        }
        has_changed
    }

    /// Someone who has moved keeps their line, and is told the verdict.
    fn take_in_more(&mut self, playhead: Playhead) {
        let step = self.search.playhead.step();
        let record = self.search.playhead.record().unwrap_or(0);
        if playhead.size() != self.size() {
            self.take_size_of(playhead);
        } else if record == 0 && !self.search.mode.is_predicting() {
            self.search.extend_run_and_jump(playhead);
        } else {
            // One line may make several steps.
            let same_step = playhead.seek(Target::Step(step), None, StepSize::Steps);
            let same_step = same_step.filter(|same| same.record() == Some(record));
            self.search
                .extend_run(same_step.or_else(|| playhead.at_record(record)).unwrap_or(playhead));
            self.tell_verdict();
        }
    }

    /// The old step may be on the line that was just mended.
    fn go_to_new_cause(&mut self, playhead: Playhead, step_size: StepSize) {
        self.notice = None;
        if playhead.size() == self.size() {
            self.search.switch_to_new_version(playhead, step_size);
        } else {
            self.take_size_of(playhead);
        }
    }

    /// The lines may have changed, so it is the step that is kept.
    fn take_in_saved(&mut self, playhead: Playhead, place: &Playhead, step_size: StepSize) {
        self.notice = None;
        if playhead.size() != self.size() {
            return self.take_size_of(playhead);
        }
        match playhead.at_step_of(place).filter(|_| place.record() > Some(0)) {
            Some(kept) => {
                self.search.switch_to_new_version(kept.snapped(step_size), step_size);
                self.tell_verdict();
            }
            None => self.search.switch_to_new_version(playhead, step_size),
        }
    }

    /// A program's size may only show once it has printed a board.
    fn take_size_of(&mut self, playhead: Playhead) {
        let panes = std::mem::take(&mut self.panes);
        let recording = self.recording.take();
        let speed = self.search.playback.speed;
        let diagonals = self.search.diagonals;
        *self = Self { panes, recording, ..Self::new(playhead, None, self.settings) };
        self.search.diagonals = diagonals;
        self.set_speed(speed);
    }

    fn tell_verdict(&mut self) {
        if let Some(traced) = self.search.playhead.traced().filter(|it| !it.is_recording) {
            self.announce(Sentence::from(&traced.summary));
        }
    }
}

fn has_not_passed(playhead: &Playhead) -> bool {
    playhead.traced().is_some_and(|it| !it.is_recording && it.summary.is_correct != Some(true))
}
