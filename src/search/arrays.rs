//! The handout's three arrays of flags, under the handout's names.

use crate::puzzle::{MAX_N, Size, Square};

/// Which lines of the board are free. No array is needed for the columns, because each call of
/// `solve` has a column to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrays {
    pub size: Size,
    /// `a[j]` is true while row j is free. It counts from 1, as on paper.
    pub a: [bool; MAX_N + 1],
    /// `b[i+j-2]` is true while that `/` diagonal is free.
    pub b: [bool; 2 * MAX_N - 1],
    /// `c[i-j+n-1]` is true while that `\` diagonal is free.
    pub c: [bool; 2 * MAX_N - 1],
}

impl Arrays {
    pub fn new(size: Size) -> Self {
        Self { size, a: [true; _], b: [true; _], c: [true; _] }
    }

    pub fn is_safe(&self, square: Square) -> bool {
        let [row, rising, falling] = self.indices(square);
        self.a[row] && self.b[rising] && self.c[falling]
    }

    /// Marks the three lines through `square` as free, or as taken.
    pub fn set_free(&mut self, square: Square, is_free: bool) {
        let [row, rising, falling] = self.indices(square);
        self.a[row] = is_free;
        self.b[rising] = is_free;
        self.c[falling] = is_free;
    }

    /// `i+j` is the same all along a `/` diagonal, and `i-j` all along a `\` diagonal.
    pub fn indices(&self, square: Square) -> [usize; 3] {
        let i = usize::from(square.column.number());
        let j = usize::from(square.row.number());
        // The handout's i-j+n-1, reordered because a `usize` cannot dip below zero.
        [j, i + j - 2, i + self.size.len() - 1 - j]
    }
}
