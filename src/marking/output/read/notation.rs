//! The notations of a board, and how one file uses each.

use itertools::Itertools;
use serde::Serialize;

use super::candidate::Weight;
use super::symbols::Symbols;
use super::{Candidate, grid, lists, squares};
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

/// In the order of precedence, where two claim a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation<'a> {
    Grid(Symbols<'a>),
    Pairs,
    Chess,
    List { has_serials: bool },
    Packed,
}

pub enum Item<'a> {
    /// A solution, or a certain mistake.
    Board(Candidate, NotationUse<'a>),
    /// A whole board of another size.
    OtherSize(Candidate, NotationUse<'a>),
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
    /// `None` for a notation that has no choice.
    pub counts_from: Option<i16>,
    pub(super) solutions: usize,
}

impl<'a> Notation<'a> {
    pub(super) fn candidates(
        self,
        text: &'a str,
        size: Size,
    ) -> Box<dyn Iterator<Item = Candidate> + 'a> {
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
    /// `None` if this notation finds only noise in the file.
    pub(super) fn detect(notation: Notation<'a>, text: &'a str, size: Size) -> Option<Self> {
        let matters = |candidate: &Candidate| {
            candidate.n >= size.len().min(3) || candidate.weight[1] != Weight::Noise
        };
        let mut candidates = notation.candidates(text, size).filter(matters).peekable();
        candidates.peek()?;
        let sample: Vec<Candidate> =
            candidates.filter(|candidate| candidate.n == size.len()).take(SAMPLE).collect();
        let under = |counts_from: Option<i16>| {
            let used = Self { notation, id: 0, counts_from, solutions: 0 };
            let is_solved = |candidate: &&Candidate| {
                used.counted_from_1((*candidate).clone()).solution(size).is_some()
            };
            Self { solutions: sample.iter().filter(is_solved).count(), ..used }
        };
        if matches!(notation, Notation::Grid(_) | Notation::Chess) {
            return Some(under(None));
        }
        let has = |number: i16| {
            sample.iter().flat_map(|candidate| &candidate.queens).any(|&(row, _)| row == number)
        };
        let likelier = i16::from(!has(0) || has(size.n().into()));
        [1 - likelier, likelier]
            .map(|from| under(Some(from)))
            .into_iter()
            .max_by_key(|used| used.solutions)
    }

    fn counted_from_1(self, mut candidate: Candidate) -> Candidate {
        let shift = 1 - self.counts_from.unwrap_or(1);
        for (row, column) in &mut candidate.queens {
            *row = row.saturating_add(shift);
            *column =
                column.saturating_add(if self.notation == Notation::Pairs { shift } else { 0 });
        }
        candidate
    }

    /// Where no notation yields a solution, a whole board in any of them is the file's answer.
    pub(super) fn classify(
        self,
        written: Candidate,
        size: Size,
        is_unsolved: bool,
    ) -> Option<(usize, Self, Item<'a>)> {
        let is_whole = written.n == size.len();
        let is_other_size =
            !is_whole && written.flaw.is_none() && written.is_whole_of_its_own(self.notation);
        let candidate = self.counted_from_1(written);
        let is_used = self.solutions > 0 || (is_unsolved && is_whole && candidate.flaw.is_none());
        let last_line = candidate.last_line;
        let item = match candidate.weight[usize::from(!is_used)] {
            _ if is_other_size => Item::OtherSize(candidate, self),
            Weight::Mistake => Item::Board(candidate, self),
            _ if candidate.solution(size).is_some() => Item::Board(candidate, self),
            Weight::Doubt => Item::Doubt(candidate.first_line),
            Weight::Noise => return None,
        };
        Some((last_line, self, item))
    }
}

impl Candidate {
    /// Whether this is a complete board of its own size. A square grid always is. A list or a set
    /// of pairs must also be a solution.
    fn is_whole_of_its_own(&self, notation: Notation) -> bool {
        let (rows, columns) =
            (self.queens.iter().map(|queen| queen.0), self.queens.iter().map(|queen| queen.1));
        let is_run = |numbers: &mut dyn Iterator<Item = i16>| {
            numbers.sorted().tuple_windows().all(|(one, next)| one.checked_add(1) == Some(next))
        };
        let diagonals = [1, -1].map(|sign| {
            self.queens.iter().map(move |&(row, column)| i32::from(row) + sign * i32::from(column))
        });
        (4..=32).contains(&self.n)
            && self.queens.len() == self.n
            && notation != Notation::Packed
            && (matches!(notation, Notation::Grid(_))
                || (is_run(&mut rows.clone())
                    && rows.min() <= Some(1)
                    && is_run(&mut columns.clone())
                    && diagonals.into_iter().all(|mut diagonal| diagonal.all_unique())))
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
