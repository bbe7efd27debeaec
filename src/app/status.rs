//! What the app says about itself, in any view.

use super::{App, View};

impl App {
    pub fn notice(&self) -> Option<&str> {
        let is_waiting = !self.waiting.is_empty() && self.progress().is_some();
        self.notice
            .as_deref()
            .or(is_waiting.then_some("Still counting: this will happen in a moment."))
    }

    /// What there is to say, the most important first, each with the key that changes it.
    pub fn status(&self) -> impl Iterator<Item = (String, Option<char>)> {
        let playback = self.playback();
        let state = playback.map(|playback| {
            format!(
                "{} {}/s",
                if playback.is_playing() { "playing" } else { "paused" },
                playback.speed
            )
        });
        let is_testing = self.view == View::Search && playback.is_some() && self.search.every_test;
        let words = [
            (self.progress().map(|percent| format!("counting {percent}%")), None),
            (self.settings.hides_attacks.then(|| "attacks hidden".to_owned()), Some('v')),
            (state, Some(' ')),
            (is_testing.then(|| "tests".to_owned()), Some('t')),
            (
                playback
                    .filter(|playback| playback.passes_solutions)
                    .map(|_| "non-stop".to_owned()),
                Some('k'),
            ),
        ];
        words.into_iter().filter_map(|(text, key)| Some((text?, key)))
    }
}
