//! The last three columns, counted without queues.
//!
//! Three free rows can go in only six orders, so testing all six in place is cheaper than moving
//! nodes between queues. Nearly a quarter of the tree lies on these levels.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::nodes::{Nodes, Rows, lowest_bit};
use super::queue::Queue;
use crate::index::Counts;

pub const COLUMNS: usize = 3;

/// Running totals, lane by lane. A queue is too short for them to overflow.
struct Tallies<S: Simd> {
    /// Placements in each of the three columns.
    placed: [Rows<S>; COLUMNS],
    /// Placements in the first of them that leave the second a safe row.
    with_child: Rows<S>,
}

/// Empties `queue`, whose nodes have `depth` columns filled, and adds the work below them.
#[inline(always)]
pub fn count<S: Simd>(simd: S, queue: &mut Queue, depth: usize, counts: &mut Counts) {
    let zero = Rows::splat(simd, 0);
    let mut tallies = Tallies { placed: [zero; _], with_child: zero };
    let mut reader = queue.reader();
    while !reader.is_empty() {
        let nodes = reader.next(simd);
        let top = lowest_bit(nodes.free);
        let middle = lowest_bit(nodes.free ^ top);
        let bottom = nodes.free ^ top ^ middle;
        tallies.try_first(nodes, top, [middle, bottom]);
        tallies.try_first(nodes, middle, [top, bottom]);
        tallies.try_first(nodes, bottom, [top, middle]);
    }
    reader.finish();
    let [first, second, third] = tallies.placed.map(|lanes| u32::from(lanes.reduce_sum()));
    counts.levels[depth] += first;
    counts.levels[depth + 1] += second;
    counts.levels[depth + 2] += third;
    // The second column leaves only one free row, so each of its queens has at most one child.
    counts.dead_ends += (first - u32::from(tallies.with_child.reduce_sum())) + (second - third);
}

impl<S: Simd> Tallies<S> {
    /// Counts the two orders that begin with `row`: `upper` and then `lower`, and the reverse.
    ///
    /// Each row is one bit. `x.min(1)` is 1 in a lane that has a row, and 0 in one that has none.
    #[inline(always)]
    fn try_first(&mut self, nodes: Nodes<S>, row: Rows<S>, [upper, lower]: [Rows<S>; 2]) {
        let others = upper | lower;
        let rising = nodes.rising | row;
        let falling = nodes.falling | row;
        let is_blocked = all_ones_if_equal(nodes.safe() & row, Rows::splat(row.simd, 0));
        // Which of the other two rows are safe in the second column, and in the third. Queens in
        // two neighbouring rows of those columns would attack each other.
        let second = others & !(rising >> 1 | falling << 1 | is_blocked);
        let third = others & !(rising >> 2 | falling << 2 | all_ones_if_equal(upper << 1, lower));

        let upper_second = second & upper;
        let lower_second = second & lower;
        // That adds -1 + 1 where the row is blocked, and 0 + 1 where it is safe.
        self.placed[0] += is_blocked + 1;
        self.with_child += second.min(1);
        self.placed[1] += upper_second.min(1) + lower_second.min(1);
        self.placed[2] +=
            upper_second.min(third & lower).min(1) + lower_second.min(third & upper).min(1);
    }
}

/// As a number, a lane of all ones is -1.
#[inline(always)]
fn all_ones_if_equal<S: Simd>(one: Rows<S>, other: Rows<S>) -> Rows<S> {
    one.simd_eq(other).to_vector().bitcast()
}
