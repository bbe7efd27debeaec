//! Where the steps of a run come from.

use std::collections::HashSet;
use std::sync::Arc;

use super::Cause;
use crate::messages::Message;
use crate::program::Code;
use crate::recording::{FileId, Log, Name, SourceLine};

#[derive(Clone)]
pub enum Source {
    /// One of our listings, which the interpreter runs.
    BuiltIn(Arc<Code>),
    /// A student's program, which `run` has recorded line by line.
    Traced(Arc<Traced>),
    /// The steps that a student's program has printed for `replay`. Its code is not known.
    Printed {
        /// How the steps were read, unless it was literally.
        how_read: Option<Message>,
    },
}

impl Source {
    /// The code of one of our own programs.
    pub fn code(&self) -> Option<&Arc<Code>> {
        if let Self::BuiltIn(code) = self { Some(code) } else { None }
    }

    /// Whether the run has the failed tests too.
    pub fn has_tests(&self) -> bool {
        match self {
            Self::BuiltIn(_) => true,
            Self::Traced(traced) => traced.tests != Tests::Unseen,
            Self::Printed { .. } => false,
        }
    }

    /// Whether each loop is known to test every row, from the first.
    pub fn tests_in_order(&self) -> bool {
        match self {
            Self::Traced(traced) => traced.tests == Tests::InOrder,
            _ => self.has_tests(),
        }
    }

    /// Whether the rules of the search explain every step.
    pub fn is_trusted(&self) -> bool {
        matches!(self, Self::BuiltIn(code) if code.program.bug.is_none())
    }
}

/// Turns a part of a program's output into text. Naming an encoding here would add the tables of
/// all of them to the page.
type Decode = Box<dyn Fn(&[u8]) -> String + Send + Sync>;

/// A student's program, and all that was recorded of it.
pub struct Traced {
    pub files: Vec<ShownFile>,
    pub log: Log,
    /// Whether more lines may still come.
    pub is_recording: bool,
    /// Whether the log has every line that the program ran.
    pub is_whole: bool,
    /// Whether the steps are all that its search made.
    pub has_every_step: bool,
    pub output: Vec<u8>,
    pub decode: Decode,
    pub stops: Vec<StopLines>,
    pub tests: Tests,
    /// The variables that have more than one value during the search.
    pub changing: HashSet<Name>,
    /// The variable that holds the board.
    pub board: Option<String>,
    /// The parameter that says which column a call fills.
    pub level: Option<Name>,
    pub summary: Summary,
    /// The line that shows why it goes wrong, and then the one at which it crashed.
    pub causes: Vec<Cause>,
    pub remarks: Vec<Remark>,
}

pub struct ShownFile {
    pub id: FileId,
    /// For the Code pane: the name of the file, or else why it is not shown as it was written.
    pub title: Message,
    /// Safe to draw: they have no tab or control character.
    pub lines: Arc<[String]>,
}

/// What is said of the source, and not of one moment of its run.
#[derive(Clone)]
pub enum Remark {
    /// One of the compiler's.
    Warning { line: SourceLine, text: Message },
    /// What was added to the program to make it run.
    Note(Message),
}

impl Remark {
    pub fn line(&self) -> Option<SourceLine> {
        if let Self::Warning { line, .. } = self { Some(*line) } else { None }
    }

    pub fn text(&self) -> Message {
        let (Self::Warning { text, .. } | Self::Note(text)) = self;
        text.clone()
    }
}

/// The records of the line that chose a stop's square, and of the line that made the stop.
#[derive(Clone, Copy)]
pub struct StopLines {
    pub first: usize,
    pub last: usize,
}

/// What is known of the squares that a student's program has refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tests {
    Unseen,
    InOrder,
    InAnotherOrder,
}

/// The verdict, as the first caption gives it.
#[derive(Clone)]
pub struct Summary {
    /// `None` if that cannot be told, or not yet.
    pub is_correct: Option<bool>,
    pub tag: Message,
    pub headline: Message,
    /// Shown if there is room.
    pub detail: Option<Message>,
}

impl Traced {
    /// How many lines run after this many stops, before the next one or the end.
    pub(super) fn lines_after(&self, stops: usize) -> usize {
        let next = self.stops.get(stops).map_or(self.log.len(), |next| next.last);
        next.saturating_sub(self.record_after(stops) + 1)
    }

    /// The record of the line that made the last of this many stops.
    pub(super) fn record_after(&self, stops: usize) -> usize {
        self.stops.iter().take(stops).next_back().map_or(0, |stop| stop.last)
    }
}
