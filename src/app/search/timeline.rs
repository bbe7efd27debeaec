//! How far the search has come.

use crate::app::App;
use crate::messages::{Message, msg};
use crate::timeline::{StepSize, Target};

pub struct Timeline {
    pub step: u64,
    pub label: Message,
    /// The step of each solution, if they are few enough to mark.
    pub solutions: Vec<u64>,
    /// A class that is predicting must not look ahead.
    pub can_seek: bool,
}

impl App {
    /// With a mark for each solution, unless there are more than `most_marks`.
    pub fn timeline(&self, most_marks: u64) -> Timeline {
        let (playhead, index) = (&self.search.playhead, self.index.get());
        let (step, totals) = (playhead.step(), playhead.totals(index));
        let can_seek = !self.search.mode.is_predicting();
        let mut solutions = Vec::new();
        if let Some(totals) = totals
            && can_seek
            && totals.solutions <= most_marks
        {
            for number in 1..=totals.solutions {
                let solved = playhead.seek(Target::Solution(number), index, StepSize::Steps);
                solutions.extend(solved.map(|solved| solved.step()));
            }
        }
        let label = match totals {
            Some(totals) => msg!(board_step_of, step, total = totals.steps),
            None => msg!(board_step, step),
        };
        Timeline { step, label, solutions, can_seek }
    }
}
