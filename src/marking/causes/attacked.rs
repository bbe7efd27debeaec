//! A queen goes where none may stand.

use super::safety::SafetyCall;
use super::search::RecordedSearch;
use crate::marking::board::Try;
use crate::puzzle::{Pair, Square};
use crate::recording::{Access, Kind, Statement, TracedLine, Value};
use crate::timeline::{Blamed, Cause};

/// A try that has put its queen under attack. The squares are the program's own.
struct Attack<'a> {
    search: &'a RecordedSearch<'a>,
    one: &'a Try,
    queen: Square,
    attacker: Square,
    calls: Vec<SafetyCall<'a>>,
}

/// The line that is nearest to the mistake. That is the first of these that there is:
///
/// 1. a branch that has found the attack, and is not obeyed;
/// 2. a loop that has not read the attacker;
/// 3. a test that has read her, and done nothing;
/// 4. the `return` that calls the square safe;
/// 5. the last branch on the square.
pub fn let_through(search: &RecordedSearch, one: &Try, attacker: Square) -> Option<Cause> {
    let queen = search.own(one.square?);
    let calls = SafetyCall::all_of(search, one);
    let attack = Attack { search, one, queen, attacker: search.own(attacker), calls };
    let tests = search.tests(one);
    // The branch around the placement is true for a safe square, so it is left to the last rule.
    let is_reading =
        |test: &&TracedLine| attack.is_read_by(test) && !attack.leads_to_placement(test);
    let reading = Vec::from_iter(tests.iter().filter(is_reading));
    let finding = reading.iter().copied().find(|test| has_acted(test));

    let mut cause = attack.ignored_branch();
    if finding.is_none() {
        cause = cause.or_else(|| attack.short_loop(!reading.is_empty()));
        cause = cause.or_else(|| Some(attack.lets_pass(innermost(reading.last()?, &tests))));
    }
    cause = cause.or_else(|| attack.wrong_return(finding));
    cause = cause.or_else(|| {
        let last = search.branches_on_square(one).pop()?;
        finding.is_none_or(|it| it.record != last.record).then(|| attack.lets_pass(&last))
    });
    Some(Cause { square: Some(Blamed::Attacked(queen)), ..cause? })
}

