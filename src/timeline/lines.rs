//! The program's own lines, from one stop of a run to the next.
//!
//! A traced program has a record of each line. A built-in one has none: its interpreter is brought
//! to the last stop, and runs on from there. That is why stepping by lines works backwards, and
//! after any jump.

use std::sync::Arc;

use super::moves::completed_move;
use super::playhead::Cursor;
use super::{Move, Playhead, Source, StepSize};
use crate::program::{Array, Element, Interpreter, Outcome, StatementKind};
use crate::puzzle::{Row, Square};

/// Runs on to the next move, with the loop made to try `row` at once, or else to try no row.
fn skip_to_move(interpreter: &mut Interpreter, row: Option<Row>) {
    while interpreter.step() && completed_move(interpreter).is_none() {
        if interpreter.last_statement() == (StatementKind::Loop, Outcome::Ran) {
            match row {
                Some(row) => interpreter.skip_to(row),
                None => interpreter.skip_all_rows(),
            }
        }
    }
}

impl Playhead {
    /// The program at this very line. Only a built-in one has an interpreter.
    pub(super) fn interpreter(&self) -> Option<Interpreter> {
        if self.cached.is_some() {
            return self.cached.clone();
        }
        let mut interpreter = self.interpreter_at_stop()?;
        for _ in 0..self.lines {
            interpreter.step();
        }
        Some(interpreter)
    }

    /// How many times `forward` leads from the last whole step to here.
    pub fn stops_since_step(&self, step_size: super::StepSize) -> u16 {
        let mut playhead = self.snapped(StepSize::Steps);
        let mut stops = 0;
        while (playhead.last(), playhead.lines) != (self.last(), self.lines)
            && playhead.forward(step_size)
        {
            stops += 1;
        }
        stops
    }

    /// Runs one line. Says whether there was one.
    pub(super) fn next_line(&mut self) -> bool {
        match self.source {
            Source::BuiltIn(_) => self.interpret_line(),
            Source::Traced(_) if self.lines < self.lines_after_stop() => {
                self.lines += 1;
                true
            }
            Source::Traced(_) => self.forward(StepSize::Tests),
            Source::Printed { .. } => false,
        }
    }

    /// How many lines run after the last stop, before the next one or the end.
    pub(super) fn lines_after_stop(&self) -> usize {
        match &self.source {
            Source::BuiltIn(_) => self.statements().len().saturating_sub(1),
            Source::Traced(traced) => traced.lines_after(self.stops_made()),
            Source::Printed { .. } => 0,
        }
    }

    fn interpret_line(&mut self) -> bool {
        let Some(mut interpreter) = self.interpreter() else { return false };
        if !interpreter.step() {
            return false;
        }
        self.lines += 1;
        if completed_move(&interpreter).is_some() {
            self.forward(StepSize::Tests);
        }
        self.cached = Some(interpreter);
        true
    }

    /// The line that completed the last stop, and each line after it until the next stop.
    pub(super) fn statements(&self) -> Vec<(StatementKind, Outcome)> {
        let Some(mut interpreter) = self.interpreter_at_stop() else { return Vec::new() };
        let mut statements = vec![interpreter.last_statement()];
        while interpreter.step() && completed_move(&interpreter).is_none() {
            statements.push(interpreter.last_statement());
        }
        statements
    }

    /// If the last stop has filled the board: how many lines later it is printed.
    pub(super) fn lines_to_print(&self) -> Option<usize> {
        self.solution_number()?;
        let is_print = |&(kind, _): &(StatementKind, Outcome)| kind == StatementKind::Print;
        Some(self.statements().iter().position(is_print).unwrap_or(0))
    }

