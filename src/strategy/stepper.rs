//! One machine for all five strategies. Its queens and its last stop are all that it remembers.

use super::Strategy;
use crate::puzzle::{Board, Column, Size, Solution, Square};
use crate::search::{Arrays, Event, Stop};

/// One strategy's search, which can go forwards and backwards.
#[derive(Clone, Debug)]
pub struct Stepper {
    pub strategy: Strategy,
    arrays: Arrays,
    /// In the order of placing.
    queens: Vec<Square>,
    last: Option<Stop>,
}

impl Stepper {
    pub fn new(size: Size, strategy: Strategy) -> Self {
        Self { strategy, arrays: Arrays::new(size), queens: Vec::new(), last: None }
    }

    /// The same search at its last step.
    pub fn finished(size: Size, strategy: Strategy) -> Self {
        let mut stepper = Self::new(size, strategy);
        stepper.last = stepper.last_step_before(None).map(Stop::Step);
        stepper
    }

    pub fn next_stop(&mut self) -> Option<Stop> {
        let stop = match self.next_square() {
            Some(square) if self.strategy.accepts(&self.arrays, square) => {
                self.place(square);
                Stop::Step(Event::Place(square))
            }
            Some(square) => Stop::Reject(square),
            None => Stop::Step(Event::Remove(self.remove()?)),
        };
        self.last = Some(stop);
        self.last
    }

    /// Undoes the last stop, which must be a step, and returns it.
    pub fn step_back(&mut self) -> Option<Event> {
        let undone = self.last_step()?;
        let earlier = match undone {
            Event::Place(queen) => {
                self.remove();
                self.last_step_before(Some(queen))
            }
            Event::Remove(queen) => {
                self.place(queen);
                self.last_step_before(None)
            }
        };
        self.last = earlier.map(Stop::Step);
        Some(undone)
    }

    pub fn last_step(&self) -> Option<Event> {
        self.last?.event()
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    pub fn board(&self) -> Board {
        Board::with(self.arrays.size, self.queens.iter().copied())
    }

    pub fn solution(&self) -> Option<Solution> {
        (self.queens.len() == self.arrays.size.len()).then(|| Solution::on(&self.board()))?
    }

    pub fn is_finished(&self) -> bool {
        self.queens.is_empty() && self.next_square().is_none()
    }

    /// After a placement, it is the top of the next column. Otherwise it is one row further down.
    fn next_square(&self) -> Option<Square> {
        let (column, tested) = match self.last {
            None | Some(Stop::Step(Event::Place(_))) => (self.open_column()?, None),
            Some(stop) => (stop.square().column, Some(stop.square().row)),
        };
        Some(Square::new(self.arrays.size.row_after(tested)?, column))
    }

    fn open_column(&self) -> Option<Column> {
        self.strategy.next_column(&self.arrays, &self.queens)
    }

    /// The last step before the open column's loop reaches `square`, or before it ends.
    fn last_step_before(&self, square: Option<Square>) -> Option<Event> {
        let size = self.arrays.size;
        let squares = self.open_column().into_iter().flat_map(|column| size.squares_in(column));
        let earlier = squares.take_while(|&earlier| Some(earlier) != square);
        match earlier.filter(|&earlier| self.strategy.accepts(&self.arrays, earlier)).last() {
            // That square has had its queen, and she has been removed again.
            Some(accepted) => Some(Event::Remove(accepted)),
            // The loop has made no step yet, so the last one placed the queen that led to it.
            None => self.queens.last().copied().map(Event::Place),
        }
    }

    fn place(&mut self, queen: Square) {
        self.arrays.set_free(queen, false);
        self.queens.push(queen);
    }

    fn remove(&mut self) -> Option<Square> {
        let queen = self.queens.pop()?;
        self.arrays.set_free(queen, true);
        Some(queen)
    }
}

impl Iterator for Stepper {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        std::iter::from_fn(|| self.next_stop()).find_map(Stop::event)
    }
}