impl Attack<'_> {
    fn is_read_by(&self, test: &TracedLine) -> bool {
        let Pair { row, column } = self.search.program.pair(self.attacker);
        let [level, choice] = self.search.numbers_of(self.attacker);
        let is_attacker = |read: &Access| match read.location.indices[..] {
            [index] => index == level && read.value == Some(Value::Int(choice)),
            [first, second] => [first, second] == [row as i64, column as i64],
            _ => false,
        };
        test.evaluation.reads.iter().any(is_attacker)
    }

    fn leads_to_placement(&self, test: &TracedLine) -> bool {
        let body = test.statement.map_or(0..0, |it| it.body.clone());
        self.search.log.statements.all[body].iter().any(Statement::calls_own_function)
    }

    /// A branch that had the other result for the first queen, as in `if (is_safe(i, j));`.
    fn ignored_branch(&self) -> Option<Cause> {
        let for_first = self.search.branches_on_square(self.search.first_placement()?);
        let is_number = |read: &Access| {
            read.location.indices.is_empty() && matches!(read.value, Some(Value::Int(_)))
        };
        let is_ignored = |branch: &TracedLine| {
            let id = branch.statement.filter(|it| it.kind == Kind::If).map(|it| it.id);
            let same = for_first.iter().find(|it| it.statement.map(|it| it.id) == id);
            let results = same.and_then(TracedLine::result).zip(branch.result());
            // `if (j == 1)` differs from square to square, and looks at no queen.
            let is_about_queens =
                branch.evaluation.value.is_none() || !branch.evaluation.reads.iter().all(is_number);
            is_about_queens && results.is_some_and(|(for_safe, now)| for_safe != now)
        };
        let branch = self.search.branches_on_square(self.one).into_iter().find(is_ignored)?;
        let truth = self.search.log.statements.literal(&branch.result()?);
        let text =
            msg!(cause_ignores_test, line = branch.place, truth, pair = self.pair(self.queen));
        Some(Cause::at_test(&branch, text))
    }

    fn short_loop(&self, is_read: bool) -> Option<Cause> {
        let mut calls = self.calls.iter();
        let end =
            calls.find_map(|it| it.short_loop(self.search, self.queen, self.attacker, is_read))?;
        let by = self.pair(self.attacker);
        let shared = self.search.program.same_line(self.attacker, self.queen);
        let text =
            msg!(cause_loop_misses, line = end.place, by, shared, pair = self.pair(self.queen));
        // The variable of a `for` is recorded before it moves on, so it has not ended the loop.
        let is_while = end.statement?.kind == Kind::While;
        Some(if is_while { Cause::at_test(end, text) } else { Cause::at(end.record, text) })
    }

    /// If there are several functions, it is the one that has found the attack.
    fn wrong_return(&self, finding: Option<&TracedLine>) -> Option<Cause> {
        let call = match (&self.calls[..], finding) {
            ([only], _) => only,
            (calls, Some(test)) => calls.iter().find(|call| call.has_line(test.record))?,
            _ => return None,
        };
        let line = call.return_line().filter(|_| call.says_safe(self.search) != Some(false))?;
        let Some(value) = line.returned() else { return Some(self.lets_pass(line)) };
        let text = msg!(
            cause_wrong_return,
            line = line.place,
            value = self.search.log.statements.literal(&value),
            pair = self.pair(self.queen),
            shared = self.search.program.same_line(self.attacker, self.queen),
            by = self.pair(self.attacker)
        );
        let cause = Cause::at_test(line, text);
        let Some(test) = finding.filter(|test| test.record != line.record) else {
            return Some(cause);
        };
        let values = self.search.log.statements.values(&test.reads());
        Some(cause.and(msg!(traced_test_reads, line = test.place, values)))
    }

    fn lets_pass(&self, test: &TracedLine) -> Cause {
        let text = msg!(
            cause_lets_through,
            line = test.place,
            pair = self.pair(self.queen),
            by = self.pair(self.attacker),
            shared = self.search.program.same_line(self.attacker, self.queen)
        );
        let call = self.calls.iter().find(|call| call.has_line(test.record));
        let later = call.filter(|call| call.return_line().is_some_and(|it| it.place != test.place));
        Cause::at_test(test, text).and(later.and_then(SafetyCall::describe_return))
    }

    fn pair(&self, square: Square) -> Pair {
        self.search.program.pair(square)
    }
}

/// Whether a test has made a difference: it has ended its loop, or led to an assignment.
fn has_acted(test: &TracedLine) -> bool {
    let log = test.log;
    let Some(own) = test.statement else { return false };
    let is_true = test.result() == Some(Value::Bool(true));
    match own.kind {
        Kind::While => return !is_true,
        // Python does not record a body that stands on the line of its `if`.
        Kind::If if own.body.is_empty() => return is_true,
        Kind::If => {}
        _ => return false,
    }
    let records = std::iter::successors(Some(test.record), |&record| log.next_in_call(record));
    let later = records.skip(1).map_while(|record| log.statement(record));
    let mut in_same_pass = later.take_while(|it| {
        it.id > own.id && !it.is_loop() && (it.kind != Kind::If || own.body.contains(&it.id))
    });
    let is_in_loop =
        |id: usize| log.statements.all.iter().any(|it| it.is_loop() && it.body.contains(&id));
    in_same_pass.any(|it| match it.kind {
        Kind::Return | Kind::Break => own.body.contains(&it.id) || is_in_loop(it.id),
        Kind::Simple => own.body.contains(&it.id),
        _ => false,
    })
}

/// In `if (grid[y][x]) { if (x == col) return false; }`, the outer test only finds a queen.
fn innermost<'a, 'b>(outer: &'b TracedLine<'a>, tests: &'b [TracedLine<'a>]) -> &'b TracedLine<'a> {
    let body = outer.statement.filter(|it| it.kind == Kind::If).map_or(0..0, |it| it.body.clone());
    let later = tests.iter().skip_while(|test| test.record <= outer.record);
    later
        .take_while(|test| test.statement.is_some_and(|it| body.contains(&it.id)))
        .last()
        .unwrap_or(outer)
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
