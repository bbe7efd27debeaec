//! The Search view: the board, and a panel of panes beside it.

mod panel;
mod timeline;

pub use timeline::Timeline;

use ratatui::prelude::*;

use super::board::{Board, beside_panel};
use super::panes::{self, Sources};
use super::stage::Stage;
use crate::app::{Action, App, Pane, Room, SearchAction};
use crate::story::Moment;
use panel::Panel;

pub struct SearchView<'a> {
    app: &'a App,
    stage: &'a Stage,
    pub moment: Moment,
    board: Rect,
    panel: Panel,
}

impl<'a> SearchView<'a> {
    pub fn new(app: &'a App, stage: &'a Stage, area: Rect) -> Self {
        let moment = app.moment();
        let sources = Sources::new(app, &moment, stage);
        let wanted = panel::wanted(app, sources);
        let least = wanted.iter().filter_map(|&pane| panes::least_width(pane, sources)).max();
        let [board, side] = beside_panel(app.size(), least.map(|least| least + 2), area);
        let panel = Panel::new(app, &wanted, sources, side);
        Self { app, stage, moment, board, panel }
    }

    pub fn room(&self) -> Room {
        let places = &self.panel.places;
        let list = places.iter().find(|(pane, _)| *pane == Pane::Solutions);
        let sources = Sources::new(self.app, &self.moment, self.stage);
        Room {
            panes: places.iter().map(|&(pane, _)| pane).collect(),
            listed: list
                .map_or(0, |(_, area)| panes::listed(sources, area.inner(Margin::new(1, 1)))),
            ..Room::default()
        }
    }
}

impl Widget for SearchView<'_> {
    fn render(self, _: Rect, buf: &mut Buffer) {
        let scene = &self.app.motion.show(0, &self.moment.scene);
        let on_pick = |square| Action::Search(SearchAction::Pick(square));
        Board { scene, stage: self.stage, on_pick: Some(on_pick) }.render(self.board, buf);
        self.panel.render(Sources::new(self.app, &self.moment, self.stage), buf);
    }
}
