//! The header, with the views and the status, and the footer, with the keys.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Pen, inset, width};
use crate::app::{Action, App, Binding, Question, Scope, View, Way, bindings};

pub fn header(canvas: &mut Canvas, area: Rect, app: &App) {
    let theme = canvas.theme;
    canvas.fill(area, theme.bar);
    let mut pen = canvas.pen(area, 0);
    for view in View::ALL {
        let style = if view == app.view { theme.place } else { theme.bar };
        pen.button(&format!(" {view:?} "), style, Action::Show(view));
    }

    let size = app.size().to_string();
    let mut needed = width(&size) + 5;
    let mut status = status(app);
    status.retain(|(text, _)| {
        let fits = needed + width(text) + 2 < pen.room();
        needed += if fits { width(text) + 2 } else { 0 };
        fits
    });
    let has_arrows = pen.room() >= needed;
    pen.leave(if has_arrows { needed } else { width(&size) });
    for (text, action) in status.iter().rev() {
        match action {
            Some(action) => pen.button(text, theme.bar, *action),
            None => pen.put(text, theme.bar_key),
        }
        .skip(2);
    }
    if has_arrows {
        pen.button("◄ ", theme.bar_key, Action::Resize(Way::Back));
    }
    pen.button(&size, theme.bar, Action::Ask(Question::Size));
    pen.button(" ►", theme.bar_key, Action::Resize(Way::Forward));
}

/// What the header has to say, the most important first.
fn status(app: &App) -> Vec<(String, Option<Action>)> {
    let mut status =
        Vec::from_iter(app.progress().map(|percent| (format!("counting {percent}%"), None)));
    let mut say = |holds: bool, text: &str, action: Action| {
        if holds {
            status.push((text.to_owned(), Some(action)));
        }
    };
    let plays = app.scopes().contains(&Scope::Playback);
    let state = if app.playback.is_playing() { "playing" } else { "paused" };
    say(plays, &format!("{state} {}/s", app.playback.speed), Action::TogglePlay);
    say(
        app.scopes().contains(&Scope::Search) && app.settings.every_test,
        "tests",
        Action::ToggleTests,
    );
    say(plays && app.playback.passes_solutions, "non-stop", Action::TogglePauseOnSolutions);
    say(app.settings.hides_attacks, "attacks hidden", Action::ToggleShading);
    status
}

/// Lists the keys that fit. Those that work everywhere always stay.
pub fn footer(canvas: &mut Canvas, area: Rect, scopes: &[Scope]) {
    let theme = canvas.theme;
    canvas.fill(area, theme.bar);
    let mut listed: Vec<&Binding> =
        bindings(scopes).filter(|binding| !binding.word.is_empty()).collect();
    let needed = |listed: &[&Binding]| {
        listed.iter().map(|binding| width(binding.label) + width(binding.word) + 3).sum::<u16>()
    };
    while needed(&listed) > area.width
        && let Some(last) = listed.iter().rposition(|binding| binding.scope != Scope::Everywhere)
    {
        listed.remove(last);
    }
    let mut pen = canvas.pen(inset(area), 0);
    for binding in listed {
        key_hint(&mut pen, binding, 0, binding.word, [theme.bar_key, theme.bar]);
        pen.skip(2);
    }
}

/// Writes a binding's keys, padded to `label_width`, and then `text`. A click presses the key.
pub fn key_hint(
    pen: &mut Pen,
    binding: &Binding,
    label_width: u16,
    text: &str,
    [key_style, text_style]: [Style; 2],
) {
    let label = binding.label;
    let parts: Vec<&str> = if label.contains(|c: char| c == ' ' || c.is_ascii_alphabetic()) {
        label.split_inclusive(' ').collect()
    } else {
        label.split_inclusive(|_| true).collect()
    };
    for (part, &(_, action)) in parts.iter().zip(binding.keys) {
        pen.button(part, key_style, action);
    }
    let text =
        format!("{:1$}{text}", "", usize::from(label_width.saturating_sub(width(label)) + 1));
    match (&parts[..], binding.keys) {
        ([_], [(_, action), ..]) => pen.button(&text, text_style, *action),
        _ => pen.put(&text, text_style),
    };
}
