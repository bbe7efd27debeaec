//! A student's own program: its source, calls and output.

use std::ops::Range;

use itertools::Itertools;

use super::traced_variables::short;
use super::{CodeLine, CodeView, Frame, StackView};
use crate::app::{Emphasis, Tone};
use crate::messages::{Locale, Message};
use crate::recording::{Name, TracedLine, Value};
use crate::text::{printable, printable_line};
use crate::timeline::{SearchState, StepSize, Traced};

/// No window shows more of the output than this.
const OUTPUT_BYTES: usize = 8192;

impl TracedLine<'_> {
    pub fn code(&self, traced: &Traced, locale: Locale) -> CodeView {
        let source = &traced.source;
        let running = self.place.number as usize;
        let digits = source.len().to_string().len();
        let line = |(number, text): (usize, &String)| CodeLine {
            text: format!("{number:>digits$} {text}"),
            is_running: number == running,
            is_skipped: false,
            is_broken: false,
            has_warning: traced
                .remarks
                .iter()
                .any(|it| it.line() == Some(self.place.file.line(number as u32))),
        };
        CodeView {
            lines: (1..).zip(source.iter()).map(line).collect(),
            note: locale.text(&traced.title),
            function: Some(self.lines_of_function().unwrap_or(0..source.len())),
        }
    }

    /// From the line before its first statement to its last, counted from 0.
    fn lines_of_function(&self) -> Option<Range<usize>> {
        let statements = &self.log.statements;
        let name = &self.before.calls.last()?.function;
        let own = statements.ids.iter().filter(|&(_, &id)| statements.all[id].function == *name);
        let (first, last) = own.map(|(&(line, _), _)| line.number).minmax().into_option()?;
        Some(
            (first.min(self.place.number) as usize).saturating_sub(2)
                ..last.max(self.place.number) as usize,
        )
    }

    pub fn stack(&self, traced: &Traced, tone: Tone) -> StackView {
        let is_level = |name: &Name| traced.level.as_ref() == Some(name);
        let mut frames = Vec::new();
        for (depth, call) in (1..).zip(&self.after.calls).filter(|(_, call)| call.line.number > 0) {
            // An object's fields are the same in every frame.
            let own = call.locals.iter().filter(|(name, _)| !name.contains('.'));
            let numbers = own.filter(|(name, value)| {
                matches!(value, Value::Int(_)) && (is_level(name) || traced.changing.contains(name))
            });
            // The level comes first, since a long row is cut.
            let numbers = numbers.sorted_by_key(|(name, _)| !is_level(name));
            frames.push(Frame {
                call: format!("{}:{}", printable(&call.function), call.line.number),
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
