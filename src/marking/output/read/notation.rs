//! The notations in which a board can be written, and how one file uses each of them.

use itertools::Itertools;
use serde::Serialize;

use super::possible_board::Weight;
use super::symbols::Symbols;
use super::{PossibleBoard, grid, lists, squares};
use crate::messages::Message;
use crate::puzzle::Size;

/// A notation, as a report names it.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NotationName {
    Grids,
    Pairs,
    Chess,
    Lists,
}

impl NotationName {
    pub fn of(notation: Notation) -> Self {
        match notation {
            Notation::Grid(_) => Self::Grids,
            Notation::Pairs => Self::Pairs,
            Notation::Chess => Self::Chess,
            Notation::List { .. } | Notation::Packed => Self::Lists,
        }
    }

    pub fn word(&self) -> Message {
        match self {
            Self::Grids => msg!(check_grids),
            Self::Pairs => msg!(check_pairs),
            Self::Chess => msg!(check_chess),
            Self::Lists => msg!(check_lists),
        }
    }
}

/// How many whole boards of a notation are looked at to see how it is used.
pub const SAMPLE: usize = 2000;

/// Where two notations can read the same line, the earlier one here gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation<'a> {
    Grid(Symbols<'a>),
    Pairs,
    Chess,
    List { has_serials: bool },
    Packed,
}

/// What one part of a file has turned out to be.
pub enum Item<'a> {
    /// A solution, or a certain mistake.
    Board(PossibleBoard, NotationUse<'a>),
    /// A whole board of another size.
    OtherSize(PossibleBoard, NotationUse<'a>),
    /// The number of a line that could be an answer, but could not be read.
    Doubt(usize),
    Ignored(usize, &'a str),
}

/// How a file uses one notation.
#[derive(Clone, Copy)]
pub struct NotationUse<'a> {
    pub notation: Notation<'a>,
    /// Its place among the file's notations.
    pub id: usize,
    /// The number of its first row: 0 or 1. A grid and chess notation have no such choice.
    pub counts_from: Option<i16>,
    /// How many boards of the sample are solutions, when they are read this way.
    pub(super) solutions: usize,
    /// Whether it has enough boards to be the answer of a file that has no solution.
    pub(super) may_be_answer: bool,
}

impl<'a> Notation<'a> {
    /// Whether it says which number is the row, and which the column. A list does not.
    pub fn has_axes(self) -> bool {
        matches!(self, Self::Pairs | Self::Grid(_))
    }

    pub(super) fn candidates(
        self,
        text: &'a str,
        size: Size,
    ) -> Box<dyn Iterator<Item = PossibleBoard> + 'a> {
        match self {
            Self::Grid(symbols) => Box::new(grid::candidates(text, size.len(), symbols)),
            Self::Pairs => Box::new(squares::candidates(text, size.len(), squares::pairs)),
            Self::Chess => Box::new(squares::candidates(text, size.len(), squares::chess)),
            Self::List { has_serials } => Box::new(lists::spaced(text, size.len(), has_serials)),
            Self::Packed => Box::new(lists::packed(text, size.len())),
        }
    }
}

impl<'a> NotationUse<'a> {
    /// Its bit in a set of notations.
    pub fn bit(self) -> u8 {
        1 << self.id
    }

