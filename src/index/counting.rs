//! Which kernel counts a subtree, and how the threads share a whole search.

use rayon::prelude::*;

use super::node::{Node, each_bit};
use super::rules::Rules;
use super::{Counts, Progress, scalar, vector};

/// A part with this many empty columns takes about a millisecond.
const PART_COLUMNS: u32 = 13;

impl Rules {
    /// The placements and dead ends below `node`, by the fastest kernel that can run here.
    pub fn count_below(&self, node: Node) -> Counts {
        if self.rows(node) != 0
            && let Some(level) = vector::best_level()
            && let Some(counts) = vector::count_below(level, node, self)
        {
            return counts;
        }
        scalar::count_below(node, self)
    }

    /// The placements and solutions of the whole search, counted in parallel and in parts that are
    /// small enough to cancel between. `is_mirrored` says that the rules look the same upside down.
    pub fn count_watched(&self, is_mirrored: bool, progress: &Progress) -> Option<(u64, u64)> {
        let mut parts = vec![Node::root(self.size)];
        let mut placements = 0;
        while parts.first().is_some_and(|part| part.free.count_ones() > PART_COLUMNS) {
            let children = |part: Node| each_bit(self.rows(part)).map(move |row| part.child(row));
            parts = parts.into_iter().flat_map(children).collect();
            placements += parts.len() as u64;
        }
        if is_mirrored {
            for part in &mut parts {
                *part = part.or_mirror();
            }
        }
        parts.sort_unstable();
        progress.begin(parts.chunk_by(Node::eq).count());
        let counted = parts.par_chunk_by(Node::eq).map(|alike| {
            let below = progress.advance().map(|()| self.count_below(alike[0]))?;
            let times = alike.len() as u64;
            Some((times * below.placements(), times * below.solutions(self.size)))
        });
        let below = counted.try_reduce(|| (0, 0), |a, b| Some((a.0 + b.0, a.1 + b.1)))?;
        Some((placements + below.0, below.1))
    }
}
