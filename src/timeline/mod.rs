//! Moving along a search.
//!
//! A [`Playhead`] is a point on the timeline of one program's run, and a [`SearchState`] is what
//! is true at that point. Nothing here knows how it will be shown.

mod cause;
mod current_state;
mod finished_branches;
mod first_difference;
mod interpreted_lines;
mod judge;
mod list_cursor;
mod move_list;
mod moves;
mod playhead;
mod pruning;
mod recorded_lines;
mod seeking;
mod source;
mod state;
mod stepping;

pub use cause::{Blamed, Cause};
pub use judge::*;
pub use moves::{Move, StepSize, Target, next_move};
pub use playhead::Playhead;
pub use pruning::boards_through;
pub use source::{Remark, ShownFile, Source, StopLines, Summary, Tests, Traced};
pub use state::{Counters, LastEvent, NodeStatus, SearchState, SubtreeCounts, TreeNode};
