//! Which placements a count includes.

use super::node::{Node, all_rows, bit};
use crate::puzzle::{MAX_N, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rules {
    pub size: Size,
    /// The rows of each column that may have a queen at all, and none past the last.
    pub allowed: [u16; MAX_N + 1],
    /// Forward checking: whether a queen is removed at once if any empty column has no safe row.
    pub looks_ahead: bool,
}

impl Rules {
    /// The handout's search.
    pub fn plain(size: Size) -> Self {
        let allowed =
            std::array::from_fn(|column| if column < size.len() { all_rows(size) } else { 0 });
        Self { size, allowed, looks_ahead: false }
    }

    pub fn is_plain(&self) -> bool {
        *self == Self::plain(self.size)
    }

    /// Only the solutions that have all of `queens`.
    pub fn around(size: Size, queens: &[Square]) -> Self {
        let mut rules = Self::plain(size);
        for square in size
            .squares()
            .filter(|&square| queens.iter().any(|queen| queen.line_to(square).is_some()))
        {
            rules.allowed[square.column.offset()] &= !bit(square.row);
        }
        rules
    }

    /// The rows to try below `node`.
    pub fn rows(&self, node: Node) -> u16 {
        let has_room =
            |ahead: u32| node.free & !(node.rising >> ahead | node.falling << ahead) != 0;
        let is_hopeless = self.looks_ahead && !(0..node.free.count_ones()).all(has_room);
        if is_hopeless { 0 } else { node.safe_rows() & self.allowed[usize::from(node.depth)] }
    }
}
