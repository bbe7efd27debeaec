//! All that is known of a program so far.

use super::Request;
use super::ending::Ending;
use super::leetcode::only_returned;
use super::output::Output;
use super::reference::solutions_of;
use super::source::SourceFile;
use super::stream::{End, Stream};
use super::typed::Typed;
use crate::marking::output::Task;
use crate::messages::Message;
use crate::puzzle::Size;
use crate::text::printable;

/// A program has read its settings within this many lines.
const SETUP_LINES: usize = 200;

pub struct Evidence<'a> {
    pub request: &'a Request,
    pub source: &'a SourceFile,
    pub typed: &'a Typed,

    // From the program as it is written.
    pub has_stand_ins: bool,
    /// `None` until it has ended, and its copy too.
    pub ending: Option<Ending>,
    pub has_read_input: bool,
    pub output: Vec<u8>,
    pub stderr: String,

    // From the copy.
    pub stream: &'a Stream,
    pub copy_output: Vec<u8>,
}

impl Evidence<'_> {
    /// Reads what the program or its copy has printed.
    pub fn read(&self, printed: &[u8], size: Size) -> Output {
        let call = self.source.call.as_ref();
        let task = Task {
            size,
            solutions: solutions_of(size),
            needs_all: self.request.needs_all || call.is_some_and(|call| call.returns_boards),
            needs_total: self.request.needs_total,
            in_order: None,
        };
        let encoding = self.source.output_encoding();
        match call {
            Some(_) => Output::read(&only_returned(printed), encoding, task),
            None => Output::read(printed, encoding, task),
        }
    }

    /// What was added to the program to make it run, after a `warning` about the program itself.
    pub fn note(&self, warning: Option<Message>) -> Option<Message> {
        let call = self.source.call.as_ref();
        let of_call = call.map(|call| msg!(run_added_call, text = printable(&call.text)));
        let of_stand_ins = self.has_stand_ins.then_some(msg!(run_used_stand_ins));
        let notes = Vec::from_iter(warning.into_iter().chain(of_stand_ins).chain(of_call));
        (!notes.is_empty()).then(|| Message::sentences(notes))
    }

    /// Whether the recording follows the program to an end that it chose.
    pub fn is_recorded_to_its_end(&self) -> bool {
        self.stream.end == Some(End::Finished)
            && matches!(self.ending, Some(Ending::Finished | Ending::ErrorExit(_)))
    }

    /// Why the recording says nothing of the program as it is written, if that is so.
    pub fn fault_of_copy(&self, output: &Output, size: Size) -> Option<Message> {
        if self.stream.log.len() == 0 {
            return Some(msg!(run_not_recorded));
        }
        let is_same = match self.stream.end {
            _ if self.ending != Some(Ending::Finished) => true,
            Some(End::Crashed { .. }) => false,
            _ if self.copy_output == self.output => true,
            Some(End::Finished) => self.read(&self.copy_output, size).agrees_with(output),
            _ => output.solutions.starts_with(&self.read(&self.copy_output, size).solutions),
        };
        (!is_same).then_some(msg!(run_copy_differs))
    }

    /// C and C++ go on after a failed read. One at the very end only keeps the window open.
    pub fn has_run_out_of_input(&self) -> bool {
        self.stream
            .input_ended_at
            .is_some_and(|record| record < SETUP_LINES && !self.is_done_at(record))
    }

    /// Whether it prints nothing after this record, and finishes.
    pub fn is_done_at(&self, record: usize) -> bool {
        let printed = self.stream.log.get(record).map_or(0, |record| record.printed as usize);
        let rest = self.copy_output.get(printed..).unwrap_or_default();
        self.is_recorded_to_its_end() && rest.trim_ascii().is_empty()
    }

    /// Whether this size is among the numbers that the program has in its code, or is given.
    pub fn has_number_of(&self, size: Size) -> bool {
        let n = size.n().to_string();
        let has_it =
            |text: &str| text.split(|glyph: char| !glyph.is_ascii_digit()).any(|it| it == n);
        self.typed.has_in_code(size.n().into())
            || self.request.arguments.iter().any(|word| has_it(&word.to_string_lossy()))
            || (self.has_read_input && has_it(&self.request.input()))
    }
}
