//! The numbers that a program has printed outside its boards.

use crate::marking::output::numbers;
use crate::marking::output::numbers::Meaning;

/// A number is quoted up to this many digits.
const LONGEST: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub text: String,
    pub line: usize,
    pub(super) meaning: Meaning,
}

/// The numbers that have been read so far.
#[derive(Default)]
pub struct Numbers {
    pub(super) n: usize,
    pub(super) right: String,
    /// The last that is called a total, and the last of any kind.
    named: Option<Number>,
    last: Option<Number>,
    /// The last line that has the right total.
    pub(super) right_line: Option<usize>,
    /// How many lines are one number and nothing else.
    pub(super) lone_numbers: usize,
    last_board_line: usize,
    /// Whether a `?` may stand for words that did not decode.
    is_damaged: bool,
    /// Whether `last` is one more than the number before it, as the label of a solution is.
    is_last_a_serial: bool,
}

impl Numbers {
    pub fn new(n: usize, right: u64, is_damaged: bool) -> Self {
        Self { n, right: right.to_string(), is_damaged, ..Self::default() }
    }

    pub fn take_board(&mut self, line: usize) {
        self.last_board_line = line;
    }

    /// Takes a line that holds no board.
    pub fn take_text(&mut self, line: usize, text: &str) {
        let has_lost_words = self.is_damaged && text.contains('?');
        for (mut text, mut meaning) in numbers::in_line(text, self.n) {
            text.truncate(LONGEST);
            if has_lost_words && meaning == Meaning::Unknown {
                // The lost words may have called it the total. After the total, it is a time.
                if self.ends_with_right_total() {
                    continue;
                }
                meaning = Meaning::PerhapsTotal;
            }
            if text == self.right {
                self.right_line = Some(line);
            }
            self.lone_numbers += usize::from(meaning == Meaning::Alone);
            // A lone number just after the right total is a time.
            let is_time = meaning == Meaning::Alone && self.right_line == Some(line - 1);
            let number = Number { text, line, meaning };
            if meaning == Meaning::Total {
                self.named = Some(number);
            } else if !is_time {
                let value = |number: &Number| number.text.parse::<u32>().ok().map(u64::from);
                let next = self.last.as_ref().and_then(value).map(|before| before + 1);
                self.is_last_a_serial = next.is_some() && next == value(&number);
                self.last = Some(number);
            }
        }
    }

    /// Whether words that did not decode may say that it numbers the last board.
    pub(super) fn may_be_lost_label(&self, number: &Number) -> bool {
        self.is_damaged
            && self.is_last_a_serial
            && number.meaning == Meaning::PerhapsTotal
            && !self.is_after_boards(number.line)
    }

    fn ends_with_right_total(&self) -> bool {
        let is_right = |last: &Number| last.text == self.right && self.is_after_boards(last.line);
        self.last.as_ref().is_some_and(is_right) && !self.is_last_a_serial
    }

    /// The number that is most likely the total.
    pub fn likeliest(&self) -> Option<&Number> {
        self.named.as_ref().or(self.last.as_ref())
    }

    pub(super) fn is_after_boards(&self, line: usize) -> bool {
        line > self.last_board_line
    }

    /// Whether the right total is printed as well as `number`. Where the program ends with a
    /// number of its own, a right one among the boards is only a label.
    pub(super) fn is_right_beside(&self, number: &Number) -> bool {
        self.right_line
            .is_some_and(|line| self.is_after_boards(line) || !self.is_after_boards(number.line))
    }
}
