//! Sorting the lines that no notation has read into harmless text and possible answers.

use super::{Item, lists};
use crate::puzzle::Size;

/// The lines that no notation has claimed.
pub struct UnclaimedLines<I: Iterator> {
    pub lines: std::iter::Peekable<I>,
    pub size: Size,
    /// How many consecutive lines have held a small number. A program may print one queen a line.
    pub streak: usize,
}

impl<'a, I: Iterator<Item = (usize, &'a str)>> UnclaimedLines<I> {
    /// Judges the lines before `first`, and drops those from there to `last`.
    pub fn give(&mut self, first: usize, last: usize, take: &mut impl FnMut(Item<'a>)) {
        let n = self.size.len().max(4);
        while let Some((number, line)) = self.lines.next_if(|&(number, _)| number <= last) {
            if number >= first || line.trim().is_empty() {
                self.streak = 0;
                continue;
            }
            let words = || {
                line.split(|glyph: char| !glyph.is_alphanumeric()).filter(|word| !word.is_empty())
            };
            let is_small = |word: &&str| {
                (word.len() == 1 || !word.starts_with('0'))
                    && word.parse().is_ok_and(|value: usize| value <= n)
            };
            let small = words().filter(is_small).count();
            self.streak = if small > 0 { self.streak + 1 } else { 0 };
            let has_queen = line.contains('♛') || line.contains('♕') || line.contains('q');
            let is_row = has_queen
                && self.size.n() > 1
                && words().all(|word| {
                    word.chars().all(|glyph| "qxo_".contains(glyph) || glyph.is_ascii_digit())
                });
            let is_cut_off =
                line.starts_with(['(', '[']) && !line.contains([')', ']']) && small > 0;
            let is_bare = !line.contains(char::is_alphabetic);
            // `[]` is a board that has lost its queens, or else a list of no solutions.
            let is_empty_list = self.size.n() > 3
                && line.contains("[]")
                && line.chars().all(|glyph| "[], ".contains(glyph));
            let is_doubtful = is_row
                || is_empty_list
                || is_cut_off
                || has_address(line)
                || (is_bare && small >= n && !lists::is_column_heading(line))
                || self.streak == n;
            take(if is_doubtful { Item::Doubt(number) } else { Item::Ignored(number, line) });
        }
    }
}

/// An array that is printed whole shows only its address: `[I@1b6d3586` in Java, `0x601060` in C++.
fn has_address(line: &str) -> bool {
    let mut endings = line.split('@').skip(1).chain(line.split("0x").skip(1));
    endings.any(|ending| ending.bytes().take_while(u8::is_ascii_hexdigit).count() >= 6)
}
