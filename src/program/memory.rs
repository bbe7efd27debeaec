//! A program's global variables.

use std::ops::{Index, IndexMut};

use super::Program;
use crate::puzzle::{Line, MAX_N};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Array {
    /// The choice that each call has made: `LineNum`, or `queens`.
    List,
    /// The three arrays of flags.
    Lines,
    Rising,
    Falling,
    /// One row of the 2-D board.
    Board(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    pub array: Array,
    pub index: usize,
}

/// Every array that any of the programs has, at its largest.
#[derive(Clone)]
pub struct Globals {
    arrays: [[i32; 2 * MAX_N]; FIRST_BOARD_ROW + MAX_N + 1],
    /// `s`, the iterative program's stack, from the bottom up.
    pub stack: Vec<i32>,
}

/// The rows of the board come after the list and the three arrays of flags.
const FIRST_BOARD_ROW: usize = 4;

impl Array {
    /// Its place among the [`Globals`].
    fn place(self) -> usize {
        match self {
            Self::List => 0,
            Self::Lines => 1,
            Self::Rising => 2,
            Self::Falling => 3,
            Self::Board(row) => FIRST_BOARD_ROW + row,
        }
    }

    /// The line of the solver's board that a flag of this array stands for.
    pub fn line(self) -> Option<Line> {
        match self {
            Self::Lines => Some(Line::Row),
            Self::Rising => Some(Line::Rising),
            Self::Falling => Some(Line::Falling),
            Self::List | Self::Board(_) => None,
        }
    }
}

impl Program {
    pub fn array_name(self, array: Array) -> String {
        let (in_handout, elsewhere) = match array {
            Array::List => ("LineNum", "queens"),
            Array::Lines if self.choice() == Line::Row => ("a", "rows"),
            Array::Lines => ("a", "cols"),
            Array::Rising => ("b", "up"),
            Array::Falling => ("c", "down"),
            Array::Board(row) => return format!("board[{row}]"),
        };
        if self.is_handout() { in_handout } else { elsewhere }.to_owned()
    }

    /// As in `c[7]`.
    pub fn element_name(self, element: Element) -> String {
        format!("{}[{}]", self.array_name(element.array), element.index)
    }

    /// The handout's flags are true while their line is free. Other programs' are false.
    pub fn flag_value(self, is_taken: bool) -> bool {
        is_taken != self.is_handout()
    }
}

impl Globals {
    /// As `main` sets them up.
    pub fn new(program: Program) -> Self {
        let mut arrays = [[program.flag_value(false).into(); _]; _];
        arrays[Array::List.place()].fill(program.from as i32 - 1);
        arrays[FIRST_BOARD_ROW..].fill([b'.'.into(); _]);
        Self { arrays, stack: Vec::new() }
    }
}

impl Index<Element> for Globals {
    type Output = i32;

    fn index(&self, Element { array, index }: Element) -> &i32 {
        &self.arrays[array.place()][index]
    }
}

impl IndexMut<Element> for Globals {
    fn index_mut(&mut self, Element { array, index }: Element) -> &mut i32 {
        &mut self.arrays[array.place()][index]
    }
}
