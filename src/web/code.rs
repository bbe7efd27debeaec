//! The Code pane.

use maud::{Markup, html};

use super::context::Context;
use super::panel::{CHARACTER, PaneSize, TITLE};
use crate::app::{CodeView, SearchView, Snapshot};
use crate::messages::Message;
use crate::program::Syntax;
use crate::text::cells::width;

// Font sizes, in `rem`. The style sheet fits the font to the pane.
/// Two listings that would need a smaller font are not both shown.
const LEAST_FONT: f64 = 0.66;
/// The code shares its row with another pane only if it keeps this.
const SHARING_FONT: f64 = 0.75;
/// The board gives up room until two listings have this.
const WANTED_FONT: f64 = 0.8;

const LEAST_LINES: usize = 6;
const LINE_SPACING: f64 = 1.25;
/// The signs before a line, and a scrollbar after it, take this many characters.
const MARGINS: usize = 4;

fn columns(code: &CodeView) -> usize {
    code.lines.iter().map(|line| width(&line.text)).max().unwrap_or(0) + MARGINS
}

fn width_at(font: f64, listings: &[&CodeView]) -> f64 {
    font * CHARACTER * listings.iter().map(|code| columns(code)).sum::<usize>() as f64
}

/// The listings that fit in `room`. An iterative one has its recursive twin before it.
fn shown(snapshot: &Snapshot, room: f64) -> Vec<&CodeView> {
    let all = Vec::from_iter(snapshot.recursive_twin.iter().chain([&snapshot.code]));
    if width_at(LEAST_FONT, &all) <= room { all } else { vec![&snapshot.code] }
}

pub fn wanted_width(view: &SearchView) -> f64 {
    view.snapshot.as_ref().map_or(0.0, |it| width_at(WANTED_FONT, &shown(it, f64::INFINITY)))
}

pub fn leaves_out_twin(view: &SearchView, room: f64) -> bool {
    view.snapshot
        .as_ref()
        .is_some_and(|it| it.recursive_twin.is_some() && shown(it, room).len() == 1)
}

pub fn size(snapshot: &Snapshot, room: f64) -> PaneSize {
    let listings = shown(snapshot, room);
    let line = LINE_SPACING * (room / width_at(1.0, &listings)).clamp(LEAST_FONT, 1.0);
    let heading = if listings.len() > 1 { 1.1 } else { 0.0 };
    let height = |lines: usize| TITLE + heading + line * lines as f64;
    PaneSize {
        row: 0,
        width: width_at(SHARING_FONT, &listings),
        least_height: height(LEAST_LINES),
        most_height: height(snapshot.code.lines.len()),
    }
}

/// Each listing scrolls by itself, to its own running line.
pub fn listings(cx: &Context, snapshot: &Snapshot, view: &SearchView, room: f64) -> Markup {
    html! {
        div.listings {
            @if let [twin, code] = shown(snapshot, room)[..] {
                (listing(cx, twin, view, Some(msg!(pane_with_recursion))))
                (listing(cx, code, view, Some(msg!(pane_with_stack))))
            } @else {
                (listing(cx, &snapshot.code, view, None))
            }
        }
    }
}

fn listing(cx: &Context, code: &CodeView, view: &SearchView, heading: Option<Message>) -> Markup {
    let name = cx.text(heading.clone().unwrap_or(msg!(pane_code)));
    html! {
        div.listing style={ "--columns:" (columns(code)) } {
            @if heading.is_some() { h3.faint { (name) } }
            div.scrolls role="group" aria-label=(name) tabindex="0" {
                @for (number, line) in code.lines.iter().enumerate() {
                    @let is_needed = line.is_broken && view.speaks_of_bug_line;
                    div.line.running[line.is_running].skipped[line.is_skipped]
                        .broken[line.is_broken].(view.tone)
                        aria-current=[line.is_running.then_some("step")]
                        data-follow=[(line.is_running || is_needed).then_some(number)]
                        data-follow-first[is_needed] {
                        span.margin {
                            @if line.is_broken { "!" }
                            @if line.is_running { "►" } @else if line.is_skipped { "×" }
                        }
                        code {
                            @for (word, syntax) in Syntax::of(&line.text) {
                                (coloured(word, syntax))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn coloured(word: &str, syntax: Syntax) -> Markup {
    match syntax {
        Syntax::Plain => html! { (word) },
        Syntax::Keyword => html! { span.keyword { (word) } },
        Syntax::Literal => html! { span.literal { (word) } },
        Syntax::Function => html! { b { (word) } },
        Syntax::Comment => html! { span.faint { (word) } },
    }
}
