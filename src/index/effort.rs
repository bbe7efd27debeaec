//! How many placements each strategy needs.

use super::lookahead::Lookahead;
use super::rules::Rules;
use super::{Index, Progress, Solutions};
use crate::puzzle::{Column, Size, Solution};
use crate::search::Event;
use crate::strategy::{Stepper, Strategy};

/// One strategy's work on one board. Brute force on 16×16 overflows a `u64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effort {
    pub strategy: Strategy,
    /// Placements up to and including the first solution, if there is one.
    pub to_first: Option<u128>,
    /// Placements in the whole search.
    pub to_all: u128,
    pub solutions: u64,
}

impl Effort {
    /// The effort of every strategy, in the order of [`Strategy::ALL`].
    pub fn of_all(index: &Index, progress: &Progress) -> Option<Vec<Self>> {
        Strategy::ALL.iter().map(|&strategy| Self::of(strategy, index, progress)).collect()
    }

    fn of(strategy: Strategy, index: &Index, progress: &Progress) -> Option<Self> {
        let size = index.size();
        let (to_all, solutions) = match strategy {
            Strategy::BruteForce | Strategy::Permutations => {
                (unpruned_below(strategy, size, 0), index.solutions())
            }
            Strategy::Backtracking => (index.placements().into(), index.solutions()),
            Strategy::ForwardChecking => {
                let (placements, solutions) = Rules { looks_ahead: true, ..Rules::plain(size) }
                    .count_watched(true, progress)?;
                (placements.into(), solutions)
            }
            Strategy::FewestFirst => fewest_first(size, progress)?,
        };
        let to_first = match strategy {
            Strategy::BruteForce | Strategy::Permutations => {
                Solutions::new(size).next().map(|first| unpruned_until(strategy, &first))
            }
            _ => run_to_first(strategy, size),
        };
        Some(Self { strategy, to_first, to_all, solutions })
    }
}

/// The placements below a node at `depth`, where every node on a level has the same number of
/// children: n for brute force, and one for each unused row for permutations.
fn unpruned_below(strategy: Strategy, size: Size, depth: usize) -> u128 {
    (depth..size.len()).rev().fold(0, |below, filled| {
        let used = if strategy == Strategy::Permutations { filled } else { 0 };
        (size.len() - used) as u128 * (1 + below)
    })
}

/// Reaching `first` takes its own queens, and in each column the whole subtree of every row
/// tried before that queen's.
fn unpruned_until(strategy: Strategy, first: &Solution) -> u128 {
    let rows = first.rows();
    let per_column = rows.iter().enumerate().map(|(filled, row)| {
        let used_above = rows[..filled].iter().filter(|&earlier| earlier < row).count();
        let tried = row.offset() - if strategy == Strategy::Permutations { used_above } else { 0 };
        1 + tried as u128 * (1 + unpruned_below(strategy, first.size(), filled + 1))
    });
    per_column.sum()
}

/// It begins in column 1, where the lower half of the rows mirrors the upper half.
fn fewest_first(size: Size, progress: &Progress) -> Option<(u128, u64)> {
    let firsts: Vec<Lookahead> =
        size.squares_in(Column::FIRST).map(|queen| Lookahead::new(size).with(queen)).collect();
    let half = size.len() / 2;
    let middle = Lookahead::count_watched(firsts[half..size.len() - half].to_vec(), progress)?;
    let upper = Lookahead::count_watched(firsts[..half].to_vec(), progress)?;
    let placements = u64::from(size.n()) + 2 * upper.0 + middle.0;
    Some((placements.into(), 2 * upper.1 + middle.1))
}

fn run_to_first(strategy: Strategy, size: Size) -> Option<u128> {
    let mut stepper = Stepper::new(size, strategy);
    let mut placements = 0;
    while stepper.solution().is_none() {
        placements += u128::from(matches!(stepper.next()?, Event::Place(_)));
    }
    Some(placements)
}
