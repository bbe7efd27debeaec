//! Moving along the timeline: stepping, playing and jumping.

use super::{Mode, Search};
use crate::app::{ActionResult, Jump, Way};
use crate::index::Index;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::Square;
use crate::timeline::{Playhead, Remark, Target};

/// Play walks up to this many stops in a frame, and seeks when it must go further.
const LONGEST_WALK: u64 = 5000;

impl Search {
    pub(super) fn step(&mut self, way: Way) {
        match way {
            Way::Forward => _ = self.playhead.forward(self.step_size),
            Way::Back => self.playhead.back(self.step_size),
        }
        self.moved();
    }

    /// Plays `stops` stops, unless a solution or the end pauses it first.
    pub(in crate::app) fn advance(&mut self, stops: u64, index: Option<&Index>) {
        let step_size = self.step_size;
        let pauses = !self.playback.passes_solutions;
        let found = self.playhead.found(step_size);
        let has_paused = |playhead: &Playhead| pauses && playhead.found(step_size) > found;
        if stops > LONGEST_WALK
            && let Some(totals) = self.playhead.totals(index)
        {
            let seek = |target: Target| self.playhead.seek(target, index, step_size);
            let step = self.playhead.step() + stops;
            let far = seek(if step < totals.steps { Target::Step(step) } else { Target::End });
            let next = if far.as_ref().is_some_and(has_paused) {
                seek(Target::Solution(found + 1))
            } else {
                far
            };
            self.playhead = next.unwrap_or_else(|| self.playhead.clone());
        } else {
            for _ in 0..stops.min(LONGEST_WALK) {
                if !self.playhead.forward(step_size) || has_paused(&self.playhead) {
                    break;
                }
            }
        }
        self.moved();
        if has_paused(&self.playhead) || self.playhead.is_finished(step_size) {
            self.playback.pause();
        }
    }

    pub(super) fn jump(&mut self, jump: Jump, index: Option<&Index>) -> ActionResult {
        self.playback.pause();
        if matches!(jump, Jump::To(Target::FirstWrong)) && self.turn_to_next_remark() {
            return ActionResult::Done;
        }
        let from = &self.playhead;
        let Some(totals) = from.totals(index) else { return ActionResult::Waiting };
        let found = from.found(self.step_size);
        let target = match jump {
            Jump::To(target) => target,
            // Browsing wraps round, so that both keys work from anywhere.
            Jump::Solution(Way::Forward) => {
                Target::Solution(if found < totals.solutions { found + 1 } else { 1 })
            }
            Jump::Solution(Way::Back) => {
                let earlier = found - u64::from(from.solution_number() == Some(found));
                Target::Solution(if earlier > 0 { earlier } else { totals.solutions })
            }
            // By tests or lines, the newest queen's dead end may be still to come.
            Jump::DeadEnd(Way::Forward) => {
                Target::DeadEnd(from.state(index, self.step_size).counters.dead_ends + 1)
            }
            Jump::DeadEnd(Way::Back) => {
                Target::DeadEnd(from.dead_ends() - u64::from(from.is_in_dead_end()))
            }
        };
        let Some(playhead) = from.seek(target, index, self.step_size) else {
            return ActionResult::Notice(match (target, jump) {
                (_, Jump::DeadEnd(Way::Forward)) => msg!(notice_no_later_dead_end),
                (_, Jump::DeadEnd(Way::Back)) => msg!(notice_no_earlier_dead_end),
                _ => from.why_not(target, totals),
            });
        };
        if target == Target::FirstWrong {
            self.show_lines_if_needed(&playhead);
        }
        self.jump_to(playhead);
        ActionResult::Done
    }

    /// After the cause, `x` shows each remark in turn. `None` if it leads to the cause next.
    pub(in crate::app) fn next_remark(&self) -> Option<&Remark> {
        let remark =
            self.playhead.traced()?.remarks.get(self.remark.map_or(0, |shown| shown + 1))?;
        let wrong = self.playhead.seek(Target::FirstWrong, None, self.step_size);
        wrong.is_none_or(|wrong| wrong.record() == self.playhead.record()).then_some(remark)
    }

    /// Says whether that is all that `x` has to do.
    fn turn_to_next_remark(&mut self) -> bool {
        let shown = self.remark;
        let has_next = self.next_remark().is_some();
        if !has_next && shown.is_none() {
            return false;
        }
        self.moved();
        self.remark = has_next.then(|| shown.map_or(0, |shown| shown + 1));
        true
    }

    /// Goes to where `queens` stand on the board, or says why the search never gets there.
    pub(in crate::app) fn open(&mut self, queens: &[Square], index: &Index) -> Result<(), Message> {
        let playhead = self.playhead.with_queens(queens, index)?;
        let solved = playhead.solution_number().and_then(|number| {
            playhead.seek(Target::Solution(number), Some(index), self.step_size)
        });
        self.jump_to(solved.unwrap_or(playhead));
        Ok(())
    }

    pub(super) fn rewind(&mut self) {
        if let Some(start) = self.playhead.seek(Target::Start, None, self.step_size) {
            self.jump_to(start);
        }
    }

    pub(super) fn jump_to(&mut self, playhead: Playhead) {
        let from = std::mem::replace(&mut self.playhead, playhead);
        if !self.is_jumping {
            self.before_jumps = Some(from);
        }
        self.playback.pause();
        self.moved();
        self.is_jumping = true;
    }

    pub(super) fn go_back(&mut self) -> ActionResult {
        self.playback.pause();
        let Some(playhead) = self.before_jumps.take() else {
            return ActionResult::Notice(msg!(notice_no_jump));
        };
        // The program and the step size may have changed since.
        self.playhead = playhead.reprogrammed(self.playhead.program()).snapped(self.step_size);
        self.moved();
        self.before_reprogramming = Some(playhead);
        ActionResult::Moved
    }

    /// Goes to the same point of another program's run, or else jumps to its last step.
    pub(super) fn go_to_same_point(&mut self, program: Program) {
        let place = self.before_reprogramming.take().unwrap_or_else(|| self.playhead.clone());
        let playhead = place.reprogrammed(program).snapped(self.step_size);
        if playhead.step() < self.playhead.step() {
            self.jump_to(playhead);
        } else {
            self.playhead = playhead;
            self.before_jumps.take_if(|before| before.step() == self.playhead.step());
            self.is_jumping &= self.before_jumps.is_some();
        }
        self.before_reprogramming = Some(place);
        self.code_top = None;
    }

    pub(super) fn moved(&mut self) {
        self.mode = Mode::Watch;
        self.is_jumping = false;
        self.before_reprogramming = None;
        self.scroll.follow();
        self.code_top = None;
        self.remark = None;
        self.picked_diagonal = None;
    }
}
