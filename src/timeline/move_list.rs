//! A run that is kept as a list of moves. Its state at any point is replayed from a checkpoint.

use super::first_difference::first_wrong_step;
use super::state::WHOLE_TREE_UP_TO;
use super::{Move, NodeStatus, SubtreeCounts, TreeNode, WrongStep, next_move};
use crate::program::{Interpreter, Program};
use crate::puzzle::{MAX_N, Size, Solution, Square};

/// Moves between checkpoints. Interpreting this many takes well under a millisecond.
const INTERVAL: usize = 1024;

pub struct MoveList {
    size: Size,
    program: Program,
    pub moves: Vec<Move>,
    pub checkpoints: Vec<ListState>,
    pub end: ListState,
    pub wrong_step: Option<WrongStep>,
    /// A program that has a bug, as it is at each checkpoint.
    interpreters: Vec<Interpreter>,
}

#[derive(Clone, Default)]
pub struct ListState {
    /// How many moves have been made.
    pub at: usize,
    pub step: u64,
    pub queens: Vec<Square>,
    pub levels: [u64; MAX_N],
    pub tests: u64,
    pub dead_ends: u64,
    /// The boards printed, and how many of those are no solution.
    pub solutions: u64,
    pub invalid_boards: u64,
    pub abandoned: Vec<Square>,
    /// The finished branches of every call on the stack, from the first call to the running one.
    pub finished: Vec<TreeNode>,
    /// The counts at which each of the queens was placed.
    opened: Vec<SubtreeCounts>,
}

impl MoveList {
    pub fn new(
        size: Size,
        program: Program,
        moves: Vec<Move>,
        wrong_step: Option<WrongStep>,
    ) -> Self {
        let mut state = ListState::default();
        let mut list = Self {
            size,
            program,
            moves,
            checkpoints: vec![state.clone()],
            end: state.clone(),
            wrong_step,
            interpreters: Vec::new(),
        };
        while list.advance(&mut state).is_some() {
            if state.at.is_multiple_of(INTERVAL) {
                list.checkpoints.push(state.clone());
            }
        }
        Self { end: state, ..list }
    }

    /// Runs a program that has a bug, from its start to its end.
    pub fn of_broken(mut interpreter: Interpreter) -> Self {
        let size = interpreter.code.size;
        let program = interpreter.code.program;
        let mut moves = Vec::new();
        let mut interpreters = vec![interpreter.clone()];
        while let Some(next) = next_move(&mut interpreter) {
            moves.push(next);
            if moves.len().is_multiple_of(INTERVAL) {
                interpreters.push(interpreter.clone());
            }
        }
        let wrong_step = first_wrong_step(size, program, &moves);
        Self { interpreters, ..Self::new(size, program, moves, wrong_step) }
    }

    /// A program that has a bug, as it is after this many moves.
    pub fn interpreter_after(&self, moves: usize) -> Option<Interpreter> {
        let mut interpreter = self.interpreters.get(moves / INTERVAL)?.clone();
        for _ in 0..moves % INTERVAL {
            next_move(&mut interpreter);
        }
        Some(interpreter)
    }

    pub fn advance(&self, state: &mut ListState) -> Option<Move> {
        let next = *self.moves.get(state.at)?;
        state.at += 1;
        match next {
            Move::Reject(_) => state.tests += 1,
            Move::Place(queen) => {
                state.step += 1;
                state.tests += 1;
                state.levels[queen.column.offset()] += 1;
                state.opened.push(state.counts());
                state.queens.push(queen);
                if self.program.prints_after(self.size, queen) {
                    state.solutions += 1;
                    state.invalid_boards +=
                        u64::from(Solution::of(self.size, &state.queens).is_none());
                }
                state.dead_ends += u64::from(self.is_dead_end(state));
            }
            Move::InvalidStep => state.step += 1,
            Move::Abandon(queen) => {
                self.close(state, queen)?;
                state.abandoned.retain(|&other| other != queen);
                state.abandoned.push(queen);
            }
            Move::Remove(queen) => {
                self.close(state, queen)?;
                state.step += 1;
            }
        }
        Some(next)
    }

    /// Replaces the subtree of `queen` with one finished node.
    fn close(&self, state: &mut ListState, queen: Square) -> Option<()> {
        state.queens.pop();
        let opened = state.opened.pop()?;
        let now = state.counts();
        let counts = SubtreeCounts {
            steps: now.steps - opened.steps,
            solutions: now.solutions - opened.solutions,
            invalid_boards: now.invalid_boards - opened.invalid_boards,
        };
        let own = state.finished.partition_point(|node| node.queen.column <= queen.column);
        let mut next = state.finished.split_off(own);
        if self.size.n() > WHOLE_TREE_UP_TO {
            next = Vec::new();
        }
        let status = NodeStatus::Tried(Some(counts));
        state.finished.push(TreeNode::new(&state.queens, queen, status, next));
        Some(())
    }

    /// Whether the last move placed a queen, and the call after it will place none.
    pub fn is_dead_end(&self, state: &ListState) -> bool {
        let (past, future) = self.moves.split_at(state.at);
        let next = future.iter().find(|next| !matches!(next, Move::Reject(_)));
        let Some(&Move::Place(queen)) = past.last() else { return false };
        !self.program.prints_after(self.size, queen)
            && matches!(next, Some(Move::Remove(_) | Move::Abandon(_)))
    }
}

impl ListState {
    fn counts(&self) -> SubtreeCounts {
        SubtreeCounts {
            steps: self.step,
            solutions: self.solutions - self.invalid_boards,
            invalid_boards: self.invalid_boards,
        }
    }
}
