//! Judging the boards of a file as they are read.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use itertools::Itertools;

use super::input::Damage;
use super::mistake::{BoardFault, Mistake};
use super::numbers::Numbers;
use super::order::Order;
use super::read::{GridFlaw, Item, Notation, NotationName, NotationUse, PossibleBoard};
use super::task::Task;
use crate::puzzle::{Line, Solution, Symmetry};

/// How many examples of each kind of mistake the report shows.
pub const EXAMPLES: usize = 3;
/// A program may be asked for this many solutions, however few the board has.
const FEW: u64 = 3;
/// The name of `BoardFault::Broken`.
const BROKEN: &str = "broken";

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
    /// `doubts` are unread lines that might be answers. `ignored` are lines that cannot be.
    pub doubts: Sample<usize>,
    pub ignored: Sample<(usize, String)>,
    /// Programs often print their total last, so the report quotes the last ignored line.
    pub last_ignored: String,
    pub other_sizes: BTreeMap<usize, u64>,
    pub notations: Vec<NotationName>,
    pub counts_from: Option<i16>,
    pub numbers: Numbers,
    pub order: Option<Order>,
    pub steps: u64,
    pub damage: Option<Damage>,
    /// Every kind of line on which any two queens clash.
    pub(super) clash_lines: BTreeSet<Line>,
    pub(super) has_queens: bool,
    /// Lists of another length that may be damaged boards of the right size: their line, by length.
    suspects: BTreeMap<usize, usize>,
    last: Option<Last>,
    /// A board with no queen, held back. Before the first solution or after the last, it only
    /// shows the start or the end of the search.
    empty_board: Option<PossibleBoard>,
}

#[derive(Default)]
pub struct Sample<T> {
    pub count: u64,
    pub first: Vec<T>,
}

/// The board read last, which the next may show again in another notation.
struct Last {
    candidate: PossibleBoard,
    is_pairs_or_grid: bool,
    /// A bit for each notation that has shown it.
    shown_in: u8,
    /// Whether the board before it was in the same notation alone, as in a section of lists.
    is_in_series: bool,
}

impl ParsedOutput {
    pub(super) fn new(task: Task, steps: u64, damage: Option<Damage>) -> Self {
        let order = task.in_order.map(|by| Order::new(task.size, by));
        Self { task, order, steps, damage, ..Self::default() }
    }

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

    /// One board is not enough. 4×4 and 6×6 have only one family, so a search that stops too soon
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

    pub(super) fn take(&mut self, item: Item) {
        match item {
            Item::Ignored(line, text) => {
                self.last_ignored.clear();
                self.last_ignored.extend(text.trim().chars().take(60));
                self.ignored.add(|| (line, self.last_ignored.clone()));
                self.numbers.take_text(line, text);
            }
            Item::Doubt(line) => self.doubts.add(|| line),
            Item::Board(candidate, used)
                if self.empty_board.is_none()
                    && self.previous_copy(used).is_none()
                    && candidate.queens.is_empty()
                    && candidate.flaw.is_none() =>
            {
                self.note_notation(used);
                self.empty_board = Some(candidate);
            }
            Item::Board(candidate, used) => {
                let is_first_solution =
                    self.boards == 0 && candidate.solution(self.task.size).is_some();
                if self.empty_board.is_some() && is_first_solution {
                    self.empty_board = None;
                    self.notations = Vec::new();
                }
                self.count_empty_board();
                self.board(candidate, used);
            }
            // A grid that is one size off, straight after a board's coordinates, is a wrong drawing
            // of that board.
            Item::OtherSize(candidate, used)
                if candidate.n.abs_diff(self.task.size.len()) == 1
                    && self.previous_copy(used).is_some() =>
            {
                let is_grid = matches!(used.notation, Notation::Grid(_));
                let flaw = is_grid.then_some(GridFlaw::OneOff { side: candidate.n });
                self.board(PossibleBoard { flaw, ..candidate }, used);
            }
            Item::OtherSize(candidate, used) => {
                *self.other_sizes.entry(candidate.n).or_default() += 1;
                let n = self.task.size.len();
                // A program that solves several sizes prints the smaller ones first. A size out of
                // that order may be a damaged board.
                let is_stray = if candidate.n < n {
                    self.boards > 0 || (candidate.n + 1 == n && self.other_sizes.len() == 1)
                } else {
                    candidate.n == n + 1
                };
                if is_stray && !matches!(used.notation, Notation::Grid(_)) {
                    self.suspects.insert(candidate.n, candidate.first_line);
                }
                self.last = None;
            }
        }
    }

    pub(super) fn finish(&mut self) {
        self.numbers.finish(self.boards);
        if self.valid > 0 && self.missing() == 0 {
            self.empty_board = None;
        }
        // After only some solutions, it may stand for a lost one. Where there is no solution, a
        // right program may still have shown the board.
        if (self.valid > 0 || self.task.solutions == 0)
            && let Some(candidate) = self.empty_board.take()
        {
            self.doubts.add(|| candidate.first_line);
        }
        self.count_empty_board();
        if self.has_unknown_layout() {
            self.mistakes.retain(|&kind, _| kind == BROKEN);
            self.examples.retain(|mistake| matches!(mistake.fault, BoardFault::Broken(_)));
            self.boards = self.mistakes.values().sum();
        }
    }

