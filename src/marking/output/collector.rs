//! Counting the boards of an output as they are read, and noting what is wrong with each.

use super::input::Damage;
use super::mistake::{BoardFault, Mistake};
use super::order::Order;
use super::parsed::{BROKEN, EXAMPLES, ParsedOutput};
use super::read::{GridFlaw, Item, Notation, NotationName, NotationUse, PossibleBoard};
use super::task::Task;
use crate::puzzle::{Solution, Symmetry};

pub struct Collector {
    parsed: ParsedOutput,
    last: Option<Last>,
    /// A board with no queen, held back. Before the first solution or after the last, it only
    /// shows the start or the end of the search.
    empty_board: Option<PossibleBoard>,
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

impl Collector {
    pub fn new(task: Task, steps: u64, damage: Option<Damage>) -> Self {
        let order = task.in_order.map(|by| Order::new(task.size, by));
        let parsed = ParsedOutput { task, order, steps, damage, ..ParsedOutput::default() };
        Self { parsed, last: None, empty_board: None }
    }

    pub fn take(&mut self, item: Item) {
        match item {
            Item::Ignored(line, text) => {
                self.parsed.last_ignored.clear();
                self.parsed.last_ignored.extend(text.trim().chars().take(60));
                self.parsed.ignored.add(|| (line, self.parsed.last_ignored.clone()));
                self.parsed.numbers.take_text(line, text);
            }
            Item::Doubt(line) => self.parsed.doubts.add(|| line),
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
                    self.parsed.boards == 0 && candidate.solution(self.parsed.task.size).is_some();
                if self.empty_board.is_some() && is_first_solution {
                    self.empty_board = None;
                    self.parsed.notations = Vec::new();
                }
                self.count_empty_board();
                self.board(candidate, used);
            }
            // A grid that is one size off, straight after a board's coordinates, is a wrong drawing
            // of that board.
            Item::OtherSize(candidate, used)
                if candidate.n.abs_diff(self.parsed.task.size.len()) == 1
                    && self.previous_copy(used).is_some() =>
            {
                let is_grid = matches!(used.notation, Notation::Grid(_));
                let flaw = is_grid.then_some(GridFlaw::OneOff { side: candidate.n });
                self.board(PossibleBoard { flaw, ..candidate }, used);
            }
            Item::OtherSize(candidate, used) => {
                *self.parsed.other_sizes.entry(candidate.n).or_default() += 1;
                let n = self.parsed.task.size.len();
                // A program that solves several sizes prints the smaller ones first. A size out of
                // that order may be a damaged board.
                let is_stray = if candidate.n < n {
                    self.parsed.boards > 0
                        || (candidate.n + 1 == n && self.parsed.other_sizes.len() == 1)
                } else {
                    candidate.n == n + 1
                };
                if is_stray && !matches!(used.notation, Notation::Grid(_)) {
                    self.parsed.suspects.insert(candidate.n, candidate.first_line);
                }
                self.last = None;
            }
        }
    }

    pub fn finish(mut self) -> ParsedOutput {
        self.parsed.numbers.finish(self.parsed.boards);
        if self.parsed.valid > 0 && self.parsed.missing() == 0 {
            self.empty_board = None;
        }
        // After only some solutions, it may stand for a lost one. Where there is no solution, a
        // right program may still have shown the board.
        if (self.parsed.valid > 0 || self.parsed.task.solutions == 0)
            && let Some(candidate) = self.empty_board.take()
        {
            self.parsed.doubts.add(|| candidate.first_line);
        }
        self.count_empty_board();
        if self.has_unknown_layout() {
            self.parsed.mistakes.retain(|&kind, _| kind == BROKEN);
            self.parsed.examples.retain(|mistake| matches!(mistake.fault, BoardFault::Broken(_)));
            self.parsed.boards = self.parsed.mistakes.values().sum();
        }
        self.parsed
    }

    /// Whether no solution was read, and most of the file was not understood. The boards that seem
    /// wrong may then be headings, or pieces of right boards.
    fn has_unknown_layout(&self) -> bool {
        let broken = self.parsed.mistakes.get(BROKEN).copied().unwrap_or(0);
        let whole = self.parsed.boards.saturating_sub(broken);
        // A line may be a doubt in one notation, and a board in another.
        let is_read =
            self.parsed.examples.iter().any(|it| self.parsed.doubts.first.contains(&it.line));
        self.parsed.valid == 0 && !is_read && self.parsed.doubts.count + broken >= whole
    }

    fn count_empty_board(&mut self) {
        if let Some(candidate) = self.empty_board.take() {
            self.parsed.boards += 1;
            self.note(&candidate, BoardFault::QueenCount { queens: 0 });
        }
    }

    fn note_notation(&mut self, used: NotationUse) {
        let name = NotationName::of(used.notation);
        if !self.parsed.notations.contains(&name) {
            self.parsed.notations.push(name);
        }
        self.parsed.counts_from = self.parsed.counts_from.or(used.counts_from);
    }

    /// The last board, if a board in this notation could be the same one printed another way.
    fn previous_copy(&self, used: NotationUse) -> Option<&Last> {
        self.last.as_ref().filter(|last| last.shown_in & 1 << used.id == 0 && !last.is_in_series)
    }

    fn board(&mut self, candidate: PossibleBoard, used: NotationUse) {
        let size = self.parsed.task.size;
        let bit = 1 << used.id;
        // On 1×1, every number 1 is a solution.
        if size.n() == 1 && self.parsed.valid > 0 {
            return;
        }
        self.note_notation(used);
        self.parsed.has_queens |= !candidate.queens.is_empty();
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

        self.parsed.boards += 1;
        self.parsed.numbers.take_board(self.parsed.boards, candidate.last_line);
        self.parsed.valid += u64::from(solution.is_ok());
        if let (Some(order), Ok(solution)) = (&mut self.parsed.order, &solution) {
            order.take(*solution, candidate.first_line, used);
        }
        match solution.map(|solution| {
            self.parsed.seen.entry(solution).or_insert((candidate.first_line as u32, 0))
        }) {
            Ok((_, shown_in)) if *shown_in & bit == 0 => *shown_in |= bit,
            Ok(&mut (of_line, _)) => self.note(&candidate, BoardFault::Repeat { of_line }),
            Err(fault) => self.note(&candidate, fault),
        }
        let is_in_series = self.last.as_ref().is_some_and(|last| last.shown_in == bit);
        self.last = Some(Last { candidate, is_pairs_or_grid, shown_in: bit, is_in_series });
    }

    fn solution_in(&self, candidate: &PossibleBoard) -> Result<Solution, BoardFault> {
        let size = self.parsed.task.size;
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
        let board = candidate.board(self.parsed.task.size);
        if matches!(fault, BoardFault::Clash(_)) && self.parsed.clash_lines.len() < 3 {
            self.parsed.clash_lines.extend(board.clashes().map(|clash| clash.line));
        }
        let count = self.parsed.mistakes.entry((&fault).into()).or_default();
        *count += 1;
        if *count <= EXAMPLES as u64 {
            self.parsed.examples.push(Mistake { line: candidate.first_line, fault, board });
        }
    }
}
