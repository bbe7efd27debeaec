//! The Search view: the board, and a panel of panes beside it.

mod panel;
mod timeline;

pub use timeline::draw_timeline;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::board::{BoardSize, beside_panel, draw_board};
use super::context::DrawContext;
use super::panes::{self, PaneData, SolutionsPane};
use crate::app::{Action, App, Capacity, Pane, SearchAction, SearchView, Sentence};
use panel::Panel;

pub struct SearchWidget<'a> {
    app: &'a App,
    context: &'a DrawContext,
    view: SearchView,
    board: Rect,
    panel: Panel,
    remark: Rect,
}

impl<'a> SearchWidget<'a> {
    pub fn new(app: &'a App, context: &'a DrawContext, area: Rect) -> Self {
        let view = app.search_view();
        let data = PaneData { app, view: &view, context };
        let wanted = panel::wanted(data, false);
        let widgets = wanted.iter().filter_map(|&pane| panes::widget(pane, data));
        let least = widgets.map(|it| it.size_needed(area.width).least_width).max();
        let lay_out = |least: Option<u16>| {
            let [board, side] = beside_panel(app.size(), least.map(|least| least + 2), area);
            (board, Panel::new(data, side))
        };
        let (mut board, mut panel) = lay_out(least);
        // For two listings, or a wide one, the board gives up a third at most. It keeps its large
        // queens.
        if let Some(wanted) = panes::width_to_ask_for(&view) {
            let scale = |area: Rect| {
                BoardSize::within(app.size(), area.width, area.height).map_or(0, BoardSize::scale)
            };
            let (smaller, wider) = lay_out(Some(wanted).max(least));
            if wider.shows(Pane::Code)
                && scale(smaller) >= 2
                && 3 * scale(smaller) >= 2 * scale(board)
            {
                board = smaller;
                panel = wider;
            }
        }
        // With no panel at all, a row under the board says what has no room.
        let needs_remark = panel.places.is_empty() && !panel.left_out.is_empty();
        let [board, remark] =
            board.layout(&Layout::vertical([Fill(1), Length(needs_remark.into())]));
        Self { app, context, view, board, panel, remark }
    }

    /// Gives the sentence for the caption.
    pub fn draw(self, buf: &mut Buffer) -> Sentence {
        let scene = &self.app.motion.show(0, &self.view.scene);
        let on_pick = |square| Action::Search(SearchAction::Pick(square));
        draw_board(scene, self.context, Some(on_pick), self.board, buf);
        let data = PaneData { app: self.app, view: &self.view, context: self.context };
        self.panel.render(data, buf);
        if !self.remark.is_empty() {
            self.panel.tabs(data, self.remark, buf);
        }
        self.view.into_sentence(self.panel.shows(Pane::Code))
    }

    pub fn capacity(&self) -> Capacity {
        let places = &self.panel.places;
        let list = places.iter().find(|(pane, _)| *pane == Pane::Solutions);
        let data = PaneData { app: self.app, view: &self.view, context: self.context };
        Capacity {
            panes: places.iter().map(|&(pane, _)| pane).collect(),
            listed: list.zip(self.view.counters.as_ref()).map_or(0, |((_, area), counters)| {
                SolutionsPane { data, counters }.listed(area.inner(Margin::new(1, 1)))
            }),
            ..Capacity::default()
        }
    }
}
