//! The Practice view: queens placed by hand.

mod view;

pub use view::*;

use std::collections::VecDeque;

use super::{ActionResult, Job, PracticeAction, job};
use crate::index::{self, Hint};
use crate::puzzle::{Board, Size, Square};

const UNDO_LIMIT: usize = 1000;

pub struct Practice {
    size: Size,
    /// The oldest first.
    pub queens: Vec<Square>,
    cursor: Square,
    /// Once asked for, the count follows every change until it is turned off.
    pub(super) wants_count: bool,
    pub(super) count: Option<Job<u64>>,
    pub(super) hint: Option<Job<Hint>>,
    history: VecDeque<Vec<Square>>,
}

impl Practice {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            queens: Vec::new(),
            cursor: Square::CORNER,
            wants_count: false,
            count: None,
            hint: None,
            history: VecDeque::new(),
        }
    }

    /// As if `queens` had been placed in this order, so that Undo removes one at a time.
    pub(super) fn with(size: Size, queens: &[Square]) -> Self {
        let mut practice = Self::new(size);
        for count in 1..=queens.len() {
            practice.change_to(queens[..count].to_vec());
        }
        practice
    }

    pub fn board(&self) -> Board {
        Board::with(self.size, self.queens.iter().copied())
    }

    fn advice(&self) -> Option<Hint> {
        self.hint.as_ref()?.get().copied()
    }

    pub(super) fn update(&mut self, action: PracticeAction) -> ActionResult {
        match action {
            PracticeAction::Move(direction) => {
                self.cursor = direction.move_cursor(self.size, self.cursor)
            }
            PracticeAction::Toggle(square) => self.place_or_lift(square.unwrap_or(self.cursor)),
            PracticeAction::Clear if self.queens.is_empty() => {}
            PracticeAction::Clear => self.change_to(Vec::new()),
            PracticeAction::Undo => {
                if let Some(earlier) = self.history.pop_back() {
                    self.queens = earlier;
                    self.count = None;
                    self.hint = None;
                }
            }
            PracticeAction::ToggleCount => self.wants_count ^= true,
            PracticeAction::Hint => {
                let size = self.size;
                let queens = self.queens.clone();
                self.hint =
                    Some(Job::start(size, move |progress| index::hint(size, &queens, progress)));
                self.follow_hint();
            }
            PracticeAction::Open => return ActionResult::Open(self.queens.clone()),
        }
        ActionResult::Done
    }

    fn place_or_lift(&mut self, square: Square) {
        let mut queens = self.queens.clone();
        match queens.iter().position(|&queen| queen == square) {
            Some(at) => _ = queens.remove(at),
            None => queens.push(square),
        }
        self.cursor = square;
        self.change_to(queens);
    }

    fn change_to(&mut self, queens: Vec<Square>) {
        if self.history.len() == UNDO_LIMIT {
            self.history.pop_front();
        }
        self.history.push_back(std::mem::replace(&mut self.queens, queens));
        self.count = None;
        self.hint = None;
    }

    /// Moves the cursor to the hinted square, so that Enter takes the advice.
    fn follow_hint(&mut self) {
        if let Some(Hint::Place(square) | Hint::Lift(square) | Hint::LiftSeveral(square)) =
            self.advice()
        {
            self.cursor = square;
        }
    }

    pub(super) fn update_jobs(&mut self, is_showing: bool) {
        if self.hint.as_mut().is_some_and(Job::poll) {
            self.follow_hint();
        }
        job::keep(&mut self.hint, is_showing, || None);
        job::keep(&mut self.count, is_showing && self.wants_count, || {
            let size = self.size;
            let queens = self.queens.clone();
            Some(Job::start(size, move |progress| {
                index::count_completions(size, &queens, progress)
            }))
        });
    }
}
