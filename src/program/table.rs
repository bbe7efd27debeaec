//! Each program, as one table of statements.
//!
//! The rows are written in `assets/listings/search.jinja`, and each is parsed once. The listings
//! are printed from that, and the interpreter runs it, so the two cannot disagree.

use std::ops::Range;
use std::sync::LazyLock;

use minijinja::{Environment, Value, context};

use super::parser::parse;
use super::statement::Statement;
use super::{Origin, Program, spelling};
use crate::puzzle::Size;
use StatementKind::*;

/// What a statement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum StatementKind {
    /// The head of `solve`.
    Enter,
    /// Asks whether the board is full.
    Base,
    Print,
    BaseReturn,
    /// Goes on to the next square.
    Loop,
    /// Works out the numbers of the square's two diagonals.
    Index,
    /// Asks whether the square is safe.
    Test,
    /// Stores the queen in the list or on the board.
    Record,
    /// Sets the flags of the queen's three lines.
    Mark,
    Call,
    /// Hands `true` on to the caller.
    PassUp,
    Undo,
    /// Returns `false` after the loop.
    GiveUp,

    /// Gives the iterative program's two variables their first values.
    Start,
    Push,
    /// Goes on to the first square of the next column, as a call would.
    Descend,
    /// Puts the loop's variable past the end, so that a printed board is taken apart.
    EndChoices,
    NextChoice,
    /// Asks whether this column has no square left.
    PopLoop,
    Pop,
    /// Works out the diagonals of the popped square, which the stack does not keep.
    IndexAgain,

    /// A bug's `return`, before the undo.
    EarlyReturn,
    /// A bug's comment, where the undo should be.
    MissingUndo,
    /// Prints a step, for `listing --trace`.
    Trace,

    /// The head of `isSafe`.
    EnterTest,
    /// Goes on to the next earlier queen, or the next square of a line.
    TestLoop,
    /// Moves `r` and `c` along a diagonal.
    Walk,
    /// Asks whether an earlier queen has made the same choice.
    CompareLine,
    /// Asks whether an earlier queen is on one of the square's diagonals.
    CompareDiagonal,
    /// Asks whether a square of the board holds a queen.
    CompareSquare,
    ReturnUnsafe,
    ReturnSafe,
}

#[derive(Clone)]
pub struct TableRow {
    pub kind: StatementKind,
    /// How many functions, loops and `if`s the statement is inside.
    pub depth: usize,
    pub statement: Statement,
}

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<TableRow>,
    /// The first row that a bug has changed.
    pub broken_row: Option<usize>,
}

impl Table {
    pub fn new(program: Program, size: Size) -> Self {
        let written = rows_of(program, size);
        let broken_row = program.bug.and_then(|_| {
            let right = rows_of(Program { bug: None, ..program }, size);
            written.iter().zip(right).position(|(row, right)| *row != right)
        });
        let mut rows = Vec::new();
        for (kind, indented) in written {
            let text = indented.trim_start();
            rows.push(TableRow {
                kind,
                depth: (indented.len() - text.len()) / 2,
                statement: parse(text),
            });
        }
        Self { rows, broken_row }
    }

    /// The last row of any of these kinds.
    pub fn last_of(&self, kinds: &[StatementKind]) -> usize {
        self.rows.iter().rposition(|row| kinds.contains(&row.kind)).unwrap_or(0)
    }

    /// The row after which a queen counts as placed.
    pub fn place_row(&self) -> usize {
        self.last_of(&[Record, Mark, Push])
    }

    /// The row after which a queen counts as removed: the undo, or else the call or the pop.
    pub fn remove_row(&self) -> usize {
        self.last_of(&[Call, Pop, Undo, MissingUndo])
    }

    /// The rows that are indented under row `at`.
    pub fn body(&self, at: usize) -> Range<usize> {
        let inner = self.rows[at + 1..].iter().take_while(|row| row.depth > self.rows[at].depth);
        at + 1..at + 1 + inner.count()
    }
}

/// What every template knows of the program.
pub fn facts(program: Program, size: Size) -> Value {
    let [level, choice] = program.variables();
    context! {
        n => size.n(),
        level,
        choice,
        start => program.number(0),
        from_one => program.from == Origin::One,
        safety => spelling(&program.safety),
        first => program.first,
        iterative => program.iterative,
        bug => program.bug.as_ref().map(spelling),
        is_handout => program.is_handout(),
    }
}

/// Each row's kind, and its statement with two spaces before it for each level.
fn rows_of(program: Program, size: Size) -> Vec<(StatementKind, String)> {
    static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
        let mut templates = Environment::empty();
        let search = include_str!("../../assets/listings/search.jinja");
        templates.add_template("search", search).expect("a test reads every table");
        templates
    });
    let text = TEMPLATES.get_template("search").and_then(|it| it.render(facts(program, size)));
    let mut rows = Vec::new();
    for line in text.expect("a test reads every table").lines() {
        if let Some((kind, statement)) =
            line.split_once('|').filter(|(_, it)| !it.trim().is_empty())
        {
            rows.push((kind.trim().parse().expect("a kind of statement"), statement.to_owned()));
        }
    }
    rows
}
