//! All that is true at one point of a search, however it is to be shown.

use super::{Cause, Source, StepSize, WrongStep};
use crate::program::{Array, Element, Interpreter, Outcome, Program, StatementKind};
use crate::puzzle::{Board, Pair, Row, Size, Solution, Square};

/// Up to this size, the whole tree fits a pane.
pub const WHOLE_TREE_UP_TO: u8 = 5;

/// Its squares are the solver's, which always fills columns. [`Program::shown`] turns them for a
/// program that fills rows.
pub struct SearchState {
    pub source: Source,
    pub program: Program,
    pub size: Size,
    pub step: u64,
    pub step_size: StepSize,
    /// The last stop.
    pub last_event: LastEvent,
    /// A built-in program, which may have run some lines since that stop.
    pub interpreter: Option<Interpreter>,
    /// The offset of the column that the search is working on.
    pub level: usize,
    pub is_between_stops: bool,
    /// In the order of placing.
    pub queens: Vec<Square>,
    /// Queens that the program has moved on from without removing them.
    pub abandoned: Vec<Square>,
    pub wrong_step: Option<WrongStep>,
    /// For a traced program, the record of the line that has just run.
    pub record: usize,
    /// For a traced program, the square that this line is testing.
    pub square_being_tested: Option<Square>,
    /// For a traced program, the queen that has made its last test fail, if that is known.
    pub queen_found_by_test: Option<Square>,
    pub is_at_last_step: bool,
    /// The safe squares of the first column, and what has come of each.
    pub nodes: Vec<TreeNode>,
    pub counters: Counters,
}

/// What has just happened, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LastEvent {
    Start,
    Placed(Square),
    /// A placement that leaves the next column no safe row.
    DeadEnd(Square),
    Solved {
        queen: Square,
        number: u64,
    },
    Rejected {
        square: Square,
        /// Whether this was the column's last row, and none was safe.
        is_dead_end: bool,
    },
    Removed(Square),
    /// The program has moved on without its undo.
    Abandoned(Square),
    /// A step that cannot be taken at all.
    InvalidStep,
    /// The last removal.
    Finished(Square),
}

/// A square of one column: a node of the search tree.
#[derive(Clone)]
pub struct TreeNode {
    pub queen: Square,
    pub status: NodeStatus,
    /// Whether an earlier queen attacks it, which only a wrong search allows.
    pub is_unsafe: bool,
    /// The next column's choices. Off the current path, only a small board has them.
    pub next: Vec<TreeNode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeStatus {
    /// Placed and removed again. What it led to is known once the search has been counted.
    Tried(Option<SubtreeCounts>),
    Standing,
    Untried,
    /// Safe, but the loop has gone past it.
    Missed,
    /// Rejected by the safety test. These are nodes only when stopping at tests or lines.
    Pruned,
}

/// What happened between placing a queen and removing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SubtreeCounts {
    pub steps: u64,
    pub solutions: u64,
    /// Boards printed that are no solution.
    pub invalid_boards: u64,
}

#[derive(Clone, Debug)]
pub struct Counters {
    /// The placements in each column so far, and in the whole search.
    pub levels: Vec<(u64, u64)>,
    pub removals: u64,
    /// A student's program may not show them all.
    pub tests: Option<u64>,
    pub dead_ends: u64,
    /// Of the n^n full boards. It is not known for a search that may be wrong.
    pub ruled_out: Option<u128>,
    /// The boards printed, and how many of those really are solutions.
    pub solutions: u64,
    pub valid: u64,
    /// The whole search's, once it has been counted.
    pub all_solutions: Option<u64>,
    pub all_valid: u64,
}

impl SearchState {
    /// The line that has just run, unless it is the one that completes a stop.
    pub fn statement_between_stops(&self) -> Option<(StatementKind, Outcome)> {
        if self.is_between_stops {
            self.interpreter.as_ref().map(Interpreter::last_statement)
        } else {
            None
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.last_event, LastEvent::Solved { .. }) && Solution::on(&self.board()).is_some()
    }

    /// The first wrong step, if this is it.
    pub fn wrong_step_here(&self) -> Option<&WrongStep> {
        let is_step = !self.is_between_stops
            && !matches!(self.last_event, LastEvent::Rejected { .. } | LastEvent::Abandoned(_));
        self.wrong_step.as_ref().filter(|wrong_step| is_step && wrong_step.step == self.step)
    }

    /// What `run` has found at this very line.
    pub fn cause_here(&self) -> Option<&Cause> {
        let Source::Traced(traced) = &self.source else { return None };
        traced.causes.iter().find(|cause| cause.record == self.record)
    }

    /// The element that makes the program's test reject `square`, if it does.
    pub fn blocking_element(&self, square: Square) -> Option<Element> {
        let tested = self.interpreter.as_ref()?.after_testing(square);
        if tested.outcome == Outcome::False { tested.last_read } else { None }
    }

