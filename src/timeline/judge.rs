//! Judging any search, step by step.
//!
//! A right search may try the squares of a column in any order, and may stop at a solution.

use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::search::{Arrays, Event};

#[derive(Clone)]
pub struct Judge {
    /// Whether a square may be skipped if a queen there would leave a later column no safe square.
    pub allows_look_ahead: bool,
    /// Whether one has been.
    pub has_looked_ahead: bool,
    arrays: Arrays,
    queens: Vec<Square>,
    /// For each open column, one bit for each safe row that has not been tried.
    untried: Vec<u16>,
    pub solutions: u64,
    /// Whether every step since the last solution has been a removal.
    is_unwinding: bool,
    /// A fault among those removals. It is ignored if the program then stops, as it was only
    /// clearing the board.
    pending_fault: Option<(u64, Fault)>,
    pub steps: u64,
}

/// What is wrong with a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With the numbers as they were written.
    OffBoard {
        row: i16,
        column: i16,
    },
    Attacked {
        queen: Square,
        by: Square,
    },
    NeverRemoved {
        queen: Square,
        standing: Square,
    },
    SkipsColumn {
        queen: Square,
        open: usize,
    },
    NotNewest {
        queen: Square,
        newest: Option<Square>,
    },
    TriedAgain {
        queen: Square,
    },
    GaveUp {
        untried: Square,
    },
    EndsEarly {
        untried: Option<Square>,
    },
    /// It has tried one half of the first column. The other half is its mirror image.
    StopsAtMirror,
    /// Only our own broken programs can have this fault, since a student's may go in any order.
    SkipsSquare {
        queen: Square,
        untried: Square,
    },
    /// Only our own broken programs can have this fault, since a trace does not show printing.
    PrintsTooSoon {
        empty: usize,
    },
}

/// The first wrong step of a run, or the first that cannot be judged.
#[derive(Clone, Debug)]
pub struct WrongStep {
    pub step: u64,
    pub fault: Fault,
    /// Whether no right program could have made this step.
    pub is_certain: bool,
    /// Where the mistake lies, if there is evidence of that.
    pub hint: Option<Message>,
}

impl Judge {
    pub fn new(size: Size) -> Self {
        let arrays = Arrays::new(size);
        let queens = Vec::new();
        let untried = vec![u16::MAX >> (16 - size.n())];
        Self {
            allows_look_ahead: false,
            has_looked_ahead: false,
            arrays,
            queens,
            untried,
            solutions: 0,
            is_unwinding: false,
            pending_fault: None,
            steps: 0,
        }
    }

    /// Takes the next step, or gives the first wrong one with its number. That may be an earlier
    /// one.
    pub fn take(&mut self, step: Result<Event, Fault>) -> Result<(), (u64, Fault)> {
        self.steps += 1;
        let taken = step.and_then(|event| match event {
            Event::Place(queen) => {
                self.pending_fault.map_or_else(|| self.place(queen), |(_, fault)| Err(fault))
            }
            Event::Remove(queen) => self.remove(queen),
        });
        taken.map_err(|fault| self.pending_fault.unwrap_or((self.steps, fault)))
    }

    /// Judges a run that ends here.
    pub fn end(&mut self) -> Result<(), (u64, Fault)> {
        let n = self.arrays.size.len();
        if self.queens.len() == n {
            return Ok(());
        }
        let mut fault = Fault::EndsEarly { untried: self.untried_squares().next() };
        if self.queens.is_empty() {
            if self.is_unwinding || self.first_missed().is_none() {
                return Ok(());
            }
            let skipped = Vec::from_iter(self.untried_squares().map(|square| square.row.offset()));
            if n > 3 && skipped.into_iter().eq(n.div_ceil(2)..n) {
                fault = Fault::StopsAtMirror;
            }
        }
        Err(self.pending_fault.unwrap_or((self.steps, fault)))
    }

    pub fn queens(&self) -> &[Square] {
        &self.queens
    }

    /// Whether `square` is in the next column to fill, and would fail the safety test.
    pub fn would_reject(&self, square: Square) -> bool {
        square.column.offset() == self.queens.len() && !self.arrays.is_safe(square)
    }

    /// Whether `square` is in the first column, and has had its turn.
    pub fn has_started_at(&self, square: Square) -> bool {
        square.column.offset() == 0 && self.untried[0] & 1 << square.row.offset() == 0
    }

    pub fn has_pending_fault(&self) -> bool {
        self.pending_fault.is_some()
    }

