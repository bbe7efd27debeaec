//! Lists of rows, one for each column: `1 5 8 ...` or `[0, 4, 7, ...]`.

use super::tokens::{Kind, Token};
use super::{Answer, Line, Reading, fewest_queens};
use crate::puzzle::{MAX_N, Size};

pub struct Reader {
    size: Size,
    runs: Vec<Run>,
}

/// Numbers with nothing but spaces or commas between them.
struct Run {
    line: usize,
    numbers: Vec<i16>,
    /// A list in brackets has no serial number in front.
    is_enclosed: bool,
    /// The first number stands further from the second than the others do from each other.
    is_first_apart: bool,
}

impl Reader {
    pub fn new(size: Size) -> Self {
        Self { size, runs: Vec::new() }
    }

    pub fn read(&mut self, line: Line, tokens: &[Token], reading: &mut Reading) -> Option<usize> {
        let n = self.size.len();
        let (mut at, mut start) = (0, None);
        for group in tokens.split(|token| !matches!(token.kind, Kind::Number | Kind::Comma)) {
            let is_enclosed = at > 0 && tokens[at - 1].kind == Kind::Open;
            let numbers = || group.iter().filter(|token| token.is_number());
            let length = numbers().count();
            // Commas between groups of three digits make one number, such as 19,173,960.
            let is_grouped = numbers().skip(1).all(|token| token.gap == 0 && token.text.len() == 3);
            let is_list = length >= fewest_queens(self.size)
                && (length == 1 || !is_grouped)
                && (length == n && n > 3
                    || 2 * numbers().filter(|token| token.is_coordinate(n.max(length))).count()
                        > length)
                && (n > 2 || is_enclosed || group.len() == tokens.len());
            if is_list {
                let mut gaps = numbers().skip(1).map(|token| token.gap);
                let is_first_apart = gaps.next().is_some_and(|first| gaps.all(|gap| gap < first));
                let run = Run {
                    line: line.number,
                    numbers: numbers().map(|token| token.value).collect(),
                    is_enclosed,
                    is_first_apart,
                };
                self.add(run, reading);
                start.get_or_insert(at);
            }
            at += group.len() + 1;
        }
        start
    }

    /// A long run is several lists if it splits into them cleanly. Otherwise it is a list for
    /// a larger board, or in a layout that we do not know, such as a matrix on one line.
    fn add(&mut self, run: Run, reading: &mut Reading) {
        let n = self.size.len();
        let length = run.numbers.len();
        if length < 2 * n || length <= MAX_N && is_permutation(&run.numbers) {
            self.runs.push(run);
        } else if n > 1 && run.numbers.chunks(n).next().is_some_and(is_permutation) {
            let lists = run.numbers.chunks(n).map(|list| Run {
                numbers: list.to_vec(),
                is_enclosed: true,
                ..run
            });
            self.runs.extend(lists);
        } else {
            reading.unread.push(run.line);
        }
    }

    /// Decides for the whole file whether its lists have serial numbers in front, so that a list
    /// with a row missing cannot borrow its serial number to make up the count.
    pub fn finish(self, reading: &mut Reading) {
        let n = self.size.len();
        let open = || self.runs.iter().filter(|run| !run.is_enclosed);
        let long: Vec<&Run> = open().filter(|run| run.numbers.len() == n + 1).collect();
        let counts_up = long
            .windows(2)
            .filter(|two| two[0].numbers[0].checked_add(1) == Some(two[1].numbers[0]))
            .count();
        let is_apart = long.first().is_some_and(|run| run.is_first_apart && run.numbers[0] <= 1);
        let is_numbered = 2 * long.len() + 1 >= open().count()
            && (is_apart || counts_up > 0 && 2 * counts_up + 1 >= long.len());

        for (at, run) in self.runs.iter().enumerate() {
            let has_serial = is_numbered && !run.is_enclosed;
            let is_heading = has_serial
                && run.numbers.len() == n
                && counts_columns(&run.numbers)
                && self.runs.get(at + 1).is_some_and(|next| next.numbers[0] <= 1);
            if !is_heading {
                let rows = &run.numbers[usize::from(has_serial)..];
                reading.answers.push(Answer::list(run.line, rows));
            }
        }
    }
}

/// Whether each number from 0 or 1 up appears once.
pub fn is_permutation(numbers: &[i16]) -> bool {
    let bit = |&number: &i16| 1u64.checked_shl(number.cast_unsigned().into()).unwrap_or(0);
    let seen = numbers.iter().map(bit).fold(0, |seen, bit| seen | bit);
    [seen, seen >> 1].iter().any(|seen| seen.trailing_ones() as usize == numbers.len())
}

/// `0 1 2 ...` or `1 2 3 ...`.
pub fn counts_columns(numbers: &[i16]) -> bool {
    matches!(numbers.first(), Some(0 | 1))
        && numbers.windows(2).all(|two| two[0].checked_add(1) == Some(two[1]))
}
