//! What the source and the recording say of a program's output.

use super::answer::Output;
use super::causes::record_that_prints;
use super::counters::Counters;
use super::counts::counts;
use super::evidence::Evidence;
use super::partial::partial;
use super::search::Followed;
use crate::marking::output::{Count, Facts, Moment};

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
        let lines = output.marking.examples.iter().map(|mistake| mistake.line);
        Facts {
            counts: self.as_in(output, counts(self, &counters, task)),
            // In LeetCode's form, our own line prints the total, with a plain label.
            has_every_count: self.stream.is_whole() && self.source.call.is_none(),
            has_wrong_step: followed.has_wrong_step(),
            partial: partial(self, followed, &counters),
            moments: lines.filter_map(|line| Some((line, self.moment(line, followed)?))).collect(),
            ..of_source
        }
    }

    /// A counter that starts from rubbish has another value in the copy, in the same place.
    fn as_in(&self, output: &Output, mut counts: Vec<Count>) -> Vec<Count> {
        if self.copy_output != self.output {
            let copy = self.read(&self.copy_output, output.marking.task.size).marking;
            for (of_copy, printed) in copy.numbers.all.iter().zip(&output.marking.numbers.all) {
                let count = counts.iter().find(|it| of_copy.text.parse() == Ok(it.value));
                if let (Some(&count), Ok(value)) = (count, printed.text.parse()) {
                    counts.push(Count { value, ..count });
                }
            }
        }
        counts
    }

    /// When this line of the output was printed. `None` unless the search is right, and so is read
    /// for certain.
    fn moment(&self, line: usize, followed: &Followed) -> Option<Moment> {
        let last_step = followed.steps().last().filter(|_| followed.is_correct())?.0;
        let record_of = |line: usize| record_that_prints(&self.stream.log, &self.copy_output, line);
        let record = record_of(line)?;
        // A program may keep its output in a buffer, and print many lines at once, long after.
        if record_of(line - 1) == Some(record) {
            None
        } else if followed.solved().iter().any(|range| range.contains(&record)) {
            Some(Moment::AtSolution)
        } else {
            Some(if record <= last_step { Moment::OnTheWay } else { Moment::AfterSearch })
        }
    }
}
