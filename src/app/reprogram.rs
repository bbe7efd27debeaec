//! Changing the size of the board, or the program.

use super::overlay::{Choices, MenuRow};
use super::state::{SavedViews, build_index};
use super::{ActionResult, App, Gallery, Practice, Setting, View};
use crate::messages::Message;
use crate::program::{BUG_SIZES, Conflict, Program};
use crate::puzzle::Size;

impl App {
    /// The old size's jobs are cancelled. The user's work is saved, in case they come back to it.
    pub(super) fn resize(&mut self, n: u8) -> ActionResult {
        let largest = self.settings.host.largest_n();
        let old = self.size();
        let Some(size) = Size::new(n).filter(|size| size.n() <= largest) else {
            return ActionResult::Notice(msg!(notice_size_limit, n = largest));
        };
        if size == old {
            return ActionResult::Done;
        }
        if !self.can_change_program() {
            return ActionResult::Notice(msg!(notice_size_of_replay));
        } else if let Some(conflict) = self.program().conflict(size) {
            return ActionResult::Notice(self.explain(conflict));
        }
        self.pause();
        self.waiting.clear();
        self.gallery.update_jobs(false, &self.index);
        self.practice.update_jobs(false);
        self.index = build_index(size);
        let is_worth_saying = self.view == View::Practice && !self.practice.queens.is_empty();
        let practice = self.practice_by_size.remove(&size).unwrap_or_else(|| Practice::new(size));
        self.practice_by_size.insert(old, std::mem::replace(&mut self.practice, practice));
        let left = SavedViews {
            playhead: self.search.playhead.clone(),
            gallery: std::mem::replace(&mut self.gallery, Gallery::new()),
            race: self.compare.resize(size),
        };
        self.saved_by_size.insert(old, left);
        let saved = self.saved_by_size.remove(&size);
        self.search.resize(size, saved.as_ref().map(|saved| saved.playhead.clone()));
        if let Some(SavedViews { gallery, race, .. }) = saved {
            self.gallery = gallery;
            self.compare.resume(race);
        }
        if is_worth_saying {
            return ActionResult::Notice(msg!(notice_practice_is_kept, size = old));
        }
        ActionResult::Done
    }

    pub(super) fn reprogram(&mut self, program: Program) -> ActionResult {
        if let Some(conflict) = program.conflict(self.size()) {
            return ActionResult::Notice(self.explain(conflict));
        }
        self.last_bug = program.bug.or(self.program().bug).or(self.last_bug);
        self.search.reprogram(program)
    }

    /// Why a change is refused, in the words of the menu.
    pub(super) fn explain(&self, conflict: Conflict) -> Message {
        let has_bug = self.program().bug.is_some();
        let (least, most) = BUG_SIZES.into_inner();
        let setting = match conflict {
            Conflict::Safety => Setting::Safety,
            Conflict::First => Setting::First,
            Conflict::Iterative => Setting::Iterative,
            Conflict::Size if has_bug => return msg!(notice_bug_prevents_size, least, most),
            Conflict::Size => return msg!(notice_bug_needs_size, least, most),
        };
        let MenuRow { label, options, chosen, .. } = setting.row(Choices::default());
        let what = label;
        let option = options[chosen].0.clone();
        if has_bug {
            msg!(notice_bug_prevents, what, option)
        } else {
            msg!(notice_bug_needs, what, option)
        }
    }
}
