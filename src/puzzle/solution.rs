//! A full board on which no two queens attack.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Board, MAX_N, Row, Size, Square};

/// n queens of which no two share a row, a column or a diagonal.
///
/// It prints as the handout's line of coordinates. Solutions of one size compare in the order in
/// which the search finds them.
///
/// ```
/// use queens::{index::Index, puzzle::Size};
///
/// let first = Index::build(Size::default()).solution(1).unwrap();
/// assert_eq!(first.to_string(), "(1,1) (5,2) (8,3) (6,4) (3,5) (7,6) (2,7) (4,8)");
/// assert_eq!(first.queens().nth(1).unwrap().row.number(), 5);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Solution {
    size: Size,
    /// The row of the queen in each column.
    rows: [Row; MAX_N],
}

impl Solution {
    /// The solution on `board`, if it holds one.
    pub(crate) fn on(board: &Board) -> Option<Self> {
        let size = board.size();
        let mut rows = [Row::FIRST; MAX_N];
        let mut taken = 0u32;
        let mut rising = 0u32;
        let mut falling = 0u32;
        for column in size.columns() {
            let row = board.only_queen_in(column)?;
            rows[column.offset()] = row;
            taken |= 1 << row.offset();
            rising |= 1 << (column.offset() + row.offset());
            falling |= 1 << (column.offset() + MAX_N - row.offset());
        }
        // n queens attack none of each other if they use n rows and n diagonals of each kind.
        let is_solved =
            [taken, rising, falling].iter().all(|lines| lines.count_ones() == u32::from(size.n()));
        is_solved.then_some(Self { size, rows })
    }

    /// The solution that `queens` make, if they make one.
    pub(crate) fn of(size: Size, queens: &[Square]) -> Option<Self> {
        Self::on(&Board::with(size, queens.iter().copied()))
    }

    /// Does not check that `queens` solve the puzzle. The caller must know that they do.
    pub(crate) fn trusted(size: Size, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut rows = [Row::FIRST; MAX_N];
        for queen in queens {
            rows[queen.column.offset()] = queen.row;
        }
        Self { size, rows }
    }

    /// The queens, in column order.
    pub fn queens(&self) -> impl Iterator<Item = Square> + use<> {
        self.rows.into_iter().zip(self.size.columns()).map(|(row, column)| Square::new(row, column))
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The row of the queen in each column.
    pub(crate) fn rows(&self) -> &[Row] {
        &self.rows[..self.size.len()]
    }

    pub(crate) fn board(&self) -> Board {
        Board::with(self.size, self.queens())
    }
}

/// In one write, where the derived version would make sixteen.
impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(&self.rows.map(Row::number));
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (earlier, queen) in self.queens().enumerate() {
            write!(f, "{}{queen}", if earlier == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.board().fmt(f)
    }
}
