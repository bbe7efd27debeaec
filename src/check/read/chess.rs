//! Chess notation: `a1 b5 c8 ...`. The letter is the column and the number is the row.

use super::tokens::{Kind, Token};
use super::{Answer, Line, Notation, Reading, boards_in, fewest_queens};
use crate::puzzle::Size;

pub fn read(line: Line, tokens: &[Token], size: Size, reading: &mut Reading) -> Option<usize> {
    let squares = || {
        tokens.windows(2).enumerate().filter_map(|(at, pair)| Some((at, square(pair[0], pair[1])?)))
    };
    let (start, (_, first_column)) = squares().next()?;
    let queens: Vec<(i16, i16)> = squares().map(|(_, queen)| queen).collect();
    // One letter throughout is a name with a counter, as in `q1=1 q2=5`.
    let varies = size.n() == 1 && first_column == 1
        || queens.iter().any(|&(_, column)| column != first_column);
    if queens.len() < fewest_queens(size) || !varies {
        return None;
    }
    reading.answers.extend(
        boards_in(&queens, size)
            .map(|queens| Answer::new(line.number, Notation::Chess, queens.to_vec())),
    );
    Some(start)
}

fn square(file: Token, rank: Token) -> Option<(i16, i16)> {
    let (&[letter] | &[b'q', letter]) = file.text.as_bytes() else { return None };
    // The x of `8x8` is no file, and no board is that wide.
    let is_square = file.kind == Kind::Word && letter != b'x' && rank.is_number() && rank.gap == 0;
    is_square.then(|| (rank.value, i16::from(letter) - i16::from(b'a') + 1))
}
