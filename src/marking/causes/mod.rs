//! The line that shows why a program goes wrong.
//!
//! Each rule says only what was recorded, and finds nothing where it is unsure. Right programs break
//! some of them harmlessly, so a rule is asked only once something has gone wrong.

mod attacked;
mod base_case;
mod explanation;
mod history;
mod index;
mod missed;
mod output;
mod repetition;
mod search;
mod undo;

pub use base_case::passed_over;
pub use index::outside_array;
pub use output::{printed_by, record_that_prints};
pub use repetition::{endless_loop, stalled_loop};
pub use search::RecordedSearch;

use super::board::TimedStep;
use crate::program::Program;
use crate::puzzle::Size;
use crate::recording::Log;
use crate::timeline::{Cause, Fault};

/// What the reading of the board has found.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub size: Size,
    pub program: Program,
    /// Up to the wrong one.
    pub steps: &'a [TimedStep],
    pub fault: Option<Fault>,
    /// The variable that holds the board.
    pub board: Option<&'a str>,
}

/// The earliest evidence in the search itself.
pub fn of_search(log: &Log, reading: &Reading) -> Option<Cause> {
    let search = RecordedSearch::new(log, reading.steps, reading.size, reading.program)?;
    earliest([
        undo::changed_by_call(&search),
        attacked::off_board(&search),
        of_steps(&search, reading),
    ])
}

/// The test that refuses a safe square, when the last queen of all has been placed.
pub fn refused_after_last_queen(search: &RecordedSearch) -> Option<Cause> {
    let one = search.safe_but_refused(search.tries.all.iter().rfind(|it| it.is_placed)?.start)?;
    missed::safe_square(search, one.square?, one.start)
}

/// The evidence that the judge's finding points to.
fn of_steps(search: &RecordedSearch, reading: &Reading) -> Option<Cause> {
    let (Reading { size, steps, fault, board, .. }, log) = (*reading, search.log);
    let Some(&(last_step, _)) = steps.last() else { return missed::no_queen_placed(search) };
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
    let of_undo = undo::not_undone(search, blamed, board, until);
    earliest([of_fault, of_undo])
}

/// Of equals, the first.
pub fn earliest(causes: impl IntoIterator<Item = Option<Cause>>) -> Option<Cause> {
    causes.into_iter().flatten().min_by_key(|cause| cause.record)
}
