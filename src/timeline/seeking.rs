//! Jumping about on the timeline.

use itertools::Itertools;

use super::playhead::{Cursor, Totals};
use super::{Move, Playhead, StepSize, Target};
use crate::index::Index;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Board, Square};

impl Playhead {
    /// `None` if there is no such place, or if finding it takes an index and there is none.
    pub fn seek(&self, target: Target, index: Option<&Index>, step_size: StepSize) -> Option<Self> {
        if target == Target::FirstWrong
            && let Some(cause) = self.traced().and_then(|traced| traced.causes.first())
        {
            return self.at_record(cause.record);
        }
        if step_size == StepSize::Lines && self.traced().is_some() {
            match target {
                Target::Over | Target::Out => return self.past_calls(target == Target::Out),
                Target::End => return self.at_record(usize::MAX),
                _ => {}
            }
        }
        if step_size == StepSize::Lines && target == Target::Out {
            return self.out_of_call(index);
        }
        if step_size == StepSize::Lines
            && target == Target::Over
            && let Some(after) = self.over_test()
        {
            return Some(after);
        }
        let last_level = self.last().map_or(0, |last| last.square().column.offset());
        let cursor = match &self.cursor {
            Cursor::Indexed(position) => Cursor::Indexed(match target {
                Target::Start => crate::index::Position::start(self.size),
                Target::End => index?.at_step(index?.steps())?,
                Target::Step(step) => index?.at_step(step)?,
                Target::Solution(number) => index?.at_solution(number)?,
                Target::DeadEnd(number) => index?.at_dead_end(number)?,
                Target::FirstWrong => return None,
                Target::Over => index?.step_over(position),
                Target::Out => index?.step_out(position, last_level)?,
            }),
            Cursor::Listed(cursor) => Cursor::Listed(Box::new(cursor.seek(target)?)),
        };
        let mut found = self.at(cursor, 0);
        // By tests or lines, a dead end or a solution appears a little after its step.
        match (target, step_size) {
            (Target::DeadEnd(_), StepSize::Tests | StepSize::Lines) => {
                while matches!(found.upcoming(), Some(Move::Reject(_))) {
                    found.forward(StepSize::Tests);
                }
            }
            (Target::Solution(_), StepSize::Lines) => {
                found.lines = found.lines_to_print()?;
            }
            (Target::End, StepSize::Tests | StepSize::Lines) => while found.forward(step_size) {},
            _ => {}
        }
        Some(found)
    }

    /// The line that gets the answer of `isSafe`, if that is running or about to be called.
    fn over_test(&self) -> Option<Self> {
        let is_testing = |playhead: &Self| playhead.interpreter().is_some_and(|it| it.is_testing());
        let mut after = self.clone();
        after.next_line();
        if !is_testing(self) && !is_testing(&after) {
            return None;
        }
        while is_testing(&after) && after.next_line() {}
        Some(after)
    }

    /// Line by line, the running call may be a different one from that of the last stop.
    fn out_of_call(&self, index: Option<&Index>) -> Option<Self> {
        let interpreter = self.interpreter()?;
        if interpreter.is_testing() {
            return self.over_test();
        }
        let callers = interpreter.level();
        let cursor = match &self.cursor {
            Cursor::Indexed(position) => Cursor::Indexed(index?.step_out(position, callers)?),
            Cursor::Listed(cursor) => Cursor::Listed(Box::new(cursor.out_to(callers, false))),
        };
        let mut out = self.at(cursor, 0);
        if (out.step(), out.last()) == (self.step(), self.last()) {
            out = self.clone();
        }
        // If the run has no later stop, only lines are left between here and the return.
        while out.interpreter()?.level() >= callers && out.next_line() {}
        Some(out)
    }

    /// Why a step or a solution is not to be found.
    pub fn why_not(&self, target: Target, totals: Totals) -> Message {
        match target {
            Target::Step(step) => msg!(notice_no_such_step, step, total = totals.steps),
            Target::Solution(solution) if totals.solutions > 0 => {
                msg!(notice_no_such_solution, solution, total = totals.solutions)
            }
            // A student's search may go wrong where it was not recorded, or not understood.
            Target::FirstWrong if self.traced().is_some() => msg!(traced_no_wrong_step),
            Target::FirstWrong => msg!(notice_no_wrong_step),
            _ => self.why_no_solution(),
        }
    }

