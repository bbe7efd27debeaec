//! The values that one variable or element has had, and the lines that gave it those.

use crate::recording::{Location, Log, ProgramState, Value};

pub struct History<'a> {
    log: &'a Log,
    pub location: Location,
    /// Each new value, with the first record that shows it. `None` is an element that is not there.
    changes: Vec<(usize, Option<Value>)>,
}

impl<'a> History<'a> {
    /// It skips the calls that do not have the variable.
    pub fn of(log: &'a Log, location: Location, until: usize) -> Self {
        let mut state = ProgramState::default();
        let mut changes = Vec::new();
        for (index, record) in log.records().enumerate().take(until.saturating_add(1)) {
            state.apply(record);
            if state.variable(&location.variable).is_some_and(|(_, value)| *value != Value::Null) {
                let value = location.value_in(&state);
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

    pub fn has_changed(&self) -> bool {
        self.changes.len() > 1
    }

    pub fn line_of_last_change(&self) -> Option<u32> {
        self.line_of(self.changes.last()?.0)
    }

    pub fn line_of_change_after(&self, record: usize) -> Option<u32> {
        self.line_of(self.changes.get(self.count_until(record))?.0)
    }

    fn count_until(&self, record: usize) -> usize {
        self.changes.partition_point(|&(shown_by, _)| shown_by <= record)
    }

    /// The line before may be in a function that knows the list by another name. It is then unsure
    /// which of that function's lines made the change.
    fn line_of(&self, shown_by: usize) -> Option<u32> {
        let record = shown_by.checked_sub(1)?;
        let has_name = self.log.statement(record)?.names.contains(&self.location.name().into());
        self.log.get(record).filter(|_| has_name).map(|record| record.line)
    }
}
