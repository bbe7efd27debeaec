//! Finding the boards in a file.
//!
//! Each notation has its own parser, which returns every candidate for a board. If one of those is
//! a solution, the file uses that notation, and its other candidates count as mistakes. Otherwise
//! they count as doubts or as noise.

mod grid;
mod lists;
mod squares;
mod symbols;
mod unclaimed;

use itertools::Itertools;

use crate::puzzle::{Board, Size, Solution};
use symbols::Symbols;
use unclaimed::UnclaimedLines;

/// How many whole boards of a notation are looked at to see how it is used.
const SAMPLE: usize = 2000;

/// In the order of precedence, where two claim a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation<'a> {
    Grid(Symbols<'a>),
    Pairs,
    Chess,
    List { has_serials: bool },
    Packed,
}

/// What might be a board.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub first_line: usize,
    pub last_line: usize,
    /// As (row,column). They count from 1 once the notation's use is known.
    pub queens: Vec<(i16, i16)>,
    /// The size that it is written for.
    pub n: usize,
    pub flaw: Option<GridFlaw>,
    /// How to count it if it is not a solution: first if the file uses its notation, then if not.
    pub weight: [Weight; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Mistake,
    Doubt,
    Noise,
}

/// What is wrong with the shape of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFlaw {
    Rows { found: usize },
    Width { line: usize, found: usize },
    Symbol { line: usize },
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
    solutions: usize,
}

/// Gives each part of `text` to `take`, in order. Nothing is kept, so memory does not grow.
pub fn read<'a>(text: &'a str, size: Size, take: &mut impl FnMut(Item<'a>)) {
    let detect = |notation: Notation<'a>| NotationUse::detect(notation, text, size);
    let lists = detect(Notation::List { has_serials: false }).map(|plain| {
        let numbered = detect(Notation::List { has_serials: true });
        // A single list with one extra number may be a mistake. It is read as a numbered row only
        // if there are several, or if the file aligns its columns.
        let least =
            if text.lines().take(SAMPLE).any(|line| line.trim().contains("  ")) { 1 } else { 2 };
        numbered
            .filter(|numbered| numbered.solutions >= plain.solutions.max(least))
            .unwrap_or(plain)
    });
    let grids = symbols::of_grids(text, size).into_iter().map(Notation::Grid);
    let uses = grids
        .chain([Notation::Pairs, Notation::Chess])
        .map(detect)
        .chain([lists, detect(Notation::Packed)]);
    let uses: Vec<NotationUse> =
        uses.flatten().enumerate().map(|(id, used)| NotationUse { id, ..used }).collect();
    let is_unsolved = uses.iter().all(|used| used.solutions == 0);

    let items = uses.iter().map(|&used| {
        used.notation
            .candidates(text, size)
            .filter_map(move |candidate| used.classify(candidate, size, is_unsolved))
    });
    let mut unclaimed = UnclaimedLines { lines: numbered(text).peekable(), size, streak: 0 };
    let mut claimed: Option<(usize, NotationUse)> = None;
    for (last_line, used, item) in
        items.kmerge_by(|one, other| (one.2.line(), one.1.id) < (other.2.line(), other.1.id))
    {
        // Skip a list whose numbers have already been read as a grid or as pairs.
        let is_numbers = matches!(used.notation, Notation::List { .. } | Notation::Packed);
        if is_numbers && claimed.is_some_and(|(line, by)| item.line() <= line && by.id != used.id) {
            continue;
        }
        unclaimed.give(item.line(), last_line, take);
        // Do not claim a doubtful line, since another notation may be able to read it.
        if !matches!(item, Item::Doubt(line) if line == last_line) {
            claimed = Some((last_line, used));
        }
        take(item);
    }
    unclaimed.give(usize::MAX, usize::MAX, take);
}

fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split_terminator('\n'))
}

/// Most lines of a grid can be passed over quickly.
fn with_digits(text: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered(text).filter(|(_, line)| line.bytes().any(|byte| byte.is_ascii_digit()))
}

impl<'a> Notation<'a> {
    fn candidates(self, text: &'a str, size: Size) -> Box<dyn Iterator<Item = Candidate> + 'a> {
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
    fn detect(notation: Notation<'a>, text: &'a str, size: Size) -> Option<Self> {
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
    fn classify(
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
    /// The queens that are on the board.
    pub fn board(&self, size: Size) -> Board {
        Board::with(
            size,
            self.queens.iter().filter_map(|&(row, column)| size.square(row.into(), column.into())),
        )
    }

    pub fn solution(&self, size: Size) -> Option<Solution> {
        (self.flaw.is_none() && self.n == size.len() && self.queens.len() == self.n)
            .then(|| Solution::on(&self.board(size)))?
    }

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
    fn line(&self) -> usize {
        match self {
            Self::Board(candidate, _) | Self::OtherSize(candidate, _) => candidate.first_line,
            Self::Doubt(line) | Self::Ignored(line, _) => *line,
        }
    }
}
