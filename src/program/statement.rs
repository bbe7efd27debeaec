//! A row of a program's table, once it has been parsed. It is run and printed in this form.

use std::fmt;

use super::Array;

/// The name of every local variable.
pub const VARIABLES: [&str; 9] = ["i", "j", "row", "col", "u", "d", "k", "r", "c"];

#[derive(Clone)]
pub enum Statement {
    /// The head of a function.
    Function {
        function: Function,
        returns_value: bool,
        parameters: Vec<Variable>,
    },
    /// It counts up by one. `comparison` is `<` or `<=`.
    For {
        variable: Variable,
        first: Expression,
        comparison: Operator,
        limit: Expression,
    },
    While(Expression),
    /// With the statement that is on the same line, if there is one.
    If(Expression, Option<Box<Statement>>),
    Else(Box<Statement>),
    Return(Option<Expression>),
    /// Gives new variables their values.
    Declare(Vec<Expression>),
    Evaluate(Vec<Expression>),
    /// A comment, where the undo should be.
    MissingUndo,
    /// Prints a step with this verb, for `listing --trace`.
    Trace(&'static str),
}

/// Every value is a number. As in C, true is 1 and false is 0.
#[derive(Clone)]
pub enum Expression {
    Number(i32),
    /// `N`, the size of the board.
    Size,
    Truth(bool),
    Letter(char),
    Variable(Variable),
    /// `++` or `--`, which adds or subtracts one.
    Count(Variable, Operator),
    Element(Array, Box<Expression>),
    /// A square of the 2-D board, by row and column.
    Square(Box<Expression>, Box<Expression>),
    Not(Box<Expression>),
    Bracketed(Box<Expression>),
    /// A sum in an index has no spaces, so that its line fits beside the board.
    Binary {
        left: Box<Expression>,
        operator: Operator,
        right: Box<Expression>,
        is_spaced: bool,
    },
    Call(Function, Vec<Expression>),
}

/// A place in [`VARIABLES`].
#[derive(Clone, Copy)]
pub struct Variable(pub usize);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
pub enum Operator {
    #[strum(to_string = "=")]
    Assign,
    #[strum(to_string = "||")]
    Or,
    #[strum(to_string = "&&")]
    And,
    #[strum(to_string = "==")]
    Equal,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">")]
    Greater,
    #[strum(to_string = ">=")]
    AtLeast,
    #[strum(to_string = "+")]
    Add,
    #[strum(to_string = "-")]
    Subtract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "camelCase")]
pub enum Function {
    Solve,
    IsSafe,
    Print,
    Abs,
    #[strum(to_string = "s.push")]
    Push,
    #[strum(to_string = "s.pop")]
    Pop,
    #[strum(to_string = "s.empty")]
    IsEmpty,
}

impl Variable {
    pub fn named(name: &str) -> Self {
        Self(VARIABLES.iter().position(|&known| known == name).expect("a variable of the tables"))
    }
}

impl fmt::Display for Variable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(VARIABLES[self.0])
    }
}
