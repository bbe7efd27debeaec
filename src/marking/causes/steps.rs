//! Asking the rules about a search, and choosing among their answers.

use super::search::RecordedSearch;
use super::{attacked, base_case, missed, undo};
use crate::marking::board::Followed;
use crate::recording::Log;
use crate::timeline::{Cause, Fault};

/// The earliest evidence in the search itself. `fault` is what is wrong with its last step.
pub fn in_search(log: &Log, followed: &Followed, fault: Option<Fault>) -> Option<Cause> {
    let search = RecordedSearch::of(log, followed)?;
    earliest([
        undo::changed_by_call(&search),
        attacked::off_board(&search),
        of_steps(&search, followed, fault),
    ])
}

/// The test that refuses a safe square, when the last queen of all has been placed.
pub fn refused_after_last_queen(log: &Log, followed: &Followed) -> Option<Cause> {
    let search = &RecordedSearch::of(log, followed)?;
    let one = search.safe_but_refused(search.tries.all.iter().rfind(|it| it.is_placed)?.start)?;
    missed::safe_square(search, one.square?, one.start)
}

/// The evidence that the judge's finding points to.
fn of_steps(search: &RecordedSearch, followed: &Followed, fault: Option<Fault>) -> Option<Cause> {
    let &RecordedSearch { log, size, .. } = search;
    let Some(&(last_step, _)) = followed.steps().last() else {
        return missed::no_queen_placed(search);
    };
    let Some(fault) = fault else { return base_case::passed_over(search) };
    // A search that stops too soon shows that only after its last step.
    let is_unfinished = matches!(fault, Fault::EndsEarly { .. } | Fault::StopsAtMirror);
    let until = if is_unfinished { log.len() } else { last_step };
    let (blamed, of_fault) = match fault {
        Fault::GaveUp { untried } | Fault::EndsEarly { untried: Some(untried) } => {
            (search.try_of(untried, until), missed::safe_square(search, untried, until))
        }
        Fault::StopsAtMirror => {
            let untried = size.square(i32::from(size.n().div_ceil(2)) + 1, 1)?;
            (None, missed::safe_square(search, untried, until))
        }
        Fault::Attacked { queen, by } => {
            let blamed = search.placement_of(queen, until);
            (blamed, blamed.and_then(|one| attacked::let_through(search, one, by)))
        }
        Fault::EndsEarly { untried: None } => {
            let newest = search.tries.all.iter().rfind(|it| it.is_placed)?;
            match search.safe_but_refused(newest.start) {
                Some(one) => (Some(one), missed::safe_square(search, one.square?, one.start)),
                None => (None, missed::left_loop(search, newest)),
            }
        }
        _ => (None, None),
    };
    let of_undo = undo::not_undone(search, blamed, followed.board(), until);
    earliest([of_fault, of_undo])
}

/// Of equals, the first.
pub fn earliest(causes: impl IntoIterator<Item = Option<Cause>>) -> Option<Cause> {
    causes.into_iter().flatten().min_by_key(|cause| cause.record)
}