    fn interpreter_at_stop(&self) -> Option<Interpreter> {
        let Source::BuiltIn(code) = &self.source else { return None };
        let mut interpreter = Interpreter::new(Arc::clone(code));
        // What a bug leaves behind depends on all that came before, so no line can be skipped.
        if let (Cursor::Listed(cursor), Some(_)) = (&self.cursor, self.program.bug) {
            return cursor.list.interpreter_after(cursor.state.at);
        }
        for queen in self.queens() {
            skip_to_move(&mut interpreter, Some(queen.row));
        }
        match self.last() {
            Some(Move::Reject(square)) => skip_to_move(&mut interpreter, Some(square.row)),
            Some(Move::Remove(queen)) => {
                skip_to_move(&mut interpreter, Some(queen.row));
                skip_to_move(&mut interpreter, None);
            }
            _ => {}
        }
        // The list is never wiped, so it still holds queens from the branches that were skipped.
        for queen in self.last_placed() {
            let index = self.program.number(queen.column.offset());
            let element = Element { array: Array::List, index };
            interpreter.globals[element] = self.program.number(queen.row.offset()) as i32;
        }
        Some(interpreter)
    }

    /// For each empty column that has ever had a queen, the last that it had.
    fn last_placed(&self) -> Vec<Square> {
        let reached = self.placements().iter().filter(|&&count| count > 0).count();
        let mut earlier_moves: Box<dyn Iterator<Item = Move>> = match &self.cursor {
            Cursor::Indexed(position) => {
                let mut solver = position.solver().clone();
                Box::new(std::iter::from_fn(move || solver.step_back()).map(Move::from))
            }
            Cursor::Listed(cursor) => {
                Box::new(cursor.list.moves[..cursor.state.at].iter().rev().copied())
            }
        };
        // Columns are emptied from the right, so going back in time meets them from the left.
        let mut queens = Vec::new();
        for column in self.size.columns().take(reached).skip(self.queens().len()) {
            let removal = earlier_moves
                .find(|earlier| matches!(earlier, Move::Remove(queen) if queen.column == column));
            queens.extend(removal.map(Move::square));
        }
        queens
    }

    /// The record of the line that has just run.
    pub fn record(&self) -> Option<usize> {
        Some(self.traced()?.record_after(self.stops_made()) + self.lines)
    }

    fn stops_made(&self) -> usize {
        if let Cursor::Listed(cursor) = &self.cursor { cursor.state.at } else { 0 }
    }

    /// The last stop that this record's line has made, at that line.
    pub fn at_record(&self, record: usize) -> Option<Self> {
        let (Some(traced), Cursor::Listed(cursor)) = (self.traced(), &self.cursor) else {
            return None;
        };
        let record = record.min(traced.log.len().saturating_sub(1));
        let (mut cursor, stops) =
            (cursor.clone(), traced.stops.partition_point(|it| it.last <= record));
        cursor.go_to(stops);
        Some(self.at(Cursor::Listed(cursor), record - traced.record_after(stops)))
    }

    /// The square that a student's program has chosen, and has yet to accept or refuse.
    pub(super) fn square_being_tested(&self) -> Option<Square> {
        let next = self.traced()?.stops.get(self.stops_made())?;
        match self.upcoming()? {
            _ if self.lines == 0 || self.record()? < next.first => None,
            Move::Place(square) | Move::Reject(square) => Some(square),
            _ => None,
        }
    }

    /// The standing queen that has set the element by which a student's test has just failed.
    pub(super) fn queen_found_by_test(&self) -> Option<Square> {
        let (Cursor::Listed(cursor), Some(Move::Reject(_))) = (&self.cursor, self.last()) else {
            return None;
        };
        let (traced, moves) = (self.traced()?, &cursor.list.moves[..cursor.state.at]);
        let reads = traced.log.line(traced.record_after(moves.len())).evaluation.reads;
        let read = reads.into_iter().rfind(|read| !read.location.indices.is_empty())?;
        for queen in self.queens().into_iter().rev() {
            let placement = moves.iter().rposition(|&stop| stop == Move::Place(queen))?;
            let [before, _] = traced.log.around(traced.stops.get(placement)?.first);
            before.variable(&read.location.variable)?;
            if read.location.value_in(&before) != read.value {
                return Some(queen);
            }
        }
        None
    }

    /// The next line that is not in a deeper call, or with `is_out`, that is in the caller.
    pub(super) fn past_calls(&self, is_out: bool) -> Option<Self> {
        let (log, from) = (&self.traced()?.log, self.record()?);
        let deepest = log.get(from)?.depth - usize::from(is_out);
        let next = (from + 1..log.len())
            .find(|&index| log.get(index).is_some_and(|record| record.depth <= deepest));
        self.at_record(next.unwrap_or(usize::MAX))
    }
}
