//! What the app says about itself, in any view.

use std::time::Duration;

use super::state::Notice;
use super::{App, Sentence, Tone, View};
use crate::messages::Message;
use crate::timeline::StepSize;

/// Play does not clear a notice sooner than this.
const READING_TIME: Duration = Duration::from_secs(8);

impl App {
    /// Shows `message` until the next action, or until it has been read and play has moved on.
    pub fn tell(&mut self, message: Message) {
        self.announce(note(message));
    }

    /// Like [`Self::tell`], with the sentence's own tag and colour.
    pub(super) fn announce(&mut self, sentence: Sentence) {
        self.notice = Some(Notice { sentence, time_left: READING_TIME, is_outdated: false });
    }

    pub fn notice(&self) -> Option<Sentence> {
        let is_waiting = !self.waiting.is_empty() && self.progress().is_some();
        let sentence = self.notice.as_ref().map(|notice| notice.sentence.clone());
        sentence.or(is_waiting.then(|| note(msg!(notice_still_counting))))
    }

    /// Lets time pass, and says whether the notice has gone.
    pub(super) fn age_notice(&mut self, elapsed: Duration, has_played: bool) -> bool {
        let Some(notice) = &mut self.notice else { return false };
        notice.is_outdated |= has_played;
        if notice.is_outdated {
            notice.time_left = notice.time_left.saturating_sub(elapsed);
        }
        self.notice.take_if(|notice| notice.time_left.is_zero()).is_some()
    }

    pub(super) fn until_notice_goes(&self) -> Option<Duration> {
        self.notice.as_ref().filter(|notice| notice.is_outdated).map(|notice| notice.time_left)
    }

    /// What the caption says: a notice if there is one, or else the view's own `sentence`.
    pub fn caption(&self, sentence: Sentence) -> Sentence {
        self.notice().unwrap_or(sentence)
    }

    /// What there is to say, the most important first, each with the key that changes it.
    pub fn status(&self) -> Vec<(Message, Option<char>)> {
        let program = self.program();
        let is_watching = self.view == View::Search && self.playback().is_some();
        let mut words = Vec::new();
        if let Some(percent) = self.progress() {
            words.push((msg!(header_counting_percent, percent), None));
        }
        if self.is_recording() {
            words.push((msg!(traced_progress), None));
        }
        // In Predict, `r` resets the score.
        let bug_key = is_watching.then_some('r');
        match program.bug {
            _ if self.view != View::Search => {}
            Some(bug) => words.push((msg!(header_has_bug, name = bug.name()), bug_key)),
            None if self.last_bug.is_some() => words.push((msg!(header_bug_fixed), bug_key)),
            None => {}
        }
        if self.view == View::Search
            && let Some(numbering) = self.search.numbering()
        {
            let sign = numbering.diagonals.sign();
            words.push((msg!(header_diagonals, sign, formula = numbering.formula()), Some('/')));
        }
        if self.settings.hides_attacks {
            words.push((msg!(header_attacks_hidden), Some('v')));
        }
        if !self.can_change_program() {
            let level = program.level();
            let first = program.number(0);
            words.push((msg!(header_conventions, level, first), None));
        }
        let Some(playback) = self.playback() else { return words };
        let speed = playback.speed.to_string();
        let state = if playback.is_playing() {
            msg!(header_playing, speed)
        } else {
            msg!(header_paused, speed)
        };
        words.push((state, Some(' ')));
        match self.search.step_size {
            StepSize::Tests if is_watching => words.push((msg!(header_by_tests), Some('t'))),
            StepSize::Lines if is_watching => words.push((msg!(header_by_lines), Some('f'))),
            _ => {}
        }
        if playback.passes_solutions {
            words.push((msg!(header_non_stop), Some('k')));
        }
        if is_watching && self.can_change_program() {
            words.push((msg!(header_open_menu), Some('m')));
        }
        words
    }
}

fn note(text: Message) -> Sentence {
    Tone::Pointer.says(msg!(tag_note), text)
}
