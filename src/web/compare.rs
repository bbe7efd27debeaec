//! The Compare view: two boards on one clock, and a chart of all five strategies.

use maud::{Markup, html};

use super::board;
use super::body::Body;
use super::context::{Context, bar};
use super::panel::{PaneBox, PaneSize, Panel};
use crate::app::{Action, Chart, CompareAction, Lane, Side};
use crate::messages::Message;
use crate::strategy::Strategy;

/// A longer number does not fit a phone's chart, so then every large one is rounded.
const LARGEST_EXACT: u128 = 99_999_999_999;

pub fn body(cx: &Context) -> Body {
    let count = if cx.app.compare.most_steps() <= LARGEST_EXACT {
        Message::exact
    } else {
        Message::rounded
    };
    let view = cx.app.compare_view(count);
    let [left, right] = &view.lanes;
    // The chart is whole at its most height, and shows two strategies at its least.
    let size = PaneSize { row: 0, width: 20.0, least_height: 7.5, most_height: 14.0 };
    let html = cx.pane(msg!(race_chart_title), None, chart(cx, &view.charts));
    Body {
        boards: html! { (lane(cx, Side::Left, left)) (lane(cx, Side::Right, right)) },
        panel: Panel::of(cx, vec![PaneBox { name: msg!(page_chart), size, html }], cx.tab),
        sentence: view.sentence,
    }
}

fn lane(cx: &Context, side: Side, lane: &Lane) -> Markup {
    let name =
        if side == Side::Left { msg!(page_left_strategy) } else { msg!(page_right_strategy) };
    html! {
        div.lane {
            select aria-label=(cx.text(name)) {
                @for &strategy in Strategy::ALL {
                    @let choose = Action::Compare(CompareAction::SetStrategy(side, strategy));
                    option selected[strategy == lane.strategy] value=(cx.command(choose)) {
                        (cx.text(strategy.title()))
                    }
                }
            }
            (board::board(cx, side as usize, &lane.scene, None))
            div.figures {
                p {
                    span.faint { (cx.text(msg!(race_placements))) } " "
                    b.foreground.now { (cx.text(&lane.placements)) }
                }
                p {
                    span.faint { (cx.text(msg!(race_solution_count))) } " "
                    b.foreground.solved { (cx.text(&lane.solutions)) }
                }
                p {
                    span.faint { (cx.text(&lane.steps)) } " "
                    @if lane.is_finished {
                        span.foreground.solved { (cx.text(msg!(race_finished))) }
                    }
                }
            }
            p.rule { (cx.text(&lane.rule)) }
        }
    }
}

fn chart(cx: &Context, charts: &[Chart; 2]) -> Markup {
    html! {
        table.chart {
            tr { td {} @for chart in charts { th.faint scope="col" { (cx.text(&chart.title)) } } }
            @for (row, strategy) in Strategy::ALL.iter().enumerate() {
                tr {
                    th scope="row" { (cx.text(strategy.title())) }
                    @for one in charts.iter().filter_map(|chart| chart.bars.get(row)) {
                        td {
                            (cx.text(&one.figure))
                            (bar(one.length, if one.is_racing { "now" } else { "rest" }))
                        }
                    }
                }
            }
        }
    }
}
