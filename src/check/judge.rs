//! Finding the mistakes in the boards that were read.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::read::{Answer, Flaw, Reading};
use crate::index::Solutions;
use crate::puzzle::{Board, Clash, Line, Size, Solution};

/// How many mistakes of each kind are kept to show.
pub const EXAMPLES: usize = 3;

pub struct Verdict {
    pub size: Size,
    pub boards: u64,
    /// Boards that solve the puzzle, repeats included.
    pub valid: u64,
    pub distinct: u64,
    pub missing: u64,
    /// The first few mistakes of each kind, in the order of the file.
    pub examples: Vec<Mistake>,
    pub mistakes: BTreeMap<Kind, u64>,
    /// The line on which each solution first stands.
    first_lines: HashMap<Solution, usize>,
    /// Every kind of line on which any two queens clash.
    pub(super) clash_lines: BTreeSet<Line>,
    /// The reading, without its answers.
    pub reading: Reading,
    /// The n that every board was written for, if they agree on one that was not asked for.
    pub(super) apparent_n: Option<usize>,
}

pub struct Mistake {
    pub line: usize,
    pub fault: Fault,
    /// The queens that are on the board.
    pub board: Board,
}

pub enum Fault {
    Written(Flaw),
    Count { queens: usize },
    OutOfRange { row: i16, column: i16 },
    Clash(Clash),
    Repeat { of_line: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Broken,
    Disagreement,
    Count,
    OutOfRange,
    Clash,
    Repeat,
}

impl Fault {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Written(Flaw::Disagrees { .. }) => Kind::Disagreement,
            Self::Written(_) => Kind::Broken,
            Self::Count { .. } => Kind::Count,
            Self::OutOfRange { .. } => Kind::OutOfRange,
            Self::Clash(_) => Kind::Clash,
            Self::Repeat { .. } => Kind::Repeat,
        }
    }
}

impl Verdict {
    pub fn first_missing(&self) -> Option<Solution> {
        Solutions::new(self.size).find(|solution| !self.first_lines.contains_key(solution))
    }

    /// One valid solution is a complete answer, unless `needs_all`.
    pub fn passes(&self, needs_all: bool) -> bool {
        self.mistakes.is_empty()
            && self.reading.unread.is_empty()
            && !(needs_all && self.missing > 0)
    }
}

pub fn judge(mut reading: Reading, size: Size, solutions: u64) -> Verdict {
    let answers = std::mem::take(&mut reading.answers);
    let mut first_lines: HashMap<Solution, usize> = HashMap::new();
    let (mut examples, mut mistakes, mut clash_lines) =
        (Vec::new(), BTreeMap::new(), BTreeSet::new());
    for answer in &answers {
        let board = Board::with(
            size,
            answer
                .queens
                .iter()
                .filter_map(|&(row, column)| size.square(row.into(), column.into())),
        );
        let fault = match solution_in(answer, &board).map(|solution| first_lines.entry(solution)) {
            Ok(Entry::Vacant(unseen)) => {
                unseen.insert(answer.line);
                continue;
            }
            Ok(Entry::Occupied(seen)) => Fault::Repeat { of_line: *seen.get() },
            Err(fault) => fault,
        };
        if fault.kind() == Kind::Clash {
            clash_lines.extend(board.clashes().map(|clash| clash.line));
        }
        let count: &mut u64 = mistakes.entry(fault.kind()).or_default();
        *count += 1;
        if *count <= EXAMPLES as u64 {
            examples.push(Mistake { line: answer.line, fault, board });
        }
    }

    let distinct = first_lines.len() as u64;
    Verdict {
        size,
        boards: answers.len() as u64,
        valid: distinct + mistakes.get(&Kind::Repeat).unwrap_or(&0),
        distinct,
        missing: solutions - distinct,
        first_lines,
        apparent_n: answers
            .first()
            .map(|first| first.n)
            .filter(|&n| n != size.len() && answers.iter().all(|answer| answer.n == n)),
        examples,
        mistakes,
        clash_lines,
        reading,
    }
}

fn solution_in(answer: &Answer, board: &Board) -> Result<Solution, Fault> {
    let size = board.size();
    if let Some(flaw) = answer.flaw {
        return Err(Fault::Written(flaw));
    }
    if answer.queens.len() != size.len() {
        return Err(Fault::Count { queens: answer.queens.len() });
    }
    if let Some(&(row, column)) = answer
        .queens
        .iter()
        .find(|&&(row, column)| size.square(row.into(), column.into()).is_none())
    {
        return Err(Fault::OutOfRange { row, column });
    }
    // With no clash, the only way left to fail is to name one square twice.
    Solution::on(board).ok_or_else(|| {
        board.clashes().next().map_or(Fault::Count { queens: board.queens().count() }, Fault::Clash)
    })
}
