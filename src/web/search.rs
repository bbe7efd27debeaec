//! The Search view: the board, its panes and the timeline.

use itertools::Itertools;
use maud::{Markup, html};

use super::body::Body;
use super::context::{Command, Context};
use super::panel::{PaneBox, PaneSize, Panel, fit_with_tabs};
use super::window::{Area, Window};
use super::{board, code, panes};
use crate::app::{Action, App, AppAction, Pane, Question, SearchAction, SearchView, View};
use crate::text::numbers::digits;

/// More marks than this would run together on a phone's timeline.
const MOST_MARKS: u64 = 12;
/// The score shows a sign for this many of the latest answers.
const MOST_ANSWERS: usize = 12;

/// A panel this tall has room for the code without crowding the solutions. It is in `rem`.
const SPARE_ROOM: f64 = 29.5;

/// The panes that are asked for and have something to show, the most wanted first.
fn wanted_panes(app: &App, view: &SearchView, window: Window) -> Vec<Pane> {
    let is_tall = window.panel_room(View::Search, 0.0).height >= SPARE_ROOM;
    let has_spare_room = window.is_wide() && (is_tall || app.search.mode.is_predicting());
    let mut wanted = app.wanted_panes(has_spare_room);
    wanted.retain(|&pane| panes::has_content(pane, view));
    wanted
}

fn room_for(wanted: &[Pane], view: &SearchView, window: Window) -> Area {
    let width = if wanted.contains(&Pane::Code) { code::wanted_width(view) } else { 0.0 };
    window.panel_room(View::Search, width)
}

/// Each of `shown` with its size, in the order of their rows.
fn in_rows(shown: &[Pane], view: &SearchView, room: Area) -> Vec<(Pane, PaneSize)> {
    let panes = Pane::all().filter(|pane| shown.contains(pane));
    let sized = panes.filter_map(|pane| Some((pane, panes::size(pane, view, room.width)?)));
    sized.sorted_by_key(|(_, size)| size.row).collect()
}

/// The wanted panes that fit, the most wanted first.
pub fn shown_panes(app: &App, view: &SearchView, window: Window) -> Vec<Pane> {
    let wanted = wanted_panes(app, view, window);
    let room = room_for(&wanted, view, window);
    let mut shown = Vec::new();
    for pane in wanted {
        let with_it = [&shown[..], &[pane]].concat();
        let sizes = in_rows(&with_it, view, room).into_iter().map(|(_, size)| size).collect_vec();
        if fit_with_tabs(&sizes, room) && (shown.is_empty() || !window.is_phone()) {
            shown = with_it;
        }
    }
    shown
}

pub fn body(cx: &Context) -> Body {
    let view = cx.app.search_view();
    let on_pick = |square| Action::Search(SearchAction::Pick(square));
    let boards = board::board(cx, 0, &view.scene, Some(on_pick));
    let shown = shown_panes(cx.app, &view, cx.window);
    let panel = panel(cx, &view, &shown);
    Body { boards, panel, sentence: view.into_sentence(shown.contains(&Pane::Code)) }
}

fn panel(cx: &Context, view: &SearchView, shown: &[Pane]) -> Panel {
    let wanted = wanted_panes(cx.app, view, cx.window);
    let room = room_for(&wanted, view, cx.window);
    let mut left_out =
        wanted.iter().filter(|pane| !shown.contains(pane)).map(|pane| pane.name()).collect_vec();
    if shown.contains(&Pane::Code) && code::leaves_out_twin(view, room.width) {
        left_out.push(msg!(page_recursive_listing));
    }
    let mut panes = Vec::new();
    for (pane, size) in in_rows(shown, view, room) {
        let html = panes::draw(cx, pane, view, room.width).unwrap_or_default();
        panes.push(PaneBox { name: pane.name(), size, html });
    }
    Panel { room, tabs: Some(tabs(cx, view, shown)), panes, left_out }
}

fn tabs(cx: &Context, view: &SearchView, shown: &[Pane]) -> Markup {
    let command = |pane: Pane| {
        if cx.window.is_phone() {
            Command::ShowOnly((!shown.contains(&pane)).then_some(pane))
        } else {
            Command::Act(Action::App(AppAction::TogglePane(pane)))
        }
    };
    html! {
        @for pane in Pane::all() {
            button aria-pressed=(shown.contains(&pane)) disabled[!panes::has_content(pane, view)]
                data-command=(cx.command(command(pane))) {
                (cx.text(pane.name()))
            }
        }
    }
}

pub fn timeline(cx: &Context) -> Markup {
    let timeline = cx.app.timeline(MOST_MARKS);
    let last = cx.app.answers(Question::Step).map_or(0, |steps| *steps.end());
    let label = cx.text(timeline.label);
    // The play button and the menu's button already say the rest.
    let mut status = cx.app.status();
    status.retain(|(_, key)| !matches!(key, Some(' ' | 'm')));
    html! {
        div.timeline {
            @if timeline.can_seek {
                div.slider style={ "--last:" (last.max(1)) ";--at:" (timeline.step) } {
                    input type="range" max=(last) value=(timeline.step)
                        aria-label=(cx.text(msg!(page_timeline))) aria-valuetext=(label);
                    @for step in &timeline.solutions { i style={ "--at:" (step) } {} }
                }
            } @else {
                (score(cx))
            }
            button.step disabled[!timeline.can_seek] style={ "--digits:" (digits(last)) }
                data-command=(cx.command(Action::App(AppAction::Ask(Question::Step)))) {
                (label) " "
                small.foreground.now {
                    (status.into_iter().map(|(words, _)| cx.text(words)).join(" · "))
                }
            }
        }
    }
}

/// A class that predicts may not drag the timeline, so the score stands there and takes no pane.
fn score(cx: &Context) -> Markup {
    let score = &cx.app.search.score;
    let (correct, total) = score.tally();
    let latest = &score.answers[score.answers.len().saturating_sub(MOST_ANSWERS)..];
    html! {
        div #score {
            b { (cx.text(msg!(predict_score, correct, total))) }
            p {
                @for &is_right in latest {
                    @if is_right {
                        span.foreground.solved { "✓" }
                    } @else {
                        span.foreground.failure { "✗" }
                    }
                }
            }
        }
    }
}
