//! A key, and a row of the table of keys.

use crate::app::{Action, Direction};
use crate::messages::{KeyHelp, KeyWord, Message};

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
    pub help: KeyHelp,
    pub footer: Footer,
    pub keys: Vec<(Key, Action)>,
}

/// Whether the footer lists a binding, and by what word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footer {
    Never,
    IfRoom(KeyWord),
    /// For a key that comes and goes.
    ForNow(KeyWord),
    Always(KeyWord),
}

impl Key {
    /// The key for a typed character, whatever its case. An input method's full-width forms count
    /// as the ordinary ones.
    pub fn typed(glyph: char) -> Self {
        Self::Char(crate::text::narrow(glyph).to_ascii_lowercase())
    }
}

impl Binding {
    /// The parts of the label, each with what its key does.
    pub fn parts(&self) -> Vec<(&str, Option<Action>)> {
        let is_words =
            self.label.contains(|glyph: char| glyph == ' ' || glyph.is_ascii_alphabetic());
        let parts = self.label.split_inclusive(|glyph| glyph == ' ' || !is_words).enumerate();
        parts.map(|(at, part)| (part, self.keys.get(at).map(|&(_, action)| action))).collect()
    }
}
