//! The Search view: the board, its panes and the timeline.

use itertools::Itertools;
use maud::{Markup, html};

use super::context::{Body, Command, Context, Room};
use super::{board, panes};
use crate::app::{Action, App, AppAction, Pane, Question, SearchAction, SearchView};

/// More marks than this would run together on a phone's timeline.
const MOST_MARKS: u64 = 12;
/// The score shows a sign for this many of the latest answers.
const MOST_ANSWERS: usize = 12;

// Heights, in `rem`.
const LINE: f64 = 1.25;
const TITLE: f64 = 2.25;
const GAP: f64 = 0.5;

/// Its heights do not depend on the step, so that nothing below it moves.
struct PaneRow {
    number: usize,
    panes: Vec<Pane>,
    least: f64,
    most: f64,
}

/// The chosen panes that fit in `height`, the most wanted first. The first is always shown.
pub fn shown_panes(app: &App, view: &SearchView, room: Room, height: f64) -> Vec<Pane> {
    let mut shown = Vec::new();
    for pane in app.wanted_panes(room == Room::Large) {
        let with_it = [&shown[..], &[pane]].concat();
        let needed: f64 = rows(&with_it, view).iter().map(|row| row.least + GAP).sum();
        let fits = shown.is_empty() || (room != Room::Small && needed - GAP <= height);
        if fits && panes::lines(pane, view).is_some() {
            shown = with_it;
        }
    }
    shown
}

/// The panes of one row stand side by side.
fn row_of(pane: Pane) -> usize {
    match pane {
        Pane::Code | Pane::Stack => 0,
        Pane::Arrays | Pane::Levels => 1,
        Pane::Tree => 2,
        Pane::Solutions | Pane::Output | Pane::Score => 3,
    }
}

fn rows(shown: &[Pane], view: &SearchView) -> Vec<PaneRow> {
    let height = |lines: usize| TITLE + LINE * lines as f64;
    let mut rows: Vec<PaneRow> = Vec::new();
    for pane in Pane::all().filter(|pane| shown.contains(pane)).sorted_by_key(|&it| row_of(it)) {
        let Some(lines) = panes::lines(pane, view) else { continue };
        let number = row_of(pane);
        let least = height(*lines.start());
        let most = height(*lines.end());
        match rows.last_mut() {
            Some(row) if row.number == number => {
                row.panes.push(pane);
                row.least = row.least.max(least);
                row.most = row.most.max(most);
            }
            _ => rows.push(PaneRow { number, panes: vec![pane], least, most }),
        }
    }
    rows
}

pub fn body(cx: &Context) -> Body {
    let view = cx.app.search_view();
    let shown = shown_panes(cx.app, &view, cx.room, cx.panes_height);
    let on_pick = |square| Action::Search(SearchAction::Pick(square));
    let draw = |pane: Pane| panes::draw(cx, pane, &view).unwrap_or_default();
    let panel = html! {
        (tabs(cx, &view, &shown))
        div.panes.alone[shown.is_empty()] {
            @for PaneRow { number, panes, least, most } in rows(&shown, &view) {
                div.row id={ "panes-" (number) } style=(format!("--least:{least:.1}rem;--most:{most:.1}rem")) {
                    @for pane in panes { (draw(pane)) }
                }
            }
        }
    };
    Body { boards: board::board(cx, 0, &view.scene, Some(on_pick)), panel, sentence: view.sentence }
}

fn tabs(cx: &Context, view: &SearchView, shown: &[Pane]) -> Markup {
    let command = |pane: Pane| match cx.room {
        Room::Small if shown.contains(&pane) => Command::ShowOnly(None),
        Room::Small => Command::ShowOnly(Some(pane)),
        Room::Medium | Room::Large => Command::Act(Action::App(AppAction::TogglePane(pane))),
    };
    html! {
        div.tabs role="group" aria-label=(cx.text(msg!(help_panes_group))) {
            @for pane in Pane::all() {
                button aria-pressed=(shown.contains(&pane)) disabled[panes::lines(pane, view).is_none()]
                    data-command=(cx.command(command(pane))) {
                    (cx.text(pane.name()))
                }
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
            button.step disabled[!timeline.can_seek]
                data-command=(cx.command(Action::App(AppAction::Ask(Question::Step)))) {
                (label) " "
                small.foreground.now { (status.into_iter().map(|(words, _)| cx.text(words)).join(" · ")) }
            }
        }
    }
}

/// A class that predicts may not drag the timeline, so the score stands there and takes no pane.
fn score(cx: &Context) -> Markup {
    let score = &cx.app.search.score;
    let (correct, total) = score.tally();
    html! {
        div #score {
            b { (cx.text(msg!(predict_score, correct, total))) }
            p {
                @for &is_right in &score.answers[score.answers.len().saturating_sub(MOST_ANSWERS)..] {
                    @if is_right { span.foreground.solved { "✓" } } @else { span.foreground.failure { "✗" } }
                }
            }
        }
    }
}
