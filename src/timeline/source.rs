//! Where the steps of a run come from.

use std::sync::Arc;

use super::Traced;
use crate::messages::Message;
use crate::program::Code;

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
    /// Whether the run has each failed test, and so each loop is known to try its rows in order.
    pub fn has_tests(&self) -> bool {
        matches!(self, Self::BuiltIn(_))
    }

    /// Whether the rules of the search explain every step.
    pub fn is_trusted(&self) -> bool {
        matches!(self, Self::BuiltIn(code) if code.program.bug.is_none())
    }
}
