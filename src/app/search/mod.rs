//! The Search view: one position on the timeline, and what the class is doing with it.

mod caption;
mod diagonals;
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
use super::{Playback, Sentence, Settings, Speed};
use crate::index::Index;
use crate::program::{Diagonals, Numbering};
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
    /// The diagonals whose numbers are on the board.
    pub diagonals: Option<Diagonals>,
    /// The number of one of them, from a click on its element until the next action.
    pub(super) picked_diagonal: Option<usize>,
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
            diagonals: None,
            picked_diagonal: None,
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
        let is_predicting = self.mode.is_predicting();
        let step_size = if is_predicting { StepSize::Steps } else { self.step_size };
        let mut state = self.playhead.state(index, step_size);
        let mut view = if is_predicting {
            SearchView::redacted(&mut state, settings)
        } else {
            SearchView::new(&state, settings, self.mode.pointer())
        };
        if let Some(numbering) = self.numbering() {
            view.number_diagonals(&numbering, &state, self.picked_diagonal);
        }
        if is_predicting {
            let is_repeat = self.score.has_revealed(&self.playhead);
            return add_question(view, &self.playhead, self.mode, is_repeat);
        }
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

    pub(super) fn numbering(&self) -> Option<Numbering> {
        Some(Numbering::new(self.diagonals?, self.playhead.program(), self.playhead.source.code()))
    }

    /// Whether the numbers on the board are indices of an array in the Arrays pane.
    pub(super) fn shows_flag_indices(&self) -> bool {
        self.numbering().is_some_and(|numbering| numbering.has_flags())
    }

    /// Numbers the `/` diagonals, then the `\` ones, and then none. It says what the numbers are.
    pub(super) fn next_diagonals(&mut self) -> Option<Sentence> {
        self.picked_diagonal = None;
        self.diagonals = match self.diagonals {
            None => Some(Diagonals::Rising),
            Some(Diagonals::Rising) => Some(Diagonals::Falling),
            Some(Diagonals::Falling) => None,
        };
        Some(diagonals::explanation(&self.numbering()?, &self.playhead))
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
