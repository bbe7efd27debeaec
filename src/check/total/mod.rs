//! `--total`: the last number outside the boards must be the number of solutions.

use crate::messages::Report;
use crate::verdict::Verdict;

/// A number is quoted up to this many digits.
const LONGEST: usize = 40;

pub struct Total {
    right: u64,
    /// The last number, without its commas, and its line.
    last: Option<(String, usize)>,
    /// The last line that has the right total.
    right_line: Option<usize>,
    last_board_line: usize,
}

impl Total {
    pub fn new(right: u64) -> Self {
        Self { right, last: None, right_line: None, last_board_line: 0 }
    }

    pub fn take_board(&mut self, line: usize) {
        self.last_board_line = line;
    }

    /// Takes a line that holds no board.
    pub fn take_text(&mut self, line: usize, text: &str) {
        for word in text.split(|glyph: char| !glyph.is_ascii_digit() && !",.".contains(glyph)) {
            let word = word.trim_matches([',', '.']);
            // Commas group the digits of one number, as in 14,200, or else part two numbers.
            let is_grouped = word.split(',').skip(1).all(|group| group.len() == 3);
            let numbers = if is_grouped { word.replace(',', "") } else { word.to_owned() };
            for number in numbers.split(',').filter(|number| !number.is_empty()) {
                if number.parse() == Ok(self.right) {
                    self.right_line = Some(line);
                }
                self.last = Some((number.chars().take(LONGEST).collect(), line));
            }
        }
    }

    pub fn printed(&self) -> Option<&str> {
        self.last.as_ref().map(|(text, _)| text.as_str())
    }

    /// Why the total does not pass, and whether that is certain.
    pub fn objection(&self) -> Option<(Verdict, Report)> {
        let total = self.right;
        let Some((text, line)) = self.last.clone() else {
            // With no board either, it may have answered in words.
            let verdict =
                if self.last_board_line == 0 { Verdict::CannotTell } else { Verdict::Fail };
            return Some((verdict, Report::NoTotal));
        };
        // A time or the size may follow a right total. But where the program ends with a number of
        // its own, a right one among the boards is only a label.
        let is_among_boards = |line: usize| line < self.last_board_line;
        let may_be_right =
            self.right_line.is_some_and(|right| !is_among_boards(right) || is_among_boards(line));
        if text.parse() == Ok(total) {
            None
        } else if may_be_right {
            Some((Verdict::CannotTell, Report::TotalIsNotLast { total, line, text }))
        } else {
            Some((Verdict::Fail, Report::WrongTotal { line, text, total }))
        }
    }
}
