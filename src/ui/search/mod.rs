//! The Search view. Every pane is drawn from the one position on the timeline.

mod arrays;
mod code;
mod layout;
mod levels;
mod list;
mod narration;
mod scene;
mod stack;
mod timeline;
mod tree;

use ratatui::layout::Rect;

use super::canvas::{Canvas, inset, width};
use super::{banner_rows, bars, board};
use crate::app::{Action, App, Mode, Pane, Scope, Search, bindings};
use crate::index::Position;
use crate::numbers::{digits, within};

/// From here up there is usually room for another pane beside the code.
const WIDE_WINDOW: u16 = 140;
/// The panes that would give a prediction away.
const SPOILERS: [Pane; 3] = [Pane::Tree, Pane::Levels, Pane::Solutions];

/// Returns the banner's place, as every view does.
pub fn draw(canvas: &mut Canvas, area: Rect, app: &App) -> Rect {
    let (search, index, language) = (&app.search, app.index.get(), app.settings.language);
    let (position, solver) = (&search.position, search.position.solver());
    let is_predicting = search.mode.is_predicting();
    let open: Vec<Pane> = app
        .panes
        .wanted(area.width >= WIDE_WINDOW)
        .filter(|pane| !(is_predicting && SPOILERS.contains(pane)))
        .collect();
    let needs = layout::Needs {
        size: app.size(),
        open: &open,
        banner_rows: banner_rows(area) + u16::from(is_predicting),
        wants_strip: is_predicting || !open.is_empty(),
    };
    let layout = layout::arrange(area, &needs);

    board::draw(
        canvas,
        layout.board,
        &scene::of(search, !app.settings.hides_attacks, canvas.theme),
    );
    for (pane, place) in layout.panes {
        canvas.drawn.shown.panes.push(pane);
        match pane {
            Pane::Code => code::draw(canvas, place, solver, language),
            Pane::Arrays => arrays::draw(canvas, place, solver, search.mode.pointer(), language),
            Pane::Stack => stack::draw(canvas, place, solver),
            Pane::Tree => tree::draw(canvas, place, position, index),
            Pane::Levels => levels::draw(canvas, place, position, index),
            Pane::Solutions => list::draw(canvas, place, search, index),
        }
    }
    let (sentence, style) = narration::of(search, index, canvas.theme);
    canvas.banner(layout.banner, &sentence, style);
    if is_predicting {
        score(canvas, inset(layout.strip), search);
    } else {
        counters(canvas, inset(layout.strip), position);
    }
    timeline::draw(canvas, inset(layout.timeline), position, index, !is_predicting);
    layout.banner
}

/// Rounds the figures if the exact ones do not fit, and then leaves out the last ones.
fn counters(canvas: &mut Canvas, area: Rect, position: &Position) {
    let theme = canvas.theme;
    let counters = [
        ("placements ", position.counts().placements()),
        ("removals ", position.removals()),
        ("solutions ", position.solutions()),
        ("tests ", position.tests()),
        ("dead ends ", position.counts().dead_ends()),
    ];
    let exact: u16 = counters.iter().map(|(name, count)| width(name) + digits(*count) + 2).sum();
    let room = if exact <= area.width + 2 { usize::MAX } else { 4 };
    let mut pen = canvas.pen(area, 0);
    for (name, count) in counters {
        let count = within(count, room);
        if width(name) + width(&count) > pen.room() {
            break;
        }
        pen.put(name, theme.faint).put(&count, theme.text).skip(2);
    }
}

fn score(canvas: &mut Canvas, area: Rect, search: &Search) {
    let theme = canvas.theme;
    let mut pen = canvas.pen(area, 0);
    pen.put(&format!("Score: {} of {}", search.score.right, search.score.asked), theme.accent)
        .skip(3);
    if let Mode::Reveal(_) = search.mode {
        pen.button("Enter asks the next question.", theme.text, Action::Confirm);
        return;
    }
    for binding in bindings(&[Scope::Predict]).filter(|binding| !binding.word.is_empty()).skip(1) {
        if width(binding.label) + width(binding.word) < pen.room() {
            bars::key_hint(&mut pen, binding, 0, binding.word, [theme.accent, theme.text]);
            pen.skip(3);
        }
    }
}