    /// `None` if this notation finds only noise in the file.
    pub(super) fn detect(notation: Notation<'a>, text: &'a str, size: Size) -> Option<Self> {
        let matters = |candidate: &PossibleBoard| {
            candidate.n >= size.len().min(3) || candidate.weight(false) != Weight::Noise
        };
        let mut candidates = notation.candidates(text, size).filter(matters).peekable();
        candidates.peek()?;
        let sample: Vec<PossibleBoard> =
            candidates.filter(|candidate| candidate.n == size.len()).take(SAMPLE).collect();
        // One or two long numbers may be a date and a student's number.
        let may_be_answer = notation != Notation::Packed || sample.len() > 2;
        let counting_from = |counts_from: Option<i16>| {
            let mut used = Self { notation, id: 0, counts_from, solutions: 0, may_be_answer };
            for candidate in sample.iter().cloned() {
                used.solutions +=
                    usize::from(used.counted_from_1(candidate).solution(size).is_some());
            }
            used
        };
        if matches!(notation, Notation::Grid(_) | Notation::Chess) {
            return Some(counting_from(None));
        }
        // The way of counting that gives more solutions wins. In a tie, the rows' numbers decide.
        let rows = || sample.iter().flat_map(|candidate| &candidate.queens).map(|&(row, _)| row);
        let likelier =
            if rows().contains(&0) && !rows().contains(&i16::from(size.n())) { 0 } else { 1 };
        let usual = counting_from(Some(likelier));
        let other = counting_from(Some(1 - likelier));
        Some(if other.solutions > usual.solutions { other } else { usual })
    }

    fn counted_from_1(self, mut candidate: PossibleBoard) -> PossibleBoard {
        let shift = 1 - self.counts_from.unwrap_or(1);
        for (row, column) in &mut candidate.queens {
            *row = row.saturating_add(shift);
            // In a list, the columns are not written. They are places, and count from 1 already.
            if self.notation == Notation::Pairs {
                *column = column.saturating_add(shift);
            }
        }
        candidate
    }

    /// What a candidate is, with its last line. `None` for noise. `is_unsolved` says that the file
    /// has no solution in any notation. A whole board in any of them is then its answer.
    pub(super) fn classify(
        self,
        written: PossibleBoard,
        size: Size,
        is_unsolved: bool,
    ) -> Option<(usize, Self, Item<'a>)> {
        let is_whole = written.n == size.len();
        let is_other_size =
            !is_whole && written.flaw.is_none() && written.is_complete(self.notation);
        let candidate = self.counted_from_1(written);
        let is_answer = is_unsolved && self.may_be_answer && is_whole && candidate.flaw.is_none();
        let is_used = self.solutions > 0 || is_answer;
        let last_line = candidate.last_line;
        let item = match candidate.weight(is_used) {
            _ if is_other_size => Item::OtherSize(candidate, self),
            Weight::Mistake => Item::Board(candidate, self),
            _ if candidate.solution(size).is_some() => Item::Board(candidate, self),
            Weight::Doubt => Item::Doubt(candidate.first_line),
            Weight::Noise => return None,
        };
        Some((last_line, self, item))
    }
}

impl PossibleBoard {
    /// Whether this is a complete board of its own size. A square grid always is. A list or a set
    /// of pairs must also be a solution, or any row of numbers would count.
    fn is_complete(&self, notation: Notation) -> bool {
        let is_solution = || {
            let (rows, columns): (Vec<i32>, Vec<i32>) = self
                .queens
                .iter()
                .map(|&(row, column)| (i32::from(row), i32::from(column)))
                .unzip();
            let is_run = |numbers: &[i32]| {
                numbers.iter().sorted().tuple_windows().all(|(one, next)| one + 1 == *next)
            };
            let squares = || rows.iter().zip(&columns);
            is_run(&rows)
                && is_run(&columns)
                && rows.iter().min() <= Some(&1)
                && squares().map(|(row, column)| row + column).all_unique()
                && squares().map(|(row, column)| row - column).all_unique()
        };
        (4..=32).contains(&self.n)
            && self.queens.len() == self.n
            && notation != Notation::Packed
            && (matches!(notation, Notation::Grid(_)) || is_solution())
    }
}

impl Item<'_> {
    pub(super) fn line(&self) -> usize {
        match self {
            Self::Board(candidate, _) | Self::OtherSize(candidate, _) => candidate.first_line,
            Self::Doubt(line) | Self::Ignored(line, _) => *line,
        }
    }
}
