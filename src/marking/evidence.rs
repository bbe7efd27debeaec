//! All that is known of a program so far.

use super::options::Options;
use super::output::Task;
use super::printed::Output;
use super::solution_count::solutions_of;
use super::typed::Typed;
use crate::messages::Message;
use crate::puzzle::Size;
use crate::recording::Log;
use crate::runner::{Ending, Run, StreamEnd, only_returned};
use crate::text::printable;

pub struct Evidence<'a> {
    pub run: &'a Run<'a>,
    pub options: &'a Options,
    pub log: &'a Log,
    pub typed: Typed,
}

impl Evidence<'_> {
    /// Reads what the program or its copy has printed.
    pub fn read(&self, printed: &[u8], size: Size) -> Output {
        let call = self.run.source.call.as_ref();
        let task = Task {
            size,
            solutions: solutions_of(size),
            needs_all: self.options.needs_all || call.is_some_and(|call| call.returns_boards),
            needs_total: self.options.needs_total,
            in_order: None,
        };
        let encoding = self.run.source.output_encoding();
        match call {
            Some(_) => Output::read(&only_returned(printed), encoding, task),
            None => Output::read(printed, encoding, task),
        }
    }

    /// What was added to the program to make it run, after a `warning` about the program itself.
    pub fn note(&self, warning: Option<Message>) -> Option<Message> {
        let call = self.run.source.call.as_ref();
        let of_call = call.map(|call| msg!(run_added_call, text = printable(&call.text)));
        let of_stand_ins = self.run.has_stand_ins.then_some(msg!(run_used_stand_ins));
        let notes = Vec::from_iter(warning.into_iter().chain(of_stand_ins).chain(of_call));
        (!notes.is_empty()).then(|| Message::sentences(notes))
    }

    /// Why the recording says nothing of the program as it is written, if that is so.
    pub fn fault_of_copy(&self, output: &Output, size: Size) -> Option<Message> {
        if self.log.len() == 0 {
            return Some(msg!(run_not_recorded));
        }
        let is_same = match self.run.stream.end {
            _ if self.run.ending != Some(Ending::Finished) => true,
            Some(StreamEnd::Crashed { .. }) => false,
            _ if self.run.copy_output == self.run.output => true,
            Some(StreamEnd::Finished) => self.read(&self.run.copy_output, size).agrees_with(output),
            _ => output.solutions.starts_with(&self.read(&self.run.copy_output, size).solutions),
        };
        (!is_same).then_some(msg!(run_copy_differs))
    }

    /// Whether this size is among the numbers that the program has in its code, or is given.
    pub fn has_number_of(&self, size: Size) -> bool {
        let n = size.n().to_string();
        let has_it =
            |text: &str| text.split(|glyph: char| !glyph.is_ascii_digit()).any(|it| it == n);
        self.typed.has_in_code(size.n().into())
            || self.run.request.arguments.iter().any(|word| has_it(&word.to_string_lossy()))
            || (self.run.has_read_input && has_it(&self.run.request.input))
    }
}
