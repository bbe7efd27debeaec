//! A printed board that is no solution, and what is wrong with it.

use itertools::Itertools;

use super::read::{GridFlaw, NotationName};
use crate::messages::Message;
use crate::program::{Origin, Program};
use crate::puzzle::{Board, Clash, Size, Square};

pub struct Mistake {
    pub line: usize,
    pub fault: BoardFault,
    /// The queens that are on the board.
    pub board: Board,
    pub(super) printed: Printed,
}

/// What is needed to quote a board as it was printed.
pub(super) struct Printed {
    pub notation: NotationName,
    /// The number of its first row.
    pub first: i16,
    /// Counted from 1, with those that are off the board.
    pub queens: Vec<(i16, i16)>,
}

/// Its name is the kind of mistake, in a report and in JSON.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BoardFault {
    Broken(GridFlaw),
    Disagreement { line: usize, is_transposed: bool },
    QueenCount { queens: usize },
    OutOfRange { row: i16, column: i16 },
    Clash(Clash),
    Repeat { of_line: u32 },
}

impl Mistake {
    /// A grid has no numbers to quote, so its squares are counted from `origin`, as the program's are.
    pub fn explain(&self, size: Size, origin: Origin) -> Message {
        use BoardFault::*;
        let n = size.len();
        match self.fault {
            Broken(GridFlaw::OneOff { side }) => msg!(check_wrong_side, side, n),
            Broken(GridFlaw::Rows { found }) => {
                msg!(check_wrong_row_count, count = found as u64, n)
            }
            Broken(GridFlaw::Width { line, found }) => {
                msg!(check_wrong_row_width, line, count = found as u64, n)
            }
            Broken(GridFlaw::Symbol { line }) => msg!(check_unknown_symbol, line),
            Disagreement { line, is_transposed: false } => msg!(check_disagrees, line),
            Disagreement { line, is_transposed: true } => {
                msg!(check_disagrees_by_swap, line)
            }
            QueenCount { queens } if queens < n => {
                msg!(check_too_few_queens, queens, n)
            }
            QueenCount { queens } => msg!(check_too_many_queens, queens, n),
            OutOfRange { row: i16::MAX, .. } | OutOfRange { column: i16::MAX, .. } => {
                msg!(check_huge_number)
            }
            OutOfRange { row, column } => self.printed.out_of_range((row, column), size, origin),
            Clash(clash) => self.printed.clash(clash.queens, origin),
            Repeat { of_line } => msg!(check_repeat, line = of_line),
        }
    }
}

impl Printed {
    fn out_of_range(&self, queen: (i16, i16), size: Size, origin: Origin) -> Message {
        let n = i16::from(size.n());
        // With both a 0 and an 8, it is not known which of the two is the mistake.
        let with =
            |number: i16| self.queens.iter().find(|&&queen| self.numbers(queen).contains(&number));
        if self.first != origin as i16
            && let (Some(&low), Some(&high)) = (with(0), with(n))
        {
            let [one, other] = [low, high].map(|queen| self.quote(queen));
            return msg!(check_too_wide, one, other, size, n);
        }
        let first = self.first;
        msg!(check_out_of_range, text = self.quote(queen), first, last = first + n - 1)
    }

    fn clash(&self, queens: [Square; 2], origin: Origin) -> Message {
        let program = Program { from: origin, ..Program::default() };
        let [first, second] = queens;
        let [one, other] =
            queens.map(|it| self.quote((it.row.number().into(), it.column.number().into())));
        match self.notation {
            NotationName::Grids => {
                let shared = program.shared_line(first, second);
                msg!(check_clash, one = program.pair(first), other = program.pair(second), shared)
            }
            // A list does not say whether its numbers are rows or columns.
            NotationName::Lists if one == other => msg!(check_number_twice, text = one),
            NotationName::Lists | NotationName::Pairs => {
                msg!(check_squares_clash, one, other, shared = program.same_line(first, second))
            }
            // Chess counts its rows from below, so its diagonals slope the other way.
            NotationName::Chess => msg!(check_squares_attack, one, other),
        }
    }

    /// Those that were printed for a queen.
    fn numbers(&self, (row, column): (i16, i16)) -> Vec<i16> {
        let as_printed = |number: i16| number.saturating_add(self.first - 1);
        match self.notation {
            NotationName::Pairs => vec![as_printed(row), as_printed(column)],
            _ => vec![as_printed(row)],
        }
    }

    fn quote(&self, queen: (i16, i16)) -> String {
        let numbers = self.numbers(queen).iter().join(",");
        match self.notation {
            NotationName::Pairs => format!("({numbers})"),
            NotationName::Chess => format!("{}{numbers}", char::from(b'a' - 1 + queen.1 as u8)),
            NotationName::Grids | NotationName::Lists => numbers,
        }
    }
}
