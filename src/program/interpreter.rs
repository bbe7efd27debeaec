//! Running a program one line at a time, as a debugger does.

use std::sync::Arc;

use super::memory::Globals;
use super::statement::{Expression, Function, Operator, Statement, VARIABLES, Variable};
use super::{Array, Code, Element, Language, StatementKind};

/// A program, just after one of its lines has run.
#[derive(Clone)]
pub struct Interpreter {
    pub code: Arc<Code>,
    /// The calls that have not returned. The last is the running one.
    pub frames: Vec<Frame>,
    pub globals: Globals,
    pub outcome: Outcome,
    /// What a call has just returned to this line. A `void` function returns false.
    pub returned: Option<bool>,
    /// The element that was read most recently.
    pub last_read: Option<Element>,
    /// The call that this line has made, which starts next.
    callee: Option<Frame>,
}

#[derive(Clone)]
pub struct Frame {
    function: Function,
    /// The row of the table that has run last in this call.
    pub line: usize,
    /// The row that runs next, or `None` if the call returns.
    pub(super) next: Option<usize>,
    pub locals: [Option<i32>; VARIABLES.len()],
    result: bool,
}

/// How a line has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It has run, and its condition, if it has one, was true.
    Ran,
    /// Its condition was false.
    False,
    /// It waits for a call.
    Calls,
    /// The first call has returned.
    Finished,
}

/// An evaluation stops short when it comes to a call. The line runs again when that has returned.
type Evaluation<T> = Result<T, Frame>;

impl Frame {
    fn new(code: &Code, function: Function, arguments: &[i32]) -> Self {
        let is_test = function == Function::IsSafe;
        let head = if is_test { StatementKind::EnterTest } else { StatementKind::Enter };
        let line = code.table.last_of(&[head]);
        let mut locals = [None; _];
        if let Statement::Function { parameters, .. } = &code.table.rows[line].statement {
            for (parameter, &argument) in parameters.iter().zip(arguments) {
                locals[parameter.0] = Some(argument);
            }
        }
        Self { function, line, next: Some(line + 1), locals, result: false }
    }

    /// Whether this is a call of `isSafe`.
    pub fn is_test(&self) -> bool {
        self.function == Function::IsSafe
    }

    /// `None` until the variable has been given a value.
    pub fn local(&self, name: &str) -> Option<i32> {
        self.locals[Variable::named(name).0]
    }

    /// Those of these variables that have a value, as in `i=3 j=5`.
    pub fn describe(&self, names: &[&str]) -> String {
        let mut described = Vec::new();
        for name in names {
            if let Some(value) = self.local(name) {
                described.push(format!("{name}={value}"));
            }
        }
        described.join(" ")
    }
}

impl Interpreter {
    /// The first call, which has only just started.
    pub fn new(code: Arc<Code>) -> Self {
        Self {
            frames: vec![Frame::new(&code, Function::Solve, &[code.program.from as i32])],
            globals: Globals::new(code.program),
            outcome: Outcome::Ran,
            returned: None,
            last_read: None,
            callee: None,
            code,
        }
    }

    /// Runs one line. Says whether there was one.
    pub fn step(&mut self) -> bool {
        let Some(&Frame { next, result, .. }) = self.frames.last() else { return false };
        self.outcome = Outcome::Ran;
        self.returned = None;
        if let Some(callee) = self.callee.take() {
            self.frames.push(callee);
        } else if let Some(line) = next {
            self.run(line);
        } else {
            self.frames.pop();
            self.returned = Some(result);
            match self.frames.last() {
                Some(caller) => self.run(caller.line),
                None => self.outcome = Outcome::Finished,
            }
        }
        true
    }

    fn run(&mut self, line: usize) {
        let code = Arc::clone(&self.code);
        let frame = self.running();
        let is_repeat = frame.line >= line;
        frame.line = line;
        frame.next = code.next[line];
        match self.execute(&code.table.rows[line].statement, is_repeat) {
            Ok(true) => {}
            Ok(false) => {
                self.outcome = Outcome::False;
                self.running().next = code.otherwise[line];
            }
            Err(callee) => (self.outcome, self.callee) = (Outcome::Calls, Some(callee)),
        }
    }

