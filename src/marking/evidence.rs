//! All that is known of a program: what it has done, what is typed in it, and what is asked of it.

use super::Options;
use super::output::{ParsedOutput, Task, check};
use super::solution_count::solutions_of;
use super::typed::Typed;
use crate::messages::Message;
use crate::puzzle::Size;
use crate::recording::Log;
use crate::runner::{Ending, Run, StreamEnd, only_returned};

pub struct Evidence<'a> {
    pub run: &'a Run<'a>,
    pub options: &'a Options,
    /// The recording of `run`.
    pub log: &'a Log,
    pub typed: Typed,
}

impl Evidence<'_> {
    /// Reads what the program or its copy has printed, as `check` would.
    pub fn read(&self, printed: &[u8], size: Size) -> ParsedOutput {
        let call = self.run.sources.main().call.as_ref();
        let task = Task {
            size,
            solutions: solutions_of(size),
            needs_all: self.options.needs_all || call.is_some_and(|call| call.returns_boards),
            needs_total: self.options.needs_total,
            in_order: None,
        };
        let printed = if call.is_some() { &only_returned(printed) } else { printed };
        // Python prints a list of no solutions as `[]`, which is no board.
        let is_empty = printed.iter().all(|byte| b"[], \r\n".contains(byte));
        let printed = if is_empty { &[] } else { printed };
        // Only input over a limit is an error, and a program is stopped before it prints that much.
        check(printed, self.run.sources.main().output_encoding(), task).unwrap_or_default()
    }

    /// Why the recording says nothing about the program as it is written, if that is so.
    pub fn fault_of_copy(&self, output: &ParsedOutput, size: Size) -> Option<Message> {
        let Run { stream, ending, copy_output, .. } = self.run;
        if self.log.len() == 0 {
            return Some(msg!(run_not_recorded));
        }
        let is_same = match stream.end {
            _ if *ending != Some(Ending::Finished) => true,
            Some(StreamEnd::Crashed { .. }) => false,
            _ if *copy_output == self.run.output => true,
            Some(StreamEnd::Finished) => agree(&self.read(copy_output, size), output),
            _ => output.solutions().starts_with(&self.read(copy_output, size).solutions()),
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

/// Whether two outputs differ in nothing that is judged. A running time may differ.
fn agree(one: &ParsedOutput, other: &ParsedOutput) -> bool {
    one.solutions() == other.solutions()
        && one.mistakes == other.mistakes
        && one.has_right_number() == other.has_right_number()
}
