//! The search is called with the wrong level, or is not called at all.

use std::collections::HashSet;

use crate::marking::board::{Mismatch, MismatchKind};
use crate::recording::{Expression, Log, Name, Statement};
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

/// A search is a function that calls itself in a loop. The recording must be whole.
pub fn never_called(log: &Log) -> Option<Cause> {
    let all = &log.statements.all;
    let has_run: HashSet<&Name> = log.records().filter_map(|record| record.call.as_ref()).collect();
    let recurs = |it: &&Statement| {
        it.is_loop() && all[it.body.clone()].iter().any(Statement::calls_own_function)
    };
    let searches = Vec::from_iter(all.iter().filter(recurs).map(|it| &it.function));
    if searches.iter().any(|search| has_run.contains(search)) {
        return None;
    }
    // If `main` calls the search and has not run either, it is the call of `main` that is missing.
    let mut chain = vec![*searches.first()?];
    while let Some(&callee) = chain.last()
        && let Some(call) =
            all.iter().find(|it| it.names.contains(callee) && !chain.contains(&&it.function))
        && log.statements.functions.contains_key(&call.function)
        && !has_run.contains(&call.function)
    {
        chain.push(&call.function);
    }
    let name = *chain.last()?;
    let is_call =
        |part: &&Expression| matches!(part, Expression::Call(callee, _) if callee == name);
    let calls_it = |it: &Statement| it.expression.parts().iter().any(is_call);
    // Python runs none of a generator until something asks it for a value.
    if (0..log.len()).filter_map(|record| log.statement(record)).any(calls_it) {
        return None;
    }
    let is_outer_call =
        |&(_, &id): &(_, &usize)| calls_it(&all[id]) && !chain.contains(&&all[id].function);
    let (line, text) = match log.statements.ids.iter().find(is_outer_call) {
        Some((&(line, _), _)) => (line, msg!(cause_call_never_runs, line, name = printable(name))),
        None => {
            let line = *log.statements.functions.get(name)?;
            (line, msg!(cause_never_called, name = printable(name), line))
        }
    };
    Some(Cause { other_line: Some(line), ..Cause::at(log.len().checked_sub(1)?, text) })
}
