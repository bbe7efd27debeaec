//! Squares as a program writes them: always `(row,column)`.

use super::Program;
use crate::messages::{BadFlag, Message};
use crate::puzzle::{Pair, Size, Square};
use crate::text::numbers::digits;

impl Program {
    pub fn pair(self, square: Square) -> Pair {
        let Square { row, column } = self.shown(square);
        Pair { row: self.number(row.offset()), column: self.number(column.offset()) }
    }

    /// The cells that the longest pair of this board takes, with a space after it.
    pub fn pair_width(self, size: Size) -> usize {
        4 + 2 * usize::from(digits(self.number(size.len() - 1) as u64))
    }

    pub fn pairs(self, queens: impl IntoIterator<Item = Square>) -> String {
        let pairs: Vec<String> =
            queens.into_iter().map(|queen| self.pair(queen).to_string()).collect();
        pairs.join(" ")
    }

    /// The square of the search that this program writes so, if the board has one.
    pub fn square(self, size: Size, row: i32, column: i32) -> Option<Square> {
        let from_one = |number: i32| number.saturating_add(1 - self.from as i32);
        size.square(from_one(row), from_one(column)).map(|square| self.shown(square))
    }

    /// Reads a list such as `(1,1) (3,2)` or `[(0, 0), (1, 2)]`. Each pair needs its comma, so that
    /// a list of rows is never taken for pairs.
    pub fn read_pairs(self, size: Size, text: &str) -> Result<Vec<Square>, BadFlag> {
        let plain: String = text.chars().map(crate::text::narrow).collect();
        let is_bracketed = plain.contains(['(', '[']);
        let parts = plain.split(|glyph: char| {
            "()[];".contains(glyph) || (glyph.is_whitespace() && !is_bracketed)
        });
        let mut queens = Vec::new();
        for part in parts.map(str::trim).filter(|part| !["", ","].contains(part)) {
            let numbers = part.split_once(',').and_then(|(row, column)| {
                Some((row.trim().parse().ok()?, column.trim().parse().ok()?))
            });
            let (row, column) = numbers.ok_or_else(|| not_a_square(part))?;
            let least = self.number(0);
            let most = self.number(size.len() - 1);
            let queen = self.square(size, row, column).ok_or(BadFlag::new(
                msg!(error_off_board, row, column, size, least, most),
                msg!(page_not_squares),
            ))?;
            if queens.contains(&queen) {
                return Err(BadFlag::conflict(msg!(error_given_twice, pair = self.pair(queen))));
            }
            queens.push(queen);
        }
        Ok(queens)
    }

    /// Says that two queens attack each other, and how.
    pub fn clash(self, [one, other]: [Square; 2]) -> Message {
        let shared = self.shared_line(one, other);
        msg!(judged_clash, one = self.pair(one), other = self.pair(other), shared)
    }
}

pub fn not_a_square(text: &str) -> BadFlag {
    BadFlag::new(msg!(error_not_square, text), msg!(page_not_squares))
}
