//! A scrollbar on the border to the right of a list.

use std::ops::Range;

use ratatui::prelude::*;
use ratatui::widgets::{Scrollbar, ScrollbarState};

use super::context::DrawContext;
use crate::app::Action;

/// `area` is the list's own, and `scroll_to` gives the action that brings an item to the top.
/// Nothing is drawn if all `total` items are in sight.
pub fn draw_scrollbar(
    in_sight: Range<u64>,
    total: u64,
    scroll_to: fn(u64) -> Action,
    context: &DrawContext,
    area: Rect,
    buf: &mut Buffer,
) {
    let visible = in_sight.end - in_sight.start;
    if visible >= total || area.is_empty() {
        return;
    }
    let border = Rect { x: area.right(), width: 1, ..area };
    let last_top = total - visible;
    let mut state = ScrollbarState::new(last_top as usize + 1)
        .viewport_content_length(visible as usize)
        .position(in_sight.start as usize);
    let bar = Scrollbar::default().begin_symbol(None).end_symbol(None).track_symbol(None);
    bar.thumb_symbol("┃").thumb_style(context.theme.faint).render(border, buf, &mut state);
    let gaps = u64::from(border.height.max(2) - 1);
    context.on_slide(border, |cell| scroll_to((cell * last_top + gaps / 2) / gaps));
}
