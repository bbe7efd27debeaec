//! Running the solver in reverse, with no history.
//!
//! The stack already says what happened last. If the running call has tested nothing yet, its
//! caller has just placed a queen. Otherwise look at the square it tested last: an unsafe one was
//! rejected, and a safe one held a queen that has just been removed.

use super::solver::Frame;
use super::{Event, Solver, Stop};
use crate::puzzle::Row;

impl Solver {
    /// Undoes the last step and returns it, or returns `None` at step 0.
    ///
    /// ```
    /// use queens::{puzzle::Size, search::Solver};
    ///
    /// let mut solver = Solver::new(Size::default());
    /// let last = solver.nth(99);
    /// assert_eq!(solver.step_back(), last);
    /// assert_eq!(solver.next(), last);
    /// ```
    pub fn step_back(&mut self) -> Option<Event> {
        self.undo_rejections();
        let undone = self.undo_stop()?.event();
        self.undo_rejections();
        undone
    }

    /// What happened last, or `None` at the start.
    pub(crate) fn last_stop(&self) -> Option<Stop> {
        Some(match self.stack.last()?.square() {
            None => Stop::Step(Event::Place(self.stack.iter().rev().nth(1)?.square()?)),
            Some(square) if self.arrays.is_safe(square) => Stop::Step(Event::Remove(square)),
            Some(square) => Stop::Reject(square),
        })
    }

    /// The exact inverse of `next_stop`.
    pub(crate) fn undo_stop(&mut self) -> Option<Stop> {
        let stop = self.last_stop()?;
        match stop {
            Stop::Reject(square) => self.set_j(square.row.above()),
            Stop::Step(Event::Place(square)) => {
                self.return_and_remove();
                self.set_j(square.row.above());
            }
            Stop::Step(Event::Remove(square)) => {
                self.place_and_call(square);
                // A call returns only once it has tested every row.
                self.set_j(self.arrays.size.rows().next_back());
            }
        }
        Some(stop)
    }

    /// Goes back to the last step, if tests have failed since.
    pub(crate) fn undo_rejections(&mut self) {
        while let Some(Stop::Reject(_)) = self.last_stop() {
            self.undo_stop();
        }
    }

    fn set_j(&mut self, row: Option<Row>) {
        if let Some(Frame::Solve { j, .. }) = self.stack.last_mut() {
            *j = row;
        }
    }
}
