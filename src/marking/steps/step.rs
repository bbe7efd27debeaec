//! Finding the steps in a line of text.

use std::ops::Range;

use itertools::Itertools;

use crate::program::Program;
use crate::puzzle::Size;
use crate::search::Event;
use crate::timeline::Fault;

/// A step as it was written, before it is known how the program counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub is_place: bool,
    pub row: i16,
    pub column: i16,
}

/// Each word for a step, and whether it places a queen.
const VERBS: [(&str, bool); 5] =
    [("place", true), ("remove", false), ("放置", true), ("撤销", false), ("撤消", false)];
/// After one of these the step is not taken, as in `cannot place (1,4)` and `replace (1,4)`.
const NOT_TAKEN: [&str; 11] =
    ["cannot", "not", "can't", "to", "try", "trying", "re", "un", "不能", "无法", "尝试"];

/// The steps of a line, each with the bytes that it takes up. Other text may come before a step:
/// with piped input, no newline follows a prompt.
pub fn steps_in(line: &str) -> impl Iterator<Item = (Range<usize>, Step)> {
    // Only these bytes can start a verb, so the rest are skipped. In UTF-8, 放 and 撤 start with E6.
    let starts = line.bytes().positions(|byte| matches!(byte, b'p' | b'r' | 0xe6));
    starts.filter_map(|start| {
        let (is_place, rest) = after_verb(&line[start..])?;
        let (row, column, rest) = pair(rest)?;
        let before = line[..start].trim_end();
        let last_word =
            before.rsplit(|glyph: char| !glyph.is_ascii_alphabetic() && glyph != '\'').next()?;
        let is_taken = !NOT_TAKEN
            .iter()
            .any(|&word| word == last_word || (!word.is_ascii() && before.ends_with(word)));
        is_taken.then_some((start..line.len() - rest.len(), Step { is_place, row, column }))
    })
}

/// Whether a line that has no step was meant as one. `placed (3,2)` is, and `placements: 9` is not.
pub fn starts_like_a_step(line: &str) -> bool {
    let Some((_, rest)) = after_verb(line.trim_start()) else { return false };
    let after_word = rest.trim_start_matches(char::is_alphabetic);
    after_word.len() == rest.len() || pair(after_word).is_some()
}

fn after_verb(text: &str) -> Option<(bool, &str)> {
    VERBS.iter().find_map(|&(verb, is_place)| Some((is_place, text.strip_prefix(verb)?)))
}

impl Step {
    pub fn event(self, size: Size, program: Program) -> Result<Event, Fault> {
        let Self { is_place, row, column } = self;
        let square = program
            .square(size, row.into(), column.into())
            .ok_or(Fault::OffBoard { row, column })?;
        Ok(if is_place { Event::Place(square) } else { Event::Remove(square) })
    }
}

/// The two numbers that `text` starts with, in brackets or not, and what follows them.
fn pair(text: &str) -> Option<(i16, i16, &str)> {
    let text = text.trim_start_matches([' ', ':']);
    let inside = text.strip_prefix(['(', '[']);
    let (row, rest) = number(inside.unwrap_or(text))?;
    let (column, rest) = number(rest.trim_start().strip_prefix(',').unwrap_or(rest))?;
    match inside {
        Some(_) => Some((row, column, rest.trim_start().strip_prefix([')', ']'])?)),
        // A third number would leave it unclear which two are the square.
        None => {
            number(rest.trim_start_matches([',', ' '])).is_none().then_some((row, column, rest))
        }
    }
}

fn number(text: &str) -> Option<(i16, &str)> {
    let text = text.trim_start();
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = unsigned.trim_start_matches(|glyph: char| glyph.is_ascii_digit());
    // A huge number, such as uninitialised memory, is read as a square far off the board.
    let far = if unsigned.len() < text.len() { i16::MIN } else { i16::MAX };
    let number = text[..text.len() - rest.len()].parse().unwrap_or(far);
    (rest.len() < unsigned.len()).then_some((number, rest))
}
