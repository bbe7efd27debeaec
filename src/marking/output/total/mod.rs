//! The total that a program prints, among the numbers outside its boards.

mod printed;

pub use printed::{Number, Numbers};

use super::Marking;
use super::numbers::Meaning;
use crate::marking::Verdict;
use crate::messages::Message;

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
    pub(super) fn objection_to_total(&self) -> Option<(Verdict, Message)> {
        let total = self.task.solutions;
        let wrong =
            |Number { line, text, .. }| (Verdict::Fail, msg!(check_wrong_total, line, text, total));
        let doubtful = |Number { line, text, .. }| {
            (Verdict::CannotTell, msg!(check_doubtful_total, line, text, total))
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
            Some(number) if self.numbers.may_be_lost_label(&number) => {
                self.damage.clone().map(|damage| (Verdict::CannotTell, damage))
            }
            Some(number) if number.text == self.numbers.right => None,
            Some(number) if self.numbers.is_right_beside(&number) => Some(doubtful(number)),
            // The dash of `total:-92` may be a part of the colon.
            Some(number)
                if number.meaning == Meaning::PerhapsTotal
                    && number.text == format!("-{total}") =>
            {
                Some(doubtful(number))
            }
            Some(number) => Some(wrong(number)),
            // With no board either, it may have answered in words.
            None if self.boards == 0 => Some((Verdict::CannotTell, msg!(check_no_total))),
            None => Some((Verdict::Fail, msg!(check_no_total))),
        }
    }

    /// What `--total` takes for the total.
    pub fn printed_total(&self) -> Option<&str> {
        let number = self.numbers.likeliest().filter(|_| self.task.needs_total)?;
        Some(&number.text)
    }
}
