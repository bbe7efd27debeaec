//! Text with a meaning for its colour, such as "failure". The theme picks the colour itself.

use crate::messages::Message;
use crate::timeline::Summary;

/// The few colours, each with one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Neutral,
    Now,
    Failure,
    Solved,
    /// What the user is pointing at.
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Faint,
    /// Coloured letters.
    Foreground(Tone),
    /// A coloured background.
    Highlight(Tone),
}

#[derive(Clone, Debug)]
pub struct Phrase {
    pub text: Message,
    pub emphasis: Emphasis,
}

/// The caption under a view. It fits two rows of 80 columns, and on 8×8 `text` fits the first.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Sentence {
    pub tone: Tone,
    /// A word or two, which can be read from the back of the room.
    pub tag: Message,
    pub text: Message,
    /// A quieter remark after it.
    pub detail: Option<Message>,
}

impl From<&Summary> for Sentence {
    fn from(summary: &Summary) -> Self {
        let Summary { is_correct, tag, headline, detail } = summary.clone();
        let tone = match is_correct {
            Some(true) => Tone::Solved,
            Some(false) => Tone::Failure,
            None => Tone::Neutral,
        };
        Self { tone, tag, text: headline, detail }
    }
}

impl Emphasis {
    pub fn on(self, text: Message) -> Phrase {
        Phrase { text, emphasis: self }
    }

    /// For code and numbers.
    pub fn verbatim(self, text: impl ToString) -> Phrase {
        self.on(Message::verbatim(text))
    }
}

impl Tone {
    pub fn says(self, tag: Message, text: Message) -> Sentence {
        Sentence { tone: self, tag, text, detail: None }
    }
}

impl Sentence {
    pub fn and(self, detail: Message) -> Self {
        Self { detail: Some(detail), ..self }
    }
}
