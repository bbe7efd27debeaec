//! A row of a program's table, once it has been parsed. It is run and printed in this form.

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Assign,
    Or,
    And,
    Equal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Solve,
    IsSafe,
    Print,
    Abs,
    /// These three act on the program's own stack.
    Push,
    Pop,
    IsEmpty,
}

impl Variable {
    pub fn name(self) -> &'static str {
        VARIABLES[self.0]
    }

    pub fn named(name: &str) -> Self {
        Self(VARIABLES.iter().position(|&known| known == name).expect("a variable of the tables"))
    }
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Assign => "=",
            Self::Or => "||",
            Self::And => "&&",
            Self::Equal => "==",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::Add => "+",
            Self::Subtract => "-",
        }
    }
}

impl Function {
    pub const ALL: [Self; 7] =
        [Self::Solve, Self::IsSafe, Self::Print, Self::Abs, Self::Push, Self::Pop, Self::IsEmpty];

    /// As the tables write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::IsSafe => "isSafe",
            Self::Print => "print",
            Self::Abs => "abs",
            Self::Push => "s.push",
            Self::Pop => "s.pop",
            Self::IsEmpty => "s.empty",
        }
    }
}
