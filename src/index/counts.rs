//! The tally from which every counter on screen is worked out.

use std::ops::AddAssign;

use crate::puzzle::{Column, MAX_N, Size};

/// The work done in some stretch of the search. The largest figure, on 16×16, fits a `u32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    /// Placements in each column: the nodes on each level of the tree.
    pub(super) levels: [u32; MAX_N],
    pub(super) dead_ends: u32,
}

impl Counts {
    pub fn placements(&self) -> u64 {
        self.levels.iter().copied().map(u64::from).sum()
    }

    pub fn placements_in(&self, column: Column) -> u64 {
        u64::from(self.levels[column.offset()])
    }

    /// Each placement in the last column is a solution.
    pub fn solutions(&self, size: Size) -> u64 {
        u64::from(self.levels[size.len() - 1])
    }

    pub fn dead_ends(&self) -> u64 {
        u64::from(self.dead_ends)
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, more: Self) {
        for (level, more) in self.levels.iter_mut().zip(more.levels) {
            *level += more;
        }
        self.dead_ends += more.dead_ends;
    }
}
