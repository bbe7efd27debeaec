//! The variables that may hold a board.

use crate::recording::{Name, ProgramState, Value, value_of};

/// A local is named by its function, and the innermost call of that counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variable {
    pub function: Option<Name>,
    pub name: Name,
}

/// A variable, and the one that says how much of it is in use.
#[derive(Clone, Debug)]
pub struct BoardVariables {
    pub board: Variable,
    pub counter: Option<Variable>,
    /// Whether it is a number, which each waiting call has, and not a list.
    pub is_in_each_call: bool,
}

impl Variable {
    /// `board`, `self.board` and `solve.board` may all mean the same variable.
    pub fn answers_to(&self, wanted: &str) -> bool {
        let full = format!(".{}.{}", self.function.as_deref().unwrap_or_default(), self.name);
        full.ends_with(&format!(".{wanted}"))
    }

    /// A local counts only while its function is running. In a caller it may be out of date.
    fn value<'a>(&self, state: &'a ProgramState) -> Option<&'a Value> {
        let Some(function) = &self.function else { return value_of(&state.globals, &self.name) };
        let call = state.calls.last().filter(|call| call.function == *function)?;
        value_of(&call.locals, &self.name)
    }
}

impl BoardVariables {
    pub fn values<'a>(&self, state: &'a ProgramState) -> Option<(&'a Value, i64)> {
        let counter = match self.counter.as_ref().map(|counter| counter.value(state)) {
            Some(Some(&Value::Int(counter))) => counter,
            Some(_) => return None,
            None => 0,
        };
        Some((self.board.value(state)?, counter))
    }
}
