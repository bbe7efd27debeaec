//! The last lines that the program has printed.

use ratatui::prelude::*;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::messages::msg;
use crate::terminal::widgets::context::DrawContext;

pub struct OutputPane<'a> {
    pub lines: &'a [String],
    pub context: &'a DrawContext,
}

impl PaneWidget for OutputPane<'_> {
    fn least_width(&self) -> u16 {
        34
    }

    fn size_needed(&self, _: u16) -> PaneSize {
        PaneSize { width: self.least_width(), height: 4, preferred_height: 9, grows: true }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let (Self { lines, context }, area) = (self, area.inner(Margin::new(1, 0)));
        if lines.is_empty() {
            context.styled(msg!(traced_nothing_printed), context.theme.faint).render(area, buf);
        }
        let latest = lines.iter().skip(lines.len().saturating_sub(area.height.into()));
        for (row, line) in area.rows().zip(latest) {
            Line::raw(line).render(row, buf);
        }
    }
}
