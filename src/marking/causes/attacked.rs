//! A queen goes where none may stand.

use super::search::RecordedSearch;
use crate::marking::board::Try;
use crate::puzzle::{Pair, Square};
use crate::recording::{Access, TracedLine};
use crate::timeline::{Blamed, Cause};

/// The test that has looked at the attacker, or else the last test of the square.
pub fn let_through(search: &RecordedSearch, one: &Try, attacker: Square) -> Option<Cause> {
    let program = search.program;
    let queen = search.own(one.square?);
    let attacker = search.own(attacker);
    let tests = search.tests(one);
    let Pair { row, column } = program.pair(attacker);
    let [level, choice] =
        [attacker.column.offset(), attacker.row.offset()].map(|it| program.number(it) as i64);
    let is_attacker = |read: &Access| match read.location.indices[..] {
        [index] => index == level && read.value.as_ref().and_then(|it| it.number()) == Some(choice),
        [first, second] => [first, second] == [row as i64, column as i64],
        _ => false,
    };
    let has_seen_her = |test: &&TracedLine| test.evaluation.reads.iter().any(is_attacker);
    let is_of_square =
        |test: &&TracedLine| search.is_own_branch(test, one) && !search.is_about_level(test, one);
    let test = tests.iter().rfind(has_seen_her).or(tests.iter().rfind(is_of_square))?;
    let pair = program.pair(queen);
    let by = program.pair(attacker);
    let text = msg!(
        cause_lets_through,
        line = test.number,
        pair,
        by,
        shared = program.same_line(attacker, queen)
    );
    Some(Cause { square: Some(Blamed::Attacked(queen)), ..Cause::at_test(test, text) })
}

/// A loop goes one past the board, and the search goes on from there.
pub fn off_board(search: &RecordedSearch) -> Option<Cause> {
    let is_off =
        |it: &&Try| it.square.is_none() && it.level < search.size.len() && it.recursion.is_some();
    let one = search.tries.all.iter().find(is_off)?;
    let line = search.log.get(one.start)?.line;
    let choice = search.choice_of(one)?;
    let first = search.program.number(0);
    let last = search.program.number(search.size.len() - 1);
    Some(Cause::at(one.start, msg!(cause_off_board, line, choice, first, last)))
}
