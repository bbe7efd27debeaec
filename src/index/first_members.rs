//! Listing the first member of every family on several threads, in search order.

use itertools::Itertools;
use rayon::prelude::*;

use super::node::{Node, all_rows, bit, each_bit, row_of};
use crate::puzzle::{Column, MAX_N, Size, Solution, Square};

/// One task searches below this many queens.
const PREFIX: usize = 5;
/// The tasks of one batch. More would cost memory, and fewer would leave threads idle.
const BATCH: usize = 256;

/// The search below one prefix.
struct Task {
    /// The row of each column's queen, as a bit.
    rows: [u16; MAX_N],
    /// The rows that each column may use.
    allowed: [u16; MAX_N],
    /// The rows that must have a queen by the time each column is filled.
    required: [u16; MAX_N],
    solutions: u64,
    /// Each with its number among this task's solutions.
    firsts: Vec<(u64, Solution)>,
}

/// Batches of first members. Their numbers among all solutions take over twice as long to find,
/// because then no branch can be skipped.
pub fn first_members(
    size: Size,
    is_numbered: bool,
) -> impl Iterator<Item = Vec<(Option<u64>, Solution)>> {
    let mut prefixes = Vec::new();
    for row in size.rows().take(size.len().div_ceil(2)) {
        add_prefixes(Node::root(size).child(bit(row)), &[bit(row)], &mut prefixes);
    }
    let mut prefixes = prefixes.into_iter();
    let mut passed = 0;
    std::iter::from_fn(move || {
        let batch = prefixes.by_ref().take(BATCH).collect_vec();
        let tasks: Vec<Task> =
            batch.par_iter().map(|rows| Task::run(size, rows, is_numbered)).collect();
        let mut firsts = Vec::new();
        for task in tasks {
            for (number, first) in task.firsts {
                firsts.push((is_numbered.then_some(passed + number), first));
            }
            passed += task.solutions;
        }
        (!batch.is_empty()).then_some(firsts)
    })
}

fn add_prefixes(node: Node, rows: &[u16], prefixes: &mut Vec<Vec<u16>>) {
    if rows.len() == PREFIX || node.is_full() {
        return prefixes.push(rows.to_vec());
    }
    for row in each_bit(node.safe_rows()) {
        add_prefixes(node.child(row), &[rows, &[row]].concat(), prefixes);
    }
}

impl Task {
    fn run(size: Size, prefix: &[u16], visits_all: bool) -> Self {
        let mut task = Self {
            rows: [0; _],
            allowed: [all_rows(size); _],
            required: [0; _],
            solutions: 0,
            firsts: Vec::new(),
        };
        if !visits_all {
            task.skip_later_members(size, row_of(prefix[0]).offset());
        }
        let mut node = Node::root(size);
        for (column, &row) in prefix.iter().enumerate() {
            if row & task.allowed[column] == 0 {
                return task;
            }
            task.rows[column] = row;
            node = node.child(row);
        }
        task.search(node);
        task
    }

    /// A turn or a mirror can bring any queen on an edge to column 1. So in a first member, none
    /// of them is nearer to a corner than the one in column 1, which is `distance` from it.
    fn skip_later_members(&mut self, size: Size, distance: usize) {
        let last = size.len() - 1;
        let edge_rows = 1 | (1 << last);
        for column in 0..distance {
            self.allowed[column] &= !edge_rows;
        }
        self.required[last - distance] = edge_rows;
        self.allowed[last] &= (all_rows(size) >> distance) & (all_rows(size) << distance);
    }

    fn search(&mut self, node: Node) {
        if node.is_full() {
            self.solutions += 1;
            let queens = (1..=node.size.n())
                .zip(self.rows)
                .map(|(i, row)| Square::new(row_of(row), Column::new(i)));
            let solution = Solution::trusted(node.size, queens);
            if solution.is_first_of_family() {
                self.firsts.push((self.solutions, solution));
            }
            return;
        }
        let column = usize::from(node.depth);
        for row in each_bit(node.safe_rows() & self.allowed[column]) {
            let child = node.child(row);
            if child.free & self.required[column] == 0
                && (child.safe_rows() != 0 || child.is_full())
            {
                self.rows[column] = row;
                self.search(child);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::Solutions;
    use crate::testing::size;

    #[test]
    fn they_are_those_of_the_plain_search_and_as_many_as_published() {
        // OEIS A002562.
        for (n, families) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]) {
            for is_numbered in [false, true] {
                let plain = Solutions::numbered(size(n), true);
                let plain = plain
                    .map(|(number, first)| (is_numbered.then_some(number), first))
                    .collect_vec();
                assert_eq!(first_members(size(n), is_numbered).flatten().collect_vec(), plain);
                assert_eq!(plain.len(), families);
            }
        }
    }
}
