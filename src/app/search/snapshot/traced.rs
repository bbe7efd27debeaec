//! A student's own program: its source, calls, variables and output.

use itertools::Itertools;

use super::{ArrayTable, CodeLine, CodeView, Frame, StackView, Variables};
use crate::app::{Emphasis, Phrase, Tone};
use crate::messages::{Locale, Message};
use crate::text::cells::width;
use crate::text::{printable, printable_line};
use crate::timeline::log::value_of;
use crate::timeline::value::{Name, Value};
use crate::timeline::{SearchState, StepSize, Traced, TracedLine};

/// No window shows more of the output than this.
const OUTPUT_BYTES: usize = 8192;

impl TracedLine<'_> {
    pub fn code(&self, traced: &Traced, locale: Locale) -> CodeView {
        let (source, running) = (&traced.source, self.number as usize);
        let digits = source.len().to_string().len();
        let line = |(number, text): (usize, &String)| CodeLine {
            text: format!("{number:>digits$} {text}"),
            is_running: number == running,
            is_skipped: false,
            is_broken: false,
        };
        CodeView {
            lines: (1..).zip(source.iter()).map(line).collect(),
            note: locale.text(&traced.title),
            is_whole_file: true,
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
                doing: Message::BLANK,
                emphasis: if depth == self.after.calls.len() {
                    Emphasis::Foreground(tone)
                } else {
                    Emphasis::Plain
                },
            });
        }
        StackView { frames, entries: None }
    }

    /// The locals and then the globals: each one's name, its value, and its value before this line.
    fn in_scope(&self) -> impl Iterator<Item = (&Name, &Value, Option<&Value>)> {
        self.scopes().into_iter().flat_map(|[before, after]| {
            after.iter().map(|(name, value)| (name, value, value_of(before, name)))
        })
    }

    /// The numbers share the first line, and each list has a table.
    pub fn variables(&self, traced: &Traced, tone: Tone) -> Variables {
        let (mut lists, numbers): (Vec<_>, Vec<_>) =
            self.in_scope().partition(|(_, value, _)| matches!(value, Value::List(_)));
        let mut statement = Vec::new();
        for (name, value, old) in numbers {
            let space = if statement.is_empty() { "" } else { " " };
            statement.push(Emphasis::Faint.verbatim(format!("{space}{}=", printable(name))));
            statement.push(phrase(value, old, tone));
        }
        // A grid is tall, and the board shows the queens anyway, so grids come last.
        lists.sort_by_key(|&(name, value, _)| {
            (is_grid(value), traced.board.as_deref() != Some(name))
        });
        let tables = lists.into_iter().map(|(name, value, old)| table(name, value, old, tone));
        Variables { statement, tables: tables.collect(), key: None, has_fixed_shape: false }
    }

    /// The last lines that it has printed so far.
    pub fn output(&self, traced: &Traced, state: &SearchState) -> Vec<String> {
        let all = &traced.output;
        // Stepping by queens ends before a total is printed, so its last step shows all the output.
        let shows_all = state.is_at_last_step
            && state.step_size != StepSize::Lines
            && state.wrong_step.is_none();
        let end = if shows_all { all.len() } else { all.len().min(self.after.printed as usize) };
        let text = (traced.decode)(&all[end.saturating_sub(OUTPUT_BYTES)..end]);
        text.lines().map(printable_line).collect()
    }
}

fn table(name: &str, value: &Value, old: Option<&Value>, tone: Tone) -> ArrayTable {
    let mut table = ArrayTable { first_index: None, cell_width: 0, arrays: Vec::new() };
    let mut add_row = |name: &str, row: &Value, old: Option<&Value>| {
        let mut cells = Vec::new();
        for (at, value) in row.entries().iter().enumerate() {
            table.cell_width = table.cell_width.max(width(&short(value)).min(2));
            cells.push(phrase(value, entry(old, at), tone));
        }
        table.arrays.push((Emphasis::Faint.verbatim(printable(name)), cells));
    };
    if is_grid(value) {
        for (at, row) in value.entries().iter().enumerate() {
            add_row(&format!("{name}[{at}]"), row, entry(old, at));
        }
    } else {
        add_row(name, value, old);
    }
    table
}

/// A value that the line has changed stands out.
fn phrase(value: &Value, old: Option<&Value>, tone: Tone) -> Phrase {
    let emphasis = if old == Some(value) { Emphasis::Plain } else { Emphasis::Highlight(tone) };
    emphasis.verbatim(short(value))
}

/// A list of pairs or triples is not a grid, because it still fits on one row.
fn is_grid(value: &Value) -> bool {
    value.entries().iter().any(|row| row.entries().len() > 3)
}

fn entry(list: Option<&Value>, at: usize) -> Option<&Value> {
    list?.entries().get(at)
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
