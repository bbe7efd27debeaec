//! What can lie on top of a view: the help, the menu, or a question that wants a number.

use maud::{Markup, html};
use strum::VariantArray;

use super::context::{Command, Context};
use super::{board, controls};
use crate::app::{Action, AppAction, MenuAction, Overlay, Prompt, PromptAction, Setting};

pub fn dialog(cx: &Context, overlay: &Overlay) -> Markup {
    let (id, title, body) = match overlay {
        Overlay::Help { .. } => ("help", msg!(prompt_help_title), help(cx)),
        Overlay::Menu(selected) => ("menu", msg!(menu_title), menu(cx, *selected)),
        Overlay::Prompt(prompt) => ("prompt", prompt.question.title(), question(cx, prompt)),
    };
    let close = cx.command(Action::App(AppAction::Close));
    html! {
        div #backdrop data-command=(close) {}
        dialog id=(id) open aria-modal="true" aria-labelledby="dialog-title" tabindex="-1" {
            div.title {
                h2 #dialog-title { (cx.text(title)) }
                button data-command=(close) { span { (cx.text(msg!(key_close))) } (cx.key("Esc")) }
            }
            (body)
        }
    }
}

/// The legend, and every key as a button.
fn help(cx: &Context) -> Markup {
    html! {
        div.scrolls tabindex="-1" data-default-focus { div.columns {
            section {
                h3 { (cx.text(msg!(legend_title))) }
                @for entry in cx.app.legend() {
                    div.entry {
                        div class=(board::square_class(entry.tile, true, entry.has_cursor)) {
                            (board::picture(entry.tile))
                        }
                        (cx.text(entry.meaning))
                    }
                }
            }
            @for group in &cx.keys {
                section {
                    h3 { (cx.text(&group.title)) }
                    @for binding in &group.bindings {
                        @let meaning = cx.text(&binding.help);
                        div.entry {
                            div.keys {
                                @for (key, action) in binding.parts() {
                                    button aria-label={ (key.trim()) " " (meaning) }
                                        data-command=[action.map(|action| cx.command(action))] {
                                            (key.trim())
                                        }
                                }
                            }
                            (meaning)
                        }
                    }
                }
            }
        } }
    }
}

fn menu(cx: &Context, selected: Setting) -> Markup {
    let summary = cx.app.program().bug.map(|bug| bug.summary());
    let row = selected.row(cx.app.choices());
    html! {
        div.scrolls { div.menu-columns {
            section {
                div.everywhere { (controls::everywhere(cx)) }
                div.others {
                    (controls::others(cx))
                    button aria-pressed=(cx.uses_letter_keys)
                        data-command=(cx.command(Command::ToggleLetterKeys)) {
                        span { (cx.text(msg!(page_letter_keys))) }
                    }
                }
            }
            section {
                h3 { (cx.text(msg!(help_program_group))) }
                @for &setting in Setting::VARIANTS { (menu_row(cx, setting, setting == selected)) }
                // These come and go with the bug, so they are last, where they move nothing.
                div.others { (controls::bug(cx)) }
            }
        } }
        // The caption is behind the menu, so a refusal is repeated here.
        p.remark.foreground.failure role="status" {
            span.screen-reader-only {
                (cx.text(row.label)) " " (cx.text(&row.options[row.chosen].0)) " "
            }
            @if let Some(remark) = cx.app.notice().map(|it| it.text).or(summary) { (cx.text(remark)) }
        }
    }
}

fn menu_row(cx: &Context, setting: Setting, is_selected: bool) -> Markup {
    let row = setting.row(cx.app.choices());
    let label = cx.text(row.label);
    let choose = |at: usize| cx.command(Action::Menu(MenuAction::Choose(setting, at)));
    // The menu opens on its first row, and must not then scroll past the buttons above it.
    let is_followed = is_selected && setting != Setting::VARIANTS[0];
    html! {
        div.setting role="group" aria-label=(label) tabindex="-1" data-default-focus[is_selected]
            data-command-on-focus=(choose(row.chosen)) data-follow=[is_followed.then_some(&label)] {
            span { (label) }
            div {
                @for (at, (name, _)) in row.options.iter().enumerate() {
                    button aria-pressed=(at == row.chosen) data-command=(choose(at)) {
                        (cx.text(name))
                    }
                }
            }
        }
    }
}

fn question(cx: &Context, prompt: &Prompt) -> Markup {
    html! {
        label for="number" { (cx.text(cx.app.request(prompt.question))) }
        div.answer {
            input #number type="text" inputmode="numeric" enterkeyhint="go" autocomplete="off"
                value=(prompt.typed) aria-describedby="refusal" data-default-focus;
            button.primary data-command=(cx.command(Action::Prompt(PromptAction::Confirm))) {
                span { (cx.text(msg!(page_go))) }
            }
        }
        p #refusal .remark.foreground.failure role="alert" {
            @if let Some(refusal) = &prompt.refusal { (cx.text(refusal)) }
        }
    }
}
