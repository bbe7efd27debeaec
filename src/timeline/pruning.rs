//! How much of the search a failed test saves.
//!
//! A full board has one queen in each column, on any row, so there are n^n of them. The search
//! meets them in the order of a dictionary, and rules out all but the solutions.

use super::{Move, Playhead};
use crate::puzzle::{Size, Square};

/// The full boards that have a queen on `square`, once the queens to its left are chosen.
pub fn boards_through(square: Square, size: Size) -> u128 {
    u128::from(size.n()).pow((size.n() - square.column.number()).into())
}

impl Playhead {
    /// The full boards that are known by now to be no solution. A wrong search proves nothing.
    pub(super) fn ruled_out(&self) -> Option<u128> {
        if !self.source.is_trusted() {
            return None;
        }
        let mut passed = 0;
        for queen in self.queens() {
            passed += queen.row.offset() as u128 * boards_through(queen, self.size);
        }
        if let Some(Move::Reject(square) | Move::Remove(square)) = self.last() {
            passed += u128::from(square.row.number()) * boards_through(square, self.size);
        }
        // A solution that is still on the board has not been passed.
        let solutions = self.solutions() - u64::from(self.solution_number().is_some());
        Some(passed - u128::from(solutions))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Program;
    use crate::testing::size;
    use crate::timeline::StepSize;

    #[test]
    fn what_is_ruled_out_is_the_sum_of_what_each_test_prunes() {
        for (n, solutions) in [(1, 1), (3, 0), (4, 2), (8, 92)] {
            let mut playhead = Playhead::start(size(n), Program::default());
            let mut sum = 0;
            while playhead.forward(StepSize::Tests) {
                if let Some(Move::Reject(square)) = playhead.last() {
                    sum += boards_through(square, size(n));
                }
                assert_eq!(playhead.ruled_out(), Some(sum));
            }
            assert_eq!(sum + solutions, u128::from(n).pow(n.into()));
        }
    }
}
