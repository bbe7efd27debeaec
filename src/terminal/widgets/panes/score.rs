//! How the class's predictions have gone, and the ways to answer.

use ratatui::prelude::*;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::app::{Action, Mode, PredictAction, Search, Tone};
use crate::terminal::widgets::context::DrawContext;

/// The marks, and the three ways to answer.
const HEIGHT: usize = 4;

pub struct ScorePane<'a> {
    pub search: &'a Search,
    pub context: &'a DrawContext,
}

impl PaneWidget for ScorePane<'_> {
    fn size_needed(&self, width: u16) -> PaneSize {
        PaneSize { width, ..PaneSize::exactly(38, HEIGHT) }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let theme = self.context.theme;
        let area = area.inner(Margin::new(1, 0));
        let answers = &self.search.score.answers;
        let latest = answers.iter().skip(answers.len().saturating_sub(usize::from(area.width / 2)));
        let marks = [("✗ ", Tone::Failure), ("✓ ", Tone::Solved)]
            .map(|(mark, tone)| Span::styled(mark, theme.foreground(tone)));
        Line::from_iter(latest.map(|&is_right| marks[usize::from(is_right)].clone()))
            .render(area, buf);
        let choices = if matches!(self.search.mode, Mode::Reveal(_)) {
            vec![(msg!(predict_choose_continue), PredictAction::Answer)]
        } else {
            vec![
                (msg!(predict_choose_place), PredictAction::Answer),
                (msg!(predict_choose_backtrack), PredictAction::Backtrack),
                (msg!(predict_choose_reveal), PredictAction::Reveal),
            ]
        };
        for (row, (choice, action)) in area.rows().skip(1).zip(choices) {
            Line::raw(self.context.text(choice)).render(row, buf);
            self.context.on_click(row, Action::predict(action));
        }
    }
}
