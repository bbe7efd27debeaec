//! A run as the table that a student would fill in by hand.

use std::collections::VecDeque;

use crate::program::Program;
use crate::puzzle::{Size, Solution, Square};
use crate::timeline::Move;

pub struct Entry {
    /// A rejection has the number of the step before it.
    pub step: u64,
    /// How many queens stand before this one.
    pub depth: usize,
    pub action: Move,
    pub remark: Option<Remark>,
}

#[derive(Clone, Copy)]
pub enum Remark {
    DeadEnd,
    Solution(u64),
    /// A board that is printed, but is no solution.
    Invalid,
}

/// The entries for `moves`, which may be of any length. Under `--first` they end at a solution.
pub fn entries(
    size: Size,
    program: Program,
    mut moves: impl Iterator<Item = Move>,
) -> impl Iterator<Item = Entry> {
    let mut step = 0;
    let mut solutions = 0;
    let mut queens = Vec::<Square>::new();
    // A dead end is known only from the step after it, so the moves up to that one are read ahead.
    let mut ahead: VecDeque<Move> = VecDeque::new();
    std::iter::from_fn(move || {
        if program.first && solutions > 0 {
            return None;
        }
        let action = ahead.pop_front().or_else(|| moves.next())?;
        step += u64::from(action.is_step());
        let mut depth = queens.len();
        let mut remark = None;
        match action {
            Move::Reject(_) | Move::InvalidStep => {}
            Move::Remove(_) | Move::Abandon(_) => {
                queens.pop();
                depth = queens.len();
            }
            Move::Place(queen) => {
                queens.push(queen);
                while matches!(ahead.back(), None | Some(Move::Reject(_)))
                    && let Some(next) = moves.next()
                {
                    ahead.push_back(next);
                }
                if queens.len() == size.len() && Solution::of(size, &queens).is_some() {
                    solutions += 1;
                    remark = Some(Remark::Solution(solutions));
                } else if program.bug.is_some() && program.prints_after(size, queen) {
                    remark = Some(Remark::Invalid);
                } else if !matches!(ahead.back(), Some(Move::Place(_))) {
                    remark = Some(Remark::DeadEnd);
                }
            }
        }
        Some(Entry { step, depth, action, remark })
    })
}

impl Move {
    /// `None` for a move that no trace shows.
    pub fn verb(self) -> Option<&'static str> {
        match self {
            Self::Place(_) => Some("place"),
            Self::Remove(_) => Some("remove"),
            Self::Reject(_) => Some("reject"),
            Self::Abandon(_) | Self::InvalidStep => None,
        }
    }
}
