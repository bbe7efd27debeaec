//! The panes of the Search view. Each has one file, with a widget and all that the panel needs to
//! know about it.

mod arrays;
mod code;
mod levels;
mod score;
mod solutions;
mod stack;
mod tree;

pub use solutions::{listed, scrollbar};

use ratatui::prelude::*;

use super::stage::Stage;
use crate::app::{App, Pane, SolutionList};
use crate::program::Listing;
use crate::story::Moment;

/// All that a pane may draw from.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub moment: &'a Moment,
    pub listing: &'a Listing,
    pub list: SolutionList<'a>,
    /// Only while the class predicts.
    pub score: Option<&'a [bool]>,
    pub stage: &'a Stage,
}

/// The room that a pane needs inside its border. It does not change from step to step.
#[derive(Clone, Copy, Default)]
pub struct Need {
    /// Enough to share a shelf.
    pub width: u16,
    pub height: u16,
    /// The height at which it is no longer cramped.
    pub ease: u16,
    /// Whether it makes use of more than that.
    pub grows: bool,
}

trait PaneWidget<'a>: Widget + Sized {
    /// `None` if the sources do not have what this pane shows.
    fn new(sources: Sources<'a>) -> Option<Self>;
    /// Narrower than this, it is not shown.
    fn least_width(&self) -> u16;
    fn need(&self, width: u16) -> Need;
    /// A remark for the border.
    fn note(&self) -> String;
}

/// Calls `$then` with the widget of `$pane`. This is the one place that pairs them.
macro_rules! with_widget {
    ($pane:expr, $sources:expr, |$widget:ident| $then:expr) => {
        match $pane {
            Pane::Code => code::Code::new($sources).map(|$widget| $then),
            Pane::Arrays => arrays::Arrays::new($sources).map(|$widget| $then),
            Pane::Stack => stack::Stack::new($sources).map(|$widget| $then),
            Pane::Tree => tree::Tree::new($sources).map(|$widget| $then),
            Pane::Levels => levels::Levels::new($sources).map(|$widget| $then),
            Pane::Solutions => solutions::Solutions::new($sources).map(|$widget| $then),
            Pane::Score => score::Score::new($sources).map(|$widget| $then),
        }
    };
}

impl Need {
    fn exactly(width: u16, height: usize) -> Self {
        Self { width, height: height as u16, ease: height as u16, grows: false }
    }
}

impl<'a> Sources<'a> {
    pub fn new(app: &'a App, moment: &'a Moment, stage: &'a Stage) -> Self {
        let (search, listing) = (&app.search, &app.listing);
        let score = search.mode.is_predicting().then_some(&search.score[..]);
        Self { moment, listing, list: search.list(app.index.get()), score, stage }
    }
}

pub fn least_width(pane: Pane, sources: Sources) -> Option<u16> {
    with_widget!(pane, sources, |widget| widget.least_width())
}

pub fn need(pane: Pane, sources: Sources, width: u16) -> Option<Need> {
    with_widget!(pane, sources, |widget| widget.need(width))
}

/// Draws a pane and its border, which fill `area`.
pub fn render(pane: Pane, sources: Sources, area: Rect, buf: &mut Buffer) {
    let theme = sources.stage.theme;
    with_widget!(pane, sources, |widget| {
        theme.section(&format!("{pane:?}")).title(theme.note(&widget.note())).render(area, buf);
        widget.render(area.inner(Margin::new(1, 1)), buf);
    });
}
