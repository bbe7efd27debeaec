//! What the app says about itself, in any view.

use super::{App, View};
use crate::story::Grain;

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
        let is_watching = self.view == View::Search && playback.is_some();
        let grain = |grain: Grain, word: &str| {
            (is_watching && self.search.grain == grain).then(|| word.to_owned())
        };
        let words = [
            (self.progress().map(|percent| format!("counting {percent}%")), None),
            (self.settings.hides_attacks.then(|| "attacks hidden".to_owned()), Some('v')),
            (state, Some(' ')),
            (grain(Grain::Tests, "tests"), Some('t')),
            (grain(Grain::Lines, "lines"), Some('f')),
            (
                playback
                    .filter(|playback| playback.passes_solutions)
                    .map(|_| "non-stop".to_owned()),
                Some('k'),
            ),
            (is_watching.then(|| "m program".to_owned()), Some('m')),
        ];
        words.into_iter().filter_map(|(text, key)| Some((text?, key)))
    }
}
