//! A run that is kept as a list of moves. Its state at any point is replayed from a checkpoint.

use std::sync::Arc;

use super::{Move, Target};
use crate::program::{Memory, Program};
use crate::puzzle::{MAX_N, Size, Square};
use crate::story::facts::{Choice, Fate, Outcome, WHOLE_TREE_UP_TO};

/// Moves between checkpoints. Replaying this many takes a tenth of a millisecond.
const INTERVAL: usize = 4096;

pub struct Recording {
    size: Size,
    program: Program,
    moves: Vec<Move>,
    checkpoints: Vec<State>,
    end: State,
}

/// A point in a recording.
#[derive(Clone)]
pub struct Tape {
    recording: Arc<Recording>,
    pub state: State,
}

#[derive(Clone)]
pub struct State {
    /// How many moves have been made.
    at: usize,
    pub step: u64,
    pub queens: Vec<Square>,
    pub memory: Memory,
    pub levels: [u64; MAX_N],
    pub tests: u64,
    pub dead_ends: u64,
    pub solutions: u64,
    /// What each open call has tried and finished with, the first call's first.
    pub finished: Vec<Choice>,
    /// The counts at which each of the queens was placed.
    opened: Vec<Outcome>,
}

impl Recording {
    pub fn new(size: Size, program: Program, moves: Vec<Move>) -> Self {
        let mut state = State {
            at: 0,
            step: 0,
            queens: Vec::new(),
            memory: Memory::START,
            levels: [0; _],
            tests: 0,
            dead_ends: 0,
            solutions: 0,
            finished: Vec::new(),
            opened: Vec::new(),
        };
        let mut recording =
            Self { size, program, moves, checkpoints: vec![state.clone()], end: state.clone() };
        while recording.advance(&mut state).is_some() {
            if state.at.is_multiple_of(INTERVAL) {
                recording.checkpoints.push(state.clone());
            }
        }
        Self { end: state, ..recording }
    }

    fn advance(&self, state: &mut State) -> Option<Move> {
        let next = *self.moves.get(state.at)?;
        state.at += 1;
        match next {
            Move::Reject(_) => state.tests += 1,
            Move::Place(queen) => {
                (state.step, state.tests) = (state.step + 1, state.tests + 1);
                state.levels[queen.column.offset()] += 1;
                state.opened.push(Outcome { steps: state.step, solutions: state.solutions });
                state.queens.push(queen);
                state.memory.place(self.program, self.size, queen);
                state.solutions += u64::from(self.program.prints_after(self.size, queen));
                state.dead_ends += u64::from(self.is_dead_end(state));
            }
            Move::Remove(queen) => {
                self.close(state, queen)?;
                state.step += 1;
                state.memory.remove(self.program, self.size, queen);
            }
        }
        Some(next)
    }

    /// Folds all that followed from `queen` into one finished choice.
    fn close(&self, state: &mut State, queen: Square) -> Option<()> {
        let (_, opened) = (state.queens.pop(), state.opened.pop()?);
        let outcome = Outcome {
            steps: state.step - opened.steps,
            solutions: state.solutions - opened.solutions,
        };
        let own = state.finished.partition_point(|choice| choice.queen.column <= queen.column);
        let next =
            state.finished.drain(own..).filter(|_| self.size.n() <= WHOLE_TREE_UP_TO).collect();
        state.finished.push(Choice { queen, fate: Fate::Tried(Some(outcome)), next });
        Some(())
    }

    /// Whether the last move placed a queen, and the call after it will place none.
    fn is_dead_end(&self, state: &State) -> bool {
        let (past, future) = self.moves.split_at(state.at);
        let next = future.iter().find(|next| !matches!(next, Move::Reject(_)));
        matches!(past.last(), Some(&Move::Place(queen)) if !self.program.prints_after(self.size, queen))
            && matches!(next, Some(Move::Remove(_)))
    }
}

