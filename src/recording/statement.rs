//! The statements of a student's program, in a form that is the same for every language.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::source_line::SourceLine;
use super::value::{Name, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Constant(Value),
    Variable(Name),
    /// A list and an index.
    Element(Box<Self>, Box<Self>),
    /// An operator as C writes it, or Python's `in`, and its two operands.
    Binary(&'static str, Box<Self>, Box<Self>),
    /// A condition, and the two values that it chooses between. `&&`, `||` and `!` are such
    /// choices.
    Conditional(Box<Self>, Box<Self>, Box<Self>),
    /// A method's object is its first argument.
    Call(Name, Vec<Self>),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    If,
    While,
    For,
    Return,
    Break,
    Continue,
    /// An assignment, a declaration or a call.
    Simple,
}

/// Of a branch or a loop, only the heading.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its index among all the statements.
    pub id: usize,
    pub function: Name,
    pub kind: Kind,
    /// What it tests, returns, assigns or calls. A `for` is recorded before its variable moves on,
    /// so its condition is not known.
    pub expression: Expression,
    /// What it assigns to. For a `for`, that is its variable.
    pub targets: Vec<Expression>,
    /// Every variable and function that it names.
    pub names: Vec<Name>,
    /// The statements that run if its condition holds.
    pub body: Range<usize>,
}

#[derive(Default)]
pub struct Statements {
    pub all: Vec<Statement>,
    /// The id for each line and column that a record may have.
    pub ids: BTreeMap<(SourceLine, u32), usize>,
    /// The line on which each function starts.
    pub functions: HashMap<Name, SourceLine>,
    /// The names of C's pointers. One may point into the middle of an array.
    pub pointers: HashSet<Name>,
    pub is_python: bool,
}

impl Statements {
    /// Whether this statement names one of the program's own functions.
    pub fn calls_a_function(&self, statement: &Statement) -> bool {
        // A method is named with its object, as in `board.solve`.
        let mut names = statement.names.iter().filter_map(|name| name.rsplit('.').next());
        names.any(|name| self.functions.contains_key(name))
    }
}

impl Expression {
    /// Itself, and every expression within it.
    pub fn parts(&self) -> Vec<&Self> {
        let operands = match self {
            Self::Element(left, right) | Self::Binary(_, left, right) => vec![&**left, right],
            Self::Conditional(condition, if_true, if_false) => {
                vec![&**condition, if_true, if_false]
            }
            Self::Call(_, arguments) => arguments.iter().collect(),
            Self::Constant(_) | Self::Variable(_) | Self::Unknown => Vec::new(),
        };
        let mut parts = vec![self];
        parts.extend(operands.into_iter().flat_map(Self::parts));
        parts
    }
}

impl Statement {
    pub fn is_loop(&self) -> bool {
        matches!(self.kind, Kind::While | Kind::For)
    }

    /// A `return` may be a function's whole test.
    pub fn is_test(&self) -> bool {
        match self.kind {
            Kind::If | Kind::While => true,
            Kind::Return => !self.names.is_empty(),
            _ => false,
        }
    }

    /// Whether it adds 1 to `target`, or with the operator `-`, takes 1 from it.
    pub fn counts(&self, target: &Expression, operator: &'static str) -> bool {
        let one = Expression::Constant(Value::Int(1));
        self.targets.contains(target)
            && self.expression == Expression::Binary(operator, target.clone().into(), one.into())
    }

    pub fn calls_own_function(&self) -> bool {
        self.names.contains(&self.function)
    }
}
