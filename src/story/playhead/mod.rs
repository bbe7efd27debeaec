//! A point on the timeline of one program's run.
//!
//! The run is either the whole right search, reached through the index, or a recorded list of
//! moves. Nothing outside this module knows which.

mod indexed;
mod reading;
mod recording;
mod seeking;

pub use seeking::Target;

use std::sync::Arc;

use super::beats::{self, Act, Beat};
use crate::index::{Index, Position};
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::search::{Event, Solver, Stop};
use recording::{Recording, Tape};

/// How far one press of a key goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grain {
    #[default]
    Steps,
    Tests,
    Lines,
}

/// One stop of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Square),
    Remove(Square),
    Reject(Square),
}

#[derive(Clone)]
pub struct Playhead {
    program: Program,
    size: Size,
    track: Track,
    /// The lines of the listing that have run since the last stop.
    lines: usize,
}

#[derive(Clone)]
enum Track {
    Indexed(Position),
    Recorded(Box<Tape>),
}

/// The end of the timeline.
#[derive(Clone, Copy)]
pub struct Totals {
    pub steps: u64,
    pub solutions: u64,
}

impl Move {
    pub fn square(self) -> Square {
        let (Self::Place(square) | Self::Remove(square) | Self::Reject(square)) = self;
        square
    }

    pub fn verb(self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Remove(_) => "remove",
            Self::Reject(_) => "reject",
        }
    }

    pub fn is_step(self) -> bool {
        matches!(self, Self::Place(_) | Self::Remove(_))
    }
}

impl From<Stop> for Move {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Step(Event::Place(queen)) => Self::Place(queen),
            Stop::Step(Event::Remove(queen)) => Self::Remove(queen),
            Stop::Reject(square) => Self::Reject(square),
        }
    }
}

impl Playhead {
    pub fn start(size: Size, program: Program) -> Self {
        let track = if program.first {
            let mut solver = Solver::new(size);
            let stops = std::iter::from_fn(|| {
                solver.solution().map_or_else(|| solver.next_stop(), |_| None)
            });
            let recording = Recording::new(size, program, stops.map(Move::from).collect());
            Track::Recorded(Box::new(Tape::start(Arc::new(recording))))
        } else {
            Track::Indexed(Position::start(size))
        };
        Self { program, size, track, lines: 0 }
    }

    pub fn program(&self) -> Program {
        self.program
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn step(&self) -> u64 {
        match &self.track {
            Track::Indexed(position) => position.step(),
            Track::Recorded(tape) => tape.state.step,
        }
    }

    /// In the order of placing.
    pub fn queens(&self) -> Vec<Square> {
        match &self.track {
            Track::Indexed(position) => position.solver().queens().collect(),
            Track::Recorded(tape) => tape.state.queens.clone(),
        }
    }

    fn solutions(&self) -> u64 {
        match &self.track {
            Track::Indexed(position) => position.solutions(),
            Track::Recorded(tape) => tape.state.solutions,
        }
    }

    /// The solutions that have been printed. Line by line, that is a little after their last step.
    pub fn found(&self, grain: Grain) -> u64 {
        let is_early = || self.beats()[self.lines..].iter().any(|beat| beat.act == Act::Print);
        self.solutions()
            - u64::from(grain == Grain::Lines && self.solution_number().is_some() && is_early())
    }

    pub fn dead_ends(&self) -> u64 {
        match &self.track {
            Track::Indexed(position) => position.counts().dead_ends(),
            Track::Recorded(tape) => tape.state.dead_ends,
        }
    }

    /// Whether the last step was a placement that leads nowhere.
    pub fn is_in_dead_end(&self) -> bool {
        match &self.snapped(Grain::Steps).track {
            Track::Indexed(position) => position.is_dead_end(),
            Track::Recorded(tape) => tape.is_dead_end(),
        }
    }

    /// The number of the solution on the board, if there is one.
    pub fn solution_number(&self) -> Option<u64> {
        matches!(self.last(), Some(Move::Place(queen)) if self.program.prints_after(self.size, queen)).then(|| self.solutions())
    }

    /// `None` until the search has been counted.
    pub fn totals(&self, index: Option<&Index>) -> Option<Totals> {
        match &self.track {
            Track::Indexed(_) => {
                index.map(|index| Totals { steps: index.steps(), solutions: index.solutions() })
            }
            Track::Recorded(tape) => {
                Some(Totals { steps: tape.end().step, solutions: tape.end().solutions })
            }
        }
    }

    pub fn last(&self) -> Option<Move> {
        match &self.track {
            Track::Indexed(position) => position.solver().last_stop().map(Move::from),
            Track::Recorded(tape) => tape.last(),
        }
    }

    fn upcoming(&self) -> Option<Move> {
        match &self.track {
            Track::Indexed(position) => position.solver().clone().next_stop().map(Move::from),
            Track::Recorded(tape) => tape.upcoming(),
        }
    }

    pub fn is_finished(&self, grain: Grain) -> bool {
        !self.clone().forward(grain)
    }

    /// Says whether there was anywhere to go.
    pub fn forward(&mut self, grain: Grain) -> bool {
        if grain == Grain::Lines && self.lines < self.beats().len() {
            self.lines += 1;
            return true;
        }
        let has_moved = match (&mut self.track, grain) {
            (Track::Indexed(position), Grain::Steps) => position.next_step().is_some(),
            (Track::Indexed(position), _) => position.next_stop().is_some(),
            (Track::Recorded(tape), _) => tape.forward(grain == Grain::Steps),
        };
        self.lines *= usize::from(!has_moved);
        has_moved
    }

    pub fn back(&mut self, grain: Grain) {
        if grain == Grain::Lines && self.lines > 0 {
            self.lines -= 1;
            return;
        }
        *self = self.snapped(grain);
        let has_moved = self.last().is_some();
        match &mut self.track {
            Track::Indexed(position) => _ = position.previous_stop(),
            Track::Recorded(tape) => tape.back(),
        }
        *self = self.snapped(grain);
        if grain == Grain::Lines && has_moved {
            self.lines = self.beats().len();
        }
    }

    /// This point, or the last one before it at which `grain` stops.
    pub fn snapped(&self, grain: Grain) -> Self {
        let mut snapped =
            Self { lines: if grain == Grain::Lines { self.lines } else { 0 }, ..self.clone() };
        match &mut snapped.track {
            Track::Indexed(position) if grain == Grain::Steps => position.undo_rejections(),
            Track::Recorded(tape) if grain == Grain::Steps => tape.back_to_step(),
            Track::Indexed(_) | Track::Recorded(_) => {}
        }
        snapped
    }

    /// The lines that run between the last stop and the next.
    fn beats(&self) -> Vec<Beat> {
        beats::between(self.program, self.size, &self.queens(), self.last(), self.upcoming())
    }
}
