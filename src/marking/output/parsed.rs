//! All that was read from one output: its boards, its mistakes and its other numbers.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use itertools::Itertools;

use super::input::Damage;
use super::mistake::Mistake;
use super::numbers::Numbers;
use super::order::Order;
use super::read::NotationName;
use super::task::Task;
use crate::puzzle::{Line, Solution};

/// How many examples of each kind of mistake the report shows.
pub const EXAMPLES: usize = 3;
/// A program may be asked for this many solutions, however few the board has.
const FEW: u64 = 3;
/// The name of `BoardFault::Broken`.
pub const BROKEN: &str = "broken";

#[derive(Default)]
pub struct ParsedOutput {
    pub task: Task,
    pub boards: u64,
    /// Boards that solve the puzzle, repeats included.
    pub valid: u64,
    /// For each solution: the line where it first appears, and one bit for each notation that has
    /// shown it.
    pub(super) seen: HashMap<Solution, (u32, u8)>,
    /// The number of mistakes of each kind. `examples` holds the first few of each, in file order.
    pub mistakes: BTreeMap<&'static str, u64>,
    pub examples: Vec<Mistake>,
    /// The lines that were not understood, and that might be answers.
    pub doubts: Sample<usize>,
    /// The lines that cannot be answers, such as titles.
    pub ignored: Sample<(usize, String)>,
    /// Programs often print their total last, so the report quotes the last ignored line.
    pub last_ignored: String,
    /// How many boards it has of each other size.
    pub other_sizes: BTreeMap<usize, u64>,
    pub notations: Vec<NotationName>,
    pub counts_from: Option<i16>,
    pub numbers: Numbers,
    pub order: Option<Order>,
    /// How many steps for `replay` were left out.
    pub steps: u64,
    pub damage: Option<Damage>,
    /// Every kind of line on which any two queens clash.
    pub(super) clash_lines: BTreeSet<Line>,
    pub(super) has_queens: bool,
    /// Lists of another length that may be damaged boards of the right size: their line, by length.
    pub(super) suspects: BTreeMap<usize, usize>,
}

/// A count of things, and the first few of them.
#[derive(Default)]
pub struct Sample<T> {
    pub count: u64,
    pub first: Vec<T>,
}

impl ParsedOutput {
    pub fn distinct(&self) -> u64 {
        self.seen.len() as u64
    }

    /// The valid boards, from the first that was printed.
    pub fn solutions(&self) -> Vec<Solution> {
        self.seen
            .iter()
            .sorted_by_key(|&(solution, &(line, _))| (line, *solution))
            .map(|(&solution, _)| solution)
            .collect()
    }

    pub fn line_of_first_solution(&self) -> Option<usize> {
        self.seen.values().map(|&(line, _)| line as usize).min()
    }

    pub fn has_grids(&self) -> bool {
        self.notations.contains(&NotationName::Grids)
    }

    /// Whether the right total stands outside the boards, whatever it is meant as.
    pub fn has_right_number(&self) -> bool {
        self.numbers.all.iter().any(|number| number.is(self.task.solutions))
    }

    pub fn has_broken_grids(&self) -> bool {
        self.mistakes.contains_key(BROKEN)
    }

    /// Whether the lines that did not decode are enough to draw a board. Fewer are only labels.
    pub fn may_have_lost_boards(&self) -> bool {
        self.damage.as_ref().is_some_and(|damage| damage.lines >= self.task.size.len())
    }

    /// Whether it has so few solutions that it may mean to stop there.
    pub fn has_few(&self) -> bool {
        self.distinct() <= FEW || 2 * self.distinct() < self.task.solutions
    }

    pub fn missing(&self) -> u64 {
        self.task.solutions - self.distinct()
    }

    /// Whether it has one solution from each family, and there are several families. 4×4 and 6×6 have only one family, so a search that stops too soon
    /// would look complete there.
    pub fn has_one_of_each_family(&self) -> bool {
        let members: usize = self.seen.keys().map(Solution::family_size).sum();
        self.distinct() > 1
            && members as u64 == self.task.solutions
            && self.seen.keys().map(Solution::first_of_family).all_unique()
    }

    /// The first line that could be an answer, but was not read as one.
    pub fn first_doubt(&self) -> Option<usize> {
        let lone = self.suspects.iter().find(|(n, _)| self.boards > 0 && self.other_sizes[n] == 1);
        self.doubts.first.first().or(lone.map(|(_, line)| line)).copied()
    }

    /// Whether it has no board, and `check` needs one.
    pub fn lacks_boards(&self) -> bool {
        let Task { solutions, needs_all, needs_total, in_order, .. } = self.task;
        let is_total_enough = needs_total && !needs_all && in_order.is_none();
        self.boards == 0 && solutions > 0 && !is_total_enough
    }
}

impl<T> Sample<T> {
    pub fn add(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        self.first.extend((self.first.len() < EXAMPLES).then(item));
    }
}
