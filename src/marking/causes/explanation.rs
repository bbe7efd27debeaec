//! Which rules of `causes` are asked about a program, given what has gone wrong with it.

use super::base_case::passed_over;
use super::calls::{never_called, wrong_level};
use super::index::outside_array;
use super::output::printed_by;
use super::repetition::{endless_loop, stalled_loop};
use super::search::RecordedSearch;
use super::steps::{earliest, in_search};
use crate::marking::Verdict;
use crate::marking::board::{Followed, Mismatch};
use crate::marking::evidence::Evidence;
use crate::marking::output::Partial;
use crate::marking::table::{self, Answer, SearchStatus};
use crate::runner::{Ending, Language};
use crate::timeline::{Cause, Fault};

/// The earliest line that shows a bug. If the answer is right, only an index outside its array
/// counts as one. `wrong_line` is the line of the output that has a wrong board or total.
pub fn cause(
    evidence: &Evidence,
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
    let in_steps = || of_own_squares(evidence, followed, must_finish);
    let other = match evidence.run.ending.as_ref()? {
        Ending::Lacks(..) => return None,
        _ if evidence.run.has_run_out_of_input() => return None,
        ending if ending.is_stopped() => {
            earliest([of_loop(evidence, followed), is_wrong.then(in_steps).flatten()])
        }
        Ending::Crashed(_) => in_steps(),
        _ if is_wrong || answer == Answer::Wrong => in_steps(),
        // Brute force may print each board that it tries, so this is no reason to fail it.
        _ if answer == Answer::Mixed
            && matches!(followed.replay.fault(), Some(Fault::Attacked { .. })) =>
        {
            in_steps()
        }
        _ => None,
    };
    let is_misprinted = is_correct && answer == Answer::Wrong;
    let has_passed = evidence.run.ending == Some(Ending::Finished)
        && table::verdict(answer, Some(search)) == Verdict::Pass;
    let of_calls = match followed.found {
        _ if has_passed => None,
        None if evidence.run.is_recorded_to_its_end() => {
            of_level(evidence, followed).or_else(|| never_called(evidence.log))
        }
        _ => of_level(evidence, followed),
    };
    earliest([of_calls, of_index(evidence), other])
        .or_else(|| of_output(evidence, wrong_line.filter(|_| is_misprinted)?))
}

/// A search is wrong too if it has the wrong level, places no queen, passes over a full board, or never ends.
pub fn bug_without_wrong_step(
    evidence: &Evidence,
    followed: &Followed,
    answer: Answer,
    partial: Option<Partial>,
) -> Option<Cause> {
    let ending = evidence.run.ending.as_ref()?;
    let has_level_bug = followed.mismatch.as_ref().is_some_and(Mismatch::is_bug);
    if has_level_bug && !matches!(answer, Answer::Complete | Answer::One) {
        return of_level(evidence, followed);
    }
    if ending.is_stopped() {
        let repeated = endless_loop(evidence.log)?;
        return is_in_search(evidence, repeated.record, followed).then_some(repeated);
    }
    let could_be_right = matches!(answer, Answer::Complete | Answer::One | Answer::Unclear);
    if could_be_right || partial.is_some() || !evidence.run.is_recorded_to_its_end() {
        None
    } else if followed.has_found_all() && answer != Answer::Wrong {
        // Whatever other rule it breaks has done no harm.
        passed_over(&RecordedSearch::of(evidence.log, followed)?)
    } else if followed.is_correct() {
        of_own_squares(evidence, followed, followed.reached() > 0)
    } else {
        // Its steps alone could be those of another method.
        of_index(evidence)
    }
}

/// A right program may loop for ever before or after its search, as it waits for a key.
fn is_in_search(evidence: &Evidence, record: usize, followed: &Followed) -> bool {
    let log = evidence.log;
    let [state, _] = log.around(record);
    let mut recursions = log.statements.all.iter().filter(|it| it.calls_own_function());
    let is_in_recursion =
        recursions.any(|it| state.calls.iter().any(|call| call.function == it.function));
    let has_begun = followed.found.is_some() && followed.reached() == 0;
    (is_in_recursion || has_begun) && evidence.run.stream.input_ended_at.is_none()
}

/// The last run of the line at which it has crashed, or has lacked something.
pub fn crash(evidence: &Evidence) -> Option<Cause> {
    let log = evidence.log;
    let ending = evidence.run.ending.as_ref()?;
    let line = ending.line()?;
    let record = (0..log.len()).rfind(|&it| log.get(it).is_some_and(|it| it.line == line))?;
    Some(Cause::at(record, ending.describe()?))
}

/// Java and Python check every index themselves, and crash at the first that is outside.
fn of_index(evidence: &Evidence) -> Option<Cause> {
    let is_checked =
        matches!(evidence.run.sources.main().language, Language::Java | Language::Python);
    outside_array(evidence.log, if is_checked { crash(evidence)?.record } else { 0 })
}

fn of_loop(evidence: &Evidence, followed: &Followed) -> Option<Cause> {
    let log = evidence.log;
    endless_loop(log).or_else(|| {
        // Another method may be right and slow, with no board that could be read.
        followed.tries(log)?;
        let last_step = *followed.found.as_ref()?.records.last()?;
        stalled_loop(log, last_step).filter(|_| !followed.has_found_all())
    })
}

fn of_level(evidence: &Evidence, followed: &Followed) -> Option<Cause> {
    wrong_level(evidence.log, followed.mismatch.as_ref()?)
}

fn of_own_squares(evidence: &Evidence, followed: &Followed, must_finish: bool) -> Option<Cause> {
    if followed.is_fault_misread() { None } else { of_search(evidence, followed, must_finish) }
}

pub fn of_search(evidence: &Evidence, followed: &Followed, must_finish: bool) -> Option<Cause> {
    // A crash is reason enough for a program to have placed no queen.
    if followed.found.is_none() && evidence.run.ending != Some(Ending::Finished) {
        return None;
    }
    let is_whole = evidence.run.is_recorded_to_its_end();
    let steps = followed.steps();
    // An error ends every call, and so seems to remove queens.
    let is_after_crash =
        crash(evidence).zip(steps.last()).is_some_and(|(crash, step)| step.0 >= crash.record);
    let fault = match followed.replay.fault() {
        _ if followed.has_found_all() || is_after_crash => None,
        None if must_finish && is_whole => Some(Fault::EndsEarly { untried: None }),
        fault => fault,
    };
    in_search(evidence.log, followed, fault)
}

/// The line of the source that prints this line of the output. A function in LeetCode's form has
/// none, since our own code prints what it returns.
fn of_output(evidence: &Evidence, line: usize) -> Option<Cause> {
    let is_own_output = evidence.run.sources.main().call.is_none()
        && evidence.run.copy_output == evidence.run.output;
    printed_by(evidence.log, &evidence.run.output, line).filter(|_| is_own_output)
}
