//! The search is correct, and the answer is wrong.

use crate::recording::{Kind, Log};
use crate::timeline::Cause;

/// The last record before the end of this line of the output. A prompt may stand at its start.
pub fn record_that_prints(log: &Log, output: &[u8], output_line: usize) -> Option<usize> {
    let lines = output.split_inclusive(|&byte| byte == b'\n').take(output_line);
    let end = output[..lines.map(<[u8]>::len).sum()].trim_ascii_end().len();
    let after = log.records().position(|record| record.printed as usize >= end);
    after.unwrap_or(log.len()).checked_sub(1)
}

/// The line of the source that has printed this line of the output.
pub fn printed_by(log: &Log, output: &[u8], output_line: usize) -> Option<Cause> {
    let mut record = record_that_prints(log, output, output_line)?;
    // In `print(count())`, the last lines before the output are those of `count`.
    while log.statement(record).is_none_or(|it| it.kind != Kind::Simple) && log.has_returned(record)
    {
        record = log.caller_of(record)?;
    }
    let printing = log.line(record);
    let mut reads = printing.reads();
    reads.retain(|read| read.value.as_ref().is_some_and(|value| value.entries().is_empty()));
    let line = printing.place;
    let values = log.statements.values(&reads);
    let detail = (!values.is_empty()).then_some(msg!(traced_reads, values));
    Some(Cause { detail, ..Cause::at(record, msg!(cause_printed_by, line)) })
}
