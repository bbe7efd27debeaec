//! A student's own program: its source, calls, variables and output.

use itertools::Itertools;

use super::code::{CodeLine, CodeView};
use super::stack::{Frame, StackView};
use crate::app::Tone;
use crate::app::sentence::{Emphasis, Phrase, Sentence};
use crate::messages::msg;
use crate::text::cells::{padding, width};
use crate::text::{printable, printable_line};
use crate::timeline::log::{Name, ProgramState, Value, value_of};
use crate::timeline::{LastEvent, SearchState, Source, StepSize, Summary, Traced};

/// No window shows more of the output than this.
const OUTPUT_BYTES: usize = 8192;

pub struct TracedView {
    /// A row for the numbers, and then the rows of each list.
    pub variables: Vec<Vec<Phrase>>,
    /// The end of what it has printed so far.
    pub output: Vec<String>,
    /// Otherwise the search went on after the last step that is shown.
    pub has_every_step: bool,
}

/// One line of a student's program, just after it has run.
pub struct TracedLine<'a> {
    traced: &'a Traced,
    record: usize,
    before: ProgramState,
    after: ProgramState,
    /// Stepping by queens ends before a total is printed, so its last step shows all the output.
    shows_all_output: bool,
}

impl<'a> TracedLine<'a> {
    pub fn of(state: &'a SearchState) -> Option<Self> {
        let Source::Traced(traced) = &state.source else { return None };
        let record = &state.record;
        let [before, after] = traced.log.around(*record);
        let shows_all_output = state.is_at_last_step
            && state.step_size != StepSize::Lines
            && state.wrong_step.is_none();
        Some(Self { traced, record: *record, before, after, shows_all_output })
    }

    fn line(&self) -> u32 {
        self.after.calls.last().map_or(0, |call| call.line)
    }

    /// `None` where the sentence of the step will do.
    pub fn sentence(&self, state: &SearchState) -> Option<Sentence> {
        let Summary { is_correct, tag, headline, board } = self.traced.summary.clone();
        let tone = match is_correct {
            Some(true) => Tone::Solved,
            Some(false) => Tone::Failure,
            None => Tone::Neutral,
        };
        if let Some((_, crash)) =
            self.traced.crash.clone().filter(|(record, _)| *record == self.record)
        {
            return Some(tone.says(tag, crash));
        } else if !state.is_between_stops {
            return (state.last_event == LastEvent::Start)
                .then(|| Sentence { detail: board, ..tone.says(tag, headline) });
        }
        let changed = self.variables().filter(|(_, value, old)| *old != Some(value));
        let (line, variables) =
            (self.line(), changed.map(|(name, ..)| printable(name)).take(4).join(", "));
        let text = if variables.is_empty() {
            msg!(traced_line_done, line)
        } else {
            msg!(traced_line_has_changed, line, variables)
        };
        let sentence = Tone::Now.says(msg!(tag_next), text);
        let is_cut_here = !self.traced.is_whole && self.record + 1 == self.traced.log.len();
        Some(if is_cut_here { sentence.and(msg!(traced_last_recorded_line)) } else { sentence })
    }

    pub fn code(&self) -> CodeView {
        let (source, running) = (&self.traced.source, self.line() as usize);
        let digits = source.len().to_string().len();
        let line = |(number, text): (usize, &String)| CodeLine {
            text: format!("{number:>digits$} {text}"),
            is_running: number == running,
            is_skipped: false,
            is_broken: false,
        };
        CodeView {
            lines: (1..).zip(source.iter()).map(line).collect(),
            variables: self.traced.file_name.clone(),
        }
    }

