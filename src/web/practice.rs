//! The Practice view: a board to fill by hand, its queens, and its safe squares.

use maud::{Markup, html};

use super::board;
use super::context::{Body, Context};
use crate::app::{Action, PracticeAction, SafeSquares};

pub fn body(cx: &Context) -> Body {
    let view = cx.app.practice_view();
    let queens = html! {
        p.pairs { @for pair in &view.pairs { (cx.phrase(pair)) } }
        p { (cx.phrase(&view.attacks)) " " (cx.phrase(&view.reachable)) }
    };
    let chart = match &view.chart {
        Some(levels) => chart(cx, levels),
        None => html! { p.faint { (cx.text(msg!(practice_chart_hidden))) } },
    };
    let on_pick = |square| Action::Practice(PracticeAction::Toggle(Some(square)));
    Body {
        boards: board::board(cx, 0, &view.scene, Some(on_pick)),
        panel: html! {
            (cx.pane(msg!(practice_your_queens), Some(view.tally), queens))
            (cx.pane(view.chart_title, None, chart))
        },
        sentence: view.sentence,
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
                        svg viewBox="0 0 100 100" role="img" aria-label=(cx.text(msg!(legend_queen))) {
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
