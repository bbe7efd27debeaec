//! One way to read a recording as a board, and the steps that this gives.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::layout::{BoardLayout, Shape};
use super::variable::BoardVariables;
use crate::marking::steps::{Allowances, Reading, Step};
use crate::messages::Message;
use crate::program::By;
use crate::puzzle::{Size, Solution, Square, Symmetry};
use crate::recording::Value;
use crate::text::printable;

/// What one reading makes of a program's lines.
#[derive(Clone)]
pub struct Candidate {
    pub source: BoardVariables,
    pub layout: BoardLayout,
    /// Whether it was found by the shape of the search's loops, and not by trying every variable.
    pub is_from_loops: bool,
    pub steps: Vec<Step>,
    /// For each step, the record of the line that made it.
    pub records: Vec<usize>,
    /// Every solution that has been on the board, even after a wrong step.
    pub reached: HashSet<Solution>,
    /// The records at which the board holds a solution.
    pub solved: Vec<Range<usize>>,
    /// The right placements that came one at a time, and made a new board. A copy of an answer
    /// comes all at once, and a loop that prints one goes over it many times.
    pub score: u64,
    /// The record of the last of those.
    scored_at: usize,
    /// The boards with no attack that were built a queen at a time, whether or not in turn.
    safe_boards: HashSet<Vec<Square>>,
    reading: Reading,
    /// `None` until the board has been empty. Before that it may hold rubbish.
    queens: Option<Vec<Square>>,
}

impl Candidate {
    pub fn new(source: BoardVariables, layout: BoardLayout, size: Size) -> Self {
        Self {
            source,
            layout,
            is_from_loops: false,
            steps: Vec::new(),
            records: Vec::new(),
            reached: HashSet::new(),
            solved: Vec::new(),
            score: 0,
            scored_at: 0,
            safe_boards: HashSet::new(),
            reading: Reading::new(size, layout.program(), Allowances::ALL),
            // A list that grows may never be seen empty.
            queens: matches!(layout.shape, Shape::Pairs).then(Vec::new),
        }
    }

    /// The safe boards that it went on from. A last queen may only be an entry that was never set.
    pub fn partial_boards(&self) -> usize {
        self.safe_boards
            .iter()
            .filter_map(|board| board.split_last())
            .map(|(_, rest)| rest)
            .unique()
            .count()
    }

    /// How many different rows its safe queens have had. The board is at least that large.
    pub fn rows_used(&self) -> usize {
        self.safe_queens().map(|queen| queen.row).unique().count()
    }

    /// The queens of every board that has had no attack.
    pub fn safe_queens(&self) -> impl Iterator<Item = Square> {
        self.safe_boards.iter().flatten().copied()
    }

    /// Whether the board has held each of these solutions, in some orientation.
    pub fn has_held_all(&self, printed: &[Solution]) -> bool {
        let was_reached = |solution: &Solution| {
            Symmetry::ALL.iter().any(|&symmetry| self.reached.contains(&solution.image(symmetry)))
        };
        printed.len() <= self.reached.len() && printed.iter().all(was_reached)
    }

    /// Whether it has removed a queen, and then placed another.
    pub fn has_backtracked(&self) -> bool {
        self.steps.windows(2).any(|pair| !pair[0].is_place && pair[1].is_place)
    }

    pub fn ends_solved(&self) -> bool {
        self.queens.as_ref().is_some_and(|queens| Solution::of(self.reading.size, queens).is_some())
    }

    /// Says how the board was read.
    pub fn describe(&self) -> Message {
        if self.source.is_in_each_call {
            let name = printable(&self.source.board.name);
            let program = self.layout.program();
            return msg!(
                run_board_is_calls,
                name,
                level = program.level(),
                first = program.number(0)
            );
        }
        let counter = self.source.counter.as_ref().map(|counter| printable(&counter.name));
        self.layout.describe(printable(&self.source.board.name), counter.as_deref())
    }

    /// A list that was read by columns, as one of rows. It is the same search.
    pub fn turned(mut self) -> Self {
        self.layout.by = By::Rows;
        for step in &mut self.steps {
            std::mem::swap(&mut step.row, &mut step.column);
        }
        self
    }

    pub fn goes_wrong(&self) -> bool {
        self.reading.failure.is_some()
    }

    /// The best reading has the lowest.
    pub fn rank(&self) -> (Reverse<u64>, bool, usize, usize) {
        // The reading that sees a step first blames the line that made it.
        (Reverse(self.score), self.goes_wrong(), self.reading.used().names().len(), self.scored_at)
    }

    /// Turns the change from the last board into steps.
    pub fn take(&mut self, value: &Value, counter: i64, record: usize) {
        let size = self.reading.size;
        let Some(mut queens) = self.layout.queens(value, counter, size) else { return };
        queens.sort_by_key(|queen| queen.column);
        let Some(before) = self.queens.take().or((queens.len() <= 1).then(Vec::new)) else {
            return;
        };
        let is_last_uncounted = self.source.counter.is_some() && queens.len() + 1 == size.len();
        // An old last entry can show a solution early. It must not be found a second time.
        if is_last_uncounted && before.len() == size.len() && before.starts_with(&queens) {
            self.queens = Some(before);
            return;
        }
        // In a list, a queen that changes takes all later ones with her.
        let kept = before.iter().zip(&queens).take_while(|(old, new)| old == new).count();
        let is_in =
            |board: &[Square], queen: &Square| !self.layout.is_list() && board.contains(queen);
        let mut steps = Vec::new();
        for &queen in before[kept..].iter().rev().filter(|queen| !is_in(&queens, queen)) {
            steps.push((false, queen));
        }
        let removals = steps.len();
        for &queen in queens[kept..].iter().filter(|queen| !is_in(&before, queen)) {
            steps.push((true, queen));
        }
        let is_one_placement = steps.len() == removals + 1;
        let is_safe = queens.iter().tuple_combinations().all(|(a, b)| a.line_to(*b).is_none());
        let is_new = is_one_placement && is_safe && self.safe_boards.insert(queens.clone());
        let placements = self.reading.placements;
        for (is_place, queen) in steps {
            let pair = self.layout.program().pair(queen);
            let step = Step { is_place, row: pair.row as i16, column: pair.column as i16 };
            self.reading.take(step);
            self.steps.push(step);
            self.records.push(record);
        }
        if is_new && self.reading.placements > placements {
            self.score += 1;
            self.scored_at = record;
        }
        if let Some(last) = self.solved.last_mut() {
            last.end = last.end.min(record + 1);
        }
        if let Some(solution) = Solution::of(size, &queens) {
            self.reached.insert(solution);
            self.solved.push(record..usize::MAX);
        }
        self.queens = Some(queens);
    }
}
