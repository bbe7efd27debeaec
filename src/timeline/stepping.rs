//! Going forward and back by one step, one test or one line.

use super::moves::completed_move;
use super::playhead::Cursor;
use super::{Playhead, Source, StepSize};

impl Playhead {
    /// Says whether there was anywhere to go.
    pub fn forward(&mut self, step_size: StepSize) -> bool {
        if step_size == StepSize::Lines {
            return self.next_line();
        }
        let has_moved = match (&mut self.cursor, step_size) {
            (Cursor::Indexed(position), StepSize::Steps) => position.next_step().is_some(),
            (Cursor::Indexed(position), _) => position.next_stop().is_some(),
            (Cursor::Listed(cursor), _) => cursor.forward(step_size == StepSize::Steps),
        };
        if has_moved {
            self.lines = 0;
            self.cached = None;
        }
        has_moved
    }

    pub fn back(&mut self, step_size: StepSize) {
        if step_size == StepSize::Lines && self.lines > 0 {
            self.lines -= 1;
            self.cached = None;
            return;
        }
        *self = self.snapped(step_size);
        let has_moved = self.last().is_some();
        match &mut self.cursor {
            Cursor::Indexed(position) => _ = position.previous_stop(),
            Cursor::Listed(cursor) => cursor.back(),
        }
        *self = self.snapped(step_size);
        if step_size == StepSize::Lines && has_moved {
            self.lines = self.lines_after_stop();
        }
    }

    pub fn is_finished(&self, step_size: StepSize) -> bool {
        !self.clone().forward(step_size)
    }

    /// The solutions that have been printed. Line by line, that is a little after their last step.
    pub fn found(&self, step_size: StepSize) -> u64 {
        let is_unprinted = step_size == StepSize::Lines
            && self.lines_to_print().is_some_and(|lines| self.lines < lines);
        self.solutions() - u64::from(is_unprinted)
    }

    /// Runs one line. Says whether there was one.
    pub(super) fn next_line(&mut self) -> bool {
        match self.source {
            Source::BuiltIn(_) => self.interpret_line(),
            Source::Traced(_) if self.lines < self.lines_after_stop() => {
                self.lines += 1;
                true
            }
            Source::Traced(_) => self.forward(StepSize::Tests),
            Source::Printed { .. } => false,
        }
    }

    fn interpret_line(&mut self) -> bool {
        let Some(mut interpreter) = self.interpreter() else { return false };
        if !interpreter.step() {
            return false;
        }
        self.lines += 1;
        if completed_move(&interpreter).is_some() {
            self.forward(StepSize::Tests);
        }
        self.cached = Some(interpreter);
        true
    }

    /// How many lines run after the last stop, before the next one or the end.
    pub(super) fn lines_after_stop(&self) -> usize {
        match &self.source {
            Source::BuiltIn(_) => self.statements().len().saturating_sub(1),
            Source::Traced(traced) => traced.lines_after(self.stops_made()),
            Source::Printed { .. } => 0,
        }
    }

    /// How many times `forward` leads from the last whole step to here.
    pub fn stops_since_step(&self, step_size: StepSize) -> u16 {
        let mut playhead = self.snapped(StepSize::Steps);
        let mut stops = 0;
        while (playhead.last(), playhead.lines) != (self.last(), self.lines)
            && playhead.forward(step_size)
        {
            stops += 1;
        }
        stops
    }
}
