//! What the program printed, read as `check` reads it.

use encoding_rs::Encoding;

use crate::marking::output::{Finding, Marking, Task, Total, check};
use crate::marking::table::Answer;
use crate::puzzle::Solution;

pub struct Output {
    /// `None` if it is past a limit of the reader.
    pub marking: Option<Marking>,
    /// In the order of printing.
    pub solutions: Vec<Solution>,
    pub total: Total,
}

impl Output {
    pub fn read(bytes: &[u8], encoding: &'static Encoding, task: Task) -> Self {
        // This is how Python prints a list of no solutions.
        let is_empty = bytes.iter().all(|byte| b"[], \r\n".contains(byte));
        let marking = check(if is_empty { &[] } else { bytes }, encoding, task).ok();
        Self {
            solutions: marking.as_ref().map(Marking::solutions).unwrap_or_default(),
            total: marking.as_ref().map_or(Total::Missing, Total::of),
            marking,
        }
    }

    /// Whether the two differ in nothing that is judged. A running time may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let mistakes = |output: &Self| Some(output.marking.as_ref()?.mistakes.clone());
        self.solutions == other.solutions
            && mistakes(self) == mistakes(other)
            && self.total.is_right() == other.total.is_right()
    }

    pub fn finding(&self) -> Finding {
        match &self.marking {
            Some(marking) => Finding::of(marking, &self.total),
            None => Finding { answer: Answer::Unclear, reason: msg!(run_unread) },
        }
    }

    pub fn wrong_total_line(&self) -> Option<usize> {
        if let Total::Wrong(number) = &self.total { Some(number.line) } else { None }
    }

    /// The line of a wrong total, or else of the first wrong board.
    pub fn wrong_line(&self) -> Option<usize> {
        self.wrong_total_line().or(self.marking.as_ref()?.examples.first().map(|it| it.line))
    }
}
