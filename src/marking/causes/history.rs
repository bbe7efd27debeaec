//! The values that one variable or element has had, and the lines that gave it those.

use crate::messages::Message;
use crate::recording::{
    Expression, Kind, Location, Log, ProgramState, SourceLine, Statement, Value, value_of,
};

pub struct History<'a> {
    log: &'a Log,
    pub location: Location,
    /// Each new value, with the first record that shows it. `None` is an element that is not there.
    changes: Vec<(usize, Option<Value>)>,
}

impl<'a> History<'a> {
    /// It skips the calls that do not have the variable.
    pub fn of(log: &'a Log, location: Location, until: usize) -> Self {
        let name = &location.variable;
        // Another function may have a local of the same name.
        let is_global = log.around(until)[0].is_global(name);
        let mut state = ProgramState::default();
        let mut changes = Vec::new();
        for (index, record) in log.records().enumerate().take(until.saturating_add(1)) {
            state.apply(record);
            let whole = if is_global {
                value_of(&state.globals, name)
            } else {
                state.variable(name).map(|(_, value)| value)
            };
            if let Some(whole) = whole.filter(|whole| **whole != Value::Null) {
                let value = location.part_of(whole);
                if changes.last().is_none_or(|(_, last)| *last != value) {
                    changes.push((index, value));
                }
            }
        }
        Self { log, location, changes }
    }

    /// Just before this record's line runs.
    pub fn value_at(&self, record: usize) -> Option<&Value> {
        self.changes[..self.count_until(record)].last()?.1.as_ref()
    }

    /// Says where the value that it has at `record` came from.
    pub fn origin(&self, record: usize) -> Option<Message> {
        let element = self.location.to_string();
        let statements = &self.log.statements;
        let value = statements.literal(self.value_at(record)?);
        let set_by = |line: SourceLine| {
            msg!(cause_last_set_by, line, element = element.clone(), value = value.clone())
        };
        if self.location.indices.is_empty() {
            // Each call has its own parameters, so a new value need not come from an assignment.
            let &(shown_by, _) = self.changes.last()?;
            let targets = &self.log.statement(shown_by.checked_sub(1)?)?.targets;
            let is_assigned = targets.contains(&Expression::Variable(self.location.name().into()));
            return self.line_of(shown_by).filter(|_| is_assigned).map(set_by);
        } else if let [_, .., (shown_by, _)] = self.changes[..] {
            return self.line_of(shown_by).map(set_by);
        }
        // A line may have given it the value that it already had.
        let is_global = self.log.around(record)[0].is_global(&self.location.variable);
        let mut origin = msg!(cause_never_set, element = element.clone(), value = value.clone());
        let mut state = ProgramState::default();
        for (index, earlier) in self.log.records().enumerate().take(record) {
            state.apply(earlier);
            let Some(statement) = self.log.statement(index) else { continue };
            let is_named = statement.names.contains(&self.location.name().into());
            if !is_named || state.is_global(&self.location.variable) != is_global {
                continue;
            }
            let writes = statements.evaluate(statement, &state).writes;
            if writes.iter().any(|write| write.location == self.location) {
                origin = set_by(earlier.line);
            } else if may_set_more(statement, writes.len()) {
                origin =
                    msg!(cause_never_changed, element = element.clone(), value = value.clone());
            }
        }
        Some(origin)
    }

    pub fn line_of_change_after(&self, record: usize) -> Option<SourceLine> {
        self.line_of(self.changes.get(self.count_until(record))?.0)
    }

    fn count_until(&self, record: usize) -> usize {
        self.changes.partition_point(|&(shown_by, _)| shown_by <= record)
    }

    /// The line before may be in a function that knows the list by another name. It is then unsure
    /// which of that function's lines made the change.
    fn line_of(&self, shown_by: usize) -> Option<SourceLine> {
        let record = shown_by.checked_sub(1)?;
        let has_name = self.log.statement(record)?.names.contains(&self.location.name().into());
        self.log.get(record).filter(|_| has_name).map(|record| record.line)
    }
}

/// It is not known what `memset(a, 0, 9)` sets, or `a[k++] = 0`, or `for (bool &flag : a)`.
fn may_set_more(statement: &Statement, known_writes: usize) -> bool {
    let elements = statement.targets.iter().filter(|it| matches!(it, Expression::Element(..)));
    let is_call =
        statement.kind == Kind::Simple && matches!(statement.expression, Expression::Call(..));
    is_call || statement.kind == Kind::For || elements.count() > known_writes
}
