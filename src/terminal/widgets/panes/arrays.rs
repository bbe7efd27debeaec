//! The program's arrays, under the statement that has just used them.

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::app::{ArrayTable, Variables};
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::padding;

pub struct ArraysPane<'a> {
    pub variables: &'a Variables,
    pub n: usize,
    pub context: &'a DrawContext,
}

impl PaneWidget for ArraysPane<'_> {
    fn size_needed(&self, width: u16) -> PaneSize {
        if self.variables.has_fixed_shape {
            return PaneSize { width, ..PaneSize::exactly(41, self.lines(width).len()) };
        }
        // Variables come and go with each call, so the size is that of a grid and three more rows.
        let size = PaneSize::exactly(34, self.n + 3);
        PaneSize { height: size.height.min(6), grows: true, ..size }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        // If the pane is one row too short, leave out the statement.
        let lines = self.lines(area.width);
        let hidden = self.variables.has_fixed_shape && lines.len() > area.height.into();
        Paragraph::new(lines).scroll((hidden.into(), 0)).render(area, buf);
    }
}

impl ArraysPane<'_> {
    fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let mut statement = Line::raw(" ");
        statement.extend(self.variables.statement.iter().map(|phrase| self.context.span(phrase)));
        let mut lines = vec![statement];
        for table in &self.variables.tables {
            self.add_table(table, width.into(), &mut lines);
        }
        lines
    }

    /// A row of indices over a row for each array, as many times as it takes to fit `width`.
    fn add_table(&self, table: &ArrayTable, width: usize, lines: &mut Vec<Line<'static>>) {
        let name_widths = table.arrays.iter().map(|(name, _)| self.context.span(name).width());
        let indent = name_widths.fold(0, usize::max);
        let length = table.arrays.iter().map(|(_, cells)| cells.len()).fold(0, usize::max);
        let Some(first_index) = table.first_index else {
            return self.add_rows(table, indent, 0, &vec![table.cell_width; length], lines);
        };
        let index = |at: usize| (first_index + at).to_string();
        let is_roomy = 1 + indent + 3 * length <= width;
        let mut start = 0;
        while start < length {
            let mut ruler = " ".repeat(1 + indent);
            let mut widths = Vec::new();
            for at in start..length {
                let cells = if is_roomy { 2 } else { index(at).len().max(table.cell_width) };
                if at > start && ruler.len() + 1 + cells > width {
                    break;
                }
                ruler += &format!(" {:>cells$}", index(at));
                widths.push(cells);
            }
            lines.push(Line::styled(ruler, self.context.theme.keyword));
            self.add_rows(table, indent, start, &widths, lines);
            start += widths.len();
        }
    }

    /// Each array's name in `indent` cells, and then its elements from `start`, in these `widths`.
    fn add_rows(
        &self,
        table: &ArrayTable,
        indent: usize,
        start: usize,
        widths: &[usize],
        lines: &mut Vec<Line<'static>>,
    ) {
        for (name, cells) in &table.arrays {
            let Span { content, style } = self.context.span(name);
            let mut line =
                Line::from(Span::styled(format!(" {content}{}", padding(&content, indent)), style));
            for (cell, &width) in cells.iter().skip(start).zip(widths) {
                let cell = self.context.span(cell);
                line.extend([Span::raw(padding(&cell.content, width) + " "), cell]);
            }
            lines.push(line);
        }
    }
}
