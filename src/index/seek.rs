//! Jumping to any part of the search.

use std::collections::HashMap;

use super::{Index, Position};
use crate::puzzle::{Solution, Square, Symmetry};
use crate::search::{Event, Solver, Stop};

impl Index {
    /// The solver as it stands after `step` steps, or `None` past the last step.
    ///
    /// ```
    /// use queens::{index::Index, puzzle::Size};
    ///
    /// let index = Index::build(Size::default());
    /// assert_eq!(index.solver_at(218).unwrap().solution(), index.solution(1));
    /// assert!(index.solver_at(4113).is_none());
    /// ```
    pub fn solver_at(&self, step: u64) -> Option<Solver> {
        self.at_step(step).map(|position| position.solver().clone())
    }

    /// The solution with this number, counted from 1 in search order.
    pub fn solution(&self, number: u64) -> Option<Solution> {
        self.at_solution(number)?.solver().solution()
    }

    pub(crate) fn at_step(&self, step: u64) -> Option<Position> {
        self.first_to_reach(step, Position::step)
    }

    pub(crate) fn at_solution(&self, number: u64) -> Option<Position> {
        self.first_to_reach(number, Position::solutions).filter(|_| number > 0)
    }

    pub(crate) fn at_dead_end(&self, number: u64) -> Option<Position> {
        self.first_to_reach(number, |at| at.counts().dead_ends()).filter(|_| number > 0)
    }

    /// The number of `solution` in search order.
    pub(crate) fn number_of(&self, solution: &Solution) -> u64 {
        self.at_queens(solution.queens()).solutions()
    }

    /// The numbers of the eight images of `solution`, in the order of [`Symmetry::ALL`]. Mirroring
    /// top to bottom reverses the search order, so each seek serves two of them.
    pub(crate) fn numbers_of_images(&self, solution: &Solution) -> [u64; 8] {
        let mut known = HashMap::new();
        Symmetry::ALL.map(|symmetry| {
            let image = solution.image(symmetry);
            let number = *known.entry(image).or_insert_with(|| self.number_of(&image));
            known.insert(image.image(Symmetry::TopBottom), self.solutions() + 1 - number);
            number
        })
    }

    /// Skips all that follows from the queen just placed, to where it is removed. With no such
    /// queen, it takes one step first, as a debugger does on a line with no call.
    pub(crate) fn step_over(&self, from: &Position) -> Position {
        let mut position = from.clone();
        let last_step = match from.solver().last_stop() {
            Some(Stop::Step(place @ Event::Place(_))) => Some(place),
            _ => position.next_step(),
        };
        if let Some(Event::Place(_)) = last_step {
            self.skip_subtree(&mut position);
        }
        position
    }

    /// Runs until the call that has `callers` queens before it returns, and the last of those is
    /// removed.
    pub(crate) fn step_out(&self, from: &Position, callers: usize) -> Option<Position> {
        if callers == 0 {
            return self.at_step(self.steps());
        }
        Some(self.step_over(&self.at_queens(from.solver().queens().take(callers))))
    }

    /// The first position at which a counter reaches `target`. After each placement, it skips the
    /// whole subtree, unless the target lies inside.
    fn first_to_reach(&self, target: u64, counter: impl Fn(&Position) -> u64) -> Option<Position> {
        let mut position = Position::start(self.size());
        while counter(&position) < target {
            if let Event::Place(_) = position.next_step()? {
                let mut skipped = position.clone();
                self.skip_subtree(&mut skipped);
                if counter(&skipped) < target {
                    position = skipped;
                }
            }
        }
        Some(position)
    }

    /// The position at which the last of `queens` is placed.
    pub(crate) fn at_queens(&self, queens: impl Iterator<Item = Square>) -> Position {
        let mut position = Position::start(self.size());
        for wanted in queens {
            while matches!(position.next_step(), Some(Event::Place(queen)) if queen != wanted) {
                self.skip_subtree(&mut position);
            }
        }
        position
    }

    fn skip_subtree(&self, position: &mut Position) {
        position.skip(self.below(position.solver().queens()));
    }
}
