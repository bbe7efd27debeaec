//! How the class's predictions have gone, and the ways to answer.

use ratatui::prelude::*;

use super::PaneData;
use super::widget::{PaneSize, PaneWidget};
use crate::app::{Action, QuizAction, Score, SearchAction, Tone};
use crate::messages::Exercise;
use crate::terminal::widgets::context::DrawContext;

/// A key with its meaning, and what a click on its row does.
type Choice = (Exercise, QuizAction);

const GO_ON: &[Choice] = &[(Exercise::ChooseContinue, QuizAction::Answer)];
const ANSWERS: &[Choice] = &[
    (Exercise::ChoosePlace, QuizAction::Answer),
    (Exercise::ChooseBacktrack, QuizAction::Backtrack),
    (Exercise::ChooseReveal, QuizAction::Reveal),
];

pub struct ScorePane<'a> {
    score: &'a Score,
    choices: &'static [Choice],
    context: &'a DrawContext,
}

impl<'a> PaneWidget<'a> for ScorePane<'a> {
    fn new(data: PaneData<'a>) -> Option<Self> {
        Some(Self {
            score: data.score?,
            choices: if data.is_revealed { GO_ON } else { ANSWERS },
            context: data.context,
        })
    }

    fn least_width(&self) -> u16 {
        38
    }

    fn size_needed(&self, width: u16) -> PaneSize {
        PaneSize::exactly(width, 1 + ANSWERS.len())
    }
}

impl Widget for ScorePane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (theme, area) = (self.context.theme, area.inner(Margin::new(1, 0)));
        let answers = &self.score.answers;
        let latest = answers.iter().skip(answers.len().saturating_sub(usize::from(area.width / 2)));
        let marks = [("✗ ", Tone::Failure), ("✓ ", Tone::Solved)]
            .map(|(mark, tone)| Span::styled(mark, theme.foreground(tone)));
        Line::from_iter(latest.map(|&is_right| marks[usize::from(is_right)].clone()))
            .render(area, buf);
        for (row, (choice, action)) in area.rows().skip(1).zip(self.choices) {
            Line::raw(self.context.text(choice.clone())).render(row, buf);
            self.context.on_click(row, Action::Search(SearchAction::Quiz(*action)));
        }
    }
}
