//! Boards written as the row of each column: `1 5 8 6 3 7 2 4`, or `15863724`.

use itertools::Itertools;

use super::PossibleBoard;
use super::possible_board::Weight::{self, Doubt, Mistake, Noise};
use super::possible_board::with_digits;

/// A number under one of these labels is no board, whatever its digits.
const MEASURES: &str =
    "total count time elapsed took ms seconds nodes steps calls tried id student copyright year";

/// A number that is too large, such as uninitialised memory, is read as `i16::MAX`.
pub fn number(text: &str) -> Option<i16> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    (!digits.is_empty() && digits.bytes().all(|digit| digit.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(i16::MAX))
}

/// Whether a line is the numbers over a table's columns.
pub fn is_column_heading(line: &str) -> bool {
    let numbers = line.split(|glyph: char| !glyph.is_ascii_digit()).filter_map(number);
    numbers.tuple_windows().all(|(one, next)| one.checked_add(1) == Some(next))
}

fn candidate(line: usize, rows: &[i16], weight: [Weight; 2]) -> PossibleBoard {
    let queens = rows.iter().copied().zip(1..).collect();
    PossibleBoard { first_line: line, last_line: line, queens, n: rows.len(), flaw: None, weight }
}

pub fn spaced(text: &str, n: usize, has_serials: bool) -> impl Iterator<Item = PossibleBoard> {
    with_digits(text).flat_map(move |(at, line)| {
        let is_bare = !line.contains(char::is_alphabetic);
        let is_small = move |rows: &[i16]| rows.iter().all(|row| (0..=n as i16 + 1).contains(row));
        runs(line).filter_map(move |run| {
            let is_heading = run.len() == n
                && n > 1
                && run[0] <= 1
                && run.is_sorted_by(|one, next| one.checked_add(1) == Some(*next));
            let rows = &run[usize::from(has_serials && !is_heading && run.len() > 1)..];
            let weight = match rows.len() {
                _ if is_heading && line.contains('#') => return None,
                // `1 2 3 …` is a table's heading, unless the file has no other board.
                _ if is_heading => [Mistake, Noise],
                // It may be one row of a grid that was not recognised.
                length if length == n && n > 3 && is_row_of_a_grid(rows) => [Doubt; 2],
                _ if run.len() < n.min(2) || (!is_bare && (n == 2 || n == 3)) => return None,
                length if length == n && (is_bare || is_small(rows)) => [Mistake, Doubt],
                length if is_bare && is_small(rows) && length.abs_diff(n) == 1 && length > 2 => {
                    [Mistake, Doubt]
                }
                length
                    if length == n
                        || (is_small(rows) && length > 2)
                        || (is_bare && length + 1 >= n && length > 2) =>
                {
                    [
                        Doubt,
                        if is_bare || length + 1 >= n && is_small(rows) { Doubt } else { Noise },
                    ]
                }
                _ if is_bare && is_small(rows) => [Doubt, Noise],
                _ => return None,
            };
            Some(candidate(at, rows, weight))
        })
    })
}

fn is_row_of_a_grid(numbers: &[i16]) -> bool {
    numbers.iter().filter(|&&number| number != 0).eq([&1])
}

/// The stretches of a line that are numbers with only spaces, commas, semicolons or bars between
/// them.
fn runs(line: &str) -> impl Iterator<Item = Vec<i16>> {
    let is_in_run = |glyph: char| glyph.is_ascii_digit() || " ,;|-".contains(glyph);
    line.split_inclusive(move |glyph| !is_in_run(glyph)).filter_map(move |stretch| {
        let words = stretch.trim_end_matches(|glyph| !is_in_run(glyph)).split([' ', ',', ';', '|']);
        // No board has 40 queens, so there is no need to read further.
        let mut run: Vec<i16> = words.filter_map(number).take(40).collect();
        // A number before a colon labels the next list.
        if stretch
            .strip_suffix(':')
            .is_some_and(|rest| rest.ends_with(|glyph: char| glyph.is_ascii_digit()))
        {
            run.pop();
        }
        (!run.is_empty()).then_some(run)
    })
}

/// Only what follows a line's last word counts, so `16777216 boards` is no board.
pub fn packed(text: &str, n: usize) -> impl Iterator<Item = PossibleBoard> {
    let lines = with_digits(text).filter(move |(_, line)| (4..=10).contains(&n) && line.len() > 2);
    lines.flat_map(move |(at, line)| {
        let tail = line.rsplit(char::is_alphabetic).next().unwrap_or_default();
        let mut label = line[..line.len() - tail.len()].split(|glyph: char| !glyph.is_alphabetic());
        let is_measure = label.any(|word| MEASURES.split(' ').contains(&word));
        let words =
            tail.split(|glyph| " ,;'[]():=".contains(glyph)).map(|word| word.trim_end_matches('.'));
        let words = words.filter(move |word| {
            !is_measure
                && (3..=n + 1).contains(&word.len())
                && word.bytes().all(|digit| digit.is_ascii_digit())
        });
        words.filter_map(move |word| {
            let rows: Vec<i16> = word.bytes().map(|digit| (digit - b'0').into()).collect();
            let is_small = rows.iter().all(|&row| row <= n as i16);
            let weight = match rows.len() == n {
                true if is_small => [Mistake, if is_near_miss(&rows) { Doubt } else { Noise }],
                true => [Doubt, Noise],
                // The totals of 9×9 and 10×10 have three digits.
                false if rows.len() == 3 && n > 8 && text.trim_end().ends_with(line.trim()) => {
                    return None;
                }
                false => is_small.then_some([Doubt, Noise])?,
            };
            Some(candidate(at, &rows, weight))
        })
    })
}

/// Whether moving one queen could make it a solution, which a stray number seldom manages.
fn is_near_miss(rows: &[i16]) -> bool {
    let clashes = (0..rows.len()).tuple_combinations().filter(|&(one, other): &(usize, usize)| {
        [0, other - one].contains(&rows[one].abs_diff(rows[other]).into())
    });
    (0..rows.len()).any(|moved| clashes.clone().all(|(one, other)| moved == one || moved == other))
}
