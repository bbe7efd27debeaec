//! The lines of a student's program, which has a record of each.

use super::playhead::Cursor;
use super::{Move, Playhead};
use crate::puzzle::Square;

impl Playhead {
    /// The record of the line that has just run.
    pub fn record(&self) -> Option<usize> {
        Some(self.traced()?.record_after(self.stops_made()) + self.lines)
    }

    pub(super) fn stops_made(&self) -> usize {
        if let Cursor::Listed(cursor) = &self.cursor { cursor.state.at } else { 0 }
    }

    /// The last stop that this record's line has made, at that line.
    pub fn at_record(&self, record: usize) -> Option<Self> {
        let traced = self.traced()?;
        let Cursor::Listed(cursor) = &self.cursor else {
            return None;
        };
        let record = record.min(traced.log.len().saturating_sub(1));
        let mut cursor = cursor.clone();
        let stops = traced.stops.partition_point(|it| it.last <= record);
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
        let Cursor::Listed(cursor) = &self.cursor else { return None };
        let Some(Move::Reject(_)) = self.last() else {
            return None;
        };
        let traced = self.traced()?;
        let moves = &cursor.list.moves[..cursor.state.at];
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
        let log = &self.traced()?.log;
        let from = self.record()?;
        let deepest = log.get(from)?.depth - usize::from(is_out);
        let next = (from + 1..log.len())
            .find(|&index| log.get(index).is_some_and(|record| record.depth <= deepest));
        self.at_record(next.unwrap_or(usize::MAX))
    }
}
