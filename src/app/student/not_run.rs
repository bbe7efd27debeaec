//! What the app shows of a file that could not be run: its source, and why not.

use std::collections::HashSet;

use super::files::shown_files;
use super::summary::of_empty_file;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::Size;
use crate::recording::{Log, Record};
use crate::runner::{Refusal, Request, Sources};
use crate::timeline::{Cause, Playhead, Source, Summary, Tests, Traced};

/// A compiler's first error is the one to mend, and the Output pane shows the end of a text.
const MOST_ERROR_LINES: usize = 6;

/// A run of one line, which is that of the error.
pub fn not_run(
    request: &Request,
    size: Size,
    reason: Message,
    refusal: Option<&Refusal>,
) -> Playhead {
    let sources = Sources::read(&request.file, request.encoding).ok();
    let mut log = Log::default();
    log.push(Record {
        line: refusal.and_then(|it| it.line).unwrap_or_default(),
        depth: 1,
        ..Record::default()
    });
    let errors = refusal.iter().flat_map(|it| it.text.split_inclusive('\n').take(MOST_ERROR_LINES));
    let (summary, causes) = if sources.as_ref().is_some_and(|it| it.main().is_blank()) {
        (of_empty_file(), Vec::new())
    } else {
        let headline = reason.clone();
        let summary =
            Summary { is_correct: Some(false), tag: msg!(tag_error), headline, detail: None };
        (summary, vec![Cause::at(0, reason)])
    };
    let traced = Traced {
        files: sources.map(|it| shown_files(&it, None)).unwrap_or_default(),
        log,
        is_recording: false,
        is_whole: true,
        has_every_step: true,
        output: String::from_iter(errors).into_bytes(),
        decode: Box::new(|bytes| String::from_utf8_lossy(bytes).into_owned()),
        stops: Vec::new(),
        tests: Tests::Unseen,
        changing: HashSet::new(),
        board: None,
        level: None,
        causes,
        remarks: Vec::new(),
        summary,
    };
    Playhead::of_moves(size, Program::default(), Vec::new(), None, Source::Traced(traced.into()))
}
