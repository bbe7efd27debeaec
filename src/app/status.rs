//! What the app says about itself, in any view.

use super::sentence::Sentence;
use super::view::View;
use super::{App, Tone};
use crate::messages::{Label, Message, Notice, Run, Tag};
use crate::program::spelling;
use crate::timeline::StepSize;

impl App {
    /// Shows `message` until the next action.
    pub fn tell(&mut self, message: impl Into<Message>) {
        self.notice = Some(message.into());
    }

    pub fn notice(&self) -> Option<Message> {
        let is_waiting = !self.waiting.is_empty() && self.progress().is_some();
        self.notice.clone().or(is_waiting.then_some(Notice::StillCounting.into()))
    }

    /// What the caption says: a notice if there is one, or else the view's own `sentence`.
    pub fn caption(&self, sentence: Sentence) -> Sentence {
        self.notice().map_or(sentence, |notice| Tone::Pointer.says(Tag::Note, notice))
    }

    /// What there is to say, the most important first, each with the key that changes it.
    pub fn status(&self) -> Vec<(Message, Option<char>)> {
        let (program, is_replay) = (self.program(), self.search.playhead.is_students());
        let is_watching = self.view == View::Search && self.playback().is_some();
        let mut words = Vec::new();
        if let Some(percent) = self.progress() {
            words.push((Label::CountingPercent { percent }.into(), None));
        }
        if self.recording.is_some() {
            words.push((Run::Progress.into(), None));
        }
        if self.settings.hides_attacks {
            words.push((Label::AttacksHidden.into(), Some('v')));
        }
        if is_watching && let Some(bug) = program.bug {
            words.push((Label::HasBug { name: spelling(&bug) }.into(), Some('r')));
        } else if is_watching && self.last_bug.is_some() {
            words.push((Label::BugFixed.into(), Some('r')));
        }
        if is_replay {
            words.push((
                Label::Conventions { level: program.level(), first: program.number(0) }.into(),
                None,
            ));
        }
        let Some(playback) = self.playback() else { return words };
        let speed = playback.speed.to_string();
        let state =
            if playback.is_playing() { Label::Playing { speed } } else { Label::Paused { speed } };
        words.push((state.into(), Some(' ')));
        match self.search.step_size {
            StepSize::Tests if is_watching => words.push((Label::ByTests.into(), Some('t'))),
            StepSize::Lines if is_watching => words.push((Label::ByLines.into(), Some('f'))),
            _ => {}
        }
        if playback.passes_solutions {
            words.push((Label::NonStop.into(), Some('k')));
        }
        if is_watching && !is_replay {
            words.push((Label::OpenMenu.into(), Some('m')));
        }
        words
    }
}
