//! The list of solutions. Only the part that is in sight is ever worked out.

use super::Search;
use crate::app::scroll::ListExtent;
use crate::app::{Emphasis, Tone};
use crate::index::Index;
use crate::puzzle::Solution;

pub struct ListedSolution {
    pub number: u64,
    pub pairs: Vec<String>,
    /// Whether the search has got this far.
    pub is_found: bool,
    pub is_valid: bool,
    pub is_on_board: bool,
}

impl ListedSolution {
    /// The same information as its colour, for a screen with no colours.
    pub fn sign(&self) -> char {
        match self {
            Self { is_valid: false, .. } => '✗',
            Self { is_on_board: true, .. } => '►',
            Self { is_found: true, .. } => '✓',
            _ => '·',
        }
    }

    pub fn emphasis(&self) -> Emphasis {
        let tone = if self.is_valid { Tone::Solved } else { Tone::Failure };
        if self.is_on_board {
            Emphasis::Highlight(tone)
        } else if self.is_found || !self.is_valid {
            Emphasis::Foreground(tone)
        } else {
            Emphasis::Faint
        }
    }
}

impl Search {
    pub(super) fn list_extent(&self, index: Option<&Index>, visible: u64) -> ListExtent {
        let Search { playhead, step_size, .. } = self;
        let total = playhead.totals(index).map_or(0, |totals| totals.solutions);
        ListExtent { selected: playhead.found(*step_size).saturating_sub(1), visible, total }
    }

    /// The solutions in sight, where there is room for `visible` of them.
    pub fn solutions_in_sight(&self, index: Option<&Index>, visible: u64) -> Vec<ListedSolution> {
        let scrolled_past = self.scroll.top(self.list_extent(index, visible));
        self.solutions_from(index, scrolled_past + 1, visible)
    }

    /// Up to `count` solutions, from the one with number `first`.
    pub fn solutions_from(
        &self,
        index: Option<&Index>,
        first: u64,
        count: u64,
    ) -> Vec<ListedSolution> {
        let playhead = &self.playhead;
        let found = self.playhead.found(self.step_size);
        let mut listed = Vec::new();
        for (number, queens) in (first..).zip(playhead.printed(first, count, index)) {
            listed.push(ListedSolution {
                number,
                is_valid: Solution::of(playhead.size(), &queens).is_some(),
                pairs: queens.iter().map(|&it| playhead.program().pair(it).to_string()).collect(),
                is_found: number <= found,
                is_on_board: number <= found && Some(number) == playhead.solution_number(),
            });
        }
        listed
    }
}
