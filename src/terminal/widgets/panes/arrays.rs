//! The program's arrays, under the statement that has just used them.

use ratatui::layout::Offset;
use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::PaneSize;
use super::widget::PaneWidget;
use crate::app::{Action, ArrayTable, Emphasis, Variables};
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::padding;

pub struct ArraysPane<'a> {
    pub variables: &'a Variables,
    pub n: usize,
    pub context: &'a DrawContext,
}

/// The pane's text.
struct Rows {
    lines: Vec<Line<'static>>,
    /// The last row with a marked element, after the row of its indices.
    marked: Option<[usize; 2]>,
    /// The elements that can be clicked, by their places in `lines`.
    targets: Vec<(Rect, Action)>,
}

impl PaneWidget for ArraysPane<'_> {
    fn size_needed(&self, width: u16) -> PaneSize {
        if self.variables.has_fixed_shape {
            return PaneSize { width, ..PaneSize::exactly(41, self.rows(width).lines.len()) };
        }
        // Variables come and go with each call, so the size is that of a grid and six more rows.
        let size = PaneSize::exactly(34, self.n + 6);
        PaneSize { height: 6, width: 38, grows: true, ..size }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let Rows { mut lines, marked, targets } = self.rows(area.width);
        let height = usize::from(area.height);
        let all_lines = lines.len();
        let is_cut = lines.len() > height && !self.variables.has_fixed_shape;
        match marked {
            _ if lines.len() <= height => {}
            // If the pane is one row too short, leave out the statement.
            _ if self.variables.has_fixed_shape => _ = lines.remove(0),
            // The marked element moves up into sight, with its row of indices.
            Some([indices, row]) if row >= height => {
                lines.drain(indices + 1..(row + 3).saturating_sub(height).clamp(indices + 1, row));
                lines.drain(1..indices);
            }
            _ => {}
        }
        let top = i32::from(area.y) - (all_lines - lines.len()) as i32;
        for (place, action) in targets {
            let place = place.offset(Offset::new(area.x.into(), top));
            self.context.on_click(place.intersection(area), action);
        }
        Paragraph::new(lines).render(area, buf);
        if is_cut && let Some(last) = area.rows().next_back() {
            let border = Rect { x: last.right(), width: 1, ..last };
            Span::styled("…", self.context.theme.strong).render(border, buf);
        }
    }
}

impl ArraysPane<'_> {
    fn rows(&self, width: u16) -> Rows {
        let mut statement = Line::raw(" ");
        statement.extend(self.variables.statement.iter().map(|phrase| self.context.span(phrase)));
        let mut rows = Rows { lines: vec![statement], marked: None, targets: Vec::new() };
        for table in &self.variables.tables {
            self.add_table(table, width.into(), &mut rows);
        }
        rows
    }

    /// A row of indices over a row for each array, as many times as it takes to fit `width`.
    fn add_table(&self, table: &ArrayTable, width: usize, rows: &mut Rows) {
        let name_widths = table.arrays.iter().map(|row| self.context.span(&row.name).width());
        let name_width = name_widths.fold(0, usize::max);
        let length = table.arrays.iter().map(|row| row.cells.len()).fold(1, usize::max);
        let index = |at: usize| (table.first_index + at).to_string();
        let roomy = table.cell_width.max(2);
        let is_roomy = 1 + name_width + (roomy + 1) * length <= width;
        let cells =
            |at: usize| if is_roomy { roomy } else { index(at).len().max(table.cell_width) };
        // In 80 columns, the handout's `LineNum` and `b[14]` fit only with no margin.
        let whole: usize = (0..length).map(|at| 1 + cells(at)).sum();
        let margin = if name_width + whole == width { "" } else { " " };
        let mut start = 0;
        while start < length {
            let mut ruler = " ".repeat(margin.len() + name_width);
            let mut widths = Vec::new();
            for at in start..length {
                let cells = cells(at);
                if at > start && ruler.len() + 1 + cells > width {
                    break;
                }
                ruler += &format!(" {:>cells$}", index(at));
                widths.push(cells);
            }
            rows.lines.push(Line::styled(ruler, self.context.theme.keyword));
            self.add_rows(table, margin, name_width, start, &widths, rows);
            start += widths.len();
        }
    }

    /// Each array's name, and then its elements from `start`, in these `widths`.
    fn add_rows(
        &self,
        table: &ArrayTable,
        margin: &str,
        name_width: usize,
        start: usize,
        widths: &[usize],
        rows: &mut Rows,
    ) {
        let indices = rows.lines.len() - 1;
        for row in table.arrays.iter().filter(|row| start < row.cells.len().max(1)) {
            let Span { content, style } = self.context.span(&row.name);
            let name = format!("{margin}{content}{}", padding(&content, name_width));
            let mut line = Line::from(Span::styled(name, style));
            for ((at, cell), &width) in row.cells.iter().enumerate().skip(start).zip(widths) {
                if let Some(action) = row.on_click(at) {
                    let place = Rect::new(
                        line.width() as u16,
                        rows.lines.len() as u16,
                        width as u16 + 1,
                        1,
                    );
                    rows.targets.push((place, action));
                }
                if let Emphasis::Highlight(_) = cell.emphasis {
                    rows.marked = Some([indices, rows.lines.len()]);
                }
                let cell = self.context.span(cell);
                line.extend([Span::raw(padding(&cell.content, width) + " "), cell]);
            }
            rows.lines.push(line);
        }
    }
}
