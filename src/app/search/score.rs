//! How the class's predictions have gone.

use std::collections::HashSet;

use crate::program::Bug;
use crate::puzzle::Size;
use crate::timeline::Playhead;

#[derive(Default)]
pub struct Score {
    /// For each prediction so far, whether it was right.
    pub answers: Vec<bool>,
    /// The questions whose answer has been shown. Only a bug changes the steps of a board.
    revealed: HashSet<(Size, Option<Bug>, u64)>,
}

impl Score {
    /// Whether the class has been shown the step after `playhead`.
    pub fn has_revealed(&self, playhead: &Playhead) -> bool {
        self.revealed.contains(&question(playhead))
    }

    /// Counts an answer to what follows `playhead`, unless the class has seen that before.
    pub(super) fn record(&mut self, playhead: &Playhead, is_right: Option<bool>) {
        if self.revealed.insert(question(playhead)) {
            self.answers.extend(is_right);
        }
    }

    /// How many answers were correct, and how many there were.
    pub fn tally(&self) -> (usize, usize) {
        (self.answers.iter().filter(|&&is_right| is_right).count(), self.answers.len())
    }
}

fn question(playhead: &Playhead) -> (Size, Option<Bug>, u64) {
    (playhead.size(), playhead.program().bug, playhead.step())
}
