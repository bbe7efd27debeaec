//! The Practice view: a board to fill by hand, and how it stands.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Spacing;
use ratatui::prelude::*;
use ratatui::widgets::{Bar, BarChart, Padding, Paragraph, Wrap};

use super::board::{beside_panel, draw_board};
use super::context::DrawContext;
use crate::app::{Action, App, PracticeAction, PracticeView, SafeSquares, Sentence, Tone};

/// Gives the sentence for the caption.
pub fn draw_practice(app: &App, context: &DrawContext, area: Rect, buf: &mut Buffer) -> Sentence {
    let view = app.practice_view();
    let [board, panel] = beside_panel(app.size(), Some(30), area);
    let on_pick = |square| Action::Practice(PracticeAction::Toggle(Some(square)));
    draw_board(&app.motion.show(0, &view.scene), context, Some(on_pick), board, buf);

    let sections = Layout::vertical([Length(7), Fill(1)]).spacing(Spacing::Overlap(1));
    let [queens, chart] = panel.layout(&sections);
    draw_queens(&view, context, queens, buf);
    draw_chart(&view, context, chart, buf);
    view.sentence
}

fn draw_queens(view: &PracticeView, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let block = context
        .section_with_note(msg!(practice_your_queens), Some(view.tally.clone()), area.width)
        .padding(Padding::horizontal(1));
    let [pairs, verdict, count] =
        block.inner(area).layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
    block.render(area, buf);

    let list: Line = view.pairs.iter().map(|pair| context.span(pair)).collect();
    Paragraph::new(list).wrap(Wrap { trim: true }).render(pairs, buf);
    context.span(&view.attacks).render(verdict, buf);
    context.span(&view.reachable).render(count, buf);
    context.on_click(count, Action::Practice(PracticeAction::ToggleCount));
}

fn draw_chart(view: &PracticeView, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let theme = context.theme;
    let block = context.section(&view.chart_title);
    let inside = block.inner(area);
    block.render(area, buf);
    let Some(levels) = &view.chart else {
        return (Span::raw(" ") + context.styled(msg!(practice_chart_hidden), theme.faint))
            .render(inside, buf);
    };
    let n = levels.len() as u16;
    let spacing = ((inside.width + 1) / n).clamp(1, 8);
    let width = (spacing - 1 - spacing / 6).max(1);
    let bar = |&SafeSquares { level, count, has_queen }: &SafeSquares| {
        let number = level.to_string();
        let safe = count as u64;
        let (height, label) = match (has_queen, safe) {
            (true, _) => (0, Line::styled("♛", theme.strong)),
            (false, 0) => (0, Line::styled("✗", theme.foreground(Tone::Failure))),
            _ if number.len() > width.into() => (safe, Line::default()),
            _ => (safe, Line::styled(number, theme.faint)),
        };
        let figure = if width > 1 { safe.to_string() } else { " ".to_owned() };
        Bar::with_label(label, height).text_value(figure)
    };
    let gap = spacing - width;
    let margin = Margin::new(0, u16::from(inside.height > 16));
    let place = inside.inner(margin).centered_horizontally(Length(spacing * n - gap));
    BarChart::vertical(Vec::from_iter(levels.iter().map(bar)))
        .max(n.into())
        .bar_width(width)
        .bar_gap(gap)
        .bar_style(theme.chart)
        .value_style(theme.chart.reversed().bold())
        .render(place, buf);
}
