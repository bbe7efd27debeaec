//! The panel beside the board: which panes it has room for, and where each goes.

use ratatui::layout::Constraint::{Length, Min};
use ratatui::layout::{Flex, Spacing};
use ratatui::prelude::*;

use crate::app::{Action, App, AppAction, Pane};
use crate::ui::panes::{self, Need, Sources};

pub struct Panel {
    area: Rect,
    /// Each with its border, in the order of drawing.
    pub places: Vec<(Pane, Rect)>,
}

type Shelf = Vec<(Pane, Need)>;

/// The panes to show if there is room, the most wanted first.
pub fn wanted(app: &App, sources: Sources) -> Vec<Pane> {
    let chosen = app.panes.chosen().unwrap_or(&[Pane::Solutions]);
    let all = [Pane::Score].into_iter().chain(chosen.iter().copied());
    all.filter(|&pane| panes::least_width(pane, sources).is_some()).collect()
}

impl Panel {
    pub fn new(app: &App, wanted: &[Pane], sources: Sources, area: Rect) -> Self {
        let inside = area.inner(Margin::new(1, 1));
        let spare = |shelves: &[Shelf]| {
            (inside.height + 1).checked_sub(
                shelves.iter().map(|shelf| tallest(shelf, |need| need.height) + 1).sum(),
            )
        };
        let mut shown: Vec<(Pane, Need)> = Vec::new();
        let mut offer = |pane: Pane, need: Option<Need>| {
            let more = [&shown[..], &Vec::from_iter(need.map(|need| (pane, need)))].concat();
            let is_narrow = panes::least_width(pane, sources) > Some(inside.width);
            if !is_narrow && (shown.is_empty() || spare(&shelves(&more, inside.width)).is_some()) {
                shown = more;
            }
        };
        // Until there is a choice, the code fills whatever room the others leave when at ease.
        let is_filled = app.panes.chosen().is_none();
        for &pane in wanted.iter().chain(is_filled.then_some(&Pane::Code)) {
            let need = panes::need(pane, sources, inside.width);
            offer(
                pane,
                need.map(|need| if is_filled { Need { height: need.ease, ..need } } else { need }),
            );
        }

        let shelves = shelves(&shown, inside.width);
        let mut spare = spare(&shelves).unwrap_or(0);
        let heights = shelves.iter().map(|shelf| {
            let least = tallest(shelf, |need| need.height);
            let more = spare.min(tallest(shelf, |need| need.ease) - least);
            spare -= more;
            (if shelf.iter().any(|(_, need)| need.grows) { Min } else { Length })(least + more + 2)
        });
        let joined = |layout: Layout| layout.spacing(Spacing::Overlap(1)).flex(Flex::Legacy);
        let mut places = Vec::new();
        for (shelf, &row) in
            shelves.iter().zip(joined(Layout::vertical(heights)).split(area).iter())
        {
            let widths = shelf.iter().map(|(_, need)| Length(need.width + 2));
            places.extend(
                shelf
                    .iter()
                    .map(|&(pane, _)| pane)
                    .zip(joined(Layout::horizontal(widths)).split(row).iter().copied()),
            );
        }
        Self { area, places }
    }

    pub fn render(&self, sources: Sources, buf: &mut Buffer) {
        for &(pane, area) in &self.places {
            panes::render(pane, sources, area, buf);
        }
        // The panes' keys do not work while the class predicts.
        if sources.score.is_none() && !self.places.is_empty() {
            self.tabs(sources, buf);
        }
    }

    /// Names the closed panes on the bottom border, as loosely spaced as there is room for.
    fn tabs(&self, sources: Sources, buf: &mut Buffer) {
        let (stage, border) =
            (sources.stage, Rect { y: self.area.bottom() - 1, height: 1, ..self.area });
        let border = border.inner(Margin::new(1, 0));
        let is_closed = |pane: &Pane| self.places.iter().all(|(open, _)| open != pane);
        let line = |(between, after_key): (&'static str, &str)| {
            let mut line = stage.buttons();
            for pane in Pane::all()
                .filter(is_closed)
                .filter(|&pane| panes::least_width(pane, sources).is_some())
            {
                let open = Action::App(AppAction::TogglePane(pane));
                line.push(if line.width() == 0 { " " } else { between }, None);
                line.push(Span::styled(pane.key().to_string(), stage.theme.strong), open);
                line.push(Span::styled(format!("{after_key}{pane:?}"), stage.theme.faint), open);
            }
            line.push(if line.width() == 0 { "" } else { " " }, None);
            line
        };
        let roomy = [("  ", " "), (" ", " ")]
            .map(line)
            .into_iter()
            .find(|line| line.width() <= border.width);
        roomy.unwrap_or_else(|| line((" ", ""))).render(border, buf);
    }
}

/// Neighbours share a shelf where they fit side by side.
fn shelves(shown: &[(Pane, Need)], width: u16) -> Vec<Shelf> {
    let mut shelves: Vec<Shelf> = Vec::new();
    // In the order of their keys, but the stack is narrow, and sits well beside the code.
    let mut shown = shown.to_vec();
    shown.sort_by_key(|&(pane, _)| {
        (pane != Pane::Score, !matches!(pane, Pane::Code | Pane::Stack), pane as u8)
    });
    for (pane, need) in shown {
        match shelves.last_mut() {
            Some(shelf)
                if shelf.iter().map(|(_, need)| need.width + 1).sum::<u16>() + need.width
                    <= width =>
            {
                shelf.push((pane, need));
            }
            _ => shelves.push(vec![(pane, need)]),
        }
    }
    shelves
}

fn tallest(shelf: &Shelf, height: fn(&Need) -> u16) -> u16 {
    shelf.iter().map(|(_, need)| height(need)).fold(0, u16::max)
}
