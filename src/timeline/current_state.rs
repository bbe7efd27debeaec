//! Reading the state of the search off a playhead.

use super::playhead::Cursor;
use super::{
    Counters, LastEvent, Move, Playhead, SearchState, StepSize, TreeNode, finished_branches,
};
use crate::index::Index;
use crate::program::Interpreter;

impl Playhead {
    pub fn state(&self, index: Option<&Index>, step_size: StepSize) -> SearchState {
        let program = self.program;
        let size = self.size;
        let queens = self.queens();
        // By steps or tests, a solution is shown on the line that prints it.
        let interpreter = match self.lines_to_print() {
            Some(lines) if step_size != StepSize::Lines => {
                self.at(self.cursor.clone(), lines).interpreter()
            }
            _ => self.interpreter(),
        };
        let last_event = self.last_event(step_size);
        let finished = match &self.cursor {
            Cursor::Indexed(position) => finished_branches::finished(position, index),
            Cursor::Listed(cursor) => cursor.state.finished.clone(),
        };
        // A dead end or a solution is not counted until the program has found it.
        let mut counters = self.counters(index);
        let is_shown = matches!(
            last_event,
            LastEvent::DeadEnd(_) | LastEvent::Rejected { is_dead_end: true, .. }
        );
        counters.dead_ends -= u64::from(self.is_in_dead_end() && !is_shown);
        counters.solutions = self.found(step_size);
        counters.valid = counters.valid.min(counters.solutions);
        let cursor = if let Cursor::Listed(cursor) = &self.cursor { Some(cursor) } else { None };
        let tested = self.last().map(Move::square).filter(|last| !queens.contains(last));
        let mut reached = Vec::new();
        if self.source.tests_in_order() {
            reached.extend(queens.iter().copied().chain(tested));
        }
        let mut nodes = TreeNode::tree(size, &queens, finished, &reached);
        if step_size != StepSize::Steps {
            let has_wrong_step = cursor.is_some_and(|it| it.list.wrong_step.is_some());
            let is_right = program.bug.is_none() && !has_wrong_step;
            TreeNode::add_pruned(&mut nodes, size, &reached, is_right);
        }
        let last_level = self.last().map_or(0, |last| last.square().column.offset());
        SearchState {
            program,
            size,
            step: self.step(),
            step_size,
            last_event,
            level: interpreter.as_ref().map_or(last_level, Interpreter::level),
            interpreter,
            is_between_stops: self.lines > 0,
            nodes,
            queens,
            abandoned: cursor.map(|cursor| cursor.state.abandoned.clone()).unwrap_or_default(),
            wrong_step: cursor.and_then(|cursor| cursor.list.wrong_step.clone()),
            source: self.source.clone(),
            record: self.record().unwrap_or(0),
            square_being_tested: self.square_being_tested(),
            queen_found_by_test: self.queen_found_by_test(),
            is_at_last_step: self.is_finished(step_size),
            counters,
        }
    }

    fn last_event(&self, step_size: StepSize) -> LastEvent {
        let has_printed = self.solution_number() == Some(self.found(step_size));
        match self.last() {
            None => LastEvent::Start,
            Some(Move::InvalidStep) => LastEvent::InvalidStep,
            Some(Move::Abandon(queen)) => LastEvent::Abandoned(queen),
            Some(Move::Place(queen)) if has_printed => {
                LastEvent::Solved { queen, number: self.solutions() }
            }
            Some(Move::Place(queen)) if step_size == StepSize::Steps && self.is_in_dead_end() => {
                LastEvent::DeadEnd(queen)
            }
            Some(Move::Place(queen)) => LastEvent::Placed(queen),
            Some(Move::Remove(queen)) if self.is_finished(step_size) => LastEvent::Finished(queen),
            Some(Move::Remove(queen)) => LastEvent::Removed(queen),
            Some(Move::Reject(square)) => LastEvent::Rejected {
                square,
                is_dead_end: self.is_in_dead_end()
                    && !matches!(self.upcoming(), Some(Move::Reject(_))),
            },
        }
    }

    fn counters(&self, index: Option<&Index>) -> Counters {
        let so_far = self.placements();
        let (all, tests): (Vec<u64>, u64) = match &self.cursor {
            Cursor::Indexed(position) => {
                let all = index.map_or(position.counts(), Index::total);
                (self.size.columns().map(|i| all.placements_in(i)).collect(), position.tests())
            }
            Cursor::Listed(cursor) => (cursor.end().levels.to_vec(), cursor.state.tests),
        };
        let all_solutions = self.totals(index).map(|totals| totals.solutions);
        let [invalid_boards, all_invalid] = match &self.cursor {
            Cursor::Indexed(_) => [0; 2],
            Cursor::Listed(cursor) => [cursor.state.invalid_boards, cursor.end().invalid_boards],
        };
        Counters {
            removals: self.step() - so_far.iter().sum::<u64>(),
            levels: so_far.into_iter().zip(all).collect(),
            tests: self.source.tests_in_order().then_some(tests),
            dead_ends: self.dead_ends(),
            ruled_out: self.ruled_out(),
            solutions: self.solutions(),
            valid: self.solutions() - invalid_boards,
            all_solutions,
            all_valid: all_solutions.unwrap_or(0) - all_invalid,
        }
    }
}
