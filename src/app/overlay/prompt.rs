//! A question that wants a number.

use crate::messages::Message;
use crate::text::cells::is_wide;
use crate::text::numbers::{grouped, side_of_square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Step,
    Solution,
    Size,
}

#[derive(Clone, Debug)]
pub struct Prompt {
    pub question: Question,
    pub typed: String,
    /// Why the last answer was refused, or this one will be.
    pub refusal: Option<Message>,
}

/// More than the longest step number has, so that an extra digit is refused, not dropped.
const MOST_CHARACTERS: usize = 14;

impl Question {
    pub fn title(self) -> Message {
        match self {
            Self::Step => msg!(prompt_go_to_step),
            Self::Solution => msg!(prompt_go_to_solution),
            Self::Size => msg!(prompt_board_size),
        }
    }
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, typed: String::new(), refusal: None }
    }

    pub(super) fn push(&mut self, glyph: char) {
        if self.typed.chars().count() < MOST_CHARACTERS {
            self.typed.push(glyph);
        }
        if is_wide(&glyph.to_string()) {
            self.refusal = Some(msg!(prompt_input_method_is_on));
        }
    }

    /// The number that has been typed. Commas may group its thousands, as they do on screen.
    pub(super) fn number(&self) -> Option<u64> {
        let mut typed = self.typed.trim();
        if self.question == Question::Size {
            typed = side_of_square(typed);
        }
        let number: u64 = typed.replace(',', "").parse().ok()?;
        (!typed.contains(',') || typed == grouped(number)).then_some(number)
    }
}
