//! Five ways to search. They differ in two decisions only, so one solver runs them all.

use super::Arrays;
use crate::puzzle::{Column, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    BruteForce,
    Permutations,
    /// The handout's.
    Backtracking,
    ForwardChecking,
    FewestFirst,
}

impl Strategy {
    /// From the most work to the least.
    pub const ALL: [Self; 5] = [
        Self::BruteForce,
        Self::Permutations,
        Self::Backtracking,
        Self::ForwardChecking,
        Self::FewestFirst,
    ];

    /// Whether to put a queen on `square`.
    ///
    /// The first two let queens share a line, and one flag cannot count two queens. That does no
    /// harm, because they never read the arrays of the lines that they let queens share.
    pub(super) fn accepts(self, arrays: &Arrays, square: Square) -> bool {
        match self {
            Self::BruteForce => true,
            Self::Permutations => arrays.a[usize::from(square.row.number())],
            Self::Backtracking | Self::ForwardChecking | Self::FewestFirst => {
                arrays.is_safe(square)
            }
        }
    }

    /// The column to fill after `newest` was placed, or `None` to take that queen straight back.
    pub(super) fn next_column(self, arrays: &Arrays, newest: Square) -> Option<Column> {
        let to_the_right = arrays.size.columns().nth(newest.column.offset() + 1);
        let tightest = || {
            let empty = arrays.size.columns().filter(|&column| arrays.row_in(column).is_none());
            let safe_rows = empty.map(|column| (arrays.safe_squares(column).count(), column));
            safe_rows.min().and_then(|(rows, column)| (rows > 0).then_some(column))
        };
        match self {
            Self::BruteForce | Self::Permutations | Self::Backtracking => to_the_right,
            Self::ForwardChecking => tightest().and(to_the_right),
            Self::FewestFirst => tightest(),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::BruteForce => "brute-force",
            Self::Permutations => "permutations",
            Self::Backtracking => "backtracking",
            Self::ForwardChecking => "forward-checking",
            Self::FewestFirst => "fewest-first",
        }
    }

    /// What sets the strategy apart, in one sentence.
    pub fn rule(self) -> &'static str {
        match self {
            Self::BruteForce => "Tries every row in every column, and judges only a full board.",
            Self::Permutations => "Never reuses a row, but checks diagonals only on a full board.",
            Self::Backtracking => "The handout's: puts a queen only on a square that is safe.",
            Self::ForwardChecking => "Also backs up at once if any empty column has no safe row.",
            Self::FewestFirst => "Checks forward, and fills the column with fewest safe rows next.",
        }
    }
}
