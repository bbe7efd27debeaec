//! The two findings on a program, for one size of board, and the cause of its bug.

use super::answer::Output;
use super::evidence::Evidence;
use super::search::Followed;
use crate::marking::Verdict;
use crate::marking::output::{Facts, Finding, Total};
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
        let facts = evidence.facts(&output, fault_of_copy.is_none().then_some(&followed));
        let total = Total::of(&output.marking, &facts);
        let mut finding = Finding::of(&output.marking, &total, &facts);
        let would_pass = table::verdict(finding.answer, None) == Verdict::Pass;
        if would_pass && fault_of_copy.is_some() && is_copy_wrong(evidence, &followed) {
            finding = Finding { answer: Answer::Unclear, reason: msg!(run_right_by_luck) };
        }
        let Finding { answer, reason: of_answer } = finding;

        let (search, of_search) = if is_typed(&output, &followed, &facts, &total) {
            (Search::Typed, msg!(run_no_search))
        } else if let Some(fault) = fault_of_copy {
            (Search::Unseen, fault)
        } else if let Some(bug) = evidence.bug_without_wrong_step(&followed, answer) {
            (Search::Wrong, bug.in_full())
        } else {
            followed.search(evidence, &output, &facts, &total, answer)
        };
        let wrong_line = wrong_line(&output, &total);
        let cause = evidence.cause(&followed, answer, search, wrong_line);
        Self { output, followed, total, answer, of_answer, search, of_search, cause }
    }
}

/// Whether its only answer is typed, and there is no search to judge either.
fn is_typed(output: &Output, followed: &Followed, facts: &Facts, total: &Total) -> bool {
    let has_only_typed_total = facts.is_total_typed
        && output.marking.has_right_number()
        && output.solutions.is_empty()
        && !total.is_right();
    // A loop that goes through a typed table looks like a wrong search, but it reaches solutions.
    let has_search =
        followed.has_backtracked() || (followed.has_wrong_step() && followed.reached() == 0);
    (facts.are_solutions_typed || has_only_typed_total) && !has_search
}

/// The line of the output that has the first wrong board, or else the wrong total.
fn wrong_line(output: &Output, total: &Total) -> Option<usize> {
    let of_total = total.number().filter(|_| !total.is_right()).map(|number| number.line);
    output.marking.examples.first().map(|mistake| mistake.line).or(of_total)
}

/// A random program may be right in one run only.
fn is_copy_wrong(evidence: &Evidence, followed: &Followed) -> bool {
    let output = evidence.read(&evidence.copy_output, followed.size);
    let facts = evidence.facts(&output, Some(followed));
    let total = Total::of(&output.marking, &facts);
    let answer = Finding::of(&output.marking, &total, &facts).answer;
    evidence.is_recorded_to_its_end() && matches!(answer, Answer::Wrong | Answer::Mixed)
}
