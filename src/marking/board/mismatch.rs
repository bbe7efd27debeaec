//! Where the level variable first disagrees with the depth of the calls.
//!
//! The third nested call is taken to fill the third column. After `solve(i)` for `solve(i+1)`, that
//! is no longer so, and squares that are read from the calls are not the program's own.

use super::level::Level;
use super::tries::Tries;
use crate::puzzle::Size;
use crate::recording::{Expression, Log, Name, Statement, Value, value_of};

/// The loop over the squares has begun within this many lines of the first call.
const LINES_TO_FIRST_TRY: usize = 1000;

#[derive(Clone)]
pub struct Mismatch {
    /// The line that causes it.
    pub record: usize,
    pub kind: MismatchKind,
    pub function: Name,
    pub variable: Name,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MismatchKind {
    /// The first call is for a level that is not on the board.
    StartsOutside {
        level: i64,
        first: i64,
    },
    /// The first call leaves out the first level. A queen may have been given there.
    StartsLate {
        level: i64,
        first: i64,
    },
    WrongArgument {
        caller: i64,
        level: i64,
        next: i64,
    },
    /// The loop goes on with another value, as it does after `solve(++i)`.
    Changed {
        old: i64,
        new: i64,
    },
    /// It fills the last column first, so the calls show its board in a mirror.
    CountsDown,
    /// A right program may skip a given queen, or choose its own order.
    MayBeMeant,
}

/// One open call of the search.
struct Call {
    depth: usize,
    /// The level variable as the call began, as its loop began, and now.
    at_entry: i64,
    in_loop: Option<i64>,
    now: i64,
    last_record: usize,
    changed_by: usize,
}

impl Mismatch {
    pub fn find(log: &Log, size: Size) -> Option<Self> {
        let level = Level::find(log, size)?;
        let counts_down = level.last.is_none() && level.first >= i64::from(size.n() - 1).max(2);
        let (record, kind) = if counts_down {
            in_later_calls(log, &level, -1).unwrap_or((level.entry, MismatchKind::CountsDown))
        } else {
            in_first_call(log, &level, size).or_else(|| in_later_calls(log, &level, 1))?
        };
        Some(Self {
            record,
            kind,
            function: level.chooser().function.clone(),
            variable: level.name,
        })
    }

