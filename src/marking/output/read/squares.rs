//! Boards written square by square: `(1,1) (5,2)` or `a1 b5`.

use super::PossibleBoard;
use super::lists::number;
use super::possible_board::Weight::{Doubt, Mistake, Noise};
use super::possible_board::with_digits;

/// The first square of a text, as (row,column), with what lies before it and after it.
type Scanner = fn(&str) -> Option<(&str, (i16, i16), &str)>;

pub fn pairs(text: &str) -> Option<(&str, (i16, i16), &str)> {
    text.match_indices(['(', '[', '{', '<']).find_map(|(open, _)| {
        let inside = &text[open + 1..];
        let close = inside.find(|glyph: char| !glyph.is_ascii_digit() && !" ,-".contains(glyph))?;
        let (row, column) =
            inside[..close].split_once(',').or(inside[..close].trim().split_once(' '))?;
        let rest = inside[close..].strip_prefix([')', ']', '}', '>'])?;
        Some((&text[..open], (number(row.trim())?, number(column.trim())?), rest))
    })
}

/// `a1` is read as (1,1), and may have a `q` before it.
pub fn chess(text: &str) -> Option<(&str, (i16, i16), &str)> {
    let mut start = text.find(|glyph: char| glyph.is_alphabetic()).and(Some(0))?;
    text.split_inclusive(|glyph: char| !glyph.is_alphanumeric()).find_map(|piece| {
        let before = &text[..start];
        let word = piece.trim_end_matches(|glyph: char| !glyph.is_alphanumeric());
        start += piece.len();
        let square = word.strip_prefix('q').unwrap_or(word);
        let file = square
            .bytes()
            .next()
            .filter(|file| (b'a'..=b'p').contains(file) && square.len() <= 3)?;
        Some((
            before,
            (number(&square[1..])?, i16::from(file - b'a') + 1),
            &text[before.len() + word.len()..],
        ))
    })
}

/// A board may run over several lines, down to one square a line.
pub fn candidates(text: &str, n: usize, scan: Scanner) -> impl Iterator<Item = PossibleBoard> {
    let mut groups = with_digits(text)
        .flat_map(move |(number, line)| groups(line, n, scan).map(move |group| (number, group)))
        .peekable();
    std::iter::from_fn(move || {
        let (first_line, mut queens) = groups.next()?;
        let mut last_line = first_line;
        while let Some((line, more)) =
            groups.next_if(|(line, more)| *line == last_line + 1 && queens.len() + more.len() <= n)
        {
            queens.extend(more);
            last_line = line;
        }
        // A log of moves is squares too, but does not go line by line across the board.
        let climbs =
            |part: fn(&(i16, i16)) -> i16| queens.is_sorted_by(|one, next| part(one) < part(next));
        let is_orderly =
            first_line == last_line || climbs(|queen| queen.0) || climbs(|queen| queen.1);
        let weight = match queens.len() {
            1 | 2 if queens.len() < n || n == 1 => [Doubt, Noise],
            count if is_orderly && count.abs_diff(n) <= 1 => [Mistake; 2],
            _ if first_line == last_line => [Mistake, Doubt],
            _ => [Doubt; 2],
        };
        Some(PossibleBoard { first_line, last_line, n: queens.len(), queens, flaw: None, weight })
    })
}

/// The squares of one line. A closing bracket ends a group, and so does every n-th of a long one.
fn groups(mut rest: &str, n: usize, scan: Scanner) -> impl Iterator<Item = Vec<(i16, i16)>> {
    let mut held: Vec<(i16, i16)> = Vec::new();
    std::iter::from_fn(move || {
        while held.len() < 2 * n.max(8) {
            let Some((before, square, after)) = scan(rest) else {
                rest = "";
                break;
            };
            if !held.is_empty() && before.contains([']', ')', '}']) {
                break;
            }
            held.push(square);
            rest = after;
        }
        let is_several = held.len().is_multiple_of(n) || held.len() == 2 * n.max(8);
        let length = if is_several { n.min(held.len()) } else { held.len() };
        (length > 0).then(|| held.drain(..length).collect())
    })
}
