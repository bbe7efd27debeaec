//! The menu that chooses the program.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use strum::VariantArray;

use super::context::DrawContext;
use super::prompt::draw_dialog;
use crate::app::{Action, App, AppAction, MenuAction, Moment, Setting, Tone};
use crate::messages::Message;
use crate::text::cells::{padding, width};

const LABEL_WIDTH: usize = 16;

pub fn draw_menu(
    app: &App,
    selected: Setting,
    context: &DrawContext,
    area: Rect,
    buf: &mut Buffer,
) {
    let theme = context.theme;
    let settings = Setting::VARIANTS;
    let rows = settings.len() as u16;
    let note = (msg!(menu_keys), AppAction::Close);
    let size = Size::new(54, rows + 4);
    let inside = draw_dialog(msg!(menu_title), note, size, context, area, buf);
    let [places, footing] = inside.layout(&Layout::vertical([Length(rows), Fill(1)]));
    for (place, &setting) in places.rows().zip(settings) {
        let row = setting.row(app.choices());
        let is_selected = setting == selected;
        let (marker, style) = if is_selected { ("►", theme.strong) } else { (" ", theme.faint) };
        let choose = |option: usize| Action::Menu(MenuAction::Choose(setting, option));
        let mut line = context.buttons();
        let label = context.text(row.label);
        line.push(
            Span::styled(format!("{marker} {label}{}", padding(&label, LABEL_WIDTH)), style),
            choose(row.chosen),
        );
        let names = row.options.iter().map(|(name, _)| context.text(name)).collect();
        for (name, at) in buttons(names, row.chosen) {
            let chosen = theme.highlight(if is_selected { Tone::Pointer } else { Tone::Neutral });
            let style = if at == row.chosen { chosen } else { theme.faint };
            line.push(Span::styled(format!(" {name} "), style), choose(at));
        }
        line.render(place, buf);
    }
    let mut lines = match app.program().bug {
        Some(bug) => context.wrapped(bug.summary(), theme.foreground(Tone::Failure), footing.width),
        None => vec![Line::default()],
    };
    lines.extend(context.wrapped(msg!(menu_command_to_open), theme.faint, footing.width));
    let command = Message::verbatim(format!("queens{}", Moment::of_program(app).arguments()));
    lines.extend(context.wrapped(command, theme.strong, footing.width));
    Text::from(lines).render(footing, buf);
}

/// The buttons of a row, each with the option that it chooses. A row of more than three options
/// shows only the chosen one, as in `‹ no-undo ›`.
fn buttons(names: Vec<String>, chosen: usize) -> Vec<(String, usize)> {
    let count = names.len();
    if count <= 3 {
        return names.into_iter().zip(0..).collect();
    }
    // Every name is padded to the widest, so that the arrows stay where they are.
    let widest = names.iter().map(|name| width(name)).max().unwrap_or(0);
    let spare = padding(&names[chosen], widest);
    let (before, after) = spare.split_at(spare.len() / 2);
    vec![
        ("‹".to_owned(), (chosen + count - 1) % count),
        (format!("{before}{}{after}", names[chosen]), chosen),
        ("›".to_owned(), (chosen + 1) % count),
    ]
}
