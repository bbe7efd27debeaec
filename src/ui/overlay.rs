//! The help and the prompts.

use ratatui::layout::Rect;
use ratatui::widgets::{Block, Widget};

use super::bars::key_hint;
use super::canvas::{Canvas, centred, inset, split_bottom, split_left, wrap};
use crate::app::{Action, App, Binding, Overlay, Prompt, Question, bindings};

const LABEL_WIDTH: u16 = 9;
const COLUMN_WIDTH: u16 = 38;
const LEGEND: &str = "Bright squares are safe, × is attacked, ○ has been tried. Gold: just placed. Purple: just removed. Red: a dead end or a clash. Green: a solution.";

pub fn draw(canvas: &mut Canvas, body: Rect, app: &App) {
    let Some(overlay) = &app.overlay else { return };
    canvas.drawn.scrollable = Rect::ZERO;
    canvas.target(body, Action::Close);
    match overlay {
        Overlay::Help { page } => help(canvas, body, app, *page),
        Overlay::Prompt(prompt) => ask(canvas, body, app, prompt),
    }
}

/// Draws a framed box in the middle of `body`, and returns its inside.
fn dialog(canvas: &mut Canvas, body: Rect, title: &str, width: u16, height: u16) -> Rect {
    let area = centred(body, width + 4, height + 2);
    canvas.fill(area, canvas.theme.text);
    let frame = Block::bordered().title(format!(" {title} ")).border_style(canvas.theme.accent);
    let inside = frame.inner(area);
    frame.render(area, canvas.buffer);
    inset(inside)
}

fn help(canvas: &mut Canvas, body: Rect, app: &App, page: usize) {
    let theme = canvas.theme;
    let all: Vec<&Binding> = bindings(app.scopes()).collect();
    let columns = (body.width.saturating_sub(4) / COLUMN_WIDTH).clamp(1, 2);
    let rows = (all.len() as u16).div_ceil(columns).min(body.height.saturating_sub(2)).max(1);
    let pages: Vec<&[&Binding]> = all.chunks(usize::from(rows * columns)).collect();
    canvas.drawn.shown.help_pages = pages.len();

    let legend_rows = wrap(LEGEND, columns * COLUMN_WIDTH).len() as u16;
    let legend_rows = if rows + legend_rows + 3 <= body.height { legend_rows } else { 0 };
    let next = if page + 1 < pages.len() { "? shows more" } else { "Esc closes" };
    let title = format!("Keys in {:?} · {next}", app.view);
    let inside = dialog(
        canvas,
        body,
        &title,
        columns * COLUMN_WIDTH,
        rows + legend_rows + legend_rows.min(1),
    );
    for (at, binding) in (0..).zip(pages[page.min(pages.len() - 1)]) {
        let column = split_left(inside, at / rows * COLUMN_WIDTH).1;
        key_hint(
            &mut canvas.pen(column, at % rows),
            binding,
            LABEL_WIDTH,
            binding.help,
            [theme.accent, theme.text],
        );
    }
    canvas.paragraph(split_bottom(inside, legend_rows).1, LEGEND, theme.faint);
}

fn ask(canvas: &mut Canvas, body: Rect, app: &App, prompt: &Prompt) {
    let theme = canvas.theme;
    let title = match prompt.question {
        Question::Step => "Go to step",
        Question::Solution => "Go to solution",
        Question::Size => "Board size",
    };
    let inside = dialog(canvas, body, title, 40, 3);
    let range = app
        .answers(prompt.question)
        .map(|answers| format!(" from {} to {}", answers.start(), answers.end()));
    canvas.pen(inside, 0).put(&format!("Type a number{}:", range.unwrap_or_default()), theme.text);
    canvas.pen(inside, 1).put(&prompt.typed, theme.accent).put(" ", theme.place);
    match prompt.refused {
        Some(number) => canvas.pen(inside, 2).put(&format!("{number} is out of range."), theme.bad),
        None => canvas.pen(inside, 2).put("Enter goes there. Esc cancels.", theme.faint),
    };
}
