//! The whole state of the app.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::board::Motion;
use super::live_run::LiveRun;
use super::search::{Mode, Pane, Panes, SearchView};
use super::{
    Action, Capacity, Compare, Gallery, Job, Overlay, Playback, Practice, Question, Racer, Search,
    Sentence, Settings, Speed, View,
};
use crate::index::Index;
use crate::messages::Message;
use crate::program::{Bug, Program};
use crate::puzzle::{Size, Solution, Square};
use crate::timeline::{Playhead, Source, StepSize};

pub struct App {
    pub view: View,
    pub overlay: Option<Overlay>,
    pub settings: Settings,
    pub panes: Panes,
    pub motion: Motion,
    pub index: Job<Index>,
    pub search: Search,
    pub gallery: Gallery,
    pub practice: Practice,
    pub compare: Compare,
    /// The last bug that was chosen, for `r` to put back.
    pub(super) last_bug: Option<Bug>,
    pub(super) notice: Option<Notice>,
    /// Actions that need a background job's result, in the order that they were asked for.
    pub(super) waiting: Vec<(Action, Capacity)>,
    /// The solution on the search's board when the gallery last followed it.
    pub(super) followed: Option<Solution>,
    pub(super) saved_by_size: HashMap<Size, SavedViews>,
    /// The practice boards of the other sizes.
    pub(super) practice_by_size: HashMap<Size, Practice>,
    pub(super) recording: Option<LiveRun>,
}

/// How the other views were left on another size of board.
pub struct SavedViews {
    pub(super) playhead: Playhead,
    pub(super) gallery: Gallery,
    pub(super) race: [Racer; 2],
}

/// A reply to the last action.
pub(super) struct Notice {
    pub sentence: Sentence,
    pub time_left: Duration,
    /// Play has moved on, so the notice hides a newer caption.
    pub is_outdated: bool,
}

impl App {
    /// With no index, it builds one meanwhile.
    pub fn new(playhead: Playhead, index: Option<Index>, settings: Settings) -> Self {
        let size = playhead.size();
        Self {
            view: View::Search,
            overlay: None,
            settings,
            panes: Panes::default(),
            motion: Motion::default(),
            index: index.map_or_else(|| build_index(size), Job::done),
            search: Search::new(playhead),
            gallery: Gallery::new(),
            practice: Practice::new(size),
            compare: Compare::new(size),
            last_bug: None,
            notice: None,
            waiting: Vec::new(),
            followed: None,
            saved_by_size: HashMap::new(),
            practice_by_size: HashMap::new(),
            recording: None,
        }
    }

    /// Whether the menu and the size of the board can give it another program.
    pub fn can_change_program(&self) -> bool {
        matches!(self.search.playhead.source, Source::BuiltIn(_))
    }

    pub fn size(&self) -> Size {
        self.search.size()
    }

    /// All that the Search view shows.
    pub fn search_view(&self) -> SearchView {
        self.search.search_view(self.index.get(), self.settings)
    }

    /// Whether the search is known to reach the position on the practice board.
    pub fn can_open_practice(&self) -> bool {
        let playhead = &self.search.playhead;
        let queens = &self.practice.queens;
        self.index.get().is_some_and(|index| playhead.with_queens(queens, index).is_ok())
    }

    /// The queens of the practice board of this size.
    pub fn practice_queens(&self, size: Size) -> &[Square] {
        let practice = if size == self.size() {
            Some(&self.practice)
        } else {
            self.practice_by_size.get(&size)
        };
        practice.map_or(&[], |practice| &practice.queens)
    }

    pub fn set_practice_queens(&mut self, size: Size, queens: &[Square]) {
        let practice = Practice::with(size, queens);
        if size == self.size() {
            self.practice = practice;
        } else {
            self.practice_by_size.insert(size, practice);
        }
    }

    /// The controls of the current view, if it plays just now.
    pub fn playback(&self) -> Option<&Playback> {
        match (self.view, self.search.mode) {
            (View::Search, Mode::Watch | Mode::Point(_)) => Some(&self.search.playback),
            (View::Compare, _) => Some(&self.compare.playback),
            (View::Search | View::Solutions | View::Practice, _) => None,
        }
    }

    /// The valid answers to a question, once they are known.
    pub fn answers(&self, question: Question) -> Option<RangeInclusive<u64>> {
        let totals = self.search.playhead.totals(self.index.get());
        Some(match question {
            Question::Step => 0..=totals?.steps,
            Question::Solution if self.view == View::Solutions => 1..=self.index.get()?.solutions(),
            Question::Solution => 1..=totals?.solutions,
            Question::Size => 1..=self.settings.host.largest_n().into(),
        })
    }

    /// The speeds that the current view offers.
    pub fn speeds(&self) -> Vec<Speed> {
        Speed::up_to(match self.view {
            View::Compare => Compare::fastest(),
            _ => self.search.fastest(self.index.get()),
        })
    }

    /// Sets how fast both views play. From then on, each has a speed of its own.
    pub fn set_speed(&mut self, speed: Speed) {
        self.search.playback.speed = speed;
        self.compare.playback.speed = speed.at_most(Compare::fastest());
    }

    pub fn wanted_panes(&self, has_spare_room: bool) -> Vec<Pane> {
        self.panes.wanted(&self.search.playhead, has_spare_room)
    }

    /// A quiet remark to go with a pane's name.
    pub fn note_on(&self, pane: Pane, view: &SearchView) -> Option<Message> {
        let snapshot = view.snapshot.as_ref();
        match pane {
            Pane::Code => Some(Message::verbatim(&snapshot?.code.note)),
            Pane::Arrays => snapshot?.variables.key.clone(),
            Pane::Stack => snapshot?.stack.entries.as_ref().map(|_| msg!(stack_call_and_stack)),
            Pane::Tree => Some(self.note_on_tree()),
            Pane::Levels => Some(msg!(levels_queens_placed)),
            Pane::Solutions => view.solutions_found(),
            Pane::Output => None,
            Pane::Score => {
                let (correct, total) = self.search.score.tally();
                Some(msg!(predict_score, correct, total))
            }
        }
    }

    /// A tree with no pruned branches must not look as if nothing were pruned.
    fn note_on_tree(&self) -> Message {
        let choice = self.program().choice();
        let can_show_pruned = self.search.playhead.source.tests_in_order();
        let has_key = self.playback().is_some();
        match self.search.step_size {
            StepSize::Tests | StepSize::Lines if can_show_pruned => msg!(tree_key, choice),
            StepSize::Steps if can_show_pruned && has_key => msg!(tree_how_to_show_pruned, choice),
            _ => msg!(tree_hides_pruned, choice),
        }
    }

    pub fn program(&self) -> Program {
        self.search.playhead.program()
    }

    pub(super) fn pause(&mut self) {
        self.search.playback.pause();
        self.compare.playback.pause();
    }
}

pub fn build_index(size: Size) -> Job<Index> {
    Job::start(size, move |progress| Index::build_watched(size, progress))
}
