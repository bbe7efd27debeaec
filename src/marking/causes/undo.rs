//! A try ends, and a variable is not as it was before.

use itertools::Itertools;

use super::history::History;
use super::search::RecordedSearch;
use crate::marking::board::Try;
use crate::messages::Message;
use crate::recording::{Access, Expression, Kind, Location, Statement, Value};
use crate::timeline::{Blamed, Cause};

/// Each costs a pass over the recording.
const MOST_WATCHED: usize = 40;

/// The first try to leave a change in the board, or in a list that the `blamed` try has read.
pub fn not_undone(
    search: &RecordedSearch,
    blamed: Option<&Try>,
    board: Option<&str>,
    until: usize,
) -> Option<Cause> {
    let until = blamed.map_or(until, |blamed| blamed.start);
    let tests = blamed.map(|blamed| search.tests(blamed)).unwrap_or_default();
    let reads = tests.iter().flat_map(|test| test.reads()).collect_vec();
    let mut watched = reads.iter().filter(|read| is_watched(read, &reads)).cloned().collect_vec();
    watched.extend(board.map(|name| Access::to(Location::whole(&name.into()), None)));
    // A list that each try makes afresh needs no undo.
    watched.retain(|it| !search.assignments().any(|(target, _)| *target == variable(&it.location)));
    let watched = watched.into_iter().unique_by(|it| it.location.clone()).take(MOST_WATCHED);
    let histories = watched
        .map(|read| (History::of(search.log, read.location, until), read.value))
        .collect_vec();
    // With no recursion, a queen stays when her try ends.
    let ended = search.tries.all.iter().filter(|it| search.tries.are_nested && it.until <= until);
    // If a try ends with its call, as in `return solve(row + 1)`, nothing shows what it left.
    let ended = ended.filter(|it| {
        search
            .log
            .statement(it.end)
            .is_none_or(|it| it.kind != Kind::Return || !it.calls_own_function())
    });
    for one in ended.sorted_by_key(|it| it.until) {
        for (history, read) in &histories {
            let old = history.value_at(one.start + 1);
            let Some(new) = history.value_at(one.end) else {
                continue;
            };
            let is_what_was_read =
                history.location.indices.is_empty() || read.as_ref() == Some(new);
            if old != Some(new)
                && is_what_was_read
                && let Some(cause) = describe(search, one, history, old, new, board)
            {
                return Some(cause);
            }
        }
    }
    None
}

/// An element is watched, and a whole list only if none of its elements was read.
fn is_watched(read: &Access, reads: &[Access]) -> bool {
    let is_element = |other: &Access| {
        other.location.variable == read.location.variable && !other.location.indices.is_empty()
    };
    is_element(read)
        || (matches!(read.value, Some(Value::List(_))) && !reads.iter().any(is_element))
}

fn describe(
    search: &RecordedSearch,
    one: &Try,
    history: &History,
    old: Option<&Value>,
    new: &Value,
    board: Option<&str>,
) -> Option<Cause> {
    let statements = &search.log.statements;
    let mut location = history.location.clone();
    let mut old = old;
    let mut new = new;
    // A set may change its order, and still hold the same.
    while let (Some(Value::List(before)), Value::List(after)) = (old, new)
        && before.len() == after.len()
    {
        let is_reordered = before.iter().counts() == after.iter().counts();
        let index =
            before.iter().zip(after.iter()).position(|(a, b)| a != b).filter(|_| !is_reordered)?;
        location = location.element(index);
        old = Some(&before[index]);
        new = &after[index];
    }
    // A list of queens needs no undo, since its old entries are never read.
    let is_list_of_queens = location.indices.len() == 1
        && matches!(new, Value::Int(_))
        && (board == Some(&location.variable)
            || is_assigned(search, &location, |value| !is_flag(value)));
    let name = location.to_string();
    let literal = |value: &Value| statements.literal(value);
    let (left, was) = match (old, new) {
        // A map keeps a key that was only ever set to false.
        (_, Value::List(_)) if is_assigned(search, &location, |_| true) => return None,
        (Some(Value::List(before)), Value::List(after)) => (
            msg!(cause_has_entries, name, count = after.len()),
            msg!(cause_was_value, value = before.len()),
        ),
        (Some(_), _) if is_list_of_queens => return None,
        (Some(old), _) => (
            msg!(cause_is_value, name, value = literal(new)),
            msg!(cause_was_value, value = literal(old)),
        ),
        (None, _) => (msg!(cause_is_value, name, value = literal(new)), msg!(cause_was_absent)),
    };
    let text = msg!(
        cause_not_undone,
        line = search.log.get(one.last)?.line,
        pair = search.pair(one)?,
        left
    );
    let changed =
        history.line_of_change_after(one.start + 1).map(|line| msg!(cause_changed_by, line));
    let detail = Some(Message::sentences([was].into_iter().chain(changed)));
    let square = one.square.map(Blamed::NotUndone);
    Some(Cause { detail, element: Some(location), square, ..Cause::at(one.last, text) })
}

/// Whether the search gives such a value to an element of this list.
fn is_assigned(search: &RecordedSearch, list: &Location, is_such: fn(&Expression) -> bool) -> bool {
    search.assignments().any(|(target, value)| {
        matches!(target, Expression::Element(owner, _) if **owner == variable(list))
            && is_such(value)
    })
}

/// A flag is set to a constant, or counted up and down.
fn is_flag(value: &Expression) -> bool {
    match value {
        Expression::Binary(_, old, _) => matches!(**old, Expression::Element(..)),
        _ => matches!(value, Expression::Constant(_)),
    }
}

fn variable(location: &Location) -> Expression {
    Expression::Variable(location.name().into())
}

/// The calls share their choice, so the first one that returns has changed its caller's.
pub fn changed_by_call(search: &RecordedSearch) -> Option<Cause> {
    let log = search.log;
    let tries = search.tries.all.iter();
    let one =
        tries.filter(|it| it.is_placed && it.recursion.is_some()).min_by_key(|it| it.until)?;
    let call = one
        .own_records(search.log)
        .find(|&it| log.statement(it).is_some_and(Statement::calls_own_function))?;
    let choice_at = |record: usize| {
        log.statements.value_of(search.tries.choice.target, &log.around(record)[0])?.number()
    };
    let after = log.next_in_call(call)?;
    let old = one.value;
    let new = choice_at(after)?;
    let text = msg!(
        cause_call_changes_choice,
        line = log.get(call)?.line,
        name = search.choice_name(one)?,
        old,
        new
    );
    // A program may take its choice back from the list of queens.
    (new != old && choice_at(one.end)? != old).then_some(Cause::at(call, text))
}
