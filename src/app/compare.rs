//! The Compare view: two strategies, one clock.

use super::job::{self, Job};
use super::{Action, Outcome, Way};
use crate::index::{Effort, Index};
use crate::puzzle::Size;
use crate::strategy::{Runner as Solver, Strategy};

/// Both solvers really take every step, so this bounds the work in one frame.
const MOST_TICKS_A_FRAME: u64 = 20_000;
/// What that bound allows at 30 frames a second.
pub(super) const MOST_TICKS_A_SECOND: u64 = 500_000;

pub struct Compare {
    pub runners: [Runner; 2],
    pub efforts: Option<Job<Vec<Effort>>>,
}

/// One strategy's search. It takes a step on every tick until it has finished.
pub struct Runner {
    pub strategy: Strategy,
    pub solver: Solver,
    pub steps: u128,
    pub solutions: u64,
}

impl Runner {
    fn new(size: Size, strategy: Strategy) -> Self {
        Self { strategy, solver: Solver::new(size, strategy), steps: 0, solutions: 0 }
    }

    pub fn placements(&self) -> u128 {
        (self.steps + self.solver.queens().len() as u128) / 2
    }

    /// Says whether the step completed a solution.
    fn step(&mut self) -> bool {
        self.steps += u128::from(self.solver.next().is_some());
        let is_solved = self.solver.solution().is_some();
        self.solutions += u64::from(is_solved);
        is_solved
    }

    fn step_back(&mut self) {
        self.solutions -= u64::from(self.solver.solution().is_some());
        self.steps -= u128::from(self.solver.step_back().is_some());
    }
}

impl Compare {
    pub(super) fn new(size: Size) -> Self {
        let runners = [Strategy::BruteForce, Strategy::Backtracking]
            .map(|strategy| Runner::new(size, strategy));
        Self { runners, efforts: None }
    }

    pub fn clock(&self) -> u128 {
        self.runners[0].steps.max(self.runners[1].steps)
    }

    pub fn effort(&self, strategy: Strategy) -> Option<&Effort> {
        self.efforts.as_ref()?.get()?.iter().find(|effort| effort.strategy == strategy)
    }

    pub fn is_finished(&self) -> bool {
        self.runners.iter().all(|runner| runner.solver.is_finished())
    }

    pub(super) fn update(&mut self, action: Action) -> Outcome {
        let size = self.runners[0].solver.board().size();
        match action {
            Action::Step(Way::Forward) => _ = self.play(1, false),
            Action::Step(Way::Back) => {
                let clock = self.clock();
                self.runners
                    .iter_mut()
                    .filter(|runner| runner.steps == clock)
                    .for_each(Runner::step_back);
            }
            Action::Edge(Way::Back) => self.restart(size),
            Action::Edge(Way::Forward) => {
                for side in 0..self.runners.len() {
                    let Some(&effort) = self.effort(self.runners[side].strategy) else {
                        return Outcome::Waiting;
                    };
                    let runner = &mut self.runners[side];
                    runner.solver = Solver::finished(size, runner.strategy);
                    (runner.steps, runner.solutions) = (2 * effort.to_all, effort.solutions);
                }
            }
            Action::NextStrategy(side) => {
                let next = Way::Forward.cycle(&Strategy::ALL, self.runners[side as usize].strategy);
                return self.update(Action::SetStrategy(side, next));
            }
            Action::SetStrategy(side, strategy) => {
                self.runners[side as usize].strategy = strategy;
                self.restart(size);
            }
            _ => {}
        }
        Outcome::Done
    }

    /// Plays `ticks` ticks, and says whether play should go on.
    pub(super) fn play(&mut self, ticks: u64, pause_on_solution: bool) -> bool {
        for _ in 0..ticks.min(MOST_TICKS_A_FRAME) {
            if self.runners.each_mut().map(Runner::step).contains(&true) && pause_on_solution {
                return false;
            }
        }
        !self.is_finished()
    }

    pub(super) fn resize(&mut self, size: Size) {
        self.efforts = None;
        self.restart(size);
    }

    fn restart(&mut self, size: Size) {
        self.runners = self.runners.each_ref().map(|runner| Runner::new(size, runner.strategy));
    }

    pub(super) fn tend_jobs(&mut self, is_showing: bool, index: &Job<Index>) {
        job::keep(&mut self.efforts, is_showing, || {
            let index = index.share()?;
            Some(Job::start(index.size(), move |progress| Effort::of_all(&index, progress)))
        });
    }
}
