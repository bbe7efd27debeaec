//! Searches that leave out solutions on purpose.

use itertools::Itertools;

use super::causes::refused_after_last_queen;
use super::counters::Counters;
use super::evidence::Evidence;
use super::reference::solutions_of;
use super::search::Followed;
use crate::index::{Progress, count_completions};
use crate::marking::output::Partial;
use crate::timeline::{Cause, Fault, Move};

/// More queens than this in every solution are more likely the sign of a search that stops too soon.
const MOST_GIVEN: usize = 2;

/// `None` for a search that reaches every solution, and for one that misses some by a bug.
pub fn partial(evidence: &Evidence, followed: &Followed, counters: &Counters) -> Option<Partial> {
    let is_short = followed.found.is_some() && followed.reached() < solutions_of(followed.size);
    if !is_short || !evidence.is_recorded_to_its_end() {
        return None;
    }
    let log = &evidence.stream.log;
    let reads_counter =
        |cause: Cause| log.statement(cause.record).is_some_and(|test| counters.are_read_by(test));
    let Some(fault) = followed.replay.fault() else {
        // With no undo, a search may reach one solution, and then refuse every square.
        let refusal = refused_after_last_queen(
            log,
            &followed.steps(),
            followed.size,
            followed.replay.program(),
        );
        return (followed.reached() > 0 && refusal.is_none_or(reads_counter))
            .then_some(Partial::Stops);
    };
    // A last entry that is never set looks like a given queen, but more boards are then counted.
    let counts_those =
        counters.runs.is_empty() || counters.runs.contains(&(followed.reached() as usize));
    if counts_those && has_every_solution_with_a_queen(followed) {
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
        Some(cause) if is_right_to_its_last => reads_counter(cause).then_some(Partial::Stops),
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
