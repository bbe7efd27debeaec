//! Working out what a statement reads and writes, from the variables recorded just before it.
//!
//! It never guesses. After anything that may change a variable or skip the rest, such as a call, it
//! works out nothing more.

use std::fmt;

use super::log::ProgramState;
use super::statement::{Expression, Statement, Statements};
use super::value::{MOST_ENTRIES, Name, Value};
use crate::text::printable;

/// A variable, or one element of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub variable: Name,
    pub indices: Vec<i64>,
}

#[derive(Clone, Debug)]
pub struct Access {
    pub location: Location,
    pub value: Option<Value>,
    /// If the last index is outside its list: the length of that, as far as it was recorded.
    pub outside: Option<usize>,
    /// What the indices were worked out from.
    pub index_reads: Vec<Access>,
}

#[derive(Default)]
pub struct Evaluation {
    pub value: Option<Value>,
    pub reads: Vec<Access>,
    pub writes: Vec<Access>,
}

struct Evaluator<'a> {
    statements: &'a Statements,
    state: &'a ProgramState,
    reads: Vec<Access>,
    has_stopped: bool,
}

impl Statements {
    pub fn evaluate(&self, statement: &Statement, state: &ProgramState) -> Evaluation {
        let mut evaluator = Evaluator::new(self, state);
        let writes = statement.targets.iter().filter_map(|it| evaluator.access(it)).collect();
        let value = evaluator.value(&statement.expression);
        Evaluation { value, reads: evaluator.reads, writes }
    }

    pub fn access(&self, expression: &Expression, state: &ProgramState) -> Option<Access> {
        Evaluator::new(self, state).access(expression)
    }

    pub fn value_of(&self, expression: &Expression, state: &ProgramState) -> Option<Value> {
        Evaluator::new(self, state).value(expression)
    }
}

impl<'a> Evaluator<'a> {
    fn new(statements: &'a Statements, state: &'a ProgramState) -> Self {
        Self { statements, state, reads: Vec::new(), has_stopped: false }
    }

    fn value(&mut self, expression: &Expression) -> Option<Value> {
        match expression {
            _ if self.has_stopped => None,
            Expression::Constant(value) => Some(value.clone()),
            Expression::Variable(_) | Expression::Element(..) => {
                let access = self.access(expression)?;
                let value = access.value.clone();
                self.reads.push(access);
                value
            }
            Expression::Binary(operator, left, right) => {
                let left = self.value(left);
                let right = self.value(right);
                self.binary(operator, &left?, &right?)
            }
            Expression::Conditional(condition, if_true, if_false) => {
                match self.value(condition).and_then(|value| value.truth()) {
                    Some(true) => self.value(if_true),
                    Some(false) => self.value(if_false),
                    None => self.stop(),
                }
            }
            Expression::Call(function, arguments) => {
                let values = Vec::from_iter(arguments.iter().map(|argument| self.value(argument)));
                match (&**function, &values[..]) {
                    ("abs", [.., Some(Value::Int(number))]) => number.checked_abs().map(Value::Int),
                    ("len" | "size" | "length", [Some(Value::List(entries))]) => {
                        (entries.len() < MOST_ENTRIES).then_some(Value::Int(entries.len() as i64))
                    }
                    _ => self.stop(),
                }
            }
            Expression::Unknown => self.stop(),
        }
    }

    fn stop(&mut self) -> Option<Value> {
        self.has_stopped = true;
        None
    }

    fn access(&mut self, expression: &Expression) -> Option<Access> {
        match expression {
            _ if self.has_stopped => None,
            Expression::Variable(name) => {
                let (variable, value) = self.state.variable(name)?;
                Some(Access::to(Location::whole(variable), Some(value.clone())))
            }
            Expression::Element(list, index) => {
                let list = self.access(list);
                let earlier = self.reads.len();
                let index = self.value(index);
                let index_reads = self.reads.split_off(earlier);
                let Some(Value::Int(index)) = index else { return None };
                self.element(list?, index, index_reads)
            }
            _ => {
                self.value(expression);
                None
            }
        }
    }

    fn element(&self, mut access: Access, mut index: i64, reads: Vec<Access>) -> Option<Access> {
        match &access.value {
            // A map is recorded as a list of pairs, and its keys are no indices.
            Some(Value::List(entries)) if entries.iter().all(|it| it.entries().len() == 2) => {
                return None;
            }
            Some(Value::List(entries)) => {
                let length = entries.len() as i64;
                let is_whole = entries.len() < MOST_ENTRIES;
                let is_pointer = self.statements.pointers.contains(access.location.name());
                if index < 0 && (is_pointer || (self.statements.is_python && !is_whole)) {
                    return None;
                } else if self.statements.is_python && (-length..0).contains(&index) {
                    index += length;
                }
                if index < 0 || (is_whole && index >= length) {
                    access.outside = Some(entries.len());
                }
            }
            Some(Value::Text(_)) => {}
            _ => return access.outside.map(|_| access),
        }
        access.value = access.value.and_then(|list| list.element(index));
        access.location.indices.push(index);
        access.index_reads.extend(reads);
        Some(access)
    }

    fn binary(&self, operator: &str, left: &Value, right: &Value) -> Option<Value> {
        let (left, right) = match (operator, left, right) {
            ("in", Value::Int(_), Value::List(entries)) => {
                let is_known = entries.len() < MOST_ENTRIES
                    && entries.iter().all(|entry| matches!(entry, Value::Int(_)));
                return is_known.then(|| Value::Bool(entries.contains(left)));
            }
            ("==", Value::Text(_), Value::Text(_)) => return Some(Value::Bool(left == right)),
            ("!=", Value::Text(_), Value::Text(_)) => return Some(Value::Bool(left != right)),
            _ => (left.number()?, right.number()?),
        };
        // An unsigned number of C that has gone below 0 is recorded as negative, but is huge.
        let may_be_unsigned = !self.statements.is_python && left < 0 && right > 0;
        let number = match operator {
            "<" | "<=" | ">" | ">=" if may_be_unsigned => return None,
            "==" => return Some(Value::Bool(left == right)),
            "!=" => return Some(Value::Bool(left != right)),
            "<" => return Some(Value::Bool(left < right)),
            "<=" => return Some(Value::Bool(left <= right)),
            ">" => return Some(Value::Bool(left > right)),
            ">=" => return Some(Value::Bool(left >= right)),
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            _ => None,
        };
        number.map(Value::Int)
    }
}

impl Access {
    pub fn to(location: Location, value: Option<Value>) -> Self {
        Self { location, value, outside: None, index_reads: Vec::new() }
    }
}

impl Location {
    pub fn whole(variable: &Name) -> Self {
        Self { variable: variable.clone(), indices: Vec::new() }
    }

    pub fn element(&self, index: usize) -> Self {
        Self {
            variable: self.variable.clone(),
            indices: [&self.indices[..], &[index as i64]].concat(),
        }
    }

    /// As the source has it, where a field needs no `this`.
    pub fn name(&self) -> &str {
        self.variable.strip_prefix("this.").unwrap_or(&self.variable)
    }

    pub fn value_in(&self, state: &ProgramState) -> Option<Value> {
        self.part_of(&state.variable(&self.variable)?.1)
    }

    /// Its value, given that of the whole variable.
    pub fn part_of(&self, whole: &Value) -> Option<Value> {
        self.indices.iter().try_fold(whole.clone(), |list, &index| list.element(index))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.name()))?;
        self.indices.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}
