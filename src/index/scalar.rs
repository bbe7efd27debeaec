//! Counting a subtree one node at a time. It runs on any processor.

use super::Counts;
use super::node::{Node, each_bit};
use super::rules::Rules;

/// The placements and dead ends below `node`, not counting `node` itself.
pub(super) fn count_below(node: Node, rules: &Rules) -> Counts {
    let mut counts = Counts::default();
    visit(node, rules.rows(node), rules, &mut counts);
    counts
}

fn visit(node: Node, rows: u16, rules: &Rules, counts: &mut Counts) {
    for child in each_bit(rows).map(|row| node.child(row)) {
        counts.levels[usize::from(node.depth)] += 1;
        match rules.rows(child) {
            0 => counts.dead_ends += u32::from(!child.is_full()),
            rows => visit(child, rows, rules, counts),
        }
    }
}
