//! The decisions that need the whole file: other board sizes, where counting starts, and which
//! answers are one solution written twice.

use super::{Answer, Flaw, Notation, Reading};
use crate::puzzle::{Board, MAX_N, Size, Solution, Symmetry};

pub fn settle(reading: &mut Reading, size: Size) {
    reading.answers.sort_by_key(|answer| answer.line);
    reading.unread.sort_unstable();
    reading.unread.dedup();
    set_aside_other_sizes(reading, size);
    count_from_one(reading, size);
    for answer in &reading.answers {
        if !reading.notations.contains(&answer.notation) {
            reading.notations.push(answer.notation);
        }
    }
    join_twins(reading, size);
}

/// Programs often solve several sizes in one run. But coordinates with queens missing can solve
/// a smaller board by chance, so they are set aside only where they stand plainly apart.
fn set_aside_other_sizes(reading: &mut Reading, size: Size) {
    let n = size.len();
    let answers = &reading.answers;
    let first_asked = answers.iter().position(|answer| answer.n == n);
    let last_asked = answers.iter().rposition(|answer| answer.n == n);
    let is_other = |answer: &Answer| answer.n != n && other_size(answer).is_some();
    let mut of_size = [0; MAX_N + 1];
    answers.iter().filter(|answer| is_other(answer)).for_each(|answer| of_size[answer.n] += 1);
    let others: usize = of_size.iter().sum();

    let is_doubtful = |at: usize, answer: &Answer| {
        let is_late = answer.n < n && first_asked.is_some_and(|first| first < at);
        let is_amid = is_late && Some(at) < last_asked;
        let is_off_by_one = first_asked.is_some() && others == 1 && answer.n.abs_diff(n) == 1;
        answer.notation != Notation::Grid
            && (is_amid || is_off_by_one || is_late && of_size[answer.n] == 1)
    };

    let mut places = 0..;
    reading.answers.retain(|answer| {
        let at = places.next().unwrap_or_default();
        let is_set_aside = is_other(answer) && !is_doubtful(at, answer);
        if is_set_aside {
            *reading.other_sizes.entry(answer.n).or_default() += 1;
        }
        !is_set_aside
    });
}

/// The size of a square grid, or of coordinates that solve a board of their own length.
fn other_size(answer: &Answer) -> Option<Size> {
    let size = Size::new(u8::try_from(answer.n).ok()?)?;
    let solves = |shift: i16| {
        let mut shifted = answer.clone();
        shifted.shift(shift);
        shifted.board(size).as_ref().and_then(Solution::on).is_some()
    };
    (answer.notation == Notation::Grid || solves(0) || solves(1)).then_some(size)
}

/// A 0 speaks for counting from 0, and an n for counting from 1. Each board has one vote each way.
fn count_from_one(reading: &mut Reading, size: Size) {
    let numbered = || {
        reading
            .answers
            .iter()
            .filter(|answer| matches!(answer.notation, Notation::Pairs | Notation::List))
    };
    let votes = |number: i16| {
        let uses = |answer: &&Answer| {
            answer.queens.iter().any(|&(row, column)| {
                row == number || answer.notation == Notation::Pairs && column == number
            })
        };
        numbered().filter(uses).count()
    };
    reading.counts_from_zero = numbered().next().map(|_| votes(0) > votes(size.n().into()));
    if reading.counts_from_zero == Some(true) {
        reading.answers.iter_mut().for_each(|answer| answer.shift(1));
    }
}

/// Joins coordinates with the grid next to them. The file's first answer shows which comes first.
fn join_twins(reading: &mut Reading, size: Size) {
    if reading.notations.len() < 2 {
        return;
    }
    let is_grid = |answer: &Answer| answer.notation == Notation::Grid;
    let grid_leads = reading.answers.first().is_some_and(is_grid);
    let mut answers = std::mem::take(&mut reading.answers).into_iter().peekable();
    while let Some(first) = answers.next() {
        let twin =
            answers.next_if(|next| is_grid(&first) == grid_leads && is_grid(next) != grid_leads);
        reading.answers.push(match twin {
            Some(second) => join(first, second, size),
            None => first,
        });
    }
}

fn join(first: Answer, second: Answer, size: Size) -> Answer {
    let (line, other_line) = (first.line, second.line);
    let (grid, coordinates) =
        if first.notation == Notation::Grid { (first, second) } else { (second, first) };
    let whole = |answer: &Answer| {
        answer.board(size).filter(|_| answer.flaw.is_none() && answer.n == size.len())
    };
    let (Some(drawn), Some(written)) = (whole(&grid), whole(&coordinates)) else {
        return if whole(&coordinates).is_none() { coordinates } else { grid };
    };
    let matches = |symmetry: Symmetry| {
        Board::with(size, written.queens().map(|queen| symmetry.apply(size, queen))) == drawn
    };
    // The handout fixes the order within a pair. A bare list may run along either side, and
    // chess numbers its rows from the bottom.
    let agrees = matches(Symmetry::Identity)
        || coordinates.notation == Notation::List && matches(Symmetry::Falling)
        || coordinates.notation == Notation::Chess && matches(Symmetry::TopBottom);
    let flaw = (!agrees)
        .then(|| Flaw::Disagrees { line: other_line, is_transposed: matches(Symmetry::Falling) });
    Answer { line, flaw, ..coordinates }
}

impl Answer {
    /// The board, unless a queen lies off it.
    pub fn board(&self, size: Size) -> Option<Board> {
        let squares =
            self.queens.iter().map(|&(row, column)| size.square(row.into(), column.into()));
        squares.clone().all(|square| square.is_some()).then(|| Board::with(size, squares.flatten()))
    }

    /// Adds to the numbers that the program itself wrote.
    fn shift(&mut self, by: i16) {
        for (row, column) in &mut self.queens {
            if matches!(self.notation, Notation::Pairs | Notation::List) {
                *row = row.saturating_add(by);
            }
            if self.notation == Notation::Pairs {
                *column = column.saturating_add(by);
            }
        }
    }
}