    /// The earlier queen that makes the test reject `square`. Under a bug there may be none.
    pub fn attacker(&self, square: Square) -> Option<Square> {
        let mut earlier = self.queens.iter().copied().take(square.column.offset());
        if self.interpreter.is_none() {
            let mut queens = self.queen_found_by_test.into_iter().chain(earlier);
            return queens.find(|queen| queen.line_to(square).is_some());
        }
        let Element { array, index } = self.blocking_element(square)?;
        let is_attacker = |queen: &Square| match array {
            Array::List => self.program.number(queen.column.offset()) == index,
            Array::Board(row) => self.program.pair(*queen) == Pair { row, column: index },
            flags => queen.line_to(square) == flags.line(),
        };
        earlier.find(is_attacker)
    }

    pub fn board(&self) -> Board {
        Board::with(self.size, self.queens.iter().copied())
    }

    /// The squares that held a queen earlier in the loop that has just acted.
    pub fn tried(&self) -> impl Iterator<Item = Square> {
        let mut nodes = &self.nodes[..];
        for _ in 0..self.level.min(self.queens.len()) {
            let standing = nodes.iter().find(|node| node.status == NodeStatus::Standing);
            nodes = standing.map_or(&[], |node| &node.next);
        }
        let tried = nodes.iter().filter(|node| matches!(node.status, NodeStatus::Tried(_)));
        tried.map(|node| node.queen)
    }
}

impl LastEvent {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Start | Self::InvalidStep => None,
            Self::Rejected { square, .. } => Some(square),
            Self::Placed(queen)
            | Self::DeadEnd(queen)
            | Self::Solved { queen, .. }
            | Self::Abandoned(queen)
            | Self::Removed(queen)
            | Self::Finished(queen) => Some(queen),
        }
    }
}

impl TreeNode {
    /// The tree along `queens`: on each level, what is finished, what stands and what is untried.
    /// Loops that try their rows in order have got as far as `reached`.
    pub fn tree(
        size: Size,
        queens: &[Square],
        mut finished: Vec<Self>,
        reached: &[Square],
    ) -> Vec<Self> {
        // Each level becomes the children of the standing queen on the level before it.
        let mut deeper = Vec::new();
        for depth in (0..=queens.len()).rev() {
            let earlier = &queens[..depth];
            let first = finished.partition_point(|done| done.queen.column.offset() < depth);
            let mut nodes = finished.split_off(first);
            if let Some(&queen) = queens.get(depth) {
                nodes.push(Self::new(earlier, queen, NodeStatus::Standing, deeper));
            }
            let mut untried = Self::untried(size, earlier);
            untried.retain(|untried| nodes.iter().all(|node| node.queen != untried.queen));
            if let Some(last) = reached.get(depth) {
                for node in untried.iter_mut().filter(|node| node.queen.row <= last.row) {
                    node.status = NodeStatus::Missed;
                    node.next.clear();
                }
            }
            nodes.extend(untried);
            if depth < reached.len() {
                nodes.sort_by_key(|node| node.queen.row);
            }
            deeper = nodes;
        }
        deeper
    }

    /// Adds the squares that have failed their test, as far as the loops have `reached`.
    pub fn add_pruned(nodes: &mut Vec<Self>, size: Size, reached: &[Square], is_trusted: bool) {
        let Some((last, deeper)) = reached.split_first() else { return };
        for row in size.rows().filter(|&row| row <= last.row) {
            if nodes.iter().all(|node| node.queen.row != row) {
                let square = Square::new(row, last.column);
                nodes.push(Self::new(&[], square, NodeStatus::Pruned, Vec::new()));
            }
        }
        nodes.sort_by_key(|node| node.queen.row);
        // A finished branch of a right search has tested every row, in each column that it got to.
        let later_columns = size.columns().filter(|&column| column > last.column);
        let ends: Vec<Square> =
            later_columns.map(|column| Square::new(Row::new(size.n()), column)).collect();
        let has_branches = is_trusted && size.n() <= WHOLE_TREE_UP_TO;
        for node in nodes {
            match node.status {
                NodeStatus::Standing => Self::add_pruned(&mut node.next, size, deeper, is_trusted),
                NodeStatus::Tried(_) if has_branches => {
                    Self::add_pruned(&mut node.next, size, &ends, true)
                }
                _ => {}
            }
        }
    }

    pub fn new(earlier: &[Square], queen: Square, status: NodeStatus, next: Vec<Self>) -> Self {
        let is_unsafe = earlier.iter().any(|other| other.line_to(queen).is_some());
        Self { queen, status, next, is_unsafe }
    }

    fn untried(size: Size, earlier: &[Square]) -> Vec<Self> {
        let mut nodes = Vec::new();
        for queen in Board::with(size, earlier.iter().copied()).safe_in(earlier.len()) {
            let mut node = Self::new(earlier, queen, NodeStatus::Untried, Vec::new());
            if size.n() <= WHOLE_TREE_UP_TO {
                node.next = Self::untried(size, &[earlier, &[queen]].concat());
            }
            nodes.push(node);
        }
        nodes
    }
}
