//! Hints at the likely bug. Each needs evidence in the trace, and none assumes recursion.

use itertools::Itertools;

use super::reading::Failure;
use super::{Reading, Step};
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Line, Size, Square};
use crate::search::Event;
use crate::timeline::Fault;

/// The steps that a program printed, split at the wrong one.
struct Trace {
    size: Size,
    program: Program,
    before: Vec<Event>,
    after: Vec<Event>,
}

pub fn of(reading: &Reading, steps: &[Step]) -> Option<Message> {
    let size = reading.size;
    let program = reading.program;
    let Failure { fault, printed_step, .. } = reading.failure?;
    let is_last_right = matches!(fault, Fault::EndsEarly { .. });
    let (before, after) = steps.split_at(printed_step as usize - usize::from(!is_last_right));
    let [before, after] = [before, after]
        .map(|part| part.iter().filter_map(|step| step.event(size, program).ok()).collect());
    Trace { size, program, before, after }.hint(fault)
}

impl Trace {
    fn hint(&self, fault: Fault) -> Option<Message> {
        let program = self.program;
        let level = self.program.level();
        let is_remove = |step: &Event| matches!(step, Event::Remove(_));
        let prints_removes = self.events().any(|step| is_remove(&step));
        Some(match fault {
            Fault::OffBoard { row, column }
                if i32::from(row.min(column)) >= program.number(0) as i32 =>
            {
                msg!(hint_one_too_far)
            }
            Fault::OffBoard { .. } => msg!(hint_same_origin),
            Fault::Attacked { queen, by } if self.before.iter().any(is_remove) => {
                msg!(hint_freed_only_by_undo, line = program.same_line(by, queen))
            }
            Fault::Attacked { queen, by } => {
                msg!(hint_test_covers_line, line = program.same_line(by, queen))
            }
            Fault::NeverRemoved { .. } if !prints_removes => msg!(hint_undo_missing),
            Fault::NeverRemoved { .. } | Fault::NotNewest { .. } if self.has_just_solved() => {
                msg!(hint_return_skips_undo)
            }
            Fault::NotNewest { queen, newest: Some(newest) } if queen.column == newest.column => {
                msg!(hint_variable_shared)
            }
            Fault::NeverRemoved { .. } => msg!(hint_undo_avoided),
            Fault::NotNewest { .. } | Fault::SkipsSquare { .. } | Fault::PrintsTooSoon { .. } => {
                return None;
            }
            Fault::TriedAgain { .. } => msg!(hint_loop_restarts),
            Fault::SkipsColumn { .. } => msg!(unjudged_only_in_order, level),
            Fault::StopsAtMirror => msg!(unjudged_may_mirror),
            Fault::EndsEarly { untried: None }
                if self.before.len() < self.size.len() && !prints_removes =>
            {
                msg!(hint_never_backtracks)
            }
            Fault::EndsEarly { untried: Some(untried) } if self.never_fills_the_last(untried) => {
                msg!(hint_base_case_too_soon, level)
            }
            // With the board empty again, its first loop has ended.
            Fault::EndsEarly { untried: Some(untried) } if untried.column.offset() == 0 => {
                return self.why_missed(untried);
            }
            Fault::EndsEarly { .. } => msg!(hint_crashed_or_exited),
            Fault::GaveUp { untried } => return self.why_missed(untried),
        })
    }

    fn why_missed(&self, missed: Square) -> Option<Message> {
        let level = self.program.level();
        let choice = self.program.choice();
        let n = self.size.n();
        let has_placed = matches!(self.before.last(), Some(Event::Place(_)));
        // With no choice made twice, it is too early to say what the loops never reach.
        let has_retried =
            self.placed().tuple_windows().any(|(one, next)| next.column <= one.column);
        let is_row_unused = self.placed().all(|queen| queen.row != missed.row);
        let last_placed = self.before.iter().rfind(|step| matches!(step, Event::Place(_)));
        if self.never_fills_the_last(missed) {
            Some(msg!(hint_base_case_too_soon, level))
        } else if !has_retried {
            (!has_placed).then_some(msg!(hint_loop_ends_after_one_try))
        } else if missed.row.number() == n && is_row_unused {
            Some(msg!(hint_loop_reaches_last, choice))
        } else if missed.row.number() == 1 && (is_row_unused || missed.column.number() == 1) {
            Some(msg!(hint_loop_starts_at_first, choice))
        } else if !has_placed
            && matches!(last_placed, Some(Event::Place(queen)) if queen.column.number() == n)
        {
            Some(msg!(hint_loop_ends_after_solution))
        } else {
            self.is_on_a_line_never_used_again(missed).then_some(msg!(hint_undo_frees_all))
        }
    }

    /// The last row is left to the hint about the loop, which is the likelier cause there.
    fn never_fills_the_last(&self, missed: Square) -> bool {
        let n = self.size.n();
        missed.column.number() == n
            && missed.row.number() < n
            && self.placed().all(|queen| queen.column != missed.column)
    }

    /// Whether a removed queen had a line through `missed` that no other queen is ever placed on.
    fn is_on_a_line_never_used_again(&self, missed: Square) -> bool {
        [Line::Row, Line::Rising, Line::Falling].into_iter().any(|line| {
            let is_on_line =
                |queen: &Square| *queen == missed || queen.line_to(missed) == Some(line);
            let was_removed = self
                .before
                .iter()
                .any(|step| matches!(step, Event::Remove(queen) if is_on_line(queen)));
            was_removed && self.placed().filter(is_on_line).count() == 1
        })
    }

    fn has_just_solved(&self) -> bool {
        let Some(Event::Place(queen)) = self.before.last() else { return false };
        queen.column.number() == self.size.n()
    }

    fn events(&self) -> impl Iterator<Item = Event> {
        self.before.iter().chain(&self.after).copied()
    }

    fn placed(&self) -> impl Iterator<Item = Square> {
        self.events().filter_map(|step| match step {
            Event::Place(queen) => Some(queen),
            Event::Remove(_) => None,
        })
    }
}
