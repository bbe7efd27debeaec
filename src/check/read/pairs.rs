//! Coordinate pairs: `(1,1) (5,2) ...`, all on a line or one to a line.

use super::tokens::{Kind, Token};
use super::{Answer, Line, Notation, Reading, boards_in};
use crate::puzzle::Size;

pub struct Reader {
    size: Size,
    /// Neighbouring lines with one pair each.
    column: Vec<(usize, (i16, i16))>,
}

impl Reader {
    pub fn new(size: Size) -> Self {
        Self { size, column: Vec::new() }
    }

    /// Like every reader, returns the token at which the line's answer starts, if it has one.
    pub fn read(&mut self, line: Line, tokens: &[Token], reading: &mut Reading) -> Option<usize> {
        let mut groups = vec![Vec::new()];
        let (mut at, mut start) = (0, None);
        while at < tokens.len() {
            if let Some((pair, length)) = pair_at(&tokens[at..]) {
                groups.last_mut()?.push(pair);
                start.get_or_insert(at);
                at += length;
            } else {
                // A bracket that closes no pair closes a list of them.
                if tokens[at].kind == Kind::Close
                    && groups.last().is_some_and(|group| !group.is_empty())
                {
                    groups.push(Vec::new());
                }
                at += 1;
            }
        }
        let pairs: usize = groups.iter().map(Vec::len).sum();
        if pairs == 1 && self.size.n() > 1 {
            self.column.push((line.number, groups[0][0]));
            return None;
        }
        self.finish(reading);

        let boards = groups.iter().flat_map(|group| boards_in(group, self.size));
        reading.answers.extend(
            boards.map(|queens| Answer::new(line.number, Notation::Pairs, queens.to_vec())),
        );
        start
    }

    /// Ends a run of lines with one pair each. A lone pair is a title's, as in "start at (1,1)".
    pub fn finish(&mut self, reading: &mut Reading) {
        if self.column.len() > 1 {
            let is_several = self.column.len() >= 2 * self.size.len() - 1;
            let length = if is_several { self.size.len() } else { self.column.len() };
            reading.answers.extend(self.column.chunks(length).map(|board| {
                Answer::new(
                    board[0].0,
                    Notation::Pairs,
                    board.iter().map(|&(_, pair)| pair).collect(),
                )
            }));
        }
        self.column.clear();
    }
}

/// The pair that `tokens` start with, and how many tokens it takes.
fn pair_at(tokens: &[Token]) -> Option<((i16, i16), usize)> {
    let [open, row, rest @ ..] = tokens else { return None };
    let comma = usize::from(rest.first()?.kind == Kind::Comma);
    let [column, close, ..] = &rest[comma..] else { return None };
    let is_pair = [open, row, column, close].map(|token| token.kind)
        == [Kind::Open, Kind::Number, Kind::Number, Kind::Close];
    is_pair.then(|| ((row.value, column.value), 4 + comma))
}
