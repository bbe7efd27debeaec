//! The number that a program gives to each diagonal.

use std::sync::Arc;

use clap::ValueEnum;

use super::printer::Printer;
use super::statement::{Expression, Operator, Statement};
use super::{Array, Code, Interpreter, Program, Safety, StatementKind};
use crate::messages::{Locale, Message};
use crate::puzzle::{Pair, Square};

/// The `/` diagonals, or the `\` ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Diagonals {
    Rising,
    Falling,
}

/// How one program numbers the diagonals of one direction.
pub struct Numbering {
    pub diagonals: Diagonals,
    program: Program,
    /// The program's own index into its flags. With none, it is row+column or row-column.
    index: Option<(Arc<Code>, Expression)>,
}

impl Diagonals {
    pub fn of(array: Array) -> Option<Self> {
        [Self::Rising, Self::Falling].into_iter().find(|diagonals| diagonals.array() == array)
    }

    /// The array that has a flag for each of them.
    pub fn array(self) -> Array {
        if self == Self::Rising { Array::Rising } else { Array::Falling }
    }

    pub fn sign(self) -> &'static str {
        if self == Self::Rising { "/" } else { "\\" }
    }
}

impl Numbering {
    /// `code` is `None` for a student's program, whose formula is not known.
    pub fn new(diagonals: Diagonals, program: Program, code: Option<&Arc<Code>>) -> Self {
        let code = code.filter(|_| program.safety == Safety::Flags);
        let index = code.and_then(|code| Some((code.clone(), index_of(diagonals.array(), code)?)));
        Self { diagonals, program, index }
    }

    /// Whether the numbers are the indices of an array.
    pub fn has_flags(&self) -> bool {
        self.index.is_some()
    }

    pub fn number(&self, square: Square) -> i32 {
        let Pair { row, column } = self.program.pair(square);
        match (&self.index, self.diagonals) {
            (Some((code, index)), _) => Interpreter::at(code.clone(), square).value(index),
            (None, Diagonals::Rising) => row as i32 + column as i32,
            (None, Diagonals::Falling) => row as i32 - column as i32,
        }
    }

    /// As in `i+j-2`.
    pub fn formula(&self) -> Message {
        match (&self.index, self.diagonals) {
            (Some((_, index)), _) => Message::verbatim(self.written(index)),
            (None, Diagonals::Rising) => msg!(diagonals_row_plus_column),
            (None, Diagonals::Falling) => msg!(diagonals_row_minus_column),
        }
    }

    /// What the numbers are, as in "Each number is i+j-2, an index of b."
    pub fn meaning(&self) -> Message {
        let formula = self.formula();
        if !self.has_flags() {
            return msg!(diagonals_are_formula, formula);
        }
        msg!(
            diagonals_are_indices,
            formula,
            array = self.program.array_name(self.diagonals.array())
        )
    }

    /// As in "At (3,2): 2+3-2 = 3."
    pub fn example(&self, square: Square) -> Message {
        let program = self.program;
        let pair @ Pair { row, column } = program.pair(square);
        let sum = match (&self.index, self.diagonals) {
            (Some((code, index)), _) => {
                let [level, choice] = program.variables();
                self.written(index)
                    .replace(level, &program.number(square.column.offset()).to_string())
                    .replace(choice, &program.number(square.row.offset()).to_string())
                    .replace('N', &code.size.n().to_string())
            }
            (None, Diagonals::Rising) => format!("{row}+{column}"),
            (None, Diagonals::Falling) => format!("{row}-{column}"),
        };
        msg!(diagonals_example, pair, sum, number = self.number(square))
    }

    fn written(&self, index: &Expression) -> String {
        Printer { program: self.program, locale: Locale::ENGLISH }.expression(index)
    }
}

/// The index with which the program marks `array`. For `up[u]`, it is what `u` was set to.
fn index_of(array: Array, code: &Code) -> Option<Expression> {
    let marks = assignments(code, StatementKind::Mark);
    let index = marks.into_iter().find_map(|(target, _)| match target {
        Expression::Element(marked, index) if *marked == array => Some(&**index),
        _ => None,
    })?;
    let Expression::Variable(variable) = index else { return Some(index.clone()) };
    assignments(code, StatementKind::Index).into_iter().find_map(|(target, value)| match target {
        Expression::Variable(set) if set.0 == variable.0 => Some(value.clone()),
        _ => None,
    })
}

/// Both sides of each `=` in the statement of this kind.
fn assignments(code: &Code, kind: StatementKind) -> Vec<(&Expression, &Expression)> {
    let statement = &code.table.rows[code.table.last_of(&[kind])].statement;
    let (Statement::Declare(all) | Statement::Evaluate(all)) = statement else { return Vec::new() };
    let mut sides = Vec::new();
    for mut rest in all {
        while let Expression::Binary { left, operator: Operator::Assign, right, .. } = rest {
            sides.push((&**left, &**right));
            rest = right;
        }
    }
    sides
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Bug, By, Origin};
    use crate::testing::{english, size, square};

    fn numbering(diagonals: Diagonals, program: Program, n: u8) -> Numbering {
        Numbering::new(diagonals, program, Some(&Arc::new(Code::new(program, size(n)))))
    }

    #[test]
    fn the_formula_is_the_one_in_the_listing() {
        let handout = Program::default();
        let by_rows = Program { by: By::Rows, from: Origin::Zero, ..handout };
        let abs = Some(Bug::AbsDiagonal);
        for (program, diagonals, formula, example) in [
            (handout, Diagonals::Rising, "i+j-2", "At (5,3): 3+5-2 = 6."),
            (handout, Diagonals::Falling, "i-j+7", "At (5,3): 3-5+7 = 5."),
            (
                Program { bug: abs, ..handout },
                Diagonals::Falling,
                "abs(i-j)",
                "At (5,3): abs(3-5) = 2.",
            ),
            (
                Program { first: true, ..handout },
                Diagonals::Rising,
                "row+col-2",
                "At (5,3): 5+3-2 = 6.",
            ),
            (by_rows, Diagonals::Rising, "row+col", "At (2,4): 2+4 = 6."),
            (by_rows, Diagonals::Falling, "row-col+N-1", "At (2,4): 2-4+8-1 = 5."),
            (
                Program { safety: Safety::Scan, ..handout },
                Diagonals::Rising,
                "row+column",
                "At (5,3): 5+3 = 8.",
            ),
            (
                Program { safety: Safety::Grid, ..by_rows },
                Diagonals::Falling,
                "row-column",
                "At (2,4): 2-4 = -2.",
            ),
        ] {
            let numbering = numbering(diagonals, program, 8);
            assert_eq!(english(numbering.formula()), formula);
            assert_eq!(english(numbering.example(square(5, 3))), example);
        }
    }

    #[test]
    fn two_squares_have_the_same_number_only_on_the_same_diagonal() {
        let choices = itertools::iproduct!(
            By::value_variants(),
            Origin::value_variants(),
            Safety::value_variants(),
            [false, true],
            Diagonals::value_variants(),
            [1, 5]
        );
        for (&by, &from, &safety, iterative, &diagonals, n) in choices {
            let program = Program { by, from, safety, iterative, ..Program::default() };
            let numbering = numbering(diagonals, program, n);
            for (one, other) in
                itertools::iproduct!(size(n).squares(), Vec::from_iter(size(n).squares()))
            {
                let is_shared = one == other || one.line_to(other) == diagonals.array().line();
                assert_eq!(numbering.number(one) == numbering.number(other), is_shared);
            }
        }
    }
}
