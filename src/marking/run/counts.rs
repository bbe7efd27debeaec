//! The numbers that a search has produced, and that the program goes on to use.
//!
//! Such a number is a counter, the length of the list that keeps the solutions, what the search
//! returns, or one of those with some arithmetic, as in `2 * count`.

use std::collections::HashSet;

use itertools::Itertools;

use super::counters::{SolutionCounters, own_name, variable_of};
use crate::marking::evidence::Evidence;
use crate::marking::output::{Count, Task, numbers_in};
use crate::recording::{Expression, Kind, MOST_ENTRIES, ProgramState, Statement, Value};

/// A line that prints more numbers than this is printing a board.
const MOST_PRINTED: usize = 3;

struct Finder<'a> {
    evidence: &'a Evidence<'a>,
    counters: &'a SolutionCounters,
    task: Task,
    /// How many solutions have been on the board.
    reached: u64,
    /// The functions that call themselves, or that return a count.
    searches: HashSet<&'a str>,
    /// The variables that are given a count.
    copies: HashSet<&'a str>,
}

pub fn counts(
    evidence: &Evidence,
    counters: &SolutionCounters,
    task: Task,
    reached: u64,
) -> Vec<Count> {
    let log = evidence.log;
    let statements = &log.statements.all;
    let recursions = statements.iter().filter(|it| it.calls_own_function());
    let recursive: HashSet<&str> = recursions.map(|it| &*it.function).collect();
    let mut finder = Finder {
        evidence,
        counters,
        task,
        reached,
        searches: recursive.clone(),
        copies: HashSet::new(),
    };
    finder.follow_assignments(statements);

    let mut counts = Vec::new();
    let mut state = ProgramState::default();
    let mut have_printed = HashSet::new();
    for (index, record) in log.records().enumerate() {
        state.apply(record);
        let Some(statement) = log.statement(index) else { continue };
        let prints = log.get(index + 1).is_some_and(|next| next.printed > record.printed);
        let prints_again = prints && !have_printed.insert(statement.id);
        let is_used = prints || !recursive.contains(&*statement.function);
        // Until the last solution, a counter only numbers the boards.
        if statement.kind != Kind::Simple || !is_used || counters.span.contains(&index) {
            continue;
        }
        let first_new = counts.len();
        finder.add_counts(&statement.expression, index, &state, &mut counts);
        if finder.calls_search(statement) {
            counts.extend(finder.printed_by(index));
        }
        // A line that prints several times may print parts of the total, such as one for each row.
        for count in &mut counts[first_new..] {
            count.is_certain &= !prints_again;
        }
    }
    counts
}

impl<'a> Finder<'a> {
    /// As from `count` to `total = count`, and on to the function that has `return total`.
    fn follow_assignments(&mut self, statements: &'a [Statement]) {
        let mut known = usize::MAX;
        while known != self.searches.len() + self.copies.len() {
            known = self.searches.len() + self.copies.len();
            for statement in statements {
                if !self.calls_search(statement) && !self.is_named_count(&statement.expression) {
                    continue;
                }
                if statement.kind == Kind::Return {
                    self.searches.insert(&statement.function);
                } else if statement.kind == Kind::Simple {
                    let targets = statement.targets.iter().filter_map(variable_of);
                    self.copies.extend(targets.map(|name| own_name(name)));
                }
            }
        }
    }

    fn calls_search(&self, statement: &Statement) -> bool {
        statement.names.iter().any(|name| self.searches.contains(own_name(name)))
    }

    fn is_named_count(&self, expression: &Expression) -> bool {
        let name = variable_of(without_arithmetic(expression).0).map(|name| own_name(name));
        name.is_some_and(|it| self.counters.names.contains_key(it) || self.copies.contains(it))
    }

    /// Under another name, a counter is known by its value.
    fn has_value_of_count(&self, expression: &Expression, state: &ProgramState) -> bool {
        let (operand, is_length) = without_arithmetic(expression);
        let mut amounts = self.counters.amounts.iter().copied().filter(|&amount| amount > 1);
        match self.evidence.log.statements.value_of(operand, state) {
            Some(Value::List(entries)) if is_length => {
                amounts.any(|amount| (amount as usize).min(MOST_ENTRIES) == entries.len())
            }
            Some(Value::Int(value)) => variable_of(operand).is_some() && amounts.contains(&value),
            _ => false,
        }
    }