    pub fn why_no_solution(&self) -> Message {
        if !self.source.is_trusted() {
            msg!(notice_prints_no_board)
        } else {
            msg!(caption_no_solution, size = self.size)
        }
    }

    /// The point at which exactly these queens stand on the board, or why there is none.
    pub fn with_queens(&self, queens: &[Square], index: &Index) -> Result<Self, Message> {
        let program = self.program;
        let mut queens = queens.to_vec();
        queens.sort_by_key(|queen| queen.column);
        if program.bug.is_none()
            && let Some(clash) = Board::with(self.size, queens.iter().copied()).clashes().next()
        {
            let [one, other] = clash.queens;
            let shared = program.shared_line(one, other);
            let [one, other] = clash.queens.map(|queen| program.pair(queen));
            return Err(msg!(notice_unreachable_by_clash, one, other, shared));
        }
        for (level, queen) in queens.iter().enumerate() {
            if queen.column.offset() != level {
                let open = program.level_at(level);
                let pair = program.pair(*queen);
                return Err(msg!(notice_unreachable_by_order, open, pair));
            }
        }
        let cursor = match &self.cursor {
            Cursor::Indexed(_) => Cursor::Indexed(index.at_queens(queens.into_iter())),
            Cursor::Listed(cursor) => {
                Cursor::Listed(Box::new(cursor.with_queens(&queens).ok_or(if program.first {
                    msg!(notice_unreachable_after_first)
                } else {
                    msg!(notice_unreachable)
                })?))
            }
        };
        Ok(self.at(cursor, 0))
    }

    /// The same point of another program's run, or as near to it as that run gets.
    pub fn reprogrammed(&self, program: Program) -> Self {
        if program == self.program {
            return self.clone();
        }
        let mut other = Self::start(self.size, program);
        if let (Cursor::Indexed(_), Cursor::Indexed(_)) = (&self.cursor, &other.cursor) {
            other.cursor = self.cursor.clone();
        } else {
            // One of the two is recorded, so this walk is short.
            while other.step() < self.step() && other.forward(StepSize::Steps) {}
            while other.last() != self.last()
                && other.upcoming().is_some_and(|next| !next.is_step())
            {
                other.forward(StepSize::Tests);
            }
        }
        // It keeps the line too, if the other program runs a line like it as often.
        let statements = self.statements();
        if self.lines > 0
            && let Some((line, earlier)) = statements.get(..=self.lines).and_then(<[_]>::split_last)
        {
            let times = earlier.iter().filter(|&other| other == line).count();
            let found = other.statements().iter().positions(|other| other == line).nth(times);
            other.lines = found.unwrap_or(0);
        }
        other
    }

    /// The queens of each solution, from the one with number `first`.
    pub fn printed(&self, first: u64, count: u64, index: Option<&Index>) -> Vec<Vec<Square>> {
        match &self.cursor {
            Cursor::Indexed(_) => {
                let solutions = index.into_iter().flat_map(|index| index.solutions_from(first));
                solutions
                    .take(count as usize)
                    .map(|(_, solution)| solution.queens().collect())
                    .collect()
            }
            Cursor::Listed(cursor) => cursor.printed(first, count),
        }
    }

    /// At the cause or the first wrong step. With neither, it stays where it is.
    pub fn at_first_wrong(self) -> Self {
        self.seek(Target::FirstWrong, None, StepSize::Steps).unwrap_or(self)
    }

    /// The step that `other` is on in another run, and as many lines after it if there are so many.
    pub fn at_step_of(&self, other: &Self) -> Option<Self> {
        let lines = other.record()? - other.snapped(StepSize::Steps).record()?;
        let step = self.seek(Target::Step(other.step()), None, StepSize::Steps)?;
        let later = self.at_record(step.record()? + lines)?;
        Some(if later.step() == step.step() { later } else { step })
    }
}