    fn place(&mut self, queen: Square) -> Result<(), Fault> {
        let size = self.arrays.size;
        let open = self.queens.len();
        let bit = 1 << queen.row.offset();
        if let Some(&standing) = self.queens.get(queen.column.offset()) {
            return Err(Fault::NeverRemoved { queen, standing });
        } else if queen.column.offset() > open {
            return Err(Fault::SkipsColumn { queen, open });
        } else if self.untried[open] & bit == 0 {
            let by = self.queens.iter().copied().find(|earlier| earlier.line_to(queen).is_some());
            return Err(by.map_or(Fault::TriedAgain { queen }, |by| Fault::Attacked { queen, by }));
        }
        self.untried[open] ^= bit;
        self.queens.push(queen);
        self.arrays.set_free(queen, false);
        let next =
            size.column_after(queen.column).into_iter().flat_map(|column| size.squares_in(column));
        self.untried.push(
            next.filter(|&square| self.arrays.is_safe(square))
                .map(|safe| 1 << safe.row.offset())
                .sum(),
        );
        self.is_unwinding = self.queens.len() == size.len();
        self.solutions += u64::from(self.is_unwinding);
        Ok(())
    }

    fn remove(&mut self, queen: Square) -> Result<(), Fault> {
        let newest = self.queens.last().copied();
        if newest != Some(queen) {
            return Err(Fault::NotNewest { queen, newest });
        }
        match self.first_missed().map(|untried| Fault::GaveUp { untried }) {
            Some(fault) if self.is_unwinding => {
                _ = self.pending_fault.get_or_insert((self.steps, fault))
            }
            Some(fault) => return Err(fault),
            None => {}
        }
        self.queens.pop();
        self.untried.pop();
        self.arrays.set_free(queen, true);
        Ok(())
    }

    /// The safe squares of the open column that have not had a queen.
    fn untried_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let size = self.arrays.size;
        let open = self.queens.len();
        let rows = self.untried[open];
        let squares =
            size.columns().nth(open).into_iter().flat_map(move |column| size.squares_in(column));
        squares.filter(move |square| rows & 1 << square.row.offset() != 0)
    }

    /// The first of those that the search has no reason to skip.
    fn first_missed(&mut self) -> Option<Square> {
        if self.untried[self.queens.len()] == 0 {
            return None;
        }
        let is_excused =
            |&square: &Square| self.allows_look_ahead && blocks_a_column(&self.arrays, square);
        let missed = self.untried_squares().find(|square| !is_excused(square));
        self.has_looked_ahead |= missed.is_none() && !self.is_unwinding;
        missed
    }
}

/// Whether adding `queen` would leave a later column no safe square.
pub fn blocks_a_column(arrays: &Arrays, queen: Square) -> bool {
    let is_safe = |square: Square| arrays.is_safe(square) && queen.line_to(square).is_none();
    let mut later = arrays.size.columns().filter(|&column| column > queen.column);
    later.any(|column| !arrays.size.squares_in(column).any(is_safe))
}

impl Fault {
    /// Whether no right program could have done this. The judge knows only searches that fill
    /// every column in order.
    pub fn is_certain(self) -> bool {
        !matches!(self, Self::SkipsColumn { .. } | Self::StopsAtMirror)
    }

    /// What is wrong, in the board's terms.
    pub fn describe(self, size: Size, program: Program) -> Message {
        let pair = |square: Square| program.pair(square);
        match self {
            Self::OffBoard { row, column } => {
                let least = program.number(0);
                let most = program.number(size.len() - 1);
                msg!(fault_off_board, row, column, least, most)
            }
            Self::Attacked { queen, by } if queen.row == by.row || queen.column == by.column => {
                let line = program.same_line(by, queen);
                msg!(fault_attacked_in_line, pair = pair(queen), line, by = pair(by))
            }
            Self::Attacked { queen, by } => {
                let line = program.same_line(by, queen);
                msg!(fault_attacked_on_diagonal, pair = pair(queen), line, by = pair(by))
            }
            Self::NeverRemoved { queen, standing } => {
                msg!(fault_never_removed, pair = pair(queen), standing = pair(standing))
            }
            Self::SkipsColumn { queen, open } => {
                msg!(fault_skips_level, pair = pair(queen), open = program.level_at(open))
            }
            Self::NotNewest { queen, newest: Some(newest) } => {
                msg!(fault_not_newest, pair = pair(queen), newest = pair(newest))
            }
            Self::NotNewest { queen, newest: None } => {
                msg!(fault_nothing_to_remove, pair = pair(queen))
            }
            Self::TriedAgain { queen } => msg!(fault_tried_again, pair = pair(queen)),
            Self::GaveUp { untried } => msg!(
                fault_gave_up,
                pair = pair(untried),
                at = program.level_at(untried.column.offset())
            ),
            Self::EndsEarly { untried: Some(untried) } => {
                msg!(fault_ends_with_square_untried, pair = pair(untried))
            }
            Self::EndsEarly { untried: None } => msg!(fault_ends_with_queens),
            Self::StopsAtMirror => msg!(fault_stops_at_mirror, at = program.level_at(0)),
            Self::SkipsSquare { queen, untried } => {
                msg!(fault_skips_square, pair = pair(queen), untried = pair(untried))
            }
            Self::PrintsTooSoon { empty } => {
                msg!(fault_prints_too_soon, at = program.level_at(empty))
            }
        }
    }
}
