//! Five ways to search. They differ in two decisions only, so one machine runs them all.

mod stepper;

#[cfg(test)]
mod tests;

pub use stepper::Stepper;

use crate::puzzle::{Column, Square};
use crate::search::Arrays;

/// From the most work to the least. Its name in flags and in JSON is as in `brute-force`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    BruteForce,
    Permutations,
    /// The handout's search.
    Backtracking,
    ForwardChecking,
    FewestFirst,
}

impl Strategy {
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Whether to put a queen on `square`.
    ///
    /// Brute force and permutations let queens share a line, so a flag may be cleared too soon.
    /// That does no harm, because they never read those flags.
    fn accepts(self, arrays: &Arrays, square: Square) -> bool {
        match self {
            Self::BruteForce => true,
            Self::Permutations => arrays.a[usize::from(square.row.number())],
            Self::Backtracking | Self::ForwardChecking | Self::FewestFirst => {
                arrays.is_safe(square)
            }
        }
    }

    /// The column to fill after `queens`, or `None` to take the newest straight back.
    fn next_column(self, arrays: &Arrays, queens: &[Square]) -> Option<Column> {
        let size = arrays.size;
        let to_the_right = size.columns().nth(queens.len());
        let tightest = || {
            let empty = size.columns().filter(|&i| queens.iter().all(|queen| queen.column != i));
            let safe_rows = |i| size.squares_in(i).filter(|&square| arrays.is_safe(square)).count();
            let (rows, column) = empty.map(|column| (safe_rows(column), column)).min()?;
            (rows > 0).then_some(column)
        };
        match self {
            Self::BruteForce | Self::Permutations | Self::Backtracking => to_the_right,
            Self::ForwardChecking => tightest().and(to_the_right),
            Self::FewestFirst => tightest(),
        }
    }
}
