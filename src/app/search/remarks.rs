//! The warnings and the notes on a student's program. After the cause, `x` shows each in turn.

use super::{Mode, Search, SearchView};
use crate::app::Tone;
use crate::timeline::{Remark, Target};

impl Search {
    pub(in crate::app) fn shown_remark(&self) -> Option<&Remark> {
        let remarks = &self.playhead.traced()?.remarks;
        remarks.get(self.remark?).filter(|_| self.mode == Mode::Watch)
    }

    /// `None` if `x` leads to the cause or to the wrong step.
    pub(in crate::app) fn next_remark(&self) -> Option<&Remark> {
        let remark =
            self.playhead.traced()?.remarks.get(self.remark.map_or(0, |shown| shown + 1))?;
        let wrong = self.playhead.seek(Target::FirstWrong, None, self.step_size);
        wrong.is_none_or(|wrong| wrong.record() == self.playhead.record()).then_some(remark)
    }

    /// Says whether that is all that `x` has to do.
    pub(super) fn turn_to_next_remark(&mut self) -> bool {
        let shown = self.remark;
        let has_next = self.next_remark().is_some();
        if !has_next && shown.is_none() {
            return false;
        }
        self.moved();
        self.remark = has_next.then(|| shown.map_or(0, |shown| shown + 1));
        true
    }
}

impl SearchView {
    pub(super) fn show_remark(&mut self, remark: &Remark) {
        let Some(line) = remark.line() else {
            self.sentence = Tone::Neutral.says(msg!(tag_note), remark.text());
            return;
        };
        self.sentence = Tone::Pointer.says(msg!(tag_warning), remark.text());
        self.tone = Tone::Pointer;
        if let Some(snapshot) = &mut self.snapshot {
            snapshot.code.point_at(line);
        }
    }
}
