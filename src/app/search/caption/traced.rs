//! What a line of a student's own program has done, and what `run` has found of the program.

use itertools::Itertools;

use crate::app::search::faulty_run;
use crate::app::{Sentence, Tone};
use crate::recording::{Kind, TracedLine, Value, shortened};
use crate::text::{printable, printable_line};
use crate::timeline::{Cause, LastEvent, SearchState, StepSize, Traced};

/// In characters, some of which may be wide.
const LONGEST_OUTPUT: usize = 48;

/// `None` where the usual sentence will do.
pub fn of(traced: &Traced, state: &SearchState) -> Option<Sentence> {
    let line = &traced.log.line(state.record);
    let verdict = Sentence::from(&traced.summary);
    if let Some(Cause { text, detail, .. }) = state.cause_here().cloned() {
        return Some(if traced.summary.is_correct == Some(true) {
            Sentence { detail, ..Tone::Failure.says(msg!(tag_bug), text) }
        } else {
            Sentence { text, detail, ..verdict }
        });
    }
    if state.is_between_stops {
        let is_cut_here =
            !traced.is_whole && !traced.is_recording && line.record + 1 == traced.log.len();
        let sentence = of_line(traced, line);
        return Some(if is_cut_here {
            sentence.and(msg!(traced_last_recorded_line))
        } else {
            sentence
        });
    }
    if state.last_event == LastEvent::Start {
        return Some(verdict);
    }
    let mut sentence = faulty_run::sentence(state)?;
    let values = traced.log.statements.values(&line.reads());
    if matches!(state.last_event, LastEvent::Rejected { .. }) && !values.is_empty() {
        sentence.detail.get_or_insert(msg!(traced_test_reads, line = line.place, values));
    } else if state.step_size == StepSize::Lines {
        sentence.detail.get_or_insert_with(|| of_line(traced, line).text);
    }
    Some(sentence)
}

fn of_line(traced: &Traced, done: &TracedLine) -> Sentence {
    let statements = &traced.log.statements;
    let log = &traced.log;
    let line = done.place;
    if let Some(call) = call_made(done) {
        return Tone::Now.says(msg!(tag_call), msg!(traced_calls, line, call));
    }
    let name = done.function();
    let result = done.result();
    let writes = statements.values(&done.writes());
    let (tag, text) = match (done.statement.map(|statement| statement.kind), result) {
        (Some(Kind::If | Kind::While), result) => {
            let text = match result.map(|result| statements.literal(&result)) {
                Some(truth) => msg!(traced_tests, line, truth),
                None => msg!(traced_line_done, line),
            };
            let values = statements.values(&done.reads());
            let detail = (!values.is_empty()).then_some(msg!(traced_reads, values));
            return Sentence { detail, ..Tone::Now.says(msg!(tag_test), text) };
        }
        (Some(Kind::For), Some(Value::Bool(false))) => {
            (msg!(tag_loop), msg!(traced_loop_ends, line))
        }
        (Some(Kind::For), _) if !writes.is_empty() => {
            (msg!(tag_loop), msg!(traced_loop_goes_on, line, values = writes))
        }
        (Some(Kind::Return), Some(value)) => (
            msg!(tag_return),
            msg!(traced_returns_value, line, name, value = statements.literal(&value)),
        ),
        (Some(Kind::Return), None) => (msg!(tag_return), msg!(traced_returns, line, name)),
        (None, _) if log.has_returned(done.record) => {
            (msg!(tag_return), msg!(traced_returns, line, name))
        }
        (Some(Kind::Break), _) => (msg!(tag_loop), msg!(traced_breaks, line)),
        (Some(Kind::Continue), _) => (msg!(tag_loop), msg!(traced_continues, line)),
        _ => match printed(traced, done) {
            Some(text) => (msg!(tag_print), msg!(traced_prints, line, text)),
            None if writes.is_empty() => (msg!(tag_next), msg!(traced_line_done, line)),
            None => (msg!(tag_store), msg!(traced_sets, line, values = writes)),
        },
    };
    Tone::Now.says(tag, text)
}

/// As in `solve(row=2)`. A list would be too long to show.
fn call_made(line: &TracedLine) -> Option<String> {
    let next = line.log.get(line.record + 1).filter(|it| it.depth > line.before.calls.len())?;
    let mut arguments = next.locals.iter().filter_map(|(name, value)| {
        let number = value.number().filter(|_| !name.contains('.'))?;
        Some(format!("{name}={number}"))
    });
    let call = format!("{}({})", next.call.as_ref()?, arguments.join(", "));
    Some(shortened(&printable(&call), LONGEST_OUTPUT))
}

/// The first line that it has printed, unless that is blank.
fn printed(traced: &Traced, line: &TracedLine) -> Option<String> {
    let all = &traced.output;
    let bytes =
        all.get(line.before.printed as usize..all.len().min(line.after.printed as usize))?;
    let text = (traced.decode)(&bytes[..bytes.len().min(4 * LONGEST_OUTPUT)]);
    Some(shortened(&printable_line(text.trim().lines().next()?), LONGEST_OUTPUT))
}
