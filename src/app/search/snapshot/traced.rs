//! A student's own program: its source, calls and output.

use std::ops::Range;

use itertools::Itertools;

use super::traced_variables::short;
use super::{CodeView, Frame, StackView};
use crate::app::{Emphasis, Tone};
use crate::messages::{Locale, Message};
use crate::recording::{Name, TracedLine, Value};
use crate::text::{printable, printable_line};
use crate::timeline::{SearchState, StepSize, Traced};

/// No window shows more of the output than this.
const OUTPUT_BYTES: usize = 8192;

impl TracedLine<'_> {
    pub fn code(&self, traced: &Traced, state: &SearchState, locale: Locale) -> CodeView {
        if let Some(other_line) = state.cause_here().and_then(|cause| cause.other_line) {
            return CodeView::of_file(traced, other_line, locale);
        }
        // Before the first step, the file with the search says more than the one with `main`.
        let is_at_start =
            state.record == 0 && state.step_size != StepSize::Lines && state.cause_here().is_none();
        if is_at_start
            && let Some(search) = traced.stops.first().and_then(|stop| traced.log.get(stop.first))
            && search.line.file != self.place.file
        {
            return CodeView::of_file(traced, search.line.file.line(0), locale);
        }
        let code = CodeView::of_file(traced, self.place, locale);
        CodeView { function: self.lines_of_function().or(code.function), ..code }
    }

    /// From the line before its first statement to its last, counted from 0.
    fn lines_of_function(&self) -> Option<Range<usize>> {
        let statements = &self.log.statements;
        let name = &self.before.calls.last()?.function;
        let own = statements.ids.iter().filter(|&(_, &id)| statements.all[id].function == *name);
        let lines = own.map(|(&(line, _), _)| line).filter(|line| line.file == self.place.file);
        let (first, last) = lines.map(|line| line.number).minmax().into_option()?;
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
