//! Counting a subtree one node at a time. It runs on any processor.

use super::Counts;
use super::node::Node;

/// The placements and dead ends below `node`, not counting `node` itself.
pub(super) fn count_below(node: Node) -> Counts {
    let mut counts = Counts::default();
    visit(node, &mut counts);
    counts
}

fn visit(node: Node, counts: &mut Counts) {
    for child in node.children() {
        counts.levels[usize::from(node.depth)] += 1;
        if child.safe_rows() != 0 {
            visit(child, counts);
        } else if !child.is_full() {
            counts.dead_ends += 1;
        }
    }
}
