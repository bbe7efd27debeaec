//! Every word that a user reads.
//!
//! A [`Message`] says what is meant, and holds the numbers and squares that it needs. Only a
//! [`Locale`] turns it into text, and each language writes each sentence whole. The compiler
//! refuses a language that lacks one.

mod chinese;
mod english;
mod errors;
mod help_text;
mod strategies;

// One file for each kind of message.
mod caption;
mod exercise;
mod figure;
#[cfg(not(target_family = "wasm"))]
mod finding;
mod key_help;
mod key_word;
mod label;
mod line_caption;
mod mistake;
mod notice;
mod overview;
mod problem;
mod report;
mod run;
mod tag;
mod usage;
mod web;

#[cfg(test)]
pub mod tests;

use crate::puzzle::Line;

/// The language of the words. That of the code is `program::Language`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

/// Declares [`Message`], with a variant for each kind. Each language has a function for each kind.
macro_rules! messages {
    ($($(#[$only:meta])? $kind:ident: $name:ident,)*) => {
        $($(#[$only])? pub use $name::$kind;)*

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Message {
            $($(#[$only])? $kind($kind),)*
            /// Code, a number or a name, which is the same in every language.
            Verbatim(String),
        }

        $($(#[$only])? impl From<$kind> for Message {
            fn from(message: $kind) -> Self {
                Self::$kind(message)
            }
        })*

        impl Locale {
            pub fn text(self, message: impl Into<Message>) -> String {
                let message = message.into();
                #[cfg(test)]
                tests::record(&message);
                match message {
                    $($(#[$only])? Message::$kind(message) => match self {
                        Self::English => english::$name(message),
                        Self::Chinese => chinese::$name(message),
                    },)*
                    Message::Verbatim(text) => text,
                }
            }
        }
    };
}

messages! {
    Tag: tag,
    Caption: caption,
    LineCaption: line_caption,
    Mistake: mistake,
    Exercise: exercise,
    Overview: overview,
    Label: label,
    Notice: notice,
    KeyWord: key_word,
    KeyHelp: key_help,
    Report: report,
    Figure: figure,
    Problem: problem,
    Usage: usage,
    Run: run,
    #[cfg(not(target_family = "wasm"))]
    Finding: finding,
    Web: web,
}

/// A row or a column with its number, as in `column 3`, or else a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedLine {
    pub line: Line,
    /// A diagonal's is not shown.
    pub number: usize,
}

/// A number that may be too long to show in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    Exact(u128),
    /// It is rounded from a million up.
    Rounded(u128),
}

impl Locale {
    /// The language that the system asks for, or English if that is not one of ours.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_system() -> Self {
        Self::of_tag(&sys_locale::get_locale().unwrap_or_default())
    }

    /// From a language tag such as `zh-CN`.
    pub fn of_tag(tag: &str) -> Self {
        let language = tag.split('-').next().unwrap_or_default();
        clap::ValueEnum::from_str(language, true).unwrap_or_default()
    }

    /// In its own script, so that its readers can find it.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => english::NAME,
            Self::Chinese => chinese::NAME,
        }
    }
}

impl Message {
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }
}

/// For a message inside another.
pub fn boxed(message: impl Into<Message>) -> Box<Message> {
    Box::new(message.into())
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl From<Box<Message>> for Message {
    fn from(message: Box<Message>) -> Self {
        *message
    }
}
