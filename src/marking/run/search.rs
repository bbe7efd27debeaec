//! The second finding: what the steps on the board show of the search.

use crate::marking::board::Candidate;
use crate::marking::board::Followed;
use crate::marking::evidence::Evidence;
use crate::marking::output::{Facts, ParsedOutput, Partial, Total};
use crate::marking::solution_count::solutions_of;
use crate::marking::table::{Answer, SearchStatus};
use crate::messages::Message;
use crate::text::printable;
use crate::timeline::Fault;

pub fn status_of_steps(
    followed: &Followed,
    evidence: &Evidence,
    output: &ParsedOutput,
    facts: &Facts,
    total: &Total,
    answer: Answer,
) -> (SearchStatus, Message) {
    let is_whole = evidence.run.is_recorded_to_its_end();
    let is_misread = is_whole && !followed.holds_all(output) && !facts.are_solutions_typed;
    let is_correct = followed.is_correct() || facts.partial == Some(Partial::Stops);
    let fault = followed.replay.wrong_step().filter(|_| !is_correct);
    match (fault, &evidence.options.board) {
        (_, Some(name)) if followed.found.is_none() => {
            (SearchStatus::Unseen, msg!(run_no_such_board, name = printable(name)))
        }
        _ if followed.found.is_none() => (SearchStatus::Unseen, msg!(run_no_board)),
        _ if is_misread => (SearchStatus::Unseen, msg!(run_misread)),
        _ if facts.partial == Some(Partial::FromGivenQueens) => {
            (SearchStatus::Unseen, msg!(run_given_queens))
        }
        (None, _) if is_whole => (SearchStatus::Correct, msg!(run_is_correct)),
        (None, _) => (SearchStatus::CorrectSoFar, msg!(run_is_correct_so_far)),
        (Some(_), _) if followed.is_fault_misread() => {
            (SearchStatus::Unseen, msg!(run_other_order))
        }
        (Some(wrong), _) if !may_be_another_method(followed, wrong.fault, total, answer) => {
            let reason =
                if followed.is_mirrored() { msg!(run_is_wrong) } else { followed.replay.reason() };
            (SearchStatus::Wrong, reason)
        }
        (Some(wrong), _) if wrong.fault == Fault::StopsAtMirror => {
            (SearchStatus::Unseen, wrong.fault.describe(followed.size, followed.replay.program()))
        }
        (Some(wrong), _) => (SearchStatus::Unseen, msg!(run_other_method, step = wrong.step)),
    }
}

/// A right program may try whole boards, or repair one. Its steps then look wrong.
fn may_be_another_method(followed: &Followed, fault: Fault, total: &Total, answer: Answer) -> bool {
    let ends_at_one =
        followed.reached() == 1 && followed.found.as_ref().is_some_and(Candidate::ends_solved);
    let has_all = followed.reached() > 0 && followed.reached() == solutions_of(followed.size);
    match fault {
        Fault::SkipsColumn { .. } => true,
        _ if answer == Answer::Wrong => false,
        _ if total.is_right() || answer == Answer::Complete || ends_at_one => true,
        // Brute force may stop early or solve another size, so it need not reach any solution.
        Fault::Attacked { .. } => followed.replay.may_be_brute_force(),
        _ => has_all,
    }
}
