//! An index outside its array.

use crate::recording::{Access, Log, MOST_ENTRIES, ProgramState, SourceLine};
use crate::timeline::Cause;

/// The first such index, from this record on.
pub fn outside_array(log: &Log, from: usize) -> Option<Cause> {
    let mut state = ProgramState::default();
    for (index, record) in log.records().enumerate() {
        state.apply(record);
        let Some(statement) = log.statement(index).filter(|_| index >= from) else { continue };
        let evaluation = log.statements.evaluate(statement, &state);
        for (accesses, is_write) in [(evaluation.reads, false), (evaluation.writes, true)] {
            for access in &accesses {
                if let Some(length) = access.outside {
                    return Some(describe(log, index, record.line, access, length, is_write));
                }
            }
        }
    }
    None
}

fn describe(
    log: &Log,
    record: usize,
    line: SourceLine,
    access: &Access,
    length: usize,
    is_write: bool,
) -> Cause {
    let element = access.location.to_string();
    let mut list = access.location.clone();
    list.indices.pop();
    let name = list.to_string();
    let bounds = match length {
        MOST_ENTRIES => msg!(cause_array_starts_at_0, name),
        _ => msg!(cause_array_bounds, name, last = length - 1),
    };
    let text = if is_write {
        msg!(cause_writes_outside, line, element, bounds)
    } else {
        msg!(cause_reads_outside, line, element, bounds)
    };
    let values = log.statements.values(&access.index_reads);
    let detail = (!values.is_empty()).then_some(msg!(cause_index_values, values));
    Cause { detail, element: Some(list), ..Cause::at(record, text) }
}
