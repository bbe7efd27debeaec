//! Which rules of `causes` are asked about a program, given what has gone wrong with it.

use super::answer::Output;
use super::causes::{self, Reading};
use super::ending::Ending;
use super::evidence::Evidence;
use super::search::Followed;
use super::source::Language;
use super::table::{Answer, Search};
use crate::timeline::Cause;

impl Evidence<'_> {
    /// The earliest evidence. Of a right answer, that can only be an index outside its array.
    pub fn cause(
        &self,
        followed: &Followed,
        output: &Output,
        answer: Answer,
        search: Search,
    ) -> Option<Cause> {
        let (log, ending) = (&self.stream.log, self.ending.as_ref()?);
        // Java and Python check every index themselves.
        let of_index = match (self.source.language, self.crash()) {
            (Language::C | Language::Cpp, _) => causes::outside_array(log, 0),
            (_, Some(crash)) => causes::outside_array(log, crash.record),
            (_, None) => None,
        };
        let is_stopped =
            matches!(ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::PrintedTooMuch);
        let of_loop = if is_stopped { causes::endless_loop(log) } else { None };
        let is_unanswered = matches!(answer, Answer::Wrong | Answer::Nothing) && !is_stopped;
        let is_correct = matches!(search, Search::Correct | Search::CorrectSoFar);
        let is_search_suspect =
            search == Search::Wrong || (is_unanswered && (is_correct || followed.found.is_none()));
        let reading = Reading {
            size: followed.size,
            program: followed.replay.program(),
            steps: &followed.steps(),
            fault: followed.replay.fault().filter(|_| !is_correct),
            board: followed.board(),
        };
        let of_search = if is_search_suspect { causes::of_search(log, &reading) } else { None };
        // Under LeetCode's form, it is our own line that prints.
        let is_own_output = self.source.call.is_none() && self.copy_output == self.output;
        let wrong_line = output.wrong_line().filter(|_| {
            is_correct && is_own_output && matches!(answer, Answer::Wrong | Answer::Mixed)
        });
        let of_output =
            wrong_line.and_then(|line| causes::printed_by(log, &self.copy_output, line));
        causes::earliest([of_index, of_loop, of_search, of_output])
    }

    /// The last run of the line at which it has crashed, or has lacked something.
    pub fn crash(&self) -> Option<Cause> {
        let (log, ending) = (&self.stream.log, self.ending.as_ref()?);
        let line = ending.line()?;
        let record = (0..log.len()).rfind(|&it| log.get(it).is_some_and(|it| it.line == line))?;
        Some(Cause::at(record, ending.describe()?))
    }
}
