//! The lines of a built-in program, from one stop of a run to the next.
//!
//! They are not recorded. The interpreter is brought to the last stop, and runs on from there. That
//! is why stepping by lines works backwards, and after any jump.

use std::sync::Arc;

use super::moves::completed_move;
use super::playhead::Cursor;
use super::{Move, Playhead};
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
        let mut interpreter = Interpreter::new(Arc::clone(self.source.code()?));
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
}
