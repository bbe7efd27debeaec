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

pub use code::width_of_both;
pub use solutions::listed;

use ratatui::prelude::*;

use super::context::DrawContext;
use crate::app::{App, Mode, Pane, Score, SearchView, SolutionList};

/// All that a pane may draw from.
#[derive(Clone, Copy)]
pub struct PaneData<'a> {
    app: &'a App,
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

trait PaneWidget<'a>: Widget + Sized {
    /// `None` if there is nothing for this pane to show, as with the code of a student's search.
    fn new(data: PaneData<'a>) -> Option<Self>;
    /// Narrower than this, it is not shown.
    fn least_width(&self) -> u16;
    fn size_needed(&self, width: u16) -> PaneSize;
}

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

impl PaneSize {
    fn exactly(width: u16, height: usize) -> Self {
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
