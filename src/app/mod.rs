//! What the user is doing. [`App::update`] takes an [`Action`] and [`App::tick`] takes elapsed
//! time, so nothing here knows a terminal or reads a clock.

mod action;
mod board;
mod compare;
mod gallery;
mod job;
mod keys;
mod menu;
mod overlay;
mod panes;
mod playback;
mod practice;
mod recording;
mod scroll;
mod search;
mod sentence;
mod settings;
mod status;
mod time;
mod update;

#[cfg(test)]
mod tests;

pub use action::*;
pub use board::{LegendEntry, Mark, QUEEN_SHAPE, QueenState, Scene, SquareState, Tile, meaning};
pub use compare::{Chart, ChartBar, Compare, CompareView, Lane, Racer};
pub use gallery::{Gallery, GalleryContents, GalleryView};
pub use job::Job;
pub use keys::{ALTERNATING_WORDS, Binding, Footer, Group, Key};
pub use menu::Setting;
pub use overlay::{Overlay, Prompt, Question};
pub use panes::{Pane, Panes};
pub use playback::{Playback, Speed};
pub use practice::{Practice, PracticeView, SafeSquares};
pub use recording::Recorded;
#[cfg(test)]
pub use search::ViewOptions;
pub use search::{
    ArrayTable, Branch, CodeLine, CodeView, Frame, ListedSolution, Mode, Score, Search, SearchView,
    SolutionList, StackEntry, StackView, TracedView, TreeView, Variables,
};
pub use sentence::{Emphasis, Phrase, Sentence, Tone};
pub use settings::{Host, Settings, ThemeName};

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::mpsc::Receiver;

use crate::index::Index;
use crate::messages::{Count, Label, Message};
use crate::program::Bug;
use crate::puzzle::{Size, Solution, Square};
use crate::timeline::Playhead;
use board::Motion;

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
    last_bug: Option<Bug>,
    /// A reply to the last action, shown until the next one.
    notice: Option<Message>,
    /// Actions that need a background job's result, in the order that they were asked for.
    waiting: Vec<(Action, Capacity)>,
    /// The solution on the search's board when the gallery last followed it.
    followed: Option<Solution>,
    saved_by_size: HashMap<Size, SavedViews>,
    /// The updates of a student's program, while it is being recorded.
    recording: Option<Receiver<Option<Recorded>>>,
}

/// How each view was left on another size of board.
struct SavedViews {
    playhead: Playhead,
    gallery: Gallery,
    practice: Practice,
    race: [Racer; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    Search,
    Solutions,
    Practice,
    Compare,
}

/// What the layout has room for. Some keys depend on it: ↓ in the gallery moves by one row.
#[derive(Clone, Debug, Default)]
pub struct Capacity {
    pub panes: Vec<Pane>,
    /// How many solutions the list shows.
    pub listed: u64,
    pub tiles: Grid,
    pub help_pages: usize,
}

/// How many tiles the gallery shows: at least one.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub across: u64,
    pub down: u64,
}

/// What came of an action.
enum ActionResult {
    Done,
    /// The user has gone elsewhere by hand, so this view's waiting jumps are no longer wanted.
    Moved,
    /// A reply for the user.
    Notice(Message),
    /// Nothing changed, because a background job has not finished.
    Waiting,
    /// The search should go to where these queens stand.
    Open(Vec<Square>),
}

impl View {
    pub const ALL: [Self; 4] = [Self::Search, Self::Solutions, Self::Practice, Self::Compare];

    pub fn name(self) -> Label {
        match self {
            Self::Search => Label::SearchView,
            Self::Solutions => Label::SolutionsView,
            Self::Practice => Label::PracticeView,
            Self::Compare => Label::CompareView,
        }
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self { across: 1, down: 1 }
    }
}

impl ActionResult {
    fn notice(message: impl Into<Message>) -> Self {
        Self::Notice(message.into())
    }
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
            recording: None,
        }
    }

    pub fn size(&self) -> Size {
        self.search.size()
    }

    /// All that the Search view shows.
    pub fn search_view(&self) -> SearchView {
        self.search.search_view(self.index.get(), self.settings)
    }

    /// The boards of the current view on which queens move.
    pub fn scenes(&self) -> Vec<Scene> {
        match self.view {
            View::Search => vec![self.search_view().scene],
            View::Solutions => Vec::new(),
            View::Practice => vec![self.practice_view().scene],
            View::Compare => self.compare_view(Count::Exact).lanes.map(|lane| lane.scene).into(),
        }
    }

    /// Whether the search is known to reach the position on the practice board.
    pub fn can_open_practice(&self) -> bool {
        let (playhead, queens) = (&self.search.playhead, &self.practice.queens);
        self.index.get().is_some_and(|index| playhead.with_queens(queens, index).is_ok())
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
}

fn build_index(size: Size) -> Job<Index> {
    Job::start(size, move |progress| Index::build_watched(size, progress))
}
