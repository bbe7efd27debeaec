//! The whole search tree of a small board, laid out for drawing.

use crate::puzzle::{Size, Square};
use crate::search::{Event, Solver};

/// Every placement of the search. Memory grows with the search, so keep n small.
pub struct TreeLayout {
    /// In the order of placing, so a parent comes before its children.
    pub nodes: Vec<LayoutNode>,
    pub leaves: usize,
}

pub struct LayoutNode {
    pub queen: Square,
    /// An index into the nodes; `None` under the root, which is the empty board.
    pub parent: Option<usize>,
    pub kind: NodeKind,
    /// The steps that place and remove this queen.
    pub placed: u64,
    pub removed: u64,
    /// The first and last leaves at or below this node, counted from 0 on the left.
    pub first_leaf: usize,
    pub last_leaf: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    DeadEnd,
    /// Every branch below ends in a dead end.
    Exhausted,
    LeadsToSolution,
    Solution,
}

impl TreeLayout {
    pub fn new(size: Size, stops_at_first: bool) -> Self {
        let mut tree = Self { nodes: Vec::new(), leaves: 0 };
        let mut path: Vec<usize> = Vec::new();
        // A search that stops at a solution is closed off as if it had taken its queens back.
        let mut solver = Solver::new(size);
        let mut has_stopped = false;
        let events = std::iter::from_fn(|| {
            has_stopped |= stops_at_first && solver.solution().is_some();
            if has_stopped { solver.return_and_remove() } else { solver.next() }
        });
        for (step, event) in (1..).zip(events) {
            if let Event::Place(queen) = event {
                let is_full = queen.column.number() == size.n();
                tree.nodes.push(LayoutNode {
                    queen,
                    parent: path.last().copied(),
                    kind: if is_full { NodeKind::Solution } else { NodeKind::Exhausted },
                    placed: step,
                    removed: step,
                    first_leaf: tree.leaves,
                    last_leaf: tree.leaves,
                });
                if is_full {
                    path.iter()
                        .for_each(|&above| tree.nodes[above].kind = NodeKind::LeadsToSolution);
                }
                path.push(tree.nodes.len() - 1);
            } else if let Some(finished) = path.pop() {
                let node = &mut tree.nodes[finished];
                if node.placed + 1 == step {
                    tree.leaves += 1;
                    if node.kind == NodeKind::Exhausted {
                        node.kind = NodeKind::DeadEnd;
                    }
                }
                node.removed = step;
                node.last_leaf = tree.leaves - 1;
            }
        }
        tree
    }
}

impl LayoutNode {
    /// Where to draw the node: midway over its leaves, each of which is `spacing` wide.
    pub fn centre(&self, spacing: usize) -> usize {
        (self.first_leaf + self.last_leaf + 1) * spacing / 2
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::size;

    #[test]
    fn the_tree_of_eight_has_the_published_nodes_and_leaves() {
        let tree = TreeLayout::new(size(8), false);
        let count = |kind| tree.nodes.iter().filter(|node| node.kind == kind).count();
        assert_eq!((tree.nodes.len(), tree.leaves), (2056, 644 + 92));
        assert_eq!((count(NodeKind::DeadEnd), count(NodeKind::Solution)), (644, 92));
    }
}
