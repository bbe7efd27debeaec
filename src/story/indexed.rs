//! The facts of the right search, from a position and the index.

use super::facts::{Choice, Fate, Outcome};
use super::{Facts, Happening, Tally};
use crate::index::{Index, Position};
use crate::puzzle::{Board, Size, Square};
use crate::search::{Event, Stop};

/// Up to this size, the whole tree fits a pane.
const WHOLE_TREE_UP_TO: u8 = 5;

impl Facts {
    /// With `every_test`, a dead end is not known until each row of its column has been rejected.
    pub fn at(position: &Position, index: Option<&Index>, every_test: bool) -> Self {
        let (solver, size, counts) = (position.solver(), position.size(), position.counts());
        let happening = happening(position, every_test);
        let mut last_step = position.clone();
        last_step.undo_rejections();
        let is_known = matches!(
            happening,
            Happening::DeadEnd { .. } | Happening::Rejected { is_dead_end: true, .. }
        );
        let all = index.map_or(counts, Index::total);
        let queens: Vec<Square> = solver.queens().collect();
        let tested = solver.last_stop().map(Stop::square).filter(|last| !queens.contains(last));
        Self {
            size,
            step: position.step(),
            happening,
            choices: Walk { size, queens: &queens, tested, index }.choices(&[], Fate::Standing),
            queens,
            arrays: solver.arrays,
            tally: Tally {
                levels: size
                    .columns()
                    .map(|i| (counts.placements_in(i), all.placements_in(i)))
                    .collect(),
                removals: position.removals(),
                tests: position.tests(),
                dead_ends: counts.dead_ends() - u64::from(last_step.is_dead_end() && !is_known),
                solutions: position.solutions(),
                all_solutions: index.map(Index::solutions),
            },
        }
    }
}

fn happening(position: &Position, every_test: bool) -> Happening {
    let (size, board) = (position.size(), position.board());
    match (position.solver().last_stop(), position.solution_number()) {
        (None, _) => Happening::Start,
        (Some(Stop::Step(Event::Place(queen))), Some(number)) => {
            Happening::Solved { queen, number }
        }
        (Some(Stop::Step(Event::Place(queen))), _) if position.is_dead_end() && !every_test => {
            Happening::DeadEnd { queen }
        }
        (Some(Stop::Step(Event::Place(queen))), _) => Happening::Placed { queen },
        (Some(Stop::Step(Event::Remove(queen))), _) if position.is_finished() => {
            Happening::Finished { queen }
        }
        (Some(Stop::Step(Event::Remove(queen))), _) => Happening::Removed { queen },
        (Some(Stop::Reject(square)), _) => {
            // `&&` stops at the first false entry, and lines are ordered as the test reads them.
            let first = board.attackers(square).min_by_key(|&(_, line)| line);
            let (by, line) = first.expect("only an attacked square is rejected");
            let is_dead_end = size.row_after(Some(square.row)).is_none()
                && size.squares_in(square.column).all(|other| board.is_attacked(other));
            Happening::Rejected { square, by, line, is_dead_end }
        }
    }
}

struct Walk<'a> {
    size: Size,
    queens: &'a [Square],
    /// How far the running call's loop has come.
    tested: Option<Square>,
    index: Option<&'a Index>,
}

impl Walk<'_> {
    /// The choices that follow `earlier`, the last of which has the fate `parent`.
    fn choices(&self, earlier: &[Square], parent: Fate) -> Vec<Choice> {
        let is_wanted = parent == Fate::Standing || self.size.n() <= WHOLE_TREE_UP_TO;
        let column = self.size.columns().nth(earlier.len()).filter(|_| is_wanted);
        let board = Board::with(self.size, earlier.iter().copied());
        let squares = column.into_iter().flat_map(|column| self.size.squares_in(column));
        let standing = self.queens.get(earlier.len()).copied();
        let choice = |queen: Square| {
            let path = [earlier, &[queen]].concat();
            let is_passed = standing.or(self.tested).is_some_and(|last| queen.row <= last.row);
            let fate = match parent {
                Fate::Standing if standing == Some(queen) => Fate::Standing,
                Fate::Standing if !is_passed => Fate::Untried,
                Fate::Untried => Fate::Untried,
                Fate::Standing | Fate::Tried(_) => Fate::Tried(self.outcome(&path)),
            };
            Choice { queen, fate, next: self.choices(&path, fate) }
        };
        squares.filter(|&square| !board.is_attacked(square)).map(choice).collect()
    }

    fn outcome(&self, path: &[Square]) -> Option<Outcome> {
        let below = self.index?.below(path.iter().copied());
        let solutions = below.solutions(self.size) + u64::from(path.len() == self.size.len());
        Some(Outcome { steps: 2 * below.placements(), solutions })
    }
}
