//! What the user is doing. [`App::update`] takes an [`Action`] and [`App::tick`] takes elapsed
//! time, so nothing here knows a terminal or reads a clock.

mod action;
mod board;
mod capacity;
mod compare;
mod direction;
mod gallery;
mod job;
mod jobs;
mod keys;
mod live_run;
mod live_updates;
mod moment;
mod overlay;
mod playback;
mod practice;
mod reprogram;
mod scroll;
mod search;
mod sentence;
mod settings;
mod state;
mod status;
#[cfg(not(target_family = "wasm"))]
pub mod student;
mod time;
mod update;
mod view;

#[cfg(test)]
mod tests;

pub use action::*;
pub use board::*;
pub use capacity::{Capacity, Grid};
pub use compare::*;
pub use direction::{Direction, Way};
pub use gallery::*;
pub use job::Job;
pub use keys::*;
pub use live_run::RunUpdate;
pub use moment::*;
pub use overlay::{Overlay, Prompt, Question, Setting};
pub use playback::{Pace, Playback, Speed};
pub use practice::*;
pub use search::*;
pub use sentence::{Emphasis, Phrase, Sentence, Tone};
pub use settings::{Host, Settings, ThemeName};
pub use state::App;
pub use view::View;
