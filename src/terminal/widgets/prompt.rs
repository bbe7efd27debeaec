//! A question that wants a number, and the box that every overlay stands in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::{Clear, Padding, Paragraph};

use super::context::DrawContext;
use crate::app::{Action, App, AppAction, Prompt, PromptAction, Tone};
use crate::messages::Message;

/// Fewer columns than this beside a box would show only scraps of words, so the box takes them.
const SLIVER: u16 = 6;

pub fn draw_prompt(
    app: &App,
    prompt: &Prompt,
    context: &DrawContext,
    area: Rect,
    buf: &mut Buffer,
) {
    let Prompt { question, typed, refusal } = prompt;
    let theme = context.theme;
    let lines = vec![
        Line::raw(context.text(app.request(*question))),
        Span::styled(typed, theme.strong) + Span::styled(" ", theme.highlight(Tone::Pointer)),
        match refusal {
            Some(why) => context.styled(why, theme.foreground(Tone::Failure)).into(),
            None => context.styled(msg!(prompt_confirm), theme.faint).into(),
        },
    ];
    let note = (msg!(prompt_cancel), AppAction::Close);
    let inside = draw_dialog(question.title(), note, Size::new(40, 3), context, area, buf);
    Paragraph::new(lines).render(inside, buf);
    if let Some(last_row) = inside.rows().nth(2) {
        context.on_click(last_row, Action::Prompt(PromptAction::Confirm));
    }
}

/// Draws the box that an overlay stands in, in the middle of `area`, and returns the room inside.
/// That is at least `size`. The `note` goes on the bottom border, with what a click on it does.
pub fn draw_dialog(
    title: Message,
    (note, on_click): (Message, AppAction),
    Size { width, height }: Size,
    context: &DrawContext,
    area: Rect,
    buf: &mut Buffer,
) -> Rect {
    let theme = context.theme;
    let width = if width + 4 + 2 * SLIVER > area.width { area.width } else { width + 4 };
    let area = area.centered(Length(width), Length(height + 2));
    let note = Line::styled(format!(" {} ", context.text(note)), theme.strong).right_aligned();
    // A click outside closes the overlay. One that only just misses a control must not.
    context.on_click(area, None);
    let bottom = area.rows().next_back().unwrap_or_default();
    let [_, on_note] =
        bottom.layout(&Layout::horizontal([Fill(1), Length(note.width() as u16 + 1)]));
    context.on_click(on_note, Action::App(on_click));
    let block = context
        .section(title)
        .title_bottom(note)
        .style(theme.text)
        .border_style(theme.foreground(Tone::Pointer))
        .padding(Padding::horizontal(1));
    let inside = block.inner(area);
    Clear.render(area, buf);
    block.render(area, buf);
    inside
}
