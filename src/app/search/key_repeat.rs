//! Telling a held key from one that is pressed again. Most terminals report both alike.

use std::time::Duration;

use crate::app::SearchAction;

/// A held key starts to repeat sooner than this, with the usual settings of any system.
const REPEAT_DELAY: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct KeyRepeat {
    /// The last action of Predict, and for how much longer its key may still repeat.
    last: Option<(SearchAction, Duration)>,
}

impl KeyRepeat {
    /// Notes `action`, and says whether it may come from a key that is still held.
    pub fn is_repeat(&mut self, action: SearchAction) -> bool {
        let is_same = self.last.is_some_and(|(last, _)| last == action);
        self.last = matches!(action, SearchAction::Predict(_)).then_some((action, REPEAT_DELAY));
        is_same
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.last = self.last.and_then(|(action, left)| Some((action, left.checked_sub(elapsed)?)));
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.last.map(|(_, left)| left)
    }
}
