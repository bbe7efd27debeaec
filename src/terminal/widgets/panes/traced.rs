//! The two panes that only a student's own program has: its variables, and its output.

use ratatui::prelude::*;

use super::PaneData;
use super::widget::{PaneSize, PaneWidget};
use crate::app::TracedView;
use crate::messages::msg;
use crate::terminal::widgets::context::DrawContext;

const WIDTH: u16 = 34;

pub struct VariablesPane<'a>(&'a TracedView, PaneData<'a>);

pub struct OutputPane<'a>(&'a TracedView, &'a DrawContext);

impl<'a> PaneWidget<'a> for VariablesPane<'a> {
    fn new(data: PaneData<'a>) -> Option<Self> {
        Some(Self(data.view.traced.as_ref()?, data))
    }

    fn least_width(&self) -> u16 {
        WIDTH
    }

    /// Variables come and go with each call, so the size is that of a grid and three more rows.
    fn size_needed(&self, _: u16) -> PaneSize {
        let preferred_height = u16::from(self.1.view.scene.size.n()) + 3;
        PaneSize { width: WIDTH, height: preferred_height.min(6), preferred_height, grows: true }
    }
}

impl Widget for VariablesPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (row, phrases) in area.rows().zip(&self.0.variables) {
            Line::from_iter(phrases.iter().map(|phrase| self.1.context.span(phrase)))
                .render(row, buf);
        }
    }
}

impl<'a> PaneWidget<'a> for OutputPane<'a> {
    fn new(data: PaneData<'a>) -> Option<Self> {
        Some(Self(data.view.traced.as_ref()?, data.context))
    }

    fn least_width(&self) -> u16 {
        WIDTH
    }

    fn size_needed(&self, _: u16) -> PaneSize {
        PaneSize { width: WIDTH, height: 4, preferred_height: 9, grows: true }
    }
}

impl Widget for OutputPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (lines, context, area) = (&self.0.output, self.1, area.inner(Margin::new(1, 0)));
        if lines.is_empty() {
            context.styled(msg!(traced_nothing_printed), context.theme.faint).render(area, buf);
        }
        let latest = lines.iter().skip(lines.len().saturating_sub(area.height.into()));
        for (row, line) in area.rows().zip(latest) {
            Line::raw(line).render(row, buf);
        }
    }
}
