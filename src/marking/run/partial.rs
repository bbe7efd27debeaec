//! Searches that leave out solutions on purpose.

use itertools::Itertools;

use super::counters::SolutionCounters;
use crate::index::{Progress, count_completions};
use crate::marking::board::{Candidate, Followed};
use crate::marking::causes::{of_search, refused_after_last_queen};
use crate::marking::evidence::Evidence;
use crate::marking::output::{Count, Partial};
use crate::marking::solution_count::solutions_of;
use crate::puzzle::{Size, Square};
use crate::recording::Log;
use crate::timeline::{Cause, Fault, Move};

/// `None` for a search that reaches every solution, and for one that misses some by a bug.
pub fn partial(
    evidence: &Evidence,
    followed: &Followed,
    counters: &SolutionCounters,
    printed: &[Count],
) -> Option<Partial> {
    if followed.reached() >= solutions_of(followed.size) || !evidence.run.is_recorded_to_its_end() {
        return None;
    }
    let log = evidence.log;
    if leaves_out_columns(log, followed, counters, printed) {
        return Some(Partial::FromGivenQueens);
    }
    let found = followed.found.as_ref()?;
    let reads_counter =
        |cause: Cause| log.statement(cause.record).is_some_and(|test| counters.are_read_by(test));
    let reached = followed.reached();
    let cause = of_search(evidence, followed, false);
    let Some(fault) = followed.replay.fault() else {
        // With no undo, a search may reach one solution, and then refuse every square.
        let refusal = refused_after_last_queen(log, followed);
        let is_meant = reached > 0 && cause.or(refusal).is_none_or(reads_counter);
        return is_meant.then_some(Partial::Stops);
    };
    // If the last entry of the board is never set, every solution has the same last queen too.
    // But that program counts more boards than it has reached solutions.
    let counts_only_solutions =
        counters.amounts.is_empty() || counters.amounts.contains(&(reached as i64));
    // Two solutions may have a queen in common by chance, so they need more evidence.
    let has_enough_solutions =
        reached > 2 || (reached == 2 && is_in_column_with_one_queen(fault, found));
    let given = match cause {
        _ if has_enough_solutions && counts_only_solutions => {
            queens_in_every_solution(found, followed.size)
        }
        // No line ends a loop too soon, so these were placed outside any loop.
        None if matches!(fault, Fault::EndsEarly { .. }) => queens_with_no_other_try(followed),
        _ => Vec::new(),
    };
    let completions = || Progress::unwatched(|it| count_completions(followed.size, &given, it));
    if !given.is_empty() && completions() == reached {
        return Some(Partial::FromGivenQueens);
    }
    let is_right_until_last_solution = reached > 0 && followed.replay.solutions() == reached;
    (is_right_until_last_solution && cause.is_some_and(reads_counter)).then_some(Partial::Stops)
}

/// A given queen may be on no board, but only in the flags or the bit masks. The search then has
/// fewer levels than the board has columns, and counts a small part of the solutions. One that
/// turns back too soon by a bug counts more boards than there are solutions.
fn leaves_out_columns(
    log: &Log,
    followed: &Followed,
    counters: &SolutionCounters,
    printed: &[Count],
) -> bool {
    // No square is in more than about a quarter of the solutions.
    let most = solutions_of(followed.size).div_ceil(4) as i64;
    if followed.reached() > 0 || !printed.iter().any(|count| (1..=most).contains(&count.value)) {
        return false;
    }
    // The deepest call only finds that the board is full.
    let levels = followed.levels(log).or(counters.recursion.map(|it| it.calls - 1));
    levels.is_some_and(|levels| levels < followed.size.len())
}

/// Whether the first wrong step is in a column that only ever has one queen.
fn is_in_column_with_one_queen(fault: Fault, found: &Candidate) -> bool {
    let column = match fault {
        Fault::GaveUp { untried } | Fault::EndsEarly { untried: Some(untried) } => untried.column,
        Fault::SkipsColumn { queen, .. } => queen.column,
        _ => return false,
    };
    found.safe_queens().filter(|queen| queen.column == column).all_equal()
}

fn queens_in_every_solution(found: &Candidate, size: Size) -> Vec<Square> {
    let is_in_all = |&queen: &Square| found.reached.iter().all(|it| it.board().has_queen(queen));
    size.squares().filter(is_in_all).collect()
}

/// The queens of the first columns, up to the first column that has had several.
fn queens_with_no_other_try(followed: &Followed) -> Vec<Square> {
    let moves = followed.replay.moves();
    let placed = moves.iter().filter(|it| matches!(it, Move::Place(_))).map(|it| it.square());
    let only_one_in = |column| placed.clone().filter(|it| it.column == column).exactly_one().ok();
    followed.size.columns().map_while(only_one_in).collect()
}
