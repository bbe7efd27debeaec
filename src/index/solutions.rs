//! Listing solutions in search order, without the steps between them.

use super::Index;
use super::node::{Node, bit, lowest_bit, row_of};
use crate::puzzle::{Column, MAX_N, Size, Solution, Square};

/// The solutions of one board, in constant memory.
pub(crate) struct Solutions {
    /// For each open column: the node before it, and the safe rows not tried yet.
    stack: [(Node, u16); MAX_N],
    depth: usize,
}

impl Solutions {
    pub fn new(size: Size) -> Self {
        let root = Node::root(size);
        Self { stack: [(root, root.safe_rows()); _], depth: 0 }
    }

    /// `first` and all that come after it.
    pub(super) fn from(first: &Solution) -> Self {
        let mut solutions = Self::new(first.size());
        let mut node = Node::root(first.size());
        for (depth, &row) in first.rows().iter().enumerate() {
            let child = node.child(bit(row));
            let tried = (bit(row) - 1) | if child.is_full() { 0 } else { bit(row) };
            solutions.stack[depth] = (node, node.safe_rows() & !tried);
            solutions.depth = depth;
            node = child;
        }
        solutions
    }

    /// Every solution with its number or, if `unique`, only the first member of each family.
    pub fn numbered(size: Size, unique: bool) -> impl Iterator<Item = (u64, Solution)> {
        let candidates = if unique { Self::upper_half(size) } else { Self::new(size) };
        (1..).zip(candidates).filter(move |(_, solution)| !unique || solution.is_first_of_family())
    }

    /// The solutions that start in the upper half of column 1. Every family begins among them,
    /// because each other solution comes after its own mirror image.
    pub(super) fn upper_half(size: Size) -> Self {
        let mut solutions = Self::new(size);
        solutions.stack[0].1 &= (1 << size.n().div_ceil(2)) - 1;
        solutions
    }

    /// A column's queen is in the row that is free before that column and taken after it.
    fn on_the_stack(&self) -> Solution {
        let open = &self.stack[..=self.depth];
        let free_after = open.iter().skip(1).map(|(node, _)| node.free).chain([0]);
        let queens = open.iter().zip(free_after).map(|((node, _), after)| {
            Square::new(row_of(node.free & !after), Column::new(node.depth + 1))
        });
        Solution::trusted(self.stack[0].0.size, queens)
    }
}

impl Iterator for Solutions {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        let mut depth = self.depth;
        let (mut node, mut untried) = self.stack[depth];
        loop {
            if untried == 0 {
                self.stack[depth].1 = 0;
                depth = depth.checked_sub(1)?;
                (node, untried) = self.stack[depth];
                continue;
            }
            let row = lowest_bit(untried);
            untried ^= row;
            let child = node.child(row);
            if child.safe_rows() != 0 {
                self.stack[depth] = (node, untried);
                depth += 1;
                node = child;
                untried = child.safe_rows();
            } else if child.is_full() {
                self.stack[depth] = (node, untried);
                self.depth = depth;
                return Some(self.on_the_stack());
            }
        }
    }
}

impl Index {
    /// Solutions with their numbers, from number `first` on. Only the first costs a seek.
    pub(crate) fn solutions_from(
        &self,
        first: u64,
    ) -> impl Iterator<Item = (u64, Solution)> + use<> {
        (first..).zip(self.solution(first).into_iter().flat_map(|first| Solutions::from(&first)))
    }
}
