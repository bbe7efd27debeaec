//! Where the steps of a run come from.

use std::sync::Arc;

use super::log::Log;
use super::statement::Statements;
use crate::messages::Message;
use crate::program::Code;

#[derive(Clone)]
#[cfg_attr(target_family = "wasm", allow(dead_code))]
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
    /// Whether the run has each failed test, and so each loop is known to try its rows in order.
    pub fn has_tests(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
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
    /// For the Code pane: the name of the file, or else why it is not shown as it was written.
    pub title: Message,
    /// Safe to draw: it has no tab or control character.
    pub source: Arc<[String]>,
    pub statements: Statements,
    pub log: Log,
    /// Whether the log has every line that the program ran.
    pub is_whole: bool,
    /// Whether the steps are all that its search made.
    pub has_every_step: bool,
    pub output: Vec<u8>,
    pub decode: Decode,
    /// For each step from 1, the record of the line that made it.
    pub step_records: Vec<usize>,
    /// The variable that holds the board.
    pub board: Option<String>,
    pub summary: Summary,
    /// The record of the line at which it crashed, and what to say there.
    pub crash: Option<(usize, Message)>,
}

/// The verdict, as the first caption gives it.
#[derive(Clone)]
pub struct Summary {
    /// `None` if that cannot be told, or not yet.
    pub is_correct: Option<bool>,
    pub tag: Message,
    pub headline: Message,
    /// How the board was read.
    pub board: Option<Message>,
}

impl Traced {
    /// How many lines run after this step, before the next one or the end.
    pub(super) fn lines_after(&self, step: u64) -> usize {
        let next = self.record_of(step + 1).unwrap_or(self.log.len());
        self.record_of(step).map_or(0, |record| next.saturating_sub(record + 1))
    }

    /// The record of the line that made this step.
    pub(super) fn record_of(&self, step: u64) -> Option<usize> {
        match step.checked_sub(1) {
            Some(earlier) => self.step_records.get(earlier as usize).copied(),
            None => Some(0),
        }
    }
}
