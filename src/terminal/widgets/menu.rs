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
        // A long row shows only its chosen option, between two arrows that stay put.
        let names: Vec<String> = row.options.iter().map(|(name, _)| context.text(name)).collect();
        let count = names.len();
        let name = &names[row.chosen];
        let spare = padding(name, names.iter().map(|name| width(name)).fold(0, usize::max));
        let (before, after) = spare.split_at(spare.len() / 2);
        let padded = format!("{before}{name}{after}");
        let arrows = [("‹", row.chosen + count - 1), (&padded, row.chosen), ("›", row.chosen + 1)];
        let all = names.iter().enumerate().map(|(at, name)| (&name[..], at));
        for (name, at) in if count > 3 { arrows.to_vec() } else { all.collect() } {
            let chosen = theme.highlight(if is_selected { Tone::Pointer } else { Tone::Neutral });
            let style = if at == row.chosen { chosen } else { theme.faint };
            line.push(Span::styled(format!(" {name} "), style), choose(at % count));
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