    /// Whether no right program has it.
    pub fn is_bug(&self) -> bool {
        use MismatchKind::{Changed, StartsOutside, WrongArgument};
        matches!(self.kind, StartsOutside { .. } | WrongArgument { .. } | Changed { .. })
    }
}

/// The base case says where the levels end, and so where they must start. But the base case may be
/// what is wrong, so a start at 0 or 1 is blamed only if the loop over the squares is against it too.
fn in_first_call(log: &Log, variable: &Level, size: Size) -> Option<(usize, MismatchKind)> {
    let level = variable.first;
    let last = variable.last?;
    let first = last + 1 - i64::from(size.n());
    let tries = Tries::of(variable.choice.clone(), log, variable.entry + LINES_TO_FIRST_TRY).all;
    let is_loop_against = tries.first().is_some_and(|one| one.value == first);
    let is_blamed = level != first
        && (0..=1).contains(&first)
        && (is_loop_against || !(0..=1).contains(&level));
    // A function may start with `i++`.
    let chooser = variable.chooser();
    let mut before_loop =
        log.statements.all[..chooser.id].iter().filter(|it| it.function == chooser.function);
    if !is_blamed
        || before_loop.any(|it| it.targets.contains(&Expression::Variable(variable.name.clone())))
    {
        return None;
    }
    let call = log.caller_of(variable.entry)?;
    let kind = if !(first..=last).contains(&level) {
        MismatchKind::StartsOutside { level, first }
    } else if may_have_placed_queen(log, call) {
        MismatchKind::MayBeMeant
    } else {
        MismatchKind::StartsLate { level, first }
    };
    Some((call, kind))
}

/// Arrays are prepared in loops. A queen is placed by an assignment outside one, or else the `call`
/// is itself in a loop over the first queen's squares.
fn may_have_placed_queen(log: &Log, call: usize) -> bool {
    let all = &log.statements.all;
    let is_in_loop =
        |it: &Statement| all.iter().any(|other| other.is_loop() && other.body.contains(&it.id));
    let sets_element =
        |it: &Statement| it.targets.iter().any(|it| matches!(it, Expression::Element(..)));
    let mut earlier = (0..call).filter_map(|record| log.statement(record));
    log.statement(call).is_some_and(is_in_loop)
        || earlier.any(|it| sets_element(it) && !is_in_loop(it))
}

/// Each call must add `step` to the variable, and keep its own value all through its loop.
fn in_later_calls(log: &Log, level: &Level, step: i64) -> Option<(usize, MismatchKind)> {
    let chooser = level.chooser();
    let is_in_loop =
        |record: usize| log.statement(record).is_some_and(|it| chooser.body.contains(&it.id));
    let mut calls: Vec<Call> = Vec::new();
    for (index, record) in log.records().enumerate().skip(level.entry) {
        let calls_that_go_on = record.depth - usize::from(record.call.is_some());
        while calls.pop_if(|call| call.depth > calls_that_go_on).is_some() {}
        let value = value_of(&record.locals, &level.name).and_then(Value::number);
        // An overload has the same name, and a generator is called again as it resumes.
        if record.call.is_some() && record.is_at(log.get(level.entry)?) {
            let now = value?;
            if let Some(caller) = calls.last().filter(|it| it.depth + 1 == record.depth) {
                if !is_in_loop(caller.last_record) {
                    return Some((caller.last_record, MismatchKind::MayBeMeant));
                } else if now != caller.at_entry.saturating_add(step) {
                    return Some((caller.last_record, of_argument(log, level, caller, now, step)));
                }
            }
            let depth = record.depth;
            calls.push(Call {
                depth,
                at_entry: now,
                in_loop: None,
                now,
                last_record: index,
                changed_by: index,
            });
        }
        let Some(call) = calls.last_mut().filter(|call| call.depth == record.depth) else {
            continue;
        };
        if let Some(value) = value.filter(|&value| value != call.now) {
            call.now = value;
            call.changed_by = call.last_record;
        }
        call.last_record = index;
        if log.statement(index).is_some_and(|it| it.id == chooser.id) {
            let old = *call.in_loop.get_or_insert(call.now);
            if old != call.now {
                let changed = MismatchKind::Changed { old, new: call.now };
                let kind =
                    if is_in_loop(call.changed_by) { changed } else { MismatchKind::MayBeMeant };
                return Some((call.changed_by, kind));
            }
        }
    }
    None
}

/// A call such as `solve(next_free(i))` may mean to skip a level. `solve(j + 1)` cannot.
fn of_argument(log: &Log, level: &Level, caller: &Call, given: i64, step: i64) -> MismatchKind {
    let own = caller.at_entry;
    let line = log.line(caller.last_record);
    let is_plain = |part: &Expression| match part {
        Expression::Constant(_) | Expression::Binary("+" | "-", ..) => true,
        _ => part == level.choice.target || *part == Expression::Variable(level.name.clone()),
    };
    let is_given_plainly = |argument: &Expression| {
        argument.parts().into_iter().all(is_plain)
            && log.statements.value_of(argument, &line.before) == Some(Value::Int(given))
    };
    let parts = line.statement.map(|it| it.expression.parts());
    let has_plain_argument = parts.into_iter().flatten().any(|part| match part {
        Expression::Call(name, arguments) => {
            *name == level.chooser().function && arguments.iter().any(is_given_plainly)
        }
        _ => false,
    });
    // A call that has moved on before its loop, as in `if (i == given) i++`, means to.
    if caller.in_loop == Some(own) && (given == own || has_plain_argument) {
        MismatchKind::WrongArgument { caller: own, level: given, next: own.saturating_add(step) }
    } else {
        MismatchKind::MayBeMeant
    }
}