    /// The value of a counter that has never gone up, or the length of its empty list.
    fn unused_counter(&self, expression: &Expression, state: &ProgramState) -> Option<i64> {
        let statements = &self.evidence.log.statements;
        let (operand, is_length) = without_arithmetic(expression);
        let Some(Value::Int(value @ ..=0)) = statements.value_of(expression, state) else {
            return None;
        };
        // A counter is only set to a constant, or changed from its own value. A time of 0 is not.
        let name = variable_of(operand).map(|name| own_name(name));
        let is_target =
            |it: &Expression| variable_of(it).is_some_and(|it| Some(own_name(it)) == name);
        let mut setters =
            statements.all.iter().filter(|it| it.targets.iter().any(is_target)).peekable();
        let only_counts = |it: &Statement| {
            // The values of `int count = 0, n = 8;` are not kept.
            if it.kind == Kind::Simple && it.targets.len() > 1 {
                return true;
            }
            match &it.expression {
                Expression::Constant(_) => true,
                // As in `count -= 1`, or in `count = count`.
                Expression::Binary(_, old, _) => is_target(old),
                other => is_target(other),
            }
        };
        (is_length || (setters.peek().is_some() && setters.all(only_counts))).then_some(value)
    }

    /// Looks through an expression, and through the arguments of its calls.
    fn add_counts(
        &self,
        expression: &Expression,
        record: usize,
        state: &ProgramState,
        counts: &mut Vec<Count>,
    ) {
        let log = self.evidence.log;
        if self.is_named_count(expression) || self.has_value_of_count(expression, state) {
            match log.statements.value_of(expression, state) {
                Some(Value::Int(value)) => {
                    counts.extend(self.count(value, expression));
                    // Java prints `"Total: " + count + 1` as 921.
                    let printed = self.printed_by(record).into_iter();
                    counts.extend(printed.map(|count| Count { is_certain: false, ..count }));
                }
                Some(_) => {}
                // A long list is not recorded whole, and a division is not worked out.
                None => counts.extend(self.printed_by(record)),
            }
            return;
        }
        if !log.printed_by(record).is_empty() {
            let unused = self.unused_counter(expression, state);
            counts.extend(unused.map(|value| Count { value, is_certain: false }));
        }
        let operands = match expression {
            Expression::Call(_, arguments) => arguments.iter().collect(),
            Expression::Binary(_, left, right) => vec![&**left, &**right],
            _ => Vec::new(),
        };
        for operand in operands {
            self.add_counts(operand, record, state, counts);
        }
    }

    fn count(&self, value: i64, expression: &Expression) -> Option<Count> {
        let name = variable_of(without_arithmetic(expression).0);
        let runs = name.and_then(|name| self.counters.names.get(own_name(name)));
        let is_size = value == self.task.size.len() as i64 && runs.is_none();
        // Brute force reaches far more full boards than solutions, and a search may return its
        // work.
        let counts_more = runs.map_or(value, |&runs| runs as i64) > 2 * self.task.solutions as i64;
        // It may count only one kind of solution, such as those with a queen in a corner.
        let counts_fewer = runs.is_some_and(|&runs| (runs as u64) < self.reached);
        (!is_size).then_some(Count { value, is_certain: !counts_more && !counts_fewer })
    }

    /// The numbers that this record's line has printed, apart from its strings and its variables.
    fn printed_by(&self, record: usize) -> Vec<Count> {
        let Evidence { run, log, typed, .. } = self.evidence;
        let bytes = log.printed_by(record);
        let text = run.copy_output.get(bytes.start..bytes.end.min(run.copy_output.len()));
        let Some(text) = text.filter(|text| !text.is_empty()) else { return Vec::new() };
        let line = log.line(record);
        let mut numbers = numbers_in(0, &String::from_utf8_lossy(text));
        let known = line.reads().into_iter().filter_map(|read| read.value?.number());
        let in_line = typed.in_strings.iter().filter(|(place, _)| *place == line.place);
        for known in known.map(|it| it.to_string()).chain(in_line.map(|(_, it)| it.text.clone())) {
            if let Some(at) = numbers.iter().position(|number| number.text == known) {
                numbers.remove(at);
            }
        }
        let values = numbers.iter().filter_map(|number| number.text.parse().ok());
        let mut counts =
            Vec::from_iter(values.filter_map(|it| self.count(it, &Expression::Unknown)));
        let is_only_one = counts.len() == 1;
        counts.iter_mut().for_each(|count| count.is_certain &= is_only_one);
        if numbers.len() > MOST_PRINTED { Vec::new() } else { counts }
    }
}

/// The `found` of `2 * len(found) + 1`, and whether its length is taken.
fn without_arithmetic(expression: &Expression) -> (&Expression, bool) {
    match expression {
        Expression::Binary("+" | "-" | "*" | "/" | "//", left, right) => {
            match (&**left, &**right) {
                (operand, Expression::Constant(Value::Int(_)))
                | (Expression::Constant(Value::Int(_)), operand) => without_arithmetic(operand),
                _ => (expression, false),
            }
        }
        Expression::Call(function, arguments) => match (&**function, &arguments[..]) {
            ("len" | "size" | "length", [list]) => (list, true),
            _ => (expression, false),
        },
        _ => (expression, false),
    }
}
