//! The finished branches of the right search, worked out from the index.

use super::state::WHOLE_TREE_UP_TO;
use super::{NodeStatus, SubtreeCounts, TreeNode};
use crate::index::{Index, Position};
use crate::puzzle::{Board, Size, Square};
use crate::search::Stop;

/// The finished branches of every call on the stack, from the first call to the running one.
pub fn finished(position: &Position, index: Option<&Index>) -> Vec<TreeNode> {
    let queens: Vec<Square> = position.solver().queens().collect();
    let tested =
        position.solver().last_stop().map(Stop::square).filter(|last| !queens.contains(last));
    let calls = queens.iter().copied().chain(tested).enumerate();
    let per_call = calls.flat_map(|(depth, last)| {
        let is_passed = |queen: Square| queen.row < last.row || Some(queen) == tested;
        tried(position.size(), &queens[..depth], &is_passed, index)
    });
    per_call.collect()
}

fn tried(
    size: Size,
    earlier: &[Square],
    is_passed: &dyn Fn(Square) -> bool,
    index: Option<&Index>,
) -> Vec<TreeNode> {
    let choice = |queen: Square| {
        let path = [earlier, &[queen]].concat();
        let counts =
            index.map(|index| index.below(path.iter().copied())).map(|below| SubtreeCounts {
                steps: 2 * below.placements(),
                solutions: below.solutions(size) + u64::from(path.len() == size.len()),
                invalid_boards: 0,
            });
        let next = if size.n() <= WHOLE_TREE_UP_TO {
            tried(size, &path, &|_| true, index)
        } else {
            Vec::new()
        };
        TreeNode::new(earlier, queen, NodeStatus::Tried(counts), next)
    };
    let safe = Board::with(size, earlier.iter().copied()).safe_in(earlier.len());
    safe.filter(|&queen| is_passed(queen)).map(choice).collect()
}
