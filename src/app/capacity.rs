//! What a front end tells the app about its layout.

use super::search::Pane;

/// What the layout has room for. Some keys depend on it: ↓ in the gallery moves by one row.
#[derive(Clone, Debug, Default)]
pub struct Capacity {
    pub panes: Vec<Pane>,
    /// How many solutions the list shows.
    pub listed: u64,
    pub tiles: Grid,
    pub help_pages: usize,
}

/// How many tiles the gallery shows: at least one.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub across: u64,
    pub down: u64,
}

impl Default for Grid {
    fn default() -> Self {
        Self { across: 1, down: 1 }
    }
}
