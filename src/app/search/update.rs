//! Carrying out an action in the Search view.

use super::mode::Guess;
use super::{Mode, Search};
use crate::app::scroll::Scroll;
use crate::app::{ActionResult, Capacity, Jump, PlayControl, SearchAction, Way};
use crate::index::Index;
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::timeline::{Playhead, StepSize, Target};

impl Search {
    pub(in crate::app) fn update(
        &mut self,
        action: SearchAction,
        index: Option<&Index>,
        capacity: &Capacity,
    ) -> ActionResult {
        self.scroll.keep_position(self.list_extent(index, capacity.listed));
        let is_repeat = self.key_repeat.is_repeat(action);
        self.picked_diagonal = None;
        match action {
            SearchAction::Play(play_control) => return self.play(play_control, index),
            SearchAction::Jump(jump) => return self.jump(jump, index),
            SearchAction::Return => return self.go_back(),
            SearchAction::ToggleStepSize(step_size) => {
                self.step_size =
                    if self.step_size == step_size { StepSize::Steps } else { step_size };
                self.playhead = self.playhead.snapped(self.step_size);
                self.before_reprogramming.take_if(|place| place.step() == self.playhead.step());
            }
            SearchAction::Scroll(way) => self.scroll.turn(way.sign()),
            SearchAction::ScrollTo(top) => self.scroll.go_to(top),
            SearchAction::ScrollCodeTo(top) => self.code_top = Some(top),
            SearchAction::Inspect => {
                let last = self.playhead.last().map(|last| last.square());
                self.stop_in(Mode::Inspect(self.mode.pointer().or(last).unwrap_or(Square::CORNER)));
            }
            SearchAction::StartPredicting => return self.predict(),
            SearchAction::Move(direction) => match &mut self.mode {
                Mode::Inspect(at) | Mode::Ask(at) => {
                    *at = direction.move_cursor(self.playhead.size(), *at)
                }
                Mode::Reveal(_) => return self.ask(),
                Mode::Watch | Mode::Point(_) => {}
            },
            SearchAction::Pick(square) => match self.mode {
                Mode::Ask(_) => self.reveal(Some(Guess::Place(square))),
                Mode::Reveal(_) => return self.ask(),
                Mode::Inspect(_) => self.stop_in(Mode::Inspect(square)),
                Mode::Point(at) if at == square => self.stop_in(Mode::Watch),
                Mode::Watch | Mode::Point(_) => self.stop_in(Mode::Point(square)),
            },
            SearchAction::PickDiagonal(diagonals, index) => {
                // A square that was clicked earlier would stand out beside the diagonal.
                self.stop_in(if self.mode.is_predicting() { self.mode } else { Mode::Watch });
                self.diagonals = Some(diagonals);
                self.picked_diagonal = Some(index);
            }
            SearchAction::Predict(action) => return self.update_prediction(action, is_repeat),
        }
        ActionResult::Done
    }

    fn play(&mut self, play_control: PlayControl, index: Option<&Index>) -> ActionResult {
        match play_control {
            PlayControl::Toggle if self.playback.is_playing() => self.playback.pause(),
            PlayControl::Toggle => self.start_playing(),
            PlayControl::Step(way) => {
                self.playback.pause();
                self.step(way);
            }
            PlayControl::Edge(Way::Back) => self.rewind(),
            PlayControl::Edge(Way::Forward) => return self.jump(Jump::To(Target::End), index),
            PlayControl::Pace(pace) => {
                self.playback.change(pace, self.fastest(index));
                return ActionResult::Done;
            }
        }
        ActionResult::Moved
    }

    /// At the end, it starts again.
    pub(in crate::app) fn start_playing(&mut self) {
        if self.playhead.is_finished(self.step_size) {
            self.rewind();
        }
        self.playback.play();
    }

    /// An answer in Predict holds only for the search that was asked about. So if this program
    /// takes other steps, the question is put again.
    pub(in crate::app) fn reprogram(&mut self, program: Program) -> ActionResult {
        let old = self.playhead.program();
        let has_other_steps = program.bug != old.bug || program.first != old.first;
        let asks_again = has_other_steps && self.mode.is_predicting();
        if asks_again && matches!(self.mode, Mode::Reveal(_)) {
            self.playhead.back(StepSize::Steps);
        }
        self.go_to_same_point(program);
        if asks_again { self.predict() } else { ActionResult::Done }
    }

    /// Starts afresh on another board, where Backspace returns to `saved_playhead`.
    pub(in crate::app) fn resize(&mut self, size: Size, saved_playhead: Option<Playhead>) {
        self.jump_to(Playhead::start(size, self.playhead.program()));
        self.before_jumps = saved_playhead.filter(|at| at.step() > 0);
        self.scroll = Scroll::default();
    }

    /// Puts a longer recording of the same program in place of this one.
    pub(in crate::app) fn extend_run(&mut self, playhead: Playhead) {
        self.playhead = playhead;
        self.before_jumps = None;
        self.is_jumping = false;
    }

    /// The same, at a point that may lie between two steps.
    pub(in crate::app) fn extend_run_and_jump(&mut self, playhead: Playhead) {
        self.show_lines_if_needed(&playhead);
        self.extend_run(playhead);
    }

    /// Puts the run of a changed program in place of this one.
    pub(in crate::app) fn switch_to_new_version(
        &mut self,
        playhead: Playhead,
        step_size: StepSize,
    ) {
        let has_stops = step_size != StepSize::Tests || playhead.source.has_tests();
        self.step_size = if has_stops { step_size } else { StepSize::Steps };
        self.playback.pause();
        self.moved();
        self.extend_run_and_jump(playhead);
    }
}
