//! What a search has come to, with no thought for how to show it.

use super::Tone;
use crate::puzzle::{Board, Line, Size, Square};
use crate::search::Arrays;

pub struct Facts {
    pub size: Size,
    pub step: u64,
    pub happening: Happening,
    /// In the order of placing.
    pub queens: Vec<Square>,
    pub arrays: Arrays,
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
        by: Square,
        line: Line,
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
    pub fn board(&self) -> Board {
        Board::with(self.size, self.queens.iter().copied())
    }

    /// The squares that held a queen earlier in the loop that has just acted.
    pub fn tried(&self) -> impl Iterator<Item = Square> {
        let callers = self.happening.square().map_or(0, |square| square.column.offset());
        let choices = (0..callers).fold(&self.choices[..], |choices, _| {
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

    /// The colour of the line, the frame and the entries that took part.
    pub fn tone(self) -> Tone {
        match self {
            Self::Start | Self::Placed { .. } | Self::DeadEnd { .. } => Tone::Now,
            Self::Solved { .. } => Tone::Solved,
            Self::Rejected { .. } | Self::Removed { .. } | Self::Finished { .. } => Tone::Failure,
        }
    }
}
