//! A printed board that is no solution, and what is wrong with it.

use super::read::GridFlaw;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Board, Clash, Size};

pub struct Mistake {
    pub line: usize,
    pub fault: BoardFault,
    /// The queens that are on the board.
    pub board: Board,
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

impl BoardFault {
    pub fn explain(&self, size: Size) -> Message {
        let n = size.len();
        match *self {
            Self::Broken(GridFlaw::OneOff { side }) => msg!(check_wrong_side, side, n),
            Self::Broken(GridFlaw::Rows { found }) => {
                msg!(check_wrong_row_count, count = found as u64, n)
            }
            Self::Broken(GridFlaw::Width { line, found }) => {
                msg!(check_wrong_row_width, line, count = found as u64, n)
            }
            Self::Broken(GridFlaw::Symbol { line }) => msg!(check_unknown_symbol, line),
            Self::Disagreement { line, is_transposed: false } => msg!(check_disagrees, line),
            Self::Disagreement { line, is_transposed: true } => {
                msg!(check_disagrees_by_swap, line)
            }
            Self::QueenCount { queens } if queens < n => {
                msg!(check_too_few_queens, queens, n)
            }
            Self::QueenCount { queens } => msg!(check_too_many_queens, queens, n),
            Self::OutOfRange { row: i16::MAX, .. } | Self::OutOfRange { column: i16::MAX, .. } => {
                msg!(check_huge_number, n)
            }
            Self::OutOfRange { row, column } => msg!(check_out_of_range, row, column, n),
            Self::Clash(clash) => {
                let program = Program::default();
                let [one, other] = clash.queens;
                let shared = program.shared_line(one, other);
                msg!(check_clash, one = program.pair(one), other = program.pair(other), shared)
            }
            Self::Repeat { of_line } => msg!(check_repeat, line = of_line),
        }
    }
}
