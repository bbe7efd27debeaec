//! What the views ask of the solver.

use std::fmt;

use crate::puzzle::{Board, Column, Line, MAX_N, Row, Size, Square};
use crate::search::{Event, Solver, Stop};

/// What the search knows about the board. `line_num` and `a` count from 1, as on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrays {
    pub size: Size,
    /// `LineNum[i]` is the row of the queen in column i.
    pub line_num: [Option<Row>; MAX_N + 1],
    /// `a[j]` is true while row j is free.
    pub a: [bool; MAX_N + 1],
    /// `b[i+j-2]` is true while that `/` diagonal is free.
    pub b: [bool; 2 * MAX_N - 1],
    /// `c[i-j+n-1]` is true while that `\` diagonal is free.
    pub c: [bool; 2 * MAX_N - 1],
}

/// One element of `a`, `b` or `c`. It prints as `c[7]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub array: char,
    pub index: usize,
    /// The line of the board that the element stands for.
    pub line: Line,
    pub is_free: bool,
}

impl Arrays {
    pub fn new(size: Size) -> Self {
        Self { size, line_num: [None; _], a: [true; _], b: [true; _], c: [true; _] }
    }

    pub fn is_safe(&self, square: Square) -> bool {
        let [row, rising, falling] = self.indices(square);
        self.a[row] && self.b[rising] && self.c[falling]
    }

    pub fn place(&mut self, square: Square) {
        self.line_num[usize::from(square.column.number())] = Some(square.row);
        self.set_free(square, false);
    }

    pub fn row_in(&self, column: Column) -> Option<Row> {
        self.line_num[usize::from(column.number())]
    }

    pub fn safe_squares(&self, column: Column) -> impl Iterator<Item = Square> {
        self.size.squares_in(column).filter(|&square| self.is_safe(square))
    }

    /// The three elements that the safety test reads, in its order.
    pub fn entries(&self, square: Square) -> [Entry; 3] {
        let [row, rising, falling] = self.indices(square);
        [
            Entry { array: 'a', index: row, line: Line::Row, is_free: self.a[row] },
            Entry { array: 'b', index: rising, line: Line::Rising, is_free: self.b[rising] },
            Entry { array: 'c', index: falling, line: Line::Falling, is_free: self.c[falling] },
        ]
    }

    /// Why `square` fails the test: the first false element, where `&&` stops, and the queen
    /// that made it false.
    pub fn objection(&self, square: Square) -> Option<(Entry, Square)> {
        let entry = self.entries(square).into_iter().find(|entry| !entry.is_free)?;
        let queen = self
            .size
            .columns()
            .filter_map(|column| Some(Square::new(self.row_in(column)?, column)))
            .find(|queen| queen.line_to(square) == Some(entry.line))?;
        Some((entry, queen))
    }

    fn set_free(&mut self, square: Square, is_free: bool) {
        let [row, rising, falling] = self.indices(square);
        self.a[row] = is_free;
        self.b[rising] = is_free;
        self.c[falling] = is_free;
    }

    /// `i+j` is the same all along a `/` diagonal, and `i-j` all along a `\` diagonal.
    fn indices(&self, square: Square) -> [usize; 3] {
        let i = usize::from(square.column.number());
        let j = usize::from(square.row.number());
        [j, i + j - 2, i + self.size.len() - 1 - j]
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}[{}]", self.array, self.index)
    }
}

impl Solver {
    pub(crate) fn arrays(&self) -> Arrays {
        let mut arrays = Arrays::new(self.size());
        self.queens().for_each(|queen| arrays.place(queen));
        arrays
    }
    pub(crate) fn size(&self) -> Size {
        self.arrays.size
    }
    pub(crate) fn stack(&self) -> Vec<Square> {
        self.queens().collect()
    }
    pub(crate) fn board(&self) -> Board {
        Board::with(self.size(), self.queens())
    }
    pub(crate) fn open_column(&self) -> Option<Column> {
        self.size().columns().nth(self.queens().count())
    }
    pub(crate) fn is_full(&self) -> bool {
        self.open_column().is_none()
    }
    pub(crate) fn next_square(&self) -> Option<Square> {
        self.clone()
            .next_stop()
            .filter(|stop| !matches!(stop, Stop::Step(Event::Remove(_))))
            .map(Stop::square)
    }
    pub(crate) fn is_finished(&self) -> bool {
        self.clone().next_stop().is_none()
    }
    pub(crate) fn is_dead_end(&self) -> bool {
        matches!(self.last_stop(), Some(Stop::Step(Event::Place(_))))
            && self.open_column().is_some_and(|i| self.arrays().safe_squares(i).next().is_none())
    }
}
