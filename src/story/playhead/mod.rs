//! A point on the timeline of one program's run.
//!
//! The run is either the whole right search, reached through the index, or a recorded list of
//! moves. Nothing outside this module knows which.

mod broken;
mod indexed;
mod reading;
mod recording;
mod seeking;
mod tape;

pub use broken::moves as broken_moves;
pub use seeking::Target;

use std::sync::Arc;

use super::beats::{self, Act, Beat};
use super::{Fault, Finding};
use crate::index::{Index, Position};
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::search::{Event, Solver, Stop};
use recording::Recording;
use tape::Tape;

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
    /// The program moves on from a queen without its undo.
    Abandon(Square),
    /// A step that cannot be taken at all.
    Blunder,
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
        match self {
            Self::Place(square)
            | Self::Remove(square)
            | Self::Reject(square)
            | Self::Abandon(square) => square,
            Self::Blunder => Square::CORNER,
        }
    }

    /// `None` for a move that no trace shows.
    pub fn verb(self) -> Option<&'static str> {
        match self {
            Self::Place(_) => Some("place"),
            Self::Remove(_) => Some("remove"),
            Self::Reject(_) => Some("reject"),
            Self::Abandon(_) | Self::Blunder => None,
        }
    }

    pub fn is_step(self) -> bool {
        matches!(self, Self::Place(_) | Self::Remove(_) | Self::Blunder)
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
    /// `program` must have passed its check for this size.
    pub fn start(size: Size, program: Program) -> Self {
        if program.bug.is_some() {
            let moves = broken::moves(size, program);
            let finding = broken::first_wrong_step(size, program, &moves);
            Self::recorded(size, program, Recording::new(size, program, moves, finding, false))
        } else if program.first {
            let mut solver = Solver::new(size);
            let stops = std::iter::from_fn(|| {
                solver.solution().map_or_else(|| solver.next_stop(), |_| None)
            });
            Self::recorded(
                size,
                program,
                Recording::new(size, program, stops.map(Move::from).collect(), None, false),
            )
        } else {
            Self { program, size, track: Track::Indexed(Position::start(size)), lines: 0 }
        }
    }

    /// A student's steps, which end with the first wrong one. It starts there, if there is one.
    pub fn of_student(
        size: Size,
        program: Program,
        steps: impl Iterator<Item = Option<Event>>,
        finding: Option<Finding>,
    ) -> Self {
        let mut moves: Vec<Move> = steps
            .map(|step| step.map_or(Move::Blunder, |event| Stop::Step(event).into()))
            .collect();
        if let (Some(last), Some(Finding { fault, .. })) = (moves.last_mut(), &finding)
            && matches!(
                fault,
                Fault::NeverRemoved { .. } | Fault::SkipsColumn { .. } | Fault::NotNewest { .. }
            )
        {
            *last = Move::Blunder;
        }
        let start =
            Self::recorded(size, program, Recording::new(size, program, moves, finding, true));
        start.seek(Target::FirstWrong, None, Grain::Steps).unwrap_or(start)
    }

    fn recorded(size: Size, program: Program, recording: Recording) -> Self {
        Self {
            program,
            size,
            track: Track::Recorded(Box::new(Tape::start(Arc::new(recording)))),
            lines: 0,
        }
    }

    /// Whether this is a student's run, whose code is not known.
    pub fn is_students(&self) -> bool {
        matches!(&self.track, Track::Recorded(tape) if tape.recording.is_students)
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
        if has_moved {
            self.lines = 0;
        }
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
