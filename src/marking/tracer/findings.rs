//! The two findings on a program, for one size of board, and the cause of its bug.

use super::answer::Output;
use super::evidence::Evidence;
use super::search::Followed;
use crate::marking::Verdict;
use crate::marking::output::{Finding, Total};
use crate::marking::table::{self, Answer, Search};
use crate::messages::Message;
use crate::puzzle::Size;
use crate::timeline::Cause;

pub struct Findings {
    pub output: Output,
    pub followed: Followed,
    pub total: Total,
    pub answer: Answer,
    pub of_answer: Message,
    pub search: Search,
    pub of_search: Message,
    pub cause: Option<Cause>,
}

impl Findings {
    pub fn of(evidence: &Evidence, size: Size) -> Self {
        let output = evidence.read(&evidence.output, size);
        let followed = Followed::best(evidence, size, &output);
        let fault_of_copy = evidence.fault_of_copy(&output, size);
        let facts = evidence.facts(&output, &followed, fault_of_copy.is_none());
        let total = Total::of(&output.marking, &facts);
        let mut finding = Finding::of(&output.marking, &total, &facts);
        let would_pass = table::verdict(finding.answer, None) == Verdict::Pass;
        if would_pass && fault_of_copy.is_some() && is_copy_wrong(evidence, &followed) {
            finding = Finding { answer: Answer::Unclear, reason: msg!(run_right_by_luck) };
        }
        let Finding { answer, reason: of_answer } = finding;

        let (mut search, mut of_search) = match fault_of_copy {
            Some(fault) => (Search::Unseen, fault),
            None => match evidence.bug_without_wrong_step(&followed, answer, facts.partial) {
                Some(bug) => (Search::Wrong, bug.in_full()),
                None => followed.search(evidence, &output, &facts, &total, answer),
            },
        };
        // A loop that copies a typed solution to the board looks like a search, and is none.
        let is_copied = facts.are_solutions_typed && followed.holds_all(&output);
        if is_copied || (answer == Answer::Typed && search == Search::Unseen) {
            (search, of_search) = (Search::Missing, msg!(run_no_search));
        }
        let wrong_line = wrong_line(&output, &total);
        let cause = evidence.cause(&followed, answer, search, wrong_line);
        Self { output, followed, total, answer, of_answer, search, of_search, cause }
    }
}

/// The line of the output that has the first wrong board, or else the wrong total.
fn wrong_line(output: &Output, total: &Total) -> Option<usize> {
    let of_total = total.number().filter(|_| !total.is_right()).map(|number| number.line);
    output.marking.examples.first().map(|mistake| mistake.line).or(of_total)
}

/// A random program may be right in one run only.
fn is_copy_wrong(evidence: &Evidence, followed: &Followed) -> bool {
    let output = evidence.read(&evidence.copy_output, followed.size);
    let facts = evidence.facts(&output, followed, true);
    let total = Total::of(&output.marking, &facts);
    let answer = Finding::of(&output.marking, &total, &facts).answer;
    evidence.is_recorded_to_its_end() && matches!(answer, Answer::Wrong | Answer::Mixed)
}
