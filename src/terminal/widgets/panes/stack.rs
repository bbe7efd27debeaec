//! The open calls, with the running one last. Under them stands the iterative program's own stack.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Row, Table};

use super::widget::PaneWidget;
use super::{PaneData, PaneSize};
use crate::app::{Emphasis, Frame, StackEntry, StackView};
use crate::text::cells::width;

/// Every call of an 8×8 search. On a larger board, the oldest calls may be folded into one row.
const LEAST_HEIGHT: u16 = 9;

pub struct StackPane<'a> {
    pub data: PaneData<'a>,
    pub stack: &'a StackView,
}

impl PaneWidget for StackPane<'_> {
    fn size_needed(&self, _: u16) -> PaneSize {
        let program = self.data.view.program;
        let n = self.data.view.scene.size.len();
        // A student's stack has `main` too, and no words for what each call is doing.
        if self.data.app.search.playhead.traced().is_some() {
            return PaneSize { height: 6, ..PaneSize::exactly(28, n + 4) };
        }
        // Only the handout has no call beyond its last column. A stack has its call and its floor.
        let more = if program.iterative { 2 } else { usize::from(!program.is_handout()) };
        let size = PaneSize::exactly(if program.is_handout() { 28 } else { 34 }, n + more);
        PaneSize { height: size.height.min(LEAST_HEIGHT), ..size }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        self.calls(area, buf);
        if let Some(entries) = &self.stack.entries {
            let calls = self.stack.frames.len() as u16;
            let has_floor = usize::from(area.height) > self.data.view.scene.size.len() + 1;
            let [_, below] = area.layout(&Layout::vertical([Length(calls), Fill(1)]));
            self.entries(entries, has_floor, below, buf);
        }
    }
}

impl StackPane<'_> {
    fn calls(&self, area: Rect, buf: &mut Buffer) {
        let frames = &self.stack.frames;
        let context = self.data.context;
        let theme = self.data.context.theme;
        let widest = |text: fn(&Frame) -> &str| {
            frames.iter().map(|frame| width(text(frame)).min(99) as u16).fold(3, u16::max)
        };
        let mut rows = Vec::new();
        let hidden = folded(frames.len(), area.height);
        if hidden > 0 {
            let more = format!("… {}", context.text(msg!(stack_more, count = hidden)));
            rows.push(Row::new([String::new(), more]).style(theme.faint));
        }
        for Frame { call, locals, doing, emphasis } in frames.iter().skip(hidden) {
            let marker = if matches!(emphasis, Emphasis::Foreground(_)) { "►" } else { "" };
            let cells = [marker.to_owned(), call.clone(), locals.clone(), context.text(doing)];
            rows.push(Row::new(cells).style(theme.style(*emphasis)));
        }
        let widths = [
            Length(1),
            Length(widest(|frame| &frame.call)),
            Length(widest(|frame| &frame.locals)),
            Fill(1),
        ];
        Widget::render(Table::new(rows, widths), area, buf);
    }

    /// It grows upwards from the bottom of the pane, as books draw it.
    fn entries(&self, entries: &[StackEntry], has_floor: bool, area: Rect, buf: &mut Buffer) {
        let context = self.data.context;
        let theme = self.data.context.theme;
        let line = |inside: Span<'static>, after: Span<'static>| {
            Line::from(vec![Span::raw("  │"), inside, Span::raw("│ "), after])
        };
        let hidden = folded(entries.len(), area.height.saturating_sub(has_floor.into()));
        let mut lines = Vec::new();
        for StackEntry { value, queen, remark, emphasis } in entries.iter().skip(hidden).rev() {
            let style = theme.style(*emphasis);
            let after = Span::styled(format!("{queen} {}", context.text(remark)), style);
            lines.push(line(Span::styled(format!("{value:>2} "), style), after));
        }
        if hidden > 0 {
            lines.push(line(
                " … ".into(),
                context.styled(msg!(stack_more, count = hidden), theme.faint),
            ));
        } else if entries.is_empty() {
            lines.push(line("   ".into(), context.styled(msg!(stack_is_empty), theme.faint)));
        }
        if has_floor {
            lines.push(Line::raw("  └───┘"));
        }
        let [_, bottom] = area.layout(&Layout::vertical([Fill(1), Length(lines.len() as u16)]));
        Paragraph::new(lines).render(bottom, buf);
    }
}

/// How many of the oldest rows must be folded into one, for the rest to fit.
fn folded(rows: usize, height: u16) -> usize {
    if rows > height.into() { rows + 1 - usize::from(height) } else { 0 }
}
