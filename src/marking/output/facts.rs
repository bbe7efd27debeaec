//! What `run` knows of a program besides its output. `check` knows none of it.

use std::collections::HashMap;

use super::numbers::Number;
use crate::program::Origin;

#[derive(Default)]
pub struct Facts {
    /// The numbers that are typed in its strings, once for each time.
    pub numbers_in_strings: Vec<Number>,
    /// Whether the right total is typed anywhere in its source.
    pub is_total_typed: bool,
    /// Whether every printed solution is typed in its source, and no search has reached them.
    pub are_solutions_typed: bool,
    pub counts: Vec<Count>,
    /// Whether the whole run was recorded, so that no word of the output needs to be understood.
    pub has_every_count: bool,
    /// Whether the recording has a wrong step.
    pub has_wrong_step: bool,
    /// The number of the first row, in its own code.
    pub origin: Origin,
    pub partial: Option<Partial>,
    /// When a right search has printed each wrong board, by the board's line of the output.
    pub printed_at: HashMap<usize, PrintedAt>,
}

#[derive(Clone, Copy)]
pub enum PrintedAt {
    /// The program's own board is a solution.
    Solution,
    OtherBoard,
    EndOfSearch,
}

/// Why a right search does not reach every solution. Its count is then not the board's total.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Partial {
    Stops,
    FromGivenQueens,
}

/// A number that the search has produced.
pub struct Count {
    pub value: i64,
    /// Otherwise it may count something else, such as the boards that brute force has tested.
    pub is_certain: bool,
}

impl Facts {
    pub(super) fn count_of(&self, number: &Number) -> Option<&Count> {
        self.counts.iter().find(|count| number.text.parse() == Ok(count.value))
    }

    /// A string such as `"Found %d of 92"` explains one 92 of the output, and no more.
    pub(super) fn without_typed<'a>(&self, printed: &'a [Number]) -> Vec<&'a Number> {
        let mut numbers = Vec::from_iter(printed);
        for typed in &self.numbers_in_strings {
            if let Some(at) = numbers.iter().position(|number| number.text == typed.text) {
                numbers.remove(at);
            }
        }
        numbers
    }
}
