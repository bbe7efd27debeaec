//! The Compare view: two strategies, one clock.

mod caption;
mod view;

pub use view::*;

use super::board::{Mark, QueenState, Scene};
use super::{ActionResult, CompareAction, Job, PlayControl, Playback, Side, Speed, Way, job};
use crate::index::{Effort, Index, Progress};
use crate::messages::BadFlag;
use crate::puzzle::{Line, Size};
use crate::search::Event;
use crate::strategy::{Stepper, Strategy};

/// Compare cannot seek, so this limits how many steps it takes in one frame.
const MOST_TICKS_A_FRAME: u64 = 20_000;
/// What that bound allows at 30 frames a second.
const MOST_TICKS_A_SECOND: u64 = 500_000;

/// Seeking takes each step from the nearer end of the race, so it goes no further than this.
const LONGEST_SEEK: u128 = 2_000_000;

pub struct Compare {
    size: Size,
    pub racers: [Racer; 2],
    pub playback: Playback,
    pub(super) efforts: Option<Job<Vec<Effort>>>,
}

/// One strategy's search. It takes a step on every tick until it has finished.
#[derive(Clone)]
pub struct Racer {
    pub stepper: Stepper,
    pub steps: u128,
    pub solutions: u64,
}

impl Racer {
    fn new(size: Size, strategy: Strategy) -> Self {
        Self { stepper: Stepper::new(size, strategy), steps: 0, solutions: 0 }
    }

    fn placements(&self) -> u128 {
        (self.steps + self.stepper.queens().len() as u128) / 2
    }

    fn scene(&self, shows_attacks: bool) -> Scene {
        let board = self.stepper.board();
        let is_solved = self.stepper.solution().is_some();
        let mut scene = Scene::new(&board, shows_attacks && !is_solved);
        if !is_solved
            && let Some(Event::Place(queen) | Event::Remove(queen)) = self.stepper.last_step()
        {
            let piece =
                if board.has_queen(queen) { QueenState::Newest } else { QueenState::Lifted };
            scene.mark(queen, Mark::Queen(piece));
            scene.focus = Some(queen);
        }
        scene.slides_along = Some(Line::Column);
        scene
    }

    fn step(&mut self) {
        self.steps += u128::from(self.stepper.next().is_some());
        self.solutions += u64::from(self.stepper.solution().is_some());
    }

    fn step_back(&mut self) {
        self.solutions -= u64::from(self.stepper.solution().is_some());
        self.steps -= u128::from(self.stepper.step_back().is_some());
    }
}

impl Compare {
    pub const USUAL_STRATEGIES: [Strategy; 2] = [Strategy::BruteForce, Strategy::Backtracking];

    pub(super) fn new(size: Size) -> Self {
        let racers = Self::USUAL_STRATEGIES.map(|strategy| Racer::new(size, strategy));
        Self { size, racers, playback: Playback::default(), efforts: None }
    }

    pub(super) fn fastest() -> Speed {
        Speed::covering(MOST_TICKS_A_SECOND)
    }

    /// The work that each strategy needs, once that has been counted.
    fn efforts(&self) -> Option<&[Effort]> {
        self.efforts.as_ref()?.get().map(Vec::as_slice)
    }

    pub(super) fn update(&mut self, action: CompareAction) -> ActionResult {
        match action {
            CompareAction::Play(PlayControl::Pace(pace)) => {
                self.playback.change(pace, Self::fastest());
                return ActionResult::Done;
            }
            CompareAction::Play(PlayControl::Toggle) if !self.playback.is_playing() => {
                if self.is_finished() {
                    self.restart();
                }
                self.playback.play();
                return ActionResult::Moved;
            }
            CompareAction::Play(PlayControl::Toggle) => {}
            CompareAction::Play(PlayControl::Step(Way::Forward)) => self.advance(1),
            CompareAction::Play(PlayControl::Step(Way::Back)) => self.step_back(),
            CompareAction::Play(PlayControl::Edge(Way::Back)) => self.restart(),
            CompareAction::Play(PlayControl::Edge(Way::Forward)) => return self.finish(),
            CompareAction::NextStrategy(side) => {
                let strategy = self.racers[side as usize].stepper.strategy;
                self.choose(side, Way::Forward.cycle(Strategy::ALL, strategy));
            }
            CompareAction::SetStrategy(side, strategy) => self.choose(side, strategy),
        }
        self.playback.pause();
        ActionResult::Moved
    }

