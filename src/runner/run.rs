//! What a program and its copy have done so far.

use super::build::Warning;
use super::ending::Ending;
use super::request::Request;
use super::sources::Sources;
use super::stream::{Stream, StreamEnd};
use crate::messages::Message;
use crate::text::printable;

pub struct Run<'a> {
    pub request: &'a Request,
    pub sources: &'a Sources,

    // From the program as it is written.
    pub build_note: Option<Message>,
    pub warnings: Vec<Warning>,
    /// `None` until it has ended, and its copy too.
    pub ending: Option<Ending>,
    pub has_read_input: bool,
    pub output: Vec<u8>,
    pub stderr: String,

    // From the copy.
    pub stream: &'a Stream,
    pub copy_output: Vec<u8>,
}

/// A program has read its settings within this many lines.
const SETUP_LINES: usize = 200;

impl Run<'_> {
    /// Says what was added to the program to make it run.
    pub fn additions(&self) -> Vec<Message> {
        let mut additions = Vec::from_iter(self.build_note.clone());
        if let Some(call) = &self.sources.main().call {
            additions.push(msg!(run_added_call, text = printable(&call.text)));
        }
        additions
    }

    /// Whether the recording follows the program to an end that it chose.
    pub fn is_recorded_to_its_end(&self) -> bool {
        self.stream.end == Some(StreamEnd::Finished)
            && matches!(self.ending, Some(Ending::Finished | Ending::ErrorExit(_)))
    }

    /// Whether it has asked for more input than it got, while it still had work to do.
    /// C and C++ go on after such a read, and Java's `readLine` returns null.
    pub fn has_run_out_of_input(&self) -> bool {
        let Some(record) = self.stream.input_ended_at else { return false };
        record < SETUP_LINES && !self.is_done_at(record)
    }

    /// Whether it prints nothing after this record, and finishes.
    pub fn is_done_at(&self, record: usize) -> bool {
        let printed = self.stream.log.get(record).map_or(0, |record| record.printed as usize);
        let rest = self.copy_output.get(printed..).unwrap_or_default();
        self.is_recorded_to_its_end() && rest.trim_ascii().is_empty()
    }
}
