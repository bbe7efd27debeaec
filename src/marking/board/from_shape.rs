//! Reading the board from the shape of the search, where that is one of the textbooks' two.
//!
//! It serves a program with no list of queens. It also serves one that goes wrong so soon that its
//! list cannot be told from its other variables.

use super::candidate::Candidate;
use super::choice::Choice;
use super::finder::read_as;
use super::layout::{BoardLayout, Shape};
use super::tries::{Tries, Try};
use super::variable::{BoardVariables, Variable};
use crate::program::{By, Origin};
use crate::puzzle::{Size, Solution};
use crate::recording::{Expression, Kind, Log, Name, Value, value_of};

/// `None` for any other shape.
pub fn by_loop_variables(log: &Log, size: Size) -> Option<Candidate> {
    let choice = Choice::usual(&log.statements)?;
    let mut candidate = match choice.target {
        Expression::Variable(name) => of_calls(log, size, choice, name),
        Expression::Element(list, level) => of_loop(log, size, choice, [list, level]),
        _ => None,
    }?;
    candidate.is_from_loops = true;
    Some(candidate)
}

/// With no recursion, the queens are the entries of `x` before `x[k]`.
fn of_loop(log: &Log, size: Size, choice: Choice, parts: [&Expression; 2]) -> Option<Candidate> {
    let [state, _] = log
        .around(Tries::of(choice, log, usize::MAX).all.iter().find(|it| it.test.is_some())?.last);
    let [list, level] = parts.map(|part| log.statements.access(part, &state));
    let list = list?;
    let level = level?;
    let from = if level.value == Some(Value::Int(1)) { Origin::One } else { Origin::Zero };
    let variable = |name: Name| {
        let call = state.calls.last().filter(|call| value_of(&call.locals, &name).is_some());
        Variable { function: call.map(|call| call.function.clone()), name }
    };
    let board = variable(list.location.variable);
    let counter = variable(level.location.variable);
    let source = BoardVariables { board, counter: Some(counter), is_in_each_call: false };
    let shape = Shape::CountedList { unused: from as usize, extra: -(from as i64) };
    Some(read_as(log, size, source, BoardLayout { shape, by: By::Columns, from }))
}

/// In a recursion, the loop variable of each waiting call is one queen.
fn of_calls(log: &Log, size: Size, choice: Choice, name: &Name) -> Option<Candidate> {
    let board =
        Variable { function: Some(choice.statements[0].function.clone()), name: name.clone() };
    let tries = Tries::of(choice, log, usize::MAX).all;
    let layout = BoardLayout {
        shape: Shape::List { unused: 0 },
        by: By::Columns,
        from: origin(log, &tries, size)?,
    };
    let source = BoardVariables { board, counter: None, is_in_each_call: true };
    let mut found = Candidate::new(source, layout, size);
    let list = |queens: &[Try]| Value::List(queens.iter().map(|it| Value::Int(it.value)).collect());
    let mut queens: Vec<Try> = Vec::new();
    for one in tries.iter().map(Some).chain([None]) {
        let now = one.map_or(log.len(), |one| one.start);
        while let Some(queen) = queens.pop_if(|queen| queen.until <= now) {
            let has_undo = queen.recursion.is_none_or(|call| call < queen.last);
            found.take(&list(&queens), 0, if has_undo { queen.last } else { queen.until });
        }
        let Some(&one) = one.filter(|one| one.level == queens.len()) else { continue };
        queens.push(one);
        // Many programs make no call for their last queen, and count or print the solution there.
        let is_counted = || {
            let squares = layout.queens(&list(&queens), 0, size).unwrap_or_default();
            let statements = one.own_records(log).filter_map(|record| log.statement(record));
            let mut after_test = statements.skip_while(|it| !it.is_test());
            after_test.any(|it| it.kind == Kind::Simple) && Solution::of(size, &squares).is_some()
        };
        match one.recursion {
            Some(call) => found.take(&list(&queens), 0, call),
            None if queens.len() == size.len() && is_counted() => {
                found.take(&list(&queens), 0, one.last);
                if let Some(solved) = found.solved.last_mut() {
                    solved.start = one.start;
                }
            }
            None => _ = queens.pop(),
        }
    }
    Some(found)
}

/// The number of the first square. `None` if the loop is over something else, such as bits.
fn origin(log: &Log, tries: &[Try], size: Size) -> Option<Origin> {
    let first = *tries.first()?;
    let deeper = tries.iter().copied().find(|it| it.level == 1).unwrap_or(first);
    // A loop over the squares starts at the same one on each level, and goes on by one.
    let values = Vec::from_iter(tries.iter().filter(|it| it.level == 1).take(3).map(|it| it.value));
    let is_by_one = values.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1);
    if first.value != deeper.value || !is_by_one {
        return None;
    }
    let has = |value: usize| tries.iter().any(|it| it.value == value as i64);
    // A loop may miss one end, or pass it. It then counts as the levels do.
    let [outer, inner] =
        [first, deeper].map(|it| log.around(it.start)[0].calls.pop().unwrap_or_default().locals);
    let has_level_1 = outer.iter().any(|(name, value)| {
        *value == Value::Int(1) && inner.contains(&(name.clone(), Value::Int(2)))
    });
    let is_from_one = if has(0) == has(size.len()) { has_level_1 } else { has(size.len()) };
    Some(if is_from_one { Origin::One } else { Origin::Zero })
}
