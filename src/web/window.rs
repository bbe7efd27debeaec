//! How the window is shared between the boards, the panel and the controls.
//!
//! ```text
//!  header              header       header              boards   header
//!  boards  panel       boards       boards  caption     boards   panel
//!  caption             caption      panel               boards   panel
//!  controls            panel        controls            caption  controls
//!                      controls
//!  Wide                Upright      CaptionBeside       Sideways
//! ```
//!
//! Every length is in `rem`, the CSS unit that equals the page's font size. None depends on the
//! step, so no control moves while the search runs.

use crate::app::View;

// These follow the style sheets.
pub const GAP: f64 = 0.375;
const HEADER: f64 = 2.75;
const CAPTION: f64 = 5.0;
const BUTTONS: f64 = 3.75;
const TIMELINE: f64 = 2.375;
/// What a wide window has above and below its boards, and beside its boards and panel.
const WIDE_MARGINS: Area = Area { width: 3.0, height: 12.5 };

/// Boards are no smaller than this, so that a pane cannot crowd them out.
const LEAST_BOARD: f64 = 8.0;
const LEAST_CAPTION_WIDTH: f64 = 9.25;
/// The header, the buttons and the panes' tabs all fit in this.
const LEAST_PANEL_WIDTH: f64 = 19.5;
/// With no pane, a wide window leaves this much to the tabs.
const TABS_WIDTH: f64 = 28.0;
/// The shorter side of a tablet is at least this long, and so is a phone's longer side.
const TABLET: f64 = 34.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub width: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window(Area);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Arrangement {
    Wide,
    Upright,
    CaptionBeside,
    Sideways,
}

/// What the panel of a view asks for.
#[derive(Clone, Copy)]
pub struct PanelNeeds {
    /// `None` if it has no pane.
    pub width: Option<f64>,
    pub least_height: f64,
    pub most_height: f64,
}

/// The panel gets what the boards leave.
pub struct Layout {
    pub arrangement: Arrangement,
    pub boards: Area,
}

impl Default for Window {
    fn default() -> Self {
        Self::new(80.0, 45.0)
    }
}

impl Window {
    /// In a window that is too short for every part, the page is taller than it, and scrolls.
    pub fn new(width: f64, height: f64) -> Self {
        let is_landscape = width >= TABLET && width > height;
        Self(Area { width, height: height.max(if is_landscape { 18.0 } else { 28.0 }) })
    }

    pub fn height(self) -> f64 {
        self.0.height
    }

    /// It shows one pane at a time.
    pub fn is_phone(self) -> bool {
        self.0.width.min(self.0.height) < TABLET
    }

    /// It has room for the buttons that other windows leave to the menu.
    pub fn is_wide(self) -> bool {
        self.is_landscape() && self.0.width >= 58.0 && !self.is_phone()
    }

    /// The header then has the two buttons of a bug as well.
    pub fn is_extra_wide(self) -> bool {
        self.is_wide() && self.0.width >= 63.0
    }

    fn is_landscape(self) -> bool {
        self.0.width >= TABLET && self.0.width > self.0.height
    }

    /// The most that the panel can have. A wide window's board gives up a third at most, to make
    /// the panel `wanted_width` wide.
    pub fn panel_room(self, view: View, wanted_width: f64) -> Area {
        let Area { width, height } = self.0;
        let free = self.free_height(view);
        if self.is_wide() {
            let width = width - WIDE_MARGINS.width;
            let height = height - WIDE_MARGINS.height;
            let boards = match view {
                View::Compare => (0.64 * width).min(width - 23.0),
                _ => (0.47 * width).min(height),
            };
            Area { width: wanted_width.clamp(width - boards, width - boards * 2.0 / 3.0), height }
        } else if self.is_landscape() {
            Area { width: width - self.left_column() - 3.0 * GAP, height: free }
        } else {
            let height = match view {
                View::Compare => free - CAPTION - self.lane_text() - LEAST_BOARD,
                _ if self.is_phone() => free - LEAST_BOARD,
                _ => (free - CAPTION) / 2.0,
            };
            Area { width: width - 2.0 * GAP, height }
        }
    }

    pub fn layout(self, view: View, panel: PanelNeeds) -> Layout {
        let Area { width, height } = self.0;
        if self.is_wide() {
            let width = width - WIDE_MARGINS.width - panel.width.unwrap_or(TABS_WIDTH);
            let boards = Area { width, height: height - WIDE_MARGINS.height };
            Layout { arrangement: Arrangement::Wide, boards }
        } else if self.is_landscape() {
            let width = self.left_column();
            // In a narrow lane the figures wrap, so Compare takes all the height that there is.
            let wanted = if view == View::Compare { height } else { width };
            let boards = Area { width, height: wanted.min(height - CAPTION) };
            Layout { arrangement: Arrangement::Sideways, boards }
        } else {
            self.upright(view, panel)
        }
    }

    /// The caption stands wherever it leaves the board larger.
    fn upright(self, view: View, panel: PanelNeeds) -> Layout {
        let width = self.0.width - 2.0 * GAP;
        let free = self.free_height(view);
        let left_by_panel =
            |height: f64| height - (height / 2.0).min(panel.most_height).max(panel.least_height);
        if view == View::Compare {
            let side = left_by_panel(free - CAPTION - self.lane_text()).min(width / 2.0);
            let boards = Area { width, height: side.max(LEAST_BOARD) + self.lane_text() };
            return Layout { arrangement: Arrangement::Upright, boards };
        }
        let above_caption = left_by_panel(free - CAPTION).min(width);
        let beside_caption = left_by_panel(free).min(width - LEAST_CAPTION_WIDTH);
        let (arrangement, side) = if above_caption >= beside_caption {
            (Arrangement::Upright, above_caption.max(LEAST_BOARD))
        } else {
            (Arrangement::CaptionBeside, beside_caption.max(LEAST_BOARD))
        };
        Layout { arrangement, boards: Area { width: side, height: side } }
    }

    /// What the header and the controls leave, where the window is not wide.
    fn free_height(self, view: View) -> f64 {
        self.0.height - HEADER - BUTTONS - if view == View::Search { TIMELINE } else { 0.0 }
    }

    /// Of the Sideways arrangement. It is the same in every view, since the header stands beside
    /// it.
    fn left_column(self) -> f64 {
        let Area { width, height } = self.0;
        let wanted = (height - CAPTION).max(LEAST_PANEL_WIDTH);
        wanted.min(0.55 * width).min(width - LEAST_PANEL_WIDTH - 3.0 * GAP)
    }

    /// The height of a lane in Compare, without its board. A phone leaves out the strategy's rule.
    fn lane_text(self) -> f64 {
        if self.is_phone() { 6.6 } else { 11.7 }
    }
}
