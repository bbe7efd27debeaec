//! A loop that does not end.

use std::ops::Range;

use crate::recording::{Log, ProgramState};
use crate::timeline::Cause;

/// The loop that keeps bringing the program back to its last recorded state.
pub fn endless_loop(log: &Log) -> Option<Cause> {
    let last = log.len().checked_sub(1)?;
    let [wanted, _] = log.around(last);
    let mut state = ProgramState::default();
    let mut repeats = Vec::new();
    for (index, record) in log.records().enumerate() {
        state.apply(record);
        let is_at_same_line = record.depth == wanted.calls.len() && log.get(last)?.is_at(record);
        if is_at_same_line && state.calls == wanted.calls && state.globals == wanted.globals {
            repeats.push(index);
        }
        // What is not recorded, such as a random number, could end the loop. It would not let it
        // take the same number of lines twice.
        if let [first, second, third] = repeats[..] {
            let outermost = outermost_loop(log, first..second)?;
            let text = msg!(cause_endless_loop, line = log.get(outermost)?.line);
            return (second - first == third - second).then_some(Cause::at(outermost, text));
        }
    }
    None
}

/// A variable that only grows never repeats. But a search that is only slow goes on moving its
/// queens.
pub fn stalled_loop(log: &Log, last_step: usize) -> Option<Cause> {
    let later = log.len() / 2..log.len();
    let outermost = outermost_loop(log, later).filter(|_| 10 * last_step < log.len())?;
    Some(Cause::at(outermost, msg!(cause_stalled_loop, line = log.get(outermost)?.line)))
}

fn outermost_loop(log: &Log, records: Range<usize>) -> Option<usize> {
    let is_loop = |&record: &usize| log.statement(record).is_some_and(|it| it.is_loop());
    let nesting = |&record: &usize| Some((log.get(record)?.depth, log.statement(record)?.id));
    records.filter(is_loop).min_by_key(nesting)
}
