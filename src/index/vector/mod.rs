//! Counting a subtree sixteen nodes at a time, with AVX2.
//!
//! Each level of the tree has a queue of nodes that still have rows to try. A pass over a queue
//! takes the lowest such row off sixteen nodes at once. Parents with rows left are written back,
//! and children with a safe row join the next level's queue. The order of visits is not the
//! recursion's, but the counts are the same, and no branch depends on any one node.

mod endgame;
mod queue;

use std::cell::RefCell;

use fearless_simd::{Avx2, Level, Simd, prelude::*, u16x16};

use super::Counts;
use super::node::Node;
use crate::puzzle::MAX_N;
use queue::{BATCH, LANES, Queue};

/// With fewer empty columns than this, most lanes would idle.
const FEWEST_COLUMNS: u32 = 8;

/// One mask of rows for each of sixteen nodes.
type Rows = u16x16<Avx2>;

/// Sixteen nodes, side by side.
#[derive(Clone, Copy)]
struct Nodes {
    free: Rows,
    rising: Rows,
    falling: Rows,
    untried: Rows,
}

thread_local! {
    /// Kept between calls, because clearing them would cost more than a small subtree does.
    static QUEUES: RefCell<Vec<Queue>> = RefCell::new(vec![Queue::EMPTY; MAX_N]);
}

/// The same as the scalar count, or `None` where that one should be used.
pub(super) fn count_below(node: Node) -> Option<Counts> {
    if node.free.count_ones() < FEWEST_COLUMNS {
        return None;
    }
    let avx2 = Level::new().as_avx2()?;
    // All that is inlined into this closure is compiled for AVX2, hence `inline(always)` below.
    Some(QUEUES.with_borrow_mut(|queues| {
        avx2.vectorize(
            #[inline(always)]
            || count(avx2, node, queues),
        )
    }))
}

/// Serves the deepest full queue, so that lanes are busy and memory stays in the cache. A queue
/// that is not full is served only when all above it are empty.
#[inline(always)]
fn count(avx2: Avx2, node: Node, queues: &mut [Queue]) -> Counts {
    let mut counts = Counts::default();
    let last = node.size.len() - endgame::COLUMNS;
    let mut top = usize::from(node.depth);
    let mut level = top;
    queues[top].start_with(node);
    while top < last {
        let (upper, lower) = queues.split_at_mut(level + 1);
        let (parents, children) = (&mut upper[level], &mut lower[0]);
        if children.len() >= BATCH && level + 1 == last {
            endgame::count(avx2, children, last, &mut counts);
        } else if children.len() >= BATCH {
            level += 1;
        } else if parents.len() >= BATCH || (level == top && parents.len() > 0) {
            let waiting = children.len();
            let placed = pass(avx2, parents, children);
            counts.levels[level] += placed as u32;
            counts.dead_ends += (placed - (children.len() - waiting)) as u32;
        } else if level > top {
            level -= 1;
        } else {
            top += 1;
            level = top;
        }
    }
    endgame::count(avx2, &mut queues[last], last, &mut counts);
    counts
}

/// Places one queen below each of the newest parents, and returns how many that was.
#[inline(always)]
fn pass(avx2: Avx2, parents: &mut Queue, children: &mut Queue) -> usize {
    let taken = parents.take(BATCH);
    let (mut kept, mut added) = (parents.len(), children.len());
    for at in taken.clone().step_by(LANES) {
        let [rest, next] = parents.load(avx2, at).split();
        kept = parents.store(kept, rest, rest.with_rows_left());
        added = children.store(added, next, next.with_rows_left());
    }
    parents.set_len(kept);
    children.set_len(added);
    taken.len()
}

impl Nodes {
    /// Tries the lowest untried row: gives these nodes without it, and the children that it makes.
    #[inline(always)]
    fn split(self) -> [Self; 2] {
        let row = lowest_bit(self.untried);
        let (free, rising, falling) =
            (self.free ^ row, (self.rising | row) >> 1, (self.falling | row) << 1);
        let children = Self { free, rising, falling, untried: free & !(rising | falling) };
        [Self { untried: self.untried ^ row, ..self }, children]
    }

    /// One bit for each lane that has a row to try.
    #[inline(always)]
    fn with_rows_left(self) -> u16 {
        !self.untried.simd_eq(0).to_bitmask() as u16
    }
}

#[inline(always)]
fn lowest_bit(rows: Rows) -> Rows {
    rows & !(rows - 1)
}
