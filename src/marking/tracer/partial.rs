//! Searches that leave out solutions on purpose.

use itertools::Itertools;

use super::counters::Counters;
use super::evidence::Evidence;
use super::reference::solutions_of;
use super::search::Followed;
use crate::index::{Progress, count_completions};
use crate::marking::output::Partial;
use crate::timeline::{Fault, Move};

/// More queens than this in every solution are more likely the sign of a search that stops too soon.
const MOST_GIVEN: usize = 2;

/// `None` for a search that reaches every solution, and for one that misses some by a bug.
pub fn partial(evidence: &Evidence, followed: &Followed, counters: &Counters) -> Option<Partial> {
    let is_short = followed.found.is_some() && followed.reached() < solutions_of(followed.size);
    if !is_short || !evidence.is_recorded_to_its_end() {
        return None;
    }
    let Some(fault) = followed.replay.fault() else {
        return (followed.reached() > 0).then_some(Partial::Stops);
    };
    if has_every_solution_with_a_queen(followed) {
        return Some(Partial::FromGivenQueens);
    }
    let moves = followed.replay.moves();
    let first_queens =
        moves.iter().filter(|it| matches!(it, Move::Place(at) if at.column.offset() == 0));
    let is_right_to_its_last =
        followed.reached() > 0 && followed.replay.solutions() == followed.reached();
    match evidence.of_search(followed, false) {
        // No line ends a loop too soon: the first queen was placed outside any loop.
        None if matches!(fault, Fault::EndsEarly { .. }) && first_queens.count() == 1 => {
            Some(Partial::FromGivenQueens)
        }
        Some(cause) if is_right_to_its_last => {
            let test = evidence.stream.log.statement(cause.record)?;
            counters.are_read_by(test).then_some(Partial::Stops)
        }
        _ => None,
    }
}

/// Whether its solutions share a queen or two, and are all that have those.
fn has_every_solution_with_a_queen(followed: &Followed) -> bool {
    let reached = followed.found.iter().flat_map(|found| &found.reached).collect_vec();
    let [first, _, ..] = reached[..] else { return false };
    let is_in_all = |&queen: &_| reached.iter().all(|solution| solution.board().has_queen(queen));
    let shared = first.queens().filter(is_in_all).collect_vec();
    (1..=MOST_GIVEN).contains(&shared.len())
        && Progress::unwatched(|it| count_completions(followed.size, &shared, it))
            == reached.len() as u64
}
