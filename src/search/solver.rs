//! The handout's search with an explicit stack.
//!
//! A recursive call remembers two things: its column `i`, and how far its loop over `j` has come.
//! Keep those in a [`Frame`], and a call becomes a push and a return becomes a pop.

use super::{Arrays, Event, Stop, Strategy};
use crate::puzzle::{Board, Column, Row, Size, Solution, Square};

/// A search that can stop after any step. Iterate to go forwards, and call
/// [`step_back`](Self::step_back) to go backwards.
///
/// ```
/// use queens::{puzzle::Size, search::Solver};
///
/// let mut solver = Solver::new(Size::default());
/// assert_eq!(solver.next().unwrap().to_string(), "place (1,1)");
/// assert_eq!(solver.next().unwrap().to_string(), "place (3,2)");
/// assert_eq!(solver.queens().count(), 2);
///
/// solver.nth(215); // on to step 218
/// assert!(solver.solution().is_some());
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Solver {
    pub(super) strategy: Strategy,
    pub(super) arrays: Arrays,
    /// The calls that wait for another to return, each by the queen that it placed: the queen's
    /// column is that call's `i`, and its row is the `j` at which the call will resume.
    pub(super) stack: Vec<Square>,
    /// The call that is running, or `None` when there is no column to go on to.
    pub(super) running: Option<Frame>,
}

/// The local variables of one call of `solve`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub i: Column,
    /// The row tested last, or `None` before the loop starts.
    pub j: Option<Row>,
}

impl Iterator for Solver {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        loop {
            if let Stop::Step(event) = self.next_stop()? {
                return Some(event);
            }
        }
    }
}

impl Solver {
    /// Tests the next row of the running call or, if its loop is over, returns from it.
    pub(crate) fn next_stop(&mut self) -> Option<Stop> {
        let Some(square) = self.next_square() else {
            return self.backtrack().map(Stop::Step);
        };
        if self.strategy.accepts(&self.arrays, square) {
            self.place_and_call(square);
            Some(Stop::Step(Event::Place(square)))
        } else {
            self.running = Some(Frame::at(square));
            Some(Stop::Reject(square))
        }
    }

    /// `j++`, while `j <= n`.
    pub(crate) fn next_square(&self) -> Option<Square> {
        let Frame { i, j } = self.running?;
        let next = j.map_or(1, |j| j.number() + 1);
        (next <= self.size().n()).then(|| Square::new(Row::new(next), i))
    }

    /// Places a queen, then calls `solve` for the next column.
    pub(super) fn place_and_call(&mut self, square: Square) {
        self.arrays.place(square);
        self.stack.push(square);
        self.running = self.strategy.next_column(&self.arrays, square).map(Frame::new);
    }

    /// Returns to the caller, which takes its queen back and resumes at that queen's row.
    /// The first call has no caller, and the search ends with it.
    pub(crate) fn backtrack(&mut self) -> Option<Event> {
        let queen = self.stack.pop()?;
        self.arrays.remove(queen);
        self.running = Some(Frame::at(queen));
        Some(Event::Remove(queen))
    }

    /// The handout's search, at step 0: the empty board.
    pub fn new(size: Size) -> Self {
        Self::with_strategy(size, Strategy::Backtracking)
    }

    pub(crate) fn with_strategy(size: Size, strategy: Strategy) -> Self {
        let running = Some(Frame::new(Column::FIRST));
        Self { strategy, arrays: Arrays::new(size), stack: Vec::new(), running }
    }

    /// The queens on the board, in the order they were placed.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        self.stack.iter().copied()
    }

    /// The solution on the board, if the last step completed one.
    pub fn solution(&self) -> Option<Solution> {
        if self.is_full() { Solution::on(&self.board()) } else { None }
    }

    pub(crate) fn size(&self) -> Size {
        self.arrays.size
    }

    pub(crate) fn arrays(&self) -> &Arrays {
        &self.arrays
    }

    pub(crate) fn stack(&self) -> &[Square] {
        &self.stack
    }

    pub(crate) fn board(&self) -> Board {
        Board::with(self.size(), self.queens())
    }

    /// The column that the search is trying to fill.
    pub(crate) fn open_column(&self) -> Option<Column> {
        self.running.map(|frame| frame.i)
    }

    /// Whether the last step placed a queen that leaves the next column no safe row.
    pub(crate) fn is_dead_end(&self) -> bool {
        let Some(Frame { i, j: None }) = self.running else { return false };
        self.arrays.safe_squares(i).next().is_none()
    }

    /// Whether every column has a queen.
    pub(crate) fn is_full(&self) -> bool {
        self.stack.len() == self.size().len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.next_square().is_none()
    }
}

impl Frame {
    fn new(i: Column) -> Self {
        Self { i, j: None }
    }

    /// The call that has just dealt with `square`.
    pub fn at(square: Square) -> Self {
        Self { i: square.column, j: Some(square.row) }
    }
}
