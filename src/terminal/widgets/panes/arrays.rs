//! The program's arrays, under the statement that has just used them.

use std::ops::Range;

use ratatui::prelude::*;
use ratatui::widgets::Paragraph;

use super::PaneData;
use super::widget::{PaneSize, PaneWidget};
use crate::app::{ArrayTable, Variables};
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::{self, padding};

pub struct ArraysPane<'a> {
    variables: &'a Variables,
    context: &'a DrawContext,
}

impl<'a> PaneWidget<'a> for ArraysPane<'a> {
    fn new(data: PaneData<'a>) -> Option<Self> {
        Some(Self { variables: data.view.variables.as_ref()?, context: data.context })
    }

    fn least_width(&self) -> u16 {
        41
    }

    fn size_needed(&self, width: u16) -> PaneSize {
        PaneSize::exactly(width, self.lines(width).len())
    }
}

impl<'a> ArraysPane<'a> {
    fn lines(&self, width: u16) -> Vec<Line<'a>> {
        let statement = self.variables.statement.iter().map(|phrase| self.context.span(phrase));
        let mut lines = vec![Line::from_iter([Span::raw(" ")].into_iter().chain(statement))];
        lines
            .extend(self.variables.tables.iter().flat_map(|table| self.table(table, width.into())));
        lines
    }

    /// A row of indices over a row for each array, as many times as it takes to fit `width`.
    fn table(&self, table: &'a ArrayTable, width: usize) -> Vec<Line<'a>> {
        let names = 1 + table
            .arrays
            .iter()
            .map(|(name, _)| cells::width(&self.context.text(name)))
            .fold(0, usize::max);
        let length = table.arrays.first().map_or(0, |(_, cells)| cells.len());
        let index = |at: usize| (table.first_index + at).to_string();
        let is_roomy = names + 3 * length <= width;
        let spacing =
            |at: usize| if is_roomy { 3 } else { 1 + index(at).len().max(table.cell_width) };
        let fitting = |start: usize| {
            let end = (start + 1..=length)
                .rfind(|&end| names + (start..end).map(spacing).sum::<usize>() <= width)?;
            Some(start..end)
        };
        let block = |part: Range<usize>| {
            let ruler: String =
                part.clone().map(|at| format!("{:>1$}", index(at), spacing(at))).collect();
            let rows = table.arrays.iter().map(move |(name, cells)| {
                let cells = part.clone().flat_map(|at| {
                    let cell = self.context.span(&cells[at]);
                    [Span::raw(" ".repeat(spacing(at) - cell.width())), cell]
                });
                let name = self.context.text(name);
                Line::from_iter(
                    [Span::raw(format!(" {name}{}", padding(&name, names - 1)))]
                        .into_iter()
                        .chain(cells),
                )
            });
            [Line::styled(" ".repeat(names) + &ruler, self.context.theme.keyword)]
                .into_iter()
                .chain(rows)
        };
        std::iter::successors(fitting(0), |part| fitting(part.end)).flat_map(block).collect()
    }
}

impl Widget for ArraysPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // If the pane is one row too short, leave out the statement.
        let lines = self.lines(area.width);
        let hidden = u16::from(lines.len() > area.height.into());
        Paragraph::new(lines).scroll((hidden, 0)).render(area, buf);
    }
}
