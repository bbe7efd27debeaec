//! What the user is doing. [`App::update`] takes an [`Action`] and [`App::tick`] takes elapsed
//! time, so nothing here knows a terminal or reads a clock.

mod action;
mod compare;
mod gallery;
mod job;
mod keys;
mod overlay;
mod panes;
mod playback;
mod practice;
mod predict;
pub mod queries;
mod search;
mod settings;
mod update;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

pub use action::{Action, Direction, Jump, Side, Way};
pub use compare::{Compare, Runner};
pub use gallery::Gallery;
pub use job::Job;
pub use keys::{Binding, Key, Scope, bindings};
pub use overlay::{Overlay, Prompt, Question};
pub use panes::{Pane, Panes};
pub use playback::{Playback, Speed};
pub use practice::Practice;
pub use predict::{Mistake, Verdict};
pub use search::{Mode, Search};
pub use settings::{Language, Settings, ThemeName};

use crate::index::{Index, Position};
use crate::puzzle::{MAX_N, Size};

/// How often the progress of a background job is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

pub struct App {
    pub view: View,
    pub overlay: Option<Overlay>,
    /// A reply to the last action, shown until the next one.
    pub notice: Option<String>,
    pub settings: Settings,
    pub panes: Panes,
    pub playback: Playback,
    pub index: Job<Index>,
    pub search: Search,
    pub gallery: Gallery,
    pub practice: Practice,
    pub compare: Compare,
    shown: Shown,
    /// An action that needs a background job's result, to be tried again when that arrives.
    waiting: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Search,
    Solutions,
    Practice,
    Compare,
}

/// What the last frame had room for. Some keys depend on it: ↓ in the gallery moves by one row.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    pub panes: Vec<Pane>,
    /// How many solutions lie above the list, and how many rows of tiles above the gallery.
    pub list_top: u64,
    pub gallery_top: u64,
    pub tiles_across: u64,
    pub help_pages: usize,
}

/// What came of an action.
enum Outcome {
    Done,
    /// Nothing changed, and this says why.
    Notice(String),
    /// Nothing changed, because a background job has not finished.
    Waiting,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Search, Self::Solutions, Self::Practice, Self::Compare];
}

impl Outcome {
    fn notice(text: &str) -> Self {
        Self::Notice(text.to_owned())
    }
}

impl App {
    /// Opens on the empty board, and builds the index meanwhile.
    pub fn new(size: Size, settings: Settings) -> Self {
        Self::at(Position::start(size), build_index(size), settings)
    }

    pub fn at(position: Position, index: Job<Index>, settings: Settings) -> Self {
        let size = position.size();
        Self {
            view: View::Search,
            overlay: None,
            notice: None,
            settings,
            panes: Panes::default(),
            playback: Playback::default(),
            index,
            search: Search::new(position),
            gallery: Gallery::new(),
            practice: Practice::new(size),
            compare: Compare::new(size),
            shown: Shown::default(),
            waiting: None,
        }
    }

    pub fn size(&self) -> Size {
        self.search.position.size()
    }

    pub fn shown(&self) -> &Shown {
        &self.shown
    }

    /// Takes note of a frame that has been drawn.
    pub fn record(&mut self, shown: Shown) {
        // The wheel may have asked for more than the list has.
        self.search.list_top = self.search.list_top.map(|_| shown.list_top);
        self.shown = shown;
    }

    /// The groups of keys that are live in the current view and mode.
    pub fn scopes(&self) -> &'static [Scope] {
        use Scope::*;
        match (self.view, self.search.mode) {
            (View::Search, Mode::Watch | Mode::Point(_)) => &[Playback, Search, Panes, Everywhere],
            (View::Search, Mode::Inspect(_)) => &[Cursor, Inspect, Panes, Everywhere],
            (View::Search, Mode::Ask(_) | Mode::Reveal(_)) => &[Cursor, Predict, Everywhere],
            (View::Solutions, _) => &[Cursor, Solutions, Everywhere],
            (View::Practice, _) => &[Cursor, Practice, Everywhere],
            (View::Compare, _) => &[Playback, Compare, Everywhere],
        }
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        match self.overlay {
            Some(Overlay::Prompt(_)) => {
                Prompt::action_for(key).or_else(|| keys::lookup(&[Scope::Everywhere], key))
            }
            // The help is a crib: a key that it lists acts at once, and any other closes it.
            Some(Overlay::Help { .. }) => keys::lookup(self.scopes(), key).or(Some(Action::Close)),
            None => keys::lookup(self.scopes(), key),
        }
    }

    /// The valid answers to a question, once they are known.
    pub fn answers(&self, question: Question) -> Option<RangeInclusive<u64>> {
        Some(match question {
            Question::Step => 0..=self.index.get()?.steps(),
            Question::Solution => 1..=self.index.get()?.solutions(),
            Question::Size => 1..=MAX_N as u64,
        })
    }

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
        let for_progress = self.progress().map(|_| PROGRESS_INTERVAL);
        for_progress.into_iter().chain(self.playback.until_next_frame()).min()
    }

    /// Lets time pass, and says whether the screen needs drawing again.
    pub fn tick(&mut self, elapsed: Duration) -> bool {
        let was_busy = self.progress().is_some();
        self.catch_up();
        let steps = self.playback.steps_in(elapsed);
        if steps > 0 {
            let pause_on_solution = !self.playback.passes_solutions;
            let goes_on = match self.view {
                View::Compare => self.compare.play(steps, pause_on_solution),
                _ => self.search.play(
                    steps,
                    self.index.get(),
                    self.settings.every_test,
                    pause_on_solution,
                ),
            };
            if !goes_on {
                self.playback.pause();
            }
            self.notice = None;
        }
        was_busy || steps > 0
    }

    /// Retries the waiting action straight after collecting results, so that it cannot be left
    /// waiting for one that has arrived.
    fn catch_up(&mut self) {
        self.tend_jobs();
        if let Some(action) = self.waiting {
            self.apply(action);
            if self.waiting.is_none() {
                self.tend_jobs();
            }
        }
    }

    /// Collects results, starts the jobs that the current view needs, and cancels the others.
    fn tend_jobs(&mut self) {
        self.index.poll();
        self.gallery.tend_jobs(self.view == View::Solutions, &self.index);
        self.practice.tend_jobs(self.view == View::Practice);
        self.compare.tend_jobs(self.view == View::Compare, &self.index);
    }
}

fn build_index(size: Size) -> Job<Index> {
    Job::start(size, move |progress| Index::build_watched(size, progress))
}
