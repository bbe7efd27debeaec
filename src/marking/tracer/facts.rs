//! What the source and the recording say of a program's output.

use super::answer::Output;
use super::evidence::Evidence;
use super::search::Followed;
use crate::marking::output::Facts;

impl Evidence<'_> {
    pub fn facts(&self, output: &Output, followed: &Followed) -> Facts {
        let task = output.marking.task;
        Facts {
            numbers_in_strings: self.typed.in_strings.clone(),
            is_total_typed: self.typed.has(task.solutions),
            // On 1×1, every number 1 is a solution.
            are_solutions_typed: task.size.n() > 1
                && !output.solutions.is_empty()
                && !followed.has_backtracked()
                && self.typed.has_all(&output.solutions, task),
        }
    }
}
