//! The handout's search with an explicit stack.
//!
//! A recursive call remembers two things: its column `i`, and how far its loop over `j` has come.
//! Keep those in a [`Frame`], and a call becomes a push and a return becomes a pop.

use super::{Arrays, Event, Stop};
use crate::puzzle::{Column, Row, Size, Solution, Square};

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
    pub(crate) arrays: Arrays,
    /// The last frame is running. Each of the others has placed a queen, and waits.
    pub(super) stack: Vec<Frame>,
}

/// One call that has not returned yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Frame {
    /// `solve(i)`. `j` is the row that it tested last, or `None` before its loop starts.
    Solve { i: Column, j: Option<Row> },
    /// `print()`: every column has a queen.
    Print,
}

impl Solver {
    /// The handout's search, at step 0: the empty board.
    pub fn new(size: Size) -> Self {
        Self { arrays: Arrays::new(size), stack: vec![Frame::Solve { i: Column::FIRST, j: None }] }
    }

    /// Tests the next row of the running call or, if it has none left, returns from that call.
    pub(crate) fn next_stop(&mut self) -> Option<Stop> {
        let Some(square) = self.advance_loop() else {
            return self.return_and_remove().map(Stop::Step);
        };
        if self.arrays.is_safe(square) {
            self.place_and_call(square);
            Some(Stop::Step(Event::Place(square)))
        } else {
            Some(Stop::Reject(square))
        }
    }

    /// `j++` in the running call, while `j <= n`.
    fn advance_loop(&mut self) -> Option<Square> {
        let Frame::Solve { i, j } = self.stack.last_mut()? else { return None };
        let next = self.arrays.size.row_after(*j)?;
        *j = Some(next);
        Some(Square::new(next, *i))
    }

    /// Places a queen, then calls `solve` for the next column, or `print` after the last.
    pub(super) fn place_and_call(&mut self, square: Square) {
        self.arrays.set_free(square, false);
        self.stack.push(match self.arrays.size.column_after(square.column) {
            Some(i) => Frame::Solve { i, j: None },
            None => Frame::Print,
        });
    }

    /// Returns to the caller, which takes its queen back. Its `j` is as it left it, so its loop
    /// will go on from there. The first call has no caller, and the search ends with it.
    pub(crate) fn return_and_remove(&mut self) -> Option<Event> {
        let [.., caller, _] = self.stack[..] else { return None };
        let queen = caller.square()?;
        self.stack.pop();
        self.arrays.set_free(queen, true);
        Some(Event::Remove(queen))
    }

    /// The queens on the board, in the order they were placed.
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        let waiting = &self.stack[..self.stack.len() - 1];
        waiting.iter().filter_map(Frame::square)
    }

    /// The solution on the board, if the last step completed one.
    pub fn solution(&self) -> Option<Solution> {
        let is_printing = self.stack.last() == Some(&Frame::Print);
        is_printing.then(|| Solution::trusted(self.arrays.size, self.queens()))
    }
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

impl Frame {
    /// The square that this call tested last.
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::Solve { i, j } => Some(Square::new(j?, i)),
            Self::Print => None,
        }
    }
}
