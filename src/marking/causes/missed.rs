//! A safe square gets no queen.

use super::base_case::{last_branch, too_early};
use super::history::History;
use super::safety::SafetyCall;
use super::search::RecordedSearch;
use crate::marking::board::Try;
use crate::messages::Message;
use crate::puzzle::Square;
use crate::recording::{Kind, SourceLine, TracedLine};
use crate::text::printable;
use crate::timeline::{Blamed, Cause};

/// The test that refused it, or the line that kept it from being tried.
pub fn safe_square(search: &RecordedSearch, square: Square, until: usize) -> Option<Cause> {
    let level = square.column.offset();
    let pair = search.program.pair(search.own(square));
    let (parent, tries) = search.last_loop(level, until);
    let cause = if let Some(one) = search.try_of(square, until) {
        refused(search, one, |line| msg!(cause_refuses_safe, line, pair))?
    } else if let (Some(first), Some(last)) = (tries.first(), tries.last()) {
        match left_loop(search, last) {
            Some(left) => Cause { detail: Some(msg!(cause_never_tried, pair)), ..left },
            None => short_loop(search, first, last, Message::verbatim(pair))?,
        }
    } else {
        let parent = parent?;
        let test = last_branch(search, parent.start..parent.until.min(until) + 1)?;
        if !search.is_own_branch(&test, parent) || search.is_about_level(&test, parent) {
            too_early(search, &test, level)
        } else if search.chooser().kind == Kind::For {
            return None;
        } else {
            // A program such as `x[k]++; if (safe(k))` stores a square before it tests it. The
            // parent only seemed to be placed, so it is the parent's test that refused a square.
            return safe_square(search, parent.square?, until);
        }
    };
    Some(Cause { square: Some(Blamed::Missed(square)), ..cause })
}

/// With no queen there is no board to read, but every square of an empty board is safe.
pub fn no_queen_placed(search: &RecordedSearch) -> Option<Cause> {
    let Some(first) = search.tries.all.first() else {
        let log = search.log;
        let chooser = search.chooser();
        let has_looped =
            (0..log.len()).any(|it| log.statement(it).is_some_and(|it| it.id == chooser.id));
        let test = last_branch(search, 0..log.len()).filter(|_| !has_looped)?;
        return Some(too_early(search, &test, 0));
    };
    let choice = search.choice_of(first)?;
    let is_stuck = search.tries.all.iter().all(|it| it.recursion.is_none()) && search.size.n() > 1;
    refused(search, first, |line| msg!(cause_refuses_first, line, choice = choice.clone()))
        .filter(|_| is_stuck)
}

fn refused(
    search: &RecordedSearch,
    one: &Try,
    says: impl Fn(SourceLine) -> Message,
) -> Option<Cause> {
    let tests = search.tests(one);
    let branch = tests.iter().rfind(|test| search.is_own_branch(test, one))?;
    if one.recursion.is_some() {
        return None;
    } else if search.is_about_level(branch, one) {
        let queens = one.level + 1;
        let is_base_case = branch.statement?.kind == Kind::If && queens < search.size.len();
        return is_base_case.then(|| too_early(search, branch, queens));
    }
    // If the branch calls a function, the last test in there has decided.
    let end = search.log.next_in_call(branch.record).unwrap_or(usize::MAX);
    let last_test = tests.iter().rfind(|test| test.record < end)?;
    let calls = SafetyCall::all_of(search, one);
    let call =
        calls.last().filter(|call| call.has_line(last_test.record) || call.is_made_by(branch));
    let return_line = call.and_then(SafetyCall::return_line);
    let test = match (call.and_then(|call| call.says_safe(search)), return_line) {
        (Some(true), _) => branch,
        (_, Some(line)) if is_decided_by(last_test, line) => last_test,
        // No test has found anything, and the function's last line refuses the square.
        (Some(false), Some(line)) => line,
        (None, Some(_)) => branch,
        (_, None) if missing_return(search, branch).is_some() => branch,
        (_, None) => last_test,
    };
    let is_elsewhere =
        return_line.is_some_and(|line| line.place != test.place || test.reads().is_empty());
    let returns = call.and_then(SafetyCall::describe_return).filter(|_| is_elsewhere);
    let text = says(test.place);
    let cause = match origin(search, test) {
        Some(origin) => Cause::at(test.record, text).and(numbers_read(test)).and(origin),
        None => Cause::at_test(test, text).and(missing_return(search, test)),
    };
    Some(cause.and(returns))
}

