//! The parts of the page, in reading order. `window.rs` chooses where they stand.

use std::time::Duration;

use maud::{Markup, html};

use super::context::Context;
use super::instruction::instruction;
use super::window::Layout;
use super::{board, compare, controls, dialogs, gallery, practice, search};
use crate::app::{Action, App, AppAction, Mode, Question, Sentence, View};
use crate::program::spelling;

/// A screen reader is told of each step, unless they come closer together than this.
const LEAST_TIME_TO_SPEAK: Duration = Duration::from_millis(400);

pub fn page(cx: &Context) -> Markup {
    let app = cx.app;
    let body = match app.view {
        View::Search => search::body(cx),
        View::Solutions => gallery::body(cx),
        View::Practice => practice::body(cx),
        View::Compare => compare::body(cx),
    };
    let Layout { arrangement, boards } = cx.window.layout(app.view, body.panel.needs());
    let view = spelling(&app.view);
    let height = cx.window.height();
    let lengths = format!(
        "--height:{height:.3}rem;--boards-width:{:.2}rem;--boards-height:{:.2}rem",
        boards.width, boards.height
    );
    html! {
        (board::shapes(app.size()))
        main.(arrangement).phone[cx.window.is_phone()] style=(lengths) data-mode=(mode(app))
            data-view=(view) inert[app.overlay.is_some()] {
            h1.screen-reader-only { (cx.text(msg!(page_title))) }
            (header(cx))
            div.boards { (body.boards) }
            (caption(cx, &app.caption(body.sentence)))
            div.controls {
                (controls::bar(cx))
                @if app.view == View::Search { (search::timeline(cx)) }
            }
            (body.panel.draw(cx))
        }
        @if let Some(overlay) = &app.overlay { (dialogs::dialog(cx, overlay)) }
    }
}

/// The buttons and the keys mean something else when this changes.
fn mode(app: &App) -> String {
    match (app.view, app.search.mode) {
        (View::Search, Mode::Ask(_) | Mode::Reveal(_)) => "predict".to_owned(),
        (View::Search, Mode::Inspect(_)) => "inspect".to_owned(),
        (view, _) => spelling(&view),
    }
}

fn header(cx: &Context) -> Markup {
    let app = cx.app;
    let command = |action: AppAction| cx.command(Action::App(action));
    let size = app.size().to_string();
    html! {
        header {
            nav.tabs aria-label=(cx.text(msg!(page_views))) {
                @for view in View::ALL {
                    button aria-current=(view == app.view)
                        data-command=(command(AppAction::Show(view))) {
                        (cx.text(view.name()))
                    }
                }
            }
            @if cx.window.is_extra_wide() { div data-key="bug" { (controls::bug(cx)) } }
            button.size data-command=(command(AppAction::Ask(Question::Size))) {
                span.screen-reader-only { (cx.text(msg!(prompt_board_size))) " " } (size)
            }
            @if cx.window.is_wide() { div data-key="everywhere" { (controls::everywhere(cx)) } }
            button.menu aria-label=(cx.text(msg!(menu_title)))
                data-command=(command(AppAction::Menu)) {
                svg.sign viewBox="0 0 100 100" aria-hidden="true" {
                    path d="M15 25H85M15 50H85M15 75H85" {}
                }
                @if cx.window.is_wide() { span { (cx.text(msg!(menu_title))) } }
            }
        }
    }
}

fn caption(cx: &Context, sentence: &Sentence) -> Markup {
    let is_fast = cx.app.playback().is_some_and(|playback| {
        playback.is_playing() && !playback.speed.leaves_time_for(LEAST_TIME_TO_SPEAK)
    });
    let is_live = !is_fast || cx.app.notice().is_some();
    html! {
        div.caption.scrolls role="status" aria-live=(if is_live { "polite" } else { "off" })
            aria-label=(cx.text(msg!(page_caption))) tabindex="0" {
            // The paragraph is replaced when fast play pauses, so that it is announced.
            p data-key=(is_live) {
                strong class={ "tag highlight " (sentence.tone) } { (cx.text(&sentence.tag)) } " "
                (instruction(cx, &sentence.text)) " "
                span.detail.faint {
                    @if let Some(detail) = &sentence.detail { (instruction(cx, detail)) }
                }
            }
        }
    }
}
