//! How far the search has come.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::app::{Action, App, Question, Tone};
use crate::terminal::widgets::context::DrawContext;
use crate::text::cells::width;
use crate::timeline::Target;

pub fn draw_timeline(app: &App, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let theme = context.theme;
    let area = area.inner(Margin::new(1, 0));
    let Some(&last) = app.answers(Question::Step).as_ref().map(RangeInclusive::end) else {
        let label = context.text(app.timeline(0).label);
        return Line::from(label).right_aligned().render(area, buf);
    };
    // The bar leaves room for the longest label, so that it does not change length.
    let widest = 2 + width(&context.text(msg!(board_step_of, step = last, total = last))) as u16;
    let [bar, label] = area.layout(&Layout::horizontal([Fill(1), Length(widest)]));
    let gaps = u64::from(bar.width.max(2) - 1);
    let timeline = app.timeline(gaps / 4);
    Line::from(context.text(timeline.label)).right_aligned().render(label, buf);

    let cell_of = |step: u64| (step * gaps + last / 2) / last.max(1);
    let dots: Vec<u64> = timeline.solutions.into_iter().map(cell_of).collect();
    let mut cells = Line::default();
    for cell in 0..=gaps {
        let (glyph, style) = match (cell.cmp(&cell_of(timeline.step)), dots.contains(&cell)) {
            (Equal, _) => ("●", theme.foreground(Tone::Now)),
            (Less, true) => ("•", theme.foreground(Tone::Solved)),
            (Less, false) => ("━", theme.foreground(Tone::Now)),
            (Greater, true) => ("•", theme.faint),
            (Greater, false) => ("─", theme.border),
        };
        cells.push_span(Span::styled(glyph, style));
    }
    if timeline.can_seek {
        context.on_slide(bar, |cell| {
            let step = (cell * last + gaps / 2) / gaps;
            Action::go_to(Target::Step(step))
        });
    }
    cells.render(bar, buf);
}
