//! What a pane is given, and what it must say of its size.

use ratatui::prelude::*;

use crate::app::{App, Mode, Score, SearchView, SolutionList};
use crate::terminal::widgets::context::DrawContext;

/// All that a pane may draw from.
#[derive(Clone, Copy)]
pub struct PaneData<'a> {
    pub(super) app: &'a App,
    pub view: &'a SearchView,
    pub list: SolutionList<'a>,
    /// The first line of the listing, if the user has scrolled it.
    pub code_top: Option<u64>,
    /// Only while the class predicts.
    pub score: Option<&'a Score>,
    /// Whether an answer is on show, in place of a question.
    pub is_revealed: bool,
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

pub trait PaneWidget<'a>: Widget + Sized {
    /// `None` if there is nothing for this pane to show, as with the code of a student's search.
    fn new(data: PaneData<'a>) -> Option<Self>;
    /// Narrower than this, it is not shown.
    fn least_width(&self) -> u16;
    fn size_needed(&self, width: u16) -> PaneSize;
}

impl PaneSize {
    pub(super) fn exactly(width: u16, height: usize) -> Self {
        Self { width, height: height as u16, preferred_height: height as u16, grows: false }
    }
}

impl<'a> PaneData<'a> {
    pub fn new(app: &'a App, view: &'a SearchView, context: &'a DrawContext) -> Self {
        let search = &app.search;
        let score = search.mode.is_predicting().then_some(&search.score);
        let is_revealed = matches!(search.mode, Mode::Reveal(_));
        Self {
            app,
            view,
            list: search.list(app.index.get()),
            code_top: search.code_top,
            score,
            is_revealed,
            context,
        }
    }
}
