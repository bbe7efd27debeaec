//! The Compare view: two boards on one clock, over a chart of all five strategies.

use ratatui::layout::Rect;

use super::board::{self, Scene, Tile, miniature};
use super::canvas::{Canvas, centred, inset, split_bottom, split_left, split_top, width, wrap};
use crate::app::{Action, App, Compare, Runner, Side};
use crate::numbers::grouped;
use crate::search::Event;
use crate::strategy::Strategy;

const CHART_ROWS: u16 = 6;
/// Two buttons and the longest name.
const NAME_WIDTH: u16 = 23;

pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) -> Rect {
    let compare = &app.compare;
    let (rest, banner) = split_bottom(area, 1);
    let (top, chart_area) = split_bottom(rest, CHART_ROWS);
    let (left, right) = split_left(top, top.width / 2);
    for (place, side) in [(left, Side::Left), (right, Side::Right)] {
        runner(
            canvas,
            inset(place),
            &compare.runners[side as usize],
            side,
            !app.settings.hides_attacks,
        );
    }
    chart(canvas, inset(chart_area), compare);
    let finder = compare.runners.iter().find(|runner| runner.solver.solution().is_some());
    let sentence = match (compare.clock(), finder) {
        (0, _) => "Both take one step on each tick. Space starts the clock.".to_owned(),
        (ticks, _) if compare.is_finished() => {
            format!("Both have finished, at tick {}.", grouped(ticks))
        }
        (ticks, Some(finder)) => {
            format!("Tick {}: {} has found a solution.", grouped(ticks), finder.strategy.name())
        }
        (ticks, None) => format!("Tick {}", grouped(ticks)),
    };
    canvas.banner(banner, &sentence, canvas.theme.bar);
    banner
}

fn runner(canvas: &mut Canvas, area: Rect, runner: &Runner, side: Side, shows_attacks: bool) {
    let (theme, solver) = (canvas.theme, &runner.solver);
    canvas.target(split_top(area, 1).0, Action::NextStrategy(side));
    let area = canvas.heading(area, &format!("{} {}", side as u8 + 1, runner.strategy.name()));
    // Every rule gets the rows of the longest, so that the two boards stay level.
    let rule_rows = Strategy::ALL
        .iter()
        .map(|strategy| wrap(strategy.rule(), area.width).len() as u16)
        .fold(0, u16::max);
    let (rule, rest) = split_top(area, rule_rows);
    canvas.paragraph(rule, runner.strategy.rule(), theme.text);

    let (place, counters) = split_bottom(rest, 2);
    canvas
        .pen(counters, 0)
        .put("placements ", theme.faint)
        .put(&figure(runner.placements(), area.width.saturating_sub(11)), theme.text);
    let state = if solver.is_finished() { "  finished" } else { "" };
    canvas
        .pen(counters, 1)
        .put("solutions  ", theme.faint)
        .put(&grouped(runner.solutions), theme.text)
        .put(state, theme.good);

    let board = solver.board();
    if board::scale(board.size(), place.width, place.height) == 0 {
        return miniature::draw(
            canvas,
            centred(place, board.size().n().into(), place.height),
            &board,
        );
    }
    let scene = if solver.solution().is_some() {
        Scene::solved(board, theme.solution)
    } else {
        let mut scene = Scene::new(board, shows_attacks);
        match solver.last_step() {
            Some(Event::Place(queen)) => scene.set(queen, Tile::Marked(theme.place)),
            Some(Event::Remove(queen)) => scene.set(queen, Tile::Ghost),
            None => {}
        }
        scene
    };
    board::draw(canvas, place, &scene);
}

/// Both halves share one logarithmic scale.
fn chart(canvas: &mut Canvas, area: Rect, compare: &Compare) {
    let theme = canvas.theme;
    let half = area.width.saturating_sub(NAME_WIDTH) / 2;
    let rows = canvas.heading(area, "Placements, log scale");
    let columns =
        [split_left(split_left(area, NAME_WIDTH).1, half).0, split_left(area, NAME_WIDTH + half).1];
    for (column, title) in columns.into_iter().zip([" first solution ", " all solutions "]) {
        canvas.pen(column, 0).skip(1).put(title, theme.accent);
    }
    let largest = Strategy::ALL
        .iter()
        .filter_map(|&strategy| compare.effort(strategy))
        .map(|effort| effort.to_all)
        .fold(1, u128::max);
    let figure_width = width(&grouped(largest)).clamp(4, (half / 2).max(10));
    let room = f64::from(half.saturating_sub(figure_width + 2));

    for (row, strategy) in (0..).zip(Strategy::ALL) {
        let mut pen = canvas.pen(rows, row);
        for side in [Side::Left, Side::Right] {
            let is_chosen = compare.runners[side as usize].strategy == strategy;
            let (text, style) = if is_chosen {
                (format!("[{}]", side as u8 + 1), theme.accent)
            } else {
                ("[ ]".to_owned(), theme.rule)
            };
            pen.button(&text, style, Action::SetStrategy(side, strategy));
        }
        pen.skip(1).put(strategy.name(), theme.text);
        let Some(effort) = compare.effort(strategy) else {
            pen.leave(2 * half).put("  counting…", theme.faint);
            continue;
        };
        for (column, placements) in columns.into_iter().zip([effort.to_first, Some(effort.to_all)])
        {
            let text = placements
                .map_or_else(|| "none".to_owned(), |placements| figure(placements, figure_width));
            let share = placements
                .map_or(0.0, |placements| (placements as f64).ln_1p() / (largest as f64).ln_1p());
            let mut pen = canvas.pen(column, row + 1);
            pen.put(&format!(" {text:>0$} ", usize::from(figure_width)), theme.text).repeat(
                '■',
                (share * room).round() as u16,
                theme.accent,
            );
        }
    }
}

/// A number in full if it fits, and otherwise as a power of ten.
fn figure(number: u128, room: u16) -> String {
    let full = grouped(number);
    if width(&full) <= room { full } else { format!("{number:.2e}") }
}
