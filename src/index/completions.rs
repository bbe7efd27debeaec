//! Which solutions still fit around queens that were placed by hand.

use super::Progress;
use super::lookahead::Lookahead;
use super::rules::Rules;
use crate::puzzle::{Size, Square};

/// The next thing to do on a practice board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// A queen here still leads to a solution.
    Place(Square),
    /// No solution fits, but one does once this queen is lifted.
    Lift(Square),
    /// No solution fits, and lifting one queen is not enough. This is one of those in the way.
    LiftSeveral(Square),
    Solved,
    /// The board has no solution at all.
    Impossible,
}

/// How many solutions contain all of `queens`.
pub(crate) fn count_completions(size: Size, queens: &[Square], progress: &Progress) -> Option<u64> {
    let counted = Rules::around(size, queens).count_watched(queens.is_empty(), progress);
    counted.map(|(_, solutions)| solutions)
}

/// Advice for a board with `queens`, oldest first. It prefers to lift recent queens.
pub(crate) fn hint(size: Size, queens: &[Square], progress: &Progress) -> Option<Hint> {
    let fits = |queens: &[Square]| {
        progress.advance()?;
        Some(arrange(size, queens).is_some_and(|board| can_finish(&board)))
    };
    progress.begin(2 * queens.len() + 2);
    if !fits(&[])? {
        return Some(Hint::Impossible);
    }
    if let Some(board) = arrange(size, queens) {
        if board.is_full() {
            return Some(Hint::Solved);
        }
        if let Some(square) = way_forward(&board) {
            return Some(Hint::Place(square));
        }
    }
    for (at, &queen) in queens.iter().enumerate().rev() {
        if fits(&[&queens[..at], &queens[at + 1..]].concat())? {
            return Some(Hint::Lift(queen));
        }
    }
    // The empty board has a solution and this one has none. Find the first queen that leaves none.
    let mut kept = 0;
    while fits(&queens[..=kept])? {
        kept += 1;
    }
    Some(Hint::LiftSeveral(queens[kept]))
}

/// `None` if two of the queens attack each other.
fn arrange(size: Size, queens: &[Square]) -> Option<Lookahead> {
    queens.iter().try_fold(Lookahead::new(size), |board, &queen| {
        board.allows(queen).then(|| board.with(queen))
    })
}

fn can_finish(board: &Lookahead) -> bool {
    board.is_full() || way_forward(board).is_some()
}

fn way_forward(board: &Lookahead) -> Option<Square> {
    board.candidates().find(|&square| can_finish(&board.with(square)))
}
