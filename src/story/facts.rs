//! What a search has come to, with no thought for how to show it.

use super::beats::{Act, Beat};
use super::{Grain, Tone};
use crate::program::{Flag, Memory, Program};
use crate::puzzle::{Board, Size, Square};

/// Up to this size, the whole tree fits a pane.
pub const WHOLE_TREE_UP_TO: u8 = 5;

/// Its squares are the solver's, which fills columns. The program says how they are shown.
pub struct Facts {
    pub program: Program,
    pub size: Size,
    pub step: u64,
    pub grain: Grain,
    /// The last stop.
    pub happening: Happening,
    /// The last line, which may have run since that stop.
    pub beat: Beat,
    pub is_between_stops: bool,
    /// In the order of placing.
    pub queens: Vec<Square>,
    pub memory: Memory,
    /// The safe squares of the first column, and what has come of each.
    pub choices: Vec<Choice>,
    pub tally: Tally,
}

/// What has just happened, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Start,
    Placed {
        queen: Square,
    },
    /// A placement that leaves the next column no safe row.
    DeadEnd {
        queen: Square,
    },
    Solved {
        queen: Square,
        number: u64,
    },
    Rejected {
        square: Square,
        /// Whether this was the column's last row, and none was safe.
        is_dead_end: bool,
    },
    Removed {
        queen: Square,
    },
    /// The last removal.
    Finished {
        queen: Square,
    },
}

/// A safe square of one column: a node of the search tree.
#[derive(Clone)]
pub struct Choice {
    pub queen: Square,
    pub fate: Fate,
    /// The next column's choices. Off the current path, only a small board has them.
    pub next: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// Placed and removed again. What it led to is known once the search has been counted.
    Tried(Option<Outcome>),
    Standing,
    Untried,
}

/// What happened between placing a queen and removing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub steps: u64,
    pub solutions: u64,
}

#[derive(Clone, Debug)]
pub struct Tally {
    /// The placements in each column so far, and in the whole search.
    pub levels: Vec<(u64, u64)>,
    pub removals: u64,
    pub tests: u64,
    pub dead_ends: u64,
    pub solutions: u64,
    /// The whole search's, once it has been counted.
    pub all_solutions: Option<u64>,
}

impl Facts {
    /// The colour of the line, the frame and the entries that took part.
    pub fn tone(&self) -> Tone {
        match (self.happening, self.beat.act) {
            (Happening::Solved { .. }, _) => Tone::Solved,
            (_, Act::Fail | Act::Skip | Act::LoopEnd | Act::GiveUp | Act::Undo) => Tone::Failure,
            _ => Tone::Now,
        }
    }

    /// The first flag that the test would find taken.
    pub fn objection(&self, square: Square) -> Option<Flag> {
        self.program
            .flags_of(self.size, square)
            .into_iter()
            .find(|&flag| self.memory.is_taken(flag))
    }

    pub fn board(&self) -> Board {
        Board::with(self.size, self.queens.iter().copied())
    }

    /// The squares that held a queen earlier in the loop that has just acted.
    pub fn tried(&self) -> impl Iterator<Item = Square> {
        let choices =
            (0..self.beat.level.min(self.queens.len())).fold(&self.choices[..], |choices, _| {
                let standing = choices.iter().find(|choice| choice.fate == Fate::Standing);
                standing.map_or(&[], |choice| &choice.next)
            });
        choices
            .iter()
            .filter(|choice| matches!(choice.fate, Fate::Tried(_)))
            .map(|choice| choice.queen)
    }
}

impl Happening {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Start => None,
            Self::Rejected { square, .. } => Some(square),
            Self::Placed { queen }
            | Self::DeadEnd { queen }
            | Self::Solved { queen, .. }
            | Self::Removed { queen }
            | Self::Finished { queen } => Some(queen),
        }
    }
}

impl Choice {
    /// The tree along `queens`: on each level, what is finished, what stands and what is untried.
    pub fn tree(size: Size, queens: &[Square], mut finished: Vec<Self>) -> Vec<Self> {
        (0..=queens.len()).rev().fold(Vec::new(), |next, depth| {
            let mut choices = finished
                .split_off(finished.partition_point(|done| done.queen.column.offset() < depth));
            choices.extend(queens.get(depth).map(|&queen| Self {
                queen,
                fate: Fate::Standing,
                next,
            }));
            let mut untried = Self::untried(size, &queens[..depth]);
            untried.retain(|untried| choices.iter().all(|choice| choice.queen != untried.queen));
            choices.extend(untried);
            choices
        })
    }

    fn untried(size: Size, earlier: &[Square]) -> Vec<Self> {
        let choice = |queen: Square| {
            let is_open = size.n() <= WHOLE_TREE_UP_TO;
            let next = if is_open {
                Self::untried(size, &[earlier, &[queen]].concat())
            } else {
                Vec::new()
            };
            Self { queen, fate: Fate::Untried, next }
        };
        Board::with(size, earlier.iter().copied()).safe_in(earlier.len()).map(choice).collect()
    }
}
