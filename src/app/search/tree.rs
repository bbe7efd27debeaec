//! The search tree around the current path, in words.

use crate::app::{Emphasis, Phrase, Tone};
use crate::messages::Message;
use crate::timeline::{LastEvent, NodeStatus, SearchState, StepSize, SubtreeCounts, TreeNode};

const FAILURE: Emphasis = Emphasis::Foreground(Tone::Failure);
const SOLVED: Emphasis = Emphasis::Foreground(Tone::Solved);
const NOW: Emphasis = Emphasis::Foreground(Tone::Now);

pub struct TreeView {
    /// The same tree in less and less detail, for a pane to show the first that it has room for.
    pub forms: Vec<Vec<Branch>>,
    /// Whether the first form is the whole search, and so has the same shape at every step.
    pub is_whole: bool,
}

pub struct Branch {
    /// The row that was chosen, or several.
    pub label: Phrase,
    /// A few words after a branch that has no children.
    pub note: Option<Phrase>,
    /// Whether an arrow after the note shows that the search is here.
    pub has_arrow: bool,
    /// Whether its queen is on the board.
    pub is_on_path: bool,
    pub children: Vec<Branch>,
}

#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Whole,
    /// The current path is open, and each other branch is one line.
    Path,
    /// Each level's untried branches share a line. So do its pruned ones, and on this many
    /// levels all its finished ones.
    Folded(usize),
}

impl Branch {
    pub fn leaves(branches: &[Self]) -> u16 {
        branches.iter().map(|branch| Self::leaves(&branch.children).max(1)).sum()
    }
}

impl TreeView {
    pub fn of(state: &SearchState) -> Self {
        let is_off_path =
            |node: &TreeNode| node.status != NodeStatus::Standing && !node.next.is_empty();
        let is_whole = state.size.n() <= 2 || state.nodes.iter().any(is_off_path);
        let details = [Detail::Whole, Detail::Path].into_iter().skip(usize::from(!is_whole));
        let details = details.chain((0..=state.queens.len() + 1).map(Detail::Folded));
        Self {
            forms: details.map(|detail| branches(&state.nodes, true, detail, state)).collect(),
            is_whole: is_whole && state.step_size == StepSize::Steps,
        }
    }
}

fn branches(
    nodes: &[TreeNode],
    is_on_path: bool,
    detail: Detail,
    state: &SearchState,
) -> Vec<Branch> {
    use NodeStatus::{Pruned, Tried, Untried};
    let is_here = |node: &TreeNode| is_on_path && Some(node.queen) == state.last_event.square();
    let fold_together = |one: &TreeNode, other: &TreeNode| {
        let Detail::Folded(levels) = detail else { return false };
        match (one.status, other.status) {
            _ if is_here(other) => false,
            (Untried, Untried) | (Pruned, Pruned) => true,
            (Tried(_) | Pruned, Tried(_) | Pruned) => one.queen.column.offset() < levels,
            _ => false,
        }
    };
    let branch = |nodes: &[TreeNode]| match nodes {
        [node] => single(node, is_here(node), detail, state),
        _ => folded(nodes, state),
    };
    nodes.chunk_by(fold_together).map(branch).collect()
}

fn single(node: &TreeNode, is_here: bool, detail: Detail, state: &SearchState) -> Branch {
    let is_standing = node.status == NodeStatus::Standing;
    let has_begun = node.next.iter().any(|next| next.status != NodeStatus::Untried);
    let is_open = detail == Detail::Whole || (is_standing && has_begun);
    let children =
        if is_open { branches(&node.next, is_standing, detail, state) } else { Vec::new() };
    let is_full = state.program.prints_after(state.size, node.queen);
    let is_invalid = match node.status {
        NodeStatus::Tried(Some(counts)) => counts.invalid_boards > 0,
        _ => is_standing && !state.is_solved(),
    };
    let note = match (node.status, state.last_event) {
        (NodeStatus::Untried, _) => None,
        (NodeStatus::Pruned, _) => Some(pruned()),
        (NodeStatus::Missed, _) => Some(FAILURE.on(msg!(tree_missed))),
        (NodeStatus::Standing, LastEvent::Placed(_)) => None,
        _ if is_full && is_invalid => Some(FAILURE.on(msg!(tree_invalid))),
        _ if is_full => Some(SOLVED.on(msg!(tree_solution))),
        (NodeStatus::Tried(counts), _) => Some(summary(counts)),
        (_, LastEvent::DeadEnd(_)) if is_here => Some(FAILURE.on(msg!(tree_dead_end))),
        (NodeStatus::Standing, _) => None,
    };
    // The newest queen's branch says "here", unless it has something else to say.
    let says_here = is_here && is_standing && note.is_none();
    let note = if says_here { Some(NOW.on(msg!(tree_here))) } else { note };
    let emphasis = match (node.status, &note) {
        (NodeStatus::Standing, _) if is_here => Emphasis::Highlight(Tone::Now),
        _ if is_here => Emphasis::Highlight(Tone::Failure),
        (NodeStatus::Standing, _) => NOW,
        (_, note) => note.as_ref().map_or(Emphasis::Faint, |note| note.emphasis),
    };
    Branch {
        has_arrow: is_here && !says_here,
        label: emphasis.verbatim(row_of(node, state) + if node.is_unsafe { "!" } else { "" }),
        note: if children.is_empty() { note } else { None },
        is_on_path: is_standing,
        children,
    }
}

fn folded(nodes: &[TreeNode], state: &SearchState) -> Branch {
    let mut placed = nodes.iter().filter(|node| node.status != NodeStatus::Pruned).peekable();
    let is_pruned = placed.peek().is_none();
    let sum = placed.try_fold(SubtreeCounts::default(), |mut sum, node| {
        let NodeStatus::Tried(Some(counts)) = node.status else { return None };
        // The branch's own place and remove are two more steps.
        sum.steps += counts.steps + 2;
        sum.solutions += counts.solutions;
        sum.invalid_boards += counts.invalid_boards;
        Some(sum)
    });
    let note = if nodes[0].status == NodeStatus::Untried {
        Emphasis::Faint.on(msg!(tree_untried))
    } else if is_pruned {
        pruned()
    } else {
        summary(sum)
    };
    let rows: Vec<String> = nodes.iter().map(|node| row_of(node, state)).collect();
    let label = note.emphasis.verbatim(match &rows[..] {
        [first, _, _, _, .., last] => format!("{first},…,{last}"),
        few => few.join(","),
    });
    Branch { label, note: Some(note), has_arrow: false, is_on_path: false, children: Vec::new() }
}

fn row_of(node: &TreeNode, state: &SearchState) -> String {
    state.program.number(node.queen.row.offset()).to_string()
}

fn pruned() -> Phrase {
    Emphasis::Faint.on(msg!(tree_pruned))
}

fn summary(counts: Option<SubtreeCounts>) -> Phrase {
    match counts {
        None => Emphasis::Plain.on(msg!(tree_tried)),
        Some(SubtreeCounts { solutions, invalid_boards: count @ 1.., .. }) => FAILURE.on(msg!(
            tree_some_invalid,
            count = Message::exact(count),
            total = Message::exact(solutions + count)
        )),
        Some(SubtreeCounts { steps: 0, solutions: 0, .. }) => FAILURE.on(msg!(tree_dead_end)),
        Some(SubtreeCounts { steps, solutions: 0, .. }) => {
            FAILURE.on(msg!(tree_failed_after, steps = Message::abbreviated(steps)))
        }
        Some(SubtreeCounts { solutions, .. }) => {
            SOLVED.on(msg!(tree_solutions, count = Message::exact(solutions)))
        }
    }
}
