//! The verdict on a student's program, in the two rows of a caption.

use crate::marking::run::Judgement;
use crate::marking::{SearchStatus, Verdict};
use crate::messages::Message;
use crate::runner::{Ending, Run};
use crate::timeline::{Remark, Summary};

pub fn of_empty_file() -> Summary {
    Summary {
        is_correct: None,
        tag: msg!(tag_start),
        headline: msg!(traced_empty_file),
        detail: None,
    }
}

pub fn summary(run: &Run, judgement: &Judgement, remark: Option<&Remark>) -> Summary {
    if run.sources.main().is_blank() {
        return of_empty_file();
    }
    let (is_correct, tag) = match judgement.verdict {
        _ if run.ending.is_none() => (None, msg!(tag_wait)),
        Verdict::Pass => (Some(true), msg!(tag_correct)),
        Verdict::Fail => (Some(false), msg!(tag_wrong)),
        Verdict::CannotTell => (None, msg!(tag_cannot_tell)),
    };
    let (headline, detail) = match (&judgement.doubt, shortened_reason(run, judgement)) {
        (Some(doubt), _) => (doubt.clone(), None),
        (None, Some([headline, detail])) => (headline, Some(detail)),
        (None, None) => (judgement.reason.clone(), None),
    };
    let detail = detail.or(remark.map(Remark::text)).or(judgement.how_read.clone());
    Summary { is_correct, tag, headline, detail }
}

/// It names the key that leads to the cause or to the wrong step, in place of describing that.
/// The second sentence is left out where there is no room. `None` if the whole reason fits.
fn shortened_reason(run: &Run, judgement: &Judgement) -> Option<[Message; 2]> {
    let ending = run.ending.as_ref()?;
    let outcome = ending.describe().unwrap_or(judgement.of_answer.clone());
    let line_of_cause = judgement.cause.as_ref().and(judgement.line);
    match (line_of_cause, judgement.wrong_step) {
        (Some(line), _) if judgement.verdict == Verdict::Pass => {
            Some([outcome, msg!(run_passes_with_bug, line)])
        }
        (Some(line), _) => Some([msg!(run_has_cause, line), outcome]),
        (None, Some(step)) => Some([msg!(run_goes_wrong, step = step as usize), outcome]),
        (None, None) if judgement.search == SearchStatus::Wrong && *ending == Ending::Finished => {
            Some([msg!(run_may_be_wrong), outcome])
        }
        (None, None) => None,
    }
}