    /// It does not pause at solutions, since the two sides find too many between them.
    pub(super) fn advance(&mut self, ticks: u64) {
        for _ in 0..ticks.min(MOST_TICKS_A_FRAME) {
            self.racers.iter_mut().for_each(Racer::step);
        }
        if self.is_finished() {
            self.playback.pause();
        }
    }

    fn step_back(&mut self) {
        let clock = self.clock();
        for racer in &mut self.racers {
            if racer.steps == clock {
                racer.step_back();
            }
        }
    }

    /// Takes a race that has not begun to `step`, or says why it cannot.
    pub fn seek(&mut self, step: u128, index: &Index) -> Result<(), BadFlag> {
        if step <= LONGEST_SEEK {
            while self.clock() < step && !self.is_finished() {
                self.advance(1);
            }
        } else {
            self.efforts = Some(Job::done(Progress::unwatched(|it| Effort::of_all(index, it))));
            self.finish();
            if self.clock().saturating_sub(step) > LONGEST_SEEK {
                let why = msg!(error_race_too_far, limit = LONGEST_SEEK, total = self.clock());
                return Err(BadFlag::anywhere(why));
            }
            while self.clock() > step {
                self.step_back();
            }
        }
        if self.clock() < step {
            let total = self.clock();
            return Err(BadFlag::out_of_range(msg!(error_race_is_shorter, total), 0, total));
        }
        Ok(())
    }

    /// Starts a new race, and returns the old one.
    pub(super) fn resize(&mut self, size: Size) -> [Racer; 2] {
        let old = self.racers.clone();
        self.size = size;
        self.efforts = None;
        self.restart();
        old
    }

    /// Takes up a saved race, unless other strategies have been chosen since.
    pub(super) fn resume(&mut self, race: [Racer; 2]) {
        if strategies_of(&race) == self.strategies() {
            self.racers = race;
        }
    }

    pub fn strategies(&self) -> [Strategy; 2] {
        strategies_of(&self.racers)
    }

    /// The step of the race, or else the last before it that [`seek`](Self::seek) can reach.
    pub fn seekable_step(&self) -> u128 {
        let mut total = 0;
        for effort in self.efforts().unwrap_or_default() {
            if self.strategies().contains(&effort.strategy) {
                total = total.max(total_steps(effort));
            }
        }
        let step = self.clock();
        if total.abs_diff(step) <= LONGEST_SEEK { step } else { step.min(LONGEST_SEEK) }
    }

    pub fn is_under_way(&self) -> bool {
        self.clock() > 0 && !self.is_finished()
    }

    pub fn clock(&self) -> u128 {
        self.racers[0].steps.max(self.racers[1].steps)
    }

    fn is_finished(&self) -> bool {
        self.racers.iter().all(|racer| racer.stepper.is_finished())
    }

    pub(super) fn choose(&mut self, side: Side, strategy: Strategy) {
        self.racers[side as usize].stepper.strategy = strategy;
        self.restart();
    }

    fn restart(&mut self) {
        self.racers = self.strategies().map(|strategy| Racer::new(self.size, strategy));
    }

    fn finish(&mut self) -> ActionResult {
        self.playback.pause();
        let Some(efforts) = self.efforts() else { return ActionResult::Waiting };
        self.racers = self.racers.each_ref().map(|racer| {
            let effort = &efforts[racer.stepper.strategy as usize];
            let stepper = Stepper::finished(self.size, effort.strategy);
            Racer { stepper, steps: total_steps(effort), solutions: effort.solutions }
        });
        ActionResult::Done
    }

    pub(super) fn update_jobs(&mut self, is_showing: bool, index: &Job<Index>) {
        job::keep(&mut self.efforts, is_showing, || {
            let index = index.share()?;
            Some(Job::start(index.size(), move |progress| Effort::of_all(&index, progress)))
        });
    }
}

fn strategies_of(racers: &[Racer; 2]) -> [Strategy; 2] {
    racers.each_ref().map(|racer| racer.stepper.strategy)
}

/// Every queen that is placed is also removed.
fn total_steps(effort: &Effort) -> u128 {
    2 * effort.to_all
}
