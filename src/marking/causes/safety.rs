//! What a safety function, such as `is_safe(row, col)`, did for one square.

use itertools::Itertools;

use super::search::RecordedSearch;
use crate::marking::board::Try;
use crate::messages::Message;
use crate::puzzle::{Line, Square};
use crate::recording::{Access, Expression, Location, Statement, TracedLine, Value};

/// Looking at a line is slow, and no test of one square needs more.
const MOST_LINES: usize = 400;
/// This many tries show which line of the board each loop walks along.
const SAMPLE: usize = 40;

pub struct SafetyCall<'a> {
    /// Its own lines, in order. There is at least one.
    lines: Vec<TracedLine<'a>>,
    /// Whether it has called another function, whose reads are not among these lines.
    has_called: bool,
}

impl<'a> SafetyCall<'a> {
    /// The calls that this try makes before its last test of the square has its result.
    pub fn all_of(search: &RecordedSearch<'a>, one: &Try) -> Vec<Self> {
        let log = search.log;
        let Some(depth) = log.get(one.start).map(|start| start.depth + 1) else {
            return Vec::new();
        };
        let last_test = search.branches_on_square(one).pop();
        let after_test = last_test.and_then(|test| log.next_in_call(test.record));
        let end = after_test.into_iter().chain(one.recursion).fold(one.until, usize::min);
        let mut calls = Vec::<Self>::new();
        for index in (one.start..=end).take(MOST_LINES) {
            let Some(record) = log.get(index).filter(|it| it.depth >= depth) else { continue };
            if record.depth == depth && record.call.is_some() {
                calls.push(Self { lines: Vec::new(), has_called: false });
            }
            match calls.last_mut() {
                // Java records the closing brace, even after a `return`.
                Some(call) if call.return_line().is_some() && log.statement(index).is_none() => {}
                Some(call) if record.depth == depth => call.lines.push(log.line(index)),
                Some(call) => call.has_called = true,
                None => {}
            }
        }
        calls
    }

