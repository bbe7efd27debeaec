//! The panel of any view: which panes fit, how they stand in rows, and what has no room.
//!
//! Every length is in `rem`.

use std::ops::Range;

use itertools::Itertools;
use maud::{Markup, html};

use super::context::{Command, Context, Tab};
use super::window::{Area, GAP, PanelNeeds};
use crate::messages::Message;

/// The height of a pane without its text.
pub const TITLE: f64 = 1.95;
/// The width of a pane without its text.
pub const SIDES: f64 = 1.35;
/// The width of a character of code, for each `rem` of its font size.
pub const CHARACTER: f64 = 0.61;
const TABS: f64 = 3.0;
const REMARK: f64 = 1.2;
/// A pane that is shown by itself scrolls, but cannot be read in less than this.
const LEAST_PANE: f64 = 4.75;

/// It does not depend on the step, so that nothing moves.
#[derive(Clone, Copy)]
pub struct PaneSize {
    /// Panes with the same row stand side by side, if each then has its `width`.
    pub row: usize,
    pub width: f64,
    pub least_height: f64,
    pub most_height: f64,
}

pub struct PaneBox {
    pub name: Message,
    pub size: PaneSize,
    pub html: Markup,
}

pub struct Panel {
    pub room: Area,
    pub tabs: Option<Markup>,
    /// In the order of their rows.
    pub panes: Vec<PaneBox>,
    /// The names of what was asked for, but does not fit.
    pub left_out: Vec<Message>,
}

/// Whether these panes, in the order of their rows, fit in `room` under a row of tabs.
pub fn fit_with_tabs(sizes: &[PaneSize], room: Area) -> bool {
    let height = room.height - TABS - REMARK;
    if sizes.len() == 1 { height >= LEAST_PANE } else { heights(sizes, room.width).0 <= height }
}

/// The panes of each row, by their places in `sizes`.
fn rows(sizes: &[PaneSize], width: f64) -> Vec<Range<usize>> {
    let mut rows: Vec<Range<usize>> = Vec::new();
    for (at, size) in sizes.iter().enumerate() {
        let fits =
            |start: usize| sizes[start..=at].iter().map(|it| it.width + GAP).sum::<f64>() <= width;
        match rows.last_mut() {
            Some(row) if sizes[row.start].row == size.row && fits(row.start) => row.end += 1,
            _ => rows.push(at..at + 1),
        }
    }
    rows
}

/// The least and the most height of all the rows.
fn heights(sizes: &[PaneSize], width: f64) -> (f64, f64) {
    let mut least = 0.0;
    let mut most = 0.0;
    for row in rows(sizes, width) {
        let gap = if row.start == 0 { 0.0 } else { GAP };
        let row = &sizes[row];
        least += gap + row.iter().map(|size| size.least_height).fold(0.0, f64::max);
        most += gap + row.iter().map(|size| size.most_height).fold(0.0, f64::max);
    }
    (least, most)
}

impl Panel {
    /// All of `panes` if they fit. Otherwise they take turns, and the first is open at first.
    pub fn of(cx: &Context, panes: Vec<PaneBox>, tab: Tab) -> Self {
        let room = cx.window.panel_room(cx.app.view, 0.0);
        let mut panel = Self { room, tabs: None, panes, left_out: Vec::new() };
        let all_fit = heights(&panel.sizes(), room.width).0 <= room.height;
        if panel.panes.len() == 1 && room.height < LEAST_PANE {
            panel.left_out.push(panel.panes.remove(0).name);
        } else if panel.panes.len() > 1 && (cx.window.is_phone() || !all_fit) {
            let open = match tab {
                Tab::Usual => Some(0),
                Tab::Open(at) => Some(at),
                Tab::Closed => None,
            };
            let buttons = html! {
                @for (at, pane) in panel.panes.iter().enumerate() {
                    @let next = if open == Some(at) { Tab::Closed } else { Tab::Open(at) };
                    button aria-pressed=(open == Some(at))
                        data-command=(cx.command(Command::SetTab(next))) {
                        (cx.text(&pane.name))
                    }
                }
            };
            panel.tabs = Some(buttons);
            panel.panes = Vec::from_iter(open.and_then(|at| panel.panes.into_iter().nth(at)));
        }
        panel
    }

    fn sizes(&self) -> Vec<PaneSize> {
        self.panes.iter().map(|pane| pane.size).collect()
    }

    pub fn needs(&self) -> PanelNeeds {
        let (least, most) = heights(&self.sizes(), self.room.width);
        let tabs = if self.tabs.is_some() { TABS } else { 0.0 };
        let others = tabs + if self.left_out.is_empty() { 0.0 } else { REMARK };
        PanelNeeds {
            width: (!self.panes.is_empty()).then_some(self.room.width),
            least_height: least + others,
            most_height: most + others,
        }
    }

    pub fn draw(&self, cx: &Context) -> Markup {
        html! {
            div.panel {
                @if let Some(tabs) = &self.tabs {
                    div.tabs data-key="tabs" role="group"
                        aria-label=(cx.text(msg!(help_panes_group))) {
                        (tabs)
                    }
                }
                div.panes data-key="panes" {
                    @for row in rows(&self.sizes(), self.room.width) { (self.draw_row(cx, row)) }
                    @if !self.left_out.is_empty() {
                        @let panes = Message::list(self.left_out.clone());
                        p.no-room.foreground.pointer { (cx.text(msg!(pane_no_room_for, panes))) }
                    }
                }
            }
        }
    }

    fn draw_row(&self, cx: &Context, row: Range<usize>) -> Markup {
        let (least, most) = heights(&self.sizes()[row.clone()], self.room.width);
        let panes = &self.panes[row];
        // A pane that is by itself takes whatever there is.
        let least = if self.panes.len() == 1 { 0.0 } else { least };
        let widths =
            panes.iter().map(|pane| format!("minmax(0,{:.0}fr)", pane.size.width)).join(" ");
        html! {
            div.row data-key=(cx.text(&panes[0].name))
                style=(format!("--least:{least:.1}rem;--most:{most:.1}rem;--widths:{widths}")) {
                @for pane in panes { (pane.html) }
            }
        }
    }
}
