//! What the parser of each notation gives: text that might be a board.

use crate::puzzle::{Board, Size, Solution};

/// What might be a board.
#[derive(Clone, Debug)]
pub struct PossibleBoard {
    pub first_line: usize,
    pub last_line: usize,
    /// As (row,column). They count from 1 once the notation's use is known.
    pub queens: Vec<(i16, i16)>,
    /// The size that it is written for.
    pub n: usize,
    pub flaw: Option<GridFlaw>,
    /// How to count it if it is not a solution: first if the file uses its notation, then if not.
    pub weight: [Weight; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Mistake,
    Doubt,
    Noise,
}

/// What is wrong with the shape of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFlaw {
    /// It is square, and its side is wrong by one.
    OneOff {
        side: usize,
    },
    Rows {
        found: usize,
    },
    Width {
        line: usize,
        found: usize,
    },
    Symbol {
        line: usize,
    },
}

impl PossibleBoard {
    /// How to count it if it is not a solution.
    pub fn weight(&self, is_notation_used: bool) -> Weight {
        let [if_used, if_unused] = self.weight;
        if is_notation_used { if_used } else { if_unused }
    }

    /// The queens that are on the board.
    pub fn board(&self, size: Size) -> Board {
        Board::with(
            size,
            self.queens.iter().filter_map(|&(row, column)| size.square(row.into(), column.into())),
        )
    }

    pub fn solution(&self, size: Size) -> Option<Solution> {
        (self.flaw.is_none() && self.n == size.len() && self.queens.len() == self.n)
            .then(|| Solution::on(&self.board(size)))?
    }
}

pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split_terminator('\n'))
}

/// Most lines of a grid can be passed over quickly.
pub fn with_digits(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered(text).filter(|(_, line)| line.bytes().any(|byte| byte.is_ascii_digit()))
}
