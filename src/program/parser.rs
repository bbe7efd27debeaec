//! Reading one row of a program's table.
//!
//! It knows only the little Java that the tables use. No user's text comes here, and a test reads
//! every table, so a row that it cannot read is a mistake in this crate.

use super::Array;
use super::statement::Operator::{self, *};
use super::statement::{Expression, Function, Statement, Variable};

/// The operators, from the one that binds least to the ones that bind most.
const PRECEDENCE: [&[Operator]; 5] =
    [&[Assign], &[Or], &[And], &[Equal, Less, AtMost, Greater, AtLeast], &[Add, Subtract]];

struct Parser<'a> {
    rest: &'a str,
}

pub fn parse(text: &str) -> Statement {
    Parser { rest: text }.statement()
}

impl<'a> Parser<'a> {
    fn statement(&mut self) -> Statement {
        let start = self.rest;
        match self.take() {
            result @ ("void" | "boolean") => {
                let function = function(self.take());
                let names = self
                    .rest
                    .split(['(', ')', ',', ' '])
                    .filter(|word| !["", "int"].contains(word));
                let parameters = names.map(Variable::named).collect();
                Statement::Function { function, returns_value: result == "boolean", parameters }
            }
            "for" => match self.arguments().as_slice() {
                [
                    Expression::Binary { right: first, .. },
                    Expression::Binary { operator, right: limit, .. },
                    Expression::Count(variable, Add),
                ] => Statement::For {
                    variable: *variable,
                    first: *first.clone(),
                    comparison: *operator,
                    limit: *limit.clone(),
                },
                _ => unreachable!("every `for` in a table counts up"),
            },
            "while" => Statement::While(*self.enclosed("(", ")")),
            "if" => {
                let condition = *self.enclosed("(", ")");
                Statement::If(condition, (!self.rest.is_empty()).then(|| self.statement().into()))
            }
            "else" => Statement::Else(self.statement().into()),
            "return" => Statement::Return(self.list().pop()),
            "int" => Statement::Declare(self.list()),
            "//" => Statement::MissingUndo,
            _ => {
                self.rest = start;
                Statement::Evaluate(self.list())
            }
        }
    }

    /// Operands, joined by the operators at this place in [`PRECEDENCE`] or later.
    fn expression(&mut self, level: usize) -> Expression {
        let Some(operators) = PRECEDENCE.get(level) else { return self.operand() };
        let mut left = self.expression(level + 1);
        while let Some(operator) = self.peek().parse().ok().filter(|it| operators.contains(it)) {
            let is_spaced = self.rest[self.peek().len()..].starts_with(' ');
            self.take();
            // `a = b = c` groups from the right, and all else from the left.
            let right = self.expression(level + usize::from(operator != Assign)).into();
            left = Expression::Binary { left: left.into(), operator, right, is_spaced };
        }
        left
    }

    fn operand(&mut self) -> Expression {
        if self.peek() == "(" {
            return Expression::Bracketed(self.enclosed("(", ")"));
        }
        self.accept("int");
        match self.take() {
            word @ ("true" | "false") => Expression::Truth(word == "true"),
            "N" => Expression::Size,
            "'Q'" => Expression::Letter('Q'),
            "'.'" => Expression::Letter('.'),
            "!" => Expression::Not(self.operand().into()),
            "board" => Expression::Square(self.enclosed("[", "]"), self.enclosed("[", "]")),
            name if self.peek() == "[" => Expression::Element(array(name), self.enclosed("[", "]")),
            name if self.peek() == "(" => Expression::Call(function(name), self.arguments()),
            name if self.accept("++") => Expression::Count(Variable::named(name), Add),
            name if self.accept("--") => Expression::Count(Variable::named(name), Subtract),
            word => word
                .parse()
                .map_or_else(|_| Expression::Variable(Variable::named(word)), Expression::Number),
        }
    }

    fn enclosed(&mut self, open: &str, close: &str) -> Box<Expression> {
        self.accept(open);
        let inside = self.expression(0);
        self.accept(close);
        inside.into()
    }

    fn arguments(&mut self) -> Vec<Expression> {
        self.accept("(");
        self.list()
    }

    /// Expressions between commas or semicolons, up to a closing bracket or the end of the row.
    fn list(&mut self) -> Vec<Expression> {
        let mut expressions = Vec::new();
        while !self.rest.is_empty() && !self.accept(")") {
            expressions.push(self.expression(0));
            _ = self.accept(",") || self.accept(";");
        }
        expressions
    }

    /// The next word or sign. It is empty at the end of the row.
    fn peek(&self) -> &'a str {
        let is_in_word = |glyph: char| glyph.is_ascii_alphanumeric() || "'.".contains(glyph);
        let word_length = self.rest.find(|glyph| !is_in_word(glyph)).unwrap_or(self.rest.len());
        if word_length > 0 {
            return &self.rest[..word_length];
        }
        let long_signs = ["==", "<=", ">=", "&&", "||", "++", "--", "//"];
        let long_sign = long_signs.into_iter().find(|sign| self.rest.starts_with(sign));
        long_sign.or(self.rest.get(..1)).unwrap_or("")
    }

    fn take(&mut self) -> &'a str {
        let token = self.peek();
        self.rest = self.rest[token.len()..].trim_start();
        token
    }

    /// Takes the next token if it is this one.
    fn accept(&mut self, token: &str) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.take();
        }
        is_next
    }
}

fn array(name: &str) -> Array {
    match name {
        "LineNum" | "queens" => Array::List,
        "a" | "rows" | "cols" => Array::Lines,
        "b" | "up" => Array::Rising,
        "c" | "down" => Array::Falling,
        _ => unreachable!("no table has an array {name}"),
    }
}

fn function(name: &str) -> Function {
    name.parse().expect("a function of the tables")
}
