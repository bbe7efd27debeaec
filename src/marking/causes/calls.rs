//! The search is called with the wrong level, or is not called at all.

use crate::marking::board::{Mismatch, MismatchKind};
use crate::recording::Log;
use crate::text::printable;
use crate::timeline::Cause;

pub fn wrong_level(log: &Log, mismatch: &Mismatch) -> Option<Cause> {
    let line = log.get(mismatch.record)?.line;
    let name = printable(&mismatch.function);
    let with = |value: i64| format!("{}={value}", printable(&mismatch.variable));
    let (text, detail) = match mismatch.kind {
        MismatchKind::StartsOutside { level, first } => (
            msg!(cause_wrong_call, line, name, values = with(level)),
            Some(msg!(cause_first_level, values = with(first))),
        ),
        MismatchKind::StartsLate { level, first } => (
            msg!(cause_wrong_call, line, name, values = with(level)),
            Some(msg!(cause_skips_first_level, values = with(first))),
        ),
        MismatchKind::WrongArgument { caller, level, next } => {
            let values = with(level);
            let text = if level == caller {
                msg!(cause_same_call, line, name, values)
            } else {
                msg!(cause_wrong_call, line, name, values)
            };
            (text, Some(msg!(cause_next_level, old = with(caller), new = with(next))))
        }
        MismatchKind::Changed { old, new } => {
            (msg!(cause_changes_level, line, name = printable(&mismatch.variable), old, new), None)
        }
        MismatchKind::CountsDown | MismatchKind::MayBeMeant => return None,
    };
    Some(Cause { detail, ..Cause::at(mismatch.record, text) })
}
