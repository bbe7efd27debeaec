//! What the source and the recording say of a program's output.

use super::answer::Output;
use super::counters::Counters;
use super::counts::counts;
use super::evidence::Evidence;
use super::search::Followed;
use crate::marking::output::Facts;

impl Evidence<'_> {
    pub fn facts(&self, output: &Output, followed: &Followed) -> Facts {
        let task = output.marking.task;
        let is_recorded = self.fault_of_copy(output, task.size).is_none();
        let solved = followed.found.as_ref().map_or(&[][..], |found| &found.solved);
        let counters = Counters::of(&self.stream.log, solved);
        Facts {
            counts: if is_recorded { counts(self, &counters, task) } else { Vec::new() },
            // In LeetCode's form, our own line prints the total, with a plain label.
            has_every_count: is_recorded && self.stream.is_whole() && self.source.call.is_none(),
            has_wrong_step: is_recorded && followed.has_wrong_step(),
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
