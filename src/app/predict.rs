//! Judging the class's answer to "what happens next?".

use crate::puzzle::{Column, Line, Square};
use crate::search::{Event, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Place(Square),
    Backtrack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The teacher revealed the step without a guess.
    Revealed,
    Right,
    Wrong(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Attacked { guess: Square, by: Square, line: Line },
    EarlierRowFirst { guess: Square },
    AlreadyTried { guess: Square },
    WrongColumn { guess: Square, open: Column },
    BoardIsFull { guess: Square },
    SafeRowRemains { column: Column },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
}

/// Judges `guess`, made at `before`, against the step that really came next.
pub fn judge(before: &Solver, guess: Guess, actual: Event) -> Verdict {
    Verdict::Wrong(match (guess, actual) {
        (Guess::Backtrack, Event::Remove(_)) => return Verdict::Right,
        (Guess::Place(guess), Event::Place(queen)) if guess == queen => return Verdict::Right,
        (Guess::Backtrack, Event::Place(queen)) => Mistake::SafeRowRemains { column: queen.column },
        (Guess::Place(guess), _) => why_not(before, guess),
    })
}

fn why_not(before: &Solver, guess: Square) -> Mistake {
    match (before.open_column(), before.arrays().objection(guess)) {
        (None, _) => Mistake::BoardIsFull { guess },
        (Some(open), _) if open != guess.column => Mistake::WrongColumn { guess, open },
        (_, Some((entry, by))) => Mistake::Attacked { guess, by, line: entry.line },
        _ if before.next_square().is_none_or(|next| guess.row < next.row) => {
            Mistake::AlreadyTried { guess }
        }
        _ => Mistake::EarlierRowFirst { guess },
    }
}

impl Mistake {
    /// The square that the class chose, unless it chose to backtrack.
    pub fn guess(self) -> Option<Square> {
        match self {
            Self::Attacked { guess, .. }
            | Self::EarlierRowFirst { guess }
            | Self::AlreadyTried { guess }
            | Self::WrongColumn { guess, .. }
            | Self::BoardIsFull { guess } => Some(guess),
            Self::SafeRowRemains { .. } => None,
        }
    }
}
