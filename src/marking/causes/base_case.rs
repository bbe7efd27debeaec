//! The search stops before the board is full, or goes on when it is.

use super::search::RecordedSearch;
use crate::recording::{Expression, Kind, TracedLine};
use crate::timeline::Cause;

pub fn too_early(search: &RecordedSearch, test: &TracedLine, queens: usize) -> Cause {
    let line = test.place;
    let n = search.size.n();
    Cause::at_test(test, msg!(cause_stops_early, line, queens, n))
}

/// The last branch that the function which chooses has taken among these records.
pub fn last_branch<'a>(
    search: &RecordedSearch<'a>,
    records: std::ops::Range<usize>,
) -> Option<TracedLine<'a>> {
    let is_branch = |record: usize| {
        search.log.statement(record).is_some_and(|it| {
            it.kind == Kind::If
                && it.function == search.chooser().function
                && !it.calls_own_function()
        })
    };
    records.into_iter().rfind(|&record| is_branch(record)).map(|record| search.log.line(record))
}

/// The test that lets a full board go on to another level, with nothing done about it.
pub fn passed_over(search: &RecordedSearch) -> Option<Cause> {
    let beyond = search.tries.all.iter().find(|it| it.level == search.size.len())?;
    let (Some(last_queen), _) = search.last_loop(beyond.level, beyond.start) else { return None };
    let test = last_branch(search, last_queen.start..beyond.start)?;
    // A line such as `count = 0` only prepares the loop.
    let is_idle = |record: usize| {
        search.log.statement(record).is_none_or(|it| {
            let sets_constant = matches!(
                (&it.targets[..], &it.expression),
                ([Expression::Variable(_)], Expression::Constant(_))
            );
            it.kind != Kind::Simple || it.calls_own_function() || sets_constant
        })
    };
    let does_nothing = (test.record + 1..beyond.start).all(is_idle)
        && test.writes().is_empty()
        && test.before.printed == test.after.printed;
    let is_base_case =
        !search.is_own_branch(&test, last_queen) || search.is_about_level(&test, last_queen);
    (search.tries.are_nested && does_nothing && is_base_case)
        .then(|| Cause::at_test(&test, msg!(cause_passes_full_board, line = test.place)))
}
