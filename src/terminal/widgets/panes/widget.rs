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
    /// Narrower than this, it is not shown.
    pub least_width: u16,
    /// The width that it needs when it stands beside another pane.
    pub width: u16,
    pub height: u16,
    /// The height at which it is no longer cramped.
    pub preferred_height: u16,
    /// Whether it makes use of more than that.
    pub grows: bool,
}

pub trait PaneWidget {
    /// In a panel that is `width` wide inside.
    fn size_needed(&self, width: u16) -> PaneSize;

    /// `area` is inside the pane's border.
    fn render(&self, area: Rect, buf: &mut Buffer);
}

impl PaneSize {
    pub fn exactly(width: u16, height: usize) -> Self {
        let height = height as u16;
        Self { least_width: width, width, height, preferred_height: height, grows: false }
    }
}
