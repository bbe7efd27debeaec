//! The panes of the Search view. Each has one file, with a widget and all that the panel needs to
//! know about it.

mod arrays;
mod code;
mod levels;
mod score;
mod solutions;
mod stack;
mod traced;
mod tree;
mod widget;

pub use code::width_of_both;
pub use solutions::listed;
pub use widget::{PaneData, PaneSize};

use ratatui::prelude::*;

use crate::app::Pane;
use widget::PaneWidget;

/// Calls `$then` with the widget of `$pane`. This is the one place that pairs them.
macro_rules! with_widget {
    ($pane:expr, $data:expr, |$widget:ident| $then:expr) => {
        match $pane {
            Pane::Code => code::CodePane::new($data).map(|$widget| $then),
            Pane::Arrays if $data.view.traced.is_some() => {
                traced::VariablesPane::new($data).map(|$widget| $then)
            }
            Pane::Output => traced::OutputPane::new($data).map(|$widget| $then),
            Pane::Arrays => arrays::ArraysPane::new($data).map(|$widget| $then),
            Pane::Stack => stack::StackPane::new($data).map(|$widget| $then),
            Pane::Tree => tree::TreePane::new($data).map(|$widget| $then),
            Pane::Levels => levels::LevelsPane::new($data).map(|$widget| $then),
            Pane::Solutions => solutions::SolutionsPane::new($data).map(|$widget| $then),
            Pane::Score => score::ScorePane::new($data).map(|$widget| $then),
        }
    };
}

pub fn least_width(pane: Pane, data: PaneData) -> Option<u16> {
    with_widget!(pane, data, |widget| widget.least_width())
}

pub fn size_needed(pane: Pane, data: PaneData, width: u16) -> Option<PaneSize> {
    with_widget!(pane, data, |widget| widget.size_needed(width))
}

/// Draws a pane and its border, which fill `area`.
pub fn render(pane: Pane, data: PaneData, area: Rect, buf: &mut Buffer) {
    let note = data.app.note_on(pane, data.view);
    data.context.section_with_note(pane.name(), note, area.width).render(area, buf);
    with_widget!(pane, data, |widget| {
        widget.render(area.inner(Margin::new(1, 1)), buf);
    });
}
