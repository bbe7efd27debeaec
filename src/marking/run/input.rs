//! Whether the input that `queens` has chosen suits the program.
//!
//! Without `--input`, a program gets the size of the board. It may have asked for something else,
//! such as the first queen's row or a choice from a menu.

use std::collections::HashSet;

use super::counters::own_name;
use super::findings::Findings;
use crate::marking::evidence::Evidence;
use crate::messages::Message;
use crate::recording::{Expression, Statement, Value};

/// A program has used its size within this many lines after reading it.
const LINES_TO_FIRST_LOOP: usize = 2000;

/// Why its input, and not its code, may be at fault.
pub fn doubt_about_input(evidence: &Evidence, findings: &Findings) -> Option<Message> {
    if evidence.run.has_run_out_of_input() {
        return Some(msg!(run_needs_more_input));
    }
    if !evidence.run.has_read_input || evidence.options.is_input_given {
        return None;
    }
    let read_at = evidence.run.stream.input_read_at.unwrap_or(evidence.log.len());
    let wrong_step = findings.followed.steps().pop().filter(|_| !findings.followed.is_correct());
    let wrong_at = findings.cause.as_ref().map(|it| it.record).or(wrong_step.map(|it| it.0));
    // Many programs read a key at their end, to keep their window open.
    let is_harmless = wrong_at.is_some_and(|record| record + 1 < read_at)
        || evidence.run.is_done_at(read_at)
        || takes_input_as_size(evidence, read_at);
    (!is_harmless).then(|| msg!(run_input_is_not_size, text = evidence.run.request.input.clone()))
}

/// Follows the number that was read from one variable to the next, until it bounds a loop.
fn takes_input_as_size(evidence: &Evidence, read_at: usize) -> bool {
    let log = evidence.log;
    let n = evidence.options.size.unwrap_or_default().len();
    // A size of its own would be typed, perhaps as `i <= 7` or as `a[9]`.
    let has_own_size = (n - 1..=n + 1).any(|it| evidence.typed.has_in_code(it as u64));
    if !has_own_size && log.len() > read_at {
        return true;
    }
    let mut holders = HashSet::new();
    for (index, record) in log.records().enumerate().skip(read_at).take(LINES_TO_FIRST_LOOP) {
        let names_holder =
            |it: &Statement| it.names.iter().any(|name| holders.contains(own_name(name)));
        let before = index.checked_sub(1).and_then(|it| log.statement(it));
        if before.is_some_and(|it| it.is_loop() && names_holder(it)) {
            return true;
        }
        // `q[0] = first` does not make a list as long as the input says.
        let is_element = |target: &Expression| matches!(target, Expression::Element(..));
        let passes_it_on =
            before.is_some_and(|it| names_holder(it) && !it.targets.iter().any(is_element));
        for (name, value) in record.locals.iter().chain(&record.globals) {
            let is_size = *value == Value::Int(n as i64) || value.entries().len() == n;
            if index == read_at || (passes_it_on && is_size) {
                holders.insert(own_name(name));
            }
        }
    }
    false
}
