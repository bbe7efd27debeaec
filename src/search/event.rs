//! What a search reports as it goes.

use std::fmt;

use crate::puzzle::Square;

/// One step of the search. It prints as `place (1,1)` or `remove (4,5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A queen goes on a safe square.
    Place(Square),
    /// The newest queen comes off again: the search backtracks.
    Remove(Square),
}

/// The finer grain of a search, in which a failed safety test counts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Step(Event),
    Reject(Square),
}

impl Stop {
    pub fn event(self) -> Option<Event> {
        match self {
            Self::Step(event) => Some(event),
            Self::Reject(_) => None,
        }
    }

    pub fn square(self) -> Square {
        let (Self::Step(Event::Place(square) | Event::Remove(square)) | Self::Reject(square)) =
            self;
        square
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => write!(f, "place {square}"),
            Self::Remove(square) => write!(f, "remove {square}"),
        }
    }
}
