//! The stops of a run, and how far a key goes among them.

use crate::program::{Interpreter, Outcome, StatementKind};
use crate::puzzle::Square;
use crate::search::{Event, Stop};

/// How far one press of a key goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum StepSize {
    #[default]
    Steps,
    Tests,
    Lines,
}

/// One stop of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Square),
    Remove(Square),
    Reject(Square),
    /// The program moves on from a queen without its undo.
    Abandon(Square),
    /// A step that cannot be taken at all.
    InvalidStep,
}

impl Move {
    pub fn square(self) -> Square {
        match self {
            Self::Place(square)
            | Self::Remove(square)
            | Self::Reject(square)
            | Self::Abandon(square) => square,
            Self::InvalidStep => Square::CORNER,
        }
    }

    pub fn is_step(self) -> bool {
        matches!(self, Self::Place(_) | Self::Remove(_) | Self::InvalidStep)
    }
}

impl From<Event> for Move {
    fn from(event: Event) -> Self {
        match event {
            Event::Place(queen) => Self::Place(queen),
            Event::Remove(queen) => Self::Remove(queen),
        }
    }
}

impl From<Stop> for Move {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Step(event) => event.into(),
            Stop::Reject(square) => Self::Reject(square),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Start,
    End,
    Step(u64),
    Solution(u64),
    DeadEnd(u64),
    FirstWrong,
    /// From placing a queen to removing it.
    Over,
    /// To where the running call's caller resumes.
    Out,
}

/// The move that the interpreter's last line has completed, if it has completed one.
pub fn completed_move(interpreter: &Interpreter) -> Option<Move> {
    let table = &interpreter.code.table;
    let line = interpreter.line()?;
    let kind: fn(Square) -> Move = match interpreter.last_statement() {
        (StatementKind::Test, Outcome::False) => Move::Reject,
        (StatementKind::MissingUndo | StatementKind::EarlyReturn, Outcome::Ran) => Move::Abandon,
        (StatementKind::Call, _) if interpreter.returned != Some(false) => return None,
        _ if line == table.place_row() => Move::Place,
        _ if line == table.remove_row() => Move::Remove,
        _ => return None,
    };
    interpreter.square().map(kind)
}

/// Runs on to the next move. `None` if the program finishes first.
pub fn next_move(interpreter: &mut Interpreter) -> Option<Move> {
    while interpreter.step() {
        if let Some(completed) = completed_move(interpreter) {
            return Some(completed);
        }
    }
    None
}
