//! A message, before it has a language.

use crate::puzzle::{Line, Pair, Size};
use crate::recording::{FileId, SourceLine};
use crate::text::numbers::grouped;

/// What `build.rs` has found in `assets/locales`.
pub mod catalog {
    include!(concat!(env!("OUT_DIR"), "/catalog.rs"));
}

/// The message with this name in `assets/locales`. Its arguments are written as in `format!`:
/// `msg!(board_step_of, step, total = 4112)`.
macro_rules! msg {
    ($name:ident $(, $argument:ident $(= $value:expr)?)* $(,)?) => {{
        // This does nothing but make the compiler check the names.
        let _ = $crate::messages::catalog::$name { $($argument: ()),* };
        $crate::messages::Message::new(stringify!($name), vec![$({
            $(let $argument = $value;)?
            (stringify!($argument), $crate::messages::Argument::into_message($argument))
        }),*])
    }};
}

/// Messages cannot be compared or matched, so no decision can depend on a wording.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub struct Message(pub(super) Content);

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(PartialEq))]
pub(super) enum Content {
    Named(&'static str, Vec<(&'static str, Message)>),
    Verbatim(String),
    /// It can choose between a singular and a plural.
    Number(i32),
    Rounded(u128),
    Abbreviated(u64),
}

/// A row or a column with its number, as in `column 3`, or else a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedLine {
    pub line: Line,
    /// A diagonal's is not shown.
    pub number: usize,
}

impl Message {
    pub const BLANK: Self = Self(Content::Verbatim(String::new()));

    /// For `msg!`, which checks the names.
    pub fn new(name: &'static str, arguments: Vec<(&'static str, Self)>) -> Self {
        Self(Content::Named(name, arguments))
    }

    /// Code, a number or a name, which is the same in every language.
    pub fn verbatim(text: impl ToString) -> Self {
        Self(Content::Verbatim(text.to_string()))
    }

    /// An amount, as in `16,926,797,485`. The number of a step or a solution is never grouped.
    pub fn exact(number: impl Into<u128>) -> Self {
        match number.into() {
            // It stays a number, so that it can choose a singular.
            small @ ..1000 => small.into_message(),
            large => Self::verbatim(grouped(large)),
        }
    }

    /// From a million up, as in `16.9 billion`.
    pub fn rounded(number: u128) -> Self {
        if number < 1_000_000 { Self::exact(number) } else { Self(Content::Rounded(number)) }
    }

    /// In at most six cells, as in `132k`.
    pub fn abbreviated(number: u64) -> Self {
        if number < 100_000 { Self::exact(number) } else { Self(Content::Abbreviated(number)) }
    }

    /// The name of the line that two squares share.
    pub(crate) fn same_line(line: Line) -> Self {
        match line {
            Line::Row => msg!(line_same_row),
            Line::Column => msg!(line_same_column),
            Line::Rising => msg!(line_same_rising),
            Line::Falling => msg!(line_same_falling),
        }
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        join(items, |first, second| msg!(join_list, first, second))
    }

    pub fn list_with_and(items: impl IntoIterator<Item = Self>) -> Self {
        join(items, |first, second| msg!(join_with_and, first, second))
    }

    pub fn clauses(items: impl IntoIterator<Item = Self>) -> Self {
        join(items, |first, second| msg!(join_clauses, first, second))
    }

    pub fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        join(items, |first, second| msg!(join_sentences, first, second))
    }
}

fn join(
    items: impl IntoIterator<Item = Message>,
    pair: fn(Message, Message) -> Message,
) -> Message {
    items.into_iter().reduce(pair).unwrap_or(Message::BLANK)
}

/// What can stand inside a message.
pub trait Argument {
    fn into_message(self) -> Message;
}

impl Argument for Message {
    fn into_message(self) -> Message {
        self
    }
}

impl Argument for &Message {
    fn into_message(self) -> Message {
        self.clone()
    }
}

impl Argument for Line {
    fn into_message(self) -> Message {
        match self {
            Line::Row => msg!(line_row),
            Line::Column => msg!(line_column),
            Line::Rising | Line::Falling => Message::same_line(self),
        }
    }
}

impl Argument for SourceLine {
    fn into_message(self) -> Message {
        match self.file {
            FileId::Main => msg!(source_line, number = self.number),
            FileId::Helper(name) => msg!(source_line_in_file, number = self.number, name),
        }
    }
}

impl Argument for NamedLine {
    fn into_message(self) -> Message {
        match self.line {
            Line::Row => msg!(line_one_row, number = self.number),
            Line::Column => msg!(line_one_column, number = self.number),
            Line::Rising => msg!(line_one_rising),
            Line::Falling => msg!(line_one_falling),
        }
    }
}

macro_rules! arguments {
    (text: $($text:ty),*; numbers: $($number:ty),*) => {
        $(impl Argument for $text {
            fn into_message(self) -> Message {
                Message::verbatim(self)
            }
        })*
        $(impl Argument for $number {
            /// Fluent's numbers are floats, which would change the last digits of a huge one.
            fn into_message(self) -> Message {
                match i32::try_from(self) {
                    Ok(small) => Message(Content::Number(small)),
                    Err(_) => Message::verbatim(self),
                }
            }
        })*
    };
}
arguments!(text: String, &str, Pair, Size; numbers: u8, u16, u32, u64, u128, usize, i16, i32, i64);
