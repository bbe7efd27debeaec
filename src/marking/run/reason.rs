//! Putting a verdict into words: in full for the report, and in two rows for the app.

use super::findings::Findings;
use crate::marking::Verdict;
use crate::marking::evidence::Evidence;
use crate::marking::table::Search;
use crate::messages::Message;
use crate::runner::Ending;
use crate::text::numbers::grouped;
use crate::timeline::{Cause, Summary};

impl Evidence<'_> {
    /// `doubt` says why the size or the input may not suit the program.
    pub fn reason(&self, findings: &Findings, verdict: Verdict, doubt: Option<Message>) -> Message {
        let Findings { of_answer, search, of_search, cause, .. } = findings;
        let Some(ending) = &self.run.ending else {
            return msg!(run_recording, count = grouped(self.log.len() as u64));
        };
        let cause = cause.as_ref().map(Cause::in_full);
        let mut of_search = of_search.clone();
        // The reading of its variables may be wrong, so it accuses no program that could be right.
        if *search == Search::Wrong && verdict != Verdict::Fail {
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

    /// The caption has two rows, so it leaves the cause or the wrong step to a key. `None` if the
    /// whole reason fits.
    pub fn headline(
        &self,
        findings: &Findings,
        verdict: Verdict,
        blames_step: bool,
    ) -> Option<Message> {
        let ending = self.run.ending.as_ref()?;
        let outcome = ending.describe().unwrap_or(findings.of_answer.clone());
        let record = findings.cause.as_ref().and_then(|cause| self.log.get(cause.record));
        let sentences = match record.map(|record| record.line) {
            Some(line) if verdict == Verdict::Pass => [outcome, msg!(run_passes_with_bug, line)],
            Some(line) if *ending == Ending::Finished => [outcome, msg!(run_has_cause, line)],
            Some(_) => return Some(outcome),
            None if blames_step => {
                [outcome, msg!(run_goes_wrong, step = findings.followed.steps().len())]
            }
            None if findings.search == Search::Wrong && *ending == Ending::Finished => {
                [msg!(run_may_be_wrong), outcome]
            }
            None => return None,
        };
        Some(Message::sentences(sentences))
    }

    pub fn summary(&self, verdict: Verdict, headline: Message, board: Option<Message>) -> Summary {
        let (is_correct, tag) = match verdict {
            _ if self.run.ending.is_none() => (None, msg!(tag_wait)),
            Verdict::Pass => (Some(true), msg!(tag_correct)),
            Verdict::Fail => (Some(false), msg!(tag_wrong)),
            Verdict::CannotTell => (None, msg!(tag_cannot_tell)),
        };
        Summary { is_correct, tag, headline, board }
    }
}
