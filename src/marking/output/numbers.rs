//! The numbers that a program prints outside its boards.

use super::labels::{Label, label};

/// No total stands further into its line than this many characters.
const LONGEST_LINE: usize = 300;
/// This many numbers are kept from each end of a file.
const KEPT: usize = 100;
/// A number is quoted up to this many digits.
const LONGEST: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// Without the commas that group its digits.
    pub text: String,
    pub line: usize,
    pub label: Label,
}

/// Those that have been read so far, without the serial numbers of the boards.
#[derive(Default)]
pub struct Numbers {
    pub all: Vec<Number>,
    pub last_board_line: usize,
    serials: Serials,
}

/// How a program numbers its boards.
#[derive(Clone, Copy, Default, PartialEq)]
enum Serials {
    /// `No. 5` comes before the fifth board, if anything does.
    #[default]
    Before,
    /// `No. 4` comes before the fifth board.
    FromZero,
    /// `That was No. 4` comes before the fifth board, and so one number follows the last board.
    After,
}

impl Number {
    pub fn is(&self, value: u64) -> bool {
        self.text.parse() == Ok(value)
    }
}

impl Numbers {
    /// Takes a line that holds no board.
    pub fn take_text(&mut self, line: usize, text: &str) {
        self.all.extend(numbers_in(line, text));
        if self.all.len() > 3 * KEPT {
            self.all.drain(KEPT..self.all.len() - KEPT);
        }
    }

    /// Takes a board with its serial number, counted from 1, and the line on which it ends.
    pub fn take_board(&mut self, serial: u64, line: usize) {
        let may_be_one_less = serial == 2 || self.serials != Serials::Before;
        if self.remove_serial(serial) || !may_be_one_less || !self.remove_serial(serial - 1) {
            self.serials = Serials::Before;
        } else if serial == 2 {
            let zero = self.all.iter().rposition(|number| number.is(0));
            let zero = zero.map(|at| self.all.remove(at));
            self.serials = if zero.is_some() { Serials::FromZero } else { Serials::After };
        }
        self.last_board_line = line;
    }

    pub fn finish(&mut self, boards: u64) {
        if self.serials == Serials::After {
            self.remove_serial(boards);
        }
    }

    /// Says whether it has come since the last board.
    fn remove_serial(&mut self, serial: u64) -> bool {
        let start = self.all.partition_point(|number| number.line <= self.last_board_line);
        let found = self.all[start..].iter().position(|number| number.is(serial));
        found.map(|at| self.all.remove(start + at)).is_some()
    }
}

pub fn numbers_in(line: usize, text: &str) -> Vec<Number> {
    let mut numbers = Vec::new();
    let text = text.char_indices().nth(LONGEST_LINE).map_or(text, |(end, _)| &text[..end]);
    let mut rest = text;
    while let Some((digits, after)) = next_number(rest) {
        let before = &text[..text.len() - after.len() - digits.len()];
        rest = after;
        // Python prints a whole number as `92.0` after a division.
        let whole = digits.strip_suffix(".0").unwrap_or(digits);
        let label = match label(before, after) {
            Label::Total => Label::Total,
            _ if whole.contains('.') => Label::OtherThing,
            label => label,
        };
        let text: String = whole.chars().filter(|&glyph| glyph != ',').take(LONGEST).collect();
        // Some write `:-` for a colon, so `Total:-92` can be read in two ways.
        if let Some(positive) = text.strip_prefix('-').filter(|_| before.ends_with(':')) {
            numbers.push(Number { text: positive.to_owned(), line, label });
        }
        numbers.push(Number { text, line, label });
    }
    numbers
}

/// The first number, and the text after it.
fn next_number(text: &str) -> Option<(&str, &str)> {
    let digits_at = |at: usize| text[at..].bytes().take_while(u8::is_ascii_digit).count();
    let start = text.find(|glyph: char| glyph.is_ascii_digit())?;
    let mut end = start + digits_at(start);
    // A comma belongs to the number only if it groups its digits, as in 14,200.
    while (text[end..].starts_with(',') && digits_at(end + 1) == 3)
        || (text[end..].starts_with('.') && digits_at(end + 1) > 0)
    {
        end += 1 + digits_at(end + 1);
    }
    // A dash after a word, a number or another dash is no sign, as in `No-3` and `--1--`.
    let is_apart =
        |before: &str| !before.ends_with(|it: char| it.is_ascii_alphanumeric() || it == '-');
    let start = text[..start].strip_suffix('-').filter(|it| is_apart(it)).map_or(start, str::len);
    Some((&text[start..end], &text[end..]))
}