impl Tape {
    pub fn start(recording: Arc<Recording>) -> Self {
        Self { state: recording.checkpoints[0].clone(), recording }
    }

    pub fn end(&self) -> &State {
        &self.recording.end
    }

    pub fn last(&self) -> Option<Move> {
        self.recording.moves[..self.state.at].last().copied()
    }

    pub fn upcoming(&self) -> Option<Move> {
        self.recording.moves.get(self.state.at).copied()
    }

    pub fn is_dead_end(&self) -> bool {
        self.recording.is_dead_end(&self.state)
    }

    /// Goes to the next move, or on to the next step. Says whether there was one.
    pub fn forward(&mut self, to_step: bool) -> bool {
        let is_wanted = |next: Move| next.is_step() || !to_step;
        let has_next = self.recording.moves[self.state.at..].iter().any(|&next| is_wanted(next));
        has_next && std::iter::from_fn(|| self.recording.advance(&mut self.state)).any(is_wanted)
    }

    pub fn back(&mut self) {
        self.go_to(self.state.at.saturating_sub(1));
    }

    pub fn back_to_step(&mut self) {
        let last_step =
            self.recording.moves[..self.state.at].iter().rposition(|last| last.is_step());
        self.go_to(last_step.map_or(0, |at| at + 1));
    }

    fn go_to(&mut self, at: usize) {
        if at != self.state.at {
            *self = self
                .first_to_reach(at as u64, |state| state.at as u64)
                .unwrap_or_else(|| self.clone());
        }
    }

    pub fn seek(&self, target: Target) -> Option<Self> {
        let level = |last: Move| last.square().column.offset();
        match target {
            Target::Start => self.first_to_reach(0, |state| state.step),
            Target::End => self.first_to_reach(self.end().step, |state| state.step),
            Target::Step(step) => self.first_to_reach(step, |state| state.step),
            Target::Solution(0) | Target::DeadEnd(0) => None,
            Target::Solution(number) => self.first_to_reach(number, |state| state.solutions),
            Target::DeadEnd(number) => self.first_to_reach(number, |state| state.dead_ends),
            Target::Out => Some(self.out_to(self.last().map_or(0, level))),
            Target::Over => {
                // With no queen just placed, it takes one step first, as a debugger does.
                let mut tape = self.clone();
                if !matches!(tape.last(), Some(Move::Place(_))) {
                    tape.forward(true);
                }
                let placed = tape.last().filter(|last| matches!(last, Move::Place(_)));
                Some(placed.map_or_else(|| tape.clone(), |last| tape.out_to(level(last) + 1)))
            }
        }
    }

    /// The next step that leaves fewer than this many queens standing, or else the last step.
    fn out_to(&self, queens: usize) -> Self {
        let mut tape = self.clone();
        let is_out =
            |tape: &Self| tape.last().is_some_and(|last| last.square().column.offset() < queens);
        while tape.forward(true) && !is_out(&tape) {}
        tape
    }

    pub fn with_queens(&self, queens: &[Square]) -> Option<Self> {
        let mut tape = self.seek(Target::Start)?;
        while tape.state.queens != queens {
            tape.recording.advance(&mut tape.state)?;
        }
        Some(tape)
    }

    pub fn printed(&self, first: u64, count: u64) -> Vec<Vec<Square>> {
        let numbers = (first..=self.end().solutions).take(count as usize);
        numbers
            .filter_map(|number| Some(self.seek(Target::Solution(number))?.state.queens))
            .collect()
    }

    /// The first point at which a counter reaches `target`.
    fn first_to_reach(&self, target: u64, counter: fn(&State) -> u64) -> Option<Self> {
        let recording = Arc::clone(&self.recording);
        let before = recording.checkpoints.partition_point(|state| counter(state) < target);
        let mut state = recording.checkpoints[before.saturating_sub(1)].clone();
        while counter(&state) < target {
            recording.advance(&mut state)?;
        }
        Some(Self { recording, state })
    }
}