    pub fn stack(&self, tone: Tone) -> StackView {
        let mut frames = Vec::new();
        for (depth, call) in (1..).zip(&self.after.calls).filter(|(_, call)| call.line > 0) {
            // An object's fields are the same in every frame.
            let own = call.locals.iter().filter(|(name, _)| !name.contains('.'));
            let numbers = own.filter(|(_, value)| matches!(value, Value::Int(_)));
            frames.push(Frame {
                call: format!("{}:{}", printable(&call.function), call.line),
                locals: numbers
                    .map(|(name, value)| format!("{}={}", printable(name), short(value)))
                    .join(" "),
                doing: None,
                emphasis: if depth == self.after.calls.len() {
                    Emphasis::Foreground(tone)
                } else {
                    Emphasis::Plain
                },
            });
        }
        StackView { frames, entries: None }
    }

    /// The running call's, and then the globals, each with its value before this line.
    fn variables(&self) -> impl Iterator<Item = (&Name, &Value, Option<&Value>)> {
        let locals = self
            .after
            .calls
            .last()
            .zip(self.before.calls.last())
            .map(|(after, before)| (&after.locals, &before.locals));
        let scopes = locals.into_iter().chain([(&self.after.globals, &self.before.globals)]);
        scopes.flat_map(|(after, before)| {
            after.iter().map(|(name, value)| (name, value, value_of(before, name)))
        })
    }

    pub fn view(&self, tone: Tone) -> TracedView {
        let phrase = |value: &Value, old: Option<&Value>, cells: usize| {
            let emphasis =
                if old == Some(value) { Emphasis::Plain } else { Emphasis::Highlight(tone) };
            let text = short(value);
            [Emphasis::Plain.verbatim(padding(&text, cells) + " "), emphasis.verbatim(text)]
        };
        let (mut lists, scalars): (Vec<_>, Vec<_>) =
            self.variables().partition(|(_, value, _)| matches!(value, Value::List(_)));
        let mut numbers = Vec::new();
        for (name, value, old) in scalars {
            let [_, value] = phrase(value, old, 0);
            numbers.extend([Emphasis::Faint.verbatim(format!(" {}=", printable(name))), value]);
        }
        // A grid is tall, and the board shows the queens anyway, so grids come last.
        let is_grid = |value: &Value| entries(value).iter().any(|row| entries(row).len() > 3);
        lists.sort_by_key(|&(name, value, _)| {
            (is_grid(value), self.traced.board.as_deref() != Some(name))
        });
        let mut variables = vec![numbers];
        for (name, value, old) in lists {
            let rows = if is_grid(value) {
                Vec::from_iter(entries(value).iter().enumerate().map(|(at, row)| {
                    (format!("{name}[{at}]"), row, old.and_then(|old| entries(old).get(at)))
                }))
            } else {
                vec![(name.to_string(), value, old)]
            };
            let cells = rows
                .iter()
                .flat_map(|(_, row, _)| entries(row))
                .map(|entry| width(&short(entry)))
                .fold(0, usize::max)
                .min(2);
            for (name, row, old) in rows {
                let mut phrases = vec![Emphasis::Faint.verbatim(format!(" {}", printable(&name)))];
                for (at, entry) in entries(row).iter().enumerate() {
                    phrases.extend(phrase(entry, old.and_then(|old| entries(old).get(at)), cells));
                }
                variables.push(phrases);
            }
        }
        let all = self.traced.output.len();
        let end = if self.shows_all_output { all } else { all.min(self.after.printed as usize) };
        let text =
            String::from_utf8_lossy(&self.traced.output[end.saturating_sub(OUTPUT_BYTES)..end]);
        let output = text.lines().map(printable_line).collect();
        TracedView { variables, output, has_every_step: self.traced.has_every_step }
    }
}

fn entries(value: &Value) -> &[Value] {
    if let Value::List(entries) = value { entries } else { &[] }
}

fn short(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::Bool(truth) => if *truth { "T" } else { "F" }.to_owned(),
        Value::Int(number) => number.to_string(),
        Value::Text(text) => printable(text),
        Value::List(entries) => format!("({})", entries.iter().map(short).join(",")),
    }
}
