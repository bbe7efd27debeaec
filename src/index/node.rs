//! A node of the search tree in bit masks, for counting quickly.

use crate::puzzle::{Row, Size, Square};

/// What the queens so far leave for the next column: the arrays `a`, `b` and `c`, with one bit
/// for each row of that column. Row 1 is the lowest bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Node {
    pub size: Size,
    /// How many columns are filled.
    pub depth: u8,
    /// Rows with no queen.
    pub free: u16,
    /// Rows attacked along a `/` diagonal. They move up one with each column.
    pub rising: u16,
    /// Rows attacked along a `\` diagonal. They move down one with each column.
    pub falling: u16,
}

impl Node {
    pub fn root(size: Size) -> Self {
        Self { size, depth: 0, free: all_rows(size), rising: 0, falling: 0 }
    }

    /// The node reached by placing `queens`, which start in column 1.
    pub fn after(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        queens.into_iter().fold(Self::root(size), |node, queen| node.child(bit(queen.row)))
    }

    pub fn safe_rows(self) -> u16 {
        self.free & !(self.rising | self.falling)
    }

    pub fn is_full(self) -> bool {
        self.free == 0
    }

    /// The node after a queen goes on `row`, a single bit.
    pub fn child(self, row: u16) -> Self {
        Self {
            size: self.size,
            depth: self.depth + 1,
            free: self.free & !row,
            rising: (self.rising | row) >> 1,
            falling: (self.falling | row) << 1,
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        each_bit(self.safe_rows()).map(move |row| self.child(row))
    }

    /// One name for this node and its top-to-bottom mirror image, whose counts are the same.
    pub fn or_mirror(self) -> Self {
        let flip = |rows: u16| rows.reverse_bits() >> (16 - self.size.n());
        let mirror = Self {
            free: flip(self.free),
            rising: flip(self.falling),
            falling: flip(self.rising),
            ..self
        };
        mirror.min(Self { falling: self.falling & all_rows(self.size), ..self })
    }
}

pub(super) fn all_rows(size: Size) -> u16 {
    u16::MAX >> (16 - size.n())
}

pub(super) fn bit(row: Row) -> u16 {
    1 << row.offset()
}

/// The row of a single bit.
pub(super) fn row_of(bit: u16) -> Row {
    Row::new(bit.trailing_zeros() as u8 + 1)
}

pub(super) fn lowest_bit(rows: u16) -> u16 {
    rows & rows.wrapping_neg()
}

/// The rows of a mask one by one, from the top of the board.
pub(super) fn each_bit(mut rows: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let row = lowest_bit(rows);
        rows ^= row;
        (row != 0).then_some(row)
    })
}
