//! Which rules of `causes` are asked about a program, given what has gone wrong with it.

use super::Reading;
use crate::marking::Verdict;
use crate::marking::board::Followed;
use crate::marking::evidence::Evidence;
use crate::marking::output::Partial;
use crate::marking::table::{self, Answer, SearchStatus};
use crate::runner::{Ending, Language};
use crate::timeline::{Cause, Fault};

impl Evidence<'_> {
    /// The earliest evidence. Of a right answer, that can only be an index outside its array.
    pub fn cause(
        &self,
        followed: &Followed,
        answer: Answer,
        search: SearchStatus,
        wrong_line: Option<usize>,
    ) -> Option<Cause> {
        let is_correct = matches!(search, SearchStatus::Correct | SearchStatus::CorrectSoFar);
        let is_wrong =
            search == SearchStatus::Wrong && table::verdict(answer, Some(search)) != Verdict::Pass;
        // A search may stop at a solution, but not if its answer is then wrong.
        let must_finish = answer == Answer::Wrong || (is_wrong && followed.reached() > 0);
        let of_search = || self.of_search(followed, must_finish);
        let other = match self.run.ending.as_ref()? {
            Ending::Lacks(..) => return None,
            _ if self.run.has_run_out_of_input() => return None,
            ending if ending.is_stopped() => {
                super::earliest([self.of_loop(followed), is_wrong.then(of_search).flatten()])
            }
            Ending::Crashed(_) => of_search(),
            _ if is_wrong || answer == Answer::Wrong => of_search(),
            _ => None,
        };
        let is_misprinted = is_correct && answer == Answer::Wrong;
        super::earliest([self.of_index(), other])
            .or_else(|| self.of_output(wrong_line.filter(|_| is_misprinted)?))
    }

    /// A search is wrong too if it places no queen, passes over a full board, or never ends.
    pub fn bug_without_wrong_step(
        &self,
        followed: &Followed,
        answer: Answer,
        partial: Option<Partial>,
    ) -> Option<Cause> {
        let ending = self.run.ending.as_ref()?;
        if ending.is_stopped() {
            let repeated = super::endless_loop(self.log)?;
            return self.is_in_search(repeated.record, followed).then_some(repeated);
        }
        let could_be_right = matches!(answer, Answer::Complete | Answer::One | Answer::Unclear);
        if could_be_right || partial.is_some() || !self.run.is_recorded_to_its_end() {
            None
        } else if followed.has_found_all() && answer != Answer::Wrong {
            // Whatever other rule it breaks has done no harm.
            super::passed_over(&followed.tried(self.log)?)
        } else if followed.is_correct() {
            self.of_search(followed, followed.reached() > 0)
        } else {
            // Its steps alone could be those of another method.
            self.of_index()
        }
    }

    /// A right program may loop for ever before or after its search, as it waits for a key.
    fn is_in_search(&self, record: usize, followed: &Followed) -> bool {
        let log = self.log;
        let [state, _] = log.around(record);
        let mut recursions = log.statements.all.iter().filter(|it| it.calls_own_function());
        let is_in_recursion =
            recursions.any(|it| state.calls.iter().any(|call| call.function == it.function));
        let has_begun = followed.found.is_some() && followed.reached() == 0;
        (is_in_recursion || has_begun) && self.run.stream.input_ended_at.is_none()
    }

    /// The last run of the line at which it has crashed, or has lacked something.
    pub fn crash(&self) -> Option<Cause> {
        let (log, ending) = (self.log, self.run.ending.as_ref()?);
        let line = ending.line()?;
        let record = (0..log.len()).rfind(|&it| log.get(it).is_some_and(|it| it.line == line))?;
        Some(Cause::at(record, ending.describe()?))
    }

    /// Java and Python check every index themselves, and crash at the first that is outside.
    fn of_index(&self) -> Option<Cause> {
        let is_checked = matches!(self.run.source.language, Language::Java | Language::Python);
        super::outside_array(self.log, if is_checked { self.crash()?.record } else { 0 })
    }

    fn of_loop(&self, followed: &Followed) -> Option<Cause> {
        let log = self.log;
        super::endless_loop(log).or_else(|| {
            // Another method may be right and slow, with no board that could be read.
            followed.tried(log)?;
            let last_step = *followed.found.as_ref()?.records.last()?;
            super::stalled_loop(log, last_step).filter(|_| !followed.has_found_all())
        })
    }

    pub fn of_search(&self, followed: &Followed, must_finish: bool) -> Option<Cause> {
        // A crash is reason enough for a program to have placed no queen.
        if followed.found.is_none() && self.run.ending != Some(Ending::Finished) {
            return None;
        }
        let (is_whole, steps) = (self.run.is_recorded_to_its_end(), followed.steps());
        // An error ends every call, and so seems to remove queens.
        let is_after_crash =
            self.crash().zip(steps.last()).is_some_and(|(crash, step)| step.0 >= crash.record);
        let fault = match followed.replay.fault() {
            _ if followed.has_found_all() || is_after_crash => None,
            None if must_finish && is_whole => Some(Fault::EndsEarly { untried: None }),
            fault => fault,
        };
        let (size, program, board) = (followed.size, followed.replay.program(), followed.board());
        super::of_search(self.log, &Reading { size, program, steps: &steps, fault, board })
    }

    /// In LeetCode's form, it is our own line that prints.
    fn of_output(&self, line: usize) -> Option<Cause> {
        let is_own_output =
            self.run.source.call.is_none() && self.run.copy_output == self.run.output;
        super::printed_by(self.log, &self.run.output, line).filter(|_| is_own_output)
    }
}
