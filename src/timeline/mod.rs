//! Moving along a search.
//!
//! A [`Playhead`] is a point on the timeline of one program's run, and a [`SearchState`] is what
//! is true at that point. Nothing here knows how it will be shown.

mod cursor;
mod indexed;
mod judge;
mod lines;
pub mod log;
mod moves;
mod playhead;
mod pruning;
mod reading;
mod recording;
mod seeking;
mod source;
mod state;

pub use judge::{Fault, Judge, WrongStep, blocks_a_column};
pub use moves::{Move, StepSize, Target, next_move};
pub use playhead::Playhead;
pub use pruning::boards_through;
pub use source::{Source, Summary, Traced};
pub use state::{Counters, LastEvent, NodeStatus, SearchState, SubtreeCounts, TreeNode};
