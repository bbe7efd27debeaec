//! What the source and the recording say of a program's output.

use super::answer::Output;
use super::counters::Counters;
use super::counts::counts;
use super::evidence::Evidence;
use super::partial::partial;
use super::search::Followed;
use crate::marking::output::Facts;

impl Evidence<'_> {
    /// `followed` is `None` if the recording is not of the run that printed this output.
    pub fn facts(&self, output: &Output, followed: Option<&Followed>) -> Facts {
        let task = output.marking.task;
        let is_searched = followed.is_some_and(|it| it.has_backtracked() && it.holds_all(output));
        // On 1×1, every number 1 is a solution.
        let may_be_typed = !is_searched && !output.solutions.is_empty() && task.size.n() > 1;
        let of_source = Facts {
            numbers_in_strings: self.typed.in_strings.clone(),
            is_total_typed: self.typed.has(task.solutions),
            are_solutions_typed: may_be_typed && self.typed.has_all(&output.solutions, task),
            ..Facts::default()
        };
        let Some(followed) = followed else { return of_source };
        let counters = Counters::of(&self.stream.log, followed.solved());
        Facts {
            counts: counts(self, &counters, task),
            // In LeetCode's form, our own line prints the total, with a plain label.
            has_every_count: self.stream.is_whole() && self.source.call.is_none(),
            has_wrong_step: followed.has_wrong_step(),
            partial: partial(self, followed, &counters),
            ..of_source
        }
    }
}
