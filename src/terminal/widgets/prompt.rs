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
    let (context, theme) = (context, context.theme);
    let lines = vec![
        Line::raw(context.text(app.request(*question))),
        Span::styled(typed, theme.strong) + Span::styled(" ", theme.highlight(Tone::Pointer)),
        match refusal {
            Some(why) => context.styled(why, theme.foreground(Tone::Failure)).into(),
            None => context.styled(msg!(prompt_confirm), theme.faint).into(),
        },
    ];
    let note = (msg!(prompt_cancel), AppAction::Close);
    let inside =
        Dialog { title: question.title(), note, size: Size::new(40, 3), context }.draw(area, buf);
    Paragraph::new(lines).render(inside, buf);
    if let Some(last_row) = inside.rows().nth(2) {
        context.on_click(last_row, Action::Prompt(PromptAction::Confirm));
    }
}

/// The box that an overlay stands in.
pub struct Dialog<'a> {
    pub title: Message,
    /// A remark on the bottom border, and what a click on it does.
    pub note: (Message, AppAction),
    /// The least room inside.
    pub size: Size,
    pub context: &'a DrawContext,
}

impl Dialog<'_> {
    /// Draws the box in the middle of `area`, and returns the room inside.
    pub fn draw(self, area: Rect, buf: &mut Buffer) -> Rect {
        let (theme, Size { width, height }) = (self.context.theme, self.size);
        let width = if width + 4 + 2 * SLIVER > area.width { area.width } else { width + 4 };
        let area = area.centered(Length(width), Length(height + 2));
        let note = Line::styled(format!(" {} ", self.context.text(self.note.0)), theme.strong)
            .right_aligned();
        // A click outside closes the overlay. One that only just misses a control must not.
        self.context.on_click(area, None);
        let bottom = area.rows().next_back().unwrap_or_default();
        let [_, on_note] =
            bottom.layout(&Layout::horizontal([Fill(1), Length(note.width() as u16 + 1)]));
        self.context.on_click(on_note, Action::App(self.note.1));
        let block = self
            .context
            .section(self.title)
            .title_bottom(note)
            .style(theme.text)
            .border_style(theme.foreground(Tone::Pointer))
            .padding(Padding::horizontal(1));
        let inside = block.inner(area);
        Clear.render(area, buf);
        block.render(area, buf);
        inside
    }
}
