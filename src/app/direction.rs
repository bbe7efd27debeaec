//! Which way a key points.

use crate::puzzle::{Size, Square};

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
    pub fn move_cursor(self, size: Size, from: Square) -> Square {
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
