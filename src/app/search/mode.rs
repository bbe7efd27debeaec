//! What the class is doing with the board.

use crate::puzzle::Square;
use crate::timeline::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// A clicked square is explained, and the arrow keys go on stepping.
    Point(Square),
    /// The arrow keys move the pointer.
    Inspect(Square),
    /// The class is choosing the next step, with the cursor on this square.
    Ask(Square),
    /// The step has been taken. There is no guess if the teacher revealed it.
    Reveal(Option<Guess>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Place(Square),
    Backtrack,
}

impl Guess {
    pub fn is_right(self, actual: Move) -> bool {
        match actual {
            Move::Place(queen) => self == Self::Place(queen),
            _ => self == Self::Backtrack,
        }
    }
}

impl Mode {
    pub fn is_predicting(self) -> bool {
        matches!(self, Self::Ask(_) | Self::Reveal(_))
    }

    pub fn pointer(self) -> Option<Square> {
        match self {
            Self::Point(square) | Self::Inspect(square) => Some(square),
            Self::Watch | Self::Ask(_) | Self::Reveal(_) => None,
        }
    }
}
