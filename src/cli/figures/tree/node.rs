//! The whole search tree of a small board.

use crate::puzzle::Square;
use crate::timeline::{Move, Playhead, StepSize};

/// One safety test.
pub enum Node {
    Placed { queen: Square, children: Vec<Node> },
    Cut { square: Square, attacker: Option<Square> },
}

/// The tests of one column, and all that follows from each.
pub fn search(playhead: &mut Playhead) -> Vec<Node> {
    let mut nodes = Vec::new();
    while playhead.forward(StepSize::Tests) {
        nodes.push(match playhead.last() {
            Some(Move::Place(queen)) => Node::Placed { queen, children: search(playhead) },
            Some(Move::Reject(square)) => {
                let attacker = playhead.state(None, StepSize::Tests).attacker(square);
                Node::Cut { square, attacker }
            }
            _ => break,
        });
    }
    nodes
}

/// Each placement among `nodes`: its square and its children.
pub fn placements(nodes: &[Node]) -> impl Iterator<Item = (Square, &[Node])> {
    nodes.iter().filter_map(|node| match node {
        Node::Placed { queen, children } => Some((*queen, &children[..])),
        Node::Cut { .. } => None,
    })
}

/// The dead ends and solutions under a node with these children. With no placement, it counts as
/// one.
pub fn leaves(children: &[Node]) -> usize {
    placements(children).map(|(_, next)| leaves(next)).sum::<usize>().max(1)
}

/// How many more queens the longest branch places.
pub fn depth(children: &[Node]) -> usize {
    placements(children).map(|(_, next)| 1 + depth(next)).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tree_of_eight_has_the_published_nodes_and_leaves() {
        fn count(nodes: &[Node]) -> usize {
            placements(nodes).map(|(_, next)| 1 + count(next)).sum()
        }
        let tree = search(&mut Playhead::start(Default::default(), Default::default()));
        assert_eq!((count(&tree), leaves(&tree), depth(&tree)), (2056, 644 + 92, 8));
    }
}
