//! Running the solver in reverse, with no history.
//!
//! The stack already says what happened last. If the running call has tested nothing yet, its
//! caller has just placed a queen. Otherwise look at the square it tested last: an unsafe one was
//! rejected, and a safe one held a queen that has just been removed.

use super::solver::Frame;
use super::{Event, Solver, Stop};
use crate::puzzle::{Column, Row, Square};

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
        let Some(Frame { i, j: Some(j) }) = self.running else {
            return self.stack.last().map(|&queen| Stop::Step(Event::Place(queen)));
        };
        let square = Square::new(j, i);
        Some(if self.strategy.accepts(&self.arrays, square) {
            Stop::Step(Event::Remove(square))
        } else {
            Stop::Reject(square)
        })
    }

    /// The exact inverse of `next_stop`.
    pub(crate) fn undo_stop(&mut self) -> Option<Stop> {
        let stop = self.last_stop()?;
        match stop {
            Stop::Reject(square) => self.running = Some(just_before(square)),
            Stop::Step(Event::Place(square)) => {
                self.backtrack();
                self.running = Some(just_before(square));
            }
            Stop::Step(Event::Remove(square)) => {
                self.place_and_call(square);
                self.finish_loop();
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

    /// Goes straight to the last step of the search.
    pub(crate) fn finish(&mut self) {
        while self.backtrack().is_some() {}
        self.running = Some(Frame { i: Column::FIRST, j: None });
        self.finish_loop();
    }

    /// A call returns only once it has tested every row.
    fn finish_loop(&mut self) {
        let last_row = self.size().rows().next_back();
        if let Some(frame) = &mut self.running {
            frame.j = last_row;
        }
    }
}

/// The call that is about to test `square`.
fn just_before(square: Square) -> Frame {
    let above = (square.row > Row::FIRST).then(|| Row::new(square.row.number() - 1));
    Frame { i: square.column, j: above }
}
