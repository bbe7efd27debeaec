//! Counting the boards of an output as they are read, and noting what is wrong with each.

use super::input::Damage;
use super::mistake::{BoardFault, Mistake, Printed};
use super::order::Order;
use super::parsed::{BROKEN, EXAMPLES, ParsedOutput};
use super::read::{GridFlaw, Item, Notation, NotationName, NotationUse, PossibleBoard};
use super::task::Task;
use crate::puzzle::{Size, Solution, Symmetry};

pub struct Collector {
    parsed: ParsedOutput,
    last: Option<Last>,
    /// A board with no queen, held back. Before the first solution or after the last, it only
    /// shows the start or the end of the search.
    empty_board: Option<PossibleBoard>,
}

/// The board read last, which the next may show again in another notation.
struct Last {
    board: PossibleBoard,
    has_axes: bool,
    /// A bit for each notation that has shown it.
    shown_in: u8,
    /// Whether the board before it was only in the same notation. In an output of 92 lists and then
    /// 92 grids, the first grid is no copy of the last list.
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
            Item::Board(written, used)
                if self.empty_board.is_none()
                    && self.previous_copy(used).is_none()
                    && written.queens.is_empty()
                    && written.flaw.is_none() =>
            {
                self.note_notation(used);
                self.empty_board = Some(written);
            }
            Item::Board(written, used) => {
                let is_first_solution =
                    self.parsed.boards == 0 && written.solution(self.parsed.task.size).is_some();
                if self.empty_board.is_some() && is_first_solution {
                    self.empty_board = None;
                    self.parsed.notations = Vec::new();
                }
                self.count_empty_board();
                self.take_board(written, used);
            }
            // A grid that is one size off, straight after a board's coordinates, is a wrong drawing
            // of that board.
            Item::OtherSize(written, used)
                if written.n.abs_diff(self.parsed.task.size.len()) == 1
                    && self.previous_copy(used).is_some() =>
            {
                let is_grid = matches!(used.notation, Notation::Grid(_));
                let flaw = is_grid.then_some(GridFlaw::OneOff { side: written.n });
                self.take_board(PossibleBoard { flaw, ..written }, used);
            }
            Item::OtherSize(written, used) => {
                *self.parsed.other_sizes.entry(written.n).or_default() += 1;
                let n = self.parsed.task.size.len();
                // A program that solves several sizes prints the smaller ones first. A size out of
                // that order may be a damaged board.
                let is_stray = if written.n < n {
                    self.parsed.boards > 0
                        || (written.n + 1 == n && self.parsed.other_sizes.len() == 1)
                } else {
                    written.n == n + 1
                };
                if is_stray && !matches!(used.notation, Notation::Grid(_)) {
                    self.parsed.suspects.insert(written.n, written.first_line);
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
            && let Some(written) = self.empty_board.take()
        {
            self.parsed.doubts.add(|| written.first_line);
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
        if let Some(written) = self.empty_board.take() {
            self.parsed.boards += 1;
            self.note(&written, None, BoardFault::QueenCount { queens: 0 });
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
        self.last.as_ref().filter(|last| last.shown_in & used.bit() == 0 && !last.is_in_series)
    }

    /// An empty board has no notation to be quoted in.
    fn note(&mut self, written: &PossibleBoard, used: Option<NotationUse>, fault: BoardFault) {
        let board = written.board(self.parsed.task.size);
        if matches!(fault, BoardFault::Clash(_)) && self.parsed.clash_lines.len() < 3 {
            self.parsed.clash_lines.extend(board.clashes().map(|clash| clash.line));
        }
        let count = self.parsed.mistakes.entry((&fault).into()).or_default();
        *count += 1;
        if *count <= EXAMPLES as u64 {
            let printed = Printed {
                notation: used.map_or(NotationName::Grids, |used| NotationName::of(used.notation)),
                first: used.and_then(|used| used.counts_from).unwrap_or(1),
                queens: written.queens.clone(),
            };
            self.parsed.examples.push(Mistake { line: written.first_line, fault, board, printed });
        }
    }

    fn take_board(&mut self, board: PossibleBoard, used: NotationUse) {
        // On 1×1, every number 1 is a solution.
        if self.parsed.task.size.n() == 1 && self.parsed.valid > 0 {
            return;
        }
        self.note_notation(used);
        self.parsed.has_queens |= !board.queens.is_empty();
        let Some(last) = self.previous_copy(used) else { return self.count_new_board(board, used) };
        if let Some(fault) = last.fault_of_copy(&board, used, self.parsed.task.size) {
            self.note(&board, Some(used), fault);
        }
        if let Some(last) = &mut self.last {
            last.shown_in |= used.bit();
        }
    }

    fn count_new_board(&mut self, board: PossibleBoard, used: NotationUse) {
        self.parsed.boards += 1;
        self.parsed.numbers.take_board(self.parsed.boards, board.last_line);
        match solution_in(&board, self.parsed.task.size) {
            Ok(solution) => self.count_solution(solution, &board, used),
            Err(fault) => self.note(&board, Some(used), fault),
        }
        let shown_in = used.bit();
        let is_in_series = self.last.as_ref().is_some_and(|last| last.shown_in == shown_in);
        let has_axes = used.notation.has_axes();
        self.last = Some(Last { board, has_axes, shown_in, is_in_series });
    }

    fn count_solution(&mut self, solution: Solution, board: &PossibleBoard, used: NotationUse) {
        self.parsed.valid += 1;
        if let Some(order) = &mut self.parsed.order {
            order.take(solution, board.first_line, used);
        }
        let first_time = (board.first_line as u32, 0);
        let (of_line, shown_in) = self.parsed.seen.entry(solution).or_insert(first_time);
        if *shown_in & used.bit() == 0 {
            *shown_in |= used.bit();
        } else {
            let fault = BoardFault::Repeat { of_line: *of_line };
            self.note(board, Some(used), fault);
        }
    }
}

impl Last {
    /// What is wrong with `copy`, which should be this board in another notation.
    fn fault_of_copy(
        &self,
        copy: &PossibleBoard,
        used: NotationUse,
        size: Size,
    ) -> Option<BoardFault> {
        // A board that is wrong already is one mistake, however often it is shown.
        let original = self.board.solution(size)?;
        let copy = match solution_in(copy, size) {
            Ok(solution) => solution,
            Err(fault) => return Some(fault),
        };
        let agrees = |symmetry: Symmetry| copy.image(symmetry) == original;
        let is_same = if self.has_axes && used.notation.has_axes() {
            copy == original
        } else {
            // A list may run along either side of its grid, and chess counts its rows from below.
            Symmetry::ALL.into_iter().any(agrees)
        };
        let is_transposed = agrees(Symmetry::Falling);
        (!is_same)
            .then_some(BoardFault::Disagreement { line: self.board.first_line, is_transposed })
    }
}

fn solution_in(written: &PossibleBoard, size: Size) -> Result<Solution, BoardFault> {
    if let Some(solution) = written.solution(size) {
        return Ok(solution);
    }
    let board = written.board(size);
    let queens = written.queens.len();
    let is_outside =
        |&&(row, column): &&(i16, i16)| size.square(row.into(), column.into()).is_none();
    Err(match (written.flaw, written.queens.iter().find(is_outside), board.clashes().next()) {
        (Some(flaw), ..) => BoardFault::Broken(flaw),
        _ if queens != size.len() => BoardFault::QueenCount { queens },
        (_, Some(&(row, column)), _) => BoardFault::OutOfRange { row, column },
        (.., Some(clash)) => BoardFault::Clash(clash),
        // Every other fault is ruled out, so one square was listed twice.
        (None, None, None) => BoardFault::QueenCount { queens: board.queens().count() },
    })
}
