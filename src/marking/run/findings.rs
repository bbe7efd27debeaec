//! The two findings on a program, for one size of board, and the cause of its bug.

use super::facts::facts;
use super::search::status_of_steps;
use crate::marking::Verdict;
use crate::marking::board::Followed;
use crate::marking::causes::{bug_without_wrong_step, cause};
use crate::marking::evidence::Evidence;
use crate::marking::output::{Finding, ParsedOutput, Total};
use crate::marking::table::{self, Answer, SearchStatus};
use crate::messages::Message;
use crate::puzzle::Size;
use crate::timeline::Cause;

pub struct Findings {
    pub output: ParsedOutput,
    pub followed: Followed,
    pub total: Total,
    pub answer: Answer,
    /// The sentence that says what it has printed.
    pub of_answer: Message,
    pub search: SearchStatus,
    /// The sentence that says what its search has done.
    pub of_search: Message,
    pub cause: Option<Cause>,
}

impl Findings {
    pub fn of(evidence: &Evidence, size: Size) -> Self {
        let output = evidence.read(&evidence.run.output, size);
        let followed = Followed::best(evidence, size, &output);
        let fault_of_copy = evidence.fault_of_copy(&output, size);
        let facts = facts(evidence, &output, &followed, fault_of_copy.is_none());
        let total = Total::of(&output, &facts);
        let printed = Finding::of(&output, &total, &facts);
        let is_right = table::verdict(printed.answer, None) == Verdict::Pass;
        let is_by_luck = is_right && fault_of_copy.is_some() && is_copy_wrong(evidence, &followed);
        let (answer, of_answer) = if is_by_luck {
            (Answer::Unclear, msg!(run_right_by_luck))
        } else {
            (printed.answer, printed.reason)
        };

        let bug = bug_without_wrong_step(evidence, &followed, answer, facts.partial);
        let is_seen = fault_of_copy.is_none() && followed.found.is_some();
        // A loop that copies a typed solution to the board looks like a search, and is none.
        let is_copied = facts.are_solutions_typed && followed.holds_all(&output);
        let (search, of_search) = match (fault_of_copy, bug) {
            _ if is_copied => (SearchStatus::Missing, msg!(run_no_search)),
            (None, Some(bug)) => (SearchStatus::Wrong, bug.in_full()),
            _ if answer == Answer::Typed && !is_seen => {
                (SearchStatus::Missing, msg!(run_no_search))
            }
            (Some(fault), _) => (SearchStatus::Unseen, fault),
            (None, None) => status_of_steps(&followed, evidence, &output, &facts, &total, answer),
        };
        let wrong_line = wrong_line(&output, &total);
        let cause = cause(evidence, &followed, answer, search, wrong_line);
        Self { output, followed, total, answer, of_answer, search, of_search, cause }
    }
}

/// The line of the output that has the first wrong board, or else the wrong total.
fn wrong_line(output: &ParsedOutput, total: &Total) -> Option<usize> {
    let of_total = total.number().filter(|_| !total.is_right()).map(|number| number.line);
    output.examples.first().map(|mistake| mistake.line).or(of_total)
}

/// A random program may be right in one run only.
fn is_copy_wrong(evidence: &Evidence, followed: &Followed) -> bool {
    let output = evidence.read(&evidence.run.copy_output, followed.size);
    let facts = facts(evidence, &output, followed, true);
    let total = Total::of(&output, &facts);
    let answer = Finding::of(&output, &total, &facts).answer;
    evidence.run.is_recorded_to_its_end() && matches!(answer, Answer::Wrong | Answer::Mixed)
}
