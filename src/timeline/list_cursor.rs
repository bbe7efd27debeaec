//! Moving about in a list of moves.

use std::sync::Arc;

use super::move_list::{ListState, MoveList};
use super::{Move, Target};
use crate::puzzle::Square;

/// A point in a list of moves.
#[derive(Clone)]
pub struct ListCursor {
    pub list: Arc<MoveList>,
    pub state: ListState,
}

impl ListCursor {
    pub fn start(list: Arc<MoveList>) -> Self {
        Self { state: list.checkpoints[0].clone(), list }
    }

    pub fn end(&self) -> &ListState {
        &self.list.end
    }

    pub fn last(&self) -> Option<Move> {
        self.list.moves[..self.state.at].last().copied()
    }

    pub fn upcoming(&self) -> Option<Move> {
        self.list.moves.get(self.state.at).copied()
    }

    pub fn is_dead_end(&self) -> bool {
        self.list.is_dead_end(&self.state)
    }

    /// Goes to the next move, or on to the next step. Says whether there was one.
    pub fn forward(&mut self, to_step: bool) -> bool {
        let is_wanted = |next: Move| next.is_step() || !to_step;
        let has_next = self.list.moves[self.state.at..].iter().any(|&next| is_wanted(next));
        has_next && std::iter::from_fn(|| self.list.advance(&mut self.state)).any(is_wanted)
    }

    pub fn back(&mut self) {
        self.go_to(self.state.at.saturating_sub(1));
    }

    pub fn back_to_step(&mut self) {
        let last_step = self.list.moves[..self.state.at].iter().rposition(|last| last.is_step());
        self.go_to(last_step.map_or(0, |at| at + 1));
    }

    pub fn go_to(&mut self, at: usize) {
        if at != self.state.at {
            *self = self
                .first_to_reach(at as u64, |state| state.at as u64)
                .unwrap_or_else(|| self.clone());
        }
    }

    pub fn seek(&self, target: Target) -> Option<Self> {
        let level = |last: Move| last.square().column.offset();
        match target {
            Target::Start => self.first_to_reach(0, |state| state.step),
            Target::End => self.first_to_reach(self.end().step, |state| state.step),
            Target::Step(step) => self.first_to_reach(step, |state| state.step),
            Target::FirstWrong => self.seek(Target::Step(self.list.wrong_step.as_ref()?.step)),
            Target::Solution(0) | Target::DeadEnd(0) => None,
            Target::Solution(number) => self.first_to_reach(number, |state| state.solutions),
            Target::DeadEnd(number) => self.first_to_reach(number, |state| state.dead_ends),
            Target::Out => Some(self.out_to(self.last().map_or(0, level), true)),
            Target::Over => {
                // With no queen just placed, it takes one step first, as a debugger does.
                let mut cursor = self.clone();
                if !matches!(cursor.last(), Some(Move::Place(_))) {
                    cursor.forward(true);
                }
                match cursor.last() {
                    Some(last @ Move::Place(_)) => Some(cursor.out_to(level(last) + 1, true)),
                    _ => Some(cursor),
                }
            }
        }
    }

    /// The next move or step in one of the first `queens` columns, or else the last.
    pub fn out_to(&self, queens: usize, to_step: bool) -> Self {
        let mut cursor = self.clone();
        let is_out = |cursor: &Self| {
            cursor.last().is_some_and(|last| last.square().column.offset() < queens)
        };
        while cursor.forward(to_step) && !is_out(&cursor) {}
        cursor
    }

    pub fn with_queens(&self, queens: &[Square]) -> Option<Self> {
        let mut cursor = self.seek(Target::Start)?;
        while cursor.state.queens != queens {
            cursor.list.advance(&mut cursor.state)?;
        }
        Some(cursor)
    }

    /// The queens of up to `count` solutions, from the one with number `first`.
    pub fn printed(&self, first: u64, count: u64) -> Vec<Vec<Square>> {
        let Some(mut cursor) = self.seek(Target::Solution(first)) else { return Vec::new() };
        let mut boards = Vec::new();
        for number in (first..=self.end().solutions).take(count as usize) {
            while cursor.state.solutions < number && cursor.forward(false) {}
            boards.push(cursor.state.queens.clone());
        }
        boards
    }

    /// The first point at which a counter reaches `target`.
    fn first_to_reach(&self, target: u64, counter: fn(&ListState) -> u64) -> Option<Self> {
        let list = Arc::clone(&self.list);
        let before = list.checkpoints.partition_point(|state| counter(state) < target);
        let mut state = list.checkpoints[before.saturating_sub(1)].clone();
        while counter(&state) < target {
            list.advance(&mut state)?;
        }
        Some(Self { list, state })
    }
}