    /// Whether no solution was read, and most of the file was not understood. The boards that seem
    /// wrong may then be headings, or pieces of right boards.
    fn has_unknown_layout(&self) -> bool {
        let broken = self.mistakes.get(BROKEN).copied().unwrap_or(0);
        let whole = self.boards.saturating_sub(broken);
        // A line may be a doubt in one notation, and a board in another.
        let is_read = self.examples.iter().any(|it| self.doubts.first.contains(&it.line));
        self.valid == 0 && !is_read && self.doubts.count + broken >= whole
    }

    fn count_empty_board(&mut self) {
        if let Some(candidate) = self.empty_board.take() {
            self.boards += 1;
            self.note(&candidate, BoardFault::QueenCount { queens: 0 });
        }
    }

    fn note_notation(&mut self, used: NotationUse) {
        let name = NotationName::of(used.notation);
        if !self.notations.contains(&name) {
            self.notations.push(name);
        }
        self.counts_from = self.counts_from.or(used.counts_from);
    }

    /// The last board, if a board in this notation could be the same one printed another way.
    fn previous_copy(&self, used: NotationUse) -> Option<&Last> {
        self.last.as_ref().filter(|last| last.shown_in & 1 << used.id == 0 && !last.is_in_series)
    }

    fn board(&mut self, candidate: PossibleBoard, used: NotationUse) {
        let size = self.task.size;
        let bit = 1 << used.id;
        // On 1×1, every number 1 is a solution.
        if size.n() == 1 && self.valid > 0 {
            return;
        }
        self.note_notation(used);
        self.has_queens |= !candidate.queens.is_empty();
        let is_pairs_or_grid = matches!(used.notation, Notation::Pairs | Notation::Grid(_));
        let solution = self.solution_in(&candidate);

        if let Some(last) = self.previous_copy(used) {
            // A list may run along either side of its grid, and chess counts its rows from below.
            let turned = |symmetry: Symmetry| {
                solution.as_ref().ok().map(|solution| solution.image(symmetry))
            };
            let agrees = |symmetry: Symmetry| turned(symmetry) == last.candidate.solution(size);
            let is_strict = is_pairs_or_grid && last.is_pairs_or_grid;
            let is_same = if is_strict {
                agrees(Symmetry::Identity)
            } else {
                Symmetry::ALL.into_iter().any(agrees)
            };
            let disagrees = BoardFault::Disagreement {
                line: last.candidate.first_line,
                is_transposed: agrees(Symmetry::Falling),
            };
            // A board that is wrong already is one mistake, however often it is shown.
            if last.candidate.solution(size).is_some() && !is_same {
                self.note(&candidate, solution.err().unwrap_or(disagrees));
            }
            if let Some(last) = &mut self.last {
                last.shown_in |= bit;
            }
            return;
        }

        self.boards += 1;
        self.numbers.take_board(self.boards, candidate.last_line);
        self.valid += u64::from(solution.is_ok());
        if let (Some(order), Ok(solution)) = (&mut self.order, &solution) {
            order.take(*solution, candidate.first_line, used);
        }
        match solution
            .map(|solution| self.seen.entry(solution).or_insert((candidate.first_line as u32, 0)))
        {
            Ok((_, shown_in)) if *shown_in & bit == 0 => *shown_in |= bit,
            Ok(&mut (of_line, _)) => self.note(&candidate, BoardFault::Repeat { of_line }),
            Err(fault) => self.note(&candidate, fault),
        }
        let is_in_series = self.last.as_ref().is_some_and(|last| last.shown_in == bit);
        self.last = Some(Last { candidate, is_pairs_or_grid, shown_in: bit, is_in_series });
    }

    fn solution_in(&self, candidate: &PossibleBoard) -> Result<Solution, BoardFault> {
        let size = self.task.size;
        candidate.solution(size).ok_or_else(|| {
            let board = candidate.board(size);
            let queens = candidate.queens.len();
            let stray = candidate
                .queens
                .iter()
                .find(|&&(row, column)| size.square(row.into(), column.into()).is_none());
            match (candidate.flaw, stray, board.clashes().next()) {
                (Some(flaw), ..) => BoardFault::Broken(flaw),
                _ if queens != size.len() => BoardFault::QueenCount { queens },
                (_, Some(&(row, column)), _) => BoardFault::OutOfRange { row, column },
                (.., Some(clash)) => BoardFault::Clash(clash),
                // Every other fault is ruled out, so one square was listed twice.
                (None, None, None) => BoardFault::QueenCount { queens: board.queens().count() },
            }
        })
    }

    fn note(&mut self, candidate: &PossibleBoard, fault: BoardFault) {
        let board = candidate.board(self.task.size);
        if matches!(fault, BoardFault::Clash(_)) && self.clash_lines.len() < 3 {
            self.clash_lines.extend(board.clashes().map(|clash| clash.line));
        }
        let count = self.mistakes.entry((&fault).into()).or_default();
        *count += 1;
        if *count <= EXAMPLES as u64 {
            self.examples.push(Mistake { line: candidate.first_line, fault, board });
        }
    }
}

impl<T> Sample<T> {
    fn add(&mut self, item: impl FnOnce() -> T) {
        self.count += 1;
        self.first.extend((self.first.len() < EXAMPLES).then(item));
    }
}
