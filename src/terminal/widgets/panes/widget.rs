//! What a pane is given, and what it must say of its size.

use ratatui::prelude::*;

use crate::app::{App, SearchView};
use crate::terminal::widgets::context::DrawContext;

/// All that a pane may draw from.
#[derive(Clone, Copy)]
pub struct PaneData<'a> {
    pub app: &'a App,
    pub view: &'a SearchView,
    pub context: &'a DrawContext,
}

/// The room that a pane needs inside its border. It does not change from step to step.
#[derive(Clone, Copy, Default)]
pub struct PaneSize {
    /// The width that it needs when it stands beside another pane.
    pub width: u16,
    pub height: u16,
    /// The height at which it is no longer cramped.
    pub preferred_height: u16,
    /// Whether it makes use of more than that.
    pub grows: bool,
}

pub trait PaneWidget {
    /// Narrower than this, it is not shown.
    fn least_width(&self) -> u16;

    fn size_needed(&self, width: u16) -> PaneSize;

    /// `area` is inside the pane's border.
    fn render(&self, area: Rect, buf: &mut Buffer);
}

impl PaneSize {
    pub(super) fn exactly(width: u16, height: usize) -> Self {
        Self { width, height: height as u16, preferred_height: height as u16, grows: false }
    }
}
