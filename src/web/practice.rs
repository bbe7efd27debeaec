//! The Practice view: a board to fill by hand, its queens, and its safe squares.

use maud::{Markup, html};

use super::board;
use super::body::Body;
use super::context::{Context, Tab, emphasis_class};
use super::instruction::instruction;
use super::panel::{PaneBox, PaneSize, Panel};
use crate::app::{Action, PracticeAction, PracticeView, SafeSquares, View};

/// A finger needs a square this wide, in `rem`.
const LEAST_SQUARE: f64 = 1.6;

pub fn body(cx: &Context) -> Body {
    let view = cx.app.practice_view();
    let on_pick = |square| Action::Practice(PracticeAction::Toggle(Some(square)));
    let with_tab = |tab: Tab| Panel::of(cx, vec![queens(cx, &view), safe_squares(cx, &view)], tab);
    let mut panel = with_tab(cx.tab);
    // The board is the control here, so no pane opens by itself that leaves it too small to tap.
    if cx.tab == Tab::Usual && cx.window.is_phone() {
        let side = |panel: &Panel| cx.window.layout(View::Practice, panel.needs()).boards.height;
        let closed = with_tab(Tab::Closed);
        if side(&panel) < side(&closed).min(LEAST_SQUARE * view.scene.size.len() as f64) {
            panel = closed;
        }
    }
    Body { boards: board::board(cx, 0, &view.scene, Some(on_pick)), panel, sentence: view.sentence }
}

fn queens(cx: &Context, view: &PracticeView) -> PaneBox {
    let body = html! {
        p.pairs { @for pair in &view.pairs { (cx.phrase(pair)) } }
        p.outlook data-follow=(view.pairs.len()) {
            (cx.phrase(&view.attacks)) " "
            span class=(emphasis_class(view.reachable.emphasis)) {
                (instruction(cx, &view.reachable.text))
            }
        }
    };
    let height = if cx.window.is_phone() { 5.5 } else { 6.5 };
    let name = msg!(practice_your_queens);
    let html = cx.pane(name.clone(), Some(cx.text(&view.tally)), body);
    PaneBox {
        name,
        size: PaneSize { row: 0, width: 20.0, least_height: height, most_height: height },
        html,
    }
}

fn safe_squares(cx: &Context, view: &PracticeView) -> PaneBox {
    let body = match &view.chart {
        Some(levels) => chart(cx, levels),
        None => html! { p.faint { (instruction(cx, &msg!(practice_chart_hidden))) } },
    };
    let name = view.chart_title.clone();
    let html = cx.pane(name.clone(), None, body);
    PaneBox {
        name,
        size: PaneSize { row: 1, width: 20.0, least_height: 6.25, most_height: 8.0 },
        html,
    }
}

fn chart(cx: &Context, levels: &[SafeSquares]) -> Markup {
    let heading = cx.text(cx.app.program().level_heading());
    html! {
        ol.safe-squares {
            @for SafeSquares { level, count, has_queen } in levels {
                li {
                    span.keyword { span.screen-reader-only { (heading) " " } (level) } " "
                    @if *has_queen {
                        svg viewBox="0 0 100 100" role="img"
                            aria-label=(cx.text(msg!(legend_queen))) {
                            use href="#queen" {}
                        }
                    } @else {
                        div.column style={ "--share:" (*count as f64 / levels.len() as f64) } {}
                        @if *count == 0 { b.foreground.failure { "✗ 0" } } @else { b { (count) } }
                    }
                }
            }
        }
    }
}