    /// The line that has returned its answer.
    pub fn return_line(&self) -> Option<&TracedLine<'a>> {
        self.lines.last().filter(|line| line.return_statement().is_some())
    }

    /// As in "Line 13 returns 0 from hit."
    pub fn describe_return(&self) -> Option<Message> {
        let line = self.return_line()?;
        let value = line.log.statements.literal(&line.returned()?);
        Some(msg!(traced_returns_value, line = line.place, name = line.function(), value))
    }

    pub fn is_made_by(&self, line: &TracedLine) -> bool {
        self.lines[0].record > line.record
    }

    pub fn has_line(&self, record: usize) -> bool {
        self.lines.iter().any(|line| line.record == record)
    }

    /// True means safe in `is_safe`, and attacked in `is_attacked`. So its answer is held against
    /// the one that it gave for the first queen. `None` if either is not known.
    pub fn says_safe(&self, search: &RecordedSearch) -> Option<bool> {
        let answer = |call: &SafetyCall| call.return_line()?.returned()?.truth();
        let first_calls = SafetyCall::all_of(search, search.first_placement()?);
        let first =
            first_calls.iter().find(|it| it.lines[0].function() == self.lines[0].function())?;
        Some(answer(first)? == answer(self)?)
    }

    /// The end of a loop that should have read the `attacker`, and has not. `is_read` says that some
    /// other line has read her.
    pub fn short_loop(
        &self,
        search: &RecordedSearch,
        queen: Square,
        attacker: Square,
        is_read: bool,
    ) -> Option<&TracedLine<'a>> {
        let mut best = None;
        for heading in self.outer_loops() {
            let Some(reads) = self.reads_in(heading) else { continue };
            let end = self
                .lines
                .iter()
                .rfind(|line| line.statement.is_some_and(|it| it.id == heading.id));
            if !reads_grid(search, heading) {
                if !reads.iter().any(|read| may_be_in_list(search, read, attacker)) {
                    return end;
                }
            } else if !is_read
                && reads.iter().all(|read| self.is_empty_square(search, read, attacker))
            {
                let walked = lines_walked_by(search, heading);
                if walked.contains(&queen.line_to(attacker)?) {
                    return end;
                } else if walked.is_empty() {
                    best = best.or(end);
                }
            }
        }
        best
    }

    /// Those that were not left by a `return`.
    fn outer_loops(&self) -> Vec<&'a Statement> {
        let statements = self.lines.iter().filter_map(|line| line.statement);
        let loops = statements.filter(|it| it.is_loop()).unique_by(|it| it.id).collect_vec();
        let last = self.lines.last().and_then(|line| line.statement).filter(|it| !it.is_loop());
        let mut outer = loops.clone();
        outer.retain(|it| !loops.iter().any(|other| other.body.contains(&it.id)));
        outer.retain(|it| last.is_none_or(|last| !it.body.contains(&last.id)));
        outer
    }

    /// The elements that a loop has read. `None` unless it is certain that those are all.
    fn reads_in(&self, heading: &Statement) -> Option<Vec<Access>> {
        let all = &self.lines[0].log.statements.all;
        if self.has_called
            || !all[heading.id..heading.body.end.max(heading.id + 1)].iter().any(has_element)
        {
            return None;
        }
        let mut reads = Vec::new();
        for line in &self.lines {
            if line.statement.is_some_and(|it| is_in_loop(it, heading) && has_element(it)) {
                line.evaluation.value.as_ref()?;
                let elements =
                    line.evaluation.reads.iter().filter(|it| !it.location.indices.is_empty());
                reads.extend(elements.cloned());
            }
        }
        Some(reads)
    }

    /// Whether the grid has something else at the `attacker`'s place than this read has found. That
    /// also shows that the grid is not turned from the way in which it is drawn.
    fn is_empty_square(&self, search: &RecordedSearch, read: &Access, attacker: Square) -> bool {
        let pair = search.program.pair(attacker);
        let indices = vec![pair.row as i64, pair.column as i64];
        let hers = Location { variable: read.location.variable.clone(), indices };
        let value = hers.value_in(&self.lines[0].before);
        read.location.indices.len() != 2 || (value.is_some() && value != read.value)
    }
}

fn is_in_loop(statement: &Statement, heading: &Statement) -> bool {
    statement.id == heading.id || heading.body.contains(&statement.id)
}

fn has_element(statement: &Statement) -> bool {
    statement.expression.parts().iter().any(|part| matches!(part, Expression::Element(..)))
}

fn reads_grid(search: &RecordedSearch, heading: &Statement) -> bool {
    let in_loop = search.log.statements.all.iter().filter(|it| is_in_loop(it, heading));
    let mut parts = in_loop.flat_map(|it| it.expression.parts());
    parts.any(|part| matches!(part, Expression::Element(row, _) if matches!(**row, Expression::Element(..))))
}

/// A list may count its places and its entries from different numbers, so either one is enough.
fn may_be_in_list(search: &RecordedSearch, read: &Access, queen: Square) -> bool {
    let [level, choice] = search.numbers_of(queen);
    read.location.indices == [level] || read.value == Some(Value::Int(choice))
}

/// The kinds of line through the tried square on which this loop reads the grid.
fn lines_walked_by(search: &RecordedSearch, heading: &Statement) -> Vec<Line> {
    let mut walked = Vec::new();
    for one in search.tries.all.iter().take(SAMPLE) {
        let calls = SafetyCall::all_of(search, one);
        for read in calls.iter().filter_map(|call| call.reads_in(heading)).flatten() {
            if let [row, column] = read.location.indices[..]
                && let Some(square) = search.program.square(search.size, row as i32, column as i32)
                && let Some(tried) = one.square.map(|it| search.own(it)).filter(|&it| it != square)
            {
                walked.extend(tried.line_to(square));
            }
        }
    }
    walked
}
