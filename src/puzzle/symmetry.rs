//! Turning and reflecting a board, and the families of solutions that this makes.

use super::{Column, Row, Size, Solution, Square};

/// One of the eight ways to lay a square board back on itself. Turns are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    LeftRight,
    TopBottom,
    /// A reflection in the long `\` diagonal, which swaps rows with columns.
    Falling,
    /// A reflection in the long `/` diagonal.
    Rising,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Falling,
        Self::Rising,
    ];

    /// How far it turns the board. `None` for a reflection.
    pub fn degrees(self) -> Option<u16> {
        match self {
            Self::Identity => Some(0),
            Self::QuarterTurn => Some(90),
            Self::HalfTurn => Some(180),
            Self::ThreeQuarterTurn => Some(270),
            Self::LeftRight | Self::TopBottom | Self::Falling | Self::Rising => None,
        }
    }

    /// Where `square` lands.
    pub fn apply(self, size: Size, square: Square) -> Square {
        let row = square.row.number();
        let column = square.column.number();
        let opposite = |number: u8| size.n() + 1 - number;
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::QuarterTurn => (column, opposite(row)),
            Self::HalfTurn => (opposite(row), opposite(column)),
            Self::ThreeQuarterTurn => (opposite(column), row),
            Self::LeftRight => (row, opposite(column)),
            Self::TopBottom => (opposite(row), column),
            Self::Falling => (column, row),
            Self::Rising => (opposite(column), opposite(row)),
        };
        Square::new(Row::new(row), Column::new(column))
    }
}

impl Solution {
    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        let size = self.size();
        Self::trusted(size, self.queens().map(|queen| symmetry.apply(size, queen)))
    }

    /// The member of this solution's family that the search meets first.
    pub(crate) fn first_of_family(&self) -> Self {
        Symmetry::ALL.into_iter().map(|symmetry| self.image(symmetry)).fold(*self, Self::min)
    }

    pub(crate) fn is_first_of_family(&self) -> bool {
        Symmetry::ALL[1..].iter().all(|&symmetry| *self <= self.image(symmetry))
    }

    /// How many different solutions the eight symmetries make of this one.
    pub(crate) fn family_size(&self) -> usize {
        let unchanged = Symmetry::ALL.iter().filter(|&&symmetry| self.image(symmetry) == *self);
        Symmetry::ALL.len() / unchanged.count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{size, square};

    #[test]
    fn the_eight_images_of_a_square_beside_the_corner() {
        let images =
            Symmetry::ALL.map(|symmetry| symmetry.apply(size(8), square(1, 2)).to_string());
        assert_eq!(images.join(" "), "(1,2) (2,8) (8,7) (7,1) (1,7) (8,2) (2,1) (7,8)");
    }
}
