//! Building the index, and what it knows without seeking.

use std::collections::HashMap;

use rayon::prelude::*;

use super::node::Node;
use super::rules::Rules;
use super::{Counts, Progress};
use crate::puzzle::{Size, Square};

/// Trees up to this size are small enough to store whole.
const WHOLE_TREE_UP_TO: u8 = 9;
/// On 16×16 there are 19,688 prefixes of this length, with at most 132,129 nodes below any one.
const PREFIX_LENGTH: u8 = 4;

/// The sizes of the search's subtrees, which give its totals and make any part of it reachable
/// at once. It stores no list of steps or of solutions.
///
/// ```
/// use queens::{index::Index, puzzle::Size};
///
/// let index = Index::build(Size::default());
/// assert_eq!((index.solutions(), index.placements(), index.tests()), (92, 2056, 15720));
/// assert_eq!(index.steps(), 4112);
/// ```
#[derive(Debug)]
pub struct Index {
    size: Size,
    total: Counts,
    /// The work below each stored node. A node and its mirror image share an entry.
    below: HashMap<Node, Counts>,
}

impl Index {
    /// Counts the whole search, on every core. On 16×16 that is over a billion placements.
    pub fn build(size: Size) -> Self {
        Progress::unwatched(|progress| Self::build_watched(size, progress))
    }

    pub(crate) fn needs_threads(size: Size) -> bool {
        size.n() > WHOLE_TREE_UP_TO
    }

    pub(crate) fn build_watched(size: Size, progress: &Progress) -> Option<Self> {
        let prefixes = longest_prefixes(size);
        progress.begin(prefixes.len());
        let counted = prefixes.par_iter().with_max_len(16).map(|&prefix| {
            progress.advance()?;
            Some((prefix, count_below(prefix)))
        });
        // A tree that is stored whole leaves nothing to count, and is not worth waking threads for.
        let below =
            if prefixes.is_empty() { HashMap::new() } else { counted.collect::<Option<_>>()? };

        let mut index = Self { size, total: Counts::default(), below };
        index.total = index.sum_up(Node::root(size));
        Some(index)
    }

    /// Walks the stored part of the tree, filling in the shorter prefixes.
    fn sum_up(&mut self, node: Node) -> Counts {
        if node.depth == stored_depth(self.size) {
            return self.below_node(node);
        }
        let mut below = Counts::default();
        for child in node.children() {
            below.levels[usize::from(node.depth)] += 1;
            below.dead_ends += u32::from(child.safe_rows() == 0 && !child.is_full());
            below += self.sum_up(child);
        }
        self.below.insert(node.or_mirror(), below);
        below
    }

    /// How many solutions the board has.
    pub fn solutions(&self) -> u64 {
        self.total.solutions(self.size)
    }

    /// How many queens the whole search places.
    pub fn placements(&self) -> u64 {
        self.total.placements()
    }

    /// The number of the last step. Each placement is matched by a removal.
    pub fn steps(&self) -> u64 {
        2 * self.placements()
    }

    /// How many times the whole search evaluates the safety condition.
    pub fn tests(&self) -> u64 {
        let calls = 1 + self.placements() - self.solutions();
        calls * u64::from(self.size.n())
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn total(&self) -> &Counts {
        &self.total
    }

    /// The work below the last of `queens`, which start in column 1.
    pub(crate) fn below(&self, queens: impl IntoIterator<Item = Square>) -> Counts {
        self.below_node(Node::after(self.size, queens))
    }

    fn below_node(&self, node: Node) -> Counts {
        self.below.get(&node.or_mirror()).copied().unwrap_or_else(|| count_below(node))
    }
}

fn stored_depth(size: Size) -> u8 {
    if size.n() <= WHOLE_TREE_UP_TO { size.n() } else { PREFIX_LENGTH }
}

/// The deepest stored nodes that have work below them, one of each mirror pair.
fn longest_prefixes(size: Size) -> Vec<Node> {
    let mut nodes = vec![Node::root(size)];
    for _ in 0..stored_depth(size) {
        nodes = nodes.into_iter().flat_map(Node::children).map(Node::or_mirror).collect();
        nodes.sort_unstable();
        nodes.dedup();
    }
    nodes.retain(|node| !node.is_full());
    nodes
}

fn count_below(node: Node) -> Counts {
    Rules::plain(node.size).count_below(node)
}