    /// Gives false if the statement has a condition that does not hold.
    fn execute(&mut self, statement: &Statement, is_repeat: bool) -> Evaluation<bool> {
        match statement {
            Statement::Function { .. } | Statement::MissingUndo | Statement::Trace(_) => {}
            Statement::Declare(expressions) | Statement::Evaluate(expressions) => {
                for expression in expressions {
                    self.evaluate(expression)?;
                }
            }
            Statement::Return(value) => {
                let result = value.as_ref().map_or(Ok(false), |value| self.holds(value))?;
                let frame = self.running();
                frame.result = result;
                frame.next = None;
            }
            Statement::While(condition) | Statement::If(condition, None) => {
                return self.holds(condition);
            }
            Statement::If(condition, Some(_)) if !self.holds(condition)? => return Ok(false),
            // Whether an `else` runs at all is known from the table.
            Statement::If(_, Some(then)) | Statement::Else(then) => {
                _ = self.execute(then, false)?
            }
            Statement::For { variable, first, comparison, limit } => {
                let value =
                    if is_repeat { self.value_of(*variable) + 1 } else { self.evaluate(first)? };
                let holds = self.operate(*comparison, &Expression::Number(value), limit)? != 0;
                // Python's loop variable never goes past the end of its range.
                if holds || self.code.program.language != Language::Python {
                    self.running().locals[variable.0] = Some(value);
                }
                return Ok(holds);
            }
        }
        Ok(true)
    }

    fn evaluate(&mut self, expression: &Expression) -> Evaluation<i32> {
        Ok(match expression {
            Expression::Number(number) => *number,
            Expression::Size => self.code.size.n().into(),
            Expression::Truth(value) => (*value).into(),
            Expression::Letter(letter) => *letter as i32,
            Expression::Variable(variable) => self.value_of(*variable),
            Expression::Count(variable, by) => {
                let value = self.value_of(*variable) + if *by == Operator::Add { 1 } else { -1 };
                *self.running().locals[variable.0].insert(value)
            }
            Expression::Element(..) | Expression::Square(..) => {
                self.last_read = self.locate(expression);
                self.last_read.map_or(0, |element| self.globals[element])
            }
            Expression::Not(operand) => (!self.holds(operand)?).into(),
            Expression::Bracketed(inside) => self.evaluate(inside)?,
            Expression::Binary { left, operator, right, .. } => {
                self.operate(*operator, left, right)?
            }
            Expression::Call(function, arguments) => self.call(*function, arguments)?,
        })
    }

    fn value_of(&mut self, variable: Variable) -> i32 {
        self.running().locals[variable.0].unwrap_or(0)
    }

    fn operate(
        &mut self,
        operator: Operator,
        left: &Expression,
        right: &Expression,
    ) -> Evaluation<i32> {
        Ok(match operator {
            Operator::Assign => {
                let value = self.evaluate(right)?;
                if let Expression::Variable(variable) = left {
                    self.running().locals[variable.0] = Some(value);
                } else if let Some(element) = self.locate(left) {
                    self.globals[element] = value;
                }
                value
            }
            Operator::Or => (self.holds(left)? || self.holds(right)?).into(),
            Operator::And => (self.holds(left)? && self.holds(right)?).into(),
            Operator::Equal => (self.evaluate(left)? == self.evaluate(right)?).into(),
            Operator::Less => (self.evaluate(left)? < self.evaluate(right)?).into(),
            Operator::AtMost => (self.evaluate(left)? <= self.evaluate(right)?).into(),
            Operator::Greater => (self.evaluate(left)? > self.evaluate(right)?).into(),
            Operator::AtLeast => (self.evaluate(left)? >= self.evaluate(right)?).into(),
            Operator::Add => self.evaluate(left)? + self.evaluate(right)?,
            Operator::Subtract => self.evaluate(left)? - self.evaluate(right)?,
        })
    }

    fn call(&mut self, function: Function, arguments: &[Expression]) -> Evaluation<i32> {
        let mut values = Vec::new();
        for argument in arguments {
            values.push(self.evaluate(argument)?);
        }
        match function {
            Function::Print => Ok(0),
            Function::Abs => Ok(values[0].abs()),
            Function::Push => {
                self.globals.stack.push(values[0]);
                Ok(0)
            }
            Function::Pop => Ok(self.globals.stack.pop().unwrap_or(0)),
            Function::IsEmpty => Ok(self.globals.stack.is_empty().into()),
            Function::Solve | Function::IsSafe => match self.returned {
                Some(result) => Ok(result.into()),
                None => Err(Frame::new(&self.code, function, &values)),
            },
        }
    }

    /// The value of an expression that calls none of the program's functions.
    pub(super) fn value(&mut self, expression: &Expression) -> i32 {
        self.evaluate(expression).unwrap_or(0)
    }

    /// The element that `expression` names, if it names one.
    pub(super) fn locate(&mut self, expression: &Expression) -> Option<Element> {
        let (array, index) = match expression {
            Expression::Element(array, index) => (*array, index),
            Expression::Square(row, column) => {
                (Array::Board(self.evaluate(row).ok()? as usize), column)
            }
            _ => return None,
        };
        Some(Element { array, index: self.evaluate(index).ok()? as usize })
    }

    fn holds(&mut self, condition: &Expression) -> Evaluation<bool> {
        Ok(self.evaluate(condition)? != 0)
    }

    pub(super) fn running(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a line runs only inside a call")
    }
}