/// Whether this `return` is the test itself, or stands in its body.
fn is_decided_by(test: &TracedLine, return_line: &TracedLine) -> bool {
    let ids = test.statement.zip(return_line.statement);
    ids.is_some_and(|(test, last)| test.id == last.id || test.body.contains(&last.id))
}

/// As in "It read k=1, j=1." The elements that were passed on the way would leave no room.
fn numbers_read(test: &TracedLine) -> Option<Message> {
    let (_, earlier) = test.evaluation.reads.split_last()?;
    let numbers = earlier.iter().filter(|read| read.location.indices.is_empty());
    let values = test.log.statements.values(numbers);
    (!values.is_empty()).then_some(msg!(traced_reads, values))
}

/// The value that has decided a test, and where it came from.
fn origin(search: &RecordedSearch, test: &TracedLine) -> Option<Message> {
    test.evaluation.value.as_ref()?;
    let reads = &test.evaluation.reads;
    let last = reads.last().filter(|last| !last.location.indices.is_empty() || reads.len() == 1)?;
    History::of(search.log, last.location.clone(), test.record).origin(test.record)
}

/// The function that the test has called ends with a loop, and so returns nothing.
fn missing_return(search: &RecordedSearch, test: &TracedLine) -> Option<Message> {
    let log = search.log;
    let callee = (test.record + 1..log.len())
        .take_while(|&record| log.get(record).is_some_and(|it| it.depth > test.before.calls.len()));
    let last = callee.filter_map(|record| log.statement(record)).last()?;
    last.is_loop().then(|| msg!(cause_no_return, name = printable(&last.function)))
}

/// A `return` or a `break` has ended the loop in this try.
pub fn left_loop(search: &RecordedSearch, one: &Try) -> Option<Cause> {
    let log = search.log;
    let chooser = search.chooser();
    let is_in_loop = |&record: &usize| {
        chooser.kind != Kind::For
            || log.statement(record).is_some_and(|it| chooser.body.contains(&it.id))
    };
    let record = one.own_records(search.log).take_while(is_in_loop).last()?;
    let goes_on = log.next_in_call(record).and_then(|next| log.statement(next));
    let has_left = match log.statement(record)?.kind {
        _ if goes_on.is_some_and(|next| next.id == chooser.id) => false,
        Kind::Return | Kind::Break => true,
        // Python does not record a `return` that stands on the line of its `if`.
        Kind::If => log.statements.is_python && chooser.kind == Kind::For && record + 1 < log.len(),
        _ => false,
    };
    let text = msg!(cause_leaves_loop, line = log.get(record)?.line, pair = search.pair(one)?);
    has_left.then_some(Cause::at(record, text))
}

fn short_loop(search: &RecordedSearch, first: &Try, last: &Try, pair: Message) -> Option<Cause> {
    let line = search.log.get(last.start)?.line;
    let name = search.choice_name(last)?;
    let text = msg!(cause_short_loop, line, name, first = first.value, last = last.value);
    // A crash ends a loop too.
    let has_ended =
        search.log.statement(last.end).is_some_and(|it| search.tries.choice.is_set_by(it));
    let detail = Some(msg!(cause_never_tried, pair));
    has_ended.then_some(Cause { detail, ..Cause::at(last.end, text) })
}
