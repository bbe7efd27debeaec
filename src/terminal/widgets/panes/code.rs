//! The listing, with the lines that have just run marked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Offset;
use ratatui::prelude::*;
use ratatui::widgets::{Block, Borders};

use super::widget::PaneWidget;
use super::{PaneData, PaneSize};
use crate::app::{Action, AppAction, CodeLine, CodeView, SearchAction, SearchView, Tone, Way};
use crate::program::Syntax;
use crate::terminal::widgets::scrollbar::draw_scrollbar;
use crate::text::cells;

/// With fewer rows than this, a class cannot see what is around the running line.
const LEAST_HEIGHT: usize = 7;

/// What a student's file asks for, however large it is.
const WIDEST_NEEDED: u16 = 42;
const MOST_NEEDED: usize = 60;

pub struct CodePane<'a> {
    pub data: PaneData<'a>,
    pub code: &'a CodeView,
}

/// The width for which the board may give up one size.
pub fn width_to_ask_for(view: &SearchView) -> Option<u16> {
    let code = &view.snapshot.as_ref()?.code;
    if code.function.is_some() { Some(code.usual_width()) } else { width_of_both(view) }
}

/// The room in which an iterative listing has the recursive one beside it.
fn width_of_both(view: &SearchView) -> Option<u16> {
    let snapshot = view.snapshot.as_ref()?;
    Some(width(snapshot.recursive_twin.as_ref()?) + 1 + width(&snapshot.code))
}

fn width(code: &CodeView) -> u16 {
    code.lines.iter().map(|line| cells::width(&line.text).min(999) as u16).fold(0, u16::max)
}

impl PaneWidget for CodePane<'_> {
    fn size_needed(&self, room: u16) -> PaneSize {
        let own = width(self.code);
        let all = self.code.lines.len();
        let height = self.code.len().min(LEAST_HEIGHT) as u16;
        match width_of_both(self.data.view) {
            // A student's long lines are wrapped, or the pane might never fit.
            _ if self.code.function.is_some() => {
                let least = PaneSize::exactly(WIDEST_NEEDED, all.min(MOST_NEEDED));
                PaneSize {
                    width: self.code.usual_width().max(WIDEST_NEEDED),
                    height,
                    grows: true,
                    ..least
                }
            }
            // Two listings have a row of headings.
            Some(both) if both <= room => {
                PaneSize { width: both, height: height + 1, ..PaneSize::exactly(own, all + 1) }
            }
            _ => PaneSize { width: own + 2, height, ..PaneSize::exactly(own, all) },
        }
    }

    fn render(&self, area: Rect, buf: &mut Buffer) {
        let PaneData { view, context, .. } = self.data;
        let title = Rect { height: 1, ..area }.offset(Offset::new(0, -1));
        if self.code.function.is_some() {
            return self.listing(&self.code.wrapped(area.width.into()), area, buf);
        }
        context.on_click(title, Action::App(AppAction::NextLanguage));
        let spare = width_of_both(view).and_then(|both| area.width.checked_sub(both));
        let twin = view.snapshot.as_ref().and_then(|snapshot| snapshot.recursive_twin.as_ref());
        let (Some(twin), Some(spare)) = (twin, spare) else {
            return self.listing(self.code, area, buf);
        };
        let widths = [Length(width(twin) + spare / 2), Length(1), Fill(1)];
        let [left, divider, right] = area.layout(&Layout::horizontal(widths));
        Block::new().borders(Borders::LEFT).border_style(context.theme.border).render(divider, buf);
        for (heading, code, area) in
            [(msg!(pane_with_recursion), twin, left), (msg!(pane_with_stack), self.code, right)]
        {
            let [top, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
            Line::styled(context.text(heading), context.theme.faint).centered().render(top, buf);
            self.listing(code, rest, buf);
        }
    }
}

impl CodePane<'_> {
    fn listing(&self, code: &CodeView, area: Rect, buf: &mut Buffer) {
        let PaneData { app, view, context } = self.data;
        let theme = context.theme;
        let height = usize::from(area.height);
        let foreground = theme.foreground(view.tone);
        let top = match app.search.code_top {
            Some(by_hand) => code.len().saturating_sub(height).min(by_hand as usize),
            None => code.top(height, view.speaks_of_bug_line),
        };
        let scroll_to = |top| Action::Search(SearchAction::ScrollCodeTo(top));
        let turned = |way: Way| (top as u64).saturating_add_signed(way.sign().into());
        context.on_wheel(area, |way| scroll_to(turned(way)));
        let in_sight = top as u64..(top + height) as u64;
        draw_scrollbar(in_sight, code.len() as u64, scroll_to, context, area, buf);
        let margin = i32::from(area.width > width(code));
        for (row, CodeLine { text, is_running, is_skipped, is_broken, has_warning }) in
            area.rows().zip(&code.lines[top..])
        {
            // The signs stand on the border, which leaves the code a column more.
            let border = row.offset(Offset::new(-1, 0));
            let mut line: Line = Syntax::of(text)
                .into_iter()
                .map(|(word, syntax)| Span::styled(word, theme.syntax(syntax)))
                .collect();
            if *is_running {
                Span::styled("►", foreground).render(border, buf);
                buf.set_style(row, theme.stripe);
                line = Line::styled(text, foreground.bold());
            } else if *is_skipped {
                Span::styled("×", theme.strong).render(border, buf);
                let words = Span::styled(text.trim_start(), theme.faint.crossed_out());
                line = Span::raw(" ".repeat(cells::width(text) - words.width())) + words;
            }
            if *is_broken || *has_warning {
                let tone = if *is_broken { Tone::Failure } else { Tone::Pointer };
                line = Line::styled(text, theme.highlight(tone));
                Span::styled("!", theme.foreground(tone).bold())
                    .render(row.offset(Offset::new(area.width.into(), 0)), buf);
            }
            line.render(row.offset(Offset::new(margin, 0)).intersection(area), buf);
        }
    }
}
