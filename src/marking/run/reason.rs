//! Putting the findings together into the reason for a verdict.

use super::findings::Findings;
use crate::marking::Verdict;
use crate::marking::evidence::Evidence;
use crate::marking::table::SearchStatus;
use crate::messages::Message;
use crate::runner::{Ending, Run, Warning};
use crate::text::numbers::grouped;
use crate::timeline::Cause;

/// A beginner mends one at a time, and one mistake can cause many.
const MOST_WARNINGS: usize = 5;

/// `doubt` says why the size or the input may not suit the program.
pub fn reason(
    evidence: &Evidence,
    findings: &Findings,
    verdict: Verdict,
    doubt: Option<Message>,
) -> Message {
    let Findings { of_answer, search, of_search, cause, .. } = findings;
    let Some(ending) = &evidence.run.ending else {
        return msg!(run_recording, count = grouped(evidence.log.len() as u64));
    };
    let cause = cause.as_ref().map(Cause::in_full);
    let mut of_search = of_search.clone();
    // The reading of its variables may be wrong, so it accuses no program that could be right.
    if *search == SearchStatus::Wrong && verdict != Verdict::Fail {
        of_search = Message::sentences([msg!(run_may_be_wrong), of_search]);
    }
    let sentences = match (ending, doubt) {
        _ if verdict == Verdict::Pass => vec![Some(of_search), Some(of_answer.clone())],
        (Ending::Lacks(..), _) => vec![ending.describe()],
        (_, Some(doubt)) => vec![Some(doubt), ending.describe()],
        // A cause says more than a wrong step does, or than that no board was found.
        (Ending::Finished | Ending::ErrorExit(_), None) => {
            vec![cause.or(Some(of_search)), Some(of_answer.clone()), ending.describe()]
        }
        (Ending::OutOfTime, None) if cause.is_some() => {
            vec![cause, Some(msg!(run_was_stopped))]
        }
        (Ending::PrintedTooMuch, None) if verdict == Verdict::Fail => {
            vec![cause.or(Some(of_search)), ending.describe()]
        }
        (_, None) => vec![cause, ending.describe()],
    };
    Message::sentences(sentences.into_iter().flatten())
}

/// A program that passes gets only those that may mean that it was lucky.
pub fn warnings(run: &Run, verdict: Verdict) -> Vec<Warning> {
    let is_shown = |warning: &&Warning| verdict != Verdict::Pass || warning.is_uninitialised;
    let has_verdict = run.ending.is_some();
    run.warnings
        .iter()
        .filter(|it| has_verdict && is_shown(it))
        .take(MOST_WARNINGS)
        .cloned()
        .collect()
}
