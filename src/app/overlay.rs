//! What can lie on top of a view: the help, a question that wants a number, or the menu.

use super::Setting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help {
        page: usize,
    },
    Prompt(Prompt),
    /// With the setting that is selected.
    Menu(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Step,
    Solution,
    Size,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub typed: String,
    /// The last answer, if it was out of range.
    pub refused: Option<u64>,
}

/// One more than the longest step number has, so that an extra digit is refused, not dropped.
const MOST_DIGITS: usize = 11;

impl Prompt {
    pub(super) fn new(question: Question) -> Self {
        Self { question, typed: String::new(), refused: None }
    }

    pub(super) fn type_digit(&mut self, digit: u8) {
        if self.typed.len() < MOST_DIGITS {
            self.typed += &digit.to_string();
        }
    }
}
