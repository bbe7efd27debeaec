//! The level variable: the parameter that says which column a call fills, as the `i` of `solve(i)`.
//!
//! It is known by how the source uses it, since a bug may give it any value.

use itertools::Itertools;

use super::choice::Choice;
use crate::puzzle::Size;
use crate::recording::{Expression, Kind, Log, Name, ProgramState, Statement, Value};

pub struct Level<'a> {
    pub name: Name,
    pub choice: Choice<'a>,
    /// The first record of the first call.
    pub entry: usize,
    /// Its value there.
    pub first: i64,
    /// Its value for the last queen, according to the base case.
    pub last: Option<i64>,
}

impl<'a> Level<'a> {
    /// `None` for a search with no recursion, or with no such parameter.
    pub fn find(log: &'a Log, size: Size) -> Option<Self> {
        let choice = Choice::of_recursion(&log.statements)?;
        let function = &choice.statements[0].function;
        let entry = log.records().position(|record| record.call.as_ref() == Some(function))?;
        let own = log.statements.all.iter().filter(|it| it.function == *function).collect_vec();
        let [state, _] = log.around(entry);
        let mut levels = Vec::new();
        for (name, value) in &state.calls.last()?.locals {
            let &Value::Int(first) = value else { continue };
            let is_index = own.iter().any(|it| stores_queen_at(it, name, choice.target));
            let mut lasts =
                own.iter().filter_map(|it| last_level(log, it, &choice, name, &state, size));
            let last = lasts.all_equal_value().ok();
            // An object's field is shared by all the calls.
            if (is_index || last.is_some()) && !name.contains('.') {
                levels.push((
                    is_index,
                    Self { name: name.clone(), choice: choice.clone(), entry, first, last },
                ));
            }
        }
        levels.into_iter().max_by_key(|&(is_index, _)| is_index).map(|(_, level)| level)
    }

    /// The loop over the squares.
    pub fn chooser(&self) -> &'a Statement {
        self.choice.statements[0]
    }
}

/// Whether it is like `q[i] = j` or `grid[i][j] = 1`, where `name` is `i` and the `choice` is `j`.
fn stores_queen_at(statement: &Statement, name: &Name, choice: &Expression) -> bool {
    let level = &Expression::Variable(name.clone());
    // As `i` or `i - 1` is, and `i + j` is not.
    let is_just = |part: &Expression, variable: &Expression| match part {
        Expression::Binary("+" | "-", left, right) => {
            **left == *variable && matches!(**right, Expression::Constant(_))
        }
        _ => part == variable,
    };
    statement.targets.iter().any(|target| {
        let Expression::Element(list, index) = target else { return false };
        if let Expression::Element(_, outer) = &**list {
            (is_just(outer, level) && is_just(index, choice))
                || (is_just(outer, choice) && is_just(index, level))
        } else {
            is_just(index, level) && (target == choice || is_just(&statement.expression, choice))
        }
    })
}

/// Tries a branch with each value of `name`. It is the base case if its result first changes at
/// about the size of the board. `if (i == 8)` in the loop gives 8, and before the loop it gives 7.
fn last_level(
    log: &Log,
    branch: &Statement,
    choice: &Choice,
    name: &Name,
    state: &ProgramState,
    size: Size,
) -> Option<i64> {
    if branch.kind != Kind::If || !branch.names.contains(name) {
        return None;
    }
    let result_with = |level: i64| {
        let mut state = state.clone();
        let variable = state.calls.last_mut()?.locals.iter_mut().find(|(it, _)| it == name)?;
        variable.1 = Value::Int(level);
        log.statements.value_of(&branch.expression, &state)?.truth()
    };
    let n = i64::from(size.n());
    let at_first = result_with(0)?;
    let changes_at = (1..=n + 2).find(|&level| result_with(level) != Some(at_first))?;
    // `if (i == 0)` and `if (i == 1)` ask about the first level.
    if changes_at < (n - 2).max(3) || result_with(changes_at).is_none() {
        return None;
    }
    let is_in_loop = choice.statements[0].body.contains(&branch.id);
    Some(if is_in_loop { changes_at } else { changes_at - 1 })
}
