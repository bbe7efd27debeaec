//! Counting a subtree sixteen nodes at a time, with whatever vectors the processor has.
//!
//! Each level of the tree has a queue of nodes, and lanes that work through it. In one turn, every
//! lane places a queen on its node's next safe row, and the children that have a safe row join the
//! next level's queue. A lane whose node has no row left takes a new one from its own queue. The
//! order of visits is not the recursion's, but the counts are the same, and no branch depends on
//! any one node.

mod endgame;
mod nodes;
mod queue;

use std::cell::RefCell;

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd, dispatch};

use super::Counts;
use super::node::Node;
use super::rules::Rules;
use crate::puzzle::MAX_N;
use nodes::{Nodes, Rows, lowest_bit};
use queue::{BATCH, LANES, Queue, Reader, Writer};

/// With fewer empty columns than this, most lanes would idle.
const FEWEST_COLUMNS: u32 = 8;

/// Nodes that are being worked on, and the safe rows that each has not tried.
#[derive(Clone, Copy)]
struct Lanes<S: Simd> {
    nodes: Nodes<S>,
    untried: Rows<S>,
}

/// One level of the tree.
#[derive(Clone)]
struct Stage {
    queue: Queue,
    /// Two sets of [`Lanes`] between passes. Each turn waits for the one before it, so one set
    /// places queens while the other is refilled.
    parked: [[[u16; LANES]; 4]; 2],
}

/// The rules that apply to one level.
#[derive(Clone, Copy)]
struct Filter {
    /// The rows of this column and the next.
    allowed: [u16; 2],
    /// How many columns beyond the next must keep a safe row.
    further: usize,
}

struct Count<'a> {
    level: Level,
    rules: &'a Rules,
    is_plain: bool,
    counts: Counts,
}

thread_local! {
    /// Kept between calls, because clearing them would cost more than a small subtree does.
    static STAGES: RefCell<Vec<Stage>> =
        RefCell::new(vec![Stage { queue: Queue::EMPTY, parked: [[[0; _]; _]; _] }; MAX_N + 1]);
}

/// The processor's vectors, if they can shuffle bytes. Without that, the scalar kernel is faster.
pub(super) fn best_level() -> Option<Level> {
    let level = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    level.as_sse4_2()?;
    Some(level).filter(|level| !level.is_fallback())
}

/// The same as the scalar count, or `None` where that one should be used.
pub(super) fn count_below(level: Level, node: Node, rules: &Rules) -> Option<Counts> {
    let mut count = Count { level, rules, is_plain: rules.is_plain(), counts: Counts::default() };
    (node.free.count_ones() >= FEWEST_COLUMNS).then(|| {
        STAGES.with_borrow_mut(|stages| {
            stages[0].queue.start_with(node);
            count.drain(stages, node.depth.into(), true);
        });
        count.counts
    })
}

impl Filter {
    /// A constant, so that the handout's search pays nothing for the other rules.
    const NONE: Self = Self { allowed: [u16::MAX; 2], further: 0 };

    fn at(depth: usize, rules: &Rules) -> Self {
        let further =
            if rules.looks_ahead { (rules.size.len() - depth).saturating_sub(2) } else { 0 };
        Self { allowed: [rules.allowed[depth], rules.allowed[depth + 1]], further }
    }
}

impl Count<'_> {
    /// Empties the first stage's queue, and its lanes too if `is_last`. Serving the next stage as
    /// soon as it has a batch keeps the lanes busy and the queues in the cache.
    fn drain(&mut self, stages: &mut [Stage], depth: usize, is_last: bool) {
        let rules = self.rules;
        let counts = &mut self.counts;
        let columns = rules.size.len() - depth;
        let is_plain = self.is_plain;
        let [stage, deeper @ ..] = stages else { return };
        if columns == endgame::COLUMNS && is_plain {
            let queue = &mut stage.queue;
            return dispatch!(self.level, simd => endgame::count(simd, queue, depth, counts));
        }
        let is_busy = |stage: &Stage| stage.parked.iter().any(|[.., untried]| *untried != [0; _]);
        while !stage.queue.is_empty() || (is_last && is_busy(stage)) {
            let children = &mut deeper[0].queue;
            let waiting = children.len();
            let placed = if is_plain {
                dispatch!(self.level, simd => pass(simd, stage, children, Filter::NONE))
            } else {
                dispatch!(self.level, simd => pass(simd, stage, children, Filter::at(depth, rules)))
            };
            self.counts.levels[depth] += placed;
            self.counts.dead_ends +=
                if columns > 1 { placed - (children.len() - waiting) as u32 } else { 0 };
            if children.len() >= BATCH {
                self.drain(deeper, depth + 1, false);
            }
        }
        if is_last && columns > 1 {
            self.drain(deeper, depth + 1, true);
        }
    }
}

/// Takes turns until the stage's queue is empty or `children` has a batch, and returns how many
/// queens that placed. All that is inlined here is compiled for the vectors that were chosen.
#[inline(always)]
fn pass<S: Simd>(simd: S, stage: &mut Stage, children: &mut Queue, filter: Filter) -> u32 {
    let mut one = Lanes::unpark(simd, &stage.parked[0]);
    let mut other = Lanes::unpark(simd, &stage.parked[1]);
    let mut reader = stage.queue.reader();
    let mut writer = children.writer();
    let mut placed = Rows::splat(simd, 0);
    loop {
        one.refill(&mut reader, filter);
        placed += other.place(&mut writer, filter).min(1);
        other.refill(&mut reader, filter);
        placed += one.place(&mut writer, filter).min(1);
        if reader.is_empty() || writer.has_batch() {
            break;
        }
    }
    reader.finish();
    writer.finish();
    one.park(&mut stage.parked[0]);
    other.park(&mut stage.parked[1]);
    placed.reduce_sum().into()
}

impl<S: Simd> Lanes<S> {
    /// Gives each lane that has no row left the next of `parents`.
    #[inline(always)]
    fn refill(&mut self, parents: &mut Reader, filter: Filter) {
        let is_idle = self.untried.simd_eq(0);
        parents.refill(&mut self.nodes, is_idle);
        self.untried = is_idle.select(self.nodes.safe() & filter.allowed[0], self.untried);
    }

    /// Returns the row on which each lane has placed a queen, if any. It must follow a refill,
    /// which leaves a lane either a row to try or a blank node.
    #[inline(always)]
    fn place(&mut self, children: &mut Writer, filter: Filter) -> Rows<S> {
        let row = lowest_bit(self.untried);
        self.untried ^= row;
        let next = self.nodes.after(row);
        let room = (next.safe() & filter.allowed[1]).min(next.least_room(filter.further));
        children.push(next, room.simd_eq(0));
        row
    }

    #[inline(always)]
    fn unpark(simd: S, [free, rising, falling, untried]: &[[u16; LANES]; 4]) -> Self {
        let nodes = Nodes {
            free: Rows::from_slice(simd, free),
            rising: Rows::from_slice(simd, rising),
            falling: Rows::from_slice(simd, falling),
        };
        Self { nodes, untried: Rows::from_slice(simd, untried) }
    }

    #[inline(always)]
    fn park(self, [free, rising, falling, untried]: &mut [[u16; LANES]; 4]) {
        self.nodes.free.store_slice(free);
        self.nodes.rising.store_slice(rising);
        self.nodes.falling.store_slice(falling);
        self.untried.store_slice(untried);
    }
}
