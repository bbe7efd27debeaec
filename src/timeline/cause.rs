//! A line of a student's program that shows why it goes wrong.

use crate::messages::Message;
use crate::puzzle::Square;
use crate::recording::{Location, SourceLine, TracedLine};

#[derive(Clone)]
pub struct Cause {
    pub record: usize,
    /// The line to show in place of that of the record, because it never ran.
    pub other_line: Option<SourceLine>,
    pub text: Message,
    pub detail: Option<Message>,
    /// The variable or the element to mark.
    pub element: Option<Location>,
    pub square: Option<Blamed>,
}

/// The square to mark, and what is wrong with it.
#[derive(Clone, Copy)]
pub enum Blamed {
    Missed(Square),
    Attacked(Square),
    NotUndone(Square),
}

impl Cause {
    pub fn at(record: usize, text: Message) -> Self {
        Self { record, other_line: None, text, detail: None, element: None, square: None }
    }

    /// With the values that the test has read. The last of those has decided it.
    pub fn at_test(test: &TracedLine, text: Message) -> Self {
        let values = test.log.statements.values(&test.reads());
        let detail = (!values.is_empty()).then_some(msg!(traced_reads, values));
        Self { detail, ..Self::at(test.record, text) }
    }

    /// With one more sentence of detail.
    pub fn and(self, sentence: impl Into<Option<Message>>) -> Self {
        let Some(sentence) = sentence.into() else { return self };
        let detail = Some(Message::sentences(self.detail.into_iter().chain([sentence])));
        Self { detail, ..self }
    }

    pub fn in_full(&self) -> Message {
        Message::sentences([self.text.clone()].into_iter().chain(self.detail.clone()))
    }
}
