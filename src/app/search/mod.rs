//! The Search view: one position on the timeline, and what the class is doing with it.

mod caption;
mod faulty_run;
mod key_repeat;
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
mod update;
mod view;

pub use list::ListedSolution;
pub use mode::Mode;
pub use panes::{Pane, Panes};
pub use score::Score;
pub use snapshot::*;
pub use tree::{Branch, TreeView};
pub use view::SearchView;

use super::scroll::Scroll;
use super::{Playback, Settings, Speed};
use crate::index::Index;
use crate::puzzle::Size;
use crate::timeline::{Playhead, Remark, StepSize};
use caption::predict::add_question;
use key_repeat::KeyRepeat;

pub struct Search {
    pub playhead: Playhead,
    pub mode: Mode,
    pub playback: Playback,
    pub step_size: StepSize,
    pub score: Score,
    pub(super) key_repeat: KeyRepeat,
    /// The first line of the listing, from when the user scrolls it until the next move.
    pub code_top: Option<u64>,
    /// The number of the remark on a student's program that is being shown, until the next move.
    remark: Option<usize>,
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
            key_repeat: KeyRepeat::default(),
            code_top: None,
            remark: None,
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
        if let Some(remark) = self.shown_remark() {
            view.show_remark(remark, settings.locale);
        } else if self.is_jumping
            && self.mode == Mode::Watch
            && let Some(step) = self.return_step()
        {
            view.sentence.detail.get_or_insert(msg!(caption_step_to_return_to, step));
        }
        view
    }

    pub(super) fn shown_remark(&self) -> Option<&Remark> {
        let remarks = &self.playhead.traced()?.remarks;
        remarks.get(self.remark?).filter(|_| self.mode == Mode::Watch)
    }

    pub(super) fn fastest(&self, index: Option<&Index>) -> Speed {
        Speed::covering(self.playhead.totals(index).map_or(u64::MAX, |totals| totals.steps))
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
