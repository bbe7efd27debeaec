//! The total that a program prints, among the numbers outside its boards.

mod numbers;

use super::Marking;
use crate::marking::Verdict;
use crate::messages::Report;
use numbers::Meaning;

/// A number is quoted up to this many digits.
const LONGEST: usize = 40;

/// What an output says of the number of solutions.
#[derive(Clone, Debug, PartialEq)]
pub enum Total {
    Missing,
    Right,
    /// The words beside it say that it is the total.
    Wrong(Number),
    /// The output ends with one number, and no word says what it is.
    WrongAlone(Number),
    /// It is not the total, but it may not be meant as one.
    Doubtful(Number),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    pub text: String,
    pub line: usize,
    meaning: Meaning,
}

/// The numbers that have been read so far.
pub struct Numbers {
    n: usize,
    right: String,
    /// The last that is called a total, and the last of any kind.
    named: Option<Number>,
    last: Option<Number>,
    /// The last line that has the right total.
    right_line: Option<usize>,
    /// How many lines are one number and nothing else.
    lone_numbers: usize,
    last_board_line: usize,
}

impl Numbers {
    pub fn new(n: usize, right: u64) -> Self {
        let (named, last, right) = (None, None, right.to_string());
        Self { n, right, named, last, right_line: None, lone_numbers: 0, last_board_line: 0 }
    }

    pub fn take_board(&mut self, line: usize) {
        self.last_board_line = line;
    }

    /// Takes a line that holds no board.
    pub fn take_text(&mut self, line: usize, text: &str) {
        for (mut text, meaning) in numbers::in_line(text, self.n) {
            text.truncate(LONGEST);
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
                self.last = Some(number);
            }
        }
    }

    /// The number that is most likely the total.
    pub fn likeliest(&self) -> Option<&Number> {
        self.named.as_ref().or(self.last.as_ref())
    }

    fn is_after_boards(&self, line: usize) -> bool {
        line > self.last_board_line
    }

    /// Whether the right total is printed as well as `number`. Where the program ends with a
    /// number of its own, a right one among the boards is only a label.
    fn is_right_beside(&self, number: &Number) -> bool {
        self.right_line
            .is_some_and(|line| self.is_after_boards(line) || !self.is_after_boards(number.line))
    }
}

impl Marking {
    pub fn total(&self) -> Total {
        let numbers = &self.numbers;
        let Some(number) = numbers.likeliest().cloned() else { return Total::Missing };
        let is_last = numbers.is_after_boards(number.line);
        let is_only_lone = number.meaning == Meaning::Alone && numbers.lone_numbers == 1;
        let is_label = number.meaning != Meaning::Total && !is_last && !is_only_lone;
        let is_size = number.text.parse() == Ok(numbers.n);
        match number.meaning {
            _ if is_label => Total::Missing,
            _ if self.is_right_total(&number) => Total::Right,
            Meaning::Total if numbers.is_right_beside(&number) => Total::Doubtful(number),
            Meaning::Total => Total::Wrong(number),
            // A program that stops at one solution has no total, but may print its time or its tries.
            _ if self.boards == 1 => Total::Missing,
            Meaning::Alone if is_last && is_only_lone => Total::WrongAlone(number),
            _ if is_size => Total::Missing,
            Meaning::Alone | Meaning::PerhapsTotal => Total::Doubtful(number),
            Meaning::Unknown => Total::Missing,
        }
    }

    /// Whether the right total stands anywhere, whatever it is meant as.
    pub fn has_right_number(&self) -> bool {
        self.numbers.right_line.is_some()
    }

    /// A program that prints one board from each family may count those.
    fn is_right_total(&self, number: &Number) -> bool {
        number.text == self.numbers.right
            || (number.text.parse() == Ok(self.distinct()) && self.has_one_of_each_family())
    }

    /// Why the total does not pass, and whether that is certain.
    pub(super) fn objection_to_total(&self) -> Option<(Verdict, Report)> {
        let total = self.task.solutions;
        let wrong =
            |Number { line, text, .. }| (Verdict::Fail, Report::WrongTotal { line, text, total });
        let doubtful = |Number { line, text, .. }| {
            (Verdict::CannotTell, Report::DoubtfulTotal { line, text, total })
        };
        if !self.task.needs_total {
            return match self.total() {
                Total::Missing | Total::Right => None,
                Total::Wrong(number) => Some(wrong(number)),
                Total::WrongAlone(number) | Total::Doubtful(number) => Some(doubtful(number)),
            };
        }
        // A total is required, so the likeliest number is taken for it.
        match self.numbers.likeliest().cloned() {
            Some(number) if number.text == self.numbers.right => None,
            Some(number) if self.numbers.is_right_beside(&number) => Some(doubtful(number)),
            Some(number) => Some(wrong(number)),
            // With no board either, it may have answered in words.
            None if self.boards == 0 => Some((Verdict::CannotTell, Report::NoTotal)),
            None => Some((Verdict::Fail, Report::NoTotal)),
        }
    }

    /// What `--total` takes for the total.
    pub fn printed_total(&self) -> Option<&str> {
        let number = self.numbers.likeliest().filter(|_| self.task.needs_total)?;
        Some(&number.text)
    }
}
