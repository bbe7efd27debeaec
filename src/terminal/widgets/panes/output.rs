//! The last lines that the program has printed.

use ratatui::prelude::*;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::terminal::widgets::context::DrawContext;

pub struct OutputPane<'a> {
    pub lines: &'a [String],
    pub context: &'a DrawContext,
}

impl PaneWidget for OutputPane<'_> {
    fn size_needed(&self, _: u16) -> PaneSize {
        PaneSize { height: 4, grows: true, ..PaneSize::exactly(34, 9) }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let Self { lines, context } = self;
        let area = area.inner(Margin::new(1, 0));
        if lines.is_empty() {
            context.styled(msg!(traced_nothing_printed), context.theme.faint).render(area, buf);
        }
        let latest = lines.iter().skip(lines.len().saturating_sub(area.height.into()));
        for (row, line) in area.rows().zip(latest) {
            Line::raw(line).render(row, buf);
        }
    }
}
