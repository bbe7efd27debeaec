//! A key, and a row of the table of keys.

use crate::app::{Action, Direction};
use crate::messages::Message;

/// A key, with letters in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Control(char),
    Arrow(Direction),
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Backspace,
    Tab,
    BackTab,
    F5,
}

/// Keys that serve one purpose.
pub struct Group {
    pub title: Message,
    pub bindings: Vec<Binding>,
}

pub struct Binding {
    /// How the keys are written on screen and in the manual. Its parts, which are its words or
    /// else its symbols, name the first of `keys` in order, so that each can be clicked.
    pub label: String,
    pub help: Message,
    /// The help in a page, if that has fewer keys.
    pub help_in_page: Option<Message>,
    pub footer: Footer,
    /// A word that takes turns with the footer's. The footer keeps room for the longer, so that
    /// the keys after it stay put.
    pub other_word: Option<Message>,
    /// What a button for each of the first keys says, if the footer's word does not suit it.
    pub buttons: Vec<Message>,
    /// For a key that switches something on and off.
    pub is_on: Option<bool>,
    pub keys: Vec<(Key, Action)>,
}

/// Whether the footer lists a binding, and by what word.
#[derive(Clone)]
pub enum Footer {
    Never,
    /// Only a button has this word.
    OnButton(Message),
    IfRoom(Message),
    /// For a key that comes and goes.
    ForNow(Message),
    Always(Message),
}

impl Key {
    /// The key for a typed character, whatever its case. An input method's full-width forms count
    /// as the ordinary ones.
    pub fn typed(glyph: char) -> Self {
        Self::Char(crate::text::narrow(glyph).to_ascii_lowercase())
    }
}

impl Binding {
    /// Only the help lists it.
    pub fn new(label: &str, help: Message, keys: Vec<(Key, Action)>) -> Self {
        Self {
            label: label.to_owned(),
            help,
            help_in_page: None,
            footer: Footer::Never,
            other_word: None,
            buttons: Vec::new(),
            is_on: None,
            keys,
        }
    }

    /// Adds a key that does the same as the last.
    pub fn or(mut self, key: Key) -> Self {
        self.keys.extend(self.keys.last().map(|&(_, action)| (key, action)));
        self
    }

    /// Lists it in the footer, if there is room.
    pub fn footer(self, word: Message) -> Self {
        self.listed(Footer::IfRoom(word))
    }

    pub fn listed(self, footer: Footer) -> Self {
        Self { footer, ..self }
    }

    pub fn buttons<const N: usize>(self, words: [Message; N]) -> Self {
        Self { buttons: words.into(), ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// The shortest name for it.
    pub fn word(&self) -> &Message {
        match &self.footer {
            Footer::Never => &self.help,
            Footer::OnButton(word)
            | Footer::IfRoom(word)
            | Footer::ForNow(word)
            | Footer::Always(word) => word,
        }
    }

    pub fn in_page(self, help: Message) -> Self {
        Self { help_in_page: Some(help), ..self }
    }

    /// Lists it as `word` if `is_so`, and else as `otherwise`.
    pub fn alternating(self, is_so: bool, word: Message, otherwise: Message) -> Self {
        let (word, other) = if is_so { (word, otherwise) } else { (otherwise, word) };
        Self { footer: Footer::IfRoom(word), other_word: Some(other), ..self }
    }

    /// The parts of the label, each with what its key does.
    pub fn parts(&self) -> Vec<(&str, Option<Action>)> {
        let is_words =
            self.label.contains(|glyph: char| glyph == ' ' || glyph.is_ascii_alphabetic());
        let parts = self.label.split_inclusive(|glyph| glyph == ' ' || !is_words).enumerate();
        parts.map(|(at, part)| (part, self.keys.get(at).map(|&(_, action)| action))).collect()
    }
}
