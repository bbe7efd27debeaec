//! A point on the timeline of one program's run.
//!
//! The run is either the whole right search, reached through the index, or a recorded list of
//! moves. Nothing outside `timeline` knows which.

use std::sync::Arc;

use super::list_cursor::ListCursor;
use super::move_list::MoveList;
use super::{Fault, Move, Source, StepSize, Traced, WrongStep};
use crate::index::{Index, Position};
use crate::program::{Code, Interpreter, Program};
use crate::puzzle::{Column, Size, Square};
use crate::search::Solver;

#[derive(Clone)]
pub struct Playhead {
    pub(super) program: Program,
    pub(super) size: Size,
    pub(super) cursor: Cursor,
    pub source: Source,
    /// The lines of the listing that have run since the last stop.
    pub(super) lines: usize,
    /// The program at this line, kept so that the next line is quick to reach.
    pub(super) cached: Option<Interpreter>,
}

#[derive(Clone)]
pub(super) enum Cursor {
    Indexed(Position),
    Listed(Box<ListCursor>),
}

/// The end of the timeline.
#[derive(Clone, Copy)]
pub struct Totals {
    pub steps: u64,
    pub solutions: u64,
}

impl From<MoveList> for Cursor {
    fn from(list: MoveList) -> Self {
        Self::Listed(Box::new(ListCursor::start(Arc::new(list))))
    }
}

impl Playhead {
    /// `program` must have passed its check for this size.
    pub fn start(size: Size, program: Program) -> Self {
        let code = Arc::new(Code::new(program, size));
        let cursor = if program.bug.is_some() {
            MoveList::of_broken(Interpreter::new(Arc::clone(&code))).into()
        } else if program.first {
            let mut solver = Solver::new(size);
            let mut moves = Vec::new();
            while solver.solution().is_none()
                && let Some(stop) = solver.next_stop()
            {
                moves.push(stop.into());
            }
            MoveList::new(size, program, moves, None).into()
        } else {
            Cursor::Indexed(Position::start(size))
        };
        Self { program, size, cursor, source: Source::BuiltIn(code), lines: 0, cached: None }
    }

    /// The start of a student's moves, which end with the first wrong one.
    pub fn of_moves(
        size: Size,
        program: Program,
        mut moves: Vec<Move>,
        wrong_step: Option<WrongStep>,
        source: Source,
    ) -> Self {
        if let (Some(last), Some(WrongStep { fault, .. })) = (moves.last_mut(), &wrong_step)
            && matches!(
                fault,
                Fault::NeverRemoved { .. } | Fault::SkipsColumn { .. } | Fault::NotNewest { .. }
            )
        {
            *last = Move::InvalidStep;
        }
        let cursor = MoveList::new(size, program, moves, wrong_step).into();
        Self { program, size, cursor, source, lines: 0, cached: None }
    }

    /// The same program, so many lines after another stop.
    pub(super) fn at(&self, cursor: Cursor, lines: usize) -> Self {
        Self { cursor, lines, source: self.source.clone(), cached: None, ..*self }
    }

    pub fn program(&self) -> Program {
        self.program
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn step(&self) -> u64 {
        match &self.cursor {
            Cursor::Indexed(position) => position.step(),
            Cursor::Listed(cursor) => cursor.state.step,
        }
    }

    /// In the order of placing.
    pub fn queens(&self) -> Vec<Square> {
        match &self.cursor {
            Cursor::Indexed(position) => position.solver().queens().collect(),
            Cursor::Listed(cursor) => cursor.state.queens.clone(),
        }
    }

    pub(super) fn solutions(&self) -> u64 {
        match &self.cursor {
            Cursor::Indexed(position) => position.solutions(),
            Cursor::Listed(cursor) => cursor.state.solutions,
        }
    }

    /// How many queens have been placed in each column so far.
    pub(super) fn placements(&self) -> Vec<u64> {
        let so_far = |column: Column| match &self.cursor {
            Cursor::Indexed(position) => position.counts().placements_in(column),
            Cursor::Listed(cursor) => cursor.state.levels[column.offset()],
        };
        self.size.columns().map(so_far).collect()
    }

    pub fn dead_ends(&self) -> u64 {
        match &self.cursor {
            Cursor::Indexed(position) => position.counts().dead_ends(),
            Cursor::Listed(cursor) => cursor.state.dead_ends,
        }
    }

    /// Whether the last step was a placement that leads nowhere.
    pub fn is_in_dead_end(&self) -> bool {
        match &self.snapped(StepSize::Steps).cursor {
            Cursor::Indexed(position) => position.is_dead_end(),
            Cursor::Listed(cursor) => cursor.is_dead_end(),
        }
    }

    /// The number of the solution on the board, if there is one.
    pub fn solution_number(&self) -> Option<u64> {
        let Some(Move::Place(queen)) = self.last() else { return None };
        self.program.prints_after(self.size, queen).then(|| self.solutions())
    }

    /// `None` until the search has been counted.
    pub fn totals(&self, index: Option<&Index>) -> Option<Totals> {
        match &self.cursor {
            Cursor::Indexed(_) => {
                index.map(|index| Totals { steps: index.steps(), solutions: index.solutions() })
            }
            Cursor::Listed(cursor) => {
                Some(Totals { steps: cursor.end().step, solutions: cursor.end().solutions })
            }
        }
    }

    pub fn last(&self) -> Option<Move> {
        match &self.cursor {
            Cursor::Indexed(position) => position.solver().last_stop().map(Move::from),
            Cursor::Listed(cursor) => cursor.last(),
        }
    }

    pub(super) fn upcoming(&self) -> Option<Move> {
        match &self.cursor {
            Cursor::Indexed(position) => position.solver().clone().next_stop().map(Move::from),
            Cursor::Listed(cursor) => cursor.upcoming(),
        }
    }

    /// Whether `Target::FirstWrong` leads anywhere.
    pub fn goes_wrong(&self) -> bool {
        matches!(&self.cursor, Cursor::Listed(cursor) if cursor.list.wrong_step.is_some())
            || self.traced().is_some_and(|traced| !traced.causes.is_empty())
    }

    /// This point, or the last one before it at which `step_size` stops.
    pub fn snapped(&self, step_size: StepSize) -> Self {
        let lines = if step_size == StepSize::Lines { self.lines } else { 0 };
        let mut snapped = self.at(self.cursor.clone(), lines);
        match &mut snapped.cursor {
            Cursor::Indexed(position) if step_size == StepSize::Steps => position.undo_rejections(),
            Cursor::Listed(cursor) if step_size == StepSize::Steps => cursor.back_to_step(),
            Cursor::Indexed(_) | Cursor::Listed(_) => {}
        }
        snapped
    }

    pub fn traced(&self) -> Option<&Traced> {
        if let Source::Traced(traced) = &self.source { Some(traced) } else { None }
    }
}
