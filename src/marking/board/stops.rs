//! The stops of a student's search: its steps, and between them the squares that it refused.

use super::{TimedStep, Tries};
use crate::puzzle::Square;
use crate::timeline::{Move, StopLines, Tests};

#[derive(Default)]
pub struct Stops {
    pub moves: Vec<Move>,
    pub lines: Vec<StopLines>,
    /// Each with the record of her undo, if her call has one.
    queens: Vec<(Square, Option<usize>)>,
}

impl Stops {
    /// A right search may skip a safe square, so that is shown as refused only if it `is_wrong`.
    pub fn of(steps: &[TimedStep], tries: Option<&Tries>, is_wrong: bool) -> Self {
        let mut stops = Self::default();
        let mut steps = steps.iter().copied().peekable();
        let are_nested = tries.is_some_and(|tries| tries.are_nested);
        for one in tries.iter().flat_map(|tries| &tries.all) {
            // A list that keeps its old entries shows a queen too soon, or for too long. Each step
            // is moved to the try that it belongs to.
            let is_earlier = |&(record, step): &TimedStep| match step {
                Move::Place(queen) => record < one.start && queen.column.offset() != one.level,
                Move::Remove(queen) => record < one.start || queen.column.offset() >= one.level,
                _ => record < one.start,
            };
            while let Some((record, step)) = steps.next_if(is_earlier) {
                stops.push(step, one.start, record.min(one.start));
            }
            let Some(square) = one.square.filter(|_| stops.queens.len() == one.level) else {
                continue;
            };
            let is_attacked = stops.queens.iter().any(|(queen, _)| queen.line_to(square).is_some());
            if let Some((record, step)) = steps.next_if(|&(_, step)| step == Move::Place(square)) {
                let record = record.clamp(one.start, one.end);
                stops.push(step, one.start, record);
                let has_undo = are_nested && one.last > record.max(one.recursion.unwrap_or(0));
                if let Some((_, undo)) = stops.queens.last_mut() {
                    *undo = has_undo.then_some(one.last);
                }
            } else if let Some(test) = one.test
                && (is_attacked || is_wrong)
                && stops.moves.last() != Some(&Move::Remove(square))
            {
                stops.push(Move::Reject(square), one.start, test);
            }
        }
        for (record, step) in steps {
            stops.push(step, record, record);
        }
        stops
    }

    /// Drops the squares that were refused after the last step.
    pub fn end_at_last_step(&mut self) {
        let count = self.moves.iter().rposition(|it| it.is_step()).map_or(0, |last| last + 1);
        self.moves.truncate(count);
        self.lines.truncate(count);
    }

    pub fn tests(&self) -> Tests {
        let mut next_row = 0;
        let mut is_in_order = true;
        for &stop in &self.moves {
            let row = stop.square().row.offset();
            is_in_order &= row == next_row || !matches!(stop, Move::Place(_) | Move::Reject(_));
            next_row = if let Move::Place(_) = stop { 0 } else { row + 1 };
        }
        match is_in_order {
            _ if self.moves.iter().all(|stop| stop.is_step()) => Tests::Unseen,
            true => Tests::InOrder,
            false => Tests::InAnotherOrder,
        }
    }

    fn push(&mut self, stop: Move, first: usize, mut last: usize) {
        match stop {
            Move::Place(queen) => self.queens.push((queen, None)),
            Move::Remove(_) => last = self.queens.pop().and_then(|(_, undo)| undo).unwrap_or(last),
            _ => {}
        }
        let last = self.lines.last().map_or(last, |before| last.max(before.last));
        self.moves.push(stop);
        self.lines.push(StopLines { first, last });
    }
}
