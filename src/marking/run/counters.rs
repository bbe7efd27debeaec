//! The variables that a search changes only when it has filled its board.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::recording::{Expression, Kind, Log, Name, Statement, Value, value_of};

/// With fewer calls of one function within each other, its deepest call tells nothing.
const LEAST_RECURSION: usize = 3;

#[derive(Default)]
pub struct SolutionCounters {
    /// Each number that goes up there, or list that grows, and how often its line runs.
    pub names: HashMap<String, usize>,
    /// How often each line runs that runs only there, and the last value of each counter.
    pub amounts: HashSet<i64>,
    /// From the first record of such a line to the last.
    pub span: Range<usize>,
    pub recursion: Option<Recursion>,
}

/// The deepest call of a function that has called itself.
#[derive(Clone, Copy)]
pub struct Recursion {
    depth: usize,
    /// How many calls of that function are within each other there.
    pub calls: usize,
}

/// When one statement has run.
#[derive(Clone, Default)]
struct Runs {
    records: Range<usize>,
    count: usize,
    has_run_elsewhere: bool,
}

impl SolutionCounters {
    /// The board is full at the bottom of the recursion, and in the `solved` ranges of records.
    /// The first serves a search whose board was not found, or whose full boards are wrong.
    pub fn of(log: &Log, solved: &[Range<usize>], solutions: u64) -> Self {
        let recursion = deepest_recursion(log);
        // Some programs make no call for their last queen.
        let bottom = recursion.map_or(usize::MAX, |it| it.depth - 1);
        let mut all = vec![Runs::default(); log.statements.all.len()];
        let mut solved = solved.iter().peekable();
        for (index, record) in log.records().enumerate() {
            while solved.next_if(|range| range.end <= index).is_some() {}
            let Some(statement) = log.statement(index) else { continue };
            let solution = solved.peek().filter(|range| range.contains(&index));
            // A solution that is never removed says nothing of the lines that follow the search.
            if record.depth < bottom && solution.is_some_and(|range| range.end == usize::MAX) {
                continue;
            }
            let runs = &mut all[statement.id];
            runs.records = if runs.count == 0 { index } else { runs.records.start }..index + 1;
            runs.count += 1;
            runs.has_run_elsewhere |= record.depth < bottom && solution.is_none();
        }

        let mut counters = Self { recursion, ..Self::default() };
        let statements = || log.statements.all.iter().zip(&all).filter(|(_, runs)| runs.count > 0);
        for (statement, runs) in statements() {
            if statement.kind == Kind::Simple && !runs.has_run_elsewhere {
                counters.add(log, statement, runs);
            }
        }
        // A loop over permutations, or over a generator, shows no such place.
        let is_by_runs = counters.names.is_empty();
        for (statement, runs) in statements() {
            if is_by_runs && runs.count as u64 == solutions && counted_up(statement).is_some() {
                counters.add(log, statement, runs);
            }
        }
        counters
    }

    /// Whether this test may stop the search after some solutions, as `if (count == 3)` does.
    pub fn are_read_by(&self, test: &Statement) -> bool {
        test.is_test() && test.names.iter().any(|name| self.names.contains_key(own_name(name)))
    }

    fn add(&mut self, log: &Log, statement: &Statement, runs: &Runs) {
        let Range { start, end } = runs.records;
        let span = if self.span.is_empty() { start..end } else { self.span.clone() };
        self.span = span.start.min(start)..span.end.max(end);
        self.amounts.insert(runs.count as i64);
        let last = log.line(end - 1);
        for [before, after] in log.line(start).scopes() {
            for (name, value) in after {
                let old = value_of(before, name).and_then(amount);
                if old.is_some() && amount(value) > old {
                    self.names.insert(own_name(name).to_owned(), runs.count);
                    self.amounts.extend(last.after.variable(name).and_then(|it| it.1.number()));
                }
            }
        }
        // What the last line of a call does to a local may not be recorded.
        if let Some(name) = counted_up(statement) {
            self.names.insert(own_name(name).to_owned(), runs.count);
        }
    }
}

/// The `count` of `count += 1`, and of `count[0] += 1`.
fn counted_up(statement: &Statement) -> Option<&Name> {
    let Expression::Binary("+", old, _) = &statement.expression else { return None };
    statement.targets.contains(old).then(|| variable_of(old))?
}

/// Python and Java often keep a counter in a list of one element.
pub fn variable_of(expression: &Expression) -> Option<&Name> {
    match expression {
        Expression::Variable(name) => Some(name),
        Expression::Element(list, index) if **index == Expression::Constant(Value::Int(0)) => {
            variable_of(list)
        }
        _ => None,
    }
}

/// A field is `self.count` inside its class, and `solver.count` outside.
pub fn own_name(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

fn amount(value: &Value) -> Option<i64> {
    if let Value::List(entries) = value { Some(entries.len() as i64) } else { value.number() }
}

fn deepest_recursion(log: &Log) -> Option<Recursion> {
    let mut functions: Vec<&Name> = Vec::new();
    let mut deepest: Option<Recursion> = None;
    for record in log.records() {
        let Some(function) = &record.call else { continue };
        functions.truncate(record.depth - 1);
        functions.push(function);
        let calls = functions.iter().filter(|&&it| it == function).count();
        if calls >= LEAST_RECURSION && deepest.is_none_or(|it| record.depth > it.depth) {
            deepest = Some(Recursion { depth: record.depth, calls });
        }
    }
    deepest
}
