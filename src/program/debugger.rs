//! Asking a paused program about the board, and making it skip ahead.

use std::sync::Arc;

use super::interpreter::Frame;
use super::statement::{Expression, Statement, Variable};
use super::{Array, Code, Element, Interpreter, Outcome, StatementKind};
use crate::puzzle::{Row, Square};

impl Interpreter {
    /// The row of the table that has just run. There is none once the program has finished.
    pub fn line(&self) -> Option<usize> {
        self.frames.last().map(|frame| frame.line)
    }

    /// What that row is for, and how it has ended.
    pub fn last_statement(&self) -> (StatementKind, Outcome) {
        let kind = self.line().map_or(StatementKind::Enter, |line| self.code.table.rows[line].kind);
        (kind, self.outcome)
    }

    /// A variable of the running call.
    pub fn local(&self, name: &str) -> Option<i32> {
        self.frames.last()?.local(name)
    }

    /// How many lines of the board the search has filled before the one that it is working on.
    pub fn level(&self) -> usize {
        self.search_variables()[0].map_or(0, |level| level as usize - self.code.program.number(0))
    }

    /// The square that the search is working on, unless its loop has not begun or has run out.
    pub fn square(&self) -> Option<Square> {
        let [level, choice] = self.search_variables();
        self.square_at(choice?, level?)
    }

    /// Whether `isSafe` has been called, and has not yet given its answer.
    pub fn is_testing(&self) -> bool {
        self.last_statement() == (StatementKind::Test, Outcome::Calls)
            || self.frames.last().is_some_and(Frame::is_test)
    }

    /// The earlier queen or the square that `isSafe` is looking at.
    pub fn examined(&self) -> Option<Square> {
        use StatementKind::{EnterTest, ReturnSafe, TestLoop};
        let frame = self.frames.last()?;
        let program = self.code.program;
        if !frame.is_test()
            || matches!(
                self.last_statement(),
                (EnterTest | ReturnSafe, _) | (TestLoop, Outcome::False)
            )
        {
            return None;
        }
        if let Some(k) = frame.local("k") {
            return self
                .square_at(self.globals[Element { array: Array::List, index: k as usize }], k);
        }
        // The walk along a row or a column changes only one of the two.
        let row = frame.local("r").or(frame.local("row"))?;
        let column = frame.local("c").or(frame.local("col"))?;
        Some(program.shown(self.square_at(row, column)?))
    }

    /// Whether that is a queen that attacks the tested square, and `isSafe` has seen so.
    pub fn has_found_attacker(&self) -> bool {
        use StatementKind::{CompareDiagonal, CompareLine, CompareSquare, ReturnUnsafe};
        let (kind, outcome) = self.last_statement();
        outcome == Outcome::Ran
            && matches!(kind, CompareLine | CompareDiagonal | CompareSquare | ReturnUnsafe)
    }

    /// The square with these numbers, counted as the program counts.
    pub fn square_at(&self, row: i32, column: i32) -> Option<Square> {
        let shift = 1 - self.code.program.from as i32;
        self.code.size.square(row + shift, column + shift)
    }

    /// The values of `i` and `j`, whatever this program calls them.
    fn search_variables(&self) -> [Option<i32>; 2] {
        let frame = self.frames.iter().rfind(|frame| !frame.is_test());
        self.code.program.variables().map(|name| frame?.local(name))
    }

    /// The elements that the last row of this kind names, with the running call's variables.
    pub fn elements(&self, kind: StatementKind) -> Vec<Element> {
        let mut elements = Vec::new();
        match &self.code.table.rows[self.code.table.last_of(&[kind])].statement {
            Statement::If(condition, _) => self.clone().find_elements(condition, &mut elements),
            Statement::Evaluate(all) => self.clone().find_elements(&all[0], &mut elements),
            _ => {}
        }
        elements
    }

    fn find_elements(&mut self, expression: &Expression, found: &mut Vec<Element>) {
        match expression {
            Expression::Binary { left, right, .. } => {
                self.find_elements(left, found);
                self.find_elements(right, found);
            }
            Expression::Not(inside) | Expression::Bracketed(inside) => {
                self.find_elements(inside, found)
            }
            _ => found.extend(self.locate(expression)),
        }
    }

    pub fn is_taken(&self, flag: Element) -> bool {
        (self.globals[flag] != 0) == self.code.program.flag_value(true)
    }

    /// A program whose first call is working on `square`.
    pub(super) fn at(code: Arc<Code>, square: Square) -> Self {
        let [level, choice] = code.program.variables();
        let mut interpreter = Self::new(code);
        interpreter.set(level, square.column.offset());
        interpreter.set(choice, square.row.offset());
        interpreter
    }

    /// A copy of this program that has just run its safety test on `square`.
    pub fn after_testing(&self, square: Square) -> Self {
        let mut copy = Self::at(self.code.clone(), square);
        copy.globals = self.globals.clone();
        copy.running().next = Some(self.code.table.last_of(&[StatementKind::Loop]) + 1);
        while copy.step() && !copy.has_tested() {}
        copy
    }

    fn has_tested(&self) -> bool {
        matches!(self.last_statement(), (StatementKind::Test, Outcome::Ran | Outcome::False))
    }

    /// Makes the loop that has just begun a turn try `row`, as if it had rejected the rows before.
    pub fn skip_to(&mut self, row: Row) {
        let [_, choice] = self.code.program.variables();
        self.set(choice, row.offset());
    }

    /// Makes that loop go on as if it had rejected every row.
    pub fn skip_all_rows(&mut self) {
        self.skip_to(Row::new(self.code.size.n()));
        let test = self.code.table.last_of(&[StatementKind::Test]);
        self.running().next = self.code.otherwise[test];
    }

    fn set(&mut self, name: &str, offset: usize) {
        let value = self.code.program.number(offset) as i32;
        self.running().locals[Variable::named(name).0] = Some(value);
    }
}
