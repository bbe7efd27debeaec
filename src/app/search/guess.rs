//! Judging the class's guess at the next step.

use crate::program::{Bug, Element};
use crate::puzzle::{Column, Square};
use crate::timeline::{Move, Playhead, StepSize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Place(Square),
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessResult {
    /// The teacher revealed the step without a guess.
    Revealed,
    Right,
    WrongSquare(Square, WrongReason),
    /// The class backtracked too soon.
    SafeRowRemained(Column),
    /// The class backtracked where a right program would, but this one leaves the queen.
    NotRemoved(Bug),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongReason {
    Attacked {
        by: Square,
    },
    /// No queen explains the flag that failed the test. A bug has left it.
    Blocked(Element),
    EarlierRowFirst,
    AlreadyTried,
    WrongColumn {
        open: Column,
    },
    BoardIsFull,
    /// A student's program may try its squares in any order.
    ChoseAnother,
    /// The square would pass the test, but a bug keeps the program from it.
    NotReached(Bug),
}

/// Judges `guess`, made at `before`, against the step that really came next.
pub fn judge(before: &Playhead, guess: Guess, actual: Move) -> GuessResult {
    match (guess, actual) {
        (Guess::Place(guess), Move::Place(queen)) if guess == queen => GuessResult::Right,
        (Guess::Backtrack, Move::Place(queen)) => match before.program().bug {
            Some(bug) if queen.column.offset() < before.queens().len() => {
                GuessResult::NotRemoved(bug)
            }
            _ => GuessResult::SafeRowRemained(queen.column),
        },
        (Guess::Backtrack, _) => GuessResult::Right,
        (Guess::Place(guess), _) => {
            GuessResult::WrongSquare(guess, wrong_reason(before, guess, actual))
        }
    }
}

fn wrong_reason(before: &Playhead, guess: Square, actual: Move) -> WrongReason {
    let queens = before.queens();
    let open = before.size().columns().nth(queens.len());
    let Some(open) = open else { return WrongReason::BoardIsFull };
    let (state, bug) = (before.state(None, StepSize::Steps), before.program().bug);
    // Without its undo, a program goes back to an earlier column with no step of its own.
    let open = if let Move::Place(queen) = actual { queen.column } else { open };
    let is_tried = matches!(before.last(), Some(Move::Remove(last)) if last.row >= guess.row);
    if guess.column != open {
        WrongReason::WrongColumn { open }
    } else if let Some(by) = state.attacker(guess) {
        WrongReason::Attacked { by }
    } else if !before.source.has_tests() {
        WrongReason::ChoseAnother
    } else if let Some(flag) = state.blocking_element(guess) {
        WrongReason::Blocked(flag)
    } else if matches!(actual, Move::Place(queen) if queen.row < guess.row) {
        WrongReason::EarlierRowFirst
    } else {
        bug.filter(|_| !is_tried).map_or(WrongReason::AlreadyTried, WrongReason::NotReached)
    }
}
