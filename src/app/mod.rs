//! What the user is doing. [`App::update`] takes an [`Action`] and [`App::tick`] takes elapsed
//! time, so nothing here knows a terminal or reads a clock.

mod action;
mod board;
mod capacity;
mod compare;
mod direction;
mod gallery;
mod job;
mod keys;
mod moment;
mod overlay;
mod playback;
mod practice;
mod recording;
mod scroll;
mod search;
mod sentence;
mod settings;
mod state;
mod status;
mod time;
mod update;
mod view;

#[cfg(test)]
mod tests;

pub use action::*;
pub use board::{LegendEntry, Mark, QUEEN_SHAPE, QueenState, Scene, SquareState, Tile, meaning};
pub use capacity::{Capacity, Grid};
pub use compare::{Chart, ChartBar, Compare, CompareView, Lane, Racer};
pub use direction::{Direction, Way};
pub use gallery::{Gallery, GalleryContents, GalleryView};
pub use job::Job;
pub use keys::{Binding, Footer, Group, Key};
pub use moment::{Conventions, DisplayFlags, Flag, Moment, PositionFlags, describe};
pub use overlay::{Overlay, Prompt, Question, Setting};
pub use playback::{Pace, Playback, Speed};
pub use practice::{Practice, PracticeView, SafeSquares};
pub use search::{
    ArrayTable, Branch, CodeLine, CodeView, Frame, ListedSolution, Mode, Pane, Panes, Search,
    SearchView, Snapshot, StackEntry, StackView, TreeView, Variables,
};
pub use sentence::{Emphasis, Phrase, Sentence, Tone};
pub use settings::{Host, Settings, ThemeName};
pub use state::{App, Recorded};
pub use view::View;

#[cfg(test)]
use crate::index::Index;
#[cfg(test)]
use crate::program::Bug;
#[cfg(test)]
use crate::timeline::Playhead;
