//! What the class is doing with the board.

use super::guess::GuessResult;
use crate::puzzle::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Watch,
    /// A clicked square is explained, and the arrow keys go on stepping.
    Point(Square),
    /// The arrow keys move the pointer.
    Inspect(Square),
    /// The class is choosing the next step, with the cursor on this square.
    Ask(Square),
    Reveal(GuessResult),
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
