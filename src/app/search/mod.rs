//! The Search view: one position on the timeline, and what the class is doing with it.

mod caption;
mod faulty_run;
mod list;
mod mode;
mod navigation;
mod panes;
mod predict;
mod progress;
mod scene;
mod score;
mod snapshot;
mod tree;
mod view;

#[cfg(not(target_family = "wasm"))]
pub use list::ListedSolution;
pub use mode::Mode;
pub use panes::{Pane, Panes};
pub use score::Score;
pub use snapshot::*;
pub use tree::{Branch, TreeView};
pub use view::SearchView;

use super::scroll::Scroll;
use super::{
    ActionResult, Capacity, Jump, PlayControl, Playback, SearchAction, Settings, Speed, Way,
};
use crate::index::Index;
use crate::puzzle::{Size, Square};
use crate::timeline::{Playhead, StepSize, Target};
use caption::predict::add_question;
use mode::Guess;

pub struct Search {
    pub playhead: Playhead,
    pub mode: Mode,
    pub playback: Playback,
    pub step_size: StepSize,
    pub score: Score,
    /// The first line of the listing, from when the user scrolls it until the next move.
    pub code_top: Option<u64>,
    scroll: Scroll,
    before_jumps: Option<Playhead>,
    is_jumping: bool,
    /// Where the user was before changing the program, until they move. A shorter run cannot hold
    /// that place, but the next program may.
    before_reprogramming: Option<Playhead>,
}

impl Search {
    pub(super) fn new(playhead: Playhead) -> Self {
        Self {
            step_size: step_size_for(&playhead, StepSize::Steps),
            playhead,
            mode: Mode::Watch,
            playback: Playback::default(),
            score: Score::default(),
            code_top: None,
            scroll: Scroll::default(),
            before_jumps: None,
            is_jumping: false,
            before_reprogramming: None,
        }
    }

    pub fn size(&self) -> Size {
        self.playhead.size()
    }

    /// The step to which Backspace would return.
    pub fn return_step(&self) -> Option<u64> {
        self.before_jumps.as_ref().map(Playhead::step)
    }

    pub(super) fn search_view(&self, index: Option<&Index>, settings: Settings) -> SearchView {
        if self.mode.is_predicting() {
            let view = SearchView::redacted(self.playhead.state(index, StepSize::Steps), settings);
            let is_repeat = self.score.has_revealed(&self.playhead);
            return add_question(view, &self.playhead, self.mode, is_repeat);
        }
        let state = self.playhead.state(index, self.step_size);
        let mut view = SearchView::new(&state, settings, self.mode.pointer());
        if self.is_jumping
            && self.mode == Mode::Watch
            && let Some(step) = self.return_step()
        {
            view.sentence.detail.get_or_insert(msg!(caption_step_to_return_to, step));
        }
        view
    }

    pub(super) fn update(
        &mut self,
        action: SearchAction,
        index: Option<&Index>,
        capacity: &Capacity,
    ) -> ActionResult {
        self.scroll.keep_position(self.list_extent(index, capacity.listed));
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
            SearchAction::Predict(action) => return self.update_prediction(action),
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
    pub(super) fn start_playing(&mut self) {
        if self.playhead.is_finished(self.step_size) {
            self.rewind();
        }
        self.playback.play();
    }

    pub(super) fn fastest(&self, index: Option<&Index>) -> Speed {
        Speed::covering(self.playhead.totals(index).map_or(u64::MAX, |totals| totals.steps))
    }

    /// Starts afresh on another board, where Backspace returns to `saved_playhead`.
    pub(super) fn resize(&mut self, size: Size, saved_playhead: Option<Playhead>) {
        self.jump_to(Playhead::start(size, self.playhead.program()));
        (self.before_jumps, self.scroll) =
            (saved_playhead.filter(|at| at.step() > 0), Scroll::default());
    }

    /// Puts a longer recording of the same program in place of this one.
    pub(super) fn extend_run(&mut self, playhead: Playhead) {
        (self.playhead, self.before_jumps, self.is_jumping) = (playhead, None, false);
    }

    /// The same, at a point that may lie between two steps.
    pub(super) fn extend_run_and_jump(&mut self, playhead: Playhead) {
        self.show_lines_if_needed(&playhead);
        self.extend_run(playhead);
    }

    /// Puts the run of a changed program in place of this one.
    pub(super) fn switch_to_new_version(&mut self, playhead: Playhead, step_size: StepSize) {
        let has_stops = step_size != StepSize::Tests || playhead.source.has_tests();
        self.step_size = if has_stops { step_size } else { StepSize::Steps };
        self.playback.pause();
        self.moved();
        self.extend_run_and_jump(playhead);
    }

    fn show_lines_if_needed(&mut self, playhead: &Playhead) {
        self.step_size = step_size_for(playhead, self.step_size);
    }

    fn stop_in(&mut self, mode: Mode) {
        self.playback.pause();
        self.mode = mode;
    }
}

/// A cause may be between two steps, and a program with no board has only lines to show.
fn step_size_for(playhead: &Playhead, wanted: StepSize) -> StepSize {
    let has_no_steps = playhead.traced().is_some_and(|traced| traced.stops.is_empty());
    let is_between_steps = playhead.record() != playhead.snapped(wanted).record();
    if has_no_steps || is_between_steps { StepSize::Lines } else { wanted }
}
