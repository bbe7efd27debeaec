//! Predict: asking the class "what happens next?", and revealing the step.

use super::mode::Guess;
use super::{Mode, Search};
use crate::app::{ActionResult, PredictAction};
use crate::puzzle::{Column, Row, Square};
use crate::timeline::StepSize;

impl Search {
    pub fn predict(&mut self) -> ActionResult {
        self.playhead = self.playhead.snapped(StepSize::Steps);
        self.ask()
    }

    pub(super) fn update_prediction(
        &mut self,
        action: PredictAction,
        is_repeat: bool,
    ) -> ActionResult {
        match (action, self.mode) {
            (PredictAction::ResetScore, _) => {
                let (correct, total) = std::mem::take(&mut self.score).tally();
                return ActionResult::Notice(msg!(predict_score_was_reset, correct, total));
            }
            (PredictAction::StepBack, _) => {
                self.playhead.back(StepSize::Steps);
                self.moved();
                return self.ask();
            }
            // The key that has brought up the question must not answer it too.
            (PredictAction::Answer | PredictAction::Backtrack, Mode::Ask(_)) if is_repeat => {}
            (PredictAction::Answer, Mode::Ask(square)) => self.reveal(Some(Guess::Place(square))),
            (PredictAction::Backtrack, Mode::Ask(_)) => self.reveal(Some(Guess::Backtrack)),
            (PredictAction::Reveal, Mode::Ask(_)) => self.reveal(None),
            (PredictAction::Answer | PredictAction::Backtrack | PredictAction::Reveal, _) => {
                return self.ask();
            }
        }
        ActionResult::Done
    }

    /// The cursor starts at the top of the column whatever the answer is.
    pub(super) fn ask(&mut self) -> ActionResult {
        if self.playhead.is_finished(StepSize::Steps) {
            self.stop_in(Mode::Watch);
            return ActionResult::Notice(msg!(predict_nothing_to_predict));
        }
        let column = self.size().columns().take(self.playhead.queens().len() + 1).last();
        self.stop_in(Mode::Ask(Square::new(Row::FIRST, column.unwrap_or(Column::FIRST))));
        ActionResult::Moved
    }

    pub(super) fn reveal(&mut self, guess: Option<Guess>) {
        let before = self.playhead.clone();
        if !self.playhead.forward(StepSize::Steps) {
            return;
        }
        let Some(actual) = self.playhead.last() else { return };
        self.score.record(&before, guess.map(|guess| guess.is_right(actual)));
        self.moved();
        self.mode = Mode::Reveal(guess);
    }
}
