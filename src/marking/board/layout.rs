//! The ways in which a variable may hold a board.

use crate::messages::Message;
use crate::program::{By, Origin, Program};
use crate::puzzle::{Size, Solution, Square};
use crate::recording::Value;

/// One way to read a value as queens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    pub shape: Shape,
    /// What the program fills, and the number of its first row and column.
    pub by: By,
    pub from: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A grid, in which this symbol is a queen.
    Grid(i64),
    /// A grid, in which this symbol is an empty square, and any other is a queen.
    GridExcept(i64),
    Pairs,
    /// One entry for each queen, after `unused` entries, as far as they are on the board.
    List {
        unused: usize,
    },
    /// A list that keeps old entries. A counter, plus `extra`, says how many are in use.
    CountedList {
        unused: usize,
        extra: i64,
    },
    /// A list that never gets its last queen, who is only ever in the counter.
    ListAndLast,
}

/// A value as one number. A digit is its number, so that `"0100"` is a row and `"2413"` a list.
pub fn symbol(value: &Value) -> i64 {
    match value {
        Value::Int(number) => *number,
        Value::Bool(truth) => i64::from(*truth),
        Value::Text(text) => character(text.trim().chars().next().unwrap_or(' ')),
        Value::Null | Value::List(_) => i64::MIN,
    }
}

fn character(glyph: char) -> i64 {
    glyph.to_digit(10).map_or(-1000 - i64::from(u32::from(glyph)), i64::from)
}

/// The entries of a list or a string.
pub fn symbols(value: &Value) -> Option<Vec<i64>> {
    match value {
        Value::List(entries) => Some(entries.iter().map(symbol).collect()),
        Value::Text(text) => Some(text.chars().map(character).collect()),
        _ => None,
    }
}

/// The rows of a list of lists, or of strings.
pub fn rows(value: &Value) -> Option<Vec<Vec<i64>>> {
    let Value::List(rows) = value else { return None };
    // An array of pointers may be followed by rubbish.
    Some(rows.iter().map_while(symbols).collect())
}

impl BoardLayout {
    /// A list that leaves entry 0 unused most likely counts its rows from 1 too.
    pub fn is_unusual(self) -> bool {
        match self.shape {
            Shape::List { unused } | Shape::CountedList { unused, .. } => {
                unused != self.from as usize
            }
            _ => false,
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self.shape, Shape::List { .. } | Shape::CountedList { .. } | Shape::ListAndLast)
    }

    pub fn program(self) -> Program {
        Program { by: self.by, from: self.from, ..Program::default() }
    }

    /// The queens, as squares of the search. `None` if this value is no board of that size.
    pub fn queens(self, value: &Value, counter: i64, size: Size) -> Option<Vec<Square>> {
        let program = self.program();
        let n = size.len();
        let from = self.from as usize;
        let square = |row: i64, column: i64| {
            program.square(size, row.try_into().ok()?, column.try_into().ok()?)
        };
        let in_grid = |is_queen: &dyn Fn(i64) -> bool| {
            let mut queens = Vec::new();
            // A grid may grow by a row for each queen.
            for (row, cells) in (0..).zip(rows(value)?).skip(from).take(n) {
                for (column, &cell) in (from as i64..).zip(cells.get(from..from + n)?) {
                    if is_queen(cell) {
                        queens.extend(square(row, column));
                    }
                }
            }
            Some(queens)
        };
        let in_list = |unused: usize| {
            let entries = symbols(value)?.into_iter().skip(unused);
            let squares = (1..).zip(entries).map_while(|(level, entry)| {
                size.square(i32::try_from(entry).ok()?.checked_add(1 - from as i32)?, level)
            });
            Some(Vec::from_iter(squares))
        };
        match self.shape {
            Shape::Grid(queen) => in_grid(&|cell| cell == queen),
            Shape::GridExcept(empty) => in_grid(&|cell| cell != empty),
            Shape::Pairs => {
                let queen = |pair: &Vec<i64>| square(*pair.first()?, *pair.get(1)?);
                Some(rows(value)?.iter().map_while(queen).collect())
            }
            Shape::List { unused } => in_list(unused),
            Shape::ListAndLast => {
                let mut queens = in_list(0)?;
                if queens.len() + 1 == n {
                    let row = i32::try_from(counter).ok()?.saturating_add(1 - from as i32);
                    queens.extend(size.square(row, n as i32));
                    if Solution::of(size, &queens).is_none() {
                        queens.truncate(n - 1);
                    }
                }
                Some(queens)
            }
            Shape::CountedList { unused, extra } => {
                let mut queens = in_list(unused)?;
                let count = usize::try_from(counter.checked_add(extra)?).unwrap_or(0);
                // Many programs print a solution without counting its last queen.
                if count + 1 != n || Solution::of(size, &queens).is_none() {
                    queens.truncate(count);
                }
                Some(queens)
            }
        }
    }

    /// Says that the variable `name` was read in this way.
    pub fn describe(self, name: String, counter: Option<&str>) -> Message {
        let level = self.program().level();
        let first = self.from as usize;
        match (self.shape, counter) {
            (Shape::Grid(_) | Shape::GridExcept(_), _) => {
                msg!(run_board_is_grid, name, level, first)
            }
            (Shape::Pairs, _) => msg!(run_board_is_pairs, name, level, first),
            (Shape::CountedList { .. }, Some(counter)) => {
                msg!(run_board_is_counted_list, name, level, first, text = counter.to_owned())
            }
            _ => msg!(run_board_is_list, name, level, first),
        }
    }
}
