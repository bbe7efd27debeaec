//! Moving along the timeline: stepping, playing and jumping.

use super::{Mode, Search};
use crate::app::{Jump, Outcome, Way};
use crate::index::{Index, Position};

/// Play walks up to this many stops in a frame, and seeks when it must go further.
const LONGEST_WALK: u64 = 5000;

impl Search {
    pub(super) fn step(&mut self, way: Way) {
        match (way, self.every_test) {
            (Way::Forward, true) => _ = self.position.next_stop(),
            (Way::Forward, false) => _ = self.position.next_step(),
            (Way::Back, true) => _ = self.position.previous_stop(),
            (Way::Back, false) => _ = self.position.previous_step(),
        }
        self.moved();
    }

    /// Plays `stops` stops, unless a solution or the end pauses it first.
    pub(in crate::app) fn advance(&mut self, stops: u64, index: Option<&Index>) {
        let (found, pauses) = (self.position.solutions(), !self.playback.passes_solutions);
        let has_paused = |position: &Position| pauses && position.solutions() > found;
        if let Some(index) = index.filter(|_| stops > LONGEST_WALK) {
            let far = index.at_step((self.position.step() + stops).min(index.steps()));
            let next = if far.as_ref().is_some_and(has_paused) {
                index.at_solution(found + 1)
            } else {
                far
            };
            self.position = next.unwrap_or_else(|| self.position.clone());
            self.moved();
        } else {
            for _ in 0..stops.min(LONGEST_WALK) {
                self.step(Way::Forward);
                if has_paused(&self.position) {
                    break;
                }
            }
        }
        if has_paused(&self.position) || self.position.is_finished() {
            self.playback.pause();
        }
    }

    pub(in crate::app) fn jump(&mut self, jump: Jump, index: Option<&Index>) -> Outcome {
        self.playback.pause();
        let Some(index) = index else { return Outcome::Waiting };
        let Some(mut position) = destination(index, &self.position, jump) else {
            return Outcome::Notice(match jump {
                Jump::DeadEnd(Way::Forward) => "There is no later dead end.".to_owned(),
                Jump::DeadEnd(Way::Back) => "There is no earlier dead end.".to_owned(),
                Jump::ToStep(step) => {
                    format!("There is no step {step}: the last is {}.", index.steps())
                }
                Jump::ToSolution(number) => return Outcome::no_such_solution(number, index),
                Jump::End | Jump::Solution(_) | Jump::Over | Jump::Out => self.size().no_solution(),
            });
        };
        // Test by test, a dead end shows only once its whole column has been rejected.
        if self.every_test && matches!(jump, Jump::DeadEnd(_)) {
            self.size().rows().for_each(|_| _ = position.next_stop());
        }
        self.jump_to(position);
        Outcome::Done
    }

    pub(super) fn jump_to(&mut self, position: Position) {
        let from = std::mem::replace(&mut self.position, position);
        if !self.is_jumping {
            self.before_jumps = Some(from);
        }
        self.playback.pause();
        self.moved();
        self.is_jumping = true;
    }

    pub(super) fn go_back(&mut self) -> Outcome {
        self.playback.pause();
        let Some(position) = self.before_jumps.take() else {
            return Outcome::notice("There is no jump to return from.");
        };
        self.position = position;
        self.moved();
        Outcome::Moved
    }

    pub(super) fn moved(&mut self) {
        (self.mode, self.is_jumping) = (Mode::Watch, false);
        self.scroll.follow();
    }
}

fn destination(index: &Index, from: &Position, jump: Jump) -> Option<Position> {
    let (solutions, dead_ends) = (from.solutions(), from.counts().dead_ends());
    match jump {
        Jump::ToStep(step) => index.at_step(step),
        Jump::ToSolution(number) => index.at_solution(number),
        Jump::End => index.at_step(index.steps()),
        // Browsing wraps round, so that both keys work from anywhere.
        Jump::Solution(Way::Forward) => {
            index.at_solution(solutions + 1).or_else(|| index.at_solution(1))
        }
        Jump::Solution(Way::Back) => index
            .at_solution(solutions - u64::from(from.solution_number().is_some()))
            .or_else(|| index.at_solution(index.solutions())),
        Jump::DeadEnd(Way::Forward) => index.at_dead_end(dead_ends + 1),
        Jump::DeadEnd(Way::Back) => {
            let mut last_step = from.clone();
            last_step.undo_rejections();
            index.at_dead_end(dead_ends - u64::from(last_step.is_dead_end()))
        }
        Jump::Over => Some(index.step_over(from)),
        Jump::Out => index.step_out(from),
    }
}
