//! The header, with the views and the status, and the footer, with the keys.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;
use ratatui::widgets::Tabs;

use super::context::{Buttons, DrawContext};
use crate::app::{Action, App, AppAction, Binding, Footer, Group, Key, Question, Tone, View, Way};
use crate::text::cells::{padding, width};

/// So many keys of the footer are never given up for one that is there only for now.
const FIRST_KEYS: usize = 3;

pub fn draw_header(app: &App, context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let theme = context.theme;
    let titles = View::ALL.map(|view| context.text(view.name()));
    let widths = titles.each_ref().map(|title| width(title) as u16 + 2);
    let [tabs, rest] = area.layout(&Layout::horizontal([Length(widths.iter().sum()), Fill(1)]));
    Tabs::new(titles)
        .select(app.view as usize)
        .divider("")
        .style(theme.faint)
        .highlight_style(theme.foreground(Tone::Now).bold().underlined())
        .render(tabs, buf);
    for (view, &place) in View::ALL.into_iter().zip(Layout::horizontal(widths).split(tabs).iter()) {
        context.on_click(place, Action::App(AppAction::Show(view)));
    }

    // As wide as `16×16`, so that the arrows stay put.
    let size = Span::styled(format!("{:^5}", app.size().to_string()), theme.strong);
    let mut status = context.buttons();
    for (label, key) in app.status() {
        let text = context.text(label);
        if status.width() + (width(&text) + size.width()) as u16 + 8 <= rest.width {
            status.push(
                Span::styled(text, theme.faint),
                key.and_then(|key| app.action_for(Key::Char(key))),
            );
            status.push("  ", None);
        }
    }
    status.push(Span::styled("‹ ", theme.faint), Action::App(AppAction::Resize(Way::Back)));
    status.push(size, Action::App(AppAction::Ask(Question::Size)));
    status.push(Span::styled(" › ", theme.faint), Action::App(AppAction::Resize(Way::Forward)));
    let [_, right] = rest.layout(&Layout::horizontal([Fill(1), Length(status.width())]));
    status.render(right, buf);
}

pub fn draw_footer(groups: &[Group], context: &DrawContext, area: Rect, buf: &mut Buffer) {
    let mut optional = Vec::new();
    let mut passing = Vec::new();
    let mut fixed = Vec::new();
    for binding in groups.iter().flat_map(|group| &group.bindings) {
        match &binding.footer {
            Footer::Never | Footer::OnButton(_) => {}
            Footer::IfRoom(_) => optional.push(binding),
            Footer::ForNow(_) => passing.push(binding),
            Footer::Always(_) => fixed.push(binding),
        }
    }
    // Each end is anchored, so that a key that comes or goes moves no other.
    let area = area.inner(Margin::new(u16::from(area.width > 80), 0));
    let fixed = footer_keys(&fixed, context);
    let [left, right] =
        area.layout(&Layout::horizontal([Fill(1), Length(fixed.width())]).spacing(2));
    fixed.render(right, buf);
    let fits = |keys: &[&Binding]| footer_keys(keys, context).width() <= left.width;
    // A key that is there only for now takes the place of the last ones, but not of the first.
    let first = &optional[..optional.len().min(FIRST_KEYS)];
    if !fits(&[first, &passing].concat()) {
        passing.clear();
    }
    while !fits(&[&optional[..], &passing].concat()) && optional.pop().is_some() {}
    footer_keys(&[optional, passing].concat(), context).render(left, buf);
}

fn footer_keys<'a>(bindings: &[&'a Binding], context: &'a DrawContext) -> Buttons<'a> {
    let mut line = context.buttons();
    for binding in bindings {
        line.push(if line.width() == 0 { "" } else { "  " }, None);
        let word = context.text(binding.word());
        let widest = binding.other_word.as_ref().map_or(0, |other| width(&context.text(other)));
        key_hint(&mut line, context, binding, format!(" {word}{}", padding(&word, widest)));
    }
    line
}

/// Adds a binding's keys, and then `text`. A click presses the key, and one on the text the last
/// key.
pub fn key_hint<'a>(
    line: &mut Buttons<'a>,
    context: &DrawContext,
    binding: &'a Binding,
    text: String,
) {
    let mut last_action = None;
    for (part, action) in binding.parts() {
        line.push(Span::styled(part, context.theme.key), action);
        last_action = action;
    }
    line.push(Span::styled(text, context.theme.faint), last_action);
}
