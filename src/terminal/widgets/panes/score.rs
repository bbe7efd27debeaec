//! How the class's predictions have gone, and the ways to answer.

use ratatui::prelude::*;

use super::PaneData;
use super::widget::{PaneSize, PaneWidget};
use crate::app::{Action, QuizAction, Score, SearchAction, Tone};
use crate::messages::msg;
use crate::terminal::widgets::context::DrawContext;

/// The marks, and the three ways to answer.
const HEIGHT: usize = 4;

pub struct ScorePane<'a> {
    score: &'a Score,
    is_revealed: bool,
    context: &'a DrawContext,
}

impl<'a> PaneWidget<'a> for ScorePane<'a> {
    fn new(data: PaneData<'a>) -> Option<Self> {
        Some(Self { score: data.score?, is_revealed: data.is_revealed, context: data.context })
    }

    fn least_width(&self) -> u16 {
        38
    }

    fn size_needed(&self, width: u16) -> PaneSize {
        PaneSize::exactly(width, HEIGHT)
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
        let choices = if self.is_revealed {
            vec![(msg!(predict_choose_continue), QuizAction::Answer)]
        } else {
            vec![
                (msg!(predict_choose_place), QuizAction::Answer),
                (msg!(predict_choose_backtrack), QuizAction::Backtrack),
                (msg!(predict_choose_reveal), QuizAction::Reveal),
            ]
        };
        for (row, (choice, action)) in area.rows().skip(1).zip(choices) {
            Line::raw(self.context.text(choice)).render(row, buf);
            self.context.on_click(row, Action::Search(SearchAction::Quiz(action)));
        }
    }
}
