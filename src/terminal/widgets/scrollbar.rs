//! A scrollbar on the border to the right of a list.

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarState};

use super::context::DrawContext;
use crate::app::Action;

pub struct ListScrollbar<'a> {
    /// The first item in sight, counted from 0.
    pub top: u64,
    pub visible: u64,
    pub total: u64,
    /// The action that brings an item to the top.
    pub scroll_to: fn(u64) -> Action,
    pub context: &'a DrawContext,
}

impl Widget for ListScrollbar<'_> {
    /// `area` is the list's own. Nothing is drawn if all of it is in sight.
    fn render(self, area: Rect, buf: &mut Buffer) {
        if self.visible >= self.total || area.is_empty() {
            return;
        }
        let (border, last_top) =
            (Rect { x: area.right(), width: 1, ..area }, self.total - self.visible);
        let mut state = ScrollbarState::new(last_top as usize + 1)
            .viewport_content_length(self.visible as usize)
            .position(self.top as usize);
        let bar = Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None);
        bar.thumb_symbol("┃").thumb_style(self.context.theme.faint).render(border, buf, &mut state);
        let gaps = u64::from(border.height.max(2) - 1);
        self.context.on_slide(border, |cell| (self.scroll_to)((cell * last_top + gaps / 2) / gaps));
    }
}
