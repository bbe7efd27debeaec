//! Writing the address that opens the app as it is now.

use itertools::Itertools;

use super::Part;
use crate::app::{App, Compare, Mode, Settings, Speed, View};
use crate::program::spelling;
use crate::puzzle::{Pair, Size, Square};
use crate::timeline::StepSize;

#[derive(Default)]
struct Parts(Vec<Part>);

/// Without its `#`, and empty for the usual board. It leaves out what the browser has chosen, so
/// that each reader gets their own language and theme.
pub fn fragment(app: &App, preferred: Settings) -> String {
    let mut parts = Parts::default();
    parts.add_if(app.size() != Size::default(), "n", app.size().n());
    for flag in app.program().flags().split(" --").skip(1) {
        let (name, value) = flag.split_once(' ').unwrap_or((flag, ""));
        parts.add(name, value);
    }
    parts.add_if(app.view != View::Search, "view", spelling(&app.view));
    match app.view {
        View::Search => add_search(&mut parts, app),
        View::Solutions => {
            parts.add_if(app.gallery.selected > 1, "solution", app.gallery.selected);
            parts.add_if(app.gallery.is_folded, "families", "");
        }
        View::Practice => {
            let queens = &app.practice.queens;
            parts.add_if(!queens.is_empty(), "queens", squares(app, queens));
        }
        View::Compare => add_race(&mut parts, app),
    }
    let (settings, playback) = (app.settings, app.playback().unwrap_or(&app.search.playback));
    parts.add_if(playback.speed != Speed::default(), "speed", playback.speed);
    parts.add_if(playback.passes_solutions, "no-pauses", "");
    parts.add_if(settings.hides_attacks, "no-attacks", "");
    parts.add_if(settings.no_motion && !preferred.no_motion, "no-motion", "");
    parts.add_if(settings.theme != preferred.theme, "theme", spelling(&settings.theme));
    parts.add_if(settings.locale != preferred.locale, "locale", spelling(&settings.locale));
    if let Some(panes) = app.panes.chosen() {
        parts.add("panes", panes.iter().map(spelling).join(","));
    }
    parts.0.iter().join("&")
}

fn add_search(parts: &mut Parts, app: &App) {
    let (playhead, mode, step_size) = (&app.search.playhead, app.search.mode, app.search.step_size);
    // An answer on show is linked as its question.
    let step = playhead.step().saturating_sub(matches!(mode, Mode::Reveal(_)).into());
    parts.add_if(step > 0, "step", step);
    parts.add_if(step_size != StepSize::Steps, "stop-at", spelling(&step_size));
    let stops = playhead.stops_since_step(step_size);
    parts.add_if(stops > 0, "advance", stops);
    match mode {
        Mode::Watch => {}
        Mode::Point(square) | Mode::Inspect(square) => {
            parts.add("inspect", squares(app, &[square]))
        }
        Mode::Ask(_) | Mode::Reveal(_) => parts.add("predict", ""),
    }
}

fn add_race(parts: &mut Parts, app: &App) {
    let strategies = app.compare.racers.each_ref().map(|racer| racer.runner.strategy);
    let names = strategies.map(|strategy| strategy.name()).join(",");
    parts.add_if(strategies != Compare::USUAL_STRATEGIES, "strategies", names);
    let step = app.compare.seekable_step();
    parts.add_if(step > 0, "step", step);
}

/// As in `1,1;3,2`, which needs no escapes in an address.
fn squares(app: &App, squares: &[Square]) -> String {
    let pairs = squares.iter().map(|&square| app.program().pair(square));
    pairs.map(|Pair { row, column }| format!("{row},{column}")).join(";")
}

impl Parts {
    fn add(&mut self, name: &str, value: impl ToString) {
        self.0.push(Part { name: name.to_owned(), value: value.to_string() });
    }

    fn add_if(&mut self, is_wanted: bool, name: &str, value: impl ToString) {
        if is_wanted {
            self.add(name, value);
        }
    }
}
