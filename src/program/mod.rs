//! The program that the class is reading.
//!
//! Every program walks the same tree, so the solver always fills columns and counts from 1. All
//! that differs is how its squares are shown and named, and that is decided here alone.

mod bug;
mod code;
mod debugger;
mod diagonals;
mod interpreter;
mod language;
mod listing;
mod memory;
mod pairs;
mod parser;
mod printer;
mod statement;
mod syntax;
mod table;

pub use bug::{BUG_SIZES, Conflict};
pub use code::Code;
pub use diagonals::{Diagonals, Numbering};
pub use interpreter::{Interpreter, Outcome};
pub use language::Language;
pub use listing::*;
pub use memory::{Array, Element};
pub use pairs::not_a_square;
pub use syntax::Syntax;
pub use table::{StatementKind, Table};

use clap::ValueEnum;

use crate::messages::{Message, NamedLine};
use crate::puzzle::{Board, Column, Line, Row, Size, Square, Symmetry};

/// The default is the handout's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Program {
    pub by: By,
    pub from: Origin,
    pub safety: Safety,
    /// Whether it stops at the first solution, by returning true.
    pub first: bool,
    /// Whether it has a loop and a stack of its own, in place of recursion.
    pub iterative: bool,
    pub language: Language,
    pub bug: Option<Bug>,
}

/// What one call fills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum By {
    #[default]
    #[value(aliases = ["column", "cols"])]
    Columns,
    #[value(alias = "row")]
    Rows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Origin {
    #[default]
    #[value(name = "1")]
    One = 1,
    #[value(name = "0")]
    Zero = 0,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Safety {
    #[value(help = msg!(usage_safety_flags))]
    #[default]
    Flags,
    #[value(help = msg!(usage_safety_scan))]
    Scan,
    #[value(help = msg!(usage_safety_grid))]
    Grid,
}

/// How a flag spells `value`.
pub fn spelling(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

impl Program {
    pub fn is_handout(self) -> bool {
        (self.by, self.from, self.safety, self.first) == Default::default()
    }

    /// Whether placing `queen` leads straight to printing the board.
    pub fn prints_after(self, size: Size, queen: Square) -> bool {
        queen.column.number() + u8::from(self.has(Bug::EarlyBase)) == size.n()
    }

    /// Where a square of the search lies on this program's board, and the other way round.
    pub fn shown(self, square: Square) -> Square {
        match self.by {
            By::Columns => square,
            By::Rows => {
                Square::new(Row::new(square.column.number()), Column::new(square.row.number()))
            }
        }
    }

    pub fn shown_board(self, size: Size, queens: impl IntoIterator<Item = Square>) -> Board {
        Board::with(size, queens.into_iter().map(|queen| self.shown(queen)))
    }

    pub fn shown_line(self, line: Line) -> Line {
        match (self.by, line) {
            (By::Rows, Line::Row) => Line::Column,
            (By::Rows, Line::Column) => Line::Row,
            _ => line,
        }
    }

    pub fn shown_symmetry(self, symmetry: Symmetry) -> Symmetry {
        match (self.by, symmetry) {
            (By::Rows, Symmetry::QuarterTurn) => Symmetry::ThreeQuarterTurn,
            (By::Rows, Symmetry::ThreeQuarterTurn) => Symmetry::QuarterTurn,
            (By::Rows, Symmetry::LeftRight) => Symmetry::TopBottom,
            (By::Rows, Symmetry::TopBottom) => Symmetry::LeftRight,
            _ => symmetry,
        }
    }

    /// The number that this program gives to what lies `offset` from the edge.
    pub fn number(self, offset: usize) -> usize {
        offset + self.from as usize
    }

    /// The line that one call fills: a column, for the handout.
    pub fn level(self) -> Line {
        self.shown_line(Line::Column)
    }

    /// What a call's loop chooses: a row, for the handout.
    pub fn choice(self) -> Line {
        self.shown_line(Line::Row)
    }

    /// A short heading for the numbers of the levels.
    pub fn level_heading(self) -> Message {
        if self.by == By::Rows { msg!(board_short_row) } else { msg!(board_short_column) }
    }

    /// As in `column 3`.
    pub fn level_at(self, offset: usize) -> NamedLine {
        NamedLine { line: self.level(), number: self.number(offset) }
    }

    /// As in `row 5`.
    pub fn choice_at(self, row: Row) -> NamedLine {
        NamedLine { line: self.choice(), number: self.number(row.offset()) }
    }

    /// The names of `solve`'s parameter and of its loop's variable.
    pub fn variables(self) -> [&'static str; 2] {
        if self.is_handout() {
            ["i", "j"]
        } else {
            [self.level().abbreviation(), self.choice().abbreviation()]
        }
    }

    /// The line that two queens share, on this program's board.
    pub fn shared_line(self, one: Square, other: Square) -> NamedLine {
        match one.line_to(other) {
            Some(Line::Row) | None => self.choice_at(one.row),
            Some(Line::Column) => self.level_at(one.column.offset()),
            Some(diagonal) => NamedLine { line: diagonal, number: 0 },
        }
    }

    /// The same without its number, as in "on the same row".
    pub fn same_line(self, one: Square, other: Square) -> Message {
        Message::same_line(self.shared_line(one, other).line)
    }

    pub fn has(self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum)]
pub enum Bug {
    #[value(help = msg!(bug_no_undo))]
    NoUndo,
    #[value(help = msg!(bug_partial_undo))]
    PartialUndo,
    #[value(help = msg!(bug_early_return))]
    EarlyReturn,
    #[value(help = msg!(bug_one_diagonal))]
    OneDiagonal,
    #[value(help = msg!(bug_abs_diagonal))]
    AbsDiagonal,
    #[value(help = msg!(bug_short_loop))]
    ShortLoop,
    #[value(help = msg!(bug_early_base))]
    EarlyBase,
}
