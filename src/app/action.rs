//! Everything that a key or a click can ask for.

use super::{Pane, Question, View};
use crate::puzzle::{Size, Square, Symmetry};
use crate::strategy::Strategy;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // The event loop carries out these three.
    Quit,
    Suspend,
    Repaint,

    Show(View),
    CycleView(Way),
    Resize(Way),
    NextTheme,
    ToggleShading,
    Help,
    Ask(Question),
    Digit(u8),
    Erase,
    /// Closes an overlay, or leaves pointing or predicting.
    Close,
    /// Enter: what it does depends on the view.
    Confirm,

    TogglePlay,
    Step(Way),
    /// The start or the end.
    Edge(Way),
    Speed(Way),
    TogglePauseOnSolutions,

    Move(Direction),
    /// A click on a square.
    Pick(Square),
    /// A turn of the mouse wheel.
    Scroll(Way),

    Jump(Jump),
    Undo,
    ToggleTests,
    Inspect,
    TogglePane(Pane),
    ToggleBoardAlone,
    NextLanguage,

    Predict,
    GuessBacktrack,
    Reveal,

    Transform(Symmetry),
    ToggleFamilies,

    Clear,
    ToggleCount,
    Hint,
    OpenInSearch,

    NextStrategy(Side),
    SetStrategy(Side, Strategy),
}

/// A move along the timeline that needs the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    ToStep(u64),
    ToSolution(u64),
    Solution(Way),
    DeadEnd(Way),
    Over,
    Out,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Way {
    /// The neighbour of `current` in `all`, wrapping round.
    pub fn cycle<T: Copy + PartialEq>(self, all: &[T], current: T) -> T {
        let at = all.iter().position(|&item| item == current).unwrap_or(0);
        all[(at + if self == Self::Forward { 1 } else { all.len() - 1 }) % all.len()]
    }

    pub fn sign(self) -> i8 {
        if self == Self::Forward { 1 } else { -1 }
    }
}

impl Direction {
    /// The next square this way. A cursor stops at the edge of the board.
    pub fn nudge(self, size: Size, from: Square) -> Square {
        let (down, right) = match self {
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
        };
        size.square(i32::from(from.row.number()) + down, i32::from(from.column.number()) + right)
            .unwrap_or(from)
    }
}
